"""The names that stand beside, under or over WHITE and BLACK in a scan."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import chess

from gambett.lexicon.loading import word_lists
from gambett.narrative.abbreviated.heading.cast import Cast
from gambett.narrative.abbreviated.heading.printed_names import PrintedName, names_in
from gambett.narrative.abbreviated.layout.headings.names import TITLE, pair_in
from gambett.narrative.abbreviated.layout.headings.words import likest

_COLOURS = {
    word.lower(): colour == "white"
    for colour in ("white", "black")
    for word in word_lists("headings")[colour]
}
_LABEL = re.compile(r"(?<![^\s(\[|.,])(?:[^\s(\[|.,:)]{4,7}(?![^\s.,:)\]|—])(?! +[a-z]{2}))")
_BEFORE_A_NAME = re.compile(rf"(?:{TITLE}|\b[A-Z]\.) *$")
_ONLY_NAMES = re.compile(r"\W*(?:(?:[A-Z][a-z]{1,2} +)?[A-Z][^\s\d.,]{3,}[.,]\W*){1,2}")
_LONGEST_LINE = 120

Seat = tuple[chess.Color, PrintedName]


class _Line(NamedTuple):
    colours: list[chess.Color]
    names: list[PrintedName]
    seats: list[Seat]
    """The names that have their colours on the line."""
    opposed: bool = False
    """It is "Ashby v. Dunn", which stands over both columns."""


def seats_in(text: str, cast: Cast) -> Iterator[Seat]:
    """In the order of the text."""
    lines = (_read(line[:_LONGEST_LINE], cast) for line in text.split("\n") if line.strip())
    for is_a_head, run in groupby(lines, key=any):
        if is_a_head:
            yield from _seats(list(run))


def unlabelled_pair(text: str, cast: Cast) -> list[PrintedName]:
    """Two of the book's names that end the text, on one line or two."""
    names: list[PrintedName] = []
    for line in reversed([line for line in text.split("\n") if len(line.strip()) > 3][-2:]):
        found = _read(line, cast)
        if not found.names or found.colours or len(names) > 1:
            break
        names = found.names + names
    return names if len(names) == 2 and all(map(cast.knows, names)) else []


def _read(line: str, cast: Cast) -> _Line:
    letters = "".join(filter(str.isalpha, line))
    if letters.isupper() and (alone := likest(letters, tuple(_COLOURS), 1)):
        return _Line([_COLOURS[alone.word]], [], [])
    labels = [
        (found, _COLOURS[like.word])
        for found in _LABEL.finditer(line)
        if (like := likest(found[0], tuple(_COLOURS)))
        and not _BEFORE_A_NAME.search(line, 0, found.start())
        and not (like.faults and cast.knows(PrintedName(words=[found[0]])))
    ]
    colours = [colour for _, colour in labels]
    edges = [0, *(edge for found, _ in labels for edge in found.span()), len(line)]
    gaps = [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if not labels:
        names = _people(line, cast)
        pair = pair_in(" ".join(line.split())) if names else None
        return _Line([], names, [], bool(pair and pair.opposed))
    # "Ashby (White)", or else "White: Ashby".
    before = gaps[0].rstrip().endswith("(")
    if not before and len(gaps[0].split()) > 1:
        # "White. Black." may be another panel's.
        return _Line([], _people(gaps[0], cast), [])
    beside = [_people(gap, cast) for gap in (gaps[:-1] if before else gaps[1:])]
    seats = [(colour, names[0]) for colour, names in zip(colours, beside, strict=True) if names]
    # A note may follow the bare colours.
    return _Line(colours, [], seats if before or beside[0] or "(" in gaps[1] else [])


def _people(words: str, cast: Cast) -> list[PrintedName]:
    """A name that cannot be read keeps its place beside one that can."""
    names = [each for name in names_in(words) for each in cast.parted(name)]
    while names and not (names[-1].words or (names[-1].titles and names[-1].initials)):
        names.pop()
    sure = [_is_a_person(name, cast) for name in names]
    if not names or names[0].names_no_person:
        return []
    if not any(sure[:2]) and not _ONLY_NAMES.fullmatch(words):
        return []
    return [name for at, name in enumerate(names) if sure[at] or (at < 2 and _may_be(name))]


def _is_a_person(name: PrintedName, cast: Cast) -> bool:
    return bool(name.titles) or cast.knows(name) or bool(name.initials and cast.spelling_of(name))


def _may_be(name: PrintedName) -> bool:
    return not name.names_no_person and len("".join(name.words)) > 3


def _seats(run: Sequence[_Line]) -> Iterator[Seat]:
    if seats := [seat for line in run for seat in line.seats]:
        yield from seats
        return
    groups = [list(lines) for _, lines in groupby(run, key=lambda line: bool(line.colours))]
    names_lead = bool(groups[0][0].names and groups[-1][0].colours)
    for at, group in enumerate(groups):
        colours = _first_panel([colour for line in group for colour in line.colours])
        if not colours:
            continue
        if names_lead and groups[at - 1][-1].opposed and colours == [chess.BLACK]:
            continue
        if names_lead:
            names = _nearest(groups[at - 1][::-1], len(colours), upward=True)
        else:
            names = _nearest(groups[at + 1] if at + 1 < len(groups) else [], len(colours))
        yield from zip(colours, names, strict=False)


def _first_panel(colours: list[chess.Color]) -> list[chess.Color]:
    """In "Black. White. Black.", the first panel has lost its other column."""
    if colours == [chess.BLACK, chess.WHITE, chess.BLACK]:
        return colours[:1]
    return colours[:2] if len(set(colours[:2])) == len(colours[:2]) else []


def _nearest(lines: Sequence[_Line], count: int, *, upward: bool = False) -> list[PrintedName]:
    """The names of the nearest lines, if they are just as many as the colours."""
    names: list[PrintedName] = []
    for line in lines:
        names = line.names + names if upward else names + line.names
        # One name above a colour may be the second of two, whose other colour is lost.
        if len(names) >= count and not upward:
            break
    return names[:count] if len(names) in (count, 4) else []
