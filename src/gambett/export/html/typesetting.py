"""Sets a paragraph's letters, with the words of each move and of each doubt marked."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from gambett.export.html.emphasis import Emphasis, emphasis_in
from gambett.export.html.layout import Shape
from gambett.export.html.notes import Note
from gambett.export.html.terms import Glossary, Term
from gambett.export.html.tree import Node
from gambett.model.document import JOINER, Span
from gambett.model.passage import Severity
from gambett.model.reading import Reading

_BY_WEIGHT = {severity: weight for weight, severity in enumerate(Severity)}


@dataclass(eq=False)
class Mark:
    """Words that tell moves, or that a diagnostic is about, or both."""

    span: Span
    nodes: list[Node] = field(default_factory=list)
    note: Note | None = None
    """The gravest that is about just these words."""
    notes: list[Note] = field(default_factory=list)
    """All that are about any of them."""
    last: int = -1
    """The last offset at which no shorter mark hides it. Its label is set there."""


class Piece(NamedTuple):
    text: str
    term: Term | None = None
    page: str | None = None
    """The label of a page that begins here."""
    aside: bool = False
    """Printed, but no part of the sentence: a page mark or a marginal note."""
    unread: bool = False
    """Of a phrase that looks like a move, but is neither played nor spoken of."""
    ends_unread: bool = False
    stress: str = ""
    """The tag for italic or bold letters."""


class Run(NamedTuple):
    mark: Mark | None
    pieces: list[Piece]
    labelled: bool


class Typesetter:
    def __init__(
        self, reading: Reading, nodes: Iterable[Node], notes: Sequence[Note], glossary: Glossary
    ) -> None:
        self._document = reading.document
        self._glossary = glossary
        self._pages = {offset: label for offset, label in self._document.pages if label}
        self._page_starts = sorted(self._pages)
        self._marks = self._paint(nodes, [note for note in notes if note.doubtful])
        self._unread = {offset for span in reading.coverage.unread for offset in range(*span)}
        self._unread_ends = set(map(self._badge_offset, reading.coverage.unread))

    def lines(self, shape: Shape) -> list[list[Run]]:
        if shape.title:
            return [[Run(None, [Piece(shape.title)], False)]]
        terms: dict[int, Term] = {}
        if shape.kind != "heading":
            for span, term in self._glossary.first_uses(self._document.clean, shape.span):
                terms |= dict.fromkeys(range(*span), term)
        emphasis = emphasis_in(self._document, shape.span)
        # In a table a sign's place is kept, or the columns would not line up.
        blank = " " if shape.kind == "table" else ""
        return [self._runs(line, terms, emphasis, blank) for line in shape.lines]

    def _paint(self, nodes: Iterable[Node], notes: list[Note]) -> list[Mark | None]:
        """For each letter of the text, the shortest mark that covers it."""
        marks: dict[Span, Mark] = {}
        for node in nodes:
            marks.setdefault(node.words, Mark(node.words)).nodes.append(node)
        for note in sorted(notes, key=lambda note: _BY_WEIGHT[note.diagnostic.severity]):
            mark = marks.setdefault(note.diagnostic.span, Mark(note.diagnostic.span))
            mark.note = mark.note or note
        text = self._document.text
        letters: list[Mark | None] = [None] * len(text)
        for span in sorted(
            marks, key=lambda span: (bool(marks[span].nodes), span.start - span.end)
        ):
            letters[span.start : span.end] = [marks[span]] * (span.end - span.start)
        for span, mark in marks.items():
            shown = (i for i in reversed(range(*span)) if letters[i] is mark and text[i].strip())
            mark.last = next(shown, -1)
        for note in notes:
            start, end = note.diagnostic.span
            if start == end and note.node and note.node.words.end == end:
                start = note.node.words.start  # What is missing is shown at the move before it.
            for touched in set(filter(None, letters[start:end])):
                touched.notes.append(note)
        return letters

    def _badge_offset(self, phrase: Span) -> int | None:
        """Its last letter, unless the mark of an error already says that it was not read."""
        clean = self._document.clean
        last = phrase.start + len(clean[phrase.start : phrase.end].rstrip(f" \n{JOINER}")) - 1
        mark = self._marks[last]
        note = mark.note if mark and not mark.nodes else None
        return None if note and note.diagnostic.severity is Severity.ERROR else last

    def _runs(
        self, line: Span, terms: dict[int, Term], emphasis: Emphasis, blank: str
    ) -> list[Run]:
        runs = []
        for mark, group in groupby(range(*line), self._marks.__getitem__):
            offsets = list(group)
            labelled = mark is not None and offsets[0] <= mark.last <= offsets[-1]
            runs.append(Run(mark, self._pieces(offsets, terms, emphasis, blank), labelled))
        return runs

    def _pieces(
        self, offsets: list[int], terms: dict[int, Term], emphasis: Emphasis, blank: str
    ) -> list[Piece]:
        text, clean = self._document.text, self._document.clean
        tags, signs, moved = emphasis

        def style(at: int) -> tuple[Term | None, bool, bool, str]:
            aside = clean[at] == " " and not (text[at].isspace() or at in signs or at in moved)
            return terms.get(at), aside, at in self._unread, tags.get(at, "")

        pieces = []
        for (term, aside, unread, stress), group in groupby(
            (i for i in offsets if clean[i] != JOINER), style
        ):
            run = list(group)
            letters = "".join(
                blank if i in signs else " " if text[i].isspace() else text[i] for i in run
            )
            ends = unread and not self._unread_ends.isdisjoint(run)
            page = self._page_begun_by(run[-1])
            pieces.append(Piece(letters, term, page, aside, unread, ends, stress))
        return pieces

    def _page_begun_by(self, offset: int) -> str | None:
        """The page that this letter is on, the first time that it is asked for."""
        index = bisect_left(self._page_starts, offset + 1)
        return self._pages.pop(self._page_starts[index - 1], None) if index else None
