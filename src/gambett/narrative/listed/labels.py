"""Cuts tokens into entries, each a move with the name of its colour, or on a line of its own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import chess
from msgspec import Struct

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PUNCTUATION, UNKNOWN, Form
from gambett.model.costs import Cost
from gambett.model.document import Document
from gambett.model.passage import Remark, Severity, Slot, options_for
from gambett.narrative.listed.entry import (
    LONGEST_ENTRY,
    EntryReading,
    begins_with_a_move,
    read_entry,
    tells_a_move,
)
from gambett.narrative.listed.notes import is_mark
from gambett.narrative.listed.vocabulary import in_a_list
from gambett.narrative.prose.sentence import read_sentence
from gambett.narrative.words import (
    guess_notes,
    lines_of,
    or_any_move,
    quoted_list,
    span_of,
    unused_doubt,
    with_guess,
)
from gambett.parse.listed import LOST_VERB
from gambett.parse.prose.clauses import LEADS
from gambett.parse.prose.verbs import verb_classes
from gambett.records import replace

_INITIALS = {"W": chess.WHITE, "VV": chess.WHITE, "B": chess.BLACK}
_NOTA_BENE = ("N.B", "NB.", "NB:")
_ROYAL = ("king", "queen")
_WITHIN_A_PHRASE = frozenset({"PIECE", "CONTRARY", "ADVERSARY", "TAKE", "OF", "TO", "AT", "WITH"})
_BEGINS_A_SENTENCE = frozenset(
    {"PERSON", "PLAY", "MOVE", "PLACE", "TAKE", "COVER", "GUARD", "ATTACK"}
)
_FOLLOWS_A_SUBJECT = frozenset({"PLAY", "MOVE", "PLACE", "WITH", "SHALL", "THEN", "FOR"})
_BEGINS_A_MOVE = frozenset({"PIECE", "DETERMINER", "CASTLE", "TAKE", "CHANGE"})
_BEGINS_A_LINE = _BEGINS_A_MOVE | {"SAME"}
_WRAPS = frozenset({"DETERMINER", "TO", "AT", "OF", "WITH", "AND", "OR"})
_MOST_SPECKS = 4
_MOST_LINES_OF_A_MOVE = 4


class ListEntry(Struct, frozen=True):
    """One labelled move of a list, with what is printed before it."""

    slot: Slot
    before: Sequence[Token]
    """What stands between the last entry and this one: numbers, signs, notes, headings."""
    set_apart: bool
    """It begins a line or a sentence, as an item of a list does."""
    column: bool | None = None
    """The colour that stands alone above the numbered moves of which this is one."""


class _Label(NamedTuple):
    index_: int
    colour: bool | None
    length: int = 1
    """With no colour: how many tokens stand where it should, which a scanner may have left."""


def entries_in(
    tokens: list[Token], document: Document, lexicon: Lexicon
) -> tuple[list[ListEntry], Sequence[Token]]:
    """The entries, and the tokens after the last."""
    tokens = list(_mending_labels(list(in_a_list(tokens, lexicon)), lexicon))
    labels = list(_outside_notes(tokens, _labels(tokens, document)))
    labels = sorted([*labels, *_unlabelled_lines(tokens, labels, lexicon)], key=lambda at: at[0])
    entries, done = [], 0
    column: bool | None = None
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        start = label.index_ + label.length
        end = min(following.index_ if following else len(tokens), start + LONGEST_ENTRY)
        while start < end and tokens[start].terminal in PUNCTUATION:
            start += 1
        body = tokens[start:end]
        if all(token.terminal in PUNCTUATION or token.printed.isdecimal() for token in body):
            column = label.colour if body and tokens[label.index_].breaks else None
            continue
        if body[0].breaks and _is_stacked(tokens, label.index_):
            continue
        reading = read_entry(body, lexicon)
        own = tokens[label.index_ : start + reading.length]
        if label.colour is None:
            slot = replace(_slot_from(reading, own, None, document), skip=(Cost.NOISE,))
            entries.append(ListEntry(slot, tokens[done : label.index_], True, column))
            done = start + reading.length
            continue
        column = None
        set_apart = bool(own[0].breaks) or label.index_ == done
        set_apart = set_apart or tokens[label.index_ - 1].terminal in ("STOP", "SIGN", "NUMBER")

        first = tokens[label.index_ + 1]
        wordy = first.terminal in _FOLLOWS_A_SUBJECT or first.word == "his"
        wordy = wordy or (first.form is Form.S and first.terminal in verb_classes())
        # "Black puts forward his Pawn", within a line, is more like a sentence of prose.
        set_apart = set_apart and not (wordy and not own[0].breaks)
        unread = set_apart and (reading.move is None or reading.unread)
        if unread and (told := _in_a_sentence(body, label.colour, document, lexicon)):
            slot = replace(told[0], span=own[0].span.through(told[0].span))
            entries.append(ListEntry(slot, tokens[done : label.index_], set_apart))
            done = start + told[1]
        elif reading.move or set_apart:
            slot = _slot_from(reading, own, label.colour, document)
            slot = slot if set_apart else replace(slot, skip=(Cost.ONLY_POSSIBLE,))
            entries.append(ListEntry(slot, tokens[done : label.index_], set_apart))
            done = start + reading.length
    return entries, tokens[done:]


def _is_stacked(tokens: Sequence[Token], label: int) -> bool:
    """A scanner may take a column of labels apart from their moves."""
    above = [token for token in tokens[max(label - 2, 0) : label] if token.terminal != "STOP"][-1:]
    return any(token.terminal == "COLOUR" and token.breaks for token in above)


def _in_a_sentence(
    body: Sequence[Token], colour: bool, document: Document, lexicon: Lexicon
) -> tuple[Slot, int] | None:
    """ "Black. He moves his King's Pawn": the slot, and how many tokens it takes."""
    end = next((at for at, token in enumerate(body) if token.terminal == "STOP"), len(body))
    wordy = body[0].terminal in _BEGINS_A_SENTENCE
    slot = read_sentence(body[:end], colour, document, lexicon, every_word=not wordy)
    return (slot, end) if slot else None


def _mending_labels(tokens: list[Token], lexicon: Lexicon) -> Iterator[Token]:
    """Ornamental capitals are often keyed wrongly, and they begin the colour's name."""
    for token, following in zip(tokens, [*tokens[1:], tokens[-1]], strict=True):
        if token.terminal == UNKNOWN and following.terminal in _BEGINS_A_MOVE | {UNKNOWN}:
            apart = token.breaks or not token.printed.islower()
            for guess in lexicon.guesses(token.printed) if apart else ():
                if guess[0].terminal == "COLOUR":
                    yield from with_guess([token], 0, guess)
                    break
            else:
                yield token
        else:
            yield token


def _labels(tokens: Sequence[Token], document: Document) -> Iterator[_Label]:
    by_initials = False
    for index, token in enumerate(tokens):
        previous = tokens[index - 1] if index else None
        if token.terminal == "COLOUR":
            is_in_a_phrase = previous is not None and (
                previous.terminal == "OF" or _is_an_article(previous)
            )
            # A lone letter after a house is the mark of a note.
            marks = token.breaks and index > 1 and tokens[index - 2].terminal == "HOUSE"
            if (
                not is_in_a_phrase
                or token.breaks > 1
                or (marks and len(tokens[index - 1].printed) == 1)
            ):
                by_initials = False
                yield _Label(index, token.value == "white")
        elif (colour := _INITIALS.get(token.printed.upper())) is not None:
            dotted = document.clean.startswith((".", ":"), token.end)
            if dotted and _is_a_label(tokens, index, expected=by_initials or colour):
                by_initials = True
                yield _Label(index, colour)


def _is_an_article(token: Token) -> bool:
    return token.terminal == "DETERMINER" and token.word == token.value in ("the", "a")


def _is_a_label(tokens: Sequence[Token], index: int, *, expected: bool) -> bool:
    """Whether "B." is Black and no Bishop, and "W." White and no sign."""
    token, previous = tokens[index], tokens[max(index - 1, 0) : index]
    following = [t for t in tokens[index + 1 : index + 3] if t.terminal != "STOP"][:1]
    within = any(t.terminal in _WITHIN_A_PHRASE | {"DETERMINER", "COLOUR"} for t in previous)
    # No name has a Bishop before a King or a Queen, or after any other man.
    afresh = any(t.terminal == "PIECE" and t.value not in _ROYAL for t in previous)
    afresh |= any(t.word == "the" or t.value in _ROYAL or t.terminal == "SAME" for t in following)
    if token.printed.islower():
        # "b. The" is what a scanner leaves of "Wh. The".
        spoilt = any(t.printed[0].isupper() for t in following)
        if spoilt or not token.breaks or any(t.terminal in _WITHIN_A_PHRASE for t in previous):
            return False
    if is_a_note(tokens[max(index - 2, 0) : index + 1]):
        return False
    if any(t.terminal in ("AT", "TO") for t in following):
        return False
    return bool(token.breaks and afresh) if within else bool(token.breaks or afresh or expected)


def is_a_note(tokens: Sequence[Token]) -> bool:
    """Whether a line among the tokens begins with "N. B."."""
    return any(
        token.breaks
        and "".join(t.printed for t in tokens[at : at + 3]).upper().startswith(_NOTA_BENE)
        for at, token in enumerate(tokens)
    )


def _outside_notes(tokens: Sequence[Token], labels: Iterable[_Label]) -> Iterator[_Label]:
    """An "N. B." speaks of the colours too. It lasts until a label begins a line."""
    done = 0
    for label in labels:
        at = label.index_
        numbered = any(t.breaks and t.printed.isdecimal() for t in tokens[at - 2 : at])
        wrapped = tokens[at - 1].terminal in LEADS | {"COMMA"} and tokens[at].breaks < 2
        if numbered or (tokens[at].breaks and not wrapped) or not is_a_note(tokens[done:at]):
            done = at
            yield label


def _unlabelled_lines(
    tokens: Sequence[Token], labels: Sequence[_Label], lexicon: Lexicon
) -> Iterator[_Label]:
    """The moves that begin a line with no colour's name, after a number or another move."""
    printed = {label.index_ for label in labels}
    lines = [at for at, token in enumerate(tokens) if token.breaks]
    last: int | None = None
    for line, line_end in pairwise([*lines, len(tokens)]):
        at = next((at for at in range(line, line_end) if tokens[at].printed[0].isalpha()), line_end)
        start = at + _specks(tokens[at:line_end])
        ahead = range(line, min(start + LONGEST_ENTRY, len(tokens)))
        end = next((index for index in ahead if index in printed), ahead.stop)
        in_a_note = is_mark(tokens[line : line + 3])
        if (
            start < min(end, line_end)
            and tokens[start].terminal in _BEGINS_A_LINE
            and not in_a_note
        ):
            above = tokens[last:at] if last is not None and at - last < LONGEST_ENTRY else None
            numbered = any(token.printed.isdecimal() for token in tokens[max(at - 3, 0) : at])
            if _is_an_item(tokens[start:end], above, numbered, start > at, lexicon):
                yield _Label(at, None, start - at)
                last = start
        last = max((index + 1 for index in range(line, line_end) if index in printed), default=last)


def _specks(line: Sequence[Token]) -> int:
    """How many tokens are the wreck of a label: an unknown word, or a few letters before "The"."""
    for at, token in enumerate(line[:_MOST_SPECKS]):
        if _opens_an_item(token):
            return at
        if len(token.printed) > _MOST_SPECKS:
            break
    return int(bool(line) and line[0].terminal == UNKNOWN)


def _opens_an_item(token: Token) -> bool:
    return token.symbol == ("DETERMINER", "the") and token.printed.istitle()


def _is_an_item(
    body: Sequence[Token],
    above: Sequence[Token] | None,
    numbered: bool,
    specked: bool,
    lexicon: Lexicon,
) -> bool:
    """`above` runs from the last move's first word to this line, if that move is near."""
    words = [token for token in above or () if token.terminal not in PUNCTUATION]
    if above is not None and not words:
        return False  # The label stands on the line above.
    if above and not (numbered or _opens_an_item(body[0]) or above[-1].terminal == "STOP"):
        joined = read_entry([*above, *body], lexicon)
        wrapped = joined.length > len(above) and joined.move and not joined.unread
        wrapped = above[-1].terminal in _WRAPS or (wrapped and not specked)
        if wrapped or not tells_a_move(words):
            return False
    if not (numbered or (above and len(lines_of(above)) <= _MOST_LINES_OF_A_MOVE)):
        return False
    if begins_with_a_move(body):
        return True
    if not (_opens_an_item(body[0]) and (numbered or specked or above)):
        return False
    reading = read_entry(body, lexicon)
    return bool(
        reading.move and (specked or numbered or not reading.unread) and tells_a_move(reading.words)
    )


def _slot_from(
    reading: EntryReading, tokens: Sequence[Token], colour: bool | None, document: Document
) -> Slot:
    words = [token for token in tokens if token.terminal not in PUNCTUATION]
    span = span_of(words)
    unread = quoted_list(reading.unread, document)
    if reading.move is None:
        cause = f"unknown words: {unread}" if unread else "the words are known, but not their order"
        problem = f"this cannot be read as a move ({cause})"
        return Slot(span, options_for((), colour), skip=(Cost.NOISE,), problem=problem)
    move = reading.move
    remarks, doubt = guess_notes([tokens[0], *reading.words], document), move.doubt
    if move.unused and not doubt:
        doubt = unused_doubt((reading.words[at] for at in move.unused), document)
    if reading.unread:
        where = span_of(reading.unread)
        doubt = f'the words "{document.quote(where)}" were not understood'
        remarks += (Remark(Severity.WARNING, "unknown-word", doubt, where),)
    descriptions, alike = move.readings
    mended = doubt == LOST_VERB
    options = options_for(descriptions, colour, alike=alike or bool(doubt))
    options = or_any_move(options) if reading.unread else options
    return Slot(span, options, doubt=doubt, mended=mended, remarks=remarks)
