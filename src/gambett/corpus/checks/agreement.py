"""Compares what the corpus records with what the translator gives today."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from gambett.corpus.formats.games import ANY, AnnotatedGame, AnnotatedMove
from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.quotation import occurrences
from gambett.model.reading import Game, Move

Difference = tuple[int, str]
"""The line of the annotation, and what differs."""


def game_differences(
    annotated: AnnotatedGame, recorded: Game, fresh: Game, passage: Passage
) -> Iterator[Difference]:
    """An editor's game allows any stand-in for an open move, but no certainty about it."""
    if fresh.fen != recorded.fen:
        yield annotated.at, f"the translator starts from {fresh.fen}"
        return
    own = tuple(move for move in fresh.moves if not move.inherited)
    yield from _line_differences(annotated.moves, own, passage, annotated.at)
    if fresh.complete != annotated.complete:
        ending = "reads to the end" if fresh.complete else "stops at words that it cannot read"
        yield annotated.at, f"the translator {ending}"


def _line_differences(
    line: tuple[AnnotatedMove, ...], fresh: tuple[Move, ...], passage: Passage, at: int
) -> Iterator[Difference]:
    for annotated, move in zip_longest(line, fresh):
        if annotated is None:
            yield at, f"the translator goes on with {move.san}"
            return
        at = annotated.at
        if move is None:
            if not annotated.optional:
                yield at, f"the translator stops before {annotated.san}"
            return
        if cause := _move_difference(annotated, move, passage):
            yield at, cause
            return
        for variation, other in zip_longest(annotated.variations, move.variations, fillvalue=()):
            yield from _line_differences(variation, other, passage, at)


def _move_difference(annotated: AnnotatedMove, move: Move, passage: Passage) -> str:
    allowed = (annotated.san, *annotated.candidates, *annotated.otherwise)
    if annotated.candidates != ANY and move.san not in allowed:
        return f"the translator gives {move.san}, not {annotated.san}"
    # What an editor decides, the translator may read in any way that comes to the same move.
    # And a move that hangs on an earlier stand-in may fairly be called certain or not.
    either = annotated.status == "decided" or (annotated.otherwise and annotated.status.certain)
    if not either and move.status.certain != annotated.status.certain:
        return f"the translator gives {move.san} as {move.status}, not {annotated.status}"
    if passage.text and not any(
        map(move.span.overlaps, occurrences(annotated.words, passage.text))
    ):
        return f"the translator takes {move.san} from other words: {move.text!r}"
    return ""


def reading_difference(stored: AnnotatedGame | None, fresh: AnnotatedGame | None) -> str:
    """Stand-off readings must be the same, but for their notes and entries."""
    if stored is None:
        return "the translator finds a game that is not recorded"
    if fresh is None:
        return "the translator no longer finds this game"
    for old, new in zip(_bare_moves(stored.moves), _bare_moves(fresh.moves), strict=False):
        if (old.san, old.status, old.line) != (new.san, new.status, new.line):
            return (
                f"{old.san} ({old.status}, line {old.line}) is now read as "
                f"{new.san} ({new.status}, line {new.line})"
            )
    same = _bare_game(stored) == _bare_game(fresh)
    return "" if same else "its length, branches, candidates, warnings or result have changed"


def _bare_game(game: AnnotatedGame) -> AnnotatedGame:
    notices = tuple(replace(notice, note="") for notice in game.notices)
    return replace(game, moves=_bare_moves(game.moves), notices=notices)


def _bare_moves(line: tuple[AnnotatedMove, ...]) -> tuple[AnnotatedMove, ...]:
    return tuple(
        replace(move, note="", entry=None, variations=tuple(map(_bare_moves, move.variations)))
        for move in line
    )
