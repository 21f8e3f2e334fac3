"""The title of a score, from the heading above it."""

from __future__ import annotations

import re
from itertools import islice

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.headings.names import COLOUR, TITLE, one_of
from gambett.narrative.abbreviated.layout.page import HEADER, Page

_LONGEST_TITLE = 160
_DIAGRAM = re.compile(rf"{one_of('diagram')} \d+")
_NO_OPENING = re.compile(rf"{COLOUR}|[\d{{]")
_UNFINISHED = re.compile(rf"(?:[^.]|\b{TITLE})$")


def title_of(page: Page, intro: Span) -> str:
    """The heading, with the name of the opening if that stands below it in capitals."""
    heading = next(page.headings(*intro), None)
    if heading is None or "+---" in page.text[heading.end : heading.end + 200]:
        return "".join(_DIAGRAM.findall(page.text, *intro)[-1:])
    paragraph, *below = islice(page.paragraphs(heading.start, intro.end), 2)
    title, whole = page.quote(heading), page.quote(paragraph)
    following = page.quote(below[0]) if below and whole == title else whole[len(title) :].strip()
    if following.isupper() and len(title) < 30 and not _NO_OPENING.search(following):
        title = f"{title} {following}"
    elif whole != title and _UNFINISHED.search(title):
        short = len(whole) <= _LONGEST_TITLE and not HEADER.search(page.text, *paragraph)
        title = (
            whole
            if short and "--" in title
            else re.split(r"(?<=\.)(?:--| ?—(?= ?[A-Z][a-z]+ [a-z]))", title)[0]
        )
    return re.sub(r"^\W+", "", title).rstrip(" ,")
