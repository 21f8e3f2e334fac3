"""From clauses to passages: where games begin and end, who moves, and where lines branch."""

from __future__ import annotations

from collections.abc import Callable

import chess

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.passage import Findings, Passage, Remark
from gambett.narrative import abbreviated, listed, prose

DIALECTS = ("abbreviated", "listed", "prose")
"""From the most to the least exact in form. Each is offered what those before it have left."""


def find_passages(
    document: Document,
    lexicon: Lexicon,
    dialect: str | None = None,
    first_to_move: bool = chess.WHITE,
) -> Findings:
    passages: list[Passage] = []
    remarks: list[Remark] = []
    claimed: list[Span] = []
    finders: dict[str, Callable[[], Findings]] = {
        "abbreviated": lambda: abbreviated.find(document),
        "listed": lambda: listed.find(document, lexicon, claimed),
        "prose": lambda: prose.find(document, lexicon, claimed, first_to_move),
    }
    for name in (dialect,) if dialect else DIALECTS:
        findings = finders[name]()
        passages += findings.passages
        remarks += findings.remarks
        claimed += [*findings.claimed, *(passage.span for passage in findings.passages)]
    passages.sort(key=lambda passage: passage.span.start)
    return Findings(tuple(passages), tuple(remarks), tuple(claimed))
