"""Counts how a book spells its words, and which of them it uses as surnames."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from gambett.narrative.abbreviated.heading.printed_names import PrintedName, is_well_formed
from gambett.narrative.abbreviated.layout.headings.names import one_of
from gambett.parse.abbreviated.vocabulary import MAN

_WORD = re.compile(r"[^\W\d_]{3,}")
_IN_PROSE = re.compile(r"\b([A-Z][^\W\d_]{2,})(?:'s)?,? +[a-z]{2,}\b(?!\.)")
_SURNAME = r"[A-ZÀ-Þ][^\W\d_]{2,}+"
_MENTION = re.compile(
    rf"\b(?=[A-Zv])(?P<before>(?:{one_of('titles', 'ranks', 'versus')})\.? +)?"
    rf"(?P<initials>(?:[A-Z]\. *){{0,4}})(?(before)|(?<=[. ]))"
    rf"(?:(?i:{one_of('particles')}) +)*(?:{_SURNAME} +(?=[A-Z][a-z]{{2}}))?(?P<surname>{_SURNAME})"
    rf"(?P<after>(?= +{one_of('versus')}\.))?"
)
_ONLY_MEN = re.compile(rf"(?:{MAN}\. *)*")
_OFTEN = 3


class Census:
    """Every key is in small letters."""

    def __init__(self, text: str) -> None:
        printed = Counter(_WORD.findall(text))
        self.ordinary = {word for word in printed if word.islower()}
        self.counts: Counter[str] = Counter()
        self.spellings: dict[str, str] = {}
        for word, count in sorted(printed.items(), key=lambda it: (it[0].isupper(), -it[1])):
            if is_well_formed(word):
                self.counts[word.lower()] += count
                self.spellings.setdefault(word.lower(), word)
        self.mentions = Counter(_mentions(text))
        """Each surname with each set of its initials."""
        self._initials: dict[str, Counter[str]] = {}
        for (surname, initials), count in self.mentions.items():
            if self.counts[surname] > _OFTEN * printed[surname]:
                self._initials.setdefault(surname, Counter())[initials] += count
        self._in_prose = Counter(word.lower() for word in _IN_PROSE.findall(text))

    def surnames(self) -> list[str]:
        """The commonest first."""
        return sorted(self._initials, key=lambda it: (-self.counts[it], it))

    def is_spoken_of(self, surname: str) -> bool:
        return self._in_prose[surname] > 1

    def is_often_named(self, surname: str) -> bool:
        return self._initials.get(surname, Counter()).total() >= _OFTEN

    def usual_initials(self, surname: str) -> list[str]:
        """Two brothers may play."""
        counts = [it for it in self._initials.get(surname, Counter()).most_common() if it[0]]
        return [initials for initials, count in counts if count > max(1, counts[0][1] / _OFTEN)]


def _mentions(text: str) -> Iterator[tuple[str, str]]:
    """Each surname that has a title, initials or "v." beside it. "Q. R." are no initials."""
    for found in _MENTION.finditer(text):
        introduced = found["before"] or found["after"] is not None
        if introduced or not _ONLY_MEN.fullmatch(found["initials"]):
            name = PrintedName(titles=[""], words=[found["surname"]])
            if not name.names_no_person:
                yield found["surname"].lower(), re.sub(r"\W", "", found["initials"])
