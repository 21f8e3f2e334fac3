"""Finds the cell of a score in which a move has a lost letter, an unknown word or a stray sign."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from gambett.lexicon.token import Gap, Token
from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.entry import ScoreEntry
from gambett.parse.abbreviated.holes import read_around_holes, read_less_one
from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.abbreviated.moves import move_at
from gambett.parse.abbreviated.vocabulary import NAMES, any_of

ILLEGIBLE = "some of its letters are not legible"
_MOST_TOKENS = 14
_SIGNS = NAMES | {"TO", "TAKES"}
_STRAYS = _SIGNS | {"RANK", "SQUARE"}
_NUMBERS = ("DIGIT", "NUMBER")
_VERBS = frozenset({"TO", "TAKES", "CASTLES", "SAME", "COUNT"})
_PARTINGS = frozenset({"STOP", "DOTS", "RESIGNS"})
_A_WORD = re.compile(r"[^\W\d_][a-z']{3,}")
"""Less is a speck, and a capital within shows signs that have run together."""


class Cell(NamedTuple):
    """The tokens from where a move should begin up to where the next thing does."""

    tokens: list[Token]
    holes: list[Token]
    """The lost letters among them, and the words that the notation lacks."""
    after: int
    """The index of what follows, past any stop or footnote mark."""
    closed: bool
    """A column, a number, a move or the end of the paragraph follows, and not more talk."""

    @property
    def span(self) -> Span:
        return Span(self.tokens[0].start, self.tokens[-1].end)

    @property
    def has_lost_letters(self) -> bool:
        return any(hole.terminal == "LOST" for hole in self.holes)


class PlaceInScore(Struct, frozen=True):
    """Where in the score a cell stands."""

    number: int | None
    is_reply: bool
    dotted: bool
    """Its number has a full stop, and so the next will too."""

    @property
    def next_number(self) -> int | None:
        """The number that the next move will bear, if it bears one."""
        return self.number and self.number + self.is_reply


@cache
def _talk() -> re.Pattern[str]:
    sections = ("row_endings", "suppositions", "verdicts")
    return re.compile("|".join(map(any_of, sections)), re.IGNORECASE)


def begins_move(tokens: list[Token], index: int) -> bool:
    """Whether a plain move, with its verb, begins at a token."""
    move = move_at(tokens, index)
    return move is not None and any(each.terminal in _VERBS for each in tokens[index : move.end])


def cell_at(text: str, tokens: list[Token], index: int, place: PlaceInScore) -> Cell:
    """The cell that begins at a token. In a sentence, it ends before the first other word."""
    cell = _up_to_the_next(text, tokens, index, place)
    named = all(token.terminal in NAMES for token in cell.tokens[:-1])
    end = index + len(cell.tokens)
    if named and cell.holes == cell.tokens[-1:] and begins_move(tokens, end):
        # In `quorble R - K 1` the hole is no move of its own, if the row has two without it.
        rest = _up_to_the_next(text, tokens, end, place)
        following = tokens[rest.after].value if rest.after < len(tokens) else ""
        answered = following == str(place.number) or begins_move(tokens, rest.after)
        fills_the_row = place.is_reply or (answered and place.number)
        if tokens[end].gap is Gap.NONE or (tokens[end].gap is Gap.SPACE and fills_the_row):
            return rest._replace(tokens=cell.tokens + rest.tokens, holes=cell.holes + rest.holes)
    return cell


def read_damaged(cell: Cell, plain: Readings) -> tuple[Readings, str]:
    """What a cell with holes may tell, and the doubt. `plain` is how its beginning reads."""
    hole = cell.holes[0]
    word = hole.printed
    remark = hole is cell.tokens[-1] and not word.islower()
    words = sum(token.terminal == "WORD" and token.gap is not Gap.NONE for token in cell.tokens)
    if not cell.has_lost_letters and (remark or not cell.closed):
        return (), ""
    if words > (not cell.has_lost_letters) or not any(t.terminal in _SIGNS for t in cell.tokens):
        return (), ""
    readings = read_around_holes(cell.tokens)
    if readings == plain and hole.gap is not Gap.NONE:
        return (), ""
    return readings, ILLEGIBLE if cell.has_lost_letters else f'the word "{word}" is not known'


def with_strays(entry: ScoreEntry, cell: Cell | None) -> ScoreEntry:
    """A word of chess that is left over in its cell puts a move in doubt."""
    if not (cell and cell.closed and entry.readings) or entry.doubt:
        return entry
    left = [token for token in cell.tokens if token.start >= entry.end]
    terminals = [token.terminal for token in left]
    strays = 0 < len(left) < 3 and terminals != ["DIGIT"] and terminals[-1] != "TO"
    speck = len(left) == 1 and re.fullmatch("[a-wyz]", left[0].printed)
    if (
        strays
        and not speck
        and {*terminals} <= _STRAYS | {"DIGIT"}
        and not move_at(left, 0, expected=True)
    ):
        entry.readings = tuple(dict.fromkeys(entry.readings + read_less_one(cell.tokens)))
        entry.doubt = "a word of chess is left over after it"
        entry.span, entry.end = cell.span, cell.span.end
    return entry


def _up_to_the_next(text: str, tokens: list[Token], index: int, place: PlaceInScore) -> Cell:
    end, limit = index + 1, min(index + _MOST_TOKENS, len(tokens))
    while end < limit and not _ends_before(text, tokens, index, end, place):
        end += 1
    after = end
    while after < len(tokens) and (
        tokens[after].terminal == "STOP" or _is_mark(text, tokens[after])
    ):
        after += 1
    closed = (
        after == len(tokens)
        or tokens[after].gap is Gap.COLUMN
        or tokens[after].terminal in ("RESIGNS", *_NUMBERS)
        or begins_move(tokens, after)
    )
    words = [at for at in range(index, end) if tokens[at].terminal == "WORD" and tokens[at].gap]
    if words and words[0] > index and not closed and tokens[end - 1].terminal == "WORD":
        end = words[0]
    holes = [token for token in tokens[index:end] if _is_a_hole(text, token)]
    return Cell(
        tokens[index:end], [] if _talk().match(text, tokens[index].start) else holes, after, closed
    )


def _is_a_hole(text: str, token: Token) -> bool:
    word = token.terminal == "WORD" and text[token.start - 1] != "("
    return token.terminal == "LOST" or bool(word and _A_WORD.fullmatch(token.printed))


def _is_mark(text: str, token: Token) -> bool:
    return token.terminal == "OTHER" and text[token.start] in "([{*†"


def _ends_before(text: str, tokens: list[Token], first: int, at: int, place: PlaceInScore) -> bool:
    token, before = tokens[at], tokens[at - 1]
    if token.gap >= Gap.LINE or token.terminal in _PARTINGS or _is_mark(text, token):
        return True
    if token.gap is Gap.NONE:
        return False
    if token.terminal == "WORD":
        return bool(_talk().match(text, token.start))
    if token.terminal == "DIGIT":
        goes_on = at + 1 < len(tokens) and tokens[at + 1].gap is Gap.SPACE
        a_rank = (before.terminal in NAMES or place.dotted) and text[token.end - 1] != "."
        awaited = token.value == str(place.next_number) or (
            text[token.end - 1] == "." and int(token.value) - 1 == place.number
        )
        return goes_on and awaited and not a_rank
    # The names at the head of a cell are one man's: `Q R - K 1`.
    named = all(each.terminal in NAMES for each in tokens[first:at])
    awaits = named or before.terminal in ("TO", "TAKES")
    return token.terminal == "NUMBER" or (not awaits and begins_move(tokens, at))
