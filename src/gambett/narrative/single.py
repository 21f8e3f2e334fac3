"""Reads a phrase that tells one move, in whichever dialect it is written."""

from __future__ import annotations

from gambett.errors import PhraseError
from gambett.lexicon import Lexicon, standard_lexicon
from gambett.model.description import Description
from gambett.model.document import Document
from gambett.model.passage import Step
from gambett.narrative import find_passages
from gambett.source import text_document


def parse_move(text: str, lexicon: Lexicon | None = None) -> Description:
    """The likeliest reading of the phrase. It is an error if any of its words are in doubt."""
    if not text.strip():
        raise PhraseError("the phrase is empty")
    steps = [step for _, step in steps_in(text_document(text), lexicon or standard_lexicon())]
    if len(steps) != 1:
        count = f"{len(steps)} moves, not one" if steps else "no move that Gambett can read"
        raise PhraseError(f'"{text}" tells {count}')
    (step,) = steps
    if step.problem or (step.doubt and any(r.code == "unknown-word" for r in step.remarks)):
        raise PhraseError(f'"{text}": {step.problem or step.doubt}')
    return step.readings[0]


def steps_in(document: Document, lexicon: Lexicon, first: bool = True) -> list[tuple[str, Step]]:
    """Each move that the text tells, with the name of its dialect."""
    passages = find_passages(document, lexicon, first_to_move=first).passages
    return [(each.dialect, step) for each in passages for line in each.lines for step in line.steps]
