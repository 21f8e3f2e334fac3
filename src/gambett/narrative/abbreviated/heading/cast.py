"""The people whom a book names again and again. A spoiled name is mended to one of theirs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from gambett.narrative.abbreviated.heading.census import Census
from gambett.narrative.abbreviated.heading.likeness import Likeness
from gambett.narrative.abbreviated.heading.printed_names import PrintedName, is_well_formed
from gambett.narrative.abbreviated.layout.headings.names import one_of
from gambett.records import replace

_SHORTENED = re.compile(one_of("shortened"))
_A_SCRAP, _ROUNDS_OF_LEARNING = 3, 2
_SWAMPING = ((0.7, 10), (0.85, 2))
"""So like another name, and so many times rarer, a spelling is the scanner's."""
_WITH_INITIALS, _WITH_AN_INITIAL = 0.25, 0.45
_VISIBLY_SPOILED, _UNAIDED, _AGAINST_INITIALS = 0.55, 0.7, 0.8
"""How like a known name the printed one must be: the share of its letters that stand."""
_MARGIN = 0.12


class _Fit(NamedTuple):
    agreement: int
    likeness: float
    surname: str


class Cast:
    def __init__(self, text: str) -> None:
        self._census = census = Census(text)
        self._likeness = Likeness()
        self._known: list[str] = []
        # A scanner reads prose better than it does the small capitals of a heading.
        for name in census.surnames():
            if census.is_spoken_of(name) and not self._is_swamped(name):
                self._known.append(name)
        spoken_of = list(self._known)
        self._add_those_of_headings()
        for _ in range(_ROUNDS_OF_LEARNING):
            self._likeness = Likeness(list(self._examples()))
        # What was learned shows some of those to be the scanner's spellings of others.
        self._known = spoken_of
        self._add_those_of_headings()

    def _is_swamped(self, name: str) -> bool:
        """Whether it is nearly the same as a far commoner one."""
        return any(
            like >= likeness and self._census.counts[rival] >= times * self._census.counts[name]
            for rival, like in self._likeness.ranked(name, self._known)
            for likeness, times in _SWAMPING
        )

    def _add_those_of_headings(self) -> None:
        for name in filter(self._census.is_often_named, self._census.surnames()):
            printed = _printed(name, "".join(self._census.usual_initials(name)[:1]))
            other = self._likest(printed)
            # A scanner does not drop the same letter again and again: Bird is not Baird.
            apart = other and len(other) != len(name) and self._agreement(printed, other) <= 0
            if len(name) > _A_SCRAP and (not other or (apart and not self._is_swamped(name))):
                self._known.append(name)

    def _examples(self) -> Iterator[tuple[str, str]]:
        for printed, initials in self._census.mentions:
            if initials and (known := self._likest(_printed(printed, initials))):
                yield printed, known

    def knows(self, name: PrintedName) -> bool:
        return self._surname(name) is not None

    def is_a_surname(self, word: str) -> bool:
        """As "Lee" is, and the "Mor" of "Mr. Mor." is not."""
        return word.lower() in self._known

    def parted(self, name: PrintedName) -> list[PrintedName]:
        """The two of "STEINITZ LASKER"."""
        if len(name.words) == 2:
            first = PrintedName(name.titles, name.initials, name.particles, name.words[:1])
            second = PrintedName(words=name.words[1:])
            if self.knows(first) and self.knows(second):
                return [first, second]
        return [name]

    def spelling_of(self, name: PrintedName) -> str | None:
        """The book's own, or else the printed one if nothing shows that it is spoiled."""
        particles = [each if each.istitle() else each.lower() for each in name.particles]
        particles = [f"{each}." if _SHORTENED.fullmatch(each) else each for each in particles]
        if found := self._surname(name):
            surname, given = found
            initials = self._initials_of(name, surname)
            words = [*given, self._census.spellings[surname]]
        elif self._may_stand(name):
            initials, words = _plain_initials(name), name.words
        else:
            return None
        return " ".join([*(f"{letter}." for letter in initials), *particles, *words])

    def _may_stand(self, name: PrintedName) -> bool:
        if not name.words or name.names_no_person or not _is_whole(name):
            return False
        surname = name.words[-1].lower()
        # Alone, a word in capitals may be a scrap of anything.
        unlikely = (
            surname in self._census.ordinary or self._census.spellings.get(surname, "").isupper()
        )
        if len(surname) <= _A_SCRAP and not (name.is_introduced and name.words[-1].istitle()):
            return False
        if unlikely and not name.is_introduced:
            return False
        suspect = any(
            like >= _VISIBLY_SPOILED
            or (_has_the_outline(surname, known) and self._agreement(name, known) > 0)
            for known, like in self._likeness.ranked(surname, self._known)
        )
        return not suspect or self._census.is_often_named(surname)

    def _surname(self, name: PrintedName) -> tuple[str, list[str]] | None:
        """And the given names before it."""
        if not name.words or name.names_no_person:
            return None
        if whole := self._likest(name):
            return whole, []
        *given, last = name.words
        if given and all(map(is_well_formed, given)):
            found = self._likest(replace(name, words=[last]))
            return (found, given) if found else None
        return None

    def _likest(self, name: PrintedName) -> str | None:
        """The known surname that it surely stands for."""
        word = "".join(name.words).lower()
        if word in self._known:
            return word
        fits = [
            _Fit(self._agreement(name, known), like, known)
            for known, like in self._likeness.ranked(word, self._known)
        ]
        best = max((fit for fit in fits if fit.likeness >= _needed(name, fit)), default=None)
        rivals = (
            fit
            for fit in fits
            if best and fit is not best and fit.likeness > best.likeness - _MARGIN
            if fit.agreement >= best.agreement or fit.likeness >= _UNAIDED
        )
        return best.surname if best and not any(rivals) else None

    def _agreement(self, name: PrintedName, surname: str) -> int:
        """1 if the initials are this man's, -1 if they are plainly not, and else 0."""
        usual, printed = self._census.usual_initials(surname), _plain_initials(name)
        if not usual or not printed:
            return 0
        return 1 if printed in usual else 0 if set(printed) & set("".join(usual)) else -1

    def _initials_of(self, name: PrintedName, surname: str) -> str:
        usual, printed = self._census.usual_initials(surname), _plain_initials(name)
        if printed in usual or not name.initials:
            return printed
        if len(usual) == 1:
            # An initial may be lost, or a speck read as one.
            ends_alike = usual[0].endswith(printed) or printed.endswith(usual[0])
            if ends_alike or (len(usual[0]) > 1 and usual[0][0] == printed[0]):
                return usual[0]
        # Beside a spoiled surname, an initial that is not the usual one is likely spoiled too.
        return printed if name.words[-1].lower() == surname else ""


def _needed(name: PrintedName, fit: _Fit) -> float:
    word = "".join(name.words).lower()
    if fit.agreement <= 0 and not _is_whole(name):
        return _VISIBLY_SPOILED
    if fit.agreement <= 0:
        return _AGAINST_INITIALS if fit.agreement else _UNAIDED
    if not _has_the_outline(word, fit.surname):
        return _VISIBLY_SPOILED
    return _WITH_INITIALS if len(name.initials) > 1 else _WITH_AN_INITIAL


def _has_the_outline(word: str, surname: str) -> bool:
    """A scanner keeps the first letter and the length, so J. H. Blake is not J. H. Blackburne."""
    return word[0] == surname[0] and abs(len(word) - len(surname)) <= len(surname) / 3


def _printed(surname: str, initials: str) -> PrintedName:
    return PrintedName(initials=list(initials), words=[surname.title()])


def _is_whole(name: PrintedName) -> bool:
    return all(map(is_well_formed, name.words))


def _plain_initials(name: PrintedName) -> str:
    """Nothing, if one of them is spoiled."""
    plain = all(len(each) == 1 and each.isupper() for each in name.initials)
    return "".join(name.initials) if plain else ""
