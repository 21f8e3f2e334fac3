"""Reads a few words of prose that stand for one move: in a list, in a note, or by themselves."""

from __future__ import annotations

from collections.abc import Sequence

import chess

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import UNKNOWN
from gambett.model.description import Description
from gambett.model.document import Document, Span
from gambett.model.passage import Slot
from gambett.narrative.prose.cast import cast_of
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.events import events_in, gathered
from gambett.narrative.prose.frames import frames_of
from gambett.narrative.prose.slots import slot_of
from gambett.narrative.words import unused_doubt
from gambett.parse.prose.clauses import clauses_in
from gambett.records import replace

_NO_PART_OF_A_MOVE = frozenset({"WORD", "NOUN", "UNKNOWN", "VERB"})


def moves_in_a_note(tokens: Sequence[Token], lexicon: Lexicon) -> list[Span]:
    named = any(token.terminal == "PIECE" for token in tokens)
    events = _events(tokens, lexicon) if named else []
    return [event.span for event in events if event.names_a_move]


def read_sentence(
    tokens: Sequence[Token], side: bool, document: Document, lexicon: Lexicon, *, every_word: bool
) -> Slot | None:
    """The mover may be "you" or "he". With `every_word`, none may be left over."""
    events = [event for event in _events(tokens, lexicon) if event.is_likely]
    if len(events) != 1 or events[0].weight >= 0 or events[0].head.clause.sentence > 1:
        return None
    (event,) = events
    words = [token for frame in event.frames for token in frame.clause.tokens]
    whole = words[0].start <= tokens[0].start and words[-1].end >= tokens[-1].end
    if every_word and not (
        whole and _NO_PART_OF_A_MOVE.isdisjoint(word.terminal for word in words)
    ):
        return None
    slot = slot_of(event, cast_of(events, {}, side), document)
    options = tuple(option for option in slot.options if option.side == side)
    # A list is too spare in its words to have an idle one.
    unknown = [token for token in tokens if token.terminal == UNKNOWN]
    doubt = slot.doubt or (unused_doubt(unknown, document) if unknown else "")
    return (
        replace(slot, options=options, skip=Slot(slot.span, ()).skip, doubt=doubt)
        if options
        else None
    )


def read_fragment(document: Document, lexicon: Lexicon) -> Slot | None:
    """Words that are given as a move, however little would show it in a book: "two houses"."""
    clauses = clauses_in(lexicon.tokens(document, document.window), lexicon)
    events = [each for each in gathered(frames_of(clauses, {})) if not each.head.means("replaced")]
    if len(events) != 1:
        return None
    (event,), told = events, events[0].telling
    event.evidence = []
    says = told.is_complete or told.like or told.facts != Description()
    return slot_of(event, cast_of(events, {}, chess.WHITE), document) if says else None


def _events(tokens: Sequence[Token], lexicon: Lexicon) -> list[Event]:
    return events_in(frames_of(clauses_in(tokens, lexicon), {}))
