"""Reads what stands before a move: its number, the dots for White's move, the player's name."""

from __future__ import annotations

import re
from bisect import bisect_left
from operator import attrgetter

import chess
from msgspec import Struct

from gambett.lexicon.token import Gap, Token
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.moves.spoiled import looks_like_a_move, stretch_at
from gambett.parse.abbreviated.moves import move_at
from gambett.parse.abbreviated.vocabulary import MAN, NAMES, vocabulary
from gambett.parse.scans.numbers import LIKE_FIGURE, numbers_like

NUMBERS = ("DIGIT", "NUMBER")
_HIGHEST_NUMBER = 299
"""A higher number is a page's or a year's, unless the score has counted up to it."""
_INITIAL = re.compile(r"([WB])(?:[.:] *| +)")
_SPOILED_NUMBER = re.compile(
    rf"""(?!{MAN}\W|\d[a-z]{{2}})\W?(\w{{1,3}})([.,](?=[A-Z])|[^\w\s]?(?=\s))[\s.,'■•|]*(?=\S)"""
)
_LETTER_FOR_DIGIT = re.compile(rf"\d[^\W\d][.,\s]|[^\W\d][.,] +{MAN}")
_SPLIT_NUMBER = re.compile(r"([1-9]) (\d)[.,] ")
_OPEN_WORDS = re.compile(r"\([^()]*[A-Za-z][^()]*$")
_FARTHEST_REPLY = 400
_START = attrgetter("start")
Memory = tuple[int, int | None]


class Head(Struct):
    index: int
    """The token at which the move itself should begin."""
    numbered: bool = False
    numbers: tuple[int, ...] = ()
    blurred: bool = False
    dotted: bool = False
    ellipsis: bool = False
    colour: chess.Color | None = None


def index_at(tokens: list[Token], offset: int) -> int:
    return bisect_left(tokens, offset, key=_START)


def _is_repeated(number: Token, tokens: list[Token], index: int) -> bool:
    """Where both columns are numbered and the first has no move, a number comes twice."""
    if index >= len(tokens) or tokens[index].symbol != number.symbol or tokens[index].breaks:
        return False
    set_off = tokens[index].gap is Gap.COLUMN or tokens[index - 1].terminal == "DOTS"
    return set_off and bool(move_at(tokens, index + 1))


class Heads:
    """`B.` is Black only in answer to a `W.`, so the last of those is remembered."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._text = page.text
        self._white_initial: int | None = None
        self.reached = 0
        """The number of the last move that was read."""

    @property
    def memory(self) -> Memory:
        """What one paragraph hands on to the next."""
        return self.reached, self._white_initial

    @memory.setter
    def memory(self, memory: Memory) -> None:
        self.reached, self._white_initial = memory

    def is_awaited(self, head: Head) -> bool:
        return bool(self.reached and {self.reached, self.reached + 1} & {*head.numbers})

    def at(self, tokens: list[Token], index: int, *, placed: bool) -> Head:
        """A head is `placed` if it opens a line or follows a move, and so is not in a sentence."""
        misread = placed and _LETTER_FOR_DIGIT.match(self._text, tokens[index].start)
        if misread and (spoiled := self.spoiled(tokens, index)):
            return spoiled
        head = Head(index)
        if split := placed and _SPLIT_NUMBER.match(self._text, tokens[index].start):
            return Head(
                index_at(tokens, split.end()),
                numbered=True,
                numbers=(int(split[1] + split[2]),),
                dotted=True,
            )
        if placed:
            self._take_label(tokens, head)
        token = tokens[min(head.index, len(tokens) - 1)]
        if token.terminal in NUMBERS and len(token.value) < 5:
            before = tokens[head.index - 1]
            a_rank = not placed and token.gap is Gap.NONE and before.terminal in NAMES
            a_rank = a_rank and head.index > 0 and self._text[before.end - 1] != "."
            if not a_rank and 0 < int(token.value) <= max(_HIGHEST_NUMBER, self.reached + 2):
                head.numbered, head.numbers = True, (int(token.value),)
                if before.printed.lower() in vocabulary()[
                    "number_signs"
                ] and self._page.setups.is_solved_at(token.start):
                    head.numbers = (1,)  # "No. 12. Q-R8" has the problem's number, not the move's.
                head.dotted = bool({".", ","} & {*self._text[token.end - 1 : token.end + 1]})
                head.index += 1
                self._take_leaders(tokens, head)
                if _is_repeated(token, tokens, head.index):
                    head.index, head.ellipsis = head.index + 1, True
                self._take_label(tokens, head)
        elif token.terminal == "DOTS":
            self._take_leaders(tokens, head)
            if head.index < len(tokens) and tokens[head.index].terminal in NUMBERS:
                return self.at(tokens, head.index, placed=placed)
        return head

    def spoiled(self, tokens: list[Token], index: int) -> Head | None:
        """A number such as `2l` or `SO.`, known for one by the move that follows it."""
        word = _SPOILED_NUMBER.match(self._text, tokens[index].start)
        if word is None or (after := index_at(tokens, word.end())) == len(tokens):
            return None
        costs = sorted((cost, number) for number, cost in numbers_like(word[1]).items())
        numbers = tuple(number for cost, number in costs if cost < LIKE_FIGURE)
        # With no figure and no stop, only a few strokes are more like a number than a word.
        if not ((numbers and word[2] in (".", ",")) or re.search(r"\d|^[Iil][IilOo]?$", word[1])):
            return None
        start, end = stretch_at(tokens, after)
        if not ((numbers and move_at(tokens, after)) or looks_like_a_move(self._text[start:end])):
            return None
        ellipsis = word[0].count(".") > 2
        return Head(after, numbered=True, numbers=numbers, blurred=True, ellipsis=ellipsis)

    def _take_leaders(self, tokens: list[Token], head: Head) -> None:
        """The dots or the rule that stand for White's move, and stray stops."""
        for token in tokens[head.index : head.index + 6]:
            closes = token.terminal == "CLOSE" and (head.ellipsis or self._closes_words(token))
            if token.terminal in ("DOTS", "TO") and self._text[token.start] not in "tT":
                # In `1.-P-K4` the dash only parts the number from the move.
                after = self._text[token.end : token.end + 1]
                rule = token.gap is not Gap.NONE and after.isspace()
                head.ellipsis = head.ellipsis or rule or token.terminal == "DOTS"
            elif token.value == ";" or closes or token.terminal not in ("STOP", "CLOSE"):
                return
            head.index += 1

    def _closes_words(self, bracket: Token) -> bool:
        """The bracket of "(see p. 44)", unlike that of `44)`."""
        return bool(_OPEN_WORDS.search(self._text, max(bracket.start - 60, 0), bracket.start))

    def _take_label(self, tokens: list[Token], head: Head) -> None:
        if head.index + 1 >= len(tokens) or head.colour is not None:
            return
        above, token = tokens[max(head.index - 1, 0)], tokens[head.index]
        if above is not token and above.terminal == token.terminal == "SIDE":
            return  # The heads of two columns.
        head.colour = self._colour_named(tokens, head.index)
        if head.colour is not None:
            head.index += 1
            for token in tokens[head.index : head.index + 2]:
                if token.terminal not in ("STOP", "TO", "MOVES"):
                    break
                head.index += 1

    def _colour_named(self, tokens: list[Token], index: int) -> chess.Color | None:
        token = tokens[index]
        if token.terminal == "SIDE" and token.value != "enemy":
            return token.value == "white"
        initial = token.printed in ("W", "B") and _INITIAL.match(self._text, token.start)
        if not initial or not move_at(tokens, index + 1 + (":" in initial[0])):
            return None
        if initial[1] == "W":
            self._white_initial = token.start
            return chess.WHITE
        last, self._white_initial = self._white_initial, None
        answers = last is not None and token.start - last < _FARTHEST_REPLY
        return chess.BLACK if answers or ":" in initial[0] else None
