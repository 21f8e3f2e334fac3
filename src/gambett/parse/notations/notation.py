"""One grammar with one language's words: cuts a text into tokens, and those into moves."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import chess

from gambett.model.document import Span
from gambett.model.told import Told
from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.abbreviated.vocabulary import DASH, EFFECTS, NAMES
from gambett.parse.engine import Parser, Symbol, terminals_of
from gambett.parse.notations.language import FILLER, Language, language_of
from gambett.parse.notations.meaning import Algebraic, RankFirst

_LONGEST_MOVE = 14
_WITHIN_A_MOVE = re.compile(r"\.?[ \n]{0,2}")
_WITHIN_A_WORD = re.compile(r"(?:[^\W_]|[♔-♟]){2}")
_AFTER_A_SQUARE = EFFECTS | {"TO", "TAKES", "OPEN"}
_SIGNS: dict[str, Symbol] = {
    "(": ("OPEN", ""),
    ")": ("CLOSE", ""),
    "/": ("SLASH", ""),
    **{rank: ("DIGIT", rank) for rank in chess.RANK_NAMES},
}
_FILES: dict[str, Symbol] = {file: ("FILE", file) for file in chess.FILE_NAMES}
_A_RANK_IN_SMALL_LETTERS = re.compile(r"\b[a-z]{1,2}-?[1-8](?![a-h][1-8])[a-z]{1,2}\b")
_A_PLACE = r"(?:\(\w{1,3}\))?"
_IN_SMALL_LETTERS = re.compile(
    rf"\b[a-z]{{1,3}}{_A_PLACE}(?:-?[1-8]|x)[a-z]{{1,3}}\b(?:=[a-z]\b)?{_A_PLACE}"
)
_UNCUT = "the spacing does not show where this move ends and the next begins"


class _Token(NamedTuple):
    symbol: Symbol
    start: int
    end: int


class Notation:
    def __init__(self, language: Language, grammar: str) -> None:
        self.language, self.grammar = language, grammar
        terminals = terminals_of(grammar)
        self.is_algebraic = "FILE" in terminals
        parser = _parser(grammar, algebraic=self.is_algebraic)
        known = terminals if self.is_algebraic else terminals | {FILLER}
        spellings = (*_FILES.items(), *_SIGNS.items(), *language.spellings.items())
        self.spellings = {word: it for word, it in spellings if it[0] in known}
        words = sorted(self.spellings, key=len, reverse=True)
        self._symbols = [*map(self.spellings.__getitem__, words), ("TO", "to")]
        initials = language.initials.values()
        patterns = [*(_pattern(it, self.spellings[it], initials) for it in words), f"{DASH}+"]
        self._token = re.compile(rf"(?=\S)(?:{'|'.join(f'({each})' for each in patterns)})")
        self._moves_beginning = lru_cache(maxsize=20_000)(parser.beginnings)

    def read(self, words: str) -> Readings:
        """The readings of words that are exactly one move."""
        found = self.moves_in(words, whole := Span(0, len(words.rstrip("."))))
        return found[0].readings if found and found[0].span == whole else ()

    def moves_in(self, text: str, span: Span) -> list[Told]:
        words = text[span.start : span.end]
        if not self.is_algebraic and _A_RANK_IN_SMALL_LETTERS.search(words):
            words = _IN_SMALL_LETTERS.sub(lambda move: move[0].upper(), words)
        return [
            told._replace(span=Span(told.span.start + span.start, told.span.end + span.start))
            for stretch in self._stretches(words)
            for told in self._cut(words, stretch)
        ]

    def tokens(self, words: str) -> Iterator[_Token]:
        for match in self._token.finditer(words):
            yield _Token(self._symbols[(match.lastindex or 1) - 1], *match.span())

    def _stretches(self, words: str) -> Iterator[list[_Token]]:
        """Tokens that only stops and single spaces part."""
        stretch: list[_Token] = []
        end = 0
        for token in self.tokens(words):
            gap = words[end : token.start]
            if gap and stretch and self._parts(gap, stretch[-1], token):
                yield stretch
                stretch = []
            stretch += [token] * (token.symbol[0] != FILLER)
            end = token.end
        yield stretch

    def _parts(self, gap: str, before: _Token, after: _Token) -> bool:
        if not self.is_algebraic:
            return not _WITHIN_A_MOVE.fullmatch(gap)
        after_a_square = before.symbol[0] == "DIGIT" and after.symbol[0] not in _AFTER_A_SQUARE
        return after_a_square or "\n" in gap or not _WITHIN_A_MOVE.fullmatch(gap)

    def _cut(self, words: str, tokens: Sequence[_Token]) -> Iterator[Told]:
        """The moves that leave the fewest letters unread. `F 4 F D F 4 F D` has only spaces."""
        worth = [(0, 0, 0)] * (len(tokens) + 1)
        """Of the best cut from each token on: the letters read, the moves, the figures left."""
        best: dict[int, list[tuple[int, Readings]]] = {}
        for first in reversed(range(len(tokens))):
            worth[first] = worth[first + 1]
            for end, readings in self._moves_at(words, tokens, first):
                figures = sum(token.symbol[0] == "DIGIT" for token in tokens[first:end])
                letters, moves, spared = worth[end]
                value = letters + end - first - figures, moves + 1, spared - figures
                if value > worth[first]:
                    worth[first], best[first] = value, []
                if value == worth[first]:
                    best.setdefault(first, []).append((end, readings))
        shortest, longest = (_followed(best, tokens, choice) for choice in (0, -1))
        for one, other in zip(shortest, longest, strict=True):
            readings = tuple(dict.fromkeys((*other.readings, *one.readings)))
            yield other if one == other else Told(other.span, readings, _UNCUT)

    def _moves_at(
        self, words: str, tokens: Sequence[_Token], first: int
    ) -> Iterator[tuple[int, Readings]]:
        """The shortest first. A move is whole words, though its number may be glued to it."""
        start = tokens[first].start
        before = words[max(start - 4, 0) : start]
        glued = before[-1:].isalnum() and words[start].isdecimal()
        joined = first and tokens[first - 1].symbol[0] == "TAKES" and _touches(tokens, first)
        if glued or joined or before.rstrip("0123456789")[-1:].isalpha():
            return
        symbols = tuple(token.symbol for token in tokens[first : first + _LONGEST_MOVE])
        for readings, length in reversed(self._moves_beginning(symbols)):
            last = first + length - 1
            end = tokens[last].end
            adrift = tokens[last].symbol[0] == "TAKES" and not _touches(tokens, last)
            adrift = adrift or _crosses_a_number(tokens[first : last + 1])
            if not (adrift or _WITHIN_A_WORD.match(words, end - 1)):
                yield first + length, readings


@cache
def notations_of(code: str) -> list[Notation]:
    language = language_of(code)
    return [Notation(language, grammar) for grammar in language.grammars]


@cache
def _parser(grammar: str, *, algebraic: bool) -> Parser[Readings]:
    return Parser(grammar, Algebraic if algebraic else RankFirst)


def _pattern(word: str, symbol: Symbol, initials: Collection[str]) -> str:
    """Initials and signs may be glued together. A word may have capitals, and lose its stops."""
    terminal, letters = symbol[0], re.sub(r"[. ]", "", word)
    if terminal == "CASTLES" and "-" in word:
        return rf"(?<!\d{DASH}){f' ?{DASH}+ ?'.join(word.split('-'))}(?!\d)"
    pattern = re.escape(word)
    if word.islower() and terminal != "FILE" and word not in (*initials, "x"):
        pattern = r"[. ]{0,2}".join(map(re.escape, re.split(r"[. ]+", word.rstrip("."))))
        if len(letters) > 2 or terminal in NAMES:
            pattern = f"(?i:{pattern})" if len(letters) > 3 else f"(?i:{word[0]}){pattern[1:]}"
        pattern = rf"(?<![a-zß-ÿ]){pattern}(?![a-zß-ÿ])"
        if terminal in EFFECTS and len(letters) <= 3:
            apart = "(?<![A-Z])" * (letters[0].upper() in initials)
            pattern = rf"(?:{pattern}|{apart}{letters.upper()}\b)"
    return rf"\({pattern}\.?\)|{pattern}" if terminal in EFFECTS else pattern


def _crosses_a_number(move: Sequence[_Token]) -> bool:
    """In `P4R 2. C`, the 2 is the next move's. A second rank follows a sign, or is glued on."""
    ranks = [at for at, token in enumerate(move) if token.symbol[0] == "DIGIT"]
    return any(move[at - 1].symbol[0] in NAMES and not _touches(move, at) for at in ranks[1:])


def _touches(tokens: Sequence[_Token], at: int) -> bool:
    return tokens[at - 1].end == tokens[at].start


def _followed(
    best: dict[int, list[tuple[int, Readings]]], tokens: Sequence[_Token], choice: int
) -> Iterator[Told]:
    at = 0
    while at < len(tokens):
        end, readings = best[at][choice] if at in best else (at + 1, ())
        if readings:
            yield Told(Span(tokens[at].start, tokens[end - 1].end), readings)
        at = end
