"""Sets games as a book, and spoils it as a scanner would. Each seed has habits of its own, and
none is taken from the reader's tables."""

import random
from typing import NamedTuple

import chess

from gambett.records import replace
from tests.narrative.abbreviated.pages import FIRST_MARK, Printer
from tests.narrative.abbreviated.typesetter import Annotator, Style, random_game

BLOTS = [*"abdeghmnuvwyzEFHILMTUVW0#%&", "li", "Ij", "rn", "iV", "1>"]


class Book(NamedTuple):
    text: str
    games: list[list[chess.Move]]
    places: list[dict[int, int]]
    """For each game, where the move of each ply begins, unless it is lost."""


def book(seed, layout, games=6, plies=48, played=None):
    chance = random.Random(seed)
    style, printer = Style.chosen(chance), Printer.chosen(chance, layout)
    style = replace(style, period="victorian" if style.period == "worded" else style.period)
    played = played or [_full_game(chance, plies - number % 2) for number in range(games)]
    text, places = "", []
    for number, moves in enumerate(played, 1):
        annotator = Annotator(chance, style, moves)
        page = printer.game(chance, style.write_all(chess.Board(), moves), annotator)
        text += f"GAME {number}.\n\n"
        places.append({})
        for letter in _spoiled(page, seed, chance) + "\n\n":
            if ord(letter) >= FIRST_MARK:
                places[-1][ord(letter) - FIRST_MARK] = len(text)
            else:
                text += letter
    return Book(text, played, places)


def _full_game(chance, plies):
    while len(moves := random_game(chance, plies)) < plies:
        pass
    return moves


def _spoiled(text, seed, chance):
    habits = random.Random(f"habits {seed}")
    usual = {letter: habits.choice(BLOTS) for letter in habits.sample("KQRBP2345678t", 4)}
    usual |= [habits.sample("KRBP", 2), habits.sample("3568", 2)]
    rates = {letter: habits.uniform(0.03, 0.2) for letter in usual} | {" ": habits.uniform(0, 0.15)}

    def scanned(letter):
        if chance.random() < rates.get(letter, 0):
            return usual.get(letter, "")
        return chance.choice(BLOTS) if letter.isalnum() and chance.random() < 0.004 else letter

    return "".join(map(scanned, text))
