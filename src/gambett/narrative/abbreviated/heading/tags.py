"""The PGN tags that the words above a score supply: its players, occasion, date and opening."""

from __future__ import annotations

import re
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from gambett.model.document import Span
from gambett.narrative.abbreviated.heading.dates import MONTHS, YEAR, Day, when_in
from gambett.narrative.abbreviated.heading.players import players_in
from gambett.narrative.abbreviated.heading.schedule import Schedule
from gambett.narrative.abbreviated.layout.headings.names import TITLE, one_of
from gambett.narrative.abbreviated.layout.page import HEADER, Page
from gambett.narrative.openings import opening_above
from gambett.parse.abbreviated.vocabulary import cues

if TYPE_CHECKING:
    from gambett.narrative.abbreviated.heading.scanned_players import ScannedPlayers

_REACH, _FARTHEST_HEADING = 700, 2500
_LONGEST_CAPTION = 260
_A_LINE, _A_SENTENCE = 80, 4
_SMALL_WORD = re.compile(r"\b[a-z]{2,}\b")
_CAPTION = re.compile(rf"\b{one_of('between', 'played_at')}|\.--|\. ?—")
_EVENT = re.compile(rf"(?:(?:[A-Z][\w.'\-]+|{one_of('within_events')}) ){{0,5}}{one_of('events')}")
_BEFORE_EVENT = re.compile(rf"^(?:{one_of('before_events')} )+")
_SAINT = rf"(?:{one_of('shortened')}\. )?"
_PLAYED_AT = re.compile(
    rf"{one_of('played_at')} (?:{one_of('the')} )?({_SAINT}[A-Z][\w'\-]+(?: [A-Z][\w'\-]+){{0,4}})"
)
_PLACE_AND_YEAR = re.compile(
    rf"(?:^|[(.,] ?)({_SAINT}[A-Z][A-Za-z'\- ]{{2,40}}),? (?=1[5-9]\d\d\b)"
)
_NO_PLACE = re.compile(
    rf"{one_of('events')}|\b(?i:{'|'.join(MONTHS)})\b| {one_of('prepositions')}$"
)
_A_PLAYER = re.compile(rf"\b(?:(?i:{one_of('versus')})\.|{TITLE})(?: [A-Z]\.)* $")


class Tags:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._schedules: dict[bool, Schedule] = {}

    def of(self, intro: Span, moves: Span, *, spoiled: bool) -> dict[str, str]:
        """Only the tags that the text states, in a caption near the score or above its round."""
        page = self._page
        heading = next(page.headings(*intro), None)
        if spoiled:
            above = intro
            if heading is None or intro.end - intro.start > _FARTHEST_HEADING:
                # What stands further up may be another game's.
                above, heading = _end_of(intro, _LONGEST_CAPTION), None
            tags = self._scanned.of(above, moves)
            captions = self._caption_lines(above) if heading or tags else []
        else:
            above = _end_of(intro, _REACH)
            paragraphs = [page.quote(paragraph) for paragraph in page.paragraphs(*above)]
            tags = players_in(page, above, paragraphs)
            captions = list(filter(_is_a_caption, paragraphs)) if tags or heading else []
        tags = self._when(captions, heading, spoiled) | tags
        for words in captions:
            tags = _occasion(words) | tags
        start = heading.start if heading else intro.end
        opening = opening_above(page.document.clean, Span(start, intro.end), spoiled=spoiled)
        return {**tags, "Opening": opening} if opening else tags

    @cached_property
    def _scanned(self) -> ScannedPlayers:
        # A clean book need not load what mends names.
        from gambett.narrative.abbreviated.heading.scanned_players import ScannedPlayers

        return ScannedPlayers(self._page)

    def _caption_lines(self, intro: Span) -> list[str]:
        """A scan's paragraphs are not the book's, and its notes may stand beside the caption."""
        text = self._page.text[intro.start : intro.end][:_LONGEST_CAPTION]
        header = HEADER.search(text)
        lines = [" ".join(line.split()) for line in text[: header and header.start()].split("\n")]
        first, *others = [line for line in lines if line] or [""]
        return [first, *takewhile(_is_no_talk, others)]

    def _when(self, captions: list[str], heading: Span | None, spoiled: bool) -> dict[str, str]:
        stated = [when_in(words, spoiled=spoiled) for words in captions]
        day = next((when.day for when in stated if when.day), None)
        round_ = next((when.round for when in stated if when.round), None)
        if heading:
            if spoiled not in self._schedules:
                self._schedules[spoiled] = Schedule(self._page, spoiled=spoiled)
            schedule = self._schedules[spoiled]
            day = day or schedule.day_of(heading.start)
            round_ = round_ or schedule.round_of(heading.start)
            if (day or round_) and schedule.year and not (day and day.year):
                day = (day or Day())._replace(year=schedule.year)
        return ({"Date": day.tag()} if day else {}) | ({"Round": str(round_)} if round_ else {})


def _end_of(span: Span, length: int) -> Span:
    return Span(max(span.start, span.end - length), span.end)


def _is_no_talk(line: str) -> bool:
    return bool(cues("occasions").match(line)) or len(_SMALL_WORD.findall(line)) < _A_SENTENCE


def _is_a_caption(words: str) -> bool:
    """Longer words that say nothing of when or by whom may be talk of other games."""
    captioned = YEAR.search(words) or _CAPTION.search(words)
    return len(words) < (_LONGEST_CAPTION if captioned else _A_LINE)


def _occasion(words: str) -> dict[str, str]:
    tags = {}
    if event := _EVENT.search(words):
        name = _BEFORE_EVENT.sub("", event[0])
        # "The game of the Tournament" names no event, as "(Match, 1909)" does.
        if " " in name or not words[: event.start()].endswith(" "):
            tags["Event"] = name
    place = _PLAYED_AT.search(words) or _PLACE_AND_YEAR.search(words)
    # "Ashby v. Dunn, 1871" names no place.
    if place and not (_NO_PLACE.search(place[1]) or _A_PLAYER.search(words, 0, place.start(1))):
        tags["Site"] = place[1]
    return tags
