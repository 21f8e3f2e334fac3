"""Who plays White and who Black in a scanned book, whose names may be spoiled."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import takewhile

import chess

from gambett.model.document import Span
from gambett.narrative.abbreviated.heading.cast import Cast
from gambett.narrative.abbreviated.heading.column_heads import seats_in, unlabelled_pair
from gambett.narrative.abbreviated.heading.printed_names import PrintedName, names_in
from gambett.narrative.abbreviated.layout.headings.lines import BEFORE_A_PAIR
from gambett.narrative.abbreviated.layout.headings.names import Pair, broken_pair, one_of, pair_in
from gambett.narrative.abbreviated.layout.page import Page

_PAIR_BEGINS = re.compile(
    rf"^\W*(?:{BEFORE_A_PAIR.pattern})?|(?:—|--|(?i:{one_of('between')})) *", re.M
)
_SAME_PLAYERS = re.compile(one_of("same_players").replace(r"\ ", r"\s+"))
_UNNAMED = re.compile(one_of("unnamed"))
_A_MATCH = re.compile(
    rf"^\W*(?=[A-Z])(?i:(?:\w+ +)?{one_of('events')} +{one_of('between')}).*", re.M
)
_A_CAPTION, _LONGEST_MATCH = 300, 40
_TAGS = {chess.WHITE: "White", chess.BLACK: "Black"}


class ScannedPlayers:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._cast = Cast(page.text)
        self._games = [each.start for each in page.game_headings(0, len(page.text))]
        self._matches = [Span(*match.span()) for match in _A_MATCH.finditer(page.text)]

    def of(self, intro: Span, moves: Span) -> dict[str, str]:
        """Black's column, with his name over it, may come after White's."""
        text = self._page.text
        first_row = max(intro.start, self._page.line_start(intro.end))
        end = next(self._page.headings(intro.end, moves.end), Span(moves.end, moves.end)).start
        above = text[intro.start : first_row]
        seats = dict(seats_in(above, self._cast))
        for colour, name in seats_in(text[intro.start : end], self._cast) if len(seats) < 2 else ():
            seats.setdefault(colour, name)
        pair = next(_pairs_in(text[intro.start : intro.end][:_A_CAPTION]), None)
        named = len(seats) == 2 and all(name.words for name in seats.values())
        if pair and pair.opposed and not pair.plain and named:
            pair = None  # What looks like a spoiled "v." may be an initial over a column.
        if pair and pair.opposed and intro.start > moves.start:
            seats = {}  # Under a centred heading, the heads are Black's and the next panel's.
        if pair and pair.opposed and (tags := self._opposed(pair, seats)):
            return tags
        if not seats and not pair:
            seats = dict(zip(_TAGS, unlabelled_pair(above, self._cast), strict=False))
        people = self._people(pair or self._same_pair(intro))
        if not people:
            # No game says that it is of the match, so both its names must fit.
            people = self._people(self._pair_of_the_match(intro))
            fitting = {self._in_full(name, people) for name in seats.values()}
            people = people if fitting == set(people) else []
        return _tags(self._seated(seats, people))

    def _opposed(self, pair: Pair, seats: dict[chess.Color, PrintedName]) -> dict[str, str]:
        """The first of "Ashby v. Dunn" has White, unless the columns say otherwise."""
        people = self._people(pair)
        seated = self._seated(seats, people)
        if any(name and name == people[colour] for colour, name in seated.items()):
            return _tags(seated)
        return _tags({it: people[not it] or seated.get(it) for it in _TAGS})

    def _people(self, pair: Pair | None) -> list[str | None]:
        return [self._person(side) for side in (pair[:2] if pair else ())]

    def _person(self, printed: str) -> str | None:
        if unnamed := _UNNAMED.match(printed):
            return unnamed[0]
        names = names_in(printed)
        # Several in consultation are not one name.
        return self._cast.spelling_of(names[0]) if len(names) == 1 else None

    def _seated(
        self, seats: dict[chess.Color, PrintedName], people: list[str | None]
    ) -> dict[chess.Color, str | None]:
        """Finds "Morphy" for the "Mr. M." over a column, if the pair leaves no other choice."""
        names = {colour: self._in_full(name, people) for colour, name in seats.items()}
        for colour, name in list(names.items()):
            if name and name in people and not names.get(not colour):
                names[not colour] = people[1 - people.index(name)]
        for colour, printed in seats.items():
            names[colour] = names[colour] or _initialled(printed)
        return names

    def _in_full(self, name: PrintedName, people: list[str | None]) -> str | None:
        surnames = {each: each.split()[-1] for each in people if each}
        if short := name.abbreviation:
            fitting = [each for each, surname in surnames.items() if surname.startswith(short)]
            # The name that could not be read may begin with the same letter.
            if len(fitting) == 1 and None not in people:
                return fitting[0]
            return self._cast.spelling_of(name) if self._cast.is_a_surname(short) else None
        spelling = self._cast.spelling_of(name)
        fitting = [each for each in surnames if spelling and spelling.endswith(surnames[each])]
        return fitting[0] if len(fitting) == 1 else spelling

    def _captions(self, intro: Span) -> Iterator[tuple[int, str]]:
        """That of this game, and then those of the games before it."""
        at = bisect_right(self._games, intro.start)
        for start in reversed(self._games[max(at - _LONGEST_MATCH, 0) : at]):
            yield start, self._page.text[start : start + _A_CAPTION]

    def _same_pair(self, intro: Span) -> Pair | None:
        """That of the game before, for "the same players"."""
        for start, caption in self._captions(intro) if intro.start in self._games else ():
            if start < intro.start and (pair := next(_pairs_in(caption), None)):
                return pair
            if not _SAME_PLAYERS.search(caption):
                break
        return None

    def _pair_of_the_match(self, intro: Span) -> Pair | None:
        """That of "Match between A and B", if no game since has named its own."""
        at = bisect_right(self._matches, intro.start, key=lambda match: match.start)
        if not at:
            return None
        match = self._matches[at - 1]
        since = takewhile(lambda it: it[0] > match.start, self._captions(intro))
        own = any(any(_pairs_in(caption)) for _, caption in since)
        return None if own else next(_pairs_in(self._page.text[match.start : match.end]), None)


def _pairs_in(caption: str) -> Iterator[Pair]:
    for before in _PAIR_BEGINS.finditer(caption):
        line, following, *_ = [*filter(str.strip, caption[before.end() :].split("\n")), "", ""]
        pair = pair_in(" ".join(line.split())) or broken_pair(line, following)
        sides = [names_in(side)[:1] for side in pair[:2]] if pair else []
        if pair and sides[0] and not any(name.names_no_person for it in sides for name in it):
            yield pair


def _initialled(name: PrintedName) -> str | None:
    """An initial alone says too little without its "Mr."."""
    titled = name.abbreviation and name.titles and name.titles[-1].endswith(".")
    return f"{name.titles[-1]} {name.abbreviation}." if titled else None


def _tags(names: dict[chess.Color, str | None]) -> dict[str, str]:
    tags = {tag: name for colour, tag in _TAGS.items() if (name := names.get(colour))}
    return tags if len(set(tags.values())) == len(tags) else {}
