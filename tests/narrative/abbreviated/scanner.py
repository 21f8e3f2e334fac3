"""Sets games as a book, and spoils it as a scanner would. Each seed has habits of its own, and
none is taken from the reader's tables."""

import random
from dataclasses import replace

import chess

from tests.narrative.abbreviated.typesetter import Annotator, Style, random_game

BLOTS = [*"abdeghmnuvwyzEFHILMTUVW0#%&", "li", "Ij", "rn", "iV", "1>"]
LITTER = ["BLACK.\n\nmm m\n\n■ i 1\n\nWHITE.", "48    THE TOURNAMENT", "[1st hour.]"]


def _rows(rows, _chance):
    return [f"{number} {white} {black}" for number, white, black in rows]


def _numbered_twice(rows, _chance):
    return [f"{number}. {white} {number}. {black}" for number, white, black in rows]


def _a_cell_to_a_line(rows, _chance):
    return [str(cell) for row in rows for cell in row]


def _columns(rows, chance):
    white = ["WHITE", *(f"{number} {cell}" for number, cell, _ in rows), ""]
    black = ["BLACK", *(cell for *_, cell in rows), ""]
    return black + white if chance.random() < 0.2 and rows[0][0] > 1 else white + black


def _panels(rows, chance):
    lines = _rows(rows, chance)
    half = (len(lines) + 1) // 2
    return [" ".join(lines[at::half]) for at in range(half)]


def _running(rows, chance):
    lines = _rows(rows, chance)
    return [" ".join(lines[at : at + 3]) for at in range(0, len(lines), 3)]


LAYOUTS = [_rows, _numbered_twice, _a_cell_to_a_line, _columns, _panels, _running]


def book(seed, games=6, plies=48):
    """The scanned text, and the moves of each game."""
    chance = random.Random(seed)
    style = Style.chosen(chance)
    style = replace(style, period="victorian" if style.period == "worded" else style.period)
    layout = LAYOUTS[seed % len(LAYOUTS)]
    played = [_full_game(chance, plies) for _ in range(games)]
    pages = [
        f"GAME {number}.\n\n{_spoiled(_page(moves, style, layout, chance), seed, chance)}"
        for number, moves in enumerate(played, 1)
    ]
    return "\n\n".join(pages), played


def _full_game(chance, plies):
    while len(moves := random_game(chance, plies)) < plies:
        pass
    return moves


def _page(moves, style, layout, chance):
    board, cells = chess.Board(), []
    for move in moves:
        cells.append(style.write(board, move))
        board.push(move)
    rows = [(ply // 2 + 1, *cells[ply : ply + 2]) for ply in range(0, len(cells), 2)]
    blocks, note = [], Annotator(chance, style, moves).note
    for top in range(0, len(rows), 8):
        blocks.append("\n".join(layout(rows[top : top + 8], chance)))
        blocks.append(chance.choice([*LITTER, note(2 * top + 15)]))
    return "\n\n".join([*blocks[:-1], "Resigns."])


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
