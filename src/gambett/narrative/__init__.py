"""From clauses to passages: where games begin and end, who moves, and where lines branch."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.passage import Findings, Passage, Remark

DIALECTS = ("abbreviated", "listed", "prose")
"""From the most to the least exact in form. Each is offered what those before it have left."""


def find_passages(document: Document, lexicon: Lexicon, dialect: str | None = None) -> Findings:
    passages: list[Passage] = []
    remarks: list[Remark] = []
    claimed: list[Span] = []
    for name in (dialect,) if dialect else DIALECTS:
        findings = _find(name, document, lexicon, claimed)
        passages += findings.passages
        remarks += findings.remarks
        claimed += [*findings.claimed, *(passage.span for passage in findings.passages)]
    passages.sort(key=lambda passage: passage.span.start)
    return Findings(tuple(passages), tuple(remarks), tuple(claimed))


def _find(dialect: str, document: Document, lexicon: Lexicon, claimed: Sequence[Span]) -> Findings:
    if dialect == "abbreviated":
        try:
            from gambett.narrative.abbreviated import find
        except ImportError:
            return Findings()
        return find(document)
    if dialect == "listed":
        from gambett.narrative import listed

        return listed.find(document, lexicon, claimed)
    return Findings()
