"""From clauses to passages: where games begin and end, who moves, and where lines branch."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.passage import Findings, Passage
from gambett.model.setup import Setup
from gambett.narrative import abbreviated, listed, prose
from gambett.narrative.openings import opening_above
from gambett.narrative.setups import find_setups, without_their_words
from gambett.narrative.setups.diagrams import find_legends
from gambett.narrative.tag_pairs import tag_blocks, with_their_tags
from gambett.records import replace

DIALECTS = ("abbreviated", "listed", "prose")
"""From the most to the least exact in form. Each is offered what those before it have left."""


def find_passages(
    document: Document,
    lexicon: Lexicon,
    dialect: str | None = None,
    fen: str | None = None,
    boards: Sequence[Setup] = (),
    language: str | None = None,
) -> Findings:
    """`boards` are the positions read from the document's pictures."""
    found: list[Findings] = []
    claimed: list[Span] = []
    setups = find_setups(document, lexicon, boards)
    blocks = tag_blocks(document)
    document = without_their_words(document, setups, [block.span for block in blocks])
    legends = find_legends(document)
    finders: dict[str, Callable[[], Findings]] = {
        "abbreviated": lambda: abbreviated.find(document, lexicon, setups, language),
        "listed": lambda: listed.find(document, lexicon, [*claimed, *legends], setups),
        "prose": lambda: prose.find(document, lexicon, claimed, fen, setups),
    }
    for name in (dialect,) if dialect else DIALECTS:
        found.append(findings := finders[name]())
        claimed += [*findings.claimed, *(passage.span for passage in findings.passages)]
    passages = (passage for findings in found for passage in findings.passages)
    in_order = list(_named(sorted(passages, key=lambda it: it.span.start), document))
    return Findings(
        tuple(with_their_tags(in_order, blocks, document.clean)),
        tuple(remark for findings in found for remark in findings.remarks),
        tuple(claimed),
        tuple(span for findings in found for span in findings.spoken_of),
        tuple(span for findings in found for span in findings.unread),
        setups.all,
    )


def _named(passages: Sequence[Passage], document: Document) -> Iterator[Passage]:
    """The first game under a heading has its opening. Scores have headings of their own."""
    earlier = None
    for passage in passages:
        division = document.division_at(start := passage.span.start)
        if passage.dialect != "abbreviated":
            headed = division and division.title and division is not earlier
            intro = Span(division.span.start if division and headed else start, start)
            if opening := opening_above(document.clean, intro):
                passage = replace(passage, tags={"Opening": opening, **passage.tags})
        earlier = division
        yield passage
