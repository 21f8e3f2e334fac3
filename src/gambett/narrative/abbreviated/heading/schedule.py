"""The rounds and dates that stand once above several games, and the year of the title page."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from operator import itemgetter
from statistics import median
from typing import Generic, NamedTuple, TypeVar

from gambett.model.document import Span
from gambett.narrative.abbreviated.heading.dates import MONTHS, YEAR, Day, When, when_in
from gambett.narrative.abbreviated.layout.headings.names import one_of
from gambett.narrative.abbreviated.layout.headings.words import likest, listed
from gambett.narrative.abbreviated.layout.page import Page

_SHORT_LINE = re.compile(r"^ *[^a-z\s][^\n]{4,70}$", re.MULTILINE)
_CAPITALISED = re.compile(r"\b[A-Z][^\W\d]{2,9}")
_EVENT_AND_YEAR = re.compile(
    rf"(?i:{one_of('events')})\D{{0,120}}(?P<year>{YEAR.pattern})(?P<to> ?[-–—/] ?\d)?"
)
_BLURRED_DAY = re.compile(r" *([A-Z]\w+)\.?(?: +\S{1,4}){1,2} *")
_KEYWORDS = (*MONTHS, *listed("rounds"))
_TITLE_PAGES, _A_CAPTION, _JUST_ABOVE, _A_REPORT = 8000, 200, 600, 12_000
_A_SERIES, _A_ROUND, _LONGER_THAN_USUAL = 3, 12, 1.5

_Value = TypeVar("_Value")


class _Run(NamedTuple, Generic[_Value]):
    start: int
    value: _Value
    games: Sequence[int]
    """Where the headings of its games begin."""


class Schedule:
    def __init__(self, page: Page, *, spoiled: bool) -> None:
        self._games = [each.start for each in page.game_headings(0, len(page.text))]
        marks = [
            (line.start, when)
            for line, when in _marks(page.text, spoiled)
            if not self._is_in_a_caption(page, line)
        ]
        rounds = self._runs(_steadied([(at, when.round) for at, when in marks if when.round]))
        days = self._runs(_steadied(_days_in(marks)))
        self._rounds = dict(_told(rounds, _whole_rounds(rounds)))
        self._days = dict(_told(days, _whole_days(days, [run.games[0] for run in rounds])))
        self.year = _year_of_the_event(page.text)

    def round_of(self, heading: int) -> int | None:
        return self._rounds.get(heading)

    def day_of(self, heading: int) -> Day | None:
        return self._days.get(heading)

    def _is_in_a_caption(self, page: Page, line: Span) -> bool:
        """Below a heading and above its first move, it is that game's alone."""
        at = bisect_right(self._games, line.start)
        above = page.text[self._games[at - 1] : line.start] if at else ""
        return at > 0 and len(above) < _A_CAPTION and not re.search(r"\n\W*1\W", above)

    def _runs(self, marks: Sequence[tuple[int, _Value]]) -> list[_Run[_Value]]:
        """The head of each page may repeat the mark. One with no game below it is in a list."""
        runs: list[_Run[_Value]] = []
        for at, (start, value) in enumerate(marks):
            first = bisect_left(self._games, start)
            last = bisect_left(self._games, marks[at + 1][0]) if at + 1 < len(marks) else None
            games = self._games[first:last]
            if runs and runs[-1].value == value:
                runs[-1] = runs[-1]._replace(games=[*runs[-1].games, *games])
            elif games:
                runs.append(_Run(start, value, games))
        reach = _A_REPORT if len(runs) >= _A_SERIES else _JUST_ABOVE
        return [run for run in runs if run.games[0] - run.start < reach]


def _marks(text: str, spoiled: bool) -> Iterator[tuple[Span, When]]:
    """The lines that state a round or a day, and nothing else."""
    for line in _SHORT_LINE.finditer(text):
        words = _CAPITALISED.findall(line[0])
        if any(word.lower() in MONTHS or likest(word, _KEYWORDS, spoiled) for word in words):
            when = when_in(line[0], spoiled=spoiled)
            if not when.other_words:
                yield Span(*line.span()), when
            elif (blurred := _BLURRED_DAY.fullmatch(line[0])) and blurred[1].lower() in MONTHS:
                yield Span(*line.span()), When(Day(month=MONTHS[blurred[1].lower()]), None, 0)


def _days_in(marks: Sequence[tuple[int, When]]) -> list[tuple[int, Day]]:
    """A day that cannot be read ends the one before it, unless that is named again."""
    days = [(at, when.day) for at, when in marks if when.day and when.day.month]
    read = [(at, day) for at, day in days if day.day]
    if len(read) < _A_SERIES:
        return read

    def parts_two(at: int) -> bool:
        place = bisect_left(read, at, key=itemgetter(0))
        return 0 < place < len(read) and read[place - 1][1] != read[place][1]

    return [(at, day) for at, day in days if day.day or parts_two(at)]


def _steadied(marks: list[tuple[int, _Value]]) -> list[tuple[int, _Value]]:
    """Where every page repeats the mark, one that differs from both its neighbours is misread."""
    values = [value for _, value in marks]
    if 2 * len(set(values)) > len(values):
        return marks
    around = zip(marks, [None, *values], [*values[1:], None], strict=False)
    return [mark for mark, before, after in around if before != after or before == mark[1]]


def _told(runs: Sequence[_Run[_Value]], whole: Sequence[bool]) -> Iterator[tuple[int, _Value]]:
    """Where the next mark may have been lost, only the first game is surely this one's."""
    for run, is_whole in zip(runs, whole, strict=True):
        yield from ((game, run.value) for game in (run.games if is_whole else run.games[:1]))


def _whole_rounds(runs: Sequence[_Run[int]]) -> list[bool]:
    following = [*(run.value for run in runs[1:]), None]
    return [
        after == run.value + 1 or (after in (None, 1) and len(run.games) <= _most_games(runs))
        for run, after in zip(runs, following, strict=False)
    ]


def _whole_days(runs: Sequence[_Run[Day]], rounds: Sequence[int]) -> list[bool]:
    most = _most_games(runs)
    return [len(run.games) <= most and not set(rounds) & set(run.games[1:]) for run in runs]


def _most_games(runs: Sequence[_Run[_Value]]) -> float:
    if len(runs) < _A_SERIES:
        return _A_ROUND
    return _LONGER_THAN_USUAL * min(median(len(run.games) for run in runs), _A_ROUND)


def _year_of_the_event(text: str) -> int | None:
    """The year after "Tournament" on the title page, if the first pages name none more often."""
    events = list(_EVENT_AND_YEAR.finditer(text, 0, _TITLE_PAGES))
    if not events or any(event["to"] for event in events):
        return None
    year = Counter(YEAR.findall(text, 0, _TITLE_PAGES)).most_common(1)[0][0]
    return int(year) if any(event["year"] == year for event in events) else None
