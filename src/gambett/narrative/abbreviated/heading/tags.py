"""The PGN tags that the words above a score supply: its players, event, site and date."""

from __future__ import annotations

import re
from datetime import date

from gambett.lexicon.loading import word_lists
from gambett.model.document import Span
from gambett.narrative.abbreviated.heading.players import players_in
from gambett.narrative.abbreviated.layout.headings.names import one_of
from gambett.narrative.abbreviated.layout.page import Page

_REACH = 700
_LONGEST_CAPTION = 260
_A_LINE = 80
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
_MONTHS = {
    name[:letters]: number
    for number, name in enumerate(word_lists("headings")["months"], 1)
    for letters in (len(name), 4, 3)
}
_MONTH = rf"\b(?:{'|'.join(_MONTHS)})\b"
_NO_PLACE = re.compile(rf"{one_of('events')}|{_MONTH}| {one_of('prepositions')}$")
_DATE = re.compile(
    rf"(?:(?:\b(?P<early>\d\d?)\w{{0,2}} (?:{one_of('of')} )?)?(?P<month>{_MONTH})\.?,? "
    r"(?:(?P<day>\d\d?)\w{0,2},? )?)?\b(?P<year>1[5-9]\d\d|20[0-2]\d)\b"
)


def tags_of(page: Page, intro: Span) -> dict[str, str]:
    """Only the tags that the text states, in a caption near the score."""
    above = Span(max(intro.start, intro.end - _REACH), intro.end)
    paragraphs = [page.quote(paragraph) for paragraph in page.paragraphs(*above)]
    tags = players_in(page, above, paragraphs)
    headed = next(page.headings(*intro), None) is not None
    for words in paragraphs if tags or headed else ():
        if _is_a_caption(words):
            tags = _occasion(words) | tags
    return tags


def _is_a_caption(words: str) -> bool:
    """Longer words that say nothing of when or by whom may be talk of other games."""
    captioned = _DATE.search(words) or _CAPTION.search(words)
    return len(words) < (_LONGEST_CAPTION if captioned else _A_LINE)


def _occasion(words: str) -> dict[str, str]:
    tags = {}
    if event := _EVENT.search(words):
        name = _BEFORE_EVENT.sub("", event[0])
        # "The game of the Tournament" names no event, as "(Match, 1909)" does.
        if " " in name or not words[: event.start()].endswith(" "):
            tags["Event"] = name
    place = _PLAYED_AT.search(words) or _PLACE_AND_YEAR.search(words)
    if place and not _NO_PLACE.search(place[1]):
        tags["Site"] = place[1]
    if stated := _DATE.search(words):
        tags["Date"] = _date(stated)
    return tags


def _date(stated: re.Match[str]) -> str:
    if not stated["month"]:
        return f"{stated['year']}.??.??"
    month = _MONTHS[stated["month"]]
    try:
        day = date(int(stated["year"]), month, int(stated["day"] or stated["early"] or 0))
    except ValueError:
        return f"{stated['year']}.{month:02}.??"
    return f"{day:%Y.%m.%d}"
