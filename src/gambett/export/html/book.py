"""One reading as the page has it: paragraphs, with the games and the notes in their places."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from gambett.export.html.annotation import Annotation
from gambett.export.html.layout import Kind, Shape, shapes
from gambett.export.html.notes import Note, placed
from gambett.export.html.score import Entries, Score
from gambett.export.html.terms import Glossary
from gambett.export.html.typesetting import Run, Typesetter
from gambett.model.document import Span
from gambett.model.passage import Severity
from gambett.model.reading import Diagnostic, Reading
from gambett.text import one_line


@dataclass
class Block:
    id: str
    kind: Kind
    span: Span
    lines: list[list[Run]]
    title: str = ""
    games: list[Score] = field(default_factory=list)
    """Those that are told in it, wholly or in part."""
    opens: Score | None = None
    """For a heading, the first game under it."""
    scores: list[Score] = field(default_factory=list)
    """Those whose moves are listed after it."""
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
        entries: Entries,
    ) -> None:
        self.document = reading.document
        self.id = f"b{number}"
        self.scores = [Score(game, next(game_numbers)) for game in reading.games]
        self._entries = entries
        self.notes = [
            placed(f"{self.id}-note{number}", diagnostic, self.scores)
            for number, diagnostic in enumerate(self._unexplained(reading), 1)
        ]
        own = (node for score in self.scores for node in score.own)
        self._typesetter = Typesetter(reading, own, self.notes, glossary)
        self.blocks = [self._block(n, shape) for n, shape in enumerate(shapes(self.document), 1)]
        self.blocks = self.blocks or [Block(f"{self.id}-1", "prose", self.document.window, [])]
        self._attach(annotations)

    def data(self) -> list[dict[str, object]]:
        return [score.data(self._entries) for score in self.scores]

    def doubts(self) -> list[str]:
        """The ids of the moves and notes that an editor should look at, in the text's order."""
        places = [(node.move.span.start, node.id) for s in self.scores for node in s.doubts]
        places += [(note.diagnostic.span.start, note.id) for note in self.notes if note.doubtful]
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

    def sections(self) -> list[list[Block]]:
        """Each heading with the blocks under it. The first may have no heading."""
        sections: list[list[Block]] = []
        for block in self.blocks:
            if block.kind == "heading" or not sections:
                sections.append([])
            sections[-1].append(block)
        return sections

    def _block(self, number: int, shape: Shape) -> Block:
        title = (shape.title or self.document.quote(shape.span)) if shape.kind == "heading" else ""
        lines = self._typesetter.lines(shape)
        return Block(f"{self.id}-{number}", shape.kind, shape.span, lines, one_line(title))

    def _attach(self, annotations: Iterable[Annotation]) -> None:
        ends = [block.span.end for block in self.blocks]

        def index_at(offset: int) -> int:
            return min(bisect_left(ends, offset), len(ends) - 1)

        for score in self.scores:
            own = [node.move.span.end for node in score.own]
            first = index_at(score.game.span.start + 1)
            last = max(index_at(max(own, default=score.game.span.end)), first)
            self.blocks[last].scores.append(score)
            for block in self.blocks[first : last + 1]:
                block.games.append(score)
        for section in self.sections():
            section[0].opens = next((game for block in section for game in block.games), None)
        for note in self.notes:
            self.blocks[index_at(note.diagnostic.span.start + 1)].notes.append(note)
        for annotation in annotations:
            index = index_at(annotation.span.end) if annotation.span else -1
            self.blocks[index].annotations.append(annotation)
