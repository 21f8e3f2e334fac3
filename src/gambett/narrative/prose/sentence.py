"""Reads one sentence of prose as a move of a known side, for lists that are worded at length."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.lexicon import Lexicon, Token
from gambett.model.document import Document, Span
from gambett.model.passage import Slot
from gambett.narrative.prose.meaning.players import Cast
from gambett.narrative.prose.mood.moods import frames_of
from gambett.narrative.prose.slots import OF_THE_MOVE, slot_of
from gambett.narrative.prose.story.events import events_in
from gambett.narrative.prose.story.hidden_moves import moves_named
from gambett.narrative.prose.syntax.clauses import clauses_in
from gambett.narrative.prose.syntax.phrasing import phrases_in
from gambett.narrative.prose.syntax.terminals import VERBS

_OF_A_MOVE = OF_THE_MOVE | VERBS | {"COMMA", "AND", "SHALL"}


def moves_in_a_note(tokens: Sequence[Token], lexicon: Lexicon) -> list[Span]:
    named = any(token.terminal == "PIECE" for token in tokens)
    return moves_named(clauses_in(phrases_in(tokens, lexicon))) if named else []


def read_sentence(
    tokens: Sequence[Token], side: bool, document: Document, lexicon: Lexicon, *, every_word: bool
) -> Slot | None:
    """The mover may be "you" or "he". With `every_word`, none may be left over."""
    phrases = phrases_in(tokens, lexicon)
    kinds = [phrase.kind for phrase in phrases]
    named = sum(phrase.kind == "THING" and not phrase.value.player for phrase in phrases)
    men = named - sum(map(kinds.count, ("TAKE", "CHANGE", "CASTLE")))
    if every_word and (men > 1 or not _OF_A_MOVE.issuperset(kinds)):
        return None
    clauses = clauses_in(phrases)
    for you in (side, not side):
        cast = Cast(personal=True, kings_play=False, your_colour=you)
        events = events_in(frames_of(clauses), cast)
        if len(events) == 1 and events[0].side == side and events[0].tellings:
            return slot_of(events[0], cast, document)
    return None
