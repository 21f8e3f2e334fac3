"""Decodes the passages of a text, and shows each slot beside what became of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess

from gambett.explain.choices import chosen, offered, second_reading
from gambett.explain.trees import Trees
from gambett.export.san import write_san
from gambett.lexicon import Lexicon
from gambett.model.description import Description
from gambett.model.document import Document, Span
from gambett.model.move import Decision
from gambett.model.passage import Option, Passage, Slot
from gambett.model.reading import Game, Status
from gambett.model.rules import Rules
from gambett.records import replace
from gambett.resolve import resolve_passages
from gambett.resolve.decoder.step import Step
from gambett.resolve.report.record import Record


class _SlotAsRead(NamedTuple):
    slot: Slot
    steps: Sequence[Step] = ()
    record: Record | None = None
    in_a_note: bool = False


def passage_lines(
    found: Sequence[Passage],
    document: Document,
    lexicon: Lexicon,
    rules: Rules,
    board: chess.Board,
    fen: str | None,
) -> Iterator[str]:
    """Every game that goes on from no other begins with the board's moves, played from `fen`."""
    passages = [_begun(each, board, fen) if fen or board.move_stack else each for each in found]
    records: dict[int, list[Record]] = defaultdict(list)
    games, remarks, _ = resolve_passages(
        passages, document, rules, lambda passage, record: records[id(passage)].append(record)
    )
    trees = Trees(document, lexicon)
    for passage in (each for each in passages if each.span.overlaps(document.window)):
        yield f"Passage ({passage.dialect} dialect) {passage.title}".rstrip()
        own = records[id(passage)]
        entries = list(_entries(own))
        if not entries:
            causes = [each.message for each in remarks if each.span.overlaps(passage.span)]
            yield f"  not played: {'; '.join(causes) or 'its first moves do not replay as a game'}"
            entries = [_SlotAsRead(slot) for slot in passage.slots]
        yield from (second_reading(record.outcome) for record in own[:1] if passage.outline)
        told = (entry for entry in entries if not entry.slot.decision)
        for slot, steps, record, in_a_note in sorted(told, key=lambda entry: entry.slot.span):
            place = f"Line {document.locate(slot.span.start)[0]}{', as a note' * in_a_note}"
            yield from ("", f'{place}: "{document.quote(slot.span)}"')
            yield from trees.of(slot.span) if passage.dialect == "prose" else ()
            yield from offered(slot, steps)
            yield from chosen(steps, record) if record else ()
        yield ""
    yield "Games" if len(games) > 1 else "Game"
    yield from (f"  {line}" for line in (write_san(map(_as_given, games)) or "none").splitlines())


def _entries(records: Sequence[Record]) -> Iterator[_SlotAsRead]:
    """The first record is the game's, and the others are its notes'."""
    for record in records:
        steps: dict[int, list[Step]] = defaultdict(list)
        for step in record.outcome.best.path():
            steps[step.slot].append(step)
        for index, slot in enumerate(record.slots):
            yield _SlotAsRead(slot, steps[index], record, record is not records[0])


def _begun(passage: Passage, board: chess.Board, fen: str | None) -> Passage:
    """The moves are dictated, since a FEN forgets the last move and the wing of each man."""
    passage = replace(passage, fen=fen, missing_position="")
    if passage.continues or not (board.move_stack and passage.slots):
        return passage
    replay, given = board.root(), []
    nowhere = Span(passage.span.start, passage.span.start)
    for move in board.move_stack:
        options = (Option(Description(), replay.turn),)
        decision = Decision("it was given", replay.san_and_push(move))
        given.append(Slot(nowhere, options, skip=None, decision=decision))
    return replace(passage, slots=(*given, *passage.slots), setups=(), first_ply=0)


def _as_given(game: Game) -> Game:
    """The user's own moves need no brackets."""
    moves = (
        replace(move, status=Status.STATED) if move.status is Status.DECIDED else move
        for move in game.moves
    )
    return replace(game, moves=tuple(moves))
