"""Swaps the colours of a game that Black begins, for programs that want White first."""

from __future__ import annotations

import re
from collections.abc import Iterable

import chess

from gambett.model.reading import Game, Move
from gambett.movetext import MIRRORED_RANKS
from gambett.records import replace

_RESULTS = {"1-0": "0-1", "0-1": "1-0"}
_PLAYERS = {"White": "Black", "Black": "White"}
_OF_A_PLAYER = re.compile("^(?:White|Black)")
_MOVE_TAGS = ("BranchPoint", "After")
_NUMBERED = re.compile(r"(\d+)(\.\.\.|\.) (.+)")
_SQUARE_OR_COLOUR = re.compile(r"[a-h][1-8]\b|O-O|\b(?:white|black)\b", re.IGNORECASE)


def with_white_first(game: Game) -> Game:
    """The same game with each man on the other side. One that White begins is left alone."""
    return _swapped(game) if chess.Board(game.fen).turn == chess.BLACK else game


def all_white_first(games: Iterable[Game]) -> list[Game]:
    """A linked game, which goes on where PGN cannot say a move, follows its first part."""
    turned: list[Game] = []
    for game in games:
        if "ContinuedFrom" not in game.tags or not turned:
            turned.append(with_white_first(game))
        else:
            turned.append(_swapped(game) if "ColoursSwapped" in turned[-1].tags else game)
    return turned


def _swapped(game: Game) -> Game:
    board = chess.Board(game.fen).mirror()
    if board.turn == chess.BLACK:
        board.fullmove_number = max(board.fullmove_number - 1, 1)
    tags = {
        _OF_A_PLAYER.sub(lambda side: _PLAYERS[side[0]], tag): _NUMBERED.sub(_renumbered, value)
        if tag in _MOVE_TAGS
        else value
        for tag, value in game.tags.items()
    }
    return replace(
        game,
        fen=board.fen(),
        moves=_line(game.moves),
        result=_RESULTS.get(game.result, game.result),
        tags={**tags, "ColoursSwapped": "Black begins in the source"},
    )


def _renumbered(move: re.Match[str]) -> str:
    number, dots, san = move.groups()
    numbered = f"{number}." if dots == "..." else f"{int(number) - 1}..."
    return f"{numbered} {san.translate(MIRRORED_RANKS)}"


def in_source_colours(san: str, game: Game) -> str:
    """A move of this game as the book has it, which is how a corrections file must have it."""
    return san.translate(MIRRORED_RANKS) if "ColoursSwapped" in game.tags else san


def _line(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    return tuple(
        replace(
            move,
            san=move.san.translate(MIRRORED_RANKS),
            uci=move.uci.translate(MIRRORED_RANKS),
            candidates=tuple(san.translate(MIRRORED_RANKS) for san in move.candidates),
            explanation=_unswapped(move.explanation),
            ruling=_unswapped(move.ruling),
            variations=tuple(map(_line, move.variations)),
        )
        for move in moves
    )


def _unswapped(sentence: str) -> str:
    """Sentences quote the book, so like diagnostics they keep its colours, and say so."""
    return (
        f"(In the source's colours) {sentence}" if _SQUARE_OR_COLOUR.search(sentence) else sentence
    )
