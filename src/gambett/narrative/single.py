"""Reads a phrase that tells one move, in whichever dialect it is written."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.errors import PhraseError
from gambett.lexicon import Lexicon, standard_lexicon
from gambett.model.costs import MARGIN, points
from gambett.model.description import Description
from gambett.model.document import Document
from gambett.model.passage import Passage, Slot
from gambett.narrative import find_passages
from gambett.narrative.prose.sentence import read_fragment
from gambett.source import text_document


def parse_move(text: str, lexicon: Lexicon | None = None) -> Description:
    """The likeliest reading of the phrase. It is an error if any of its words are in doubt."""
    if not text.strip():
        raise PhraseError("the phrase is empty")
    document, lexicon = text_document(text), lexicon or standard_lexicon()
    passages = find_passages(document, lexicon).passages
    slots = [slot for _, slot in moves_told(passages, document, lexicon)]
    if len(slots) != 1:
        count = f"{len(slots)} moves, not one" if slots else "no move that Gambett can read"
        raise PhraseError(f'"{text}" tells {count}')
    (slot,) = slots
    if slot.problem or (slot.doubt and any(r.code == "unknown-word" for r in slot.remarks)):
        raise PhraseError(f'"{text}": {slot.problem or slot.doubt}')
    return slot.readings[0]


def moves_told(
    passages: Sequence[Passage], document: Document, lexicon: Lexicon
) -> list[tuple[str, Slot]]:
    """Each move that the text tells, with the name of its dialect."""
    slots = [(each.dialect, slot) for each in passages for slot in each.slots]
    if not slots and (fragment := read_fragment(document, lexicon)):
        return [("prose", fragment)]
    return slots[:1] + [(dialect, slot) for dialect, slot in slots[1:] if _is_another_move(slot)]


def _is_another_move(slot: Slot) -> bool:
    says_more = any(option.extends and not option.costs for option in slot.options)
    return not says_more and (slot.skip is None or points(slot.skip) > MARGIN)
