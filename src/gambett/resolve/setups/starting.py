"""Chooses, by replay, the printed position that a passage starts from, and who begins."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf
from typing import NamedTuple

import chess

from gambett.model.costs import MARGIN, Cost
from gambett.model.document import Span
from gambett.model.passage import Passage, Slot, options_for
from gambett.model.setup import Setup
from gambett.model.wording import colour_name
from gambett.records import replace
from gambett.resolve import decoding
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.script import Setting

_SLOTS_TRIED = 16
_FEWEST_TO_BEAR_OUT = 4
_ILLEGAL = "the position that the text gives for these moves is not a legal one"
_EITHER = "the moves fit more than one of the positions that the text gives"


class _Start(NamedTuple):
    setup: Setup
    fen: str
    swapped: bool
    price: float
    replays: bool = False


def started(passage: Passage, setting: Setting) -> Passage:
    """The passage with its `fen`, and of its `setups` only the one chosen."""
    starts = sorted(_starts(passage), key=lambda start: start.price)
    if len(starts) > 1 or passage.missing_position:
        starts = _replayed(starts, passage, setting)
    if passage.missing_position:
        enough = sum(slot.is_firm for slot in passage.slots) >= _FEWEST_TO_BEAR_OUT
        if not (starts and starts[0].replays and enough):
            return passage
    elif not starts:
        return replace(passage, missing_position=f"{_ILLEGAL}: {passage.setups[0].reason}")
    best, *others = starts
    close = [it for it in others if it.price <= best.price + MARGIN and it.fen != best.fen]
    setup, slots, notes = best.setup, passage.slots, passage.note_slots
    if setup.rivals and best.replays and not close:
        setup = replace(setup, doubts={}, doubt="", rivals=(), inferred=True)
    if best.swapped:
        slots, notes = _other_sides(slots), _other_sides(notes)
    if close and not setup.rivals:
        slots = tuple(replace(slot, doubt=slot.doubt or _EITHER) for slot in slots)
    passage = replace(
        passage,
        title=setup.title if "Problem" in setup.tags else passage.title or setup.title,
        slots=slots,
        note_slots=notes,
        fen=best.fen,
        setups=(setup,),
        missing_position="",
        tags={**passage.tags, **setup.tags},
    )
    return _after_an_untold_move(passage, setup)


def _after_an_untold_move(passage: Passage, setup: Setup) -> Passage:
    """If the words give the move to one player and the other begins, a move is left untold."""
    board = chess.Board(passage.fen)
    if setup.turn in (None, board.turn) or board.is_check() or not setup.board().is_valid():
        return passage
    first = passage.slots[0]
    why = f"the text gives {colour_name(not board.turn)} the move, but does not begin with it"
    here = Span(first.span.start, first.span.start)
    untold = Slot(here, options_for((), setup.turn), skip=None, problem=why)
    slots = (untold, *passage.slots)
    return replace(passage, slots=slots, fen=setup.board().fen(), first_ply=passage.first_ply - 1)


def _starts(passage: Passage) -> Iterator[_Start]:
    """Each legal one, with the price of what the words say against it."""
    told = passage.slots[0].side
    for at, printed in enumerate(passage.setups):
        usual = told if told is not None else printed.turn is not chess.BLACK
        expected = usual if printed.turn is None else printed.turn
        against = Cost.UNSTATED_TURN if printed.turn is None else Cost.OTHER_TURN
        sides = (usual, not usual) if passage.either_begins or told is None else (usual,)
        for placement, side in product((printed.placement, *printed.rivals), sides):
            setup = replace(printed, placement=placement)
            board = setup.board()
            if side != board.turn:
                board.turn, board.ep_square = side, None
            if passage.first_ply:
                board.fullmove_number = passage.first_ply // 2 + 1
            price = against.points * (side != expected) + Cost.OTHER_POSITION.points * bool(at)
            if board.is_valid():
                yield _Start(setup, board.fen(), told is not None and side != told, price)


def _replayed(starts: Sequence[_Start], passage: Passage, setting: Setting) -> list[_Start]:
    """Those that may be the best, each with the price of its first moves too, the best first."""
    tried: list[_Start] = []
    for start in starts:
        if start.price <= min((each.price for each in tried), default=inf) + MARGIN:
            slots = passage.slots[:_SLOTS_TRIED]
            slots = _other_sides(slots) if start.swapped else slots
            price = decoding.plain_price(slots, setting, Position.from_fen(start.fen))
            replays = price < Cost.EARLY_STOP.points
            tried.append(start._replace(price=start.price + price, replays=replays))
    return sorted(tried, key=lambda start: start.price)


def _other_sides(slots: Sequence[Slot]) -> tuple[Slot, ...]:
    def swapped(slot: Slot) -> Slot:
        options = (it if it.side is None else replace(it, side=not it.side) for it in slot.options)
        return replace(slot, options=tuple(options))

    return tuple(map(swapped, slots))
