"""Finds the games of a scan whose layout has misled, and has them pieced together anew."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, takewhile

from gambett.model.document import Span
from gambett.narrative.abbreviated.entry import Entry, Form, Lead
from gambett.narrative.abbreviated.odds import odds_in, sets_odds
from gambett.narrative.abbreviated.page import Page
from gambett.narrative.abbreviated.players import first_column
from gambett.narrative.abbreviated.reassembly import reassembled, replays
from gambett.narrative.abbreviated.scraps import Scraps
from gambett.narrative.abbreviated.steps import ply_of
from gambett.narrative.abbreviated.threads import Thread
from gambett.narrative.abbreviated.turns import Turn
from gambett.resolve.position import Position

_LONGEST_INTRO = 1200
_SHORTEST_GAME = 12
_LONGEST_SECTION = 600
_LEAST_GAIN = 2
_TALLEST_COLUMN = 40


def mended(page: Page, entries: list[Entry], threads: list[Thread]) -> list[Thread]:
    """The threads, with those that are pieces of one scrambled game made whole."""
    places = {entry: index for index, entry in enumerate(entries)}
    begun = {places[thread.turns[0][0]]: thread for thread in threads}
    whole: list[Thread] = []
    for start, end in pairwise([*_beginnings(page, entries, begun), len(entries)]):
        pieces = [begun[index] for index in range(start, end) if index in begun]
        floor = entries[start - 1].end if start else page.start
        intro = Span(max(floor, entries[start].start - _LONGEST_INTRO), entries[start].start)
        better = _rebuilt(page, entries[start:end], pieces, intro)
        whole += [better, *_apart(better, pieces)] if better else pieces
    return whole


def _apart(game: Thread, pieces: list[Thread]) -> Iterator[Thread]:
    """Further games of the section, whose headings are lost."""
    end = max(entry.start for entry, _ in game.turns)
    for piece in pieces:
        entry, turn = piece.turns[0]
        if entry.start > end and turn.number == 1 and len(piece.turns) >= _SHORTEST_GAME:
            yield piece


def _beginnings(page: Page, entries: list[Entry], begun: dict[int, Thread]) -> Iterator[int]:
    """A game begins under a heading, or at a first move far from the last."""
    last = 0
    yield last
    running = {entry for thread in begun.values() for entry, _ in thread.turns[_SHORTEST_GAME:]}
    headed = False
    for index, entry in enumerate(entries):
        headed = (headed or entry.lead is Lead.HEADING) and entry not in running
        opens = index in begun and begun[index].turns[0][1].number == 1
        repeated = opens and entry.lead in (Lead.COLON, Lead.SUPPOSITION)
        opens = opens or (index > 0 and sets_odds(page, Span(entries[index - 1].end, entry.start)))
        near = index - last < _TALLEST_COLUMN and not any(e in running for e in entries[last:index])
        if index > last and (headed or (opens and not repeated and not near)):
            last = index
            yield index
        headed = False


def _rebuilt(page: Page, entries: list[Entry], pieces: list[Thread], intro: Span) -> Thread | None:
    rows = [entry for entry in entries if entry.form is Form.ROW]
    if not _SHORTEST_GAME <= len(rows) <= _LONGEST_SECTION or any(entry.given for entry in rows):
        return None
    plies = {e: ply_of(turn.number, turn.first) for piece in pieces for e, turn in piece.turns}
    if len(pieces) == 1 and all(entry in plies and entry.partner for entry in rows[:-1]):
        return None
    firsts = [row.start for row in rows[:_TALLEST_COLUMN] if row.number == 1]
    odds = odds_in(page, Span(intro.start, max(intro.end, *firsts[:2], 0)))
    if odds.missing:
        return None
    start = Position.from_fen(odds.fen).with_turn(first_column(page, intro))
    told = {plies[entry]: entry for entry, _ in pieces[0].turns} if pieces else {}
    order = [told.get(ply) for ply in range(max(told, default=-1) + 1)]
    reach = replays(order, start)
    if reach == len(order) and not _goes_further(rows, len(order)):
        return None
    better, rest, unsure = reassembled(Scraps(page, entries, plies), start)
    # The resolver knows more repairs, so words that fit no move here keep their place.
    used = {*better, *rest}
    better = [
        e or (None if told.get(ply) in used else told.get(ply)) for ply, e in enumerate(better)
    ]
    if len(better) < max(reach + _LEAST_GAIN, _SHORTEST_GAME) or better == order[: len(better)]:
        return None
    pairs = zip(order, better, strict=False)
    parted = next((old for old, new in pairs if old is not new), None)
    if parted and parted.partner and not parted.supposed and len(better + rest) < len(order):
        return None
    turns = [
        (entry, Turn(ply // 2 + 1, ply % 2 == 0, begins=not ply))
        for ply, entry in enumerate(better + rest)
        if entry
    ]
    taken = [entry for entry, _ in turns]
    # A note's line also replays, so nothing vouches for moves that end the game after an "if".
    unsure = unsure | {*takewhile(lambda entry: entry.supposed, reversed(taken))}
    unsure |= _hemmed_in(entries, unsure)
    later = rows[max((at + 1 for at, row in enumerate(rows) if row in taken), default=0) :]
    concluded = bool(later) and later[0].after_verdict
    unfinished = not concluded and _goes_further(later, len(better + rest) + _LEAST_GAIN)
    return Thread(turns, unsure | {*taken[-_LEAST_GAIN:]} if unfinished else unsure, unfinished)


def _hemmed_in(entries: list[Entry], unsure: set[Entry]) -> set[Entry]:
    """A move in a column is no surer of its place than those just above and below it."""
    return {
        entry
        for above, entry, below in zip(entries, entries[1:], entries[2:], strict=False)
        if {above, below} <= unsure and entry.lead is below.lead is Lead.NOTHING
    }


def _goes_further(rows: list[Entry], plies: int) -> bool:
    return any(not row.supposed and 2 * (row.number or 0) > plies + 1 for row in rows)
