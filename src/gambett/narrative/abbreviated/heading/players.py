"""Who plays White and who Black, from the words above a score."""

from __future__ import annotations

import re
from itertools import product

import chess

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.headings.names import (
    COLOUR,
    NAME,
    TITLE,
    one_of,
    stands_for,
    untitled,
)
from gambett.narrative.abbreviated.layout.page import HEADER, Page

_LABEL = r"(?: ?[:—–]|\.?--?|,) ?"
_LABELLED = re.compile(
    rf"(?P<left>{COLOUR}){_LABEL}(?P<first>{NAME})[.,;]? {COLOUR}{_LABEL}(?P<second>{NAME})"
)
_WITH_COLOURS = re.compile(
    rf"(?P<first>{NAME}) \((?P<left>{COLOUR})\)[^()]{{0,12}}? (?P<second>{NAME}) \({COLOUR}\)"
)
_VERSUS = re.compile(rf"(?P<first>{NAME}) _?{one_of('versus')}\.?_? (?P<second>{NAME})")
_DASHED = re.compile(
    rf"^ *(?P<first>{NAME})(?: - |—| — |–| – )(?P<second>{NAME})(?:\.|,.*)? *$", re.M
)
_BETWEEN = re.compile(
    rf"{one_of('between')} ({NAME})(?:,? {one_of('of')} [\w. ]{{2,25}}?,?)?"
    rf",? {one_of('and')} ({NAME})"
)
_TITLED = re.compile(rf"\b(?:{TITLE}|{one_of('ranks')}) {NAME}")
_SAME_PLAYERS = re.compile(one_of("same_players"))
_WHITE = re.compile(one_of("white"), re.IGNORECASE)
_IS_A_NAME = re.compile(r"(?=.*[A-Z])\D{1,45}|[-— ]+")
_SPOILED = re.compile(
    rf"[\^*/\\(){{}}<>]|^(?:Mt|M[il]|A[if]r)\b|^{one_of('and')} "
    rf"|^(?!{one_of('shortened')})\w{{4,}}\. "
)
_HEADER_REACH = 300
_LONGEST_GAME = 20_000


def first_column(page: Page, intro: Span) -> chess.Color:
    """Old books give the first column to whoever moves first, and that may be Black."""
    return _first_in(_header(page, intro, _HEADER_REACH))


def first_player(page: Page, end: int) -> chess.Color:
    """Who moved first in the game that ends at this offset."""
    return _first_in(_header(page, Span(page.start, end), _LONGEST_GAME))


def players_in(page: Page, intro: Span, paragraphs: list[str]) -> dict[str, str]:
    """The `White` and `Black` tags. "Between A and B" alone does not say who had White."""
    words = " ".join(paragraphs)
    if stated := _LABELLED.search(words) or _WITH_COLOURS.search(words):
        return _tags(stated["first"], stated["second"], _is_white(stated["left"]))
    header = _header(page, intro, _HEADER_REACH)
    if header and (columns := _column_names(page, header, intro)):
        words = " ".join(each for each in paragraphs if not HEADER.match(each))
        if _SAME_PLAYERS.search(words):
            earlier = Span(max(intro.start - _LONGEST_GAME, 0), intro.end)
            pairs = [pair[0] for pair in _BETWEEN.finditer(page.quote(earlier))]
            words = "".join(pairs[-1:])
        return _tags(*_in_full(columns, _people(words)), _is_white(header["left"]))
    versus = next(filter(None, map(_VERSUS.search, paragraphs)), None)
    below_heading = next((heading.end for heading in page.headings(*intro)), intro.start)
    if named := versus or _DASHED.search(page.text, below_heading, intro.end):
        return _tags(named["first"], named["second"], chess.WHITE)
    return {}


def _header(page: Page, above: Span, reach: int) -> re.Match[str] | None:
    found = list(HEADER.finditer(page.text, max(above.start, above.end - reach), above.end))
    terse = (header for header in reversed(found) if not re.search(r" [a-z]{2,} +[a-z]", header[0]))
    return next(terse, None)


def _first_in(header: re.Match[str] | None) -> chess.Color:
    return header is None or _is_white(header["left"]) or not _is_white(header["right"])


def _is_white(colour: str) -> bool:
    return bool(_WHITE.match(colour))


def _column_names(page: Page, header: re.Match[str], intro: Span) -> list[str]:
    """The two names beside the colours, or else on the line below or above them."""
    names = [" ".join(header[side].replace("_", "").split()) for side in ("first", "second")]
    names = [re.sub(r"(?<=\))\.$", "", name).lstrip(' .,:|(["').rstrip(' ,:|)]"') for name in names]
    if not any(re.sub(COLOUR, "", name).strip(" .") for name in names):
        above = page.text[max(intro.start, header.start() - 100) : header.start()]
        lines = (page.text[header.end() : intro.end].strip(), above.strip().rpartition("\n")[2])
        rows = (re.split(r" {2,}|\s*\|\s*", line.partition("\n")[0].strip(" |")) for line in lines)
        # A score in four columns names each player twice.
        names = next((row[:2] for row in rows if len(row) > 1 and row[2:] in ([], row[:2])), [])
    names = [name.strip(" ()") for name in names]
    return names if names and all(_IS_A_NAME.fullmatch(name) for name in names) else []


def _people(words: str) -> list[str]:
    paired = [name for pair in _BETWEEN.findall(words) for name in pair]
    people: list[str] = []
    # "Lee" and "F. J. Lee" are one man.
    for name in sorted((*paired, *_TITLED.findall(words)), key=lambda it: -len(untitled(it))):
        if not any(stands_for(untitled(name), fuller) for fuller in people):
            people.append(name)
    return people


def _in_full(columns: list[str], people: list[str]) -> tuple[str, str]:
    """Finds "Morphy" for the "Mr. M." over a column, if the heading leaves no other choice."""
    choices = []
    for short in columns:
        fitting = [name for name in people if stands_for(short, name)]
        # "Dr. B." is Dr. Bledow, and not Von Bilguer.
        titled_alike = [name for name in fitting if name.split()[0] == short.split()[0]]
        choices.append((titled_alike if len(titled_alike) == 1 else fitting) or [short])
    pairs = [(left, right) for left, right in product(*choices) if left != right]
    names = [{pair[side] for pair in pairs} for side in (0, 1)]
    first, second = (
        found.pop() if len(found) == 1 and {untitled(short)} != set(map(untitled, found)) else short
        for short, found in zip(columns, names, strict=True)
    )
    return first, second


def _tags(first: str, second: str, first_is_white: bool) -> dict[str, str]:
    white, black = (first, second) if first_is_white else (second, first)
    # An initial alone says too little without its "Mr.".
    return {
        tag: name if len(bare) < 3 + name.endswith(".") else bare
        for tag, name in (("White", white), ("Black", black))
        if re.search(r"\w", bare := untitled(name)) and not _SPOILED.search(bare)
    }
