"""Finds every move of a text, passing cheaply over the paragraphs that hold none."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain, pairwise, zip_longest
from typing import NamedTuple

from gambett.model.description import Description
from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.columns import (
    down_the_columns,
    place_by_column,
    place_by_indent,
    with_blanks_filled,
    with_first_column_first,
)
from gambett.narrative.abbreviated.layout.entry import Form, ScoreEntry
from gambett.narrative.abbreviated.layout.forms import (
    footnotes,
    lines_of,
    set_aside,
    set_forms,
)
from gambett.narrative.abbreviated.layout.fractions import with_fractions_read
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.moves.glance import LONG_TEXT, MAY_HOLD_A_MOVE, PLAIN_MOVE
from gambett.narrative.abbreviated.moves.habits import weigh_habits
from gambett.narrative.abbreviated.moves.numbering import Memory
from gambett.narrative.abbreviated.moves.paragraphs import Scanner
from gambett.narrative.abbreviated.moves.spoiled import Mended
from gambett.parse.abbreviated.vocabulary import SPELLINGS
from gambett.workers import spread

_FIRST_MOVE = re.compile(rf"(?:[^\d\n]*\n *)?1[. ]+(?:{PLAIN_MOVE.pattern})", re.IGNORECASE)
_NO_MAN = ((Description(same=True),), (Description(open=True),))
_SHORTEST_RUN, _A_BATCH = 5_000, 200
_LISTED_LINE = re.compile(
    r"^ *(?:white|blacke?|[wb]\.) +(?:the +)?(?:king|queen|rook|bi[sſf]hop|knight|pawn)",
    re.IGNORECASE | re.MULTILINE,
)
_TWO_MOVES = re.compile(r"\band\s+two\s+moves|\bRemove\b", re.IGNORECASE)
_PASS = re.compile(r"[ ,]*(?:\. ?){2,}[\s;]*2\b")
_NEXT_IN_A_LIST = 300
_NEXT_PLAIN_MOVE = 1500
_FARTHEST_ANSWER = 500


class Paragraph(NamedTuple):
    span: Span
    entries: list[ScoreEntry]
    memory: Memory
    """With which to read it again."""


def read_paragraphs(page: Page) -> list[Paragraph]:
    """Those that may hold a move, with the moves as they plainly read."""
    runs = list(_runs_of_paragraphs(page))
    found = spread(partial(_paragraphs_in, page), runs, "Finding the moves")
    return [paragraph for some in found for paragraph in some]


def read_again(page: Page, paragraphs: list[Paragraph], mended: Mapping[int, Mended]) -> None:
    """Changes their entries, now that the spoiled moves are known by their places."""
    batches = [paragraphs[at : at + _A_BATCH] for at in range(0, len(paragraphs), _A_BATCH)]
    found = spread(partial(_entries_again, page, mended), batches, "Reading the mended moves")
    for paragraph, entries in zip(paragraphs, chain.from_iterable(found), strict=True):
        paragraph.entries[:] = entries


def _entries_again(
    page: Page, mended: Mapping[int, Mended], paragraphs: list[Paragraph]
) -> list[list[ScoreEntry]]:
    scanner, found = Scanner(page, mended), []
    for span, _, memory in paragraphs:
        scanner.heads.memory = memory
        found.append(_entries_in(page, span, scanner))
    return found


def _entries_in(page: Page, paragraph: Span, scanner: Scanner) -> list[ScoreEntry]:
    found = scanner.entries(paragraph)
    set_forms(page, paragraph, found)
    return [entry for entry in found if not _is_plain_english(entry)]


def of_this_dialect(page: Page, paragraphs: list[Paragraph]) -> list[ScoreEntry]:
    entries = [entry for paragraph in paragraphs for entry in paragraph.entries]
    return _without_lists(page, _among_plain_moves(page, entries))


def in_order(page: Page, entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """As they are to be read."""
    entries = with_fractions_read(page, entries)
    set_aside(entries, [span for _, span in footnotes(page)])
    place_by_indent(page, entries)
    place_by_column(page, entries)
    weigh_habits([entry for entry in entries if entry.span.start not in page.told])
    entries = with_first_column_first(page, with_blanks_filled(down_the_columns(page, entries)))
    return _with_free_moves_given(page, entries)


def _runs_of_paragraphs(page: Page) -> Iterator[Span]:
    """Each begins with a move 1 or a game's heading, where no count of moves is carried on."""
    start = page.start
    for paragraph in page.paragraphs(page.start, page.end):
        if paragraph.start - start > _SHORTEST_RUN and (
            _FIRST_MOVE.match(page.text, *paragraph) or any(page.game_headings(*paragraph))
        ):
            yield Span(start, paragraph.start)
            start = paragraph.start
    yield Span(start, page.end)


def _paragraphs_in(page: Page, run: Span) -> list[Paragraph]:
    scanner, paragraphs = Scanner(page), []
    for span in page.paragraphs(*run):
        words, memory = page.text[span.start : span.end], scanner.heads.memory
        if MAY_HOLD_A_MOVE.search(words) and not _is_a_worded_list(words):
            paragraphs.append(Paragraph(span, _entries_in(page, span, scanner), memory))
    return paragraphs


def _is_plain_english(entry: ScoreEntry) -> bool:
    """In a sentence, "the same" and "anything" are moves only if they have a number or a side."""
    loose = entry.form in (Form.SENTENCE, Form.ASIDE) and not entry.numbers
    return loose and entry.colour is None and entry.readings in _NO_MAN


def _among_plain_moves(page: Page, entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """Far from any plain move, what looks like a spoiled one is a list of other things."""
    if page.end - page.start < LONG_TEXT:
        return entries
    plain = [
        entry.start
        for entry in entries
        if not entry.repaired and any(not (each.open or each.same) for each in entry.readings)
    ]
    return [entry for entry in entries if _is_near(plain, entry.start, _NEXT_PLAIN_MOVE)]


def _is_near(places: list[int], offset: int, reach: int) -> bool:
    after = bisect_left(places, offset - reach)
    return after < len(places) and places[after] <= offset + reach


def _is_a_worded_list(words: str) -> bool:
    """Lines such as `White king's pawn two houses` are the listed dialect's, and dear to scan."""
    return 3 * len(_LISTED_LINE.findall(words)) > max(words.count("\n"), 3)


def _with_free_moves_given(page: Page, entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """At the odds of two moves, White's first move has no answer. PGN has no way to pass."""
    free = set()
    for index, (entry, after) in enumerate(pairwise(entries)):
        unanswered = entry.number == 1 and after.number == 2 and entry.first is not False
        is_the_answer = any(
            before.number == 1 and entry.start - before.start < _FARTHEST_ANSWER
            for before in entries[max(index - 1, 0) : index]
        )
        if is_the_answer or not (unanswered and entry.moves_a_pawn):
            continue
        passes = after.partner or _PASS.match(page.text, entry.span.end, after.span.start)
        if passes and _TWO_MOVES.search(page.text, max(entry.start - 500, 0), entry.start):
            after.given, after.start = entry.readings[0], entry.start
            free.add(entry)
    return [entry for entry in entries if entry not in free]


def _without_lists(page: Page, entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """Leaves `W. The K. P. two moves` to the listed dialect, and its shorter neighbours."""
    set_apart = [
        e for e in entries if e.form is not Form.SENTENCE or e.numbered or e.colour is not None
    ]
    set_apart = [entry for entry in set_apart if entry.readings]
    naming = [e for e in set_apart if not any(each.same or each.castles for each in e.readings)]
    with_article = {entry for entry in naming if _has_an_article(page, entry)}
    wordy = {entry for entry in naming if entry.worded} | with_article
    listed = [e.start for e in wordy if e.colour is not None and e.form is not Form.SENTENCE]
    for stretch in _stretches(set_apart):
        lines = [line[0] for line in lines_of(page, stretch) if len(line) == 1]
        labelled = [entry for entry in stretch if entry.colour is not None]
        a_line_each = 2 * len(with_article.intersection(lines)) >= len(stretch) > 1
        if a_line_each or (2 * len(labelled) > len(stretch) and wordy.intersection(labelled)):
            entries = [e for e in entries if not stretch[0].start <= e.start <= stretch[-1].start]
            listed += (entry.start for entry in stretch)
    listed.sort()
    return [
        entry
        for entry in entries
        if (entry.numbered and not entry.worded and not entry.blank)
        or not _is_near(listed, entry.start, _NEXT_IN_A_LIST)
    ]


def _has_an_article(page: Page, entry: ScoreEntry) -> bool:
    first = SPELLINGS.get(page.text[entry.span.start : entry.span.end].split()[0].lower())
    return first is not None and first.terminal == "THE"


def _stretches(entries: list[ScoreEntry]) -> Iterator[list[ScoreEntry]]:
    start = 0
    for index, (entry, following) in enumerate(zip_longest(entries, entries[1:]), 1):
        if following is None or following.start - entry.end > _NEXT_IN_A_LIST:
            yield entries[start:index]
            start = index
