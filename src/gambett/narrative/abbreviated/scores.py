"""Cuts the entries of a book into scores, each with the moves of one game and of its notes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from gambett.model.description import Description, Kind
from gambett.model.document import Span
from gambett.model.passage import Slot
from gambett.narrative.abbreviated.heading.odds import sets_odds
from gambett.narrative.abbreviated.layout.entry import Form, Lead, ScoreEntry
from gambett.narrative.abbreviated.layout.forms import LONG_RUN
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.games import Break, Sighting, games_among
from gambett.parse.abbreviated.vocabulary import cues

_SHORTEST_IN_A_SENTENCE, _SHORTEST_FRAGMENT_IN_A_SENTENCE = 4, 7


class Score(Struct, frozen=True, dict=True):
    """`entries` are in the order of reading. The decoder says which of them the game plays."""

    entries: list[ScoreEntry]
    slots: tuple[Slot, ...] = ()
    """For a game of a scan, whose own search has chosen the entries: one for each."""

    @property
    def inline(self) -> bool:
        return self.entries[0].form is not Form.ROW

    @cached_property
    def firm(self) -> list[ScoreEntry]:
        """The entries that are set as the game's own are, with no word of supposing."""
        first, *rest = self.entries
        return [first, *(entry for entry in rest if self.slots or self.is_firm(entry))]

    def is_firm(self, entry: ScoreEntry) -> bool:
        in_sentence = entry.form is Form.SENTENCE
        return not entry.supposed and (not in_sentence or (self.inline and bool(entry.numbers)))

    @cached_property
    def extent(self) -> Span:
        firm = self.firm
        return Span(min(e.start for e in firm), max(max(e.end, e.span.end) for e in firm))

    @property
    def first_ply(self) -> int:
        """How many plies come before the first entry, by its number."""
        first, *rest = self.entries[:2]
        if self.slots:
            return 0
        number, begins = first.number or 1, first.first
        if begins is None:
            begins = number == 1 or not rest or rest[0].number != number + 1
        return ply_of(number, begins)


def ply_of(number: int, first: bool) -> int:
    return 2 * (number - 1) + (not first)


def scores_among(page: Page, entries: list[ScoreEntry]) -> list[Score]:
    entries = list(_with_columns_paired(entries))
    found = games_among(list(_sightings(page, entries)))
    return [Score(entries[game.start : game.stop]) for game in found]


def _sightings(page: Page, entries: list[ScoreEntry]) -> Iterator[Sighting]:
    lengths = _lengths_of_runs(entries)
    inline = True
    last: ScoreEntry | None = None
    for index, entry in enumerate(entries):
        before = entries[index - 1] if index else None
        in_sentence, length = entry.form is Form.SENTENCE, lengths[index]
        opens = entry.numbered and (entry.number == 1 or bool(entry.given))
        inline = (opens and entry.form is Form.LEAD) or (inline and entry.form is not Form.ROW)
        inline |= entry.lead is Lead.HEADING and entry.form is not Form.ROW
        firm = entry.after_header or entry.introduced or not entry.supposed
        if in_sentence:
            anew = before is None or before.number != 1
            leads_to_rows = anew and entries[index + length - 1].form is not Form.SENTENCE
            firm &= leads_to_rows or (inline and (not opens or length >= _SHORTEST_IN_A_SENTENCE))
        if not entry.numbered:
            may_begin = not (entry.worded or entry.numbers or in_sentence)
        else:
            long = opens or length >= _SHORTEST_FRAGMENT_IN_A_SENTENCE
            may_begin = not in_sentence or (long and not entry.supposed)
        replies = entry.is_reply or _answers(entry, last)
        headed = opens and entry.after_header and not replies
        after = Break.CERTAIN if headed else _break_before(page, before, entry, replies)
        if _opens_without_numbers(entries[index : index + LONG_RUN]):
            after = max(after, Break.HEADING)
        yield Sighting(
            number=None
            if entry.is_reply
            else 1
            if opens
            else None
            if entry.blurred
            else entry.number,
            after=after,
            opens=opens and (entry.after_header or not _may_be_misprinted(entry, before)),
            replies=replies,
            firm=firm,
            may_begin=may_begin
            and not replies
            and bool(entry.readings or (entry.partner and entry.partner.readings)),
        )
        last = entry if firm and (entry.form is not Form.SENTENCE or not last) else last


def _opens_without_numbers(run: list[ScoreEntry]) -> bool:
    """After some words, a long run begins with a first move of each side."""
    first, *rest = run
    if first.numbers or first.lead is Lead.NOTHING or first.form is Form.SENTENCE:
        return False
    unbroken = all(entry.lead is Lead.NOTHING and not entry.numbers for entry in rest)
    return len(run) == LONG_RUN and unbroken and all(map(_is_like_a_first_move, run[:2]))


def _is_like_a_first_move(entry: ScoreEntry) -> bool:
    told = entry.readings[0] if entry.readings else Description()
    rank = told.to.rank if told.to and not told.takes else None
    return (told.man.kind, rank) in ((Kind.PAWN, 3), (Kind.PAWN, 4), (Kind.KNIGHT, 3))


def _may_be_misprinted(entry: ScoreEntry, before: ScoreEntry | None) -> bool:
    """Whether a figure 1 is likelier the wreck of a later number."""
    told = entry.readings[0] if entry.readings else None
    opening = told is not None and told.man.kind in (Kind.PAWN, Kind.KNIGHT) and not told.takes
    counting = (
        before is not None and bool(before.numbers) and entry.lead in (Lead.NOTHING, Lead.NOISE)
    )
    return entry.blurred or (counting and not opening)


def _answers(entry: ScoreEntry, before: ScoreEntry | None) -> bool:
    waits = before is not None and before.number == 1 and before.first is not False
    return waits and entry.number == 1 and entry.first is not True


def _break_before(page: Page, before: ScoreEntry | None, entry: ScoreEntry, replies: bool) -> Break:
    if entry.number == 1 and entry.numbered and page.setups.is_solved_at(entry.start):
        return Break.CERTAIN
    if entry.lead is Lead.HEADING:
        headings = page.headings(min(before.end, entry.start) if before else 0, entry.start)
        branches = any(cues("branches").search(page.text, *heading) for heading in headings)
        return Break.CERTAIN if branches else Break.HEADING
    if before and entry.lead is not Lead.NOTHING and sets_odds(page, Span(before.end, entry.start)):
        return Break.NONE if replies else Break.HEADING
    if before and entry.number == 1 and page.setups.within(before.end, entry.start):
        return Break.NONE if replies and entry.first is False else Break.HEADING
    return Break.POSITION if entry.after_diagram else Break.NONE


def _lengths_of_runs(entries: list[ScoreEntry]) -> list[int]:
    """For each entry, how many count on from it without a word of supposing."""
    lengths = [1] * len(entries)
    for index in range(len(entries) - 2, -1, -1):
        following = entries[index + 1]
        if following.follows and not following.supposed and following.lead is not Lead.HEADING:
            lengths[index] += lengths[index + 1]
    return lengths


def _with_columns_paired(entries: list[ScoreEntry]) -> Iterator[ScoreEntry]:
    """Where a stretch of White's column is printed before Black's, the rows are put together."""
    stretch: list[ScoreEntry] = []
    seen: Counter[int | None] = Counter()
    for entry in entries:
        alone = entry.form is Form.ROW and entry.first is None and entry.partner is None
        alone = alone and entry.number is not None and not entry.supposed
        if stretch and (not alone or entry.lead is Lead.HEADING or seen[entry.number] == 2):
            yield from _paired(stretch)
            stretch, seen = [], Counter()
        if alone:
            stretch.append(entry)
            seen[entry.number] += 1
        else:
            yield entry
    yield from _paired(stretch)


def _paired(stretch: list[ScoreEntry]) -> list[ScoreEntry]:
    numbers = [entry.number or 0 for entry in stretch]
    goes_back = any(later < earlier for earlier, later in pairwise(numbers))
    if not goes_back or max(numbers) - min(numbers) >= len(set(numbers)):
        return stretch
    rows = sorted(stretch, key=lambda entry: entry.number or 0)
    for entry in rows[1:]:
        entry.lead, entry.follows, entry.after_header = Lead.NOTHING, True, False
    return rows
