"""Reads one move of abbreviated descriptive notation, and finds where it ends among tokens."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gambett.lexicon.token import Gap, Token
from gambett.parse.abbreviated.meaning import Meaning, Readings, takes_on_a_square
from gambett.parse.abbreviated.vocabulary import NAMES, UNREAD
from gambett.parse.engine import Parser, Symbol

OPENERS = NAMES | {"CASTLES", "THE", "SAME", "ANYTHING"}
_LONGEST_MOVE = 20
_NEVER_AFTER_A_MOVE = NAMES | {"TO", "TAKES", "RANK", "SQUARE"}
_PARSER: Parser[Readings] = Parser("abbreviated", Meaning)


def read_symbols(symbols: Sequence[Symbol]) -> Readings:
    """The readings of symbols that make exactly one move; otherwise none."""
    return _PARSER.whole(symbols) or ()


def read_without_verb(symbols: Sequence[Symbol]) -> Readings:
    """Some books print `Kt KB3` with neither dash nor "to"."""
    if any(terminal in ("TO", "TAKES") for terminal, _ in symbols):
        return ()
    if not any(terminal in ("DIGIT", "RANK", "SQUARE") for terminal, _ in symbols):
        return ()
    readings = (
        reading
        for cut in range(1, min(len(symbols), 4))
        for reading in read_symbols([*symbols[:cut], ("TO", "to"), *symbols[cut:]])
    )
    return tuple(reading for reading in readings if reading.to and reading.to.file)


class Found(NamedTuple):
    readings: Readings
    end: int
    """The index of the token after the move."""
    doubt: str = ""


def move_at(
    tokens: Sequence[Token], index: int, *, expected: bool = False, next_number: int | None = None
) -> Found | None:
    """The move that begins at a token. Where a move is `expected`, its verb may be left out.

    The longest run of tokens wins unless it robs the next move, as in `P x B P x P`,
    or takes that move's number for a rank, as in `R-K 5 P-K4`.
    """
    if index >= len(tokens) or tokens[index].terminal not in OPENERS:
        return None
    candidates = list(_candidates(tokens, index, expected))
    if len(candidates) > 1 and _takes_a_number(tokens, candidates[0], candidates[1], next_number):
        if not takes_on_a_square(candidates[0].readings[0]):
            return candidates[1]
        del candidates[0]
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    sound = [found for found in candidates if _ends_well(tokens, found.end, expected)]
    if sound and _leaves_its_rank(tokens, sound[0], candidates[0]):
        return candidates[0]
    if len(sound) > 1 and _is_cut_in_doubt(tokens, sound[0].end, sound[1].end):
        doubt = "the spacing does not show where this move ends and the next begins"
        return Found(sound[0].readings + sound[1].readings, sound[0].end, doubt)
    return (sound or candidates)[0]


def _candidates(tokens: Sequence[Token], index: int, expected: bool) -> Iterator[Found]:
    """Every move that begins at a token, the longest first."""
    if index >= len(tokens) or tokens[index].terminal not in OPENERS:
        return
    symbols = [tokens[index].symbol]
    for token in tokens[index + 1 : index + _LONGEST_MOVE]:
        if token.terminal in UNREAD or token.gap is Gap.COLUMN:
            break
        symbols.append(token.symbol)
    for readings, length in _moves_beginning(tuple(symbols), expected):
        yield Found(readings, index + length)


@lru_cache(maxsize=20_000)
def _moves_beginning(symbols: tuple[Symbol, ...], expected: bool) -> list[tuple[Readings, int]]:
    """Each with its length."""
    found = _PARSER.beginnings(symbols)
    if found or not expected:
        return found
    lengths = range(min(len(symbols), 7), 2, -1)
    return [(told, end) for end in lengths if (told := read_without_verb(symbols[:end]))]


def _takes_a_number(
    tokens: Sequence[Token], longer: Found, shorter: Found, next_number: int | None
) -> bool:
    figure = tokens[shorter.end]
    if figure.terminal != "DIGIT" or figure.gap is Gap.NONE:
        return False
    if takes_on_a_square(longer.readings[0]):
        # Spaced like this, it is a rank only if the row ends or a check follows.
        after = tokens[shorter.end + 1 : shorter.end + 2]
        closed = longer.end > shorter.end + 1 or not after or after[0].gap is Gap.COLUMN
        closed = closed or (after[0].terminal in ("DIGIT", "NUMBER") and after[0].gap is Gap.LINE)
        set_off = figure.gap is Gap.LINE or figure.end > figure.start + 1
        return not closed or set_off or figure.value == str(next_number)
    return figure.value == str(next_number) and any(_candidates(tokens, shorter.end + 1, False))


def _leaves_its_rank(tokens: Sequence[Token], sound: Found, longest: Found) -> bool:
    """In "R - R 6 to win" the figure is the move's, though no move can follow it."""
    if longest.end != sound.end + 1 or tokens[sound.end].terminal != "DIGIT":
        return False
    after = tokens[longest.end]
    return longest.readings[0].quiet and after.gap is not Gap.NONE and after.terminal != "RANK"


def _ends_well(tokens: Sequence[Token], end: int, expected: bool) -> bool:
    if end == len(tokens) or tokens[end].gap is Gap.COLUMN:
        return True
    after = tokens[end]
    if after.terminal == "OPEN" and any(
        each.terminal in NAMES for each in tokens[end + 1 : end + 2]
    ):
        return False
    if after.terminal not in _NEVER_AFTER_A_MOVE:
        return after.terminal != "DIGIT" or after.gap is not Gap.NONE
    if after.gap is Gap.NONE:
        return False
    if tokens[end - 1].terminal == "ROYAL" and tokens[end - 2].terminal == "CASTLES":
        return False
    follower = any(_candidates(tokens, end, False))
    # A bare file, as in `R-K`, must not make a verbless move out of the rest of its house.
    return (
        follower
        or (
            expected
            and tokens[end - 1].terminal not in NAMES | {"TAKES"}
            and any(_candidates(tokens, end, True))
        )
        or (
            expected and tokens[end - 2].terminal == "TAKES" and any(_candidates(tokens, end, True))
        )
    )


def _is_cut_in_doubt(tokens: Sequence[Token], longer: int, shorter: int) -> bool:
    """`P x Q Kt P x P` is two moves in two ways."""
    return (
        longer < len(tokens)
        and tokens[longer].gap is tokens[shorter].gap is Gap.SPACE
        and {tokens[end + step].terminal for end in (longer, shorter) for step in (-1, 0)} <= NAMES
    )
