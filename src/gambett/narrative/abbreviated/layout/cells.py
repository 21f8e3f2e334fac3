"""Finds the extent of a spoiled move in its score, and the best reading of it."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gambett.model.document import JOINER, Span
from gambett.parse.abbreviated.ocr import Repair, guesses, read_number, repair
from gambett.parse.abbreviated.vocabulary import DASHES, MAN, any_of, vocabulary

_WORD = re.compile(r"[^\s|;]+(?:;[a-z]+|;)?")
_MOST_WORDS = 12
_COMPACT = rf"(?:[A-Z][A-Za-z1.]{{0,5}} ?[{DASHES}x×]+ ?[A-Z1-9]|[O0] ?[{DASHES}] ?[O0])"
_SHORT_WORD = r"(?!(?:[A-Z]?[a-z]{2,}|If|Or) )\S{1,5} +"
_VERB = r"\S{0,3}(?:to(?![a-z]{2})|[tl]\S{1,3}[ek]\S?s|tak)|(?:t[nu]|10|lo) "
_MOVELIKE = re.compile(rf"(?:{_SHORT_WORD}){{0,3}}?(?:{_VERB}|{_COMPACT})|\S{{0,3}}[Cc]\S\S?[s8]tl")
_SHORT_NAME = re.compile(rf"(?<![A-Za-z]){MAN}(?![a-z]{{2}})")
_PROSE = re.compile(r"[(\[]?(?:[A-Z]?[a-z]{3,}|[Ii][fst]|[Aa][sn]?|[Hh]e|by|of)[,.;:]?\s+[A-Za-z(]")
_SENTENCE = re.compile(r"(?:[Aa]s|[Hh]e|[Ii][fst]|[Tt]he)\s+(?!t[oa])[a-z]{3}")
_ALGEBRAIC = re.compile(rf"(?:{MAN}|[A-Z] )?[a-h]?[-x]?[a-h][1-8](?![^\s+#,;:†‡])")
_NUMBER_AND_MOVE = re.compile(r"(\w{1,3})\.(?=[A-Z])")
_PLAIN_NUMBER = re.compile(r"\W?\d{1,3}[.,:;]?$")


class Cell(NamedTuple):
    span: Span
    repair: Repair | None


@cache
def row_ending() -> re.Pattern[str]:
    """Words such as "and wins" that may close a row."""
    return re.compile(rf"[\s.,;:(\-—]*(?i:{any_of('row_endings')})")


def looks_like_a_move(text: str, start: int, end: int) -> bool:
    near = min(end, start + 30)
    named = _SHORT_NAME.search(text, start, near) or "stl" in text[start:near]
    return bool(named and _MOVELIKE.match(text, start, end))


def is_prose(text: str, start: int, end: int) -> bool:
    """Whether two words of a sentence begin here."""
    return bool(_SENTENCE.match(text, start, end))


def has_notation(words: str) -> bool:
    """Whether anything in the words is no plain English: an initial, a figure or a sign."""
    return bool(_SHORT_NAME.search(words) or re.search(r"[^A-Za-z\s.,]|sq|stl", words))


def spoiled_number(word: str) -> tuple[int, ...] | None:
    """The numbers that a word before a move may be; none if illegible; None if it is no number."""
    if re.fullmatch(r"[Iil][IilOo]?|G\.", word):
        return read_number(word)
    core = word.strip(".,;:'\"*")
    if not core or len(word) > 5 or _SHORT_NAME.fullmatch(core) or core.lower() in ("if", "or"):
        return None
    has_digit = any(letter.isdigit() for letter in core)
    letters = vocabulary()["scanning"]["names"].get(core, {})
    if not has_digit and (core == word or "queen" in letters or "king" in letters):
        return None
    if re.fullmatch(r"\d(?![al]$)[a-z(]{1,3}|\w{1,2}['*^][s8a]", core):
        return None
    return read_number(word) or (() if has_digit or len(core) < 3 else None)


class Cells:
    """`begins_move` says whether a plain move begins at an offset of the text."""

    def __init__(self, text: str, begins_move: Callable[[int], bool]) -> None:
        self._text = text
        self._begins_move = begins_move

    def read(self, start: int, end: int, number: int | None) -> Cell:
        """The spoiled move that begins at `start`, in a row or score numbered `number`."""
        words = list(_WORD.finditer(self._text, start, min(end, start + 140)))
        words = words[: self._length_at_most(words, number, end)]
        best: tuple[float, int, Repair] | None = None
        most = 0 if _ALGEBRAIC.match(self._text, start) else min(len(words), _MOST_WORDS)
        for count in range(1, most + 1):
            penalty = 0.0 if count == len(words) else self._cost_of_stopping(words, count, end)
            if penalty is None:
                continue
            found = repair(tuple(word[0].replace(JOINER, "") for word in words[:count]))
            if found and (best is None or found.cost + penalty < best[0]):
                best = (found.cost + penalty, count, found)
            if found and not penalty and found.cost < 0.5:
                break
        count = best[1] if best else self._length_unread(words)
        last = words[count - 1]
        span = Span(start, max(last.start() + len(last[0].rstrip(",;")), start + 1))
        return Cell(span, best[2] if best else None)

    def _between(self, words: list[re.Match[str]], index: int) -> str:
        return self._text[words[index - 1].end() : words[index].start()]

    def _length_unread(self, words: list[re.Match[str]]) -> int:
        for count, word in enumerate(words[1:_MOST_WORDS], 1):
            if self._begins_move(word.start()) or "\n" in self._between(words, count):
                return count
        return min(len(words), _MOST_WORDS)

    def _cost_of_stopping(self, words: list[re.Match[str]], count: int, end: int) -> float | None:
        """What it costs to leave the later words out of the move; None if that is absurd."""
        text, word = self._text, words[count]
        if row_ending().match(text, word.start(), end) or self._begins_move(word.start()):
            return 0.0
        if re.match(_COMPACT, word[0]) or "\n" in self._between(words, count):
            return 0.1
        if words[count - 1][0].endswith(",") and is_prose(text, word.start(), end):
            return 0.1
        blot = guesses(word[0])[0].cost > 0.6
        if (blot or word[0][0] == "(") and _PROSE.match(text, word.start(), end):
            return 0.3
        if words[count - 1][0].endswith(",") and looks_like_a_move(text, word.start(), end):
            return 0.3
        return 2.0 if blot or word[0][0] in "([" else None

    def _length_at_most(self, words: list[re.Match[str]], number: int | None, end: int) -> int:
        """How many words come before a bar, a semicolon, the next column or the next number."""
        for index, word in enumerate(words[1:], 1):
            between = self._between(words, index)
            if "|" in between or (words[index - 1][0].endswith(";") and index > 1):
                return index
            if (
                ")" in words[index - 1][0]
                and "(" not in self._text[words[0].start() : word.start()]
            ):
                return index
            if "   " in between and self._opens_a_move(word, end):
                return index
            if self._is_next_number(words, index, number, end):
                return index
        return len(words)

    def _is_next_number(
        self, words: list[re.Match[str]], index: int, number: int | None, end: int
    ) -> bool:
        word = words[index]
        if glued := _NUMBER_AND_MOVE.match(word[0]):
            return bool(spoiled_number(glued[0])) and self._begins_move(word.start() + glued.end())
        numbers = spoiled_number(word[0])
        if numbers is None or not (numbers or word[0][0].isdigit()):
            return False
        if index + 1 == len(words):
            awaited = number is None or number in numbers
            return awaited and bool(_PLAIN_NUMBER.match(word[0])) and word[0][-1] in ".,"
        if number in numbers and word[0][-1] in ".,":
            return True
        expected = number is not None and bool({number, number + 1} & {*numbers})
        awaited = words[index - 1][0] in ("to", "takes", "-", "x")
        if awaited or not (expected or word[0][-1] in ".,") or word[0] == "10" != str(number):
            return False
        following = spoiled_number(words[index + 1][0]) or ()
        return number not in following and self._opens_a_move(words[index + 1], end)

    def _opens_a_move(self, word: re.Match[str], end: int) -> bool:
        return self._begins_move(word.start()) or bool(
            _MOVELIKE.match(self._text, word.start(), end)
        )
