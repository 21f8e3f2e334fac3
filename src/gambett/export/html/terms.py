"""Finds the glossary's terms in a text, whatever the printer's letters."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from gambett.model.document import JOINER, Span
from gambett.resources import CORPUS_DIR
from gambett.shipped_words import load_shipped

_WORD = re.compile(rf"[^\W\d_](?:[^\W\d_]|{JOINER})*")
_OF_CHESS = re.compile(
    r"(?:k[iy]ng|quee?n|roo?ke?|duke|b[iy]ss?hop+|kn[iy]ght|pa[uw]n|che[sa]+t?|check|mate|game)e?s?"
)
_LETTERS = str.maketrans("ſvj", "sui", JOINER)


@dataclass(frozen=True)
class Term:
    name: str
    meaning: str

    @property
    def id(self) -> str:
        return "term-" + re.sub(r"\W+", "-", self.name.lower())


@cache
def glossary_meanings() -> Mapping[str, tuple[str, str]]:
    """The term and its meaning for each spelling in the shipped glossary, in small letters."""
    return {
        spelling.lower(): (term["term"], term["meaning"].strip())
        for term in load_shipped(CORPUS_DIR / "glossary.yaml")["terms"]
        for spelling in (term["term"], *term.get("spellings", ()), *term.get("synonyms", ()))
    }


class Glossary:
    def __init__(self, meanings: Mapping[str, tuple[str, str]]) -> None:
        self._terms = {
            tuple(map(_plain, _WORD.findall(spelling))): Term(*meaning)
            for spelling, meaning in meanings.items()
        }
        self._longest = max(map(len, self._terms), default=0)
        self._openers = {words[0] for words in self._terms if words}
        self.used: set[Term] = set()

    def first_uses(self, text: str, span: Span) -> Iterator[tuple[Span, Term]]:
        """Each term once, since a paragraph may say "house" thirty times.

        In a paragraph that does not speak of chess, a house is only a house.
        """
        found = list(_WORD.finditer(text, *span))
        words = [_plain(word[0]) for word in found]
        if not any(map(_OF_CHESS.fullmatch, words)):
            return
        seen: set[Term] = set()
        free = 0
        for index, word in enumerate(words):
            if index < free or word not in self._openers:
                continue
            for end in range(min(index + self._longest, len(words)), index, -1):
                if term := self._terms.get(tuple(words[index:end])):
                    free = end
                    if term not in seen:
                        seen.add(term)
                        yield Span(found[index].start(), found[end - 1].end()), term
                    break
        self.used |= seen


def _plain(word: str) -> str:
    return word.lower().replace("vv", "w").translate(_LETTERS)
