"""From clauses to passages: where games begin and end, who moves, and where lines branch."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.passage import Findings
from gambett.model.setup import Setup
from gambett.narrative import abbreviated, listed, prose
from gambett.narrative.setups import find_setups, without_their_words
from gambett.narrative.setups.diagrams import find_legends

DIALECTS = ("abbreviated", "listed", "prose")
"""From the most to the least exact in form. Each is offered what those before it have left."""


def find_passages(
    document: Document,
    lexicon: Lexicon,
    dialect: str | None = None,
    fen: str | None = None,
    boards: Sequence[Setup] = (),
) -> Findings:
    """`boards` are the positions read from the document's pictures."""
    found: list[Findings] = []
    claimed: list[Span] = []
    setups = find_setups(document, lexicon, boards)
    document = without_their_words(document, setups)
    legends = find_legends(document)
    finders: dict[str, Callable[[], Findings]] = {
        "abbreviated": lambda: abbreviated.find(document, lexicon, setups),
        "listed": lambda: listed.find(document, lexicon, [*claimed, *legends], setups),
        "prose": lambda: prose.find(document, lexicon, claimed, fen, setups),
    }
    for name in (dialect,) if dialect else DIALECTS:
        found.append(findings := finders[name]())
        claimed += [*findings.claimed, *(passage.span for passage in findings.passages)]
    passages = (passage for findings in found for passage in findings.passages)
    return Findings(
        tuple(sorted(passages, key=lambda passage: passage.span.start)),
        tuple(remark for findings in found for remark in findings.remarks),
        tuple(claimed),
        tuple(span for findings in found for span in findings.spoken_of),
        tuple(span for findings in found for span in findings.unread),
        setups.all,
    )
