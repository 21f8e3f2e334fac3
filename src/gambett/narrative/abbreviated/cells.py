"""Finds the extent of a spoiled move on its row, and the best reading of it."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from gambett.model.document import Span
from gambett.parse.abbreviated_ocr import Repair, guesses, read_number, repair
from gambett.parse.abbreviated_words import DASHES, any_of, vocabulary

_WORD = re.compile(r"\S+")
_MOST_WORDS = 9
_COMPACT = rf"(?:[A-Z][A-Za-z1]{{0,3}}\.? ?[{DASHES}x×] ?[A-Z1-9]|[O0] ?[{DASHES}] ?[O0])"
_MOVELIKE = re.compile(
    rf"(?:(?!(?:[A-Z]?[a-z]{{2,}}|If|Or) )\S{{1,5}} +){{0,3}}?(?:\S{{0,3}}(?:to(?![a-z]{{2}})|[tl]\S{{1,3}}[ek]\S?s|tak)|(?:t[nu]|10|lo) |{_COMPACT})"
    r"|\S{0,3}[Cc]\S{1,2}[s8]tl"
)
_SHORT_NAME = re.compile(r"(?<![A-Za-z])(?:[KQRBNP]|Kt)(?![a-z]{2})")
_NEXT_MOVE = re.compile(rf"{_COMPACT}|(?:[KQRBNP]t?\.? ){{1,3}}(?:[{DASHES}x]|to|takes) |Castles")
_PROSE = re.compile(r"[(\[]?(?:[A-Z]?[a-z]{3,}|[Ii][fst]|[Aa][sn]?|by|of)[,.;:]? +[A-Za-z(]")
_ALGEBRAIC = re.compile(r"[KQRBN]?[a-h]?x?[a-h][1-8][+#,;]?")
_PLAIN_NUMBER = re.compile(r"\W?\d{1,3}[.,:;]?$")


class Cell(NamedTuple):
    span: Span
    repair: Repair | None


@cache
def row_ending() -> re.Pattern[str]:
    """Words such as "and wins" that may close a row."""
    return re.compile(rf"[\s.,;:(\-—]*(?i:{any_of('row_endings')})")


def looks_like_a_move(text: str, start: int, end: int) -> bool:
    return bool(_MOVELIKE.match(text, start, end) and _has_name(text, start, end))


def _has_name(text: str, start: int, end: int) -> bool:
    end = min(end, start + 30)
    return bool(_SHORT_NAME.search(text, start, end)) or "stl" in text[start:end]


def spoiled_number(word: str) -> tuple[int, ...] | None:
    """The numbers that a word before a move may be; none if illegible; None if it is no number."""
    core = word.strip(".,;:'\"*")
    if (
        not core
        or len(word) > 5
        or _SHORT_NAME.fullmatch(core)
        or core in ("a", "If", "if", "Is", "is", "so")
    ):
        return None
    has_digit = any(letter.isdigit() for letter in core)
    letters = vocabulary()["scanning"]["names"].get(core, {})
    if not has_digit and (core == word or "queen" in letters or "king" in letters):
        return None
    if re.fullmatch(r"\d(?!a$)[a-z(]{1,3}|\w{1,2}['*^][s8a]", core):
        return None
    return read_number(word) or (() if has_digit or len(core) < 3 else None)


def read_cell(text: str, start: int, end: int, number: int | None) -> Cell:
    """The spoiled move that begins at `start`, on a line that ends at `end`."""
    words = list(_WORD.finditer(text, start, min(end, start + 120)))
    words = words[: _before_next_number(text, words, number, end)]
    best: tuple[float, int, Repair] | None = None
    most = 0 if _ALGEBRAIC.fullmatch(words[0][0]) else _MOST_WORDS
    for count in range(1, min(len(words), most) + 1):
        penalty = 0.0 if count == len(words) else _cost_of_stopping(text, words[count], end)
        if penalty is None:
            continue
        found = repair(tuple(word[0] for word in words[:count]))
        if found and (best is None or found.cost + penalty < best[0]):
            best = (found.cost + penalty, count, found)
        if found and not penalty and found.cost < 0.5:
            break
    count = best[1] if best else _length_unread(text, words, end)
    return Cell(Span(start, words[count - 1].end()), best[2] if best else None)


def _length_unread(text: str, words: list[re.Match[str]], end: int) -> int:
    for count, word in enumerate(words[1:_MOST_WORDS], 1):
        if _NEXT_MOVE.match(text, word.start(), end) or words[count - 1][0][-1] in ",;":
            return count
    return min(len(words), _MOST_WORDS)


def _cost_of_stopping(text: str, word: re.Match[str], end: int) -> float | None:
    """What it costs to leave this word and the rest out of the move; None if that is absurd."""
    if row_ending().match(text, word.start(), end) or _NEXT_MOVE.match(text, word.start(), end):
        return 0.0
    blot = guesses(word[0])[0].cost > 0.6
    if blot and _PROSE.match(text, word.start(), end):
        return 0.3
    return 2.0 if blot or word[0][0] in "([" else None


def _before_next_number(text: str, words: list[re.Match[str]], number: int | None, end: int) -> int:
    for index, word in enumerate(words[1:], 1):
        if _begins_the_next(text, words[index - 1], word, end):
            return index
        numbers = spoiled_number(word[0])
        if (
            numbers is None
            or not (numbers or word[0][0].isdigit())
            or word[0] == "10" != str(number)
        ):
            continue
        plain = bool(_PLAIN_NUMBER.match(word[0]))
        last = index + 1 == len(words)
        if number in numbers and (word[0][-1] in ".," or not last) and (plain or not last):
            if len(word[0]) > 1 or (not last and _opens_a_move(text, words, index + 1, end)):
                return index
        awaited = words[index - 1][0] in ("to", "takes", "-", "x")
        if not last and not awaited and _opens_a_move(text, words, index + 1, end):
            following = spoiled_number(words[index + 1][0]) or ()
            if number not in following:
                return index
    return len(words)


def _begins_the_next(text: str, before: re.Match[str], word: re.Match[str], end: int) -> bool:
    """A plain move is never part of the spoiled one before it."""
    apart = word.start() - before.end() > 2 or len(before[0]) > 3 or "-" in before[0][1:-1]
    compact = re.match(_COMPACT, word[0]) or word.start() - before.end() > 2
    return bool(apart and compact and _NEXT_MOVE.match(text, word.start(), end))


def _opens_a_move(text: str, words: list[re.Match[str]], index: int, end: int) -> bool:
    return bool(_MOVELIKE.match(text, words[index].start(), end))
