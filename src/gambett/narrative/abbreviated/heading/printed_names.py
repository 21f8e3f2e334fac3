"""Cuts a line of a scan into the names that begin it: "J. H, Zoxerrort. 8. WINAWER. 43 P to B4"."""

from __future__ import annotations

import re

from msgspec import Struct, field

from gambett.narrative.abbreviated.layout.headings.names import one_of
from gambett.narrative.abbreviated.layout.headings.words import likest, listed
from gambett.parse.abbreviated.vocabulary import SPELLINGS

_TOKEN = re.compile(r"(?P<word>[^\s.,:;|()\[\]\"“”_—]+)(?P<stop> ?[.,:;)\]—]*)")
_TITLE = re.compile(rf"(?i:{one_of('titles')})(?<!\bM)$")
_THE = re.compile(rf"(?i:{one_of('the')})$")
_AND = re.compile(rf"(?i:{one_of('and')})$|&")
_PARTICLE = re.compile(rf"(?i:{one_of('particles', 'shortened', 'ranks')})$")
_JOINS = re.compile(rf"(?i:{one_of('versus', 'between', 'of')})(?<!\bV)$")
_WELL_FORMED = re.compile(r"(?:Ma?c|[DO]'|[DL][ae])?[^\W\d_]{3,}(?:-[^\W\d_]{3,})?")


class PrintedName(Struct):
    titles: list[str] = field(default_factory=list)
    initials: list[str] = field(default_factory=list)
    particles: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    """Given names and the surname, or the pieces into which the scanner has broken it."""
    allied: bool = False
    """An "and" follows, so he does not play alone."""

    @property
    def is_introduced(self) -> bool:
        """Whether a title or an initial shows that the words are somebody's name."""
        return bool(self.titles or self.particles) or any(map(str.isalpha, self.initials))

    @property
    def abbreviation(self) -> str:
        """The "M" of "Mr. M." or the "Mor" of "Mr. Mor."; nothing, if the name may be whole."""
        short = [*self.initials, *self.words][-1:] if self.titles or not self.words else []
        plain = short and not self.allied and re.fullmatch("[A-Z][a-z]{0,2}", short[0])
        return short[0] if plain else ""

    @property
    def names_no_person(self) -> bool:
        """As "Castles" and "Evans Gambit" do not."""
        words = [word.lower().removesuffix("'s") for word in self.words]
        eponym = not self.is_introduced and any(word in listed("eponyms") for word in words)
        return (
            eponym
            or self.allied
            or any(
                (len(word) > 2 and word in SPELLINGS)
                or likest(word, listed("openings"), len(word) // 6)
                for word in words
            )
        )


def is_well_formed(word: str) -> bool:
    """Whether it has the letters and the capitals of a name."""
    body = re.sub(r"^(?:Ma?c|[DO]'|[DL][ae])(?=[A-Z])", "", word)
    return bool(_WELL_FORMED.fullmatch(word)) and (body.istitle() or body.isupper())


def names_in(words: str) -> list[PrintedName]:
    """As far as the first word that can be no part of one."""
    names: list[PrintedName] = []
    closed = True
    for token in _TOKEN.finditer(words):
        word, stopped = token["word"], bool(token["stop"].strip())
        unfinished = bool(names and names[-1].words) and not closed
        if names and _AND.match(word):
            names[-1].allied = True
            break
        if _JOINS.match(word) or (word.isdecimal() and not stopped):
            break
        if _THE.match(word) or not any(map(str.isalnum, word)):
            continue
        if _TITLE.match(word):
            part = "titles"
        elif _PARTICLE.match(word) and not (stopped and (unfinished or len(word) > 3)):
            part = "particles"
        elif unfinished and (word[0].islower() or (len(word) == 2 and stopped)):
            part = "words"
        elif len(word) == 1 and word.islower() and stopped:
            part, word = "initials", word.upper()  # A small capital.
        elif word[0].islower() and not (names and not names[-1].words and len(word) > 5):
            break
        else:
            part = "initials" if len(word) <= 2 else "words"
        if not names or (names[-1].words and not (unfinished and part == "words")):
            names.append(PrintedName())
        getattr(names[-1], part).append(f"{word}." if part == "titles" and stopped else word)
        closed = stopped
    return names
