"""Turns a passage and its answer into arrays. Which clause tells which move is learned."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import chess.pgn
import numpy as np

from gambett.lexicon import standard_lexicon
from gambett.model.outline import Outline
from gambett.narrative import find_passages
from gambett.resolve.board.position import Position
from gambett.resolve.learned.network import Role
from gambett.resolve.learned.sheet import FITS, Sheet, fits_of, sheet_of, slots_by_seat
from gambett.resolve.learned.traits import Array, rows_of
from gambett.source import text_document

_WORTH_OF_FITS = np.array(
    [{"best": 2, "likely": 2, "loose": 1, "in turn": 1}.get(f, 0) for f in FITS]
)
_FARTHER = 0.01


class Ply(NamedTuple):
    node: chess.pgn.ChildNode
    rows: Array
    """The traits of each legal move."""
    played: int
    fits: Array
    """[slot, move, way of fitting], with a last slot that nothing fits."""


class Example(NamedTuple):
    outline: Outline
    sheet: Sheet
    white_begins: bool
    slots: np.ndarray
    """Of each seat."""
    rows: np.ndarray
    """The legal moves of every ply in turn, in the order of the text."""
    fits: np.ndarray
    ply_of: np.ndarray
    played: np.ndarray
    roles: np.ndarray


def passages_in(path: Path) -> Iterator[tuple[str, chess.pgn.Game]]:
    """A game has its passage as its first comment, or names the file that holds it."""
    with path.open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            if game.errors:
                raise ValueError(f"{path}: {game.errors[0]}")
            source = game.headers.get("Source")
            yield (path.parent / source).read_text("utf-8") if source else game.comments[0], game


def examples_in(path: Path) -> list[Example]:
    return [example for each in passages_in(path) if (example := example_of(*each))]


def example_of(text: str, game: chess.pgn.Game) -> Example | None:
    """None unless the text is found to be one passage of prose."""
    passages = find_passages(text_document(text), standard_lexicon(), "prose").passages
    if len(passages) != 1 or not (outline := passages[0].outline):
        return None
    slots, beginner = passages[0].slots, game.board().turn

    def plies_from(node: chess.pgn.GameNode, position: Position) -> Iterator[Ply]:
        moves, rows = rows_of(position)
        turned = beginner != outline.beginner
        fits = [fits_of(slot, position, moves, turned=turned) for slot in slots]
        for child in node.variations:
            yield Ply(child, rows, moves[child.move], np.stack([*fits, 0 * fits[0]]))
            if child.variations:
                yield from plies_from(child, position.after(child.move))

    seats = np.array([len(slots) if at is None else at for at in slots_by_seat(outline, slots)])
    plies = {ply.node: ply for ply in plies_from(game, Position.from_fen(game.board().fen()))}
    agreement = {node: ply.fits[:, ply.played] @ _WORTH_OF_FITS for node, ply in plies.items()}
    told = [plies[node] for node in _in_the_order_told(game, agreement)]
    sizes = [len(ply.rows) for ply in told]
    return Example(
        outline,
        sheet_of(outline, beginner),
        beginner,
        seats,
        np.concatenate([ply.rows for ply in told]).astype(bool),
        np.concatenate([ply.fits for ply in told], axis=1).astype(bool),
        np.repeat(np.arange(len(told)), sizes),
        np.cumsum(sizes) - sizes + [ply.played for ply in told],
        np.array(list(_roles([ply.node for ply in told]))),
    )


def _in_the_order_told(
    game: chess.pgn.Game, agreement: dict[chess.pgn.ChildNode, np.ndarray]
) -> list[chess.pgn.ChildNode]:
    """Each side line goes where its moves best agree with the slots."""
    told = list(game.mainline())

    def worth(order: Sequence[chess.pgn.ChildNode]) -> float:
        best = np.zeros(len(agreement[told[0]]) + 1)
        for node in order:
            best[1:] = np.maximum.accumulate(np.maximum(best[1:], best[:-1] + agreement[node]))
        return float(best[-1])

    for first in (node for node in agreement if node is not node.parent.variations[0]):
        line = [first, *first.mainline()]
        earliest = 0 if first.parent is game else told.index(first.parent) + 1
        places = [
            at
            for at in range(earliest, len(told) + 1)
            if at == len(told) or told[at].is_mainline() or not first.parent.is_mainline()
        ]
        at = max(places, key=lambda at: worth([*told[:at], *line, *told[at:]]) - _FARTHER * at)
        told[at:at] = line
    return told


def _roles(told: Sequence[chess.pgn.ChildNode]) -> Iterator[Role]:
    last = end = told[0].game()
    for node in told:
        if node.is_mainline():
            yield Role.GAME
            end = node
        elif node.parent.is_mainline():
            yield Role(min(Role.BEFORE_THE_NEXT + end.ply() - node.parent.ply(), Role.FARTHER_BACK))
        else:
            yield Role.GOES_ON if node.parent is last else Role.WITHIN
        last = node
