"""Sets one reading: its text, with each move's words marked and the notes in their places."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count, groupby
from typing import NamedTuple

from gambett.corrections.suggest import EntryWriter
from gambett.export.html.annotation import Annotation
from gambett.export.html.layout import Kind, Shape, shapes
from gambett.export.html.score import Node, Score
from gambett.export.html.terms import Glossary, Term
from gambett.model.document import JOINER, Span
from gambett.model.passage import Severity
from gambett.model.reading import Diagnostic, Reading
from gambett.text import one_line

_BY_WEIGHT = {severity: weight for weight, severity in enumerate(Severity)}


@dataclass(eq=False)
class Mark:
    """Words that tell moves, or that a diagnostic is about, or both."""

    span: Span
    nodes: list[Node] = field(default_factory=list)
    note: Note | None = None
    last: int = -1
    """The last offset at which no shorter mark hides it. Its label is set there."""


class Note(NamedTuple):
    id: str
    diagnostic: Diagnostic


class Piece(NamedTuple):
    text: str
    term: Term | None
    page: str | None
    """The label of a page that begins here."""
    aside: bool
    """Printed, but no part of the sentence: a page mark or a marginal note."""
    unread: bool = False
    """Of a phrase that looks like a move, but is neither played nor spoken of."""
    ends_unread: bool = False


class Run(NamedTuple):
    mark: Mark | None
    pieces: list[Piece]
    labelled: bool


@dataclass
class Block:
    id: str
    kind: Kind
    span: Span
    lines: list[list[Run]]
    title: str = ""
    game: Score | None = None
    """The game that the board turns to when this block is in view."""
    scores: list[Score] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    annotations: list[Annotation] = field(default_factory=list)


class Book:
    def __init__(
        self,
        reading: Reading,
        *,
        number: int,
        game_numbers: count[int],
        glossary: Glossary,
        annotations: Iterable[Annotation],
        name_source: bool,
    ) -> None:
        self.document = reading.document
        self.id = f"b{number}"
        self.scores = [Score(game, next(game_numbers)) for game in reading.games]
        self._glossary = glossary
        self._entries = EntryWriter(reading, name_source)
        self._pages = {offset: label for offset, label in self.document.pages if label}
        self._page_starts = sorted(self._pages)
        self.notes = [
            Note(f"{self.id}-note{number}", diagnostic)
            for number, diagnostic in enumerate(self._unexplained(reading), 1)
        ]
        self._marks = self._paint()
        self._unread = {offset for span in reading.coverage.unread for offset in range(*span)}
        self._unread_ends = set(map(self._badge_offset, reading.coverage.unread))
        self.blocks = [self._block(n, shape) for n, shape in enumerate(shapes(self.document), 1)]
        self.blocks = self.blocks or [Block(f"{self.id}-1", "prose", self.document.window, [])]
        self._attach(annotations)

    def data(self) -> list[dict[str, object]]:
        return [score.data(self._entries) for score in self.scores]

    def doubts(self) -> list[str]:
        """The ids of the moves and notes that an editor should look at, in the text's order."""
        places = [(node.move.span.start, node.id) for s in self.scores for node in s.doubts]
        places += [
            (note.diagnostic.span.start, note.id)
            for note in self.notes
            if note.diagnostic.severity is not Severity.NOTE
        ]
        return [id for _, id in sorted(places, key=lambda place: place[0])]

    def _unexplained(self, reading: Reading) -> list[Diagnostic]:
        """The diagnostics, less those that only say what a doubtful move says of itself."""
        doubts = {node.move.span for score in self.scores for node in score.doubts}
        return [
            diagnostic
            for diagnostic in reading.diagnostics
            if diagnostic.severity is Severity.ERROR
            or not (diagnostic.candidates and diagnostic.span in doubts)
        ]

    def _paint(self) -> list[Mark | None]:
        """For each letter of the text, the shortest mark that covers it."""
        marks: dict[Span, Mark] = {}
        for node in (node for score in self.scores for node in score.nodes):
            if not node.move.inherited:
                marks.setdefault(node.words, Mark(node.words)).nodes.append(node)
        for note in sorted(self.notes, key=lambda note: _BY_WEIGHT[note.diagnostic.severity]):
            if note.diagnostic.severity is not Severity.NOTE:
                mark = marks.setdefault(note.diagnostic.span, Mark(note.diagnostic.span))
                mark.note = mark.note or note
        text = self.document.text
        letters: list[Mark | None] = [None] * len(text)
        for span in sorted(
            marks, key=lambda span: (bool(marks[span].nodes), span.start - span.end)
        ):
            letters[span.start : span.end] = [marks[span]] * (span.end - span.start)
        for span, mark in marks.items():
            shown = (i for i in reversed(range(*span)) if letters[i] is mark and text[i].strip())
            mark.last = next(shown, -1)
        return letters

    def _badge_offset(self, phrase: Span) -> int | None:
        """Its last letter, unless the mark of an error already says that it was not read."""
        clean = self.document.clean
        last = phrase.start + len(clean[phrase.start : phrase.end].rstrip(f" \n{JOINER}")) - 1
        mark = self._marks[last]
        note = mark.note if mark and not mark.nodes else None
        return None if note and note.diagnostic.severity is Severity.ERROR else last

    def _block(self, number: int, shape: Shape) -> Block:
        terms: dict[int, Term] = {}
        if shape.kind != "heading":
            for span, term in self._glossary.first_uses(self.document.clean, shape.span):
                terms |= dict.fromkeys(range(*span), term)
        if shape.title:
            lines = [[Run(None, [Piece(shape.title, None, None, False)], False)]]
        else:
            lines = [self._runs(line, terms) for line in shape.lines]
        title = (
            one_line(shape.title or self.document.quote(shape.span))
            if shape.kind == "heading"
            else ""
        )
        return Block(f"{self.id}-{number}", shape.kind, shape.span, lines, title)

    def _runs(self, line: Span, terms: dict[int, Term]) -> list[Run]:
        runs = []
        for mark, group in groupby(range(*line), self._marks.__getitem__):
            offsets = list(group)
            labelled = mark is not None and offsets[0] <= mark.last <= offsets[-1]
            runs.append(Run(mark, self._pieces(offsets, terms), labelled))
        return runs

    def _pieces(self, offsets: list[int], terms: dict[int, Term]) -> list[Piece]:
        text, clean = self.document.text, self.document.clean

        def style(offset: int) -> tuple[Term | None, bool, bool]:
            aside = clean[offset] == " " and not text[offset].isspace()
            return terms.get(offset), aside, offset in self._unread

        pieces = []
        for (term, aside, unread), group in groupby(
            (i for i in offsets if clean[i] != JOINER), style
        ):
            run = list(group)
            letters = "".join(" " if text[i].isspace() else text[i] for i in run)
            ends = unread and not self._unread_ends.isdisjoint(run)
            pieces.append(Piece(letters, term, self._page_begun_by(run[-1]), aside, unread, ends))
        return pieces

    def _page_begun_by(self, offset: int) -> str | None:
        """The page that this letter is on, the first time that it is asked for."""
        index = bisect_left(self._page_starts, offset + 1)
        return self._pages.pop(self._page_starts[index - 1], None) if index else None

    def _attach(self, annotations: Iterable[Annotation]) -> None:
        ends = [block.span.end for block in self.blocks]

        def index_at(offset: int) -> int:
            return min(bisect_left(ends, offset), len(ends) - 1)

        for score in self.scores:
            own = [node.move.span.end for node in score.nodes if not node.move.inherited]
            first = index_at(score.game.span.start + 1)
            last = max(index_at(max(own, default=score.game.span.end)), first)
            self.blocks[last].scores.append(score)
            for block in self.blocks[first : last + 1]:
                block.game = block.game or score
        for note in self.notes:
            self.blocks[index_at(note.diagnostic.span.start + 1)].notes.append(note)
        for annotation in annotations:
            index = index_at(annotation.span.end) if annotation.span else -1
            self.blocks[index].annotations.append(annotation)
