"""Gives the words of the prose and listed dialects their meanings."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache

from gambett.lexicon.cutting import WORD, Cutter, with_phrases
from gambett.lexicon.guessing import Guess, guesses
from gambett.lexicon.spelling import letters, skeleton
from gambett.lexicon.token import UNKNOWN, Form, Gap, LexiconEntry, Token
from gambett.lexicon.vocabulary import Vocabulary
from gambett.model.document import Document, Span

_WORDS = re.compile(WORD)


class Lexicon:
    def __init__(
        self,
        vocabulary: Vocabulary,
        guessable: Mapping[str, LexiconEntry],
        own: Vocabulary | None = None,
    ) -> None:
        self.own = own
        """A researcher's words alone. The value of each is the word that it stands for, if any."""
        self._vocabulary = vocabulary
        self._guessable = guessable
        marks = sorted(vocabulary.marks, key=len, reverse=True)
        signs = "|".join(re.escape(mark) + r"\b" * mark[-1].isalpha() for mark in marks)
        self._cutter = Cutter(signs, vocabulary.ordinal_endings)
        self._entry = lru_cache(maxsize=100_000)(self._classify)
        self._key = lru_cache(maxsize=100_000)(self._key_in_a_phrase)
        self._guesses: dict[str, list[Guess]] = {}

    def __reduce__(self) -> tuple[type[Lexicon], tuple[object, ...]]:
        """A process pool needs the words, and cannot take the caches."""
        return Lexicon, (self._vocabulary, self._guessable, self.own)

    def headword(self, printed: str) -> str | None:
        entry = self.entry(printed)
        return entry.word if entry else None

    def meaning(self, printed: str) -> tuple[str, str] | None:
        """The terminal and the value of a word, or of an entry of several words."""
        entry = self.entry(printed)
        return (entry.terminal, entry.value) if entry else None

    def entry(self, printed: str) -> LexiconEntry | None:
        if printed.isalpha():
            return None if (entry := self._entry(printed)).terminal == UNKNOWN else entry
        tokens = self.cut(printed, Span(0, len(printed)))
        if len(tokens) != 1 or (token := tokens[0]).terminal == UNKNOWN:
            return None
        return LexiconEntry(token.terminal, token.value, token.word, token.form)

    def synonyms(self, word: str) -> set[str]:
        """The headwords that mean what this word does, its own among them."""
        meaning = self.meaning(word)
        return {entry.word for entry in self._vocabulary.exact.values() if entry[:2] == meaning}

    def guesses(self, printed: str) -> list[Guess]:
        if printed not in self._guesses:
            self._guesses[printed] = guesses(printed, self._vocabulary, self._guessable)
        return self._guesses[printed]

    def entries_in(self, text: str) -> set[LexiconEntry]:
        """A cheap look at a text, to tell whether it is worth cutting into tokens."""
        words = {word for chunk in set(text.split()) for word in _WORDS.findall(chunk)}
        return set(map(self._entry, words))

    def tokens(self, document: Document, span: Span) -> list[Token]:
        return self.cut(document.clean, span)

    def cut(self, text: str, span: Span) -> list[Token]:
        tokens: list[Token] = []
        for printed, start, stop, (breaks, gap) in self._cutter.pieces(text, span):
            (terminal, value, word, form), end = self._entry(printed), start + len(printed)
            tokens.append(Token(terminal, value, word, form, printed, start, end, breaks, gap))
            if stop and letters(printed) not in self._vocabulary.abbreviations:
                tokens.append(Token(*self._entry("."), ".", end, end + 1, 0, Gap.NONE))
        keys = [self._key(token.printed) for token in tokens]
        return with_phrases(text, tokens, keys, self._vocabulary.phrases)

    def _classify(self, printed: str) -> LexiconEntry:
        if printed in self._vocabulary.marks:
            return self._vocabulary.marks[printed]
        if figures := re.match(r"\d+", printed):
            return LexiconEntry(
                "NUMBER" if printed.isdecimal() else "ORDINAL", str(int(figures[0])), printed
            )
        return self._vocabulary.find(printed) or LexiconEntry(UNKNOWN, "", letters(printed))

    def _key_in_a_phrase(self, printed: str) -> str:
        """`yt` and `that` begin the same phrases, and `taketh` keeps its ending."""
        entry = self._entry(printed)
        return skeleton(entry.word if entry.form is Form.BASE else printed)
