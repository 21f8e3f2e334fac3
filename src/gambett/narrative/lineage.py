"""Finds the earlier game that a heading or a cross-reference names."""

from __future__ import annotations

from typing import NamedTuple

from gambett.model.passage import Passage
from gambett.narrative.headings import Heading
from gambett.parse.reference import Title


class Game(NamedTuple):
    title: Title
    passage: Passage


class Lineage:
    """The games of one document so far, in order."""

    def __init__(self) -> None:
        self._games: list[Game] = []
        self._by_numeral: dict[int, Passage] = {}
        self._numeral = 0

    def add(self, passage: Passage, heading: Heading | None) -> None:
        unnamed = Title("back" if passage.continues else "")
        title = heading.title if heading and heading.title else unnamed
        self._games.append(Game(title, passage))
        if title.number and not title.is_branch:
            # A misprinted numeral must not hide a game from those that count to it.
            self._by_numeral.setdefault(self._numeral + 1, passage)
            self._by_numeral[title.number] = passage
            self._numeral = title.number

    def numbered(self, number: int | None) -> Passage | None:
        """The game of that number, or with none the last."""
        if number is None:
            return self._games[-1].passage if self._games else None
        return self._by_numeral.get(number)

    def parent_of(self, heading: Heading) -> Game | None:
        """The game named; else for a sequel the last, and for a back game the last whole one."""
        named, latest = heading.parent, self._games[::-1]
        if named is None and heading.is_sequel:
            return next(iter(latest), None)
        branch = named is not None and named.is_branch
        alike = [game for game in latest if game.title.is_branch == branch]
        if named is None or named.number is None:
            return next(iter(alike), None)
        found = [game for game in alike if game.title.number == named.number]
        # The last game may be the one, if its own number is lost.
        found = [game for game in alike[:1] if game.title.number is None] + found
        exact = (game for game in found if game.title[:2] == named[:2])
        return next(exact, next(iter(found), None))
