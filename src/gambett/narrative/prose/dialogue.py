"""Finds who speaks each clause, where a game is told in a dialogue."""

from __future__ import annotations

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from gambett.parse.prose.clauses import Clause

_LONGEST_NAME = 2
_NEW_SPEECH = re.compile(r"[.!?,;—][\"”]\s+[\"“]")


def without_speakers(
    clauses: Sequence[Clause], text: str
) -> tuple[list[Clause], dict[Clause, str]]:
    """The clauses that are no speaker's name, and the speaker of each."""
    names = _names_that_stand_alone(clauses)
    speakers: dict[Clause, str] = {}
    speaker = ""
    for clause in clauses if names else ():
        speakers[clause] = speaker = names.get(clause, speaker)
    return [clause for clause in clauses if clause not in names], speakers or _by_quotes(
        clauses, text
    )


def _names_that_stand_alone(clauses: Sequence[Clause]) -> dict[Clause, str]:
    """Two of them, each more than once."""
    found = {}
    for _, group in groupby(clauses, lambda clause: clause.sentence):
        first, *rest = group
        tokens, alone = first.tokens, not rest or rest[0].pause == "COLON"
        if alone and len(tokens) <= _LONGEST_NAME and tokens[-1].printed[0].isupper():
            found[first] = tokens[-1].word
    two = {name for name, times in Counter(found.values()).most_common(2) if times > 1}
    return {clause: name for clause, name in found.items() if name in two and len(two) == 2}


def _by_quotes(clauses: Sequence[Clause], text: str) -> dict[Clause, str]:
    """Where one quotation follows hard on another, two speak by turns."""
    if not clauses:
        return {}
    span = clauses[0].span.through(clauses[-1].span)
    changes = [found.end() for found in _NEW_SPEECH.finditer(text, *span)]
    if len(changes) < 2:
        return {}
    return {clause: f"speaker {bisect(changes, clause.span.start) % 2}" for clause in clauses}
