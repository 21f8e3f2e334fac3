"""Picks the moves out of one paragraph, each with its number, label and footnote marks."""

from __future__ import annotations

import re
from functools import cache

from gambett.model.document import Span
from gambett.narrative.abbreviated import wrapping
from gambett.narrative.abbreviated.cells import Cells, looks_like_a_move, row_ending
from gambett.narrative.abbreviated.entry import Entry
from gambett.narrative.abbreviated.heads import NUMBERS, Head, Heads, index_at
from gambett.narrative.abbreviated.page import Page
from gambett.parse.abbreviated.moves import OPENERS, move_at
from gambett.parse.abbreviated.ocr import Repair
from gambett.parse.abbreviated.vocabulary import any_of
from gambett.parse.abbreviated.words import NAMES, Token, tokenise

_SEPARATORS = frozenset({"STOP", "OTHER", "TO", "SLASH", "DOTS", "PRAISE"})
_BEGINNINGS = OPENERS | {*NUMBERS, "DOTS"}
_NO_BEGINNING = frozenset({"STOP", "SLASH", "PRAISE", "OPEN", "CLOSE"})
_BRACKETS = frozenset("[]{}&")
_MARK = re.compile(
    r"[ .,]{0,3}(?:[\[{](\w{1,2})[\]}]|\(_?([A-Za-z]|\d\d?)_?\.?\)|([*†‡§]+)(?![a-z0-9]))"
)
_INNER_MARK = re.compile(r"\[(\w{1,2})\]")
_WHOLE_NAME = re.compile(r"\b(?:king|queen(?!ing)|rook|bishop|knight|pawn|same)", re.IGNORECASE)
_CASTLES = re.compile(r"castle[sd]?\.?", re.IGNORECASE)
_CLOSE = re.compile(r"""(?:[\s.,;:|/)\]}\-—"_]|'(?!\w))*""")
_NEXT_NUMBER = re.compile(r"\d{1,3}(?:[.,]|\s|$|(?=[KQRBNPSOC]))")
_LONE_NUMBER = re.compile(r"\d{1,3}\. *(?:\n|\Z)")
_RESULT_OR_TALK = re.compile(r"[01] ?[-–—] ?[01]|½|1/2|(?:is|was|would|for|but|may|the) +[a-z]")
_NOTE = re.compile(
    r"[(\[{](?![^\sA-Z\d]{1,6}(?: [^\sA-Z\d]{1,9})? ?(?:[)\]}]|\s*$|\s+\d))(?![KQ]\W)", re.M
)
"""An opening bracket, unless it holds what may be a spoiled "(ch.)" or "(K. R.)"."""
_MAY_GO_ON = NAMES | {"TAKES"}
_AND = re.compile(r",? +(?:and|&) +")
_SIGNS_OF_A_MOVE = NAMES | {"TO", "TAKES"}
_S_FOR_A_RANK = re.compile(r"[KQRBNt][ .]?S\.?$")
_WRAPPED = re.compile(r"\n(?![\s\d|])")
_EVIDENT_COST = 1.2
"""Words unlike a move are taken for one only if so cheap a repair makes them one."""
_SHORT_LINE = 60
_RUNNING_WORDS = re.compile(r"(?:(?>[^\d\n]*? [a-zſ]{3})){3}")
_DOUBT = "some of its letters are not legible"


@cache
def _verdict() -> re.Pattern[str]:
    return re.compile(rf"[^\n\d]{{0,25}}?(?:{any_of('verdicts')}|{any_of('suppositions')})", re.I)


class Scanner:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._text = page.text
        self._heads = Heads(page)
        self._cells = Cells(page.text, self._begins_move)
        self._tokens: list[Token] = []

    def entries(self, paragraph: Span) -> list[Entry]:
        self._tokens = tokens = wrapping.unwrapped(self._page, tokenise(self._text, *paragraph))
        found: list[Entry] = []
        index, opens_line = 0, True
        previous: Entry | None = None
        while index < len(tokens):
            token = tokens[index]
            opens_line = opens_line or wrapping.opens_line(self._text, tokens, index)
            worth_trying = opens_line or previous or token.terminal in _BEGINNINGS
            if worth_trying and (entry := self._entry_at(index, opens_line, previous)):
                entry = self._with_second_move(entry) if entry.number == 1 else entry
                found.append(entry)
                index = max(index_at(tokens, entry.end), index + 1)
                opens_line, previous = False, entry
                continue
            if token.terminal not in _SEPARATORS or token.value in _BRACKETS:
                opens_line, previous = False, None
            index += 1
        return found

    def _entry_at(self, index: int, opens_line: bool, previous: Entry | None) -> Entry | None:
        token = self._tokens[index]
        if token.terminal in _NO_BEGINNING or token.value in _BRACKETS:
            return None
        if (
            token.terminal == "TO"
            and previous
            and not (opens_line and self._text.startswith("to.", token.start))
        ):
            return None
        start, placed = token.start, opens_line or previous is not None
        beside = None if opens_line else previous
        head = self._heads.at(self._tokens, index, placed=placed)
        in_score = placed and (head.numbered or beside is not None)
        if opens_line and head.dotted and _LONE_NUMBER.match(self._text, start):
            return self._completed(self._blank(start, index), head, None)
        entry = self._plain(start, head, in_score or index == 0 or previous is not None)
        if entry and self._ends_cleanly(entry):
            return self._completed(entry, head, beside)
        if placed and not head.numbered and (spoiled := self._heads.spoiled(self._tokens, index)):
            head, in_score = spoiled, True
            entry = self._plain(start, head, False)
        if entry is None:
            suspect = in_score or (opens_line and self._may_be_a_row(start))
        else:
            suspect = (placed or head.numbered) and not self._ends_cleanly(entry)
        if suspect:
            entry = self._spoiled(start, head, entry, beside)
        return self._completed(entry, head, beside) if entry else None

    def _may_be_a_row(self, start: int) -> bool:
        """A short line, but not one of verse or of a narrow page: repairs are dear."""
        end = self._page.line_end(start)
        return end - start < _SHORT_LINE and not _RUNNING_WORDS.match(self._text, start, end)

    def _with_second_move(self, entry: Entry) -> Entry:
        """At the odds of two moves, a score may begin `1. P-K4 and P-Q4`."""
        link = _AND.match(self._text, entry.end)
        head = Head(index_at(self._tokens, link.end())) if link and entry.numbered else None
        second = self._plain(entry.start, head, False) if head else None
        if second and entry.moves_a_pawn and second.moves_a_pawn:
            entry.given, entry.readings = entry.readings[0], second.readings
            entry.span, entry.end = second.span, second.end
        return entry

    def _plain(self, start: int, head: Head, expected: bool) -> Entry | None:
        move = move_at(self._tokens, head.index, expected=expected)
        if move is None:
            return None
        span = Span(self._tokens[head.index].start, self._tokens[move.end - 1].end)
        if move.end < len(self._tokens) and self._tokens[move.end].start < span.end:
            return None
        if move.readings[0].to and _S_FOR_A_RANK.search(self._text, *span):
            return None
        inner = tuple(_INNER_MARK.findall(self._text, *span))
        return self._with_marks(
            Entry(start, span, span.end, move.readings, move.doubt, marks=inner)
        )

    def _with_marks(self, entry: Entry) -> Entry:
        while mark := _MARK.match(self._text, entry.end, self._page.end):
            entry.marks += (mark[1] or mark[2] or mark[3],)
            entry.end = mark.end()
        return entry

    def _ends_cleanly(self, entry: Entry) -> bool:
        """Whether nothing is left over that may be a spoiled part of the move."""
        text, tokens = self._text, self._tokens
        finished = tokens[index_at(tokens, entry.span.end) - 1].terminal not in _MAY_GO_ON
        end = self._page.line_end(entry.end) if finished else self._cell_end(entry.end)
        close = _CLOSE.match(text, entry.end, end)
        rest = close.end() if close else entry.end
        after = index_at(tokens, rest)
        if rest >= end or after >= len(tokens):
            return True
        if rest == entry.end and text[rest - 1].isalnum():
            return False
        if row_ending().match(text, entry.end, end) or _RESULT_OR_TALK.match(text, rest):
            return True
        if tokens[after].terminal in ("SIDE", "DOTS") or move_at(tokens, after, expected=True):
            return True
        if not _NEXT_NUMBER.match(text, rest, end):
            parted = finished and rest > entry.end and text[rest - 1].isspace()
            return bool(_NOTE.match(text, rest)) or (parted and text[rest].isalnum())
        # After a name, the figures may be a scanner's: "11" for R, "8" for s.
        head = self._heads.at(tokens, after, placed=False)
        return finished or head.dotted or bool(move_at(tokens, head.index, expected=True))

    def _cell_end(self, offset: int) -> int:
        """How far a move may reach: in running text, to the end of the next line."""
        end = self._page.line_end(offset)
        wraps = end < self._tokens[-1].start and _WRAPPED.match(self._text, end)
        return self._page.line_end(end + 1) if wraps else end

    def _begins_move(self, offset: int) -> bool:
        index = index_at(self._tokens, offset)
        if index >= len(self._tokens) or self._tokens[index].start != offset:
            return False
        move = move_at(self._tokens, index)
        told = {token.terminal for token in self._tokens[index : move.end]} if move else set()
        return not told.isdisjoint(("TO", "TAKES", "CASTLES", "SAME", "COUNT"))

    def _spoiled(
        self, start: int, head: Head, plain: Entry | None, beside: Entry | None
    ) -> Entry | None:
        """What can be made of words that are not plainly a move. `plain` is how they begin."""
        tokens, text = self._tokens, self._text
        first = tokens[head.index].start if head.index < len(tokens) else self._page.end
        if first >= self._page.line_end(start) and (head.index >= len(tokens) or beside):
            closes_a_row = plain is None and beside and head.dotted and not head.ellipsis
            return self._blank(start, index_at(tokens, start)) if closes_a_row else plain
        line_end = self._page.line_end(first)
        evident = bool(plain) or looks_like_a_move(text, first, line_end)
        evident = evident or (head.dotted and self._is_brief(first, line_end))
        chessy = any(
            token.terminal in _SIGNS_OF_A_MOVE for token in tokens[head.index : head.index + 4]
        )
        closing = not plain and row_ending().match(text, first, line_end)
        if text[first] in "|;" or closing or not (evident or chessy):
            return None
        number = next(iter(head.numbers), beside.number if beside else None)
        end = self._cell_end(plain.end if plain else first)
        span, repair = self._cells.read(first, end, number)
        if plain and _adds_nothing(text, plain, span, repair):
            return plain
        if repair and (evident or repair.cost <= _EVIDENT_COST):
            doubt = _DOUBT if repair.unsure else ""
            entry = Entry(start, span, span.end, repair.readings, doubt, repaired=True)
            return self._with_marks(entry)
        telling = (head.numbered or beside) and re.search(r"\w", text[span.start : span.end])
        return Entry(start, span, span.end) if telling and evident else None

    def _blank(self, start: int, index: int) -> Entry:
        """A number with nothing after it on its line."""
        end = self._tokens[index].end
        return Entry(start, Span(start, end), end, blank=True)

    def _is_brief(self, start: int, end: int) -> bool:
        """A few letters after a number, which are neither a verdict nor a heading."""
        words = self._text[start:end]
        heading = words.isupper() and len(words) > 8
        brief = len(words.split()) <= 4 and any(letter.isalpha() for letter in words)
        return brief and not heading and not _verdict().match(words)

    def _completed(self, entry: Entry, head: Head, beside: Entry | None) -> Entry:
        entry.numbered, entry.numbers, entry.colour = head.numbered, head.numbers, head.colour
        entry.blurred = head.blurred
        bare_verb = not (head.numbered or beside) and _CASTLES.fullmatch(self._text, *entry.span)
        entry.worded = bool(bare_verb or _WHOLE_NAME.search(self._text, *entry.span))
        if head.ellipsis:
            entry.first = False
        if beside:
            entry.take_number_from(beside)
        return entry


def _adds_nothing(text: str, plain: Entry, span: Span, repair: Repair | None) -> bool:
    """Whether what follows a plain move is no part of it after all."""
    extra = text[plain.end : span.end]
    if repair is None:
        glued = text[plain.span.end - 1 : plain.span.end + 1].isalnum()
        return not glued and not 0 < len(extra.split()) <= 2
    if not re.search(r"\w", extra):
        return True
    same = repair.readings == plain.readings and not repair.unsure
    return same and not re.search(r"^\S*\w|\d|q", extra)
