"""Cuts tokens into entries, each a colour's name and the move that follows it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import chess

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PUNCTUATION, UNKNOWN
from gambett.model.costs import Cost
from gambett.model.document import Document
from gambett.model.passage import Remark, Severity, Slot, options_for
from gambett.narrative.listed.entry import LONGEST_ENTRY, EntryReading, read_entry, tells_a_move
from gambett.narrative.prose.sentence import read_sentence
from gambett.narrative.prose.syntax.terminals import LEADS
from gambett.narrative.words import (
    guess_notes,
    or_any_move,
    quoted_list,
    span_of,
    unused_doubt,
    with_guess,
)
from gambett.parse.listed import LOST_VERB

_INITIALS = {"W": chess.WHITE, "VV": chess.WHITE, "B": chess.BLACK}
_NOTA_BENE = ("N.B", "NB.", "NB:")
_ROYAL = ("king", "queen")
_WITHIN_A_PHRASE = frozenset({"PIECE", "CONTRARY", "ADVERSARY", "TAKE", "OF", "TO", "AT", "WITH"})
_BEGINS_A_SENTENCE = frozenset({"PERSON", "PLAY", "MOVE", "PLACE", "TAKE", "COVER", "ENGAGE"})
_FOLLOWS_A_SUBJECT = frozenset({"PLAY", "MOVE", "PLACE", "WITH", "SHALL", "THEN", "FOR"})
_BEGINS_A_MOVE = frozenset({"PIECE", "DETERMINER", "CASTLE", "TAKE", "CHANGE"})


@dataclass(frozen=True)
class Entry:
    slot: Slot
    before: Sequence[Token]
    """What stands between the last entry and this one: numbers, signs, notes, headings."""
    set_apart: bool
    """It begins a line or a sentence, as an item of a list does."""


class _Label(NamedTuple):
    index_: int
    colour: bool | None


def entries_in(
    tokens: list[Token], document: Document, lexicon: Lexicon
) -> tuple[list[Entry], Sequence[Token]]:
    """The entries, and the tokens after the last."""
    tokens = list(_mending_labels(tokens, lexicon))
    labels = list(_with_lost_labels(tokens, _outside_notes(tokens, _labels(tokens, document))))
    entries, done = [], 0
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        start = label.index_ + 1
        end = min(following.index_ if following else len(tokens), start + LONGEST_ENTRY)
        while start < end and tokens[start].terminal in PUNCTUATION:
            start += 1
        body = tokens[start:end]
        if all(token.terminal in PUNCTUATION or token.printed.isdecimal() for token in body):
            continue
        reading = read_entry(body, lexicon)
        own = tokens[label.index_ : start + reading.length]
        set_apart = bool(own[0].breaks) or label.index_ == done
        set_apart = set_apart or tokens[label.index_ - 1].terminal in ("STOP", "SIGN", "NUMBER")

        first = tokens[label.index_ + 1]
        wordy = first.terminal in _FOLLOWS_A_SUBJECT or first.word == "his"
        # "Black puts forward his Pawn", within a line, is more like a sentence of prose.
        set_apart = set_apart and not (wordy and not own[0].breaks)
        unread = set_apart and (reading.move is None or reading.unread)
        if unread and (told := _in_a_sentence(body, label.colour, document, lexicon)):
            slot = replace(told[0], span=own[0].span.through(told[0].span))
            entries.append(Entry(slot, tokens[done : label.index_], set_apart))
            done = start + told[1]
        elif reading.move or set_apart:
            slot = slot_from(reading, own, label.colour, document)
            slot = slot if set_apart else replace(slot, skip=(Cost.ONLY_POSSIBLE,))
            entries.append(Entry(slot, tokens[done : label.index_], set_apart))
            done = start + reading.length
    return entries, tokens[done:]


def _in_a_sentence(
    body: Sequence[Token], colour: bool | None, document: Document, lexicon: Lexicon
) -> tuple[Slot, int] | None:
    """ "Black. He moves his King's Pawn": the slot, and how many tokens it takes."""
    if colour is None:
        return None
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
    for index, token in enumerate(tokens):
        previous = tokens[index - 1] if index else None
        if token.terminal == "COLOUR":
            if previous is None or previous.word not in ("the", "of", "a") or token.breaks > 1:
                yield _Label(index, token.value == "white")
        elif _is_initial(token, previous) and document.clean[token.span.end :][:1] in (".", ":"):
            within = previous and previous.terminal in _WITHIN_A_PHRASE | {"DETERMINER", "COLOUR"}
            following = [t for t in tokens[index + 1 : index + 3] if t.terminal != "STOP"][:1]
            # No name has a Bishop before a King or a Queen, or after any other man.
            other = previous and previous.terminal == "PIECE" and previous.value not in _ROYAL
            afresh = other or any(t.word == "the" or t.value in _ROYAL for t in following)
            nota_bene = is_a_note(tokens[max(index - 2, 0) : index + 1])
            if (not within or (token.breaks and afresh)) and not nota_bene:
                yield _Label(index, _INITIALS[token.printed.upper()])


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


def _with_lost_labels(tokens: Sequence[Token], labels: Iterable[_Label]) -> Iterator[_Label]:
    """An unknown word that begins a line between two whole moves was a colour's name."""
    for label, following in pairwise([*labels, _Label(len(tokens), None)]):
        yield label
        start, end = label.index_ + 1, min(following.index_, label.index_ + LONGEST_ENTRY)
        lines = [at for at in range(start, end) if tokens[at].breaks]
        for at, line_end in pairwise([*lines, end]):
            lost = tokens[at].terminal == UNKNOWN and tells_a_move(tokens[at + 1 : line_end])
            if lost and tells_a_move([t for t in tokens[start:at] if not t.printed.isdecimal()]):
                yield _Label(at, None)
                start = at + 1


def _is_initial(token: Token, previous: Token | None) -> bool:
    """In small letters it is more often a sign or a Bishop, unless it begins a line."""
    begins = token.breaks and (previous is None or previous.terminal not in _WITHIN_A_PHRASE)
    return token.printed.upper() in _INITIALS and (token.printed.isupper() or bool(begins))


def slot_from(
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
