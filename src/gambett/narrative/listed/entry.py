"""Reads the words after one colour's name as a move, mending damaged words where it must."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PLAIN, PUNCTUATION, UNKNOWN, LexiconEntry, symbols_in
from gambett.model.description import Description
from gambett.narrative.listed.notes import marks_among
from gambett.narrative.listed.reasons import reasons_in
from gambett.narrative.listed.vocabulary import guesses, is_damaged
from gambett.narrative.words import with_guess
from gambett.parse.listed import Move, parse_listed
from gambett.parse.naming import Readings
from gambett.records import replace

LONGEST_ENTRY = 48
_LOST_WORD = "◊"
_MOST_GUESSES = 64
_MOST_DAMAGED_WORDS = 3
_ENDS_ENTRY = frozenset({"STOP", "COLON", "ETC", "SIGN", "OPEN", "OR_THUS"})
_OF_THE_LINE_BEFORE = frozenset({"PIECE", "ORDINAL", "HOUSE", "TO", "AT", "OF", "AND", "OR"})
_SILENT = PUNCTUATION | {"ETC", "FILLER", "THEN"}
_SAYS_HOW = frozenset({"TO", "AT", "NUMBER", "TAKE", "CHECK", "CASTLE", "SAME"})
_BEARS_ON_THE_MOVE = frozenset(
    {"PIECE", "HOUSE", "ORDINAL", "NUMBER", "TAKE", "CHECK", "MATE", "OR", "NOT", UNKNOWN}
)


class EntryReading(NamedTuple):
    length: int
    """How many of the tokens belong to the entry."""
    move: Move | None
    words: Sequence[Token] = ()
    """The tokens as they were read, guesses included."""
    unread: Sequence[Token] = ()


def read_entry(tokens: Sequence[Token], lexicon: Lexicon) -> EntryReading:
    """`tokens` run to the next label: the move, and then perhaps notes or a heading."""
    tokens = tokens[:LONGEST_ENTRY]
    ends = _possible_ends(tokens)
    for end in reversed(ends):
        words = _words(tokens[:end])
        found = _literal(words) or _guessing_unknown(words, lexicon)
        found = found or _literal(_without_stray_lines(tokens[:end]))
        if found:
            return EntryReading(end, *found)
    words = _words(tokens[: ends[0]])
    if _is_a_bare_mark(words) and tells_a_move(words[:-1]):
        return read_entry(tokens[: tokens.index(words[-1])], lexicon)
    if reading := _before_a_reason(tokens[: ends[0]], lexicon):
        return reading
    if found := _guessing_known(words, lexicon):
        return EntryReading(ends[0], *found)
    return _leaving_words_out(tokens[: ends[0]], lexicon)


def tells_a_move(tokens: Sequence[Token]) -> bool:
    """Whether the words, as they stand, tell a man and what he does."""
    found = _literal(_words(tokens))
    return found is not None and _names_a_move(found[0]) and not found[0].doubt


def begins_with_a_move(tokens: Sequence[Token]) -> bool:
    ends = _possible_ends(tokens)
    heads = (tokens[:end] for end in (*ends, *reasons_in(tokens[: ends[0]])))
    return any(map(tells_a_move, heads))


def _before_a_reason(tokens: Sequence[Token], lexicon: Lexicon) -> EntryReading | None:
    for end in reasons_in(tokens):
        words = _words(tokens[:end])
        found = _literal(words) or _guessing_unknown(words, lexicon)
        if found and _names_a_move(found[0]) and not found[0].doubt:
            return EntryReading(end, *found)
    return None


def _is_a_bare_mark(words: Sequence[Token]) -> bool:
    """Whether the last word may be a footnote's number or letter, printed with no brackets."""
    if len(words) < 2 or words[-1].terminal in ("PIECE", "SIGN"):
        return False
    mark = words[-1].printed
    return mark.isdecimal() or (len(mark) == 1 and mark.islower())


def _possible_ends(tokens: Sequence[Token]) -> list[int]:
    """Old print has stray full stops and page ends within a move, so the first few all count."""
    ends = [index for index in range(1, len(tokens)) if _may_end_entry(tokens, index)]
    return [*ends, len(tokens)][:4]


def _may_end_entry(tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    if token.word == "play":
        return any(ahead.terminal == "MARK" for ahead in tokens[index : index + 8])
    if token.terminal == "GAME":
        return tokens[index - 1].word != "the"
    if token.terminal in _ENDS_ENTRY or token.breaks != 1:
        return token.terminal in _ENDS_ENTRY or token.breaks > 1
    after = tokens[index + 1 : index + 2]
    numbered = token.printed.isdecimal() and all(t.terminal == "STOP" or t.breaks for t in after)
    sentence = token.printed[0].isupper() and token.terminal not in _OF_THE_LINE_BEFORE
    return numbered or token.terminal == "PERSON" or (sentence and tells_a_move(tokens[:index]))


def _words(tokens: Sequence[Token]) -> list[Token]:
    # A note's mark that has words after it is within the move.
    inner = (at for at in marks_among(tokens[:-1]) if tokens[at + 3].terminal not in _ENDS_ENTRY)
    marks = {at + 1 for at in inner}
    words = [t for at, t in enumerate(tokens) if t.terminal not in _SILENT and at not in marks]
    if any(word.terminal in _SAYS_HOW for word in words):
        words = [word for word in words if word.terminal != "LIKEWISE"]
    if len(words) > 1 and words[-1].printed.isdecimal() and _stands_off(tokens, words[-1]):
        words[-1] = replace(words[-1], terminal="FIGURE")
    if len(words) > 1 and words[-1].printed == _LOST_WORD and words[-2].terminal == "ORDINAL":
        words[-1] = words[-1].read_as(LexiconEntry("HOUSE", "", "house"))
    return words


def _stands_off(tokens: Sequence[Token], figure: Token) -> bool:
    """Such a figure numbers the next move, and is no house or distance of this one."""
    return bool(figure.breaks) or tokens[tokens.index(figure) - 1].terminal == "STOP"


def _literal(words: Sequence[Token]) -> tuple[Move, Sequence[Token]] | None:
    move = parse_listed(symbols_in(words)) if words else None
    return (move, words) if move else None


def _without_stray_lines(tokens: Sequence[Token]) -> list[Token]:
    """A scan puts figures and specks from the margin on lines of their own."""
    words = _words(tokens)
    stray = {
        token.span
        for token, following in pairwise(words)
        if token.breaks
        and following.breaks
        and (token.printed.isdecimal() or len(token.printed) < 2)
    }
    return [token for token in words if token.span not in stray]


def _guessing_unknown(words: list[Token], lexicon: Lexicon) -> tuple[Move, Sequence[Token]] | None:
    damaged = [index for index, token in enumerate(words) if is_damaged(token)]
    if not 0 < len(damaged) <= _MOST_DAMAGED_WORDS:
        return None

    def mended() -> Iterator[list[Token]]:
        for choice in product(*(guesses(words, index, lexicon) for index in damaged)):
            tokens = words
            for index, guess in reversed(list(zip(damaged, choice, strict=True))):
                tokens = with_guess(tokens, index, guess)
            yield tokens

    return _agreed(islice(mended(), _MOST_GUESSES))


def _guessing_known(words: list[Token], lexicon: Lexicon) -> tuple[Move, Sequence[Token]] | None:
    """A misprint may make another good word: "took" for "rook"."""
    return _agreed(
        with_guess(words, index, guess)
        for index, token in enumerate(words)
        if len(token.printed) > 3
        for guess in lexicon.guesses(token.printed)
    )


def _agreed(attempts: Iterator[list[Token]]) -> tuple[Move, Sequence[Token]] | None:
    """Where guesses tell different moves, all go to the board as equally likely."""
    found = list(filter(None, map(_literal, attempts)))
    found = [attempt for attempt in found if not (attempt[0].doubt or attempt[0].unused)] or found
    if not found:
        return None
    move, words = found[0]
    if any(other != move for other, _ in found):
        descriptions = dict.fromkeys(d for other, _ in found for d in other.readings.descriptions)
        move = move._replace(readings=Readings(tuple(descriptions), alike=True))
    return move, words


def _leaving_words_out(tokens: Sequence[Token], lexicon: Lexicon) -> EntryReading:
    words = _words(tokens)
    unknown = [token for token in words if token.terminal in (UNKNOWN, PLAIN)]
    known = [token for token in words if token not in unknown]
    found = _literal(known) if 0 < len(unknown) <= 2 else None
    if found and (_names_a_move(found[0]) or known[-1].terminal == "MOVE"):
        return _with_unread(len(tokens), *found, unknown)
    for end in range(len(tokens) - 1, 0, -1):
        if tokens[end].terminal in ("COMMA", "AND", "GIVE") or tokens[end].breaks:
            head = _words(tokens[:end])
            if found := _literal(head) or _guessing_unknown(head, lexicon):
                return _with_unread(len(tokens), *found, _words(tokens[end:]))
    return EntryReading(len(tokens), None, words, [t for t in words if t.terminal == UNKNOWN])


def _names_a_move(move: Move) -> bool:
    description = move.readings.descriptions[0]
    return description != Description(man=description.man)


def _with_unread(
    length: int, move: Move, words: Sequence[Token], rest: Sequence[Token]
) -> EntryReading:
    if [token.terminal for token in rest[:2]] == ["OR", "ANYWHERE"]:
        return EntryReading(length, move._replace(doubt="the author allows any other move"), words)
    # On a later line, figures and odd letters are the next move's number, or specks.
    specks = (
        rest and rest[0].breaks and all(len(t.printed) < 3 and t.terminal != "PIECE" for t in rest)
    )
    if specks or not any(token.terminal in _BEARS_ON_THE_MOVE for token in rest):
        return EntryReading(length, move, words)
    return EntryReading(length, move, words, rest)
