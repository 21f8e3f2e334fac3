"""Finds words in a text, whatever their spelling or ending."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from gambett.corpus.formats.glossary import Term
from gambett.lexicon import Lexicon
from gambett.lexicon.spelling import skeleton
from gambett.model.document import JOINER, Span

_WORD = re.compile(rf"\w(?:[\w\u0300-\u036f{JOINER}]|['’](?=\w))*")
_ENDING = re.compile(r"(?<=...)(?:s|e?th|ed|ing)$")


class WordFinder:
    """The glossary adds spellings that follow no rule, such as "stolen" for stale."""

    def __init__(self, lexicon: Lexicon, glossary: Iterable[Term] = ()) -> None:
        self._lexicon = lexicon
        self._terms = {
            skeleton(spelling): skeleton(term.term)
            for term in glossary
            for spelling in term.spellings
        }
        self._keys = cache(self._keys_of)

    def _keys_of(self, word: str) -> frozenset[str]:
        word = word.replace(JOINER, "")
        key = skeleton(word)
        stem = skeleton(self._lexicon.headword(word) or _ENDING.sub("", key))
        return frozenset((key, stem, self._terms.get(key, key)))

    def find(self, phrase: str, text: str) -> list[Span]:
        sought = [self._keys(word) for word in _WORD.findall(phrase)]
        words = list(_WORD.finditer(text)) if sought else []
        keys = [self._keys(word[0]) for word in words]
        return [
            Span(words[index].start(), words[index + len(sought) - 1].end())
            for index in range(len(words) - len(sought) + 1)
            if words and all(keys[index + step] & key for step, key in enumerate(sought))
        ]
