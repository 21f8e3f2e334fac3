"""Picks the moves out of one paragraph, each with its number, label and footnote marks."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache

import chess

from gambett.model.document import Span
from gambett.narrative.abbreviated.cells import (
    looks_like_a_move,
    read_cell,
    row_ending,
    spoiled_number,
)
from gambett.narrative.abbreviated.entry import Entry
from gambett.narrative.abbreviated.page import Page
from gambett.parse.abbreviated import OPENERS, Found, move_at
from gambett.parse.abbreviated_words import NAMES, Gap, Token, any_of, tokenise

_HIGHEST_NUMBER = 299
_NUMBERS = ("DIGIT", "NUMBER")
_SEPARATORS = frozenset({"STOP", "OTHER", "TO", "SLASH", "DOTS", "PRAISE"})
_BRACKETS = frozenset("[]&")
_MARK = re.compile(r"[ .,]{0,3}(?:\[(\w{1,2})\]|\(([A-Za-z]|\d\d?)\.?\)|([*†‡§]+)(?![a-z0-9]))")
_ABBREVIATION = re.compile(r"(?<![a-z'])(?:kt|[kqrbnps]+)(?![a-wyz])|[o0] ?\W ?[o0]", re.IGNORECASE)
_INITIAL = re.compile(r"([WB])[.:]? +")
_CLOSE = re.compile(r"[ .,;:|/)\]\-—'\"_]*")
_NEXT_NUMBER = re.compile(r"\d{1,3}(?:[.,]|\s|$|(?=[KQRBNPSOC]))")
_SPOILED_NUMBER = re.compile(r"(\S{1,5})[ .,'■•]+(?=\S)")
_LETTER_FOR_DIGIT = re.compile(
    r"\d[SOGCDILUZl]\b[.,]? +[A-Za-z]|[Sn][.,] +(?!P\W+t\w{3})[KQRBPC]\w*[.,]"
)
_DOUBT = "some of its letters are not legible"


@dataclass(slots=True)
class _Head:
    """What stands before a move."""

    index: int
    """The token at which the move itself should begin."""
    numbered: bool = False
    numbers: tuple[int, ...] = ()
    dotted: bool = False
    ellipsis: bool = False
    colour: bool | None = None


@cache
def _verdict() -> re.Pattern[str]:
    return re.compile(rf"[^\n\d]{{0,25}}?{any_of('verdicts')}", re.IGNORECASE)


class Scanner:
    """Reads paragraphs in order. It remembers only whether the players go by `W.` and `B.`."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._text = page.text
        self._tokens: list[Token] = []
        self._last_white_initial = -10_000

    def entries(self, paragraph: Span) -> list[Entry]:
        self._tokens = tokens = self._with_true_gaps(tokenise(self._text, *paragraph))
        found: list[Entry] = []
        index, opens_line, previous = 0, True, None
        while index < len(tokens):
            token = tokens[index]
            opens_line = opens_line or self._opens_line(index)
            entry = self._entry_at(index, opens_line, previous)
            if entry:
                found.append(entry)
                index = max(self._index_at(entry.end), index + 1)
                opens_line, previous = False, entry
                continue
            if token.terminal not in _SEPARATORS or token.value in _BRACKETS:
                opens_line, previous = False, None
            index += 1
        return found

    def _index_at(self, offset: int) -> int:
        return bisect_left(self._tokens, offset, key=lambda token: token.start)

    def _opens_line(self, index: int) -> bool:
        token = self._tokens[index]
        before = self._tokens[index - 1].end if index else token.start
        return token.gap >= Gap.LINE and "\n" in self._text[before : token.start]

    def _with_true_gaps(self, tokens: list[Token]) -> list[Token]:
        """A page mark does not part a move; a number at the head of a row is not a rank."""
        for index, token in enumerate(tokens):
            if token.gap is Gap.COLUMN and index:
                if self._page.document.text[tokens[index - 1].end : token.start].strip(' ."_\t'):
                    tokens[index] = token._replace(gap=Gap.SPACE)
            elif token.gap is Gap.LINE and token.terminal == "DIGIT" and index + 1 < len(tokens):
                set_off = self._text[token.end - 1] == "." or self._text[token.start - 1] == " "
                if set_off and tokens[index + 1].terminal in OPENERS | {"DOTS"}:
                    tokens[index] = token._replace(gap=Gap.COLUMN)
        return tokens

    def _entry_at(self, index: int, opens_line: bool, previous: Entry | None) -> Entry | None:
        token = self._tokens[index]
        placed = opens_line or previous is not None
        if not placed and token.terminal not in OPENERS and token.terminal not in _NUMBERS:
            return None
        if token.terminal in ("STOP", "SLASH", "PRAISE") or token.terminal == "TO" and previous:
            return None
        head = self._head(index, opens_line, placed)
        if placed and _LETTER_FOR_DIGIT.match(self._text, token.start):
            head = self._spoiled_head(index) or head
        beside = previous is not None and not opens_line and bool(previous.numbers)
        in_score = placed and (head.numbered or beside)
        expected = in_score or index == 0 or (previous is not None and opens_line)
        move = move_at(self._tokens, head.index, expected=expected)
        entry = self._plain_entry(token.start, head, move) if move else None
        if move and entry and not (in_score or opens_line) or self._ends_cleanly(entry, move):
            return self._completed(entry, head, previous)
        if not head.numbered and placed and (spoiled := self._spoiled_head(index)):
            head, in_score = spoiled, True
            move = move_at(self._tokens, head.index)
            entry = self._plain_entry(token.start, head, move) if move else None
            if self._ends_cleanly(entry, move):
                return self._completed(entry, head, previous)
        if in_score or (opens_line and self._is_short_line(token.start)):
            entry = self._spoiled_entry(token.start, head, entry, previous if beside else None)
        return self._completed(entry, head, previous)

    def _head(self, index: int, opens_line: bool, placed: bool) -> _Head:
        head = _Head(index)
        if placed:
            self._take_label(head, opens_line)
        tokens = self._tokens
        if head.index < len(tokens) and (token := tokens[head.index]).terminal in _NUMBERS:
            if len(token.value) < 4 and 0 < int(token.value) <= _HIGHEST_NUMBER:
                head.numbered, head.numbers = True, (int(token.value),)
                head.dotted = self._text[token.end - 1] == "." or self._text.startswith(
                    ",", token.end
                )
                head.index += 1
                self._take_leaders(head)
                self._take_label(head, opens_line)
        elif placed and head.index < len(tokens) and token.terminal == "DOTS":
            self._take_leaders(head)
        return head

    def _take_leaders(self, head: _Head) -> None:
        """The dots or rule that stand for White's move, and stray stops."""
        for token in self._tokens[head.index : head.index + 6]:
            if token.terminal in ("DOTS", "TO") and self._text[token.start] not in "tT":
                # A speck after a number is not a rule.
                alone = token.terminal == "DOTS" or token.gap is not Gap.NONE
                head.ellipsis = head.ellipsis or alone
            elif token.terminal not in ("STOP", "CLOSE") or token.value == ";":
                return
            head.index += 1

    def _take_label(self, head: _Head, opens_line: bool) -> None:
        if head.index + 1 >= len(self._tokens) or head.colour is not None:
            return
        token = self._tokens[head.index]
        initial = _INITIAL.match(self._text, token.start) if opens_line else None
        if token.terminal == "SIDE" and token.value != "enemy":
            head.colour = token.value == "white"
        elif initial and initial[1] == "W":
            head.colour, self._last_white_initial = chess.WHITE, token.start
        elif initial and token.start - self._last_white_initial < 400:
            if move_at(self._tokens, head.index + 1):
                head.colour, self._last_white_initial = chess.BLACK, -10_000
        if head.colour is not None:
            head.index += 1
            for token in self._tokens[head.index : head.index + 2]:
                if token.terminal not in ("STOP", "TO", "MOVES"):
                    break
                head.index += 1

    def _spoiled_head(self, index: int) -> _Head | None:
        start = self._tokens[index].start
        word = _SPOILED_NUMBER.match(self._text, start)
        numbers = spoiled_number(word[1]) if word else None
        if word is None or numbers is None:
            return None
        if not looks_like_a_move(self._text, word.end(), self._page.line_end(start)):
            return None
        return _Head(self._index_at(word.end()), numbered=True, numbers=numbers)

    def _plain_entry(self, start: int, head: _Head, move: Found) -> Entry:
        span = Span(self._tokens[head.index].start, self._tokens[move.end - 1].end)
        return self._with_marks(Entry(start, span, span.end, move.readings, move.doubt))

    def _with_marks(self, entry: Entry) -> Entry:
        while mark := _MARK.match(self._text, entry.end, self._page.end):
            entry.marks += (mark[1] or mark[2] or mark[3],)
            entry.end = mark.end()
        return entry

    def _ends_cleanly(self, entry: Entry | None, move: Found | None) -> bool:
        """Whether nothing is left over that may be a spoiled part of the move."""
        if entry is None or move is None:
            return False
        text, line_end = self._text, self._page.line_end(entry.end)
        close = _CLOSE.match(text, entry.end, line_end)
        rest = close.end() if close else entry.end
        if rest >= line_end or row_ending().match(text, entry.end, line_end):
            return True
        after = self._index_at(rest)
        if after >= len(self._tokens):
            return True
        token = self._tokens[after]
        if token.gap is Gap.NONE and rest == entry.end and text[rest - 1].isalnum():
            return False
        if token.terminal in ("SIDE", "DOTS") or move_at(self._tokens, after, expected=True):
            return True
        finished = self._tokens[move.end - 1].terminal not in NAMES | {"TAKES"}
        if _NEXT_NUMBER.match(text, rest, line_end):
            # A scanner reads a capital R as "11".
            return finished or token.value != "11" or bool(move_at(self._tokens, after + 1))
        return False

    def _is_short_line(self, start: int) -> bool:
        return self._page.line_end(start) - start < 36

    def _spoiled_entry(
        self, start: int, head: _Head, plain: Entry | None, beside: Entry | None
    ) -> Entry | None:
        line_end = self._page.line_end(start)
        tokens, text = self._tokens, self._text
        first = tokens[head.index].start if head.index < len(tokens) else line_end
        if first >= line_end and plain is None:
            ended = tokens[head.index - 1].end if head.index else start
            blank = Entry(start, Span(start, ended), ended, blank=True)
            alone = beside or self._text[ended - 1] == "."
            return blank if head.dotted and alone and not head.ellipsis else None
        if first >= line_end or (plain and plain.end > line_end):
            return plain
        movelike = looks_like_a_move(text, first, line_end)
        if not (plain or movelike or head.dotted and self._is_brief(first, line_end)):
            return None
        number = head.numbers[0] if head.numbers else beside.number if beside else None
        span, repair = read_cell(text, first, line_end, number)
        if repair is None:
            # What parses up to a blot may be only the beginning of the move.
            whole = plain and not text[plain.span.end - 1 : plain.span.end + 1].isalnum()
            if plain and whole and not self._is_brief(plain.end, span.end):
                return plain
            unread = head.numbered or beside
            return Entry(start, span, span.end) if unread else None
        if plain and repair.readings == plain.readings[:1] and not repair.unsure:
            plain.end = max(plain.end, span.end) if repair.cost else plain.end
            return plain
        doubt = _DOUBT if repair.unsure else ""
        return self._with_marks(Entry(start, span, span.end, repair.readings, doubt, repaired=True))

    def _is_brief(self, start: int, end: int) -> bool:
        """A few letters after a number, which are neither a verdict nor a heading."""
        words = self._text[start:end]
        heading = words.isupper() and len(words) > 8
        return len(words.split()) <= 4 and not heading and not _verdict().match(words)

    def _completed(self, entry: Entry | None, head: _Head, previous: Entry | None) -> Entry | None:
        if entry is None:
            return None
        entry.numbered, entry.numbers, entry.colour = head.numbered, head.numbers, head.colour
        entry.worded = not _ABBREVIATION.search(self._text, *entry.span)
        if head.ellipsis:
            entry.first = False
        if previous and "\n" not in self._text[previous.end : entry.start]:
            entry.take_number_from(previous)
        return entry
