"""Finds the games of a scan whose layout has misled, and has them pieced together anew."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, takewhile

from gambett.model.document import Span
from gambett.narrative.abbreviated.heading.odds import odds_in
from gambett.narrative.abbreviated.heading.players import first_column
from gambett.narrative.abbreviated.layout.entry import Entry, Form, Lead
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.scans.page_evidence import Order, Scraps
from gambett.narrative.abbreviated.scans.reassembly import reassembled, replays
from gambett.narrative.abbreviated.scores import Score, ply_of
from gambett.resolve.board.position import Position

_LONGEST_INTRO = 1200
_SHORTEST_GAME = 12
_LONGEST_SECTION = 600
_LEAST_GAIN = 2
_MOST_ASTRAY = 14
_FEW_FAULTS = 2
_TALLEST_COLUMN = 40
_NOWHERE = -3


def mended(page: Page, scores: list[Score]) -> list[Score]:
    """The scores, with those that are pieces of one scrambled game made whole."""
    whole: list[Score] = []
    floor = page.start
    for pieces in _sections(page, scores):
        entries = [entry for piece in pieces for entry in piece.entries]
        start = min(entry.start for entry in entries)
        better = _rebuilt(page, entries, pieces, Span(max(floor, start - _LONGEST_INTRO), start))
        whole += [better, *_apart(better, pieces)] if better else pieces
        floor = max(entry.end for entry in entries)
    return whole


def _apart(game: Score, pieces: list[Score]) -> Iterator[Score]:
    """Further games of the section, whose headings are lost."""
    for piece in pieces:
        later = piece.entries[0].start > game.extent.end
        if later and not piece.first_ply and len(piece.firm) >= _SHORTEST_GAME:
            yield piece


def _sections(page: Page, scores: list[Score]) -> list[list[Score]]:
    """A game begins under a heading, or at a first move far from the last."""
    sections: list[list[Score]] = []
    for before, score in zip([None, *scores], scores, strict=False):
        headed = before is None or any(page.headings(before.extent.end, score.extent.start))
        told = [entry for piece in sections[-1] for entry in piece.entries] if sections else []
        running = sum(entry.partner is not None for entry in told) >= _SHORTEST_GAME
        if headed or (not score.first_ply and (running or len(told) >= _TALLEST_COLUMN)):
            sections.append([])
        sections[-1].append(score)
    return sections


def _counted(entries: list[Entry]) -> dict[Entry, int]:
    """The ply that its number and column give to each entry. The first plain claim holds."""
    told: dict[int, Entry] = {}
    reached, last = 0, -1
    for at, entry in enumerate(entries):
        near = [number for number in entry.numbers if abs(number - reached) <= _MOST_ASTRAY]
        if near and entry.partner and entry.partner.number == reached + 1:
            near = [reached + 1]
        if number := _resumed_at(entries[at:], reached):
            near = [number]
            told = {ply: it for ply, it in told.items() if ply < ply_of(number, True)}
        plies = [ply_of(number, first) for number in near for first in (True, False)]
        if entry.is_reply or (not near and entry.lead is Lead.NOTHING and entry.partner):
            plies = [last + 1]
        elif (
            not entry.numbers
            and entry.form is Form.ROW
            and (not at or (told and entry.lead is Lead.NOTHING))
        ):
            # Between two numbered moves it is the reply, and else the next in its column.
            replies = entries[at - 1].numbers and all(it.numbers for it in entries[at + 1 : at + 2])
            plies = [last + (1 if replies and last % 2 == 0 else 2)] if told else [0]
        free = (ply for ply in plies if ply >= 0 and _gives_way(told.get(ply), entry))
        last = next((ply for ply in free if entry.first in (None, ply % 2 == 0)), _NOWHERE)
        if last >= 0:
            told[last], reached = entry, last // 2 + 1
    return {entry: ply for ply, entry in told.items()}


def _gives_way(holder: Entry | None, entry: Entry) -> bool:
    return holder is None or (holder.supposed and not entry.supposed)


def _resumed_at(entries: list[Entry], reached: int) -> int | None:
    """Rows that go back, and then further than before, show that a note lay between."""
    first, *rest = entries
    tight = (Lead.NOTHING, Lead.NOISE)
    if first.lead in tight or first.partner is None or first.is_reply:
        return None
    block = [first, *takewhile(lambda entry: entry.lead in tight, rest)]
    numbers = [entry.number for entry in block[:4] if entry.number]
    number = min(numbers, default=reached)
    beyond = sum((entry.number or 0) > reached for entry in block) > _FEW_FAULTS
    return number if beyond and 0 < reached - number <= _MOST_ASTRAY else None


def _is_scrambled(rows: list[Entry], plies: dict[Entry, int]) -> bool:
    """Whether the page has more faults of order than reading straight on can bridge."""
    in_order = [plies[entry] for entry in sorted(plies, key=lambda entry: entry.span)]
    jumps = sum(later != earlier + 1 for earlier, later in pairwise(in_order))
    strays = sum(not (row in plies or row.supposed or row.partner) for row in rows)
    return jumps + strays > _FEW_FAULTS or any(a > b for a, b in pairwise(in_order))


def _rebuilt(page: Page, entries: list[Entry], pieces: list[Score], intro: Span) -> Score | None:
    rows = [entry for entry in entries if entry.form is Form.ROW]
    if not _SHORTEST_GAME <= len(rows) <= _LONGEST_SECTION or any(entry.given for entry in rows):
        return None
    plies = _counted(
        [e for e in entries if e.form is not Form.SENTENCE and (e.introduced or not e.supposed)]
    )
    if len(pieces) == 1 and not _is_scrambled(rows, plies):
        return None
    firsts = [row.start for row in rows[:_TALLEST_COLUMN] if row.number == 1]
    odds = odds_in(page, Span(intro.start, max(intro.end, *firsts[:2], 0)))
    if odds.missing:
        return None
    start = Position.from_fen(odds.fen).with_turn(first_column(page, intro))
    told = {ply: entry for entry, ply in plies.items()}
    order = _up_to_a_hole([told.get(ply) for ply in range(max(told, default=-1) + 1)])
    reach = replays(order, start)
    whole = reach == len(order) and not _goes_further(rows, len(order))
    better = None if whole else _reordered(Scraps(page, entries, plies), start, order, reach)
    if better is None and (len(order) < _SHORTEST_GAME or order[0] is None):
        return None
    order, unsure = better or (order, set())
    places = {entry: ply for ply, entry in enumerate(order) if entry}
    taken = list(places)
    # A note's line also replays, so nothing vouches for moves that end the game after an "if".
    unsure = unsure | {*takewhile(lambda entry: entry.supposed, reversed(taken))}
    unsure |= _hemmed_in(entries, unsure)
    later = rows[max((at + 1 for at, row in enumerate(rows) if row in places), default=0) :]
    concluded = bool(later) and later[0].after_verdict
    unfinished = not concluded and _goes_further(later, len(order) + _LEAST_GAIN)
    unsure |= {*taken[-_LEAST_GAIN:]} if unfinished else set()
    return Score(taken, places, unsure, unfinished)


def _up_to_a_hole(order: Order) -> Order:
    """The game itself may supply two lost moves in a row, and no more."""
    end = next((at for at in range(len(order)) if not any(order[at : at + 3])), len(order))
    return order[:end]


def _reordered(
    scraps: Scraps, start: Position, order: Order, reach: int
) -> tuple[Order, set[Entry]] | None:
    """An order that replays farther than the plain one, and the entries whose place is unsure."""
    better, rest, unsure = reassembled(scraps, start)
    # The decoder knows more repairs, so words that fit no move here keep their place.
    spare = {ply: entry for ply, entry in enumerate(order) if entry not in {*better, *rest}}
    better = [entry or spare.get(ply) for ply, entry in enumerate(better)]
    if len(better) < max(reach + _LEAST_GAIN, _SHORTEST_GAME):
        return None
    parted = next((old for old, new in zip(order, better, strict=False) if old is not new), None)
    in_a_row = parted is None or (parted.partner and not parted.supposed)
    return None if in_a_row and len(better + rest) < len(order) else (better + rest, unsure)


def _hemmed_in(entries: list[Entry], unsure: set[Entry]) -> set[Entry]:
    """A move in a column is no surer of its place than those just above and below it."""
    return {
        entry
        for above, entry, below in zip(entries, entries[1:], entries[2:], strict=False)
        if {above, below} <= unsure and entry.lead is below.lead is Lead.NOTHING
    }


def _goes_further(rows: list[Entry], plies: int) -> bool:
    return any(not row.supposed and 2 * (row.number or 0) > plies + 1 for row in rows)
