"""Reads a phrase that tells one move, in whichever dialect it is written."""

from __future__ import annotations

from gambett.errors import PhraseError
from gambett.lexicon import Lexicon, standard_lexicon
from gambett.model.description import Description
from gambett.model.document import Document
from gambett.model.passage import Slot
from gambett.narrative import find_passages
from gambett.source import text_document


def parse_move(text: str, lexicon: Lexicon | None = None) -> Description:
    """The likeliest reading of the phrase. It is an error if any of its words are in doubt."""
    if not text.strip():
        raise PhraseError("the phrase is empty")
    slots = [slot for _, slot in slots_in(text_document(text), lexicon or standard_lexicon())]
    if len(slots) != 1:
        count = f"{len(slots)} moves, not one" if slots else "no move that Gambett can read"
        raise PhraseError(f'"{text}" tells {count}')
    (slot,) = slots
    if slot.problem or (slot.doubt and any(r.code == "unknown-word" for r in slot.remarks)):
        raise PhraseError(f'"{text}": {slot.problem or slot.doubt}')
    return slot.readings[0]


def slots_in(document: Document, lexicon: Lexicon, first: bool = True) -> list[tuple[str, Slot]]:
    """Each move that the text tells, with the name of its dialect."""
    passages = find_passages(document, lexicon, first_to_move=first).passages
    return [(each.dialect, slot) for each in passages for slot in each.slots]
