"""Picks the moves out of one paragraph, each with its number, label and footnote marks."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache

from gambett.lexicon.token import Gap, Token
from gambett.model.document import GAP, Span
from gambett.narrative.abbreviated.layout.entry import ScoreEntry
from gambett.narrative.abbreviated.layout.forms import row_ending
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.moves import wrapping
from gambett.narrative.abbreviated.moves.damaged import (
    ILLEGIBLE,
    Cell,
    PlaceInScore,
    begins_move,
    cell_at,
    read_damaged,
    with_strays,
)
from gambett.narrative.abbreviated.moves.numbering import NUMBERS, Head, Heads, index_at
from gambett.narrative.abbreviated.moves.spoiled import (
    OF_A_NAME,
    Mended,
    looks_like_a_move,
    mended_at,
    stretch_at,
)
from gambett.parse.abbreviated.holes import read_around_holes, read_less_one
from gambett.parse.abbreviated.moves import OPENERS, move_at
from gambett.parse.abbreviated.vocabulary import DASH, MAN, NAMES, UNREAD, any_of
from gambett.parse.abbreviated.words import tokenise
from gambett.records import replace

_SEPARATORS = frozenset({"STOP", "OTHER", "TO", "SLASH", "DOTS", "PRAISE"})
_BEGINNINGS = OPENERS | {*NUMBERS, "DOTS", "LOST"}
_NO_BEGINNING = frozenset({"STOP", "SLASH", "PRAISE", "OPEN", "CLOSE"})
_BRACKETS = frozenset("[]{}&")
_MARK = re.compile(
    r"[ .,]{0,3}(?:[\[{](\w{1,2})[\]}]|\(_?([A-Za-z]|\d\d?)_?\.?\)|([*†‡§]+)(?![a-z0-9]))"
)
_GLYPHS = re.compile(r"(?:\s\$\d{1,3}\b(?![.,]))+")
"""PGN's `$1`, whose figure is no move's number."""
_INNER_MARK = re.compile(r"\[(\w{1,2})\]")
_WHOLE_NAME = re.compile(r"\b(?:king|queen(?!ing)|rook|bishop|knight|pawn|same)", re.IGNORECASE)
_CASTLES = re.compile(r"castl(?:e[sd]?|ing)\.?", re.IGNORECASE)
_CLOSE = re.compile(r"""(?:[\s.,;:|/)\]}\-—"_]|'(?!\w))*""")
_NEXT_NUMBER = re.compile(rf"\d{{1,3}}(?:[.,]|\s|$|(?={DASH}?(?:{MAN}|[SOC])))")
_NUMBERED_MOVE = re.compile(r"\d+(?! \d)")
_LONE_NUMBER = re.compile(r"\d{1,3}\. *(?:\n|\Z)")
_RESULT_OR_TALK = re.compile(r"[01] ?[-–—] ?[01]|½|1/2|(?:is|was|would|for|but|may|the) +[a-z]")
_NOTE = re.compile(
    r"[(\[{](?![^\sA-Z\d]{1,6}(?: [^\sA-Z\d]{1,9})? ?(?:[)\]}]|\s*$|\s+\d))(?![KQ]\W)", re.M
)
"""An opening bracket, unless it holds what may be a spoiled "(ch.)" or "(K. R.)"."""
_MAY_GO_ON = NAMES | {"TAKES"}
_AND = re.compile(r",? +(?:and|&) +")
_S_FOR_A_RANK = re.compile(r"[KQRBNt][ .]?S\.?$")
_A_PLAIN_WORD = re.compile(rf"(?!{MAN})[A-Za-z][a-z]+\b")
_SHORT_LINE = 60
_RUNNING_WORDS = re.compile(r"(?:(?>[^\d\n]*? [a-zſ]{3})){3}")
_MOST_UNKNOWN_WORDS = 4
_SPECK = re.compile(f"{GAP}(?!{GAP})")


@cache
def _verdict() -> re.Pattern[str]:
    return re.compile(rf"[^\n\d]{{0,25}}?(?:{any_of('verdicts')}|{any_of('suppositions')})", re.I)


class Scanner:
    """`mended` has the spoiled moves by their places. Until it is known, they are only marked."""

    def __init__(self, page: Page, mended: Mapping[int, Mended] | None = None) -> None:
        self._page = page
        self._text = page.text
        self.heads = Heads(page)
        self._mended = mended
        self._tokens: list[Token] = []
        self._run = 0
        """How many moves have come with no words between them. A line's start counts as one."""

    def entries(self, paragraph: Span) -> list[ScoreEntry]:
        self._tokens = tokens = wrapping.unwrapped(self._page, tokenise(self._text, *paragraph))
        found: list[ScoreEntry] = []
        index, opens_line = 0, True
        previous: ScoreEntry | None = None
        while index < len(tokens):
            token = tokens[index]
            opens_line = opens_line or token.breaks > 0
            worth_trying = opens_line or previous or token.terminal in _BEGINNINGS
            worth_trying = worth_trying or token.start in (self._mended or ())
            if worth_trying and (entry := self._entry_at(index, opens_line, previous)):
                entry = self._with_second_move(entry) if entry.number == 1 else entry
                found.append(entry)
                self._run = self._run + 1 if previous else 1 + opens_line
                if entry.number and entry.readings and not entry.repaired:
                    self.heads.reached = entry.number
                index = max(index_at(tokens, entry.end), index + 1)
                opens_line, previous = False, entry
                continue
            if token.terminal not in _SEPARATORS or token.value in _BRACKETS:
                opens_line, previous = False, None
            index += 1
        return found

    def _entry_at(
        self, index: int, opens_line: bool, previous: ScoreEntry | None
    ) -> ScoreEntry | None:
        token = self._tokens[index]
        in_a_word = index > 0 and self._tokens[index - 1].start == token.start
        if token.terminal in _NO_BEGINNING or token.value in _BRACKETS or in_a_word:
            return None
        if (
            token.terminal == "TO"
            and previous
            and not (opens_line and self._text.startswith("to.", token.start))
        ):
            return None
        start, placed = token.start, opens_line or previous is not None
        beside = None if opens_line else previous
        head = self.heads.at(self._tokens, index, placed=placed)
        in_score = placed and (head.numbered or beside is not None)
        if opens_line and head.dotted and _LONE_NUMBER.match(self._text, start):
            return self._completed(self._blank(start, index), head, None)
        place = _place_of(head, beside)
        entry = self._plain(start, head, in_score or index == 0 or previous is not None, place)
        if entry and not placed and self._ends_in_a_number(entry):
            return None
        cell = self._cell(head.index, place, entry, in_score)
        damaged = self._damaged(start, head, cell, entry, beside) if cell and cell.holes else None
        lost = damaged and cell and cell.has_lost_letters
        repaired = None if lost else self._repaired(start, head, damaged or entry, in_score)
        if found := repaired or damaged:
            return self._completed(with_strays(found, cell), head, beside)
        if entry and (self._ends_cleanly(entry) or self._has_damaged_neighbour(entry, place)):
            return self._completed(with_strays(entry, cell), head, beside)
        if placed and not head.numbered and (spoiled := self.heads.spoiled(self._tokens, index)):
            head, in_score = spoiled, True
            entry = self._plain(start, head, False)
            if repaired := self._repaired(start, head, entry, in_score):
                return self._completed(repaired, head, beside)
        if entry and not self._ends_cleanly(entry):
            entry = self._with_spoiled_end(entry, head, beside)
        elif not entry and (in_score or (opens_line and self._may_be_a_row(start))):
            entry = self._spoiled(start, head, beside)
        if (
            cell
            and cell.holes
            and not (entry and entry.readings and entry.span.end <= cell.span.end)
        ):
            entry = self._unread(start, head, cell, beside) or entry
        return self._completed(with_strays(entry, cell), head, beside) if entry else None

    def _ends_in_a_number(self, entry: ScoreEntry) -> bool:
        """In "Remove the K. B. P. 1. P-K4" the figure is the next move's, and no distance."""
        after = index_at(self._tokens, entry.end)
        counted = bool(entry.readings and entry.readings[0].distance) and not entry.numbered
        figure = self._tokens[after - 1].terminal == "DIGIT"
        return counted and figure and after < len(self._tokens) and begins_move(self._tokens, after)

    def _cell(
        self, index: int, place: PlaceInScore, plain: ScoreEntry | None, in_score: bool
    ) -> Cell | None:
        """The cell at a token, unless a plain move fills it or it is only talk."""
        tokens = self._tokens
        after = index_at(tokens, plain.end) if plain else index
        if after >= len(tokens):
            return None
        parted = tokens[after].gap >= Gap.LINE or _NUMBERED_MOVE.match(
            self._text, tokens[after].start
        )
        if plain and (parted or begins_move(tokens, after)):
            return None
        lost = any(token.terminal == "LOST" for token in tokens[index : after + 5])
        return cell_at(self._text, tokens, index, place) if in_score or lost else None

    def _damaged(
        self,
        start: int,
        head: Head,
        cell: Cell,
        plain: ScoreEntry | None,
        beside: ScoreEntry | None,
    ) -> ScoreEntry | None:
        """A move with a lost letter or one unknown word, or words that tell no move at all."""
        if all(token.terminal in UNREAD for token in cell.tokens):
            return self._unread(start, head, cell, beside)
        in_a_game = beside or self.heads.is_awaited(head) or len(cell.tokens) > 3
        # An unknown word before the reply of a run is likelier talk: "P-K4 meeting P-Q3".
        talk = not head.numbered and cell.tokens[0].gap is Gap.SPACE and len(cell.tokens) > 1
        talk = (
            talk and cell.holes[0] is cell.tokens[0] and begins_move(self._tokens, head.index + 1)
        )
        if not cell.has_lost_letters and (talk or not in_a_game):
            return None
        readings, doubt = read_damaged(cell, plain.readings if plain else ())
        entry = ScoreEntry(start, cell.span, cell.span.end, readings, doubt)
        return self._with_marks(entry) if readings else None

    def _unread(
        self, start: int, head: Head, cell: Cell, beside: ScoreEntry | None
    ) -> ScoreEntry | None:
        """Words that tell no move keep a move's place, if the score shows that one is due."""
        first, words = cell.tokens[0], self._text[cell.span.start : cell.span.end]
        after = self._tokens[cell.after].value if cell.after < len(self._tokens) else None
        printed = self._page.document.text
        marked = first.terminal == "LOST" and not _SPECK.match(printed, first.start)
        if head.numbered:
            due = self.heads.is_awaited(head) or (marked and head.numbers == (1,))
            due = due and first.start < self._page.line_end(start)
        elif beside and beside.numbered and beside.first is not False:
            counted_on = after == str((beside.number or 0) + 1) and self._run > 1
            ends_a_row = after is None and (marked or (self._run > 1 and words[-1].isalpha()))
            due = counted_on or (not words[0].isupper() and (ends_a_row or first.gap is Gap.COLUMN))
        else:
            due = marked and beside is not None and not beside.numbers
        # A scanner makes such a dot of any speck.
        due = (
            due
            and (marked or words == GAP or not cell.has_lost_letters)
            and not (words == GAP and after == str(beside.number if beside else None))
        )
        brief = len(words.split()) <= _MOST_UNKNOWN_WORDS and not words.isupper()
        entry = ScoreEntry(start, cell.span, cell.span.end)
        return self._with_marks(entry) if due and brief and (cell.closed or marked) else None

    def _has_damaged_neighbour(self, entry: ScoreEntry, place: PlaceInScore) -> bool:
        """What follows the move is then no spoiled end of it."""
        tokens, after = self._tokens, index_at(self._tokens, entry.end)
        after += after < len(tokens) and tokens[after].terminal == "STOP"
        if after >= len(tokens) or tokens[after].gap is Gap.NONE:
            return False
        cell = cell_at(self._text, tokens, after, replace(place, is_reply=True))
        may_be_its_end = tokens[after - 1].terminal in _MAY_GO_ON and tokens[after].gap < Gap.COLUMN
        if may_be_its_end and not any(token.gap for token in cell.tokens[1:]):
            return False
        return bool(cell.holes) and (cell.closed or cell.has_lost_letters)

    def _may_be_a_row(self, start: int) -> bool:
        """A short line, but not one of verse or of a narrow page."""
        end = self._page.line_end(start)
        talk = _RUNNING_WORDS.match(self._text, start, end)
        return end - start < _SHORT_LINE and not talk

    def _with_second_move(self, entry: ScoreEntry) -> ScoreEntry:
        """At the odds of two moves, a score may begin `1. P-K4 and P-Q4`."""
        link = _AND.match(self._text, entry.end)
        head = Head(index_at(self._tokens, link.end())) if link and entry.numbered else None
        second = self._plain(entry.start, head, False) if head else None
        if second and entry.moves_a_pawn and second.moves_a_pawn:
            entry.given, entry.readings = entry.readings[0], second.readings
            entry.span, entry.end = second.span, second.end
        return entry

    def _plain(
        self, start: int, head: Head, expected: bool, place: PlaceInScore | None = None
    ) -> ScoreEntry | None:
        next_number = place.next_number if place and place.is_reply else None
        move = move_at(self._tokens, head.index, expected=expected, next_number=next_number)
        if move is None:
            return None
        span = Span(self._tokens[head.index].start, self._tokens[move.end - 1].end)
        if move.end < len(self._tokens) and self._tokens[move.end].start < span.end:
            return None
        if move.readings[0].to and _S_FOR_A_RANK.search(self._text, *span):
            return None
        inner = tuple(_INNER_MARK.findall(self._text, *span))
        return self._with_marks(
            ScoreEntry(start, span, span.end, move.readings, move.doubt, marks=inner)
        )

    def _with_marks(self, entry: ScoreEntry) -> ScoreEntry:
        if glyphs := _GLYPHS.match(self._text, entry.end, self._page.end):
            entry.end = glyphs.end()
        while mark := _MARK.match(self._text, entry.end, self._page.end):
            entry.marks += (mark[1] or mark[2] or mark[3],)
            entry.end = mark.end()
        return entry

    def _ends_cleanly(self, entry: ScoreEntry) -> bool:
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
        head = self.heads.at(tokens, after, placed=False)
        return finished or head.dotted or bool(move_at(tokens, head.index, expected=True))

    def _cell_end(self, offset: int) -> int:
        """How far a move may reach: in running text, to the end of the next line."""
        end = self._page.line_end(offset)
        wraps = end < self._tokens[-1].start and wrapping.WRAPPED.match(self._text, end)
        return self._page.line_end(end + 1) if wraps else end

    def _repaired(
        self, start: int, head: Head, plain: ScoreEntry | None, in_score: bool
    ) -> ScoreEntry | None:
        """The spoiled move at a head, unless `plain` reads as far."""
        if not self._mended:
            return None
        found = mended_at(self._tokens, head.index, self._mended, due=in_score)
        if found is None:
            return None
        span, doubt = found.span, "" if found.is_sure else ILLEGIBLE
        if plain and plain.readings and plain.span.end >= span.end + bool(plain.doubt):
            return None
        return self._with_marks(
            ScoreEntry(start, span, span.end, found.readings, doubt, repaired=True)
        )

    def _with_spoiled_end(
        self, plain: ScoreEntry, head: Head, beside: ScoreEntry | None
    ) -> ScoreEntry:
        """What follows a plain move may be more of it, and then the move is not plain."""
        tokens = self._tokens
        cell = cell_at(self._text, tokens, head.index, _place_of(head, beside))
        left = len(self._text[plain.end : cell.span.end].split())
        glued = self._text[plain.span.end - 1 : plain.span.end + 1].isalnum()
        unfinished = tokens[index_at(tokens, plain.span.end) - 1].terminal in _MAY_GO_ON
        unread = any(each.terminal in UNREAD for each in cell.tokens)
        spoiled = glued or (unfinished and unread and cell.closed and 0 < left <= 2)
        if spoiled and (head.numbered or beside):
            return self._illegible(plain.start, cell.tokens)
        after = index_at(tokens, plain.end)
        rest = [each.terminal for each in tokens[after : after + 2] if each.terminal != "STOP"]
        goes_on = bool(rest) and rest[0] in OF_A_NAME | {"OTHER"}
        plain.suspect = self._mended is None and (spoiled or goes_on)
        return plain

    def _spoiled(self, start: int, head: Head, beside: ScoreEntry | None) -> ScoreEntry | None:
        """The place of words that are not plainly a move."""
        tokens, text = self._tokens, self._text
        first = tokens[head.index].start if head.index < len(tokens) else self._page.end
        if head.index >= len(tokens) or (beside and first >= self._page.line_end(start)):
            closes_a_row = beside and head.dotted and not head.ellipsis
            return self._blank(start, index_at(tokens, start)) if closes_a_row else None
        line_end = self._page.line_end(first)
        if text[first] in "|;" or row_ending().match(text, first, line_end):
            return None
        span = stretch_at(tokens, head.index)
        after = index_at(tokens, span.end)
        own = tokens[head.index : after]
        is_a_name = own[0].gap < Gap.COLUMN and all(it.terminal in OF_A_NAME for it in own)
        talk = not head.numbered and (is_a_name or _A_PLAIN_WORD.match(text, first))
        like = not talk and looks_like_a_move(text[span.start : span.end])
        due = head.numbered or (beside and head.colour is None)
        if like and (due or self._mended is None):
            return self._illegible(start, own)
        answered = after < len(tokens) and tokens[after].gap is Gap.COLUMN
        answered = answered and span.end < tokens[after].start < line_end
        brief = head.dotted and self._is_brief(first, span.end if answered else line_end)
        return ScoreEntry(start, span, span.end) if brief else None

    def _illegible(self, start: int, tokens: list[Token]) -> ScoreEntry:
        """Words that look like a move. Where no form matches them, they tell what they can."""
        span = tokens[0].span.through(tokens[-1].span)
        if self._mended is None:
            return ScoreEntry(start, span, span.end, suspect=True)
        readings = read_around_holes(tokens) or read_less_one(tokens)
        return ScoreEntry(
            start, span, span.end, readings, ILLEGIBLE * bool(readings), repaired=True
        )

    def _blank(self, start: int, index: int) -> ScoreEntry:
        """A number with nothing after it on its line."""
        end = self._tokens[index].end
        return ScoreEntry(start, Span(start, end), end, blank=True)

    def _is_brief(self, start: int, end: int) -> bool:
        """A few letters after a number, which are neither a verdict nor a heading."""
        words = _INNER_MARK.sub("", self._text[start:end])
        heading = words.isupper() and len(words) > 8
        brief = len(words.split()) <= 4 and any(letter.isalpha() for letter in words)
        return brief and not heading and not _verdict().match(words)

    def _completed(self, entry: ScoreEntry, head: Head, beside: ScoreEntry | None) -> ScoreEntry:
        entry.numbered, entry.numbers, entry.colour = head.numbered, head.numbers, head.colour
        entry.blurred = head.blurred
        if told := self._page.told.get(entry.span.start):
            entry.readings, entry.doubt = told.readings, told.doubt
        bare_verb = not (head.numbered or beside) and _CASTLES.fullmatch(self._text, *entry.span)
        entry.worded = bool(bare_verb or _WHOLE_NAME.search(self._text, *entry.span))
        if head.ellipsis:
            entry.first = False
        if beside:
            entry.take_number_from(beside)
        return entry


def _place_of(head: Head, beside: ScoreEntry | None) -> PlaceInScore:
    number = head.numbers[0] if head.numbers else beside.number if beside else None
    answers = beside is not None and beside.number == number and beside.first is not False
    return PlaceInScore(number, head.ellipsis or (answers and number is not None), head.dotted)
