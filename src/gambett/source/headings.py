"""Finds the headings of a text that has no markup, and cuts a text into divisions at them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from gambett.model.document import Division, Document, Span
from gambett.records import replace

_CARDINAL = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen|twenty"
_ORDINAL = (
    "(?:f[iy]r[sſf]t|[sſf]ecou?nd|th[iy]rd|fo[uw]e?rth|f[iy][fuv]e?th?|[sſf][iy]xth?|[sſf]e[uv]enth"
    "|e[iy]ghth?|n[iy]ne?th|tenth|ele[uv]enth|twel[fuv]e?th|[a-zſ]{3,5}tee?nth|twent[iy]e?th"
    r"|la[sſ]t)e?|\d{1,3}(?:st|nd|rd|th|d)"
)
_NUMBER = rf"(?:\d{{1,4}}|[IVXLC]{{1,9}}|(?i:[ivxlcj]{{1,9}}|{_CARDINAL}|the (?:{_ORDINAL})))"
_CHAPTER = r"(?i:chap(?:ter)?|cap|part|booke?|section|lesson)"
_GAME = r"(?i:game|gambett?e?|gambit)"
_EXERCISE = r"(?i:example|problem|ending)"
_OPENING = r"(?i:mate|game|gambett?|gambit|opening|defen[cs]e)"

_LABEL = re.compile(
    rf"^ *+(?=[A-Za-zſ])(?:(?:(?P<chapter>{_CHAPTER})|{_GAME}|(?P<exercise>{_EXERCISE}))"
    rf"(?:\. *| +)(?i:no\. *)?{_NUMBER}"
    rf"|(?i:(?:the +)?(?:{_ORDINAL}) *(?:back[- ]?)?|the +\.?(?:[ivxlj]{{1,7}}|\d{{1,3}})\. *)"
    rf"(?:{_CHAPTER}|{_GAME}))"
    r"(?:[.:,]|(?= *(?:$|--|[—–(]| [A-Z])))",
    re.MULTILINE,
)
_CAPITALISED = r"[A-Z][^\W\d_]*+(?:['’-][^\W\d_]*+)?"
_NAMED = re.compile(
    rf"^ *+(?:(?:The|THE|A|An|Another) +(?:[\w'-]++ +){{1,3}}(?=[A-Z]){_OPENING}\.?"
    rf"|(?P<apart>(?:The|THE|To|TO|Of|OF)(?: +(?:{_CAPITALISED}|the|of|to|and)){{1,6}}\.?)) *$",
    re.MULTILINE,
)
_MOVE_WORDS = re.compile(
    r"\b(?:hou[sſf]es?|[sſf]quares?|takes|taketh|playeth|plays|gives|giveth|checks|castles)\b"
    r"|^\W*(?:\d|(?:v?v?[wv]hite|b?blacke?|[wb]\.|the (?:white|blacke?)|play|or)(?!\w))"
    r"|\b(?:(?:pla[iy]|(?:re)?mo[uv]|ad[uv]au?nc|pu[sſ]h|tak)e? (?:thy|your|his)|as farr?e?)\b"
    r"|\b(?:[KQRBNP]|Kt)\.? ?(?:[-x×–—]|to\b)",
    re.IGNORECASE,
)
_MAN = re.compile(r"\b(?:king|queen|rook|bi[sſ]hop|knight|pawn)e?s?\b(?!')", re.IGNORECASE)
_TITLE = re.compile(r" *+\n? *+((?>(?:[^\n.?!]|\n(?! *\n)){1,250})[.?!]?)")
_REST_OF_LINE = re.compile(r"[^\n]{0,120}$", re.MULTILINE)
_BLANK_LINE_ABOVE = re.compile(r"\n *\n$")


def find_headings(clean: str, marked: Iterable[Span] = ()) -> list[Span]:
    """`marked` are lines that the file calls headings."""
    titles = (line for line in marked if not may_tell_a_move(clean[line.start : line.end]))
    found = [*titles, *_numbered(clean), *_named(clean)]
    return sorted(found, key=lambda span: (span.start, -span.end))


def may_tell_a_move(words: str) -> bool:
    return bool(_MOVE_WORDS.search(words))


def names_a_man(words: str) -> bool:
    return bool(_MAN.search(words))


def is_numbered(title: str) -> bool:
    return not title.lstrip()[:1].islower() and bool(_LABEL.match(title))


def is_bare_chapter(title: str) -> bool:
    """Whether a heading is only "CHAP. IV.", so that the next one is its title."""
    return bool(re.fullmatch(rf"(?:{_CHAPTER})\.? *{_NUMBER}\.?", title.strip()))


def divided(document: Document, headings: Iterable[Span]) -> Document:
    """An empty heading begins a division with no title."""
    kept: list[Span] = []
    for heading in headings:
        if kept and heading.start < kept[-1].end:
            continue
        if kept and not document.clean[kept[-1].start : heading.start].strip():
            kept.pop()
        kept.append(heading)
    if kept and not document.clean[: kept[0].start].strip():
        starts = [0, *(heading.start for heading in kept[1:])]
    else:
        kept.insert(0, Span(0, 0))
        starts = [heading.start for heading in kept]
    ends = [*starts[1:], len(document.text)]
    divisions = (
        Division(document.quote(heading), Span(start, end), heading.end)
        for heading, start, end in zip(kept, starts, ends, strict=True)
    )
    return replace(document, divisions=tuple(divisions))


def _numbered(clean: str) -> Iterator[Span]:
    for label in _LABEL.finditer(clean):
        if _stands_out(clean, label):
            yield Span(label.start(), _end_of_title(clean, label))


def _stands_out(clean: str, label: re.Match[str]) -> bool:
    if label[0].lstrip()[0].islower():
        above = clean[max(label.start() - 200, 0) : label.start()]
        return label[0].endswith(".") and (
            not above.strip() or bool(_BLANK_LINE_ABOVE.search(above))
        )
    return label[0].isupper() or not _continues_a_sentence(clean, label.start())


def _continues_a_sentence(clean: str, start: int) -> bool:
    """As when "as was shown in" wraps before "Game 4."."""
    above = clean[max(start - 40, 0) : start].removesuffix("\n").rstrip(" ")
    return above.endswith((" in", " see", " of", " to", " at", " the", "(see", " See"))


def _end_of_title(clean: str, label: re.Match[str]) -> int:
    """Words that may tell a move are never taken into a heading, where they would be lost."""
    if label["exercise"]:
        return label.end()
    rest = _REST_OF_LINE.match(clean, label.end())
    if rest and rest[0].strip() and not label["chapter"]:
        tells_move = _MOVE_WORDS.search(rest[0]) or _MAN.search(rest[0])
        return label.end() if tells_move else rest.end()
    title = _TITLE.match(clean, label.end()) if label["chapter"] else None
    if title and len(title[1]) < 250 and not _MOVE_WORDS.search(title[1]):
        return title.end()
    return label.end()


def _named(clean: str) -> Iterator[Span]:
    for line in _NAMED.finditer(clean):
        above = clean[max(line.start() - 200, 0) : line.start()]
        if line["apart"] and above.strip() and not _BLANK_LINE_ABOVE.search(above):
            continue
        if not _MOVE_WORDS.search(line[0]) and not (line["apart"] and _MAN.search(line[0])):
            yield Span(*line.span())
