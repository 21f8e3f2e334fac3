"""Cuts text into tokens and gives each its meaning."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache

from gambett.lexicon.guessing import Guess, guesses
from gambett.lexicon.spelling import letters, skeleton
from gambett.lexicon.token import UNKNOWN, Entry, Token
from gambett.lexicon.vocabulary import Vocabulary
from gambett.model.document import GAP, JOINER, Document, Span

_LETTER = rf"(?:[^\W\d_]|{GAP})"
_WORD = rf"{_LETTER}(?>(?:{_LETTER}|[\u0300-\u036f{JOINER}]|'(?={_LETTER}))*)"
_WORDS = re.compile(_WORD)
_TOKEN = re.compile(rf"{_WORD}|\d{{1,6}}(?:\s?(?i:st|nd|rd|th|d)\b)?|&[cC]\b|[.!?;:,()\[\]▪&*†‡◊—]")
_MARKS = {
    mark: Entry(terminal, "", mark)
    for terminal, marks in {
        "STOP": ".!?",
        "COLON": ";:",
        "COMMA": ",▪—",
        "OPEN": "([",
        "CLOSE": ")]",
        "AND": "&",
        "ETC": ["&c", "&C"],
    }.items()
    for mark in marks
} | {mark: Entry("SIGN", mark, mark) for mark in "*†‡"}


class Lexicon:
    def __init__(self, vocabulary: Vocabulary, guessable: Mapping[str, Entry]) -> None:
        self._vocabulary = vocabulary
        self._guessable = guessable
        self._entry = lru_cache(maxsize=100_000)(self._classify)
        self._guesses: dict[str, list[Guess]] = {}

    def __reduce__(self) -> tuple[type[Lexicon], tuple[Vocabulary, Mapping[str, Entry]]]:
        """A process pool needs the words, and cannot take the caches."""
        return Lexicon, (self._vocabulary, self._guessable)

    def headword(self, printed: str) -> str | None:
        entry = self.entry(printed)
        return entry.word if entry else None

    def meaning(self, printed: str) -> tuple[str, str] | None:
        """The terminal and the value of a word, or of an entry of several words."""
        entry = self.entry(printed)
        return (entry.terminal, entry.value) if entry else None

    def entry(self, printed: str) -> Entry | None:
        tokens = self.cut(printed, Span(0, len(printed)))
        return Entry(*tokens[0][:4]) if len(tokens) == 1 and tokens[0].terminal != UNKNOWN else None

    def synonyms(self, word: str) -> set[str]:
        """The headwords that mean what this word does, its own among them."""
        meaning = self.meaning(word)
        return {entry.word for entry in self._vocabulary.exact.values() if entry[:2] == meaning}

    def guesses(self, printed: str) -> list[Guess]:
        if printed not in self._guesses:
            self._guesses[printed] = guesses(printed, self._vocabulary, self._guessable)
        return self._guesses[printed]

    def entries_in(self, text: str) -> set[Entry]:
        """A cheap look at a text, to tell whether it is worth cutting into tokens."""
        words = {word for chunk in set(text.split()) for word in _WORDS.findall(chunk)}
        return set(map(self._entry, words))

    def tokens(self, document: Document, span: Span) -> list[Token]:
        return self.cut(document.clean, span)

    def cut(self, text: str, span: Span) -> list[Token]:
        tokens: list[Token] = []
        end = span.start
        for match in _TOKEN.finditer(text, span.start, span.end):
            printed, start = match.group(), match.start()
            if printed == "." and tokens and start == end and self._is_abbreviated(tokens[-1]):
                continue
            breaks = text.count("\n", end, start) if tokens else 2
            end = match.end()
            tokens.append(Token(*self._entry(printed), printed, Span(start, end), breaks))
        return self._joining_phrases(tokens, text)

    def _is_abbreviated(self, token: Token) -> bool:
        return letters(token.printed) in self._vocabulary.abbreviations

    def _classify(self, printed: str) -> Entry:
        if printed in _MARKS:
            return _MARKS[printed]
        if printed[0].isdecimal():
            number = str(int(printed.lower().rstrip("stndrh").strip()))
            return Entry("NUMBER" if printed.isdecimal() else "ORDINAL", number, printed)
        return self._vocabulary.find(printed) or Entry(UNKNOWN, "", letters(printed))

    def _joining_phrases(self, tokens: list[Token], text: str) -> list[Token]:
        keys = [self._key(token) for token in tokens]
        joined, index = [], 0
        while index < len(tokens):
            token = tokens[index]
            index += 1
            for tail, entry in self._vocabulary.phrases_from(keys[index - 1]):
                if tuple(keys[index : index + len(tail)]) == tail:
                    index += len(tail)
                    span = token.span.through(tokens[index - 1].span)
                    token = Token(*entry, text[span.start : span.end], span, token.breaks)
                    break
            joined.append(token)
        return joined

    @staticmethod
    def _key(token: Token) -> str:
        """`yt` and `that` begin the same phrases, and `taketh` keeps its ending."""
        return skeleton(token.word if token.form == "base" else token.printed)
