"""Sets a game in blocks of columns or in running text, and takes them apart as a scanner may.

Each move begins with a mark of its ply, so that its place is known after any disorder.
"""

import random
import textwrap
from dataclasses import dataclass

LAYOUTS = ["rows", "numbered twice", "a cell to a line", "columns", "panels", "running", "mixed"]
FIRST_MARK = 0xE000
LITTER = [
    "BLACK.\n\nmm m\n\n■ i 1\n\nWHITE.",
    "48    THE TOURNAMENT",
    "[1st hour.]",
    "Position after White's 20th move.\n\nBLACK\n\nWHITE",
    "SELECTED GAMES.\n\n113",
]
HEADS = [("WHITE.", "BLACK."), ("White", "Black"), ("Brown.", "Green."), ("", ""), ("", "")]
VERDICTS = ["Resigns.", "And White wins.", "Drawn game.", "Black resigns.", "", "Time, 3 hours."]
SUPPOSITIONS = [
    "Suppose, instead:—",
    "The game might have gone on thus:",
    "If he had gone on, then:",
    "The end might be, —",
]


@dataclass
class Printer:
    """The habits of one book."""

    layout: str
    dot: str
    twice: bool
    panels: int
    heads: tuple[str, str]
    parted: list[bool]
    """Before each column, whether the scanner begins a new block of text."""
    stacked: bool
    """The cells of a row come a line each."""
    whims: float
    lost_numbers: float
    notes: float

    @classmethod
    def chosen(cls, chance: random.Random, layout: str) -> "Printer":
        mixed = layout == "mixed"
        parted = [chance.random() < 0.5 and mixed for _ in range(12)]
        if layout == "columns":
            parted = [True, chance.random() < 0.4, True, False] * 3
        return cls(
            layout,
            chance.choice([".", ""]),
            layout == "numbered twice" or (layout != "rows" and chance.random() < 0.25),
            chance.choice([2, 2, 2, 3])
            if layout == "panels" or (mixed and chance.random() < 0.6)
            else 1,
            chance.choice(HEADS),
            parted,
            layout == "a cell to a line" or (mixed and chance.random() < 0.6),
            chance.choice([0.15, 0.5] if mixed else [0, 0.05]),
            chance.choice([0, 0.02, 0.1]),
            chance.choice([0, 0.5, 1]),
        )

    def game(self, chance: random.Random, cells: list[str], annotator) -> str:
        marked = [chr(FIRST_MARK + ply) + cell for ply, cell in enumerate(cells)]
        verdict = chance.choice(VERDICTS)
        if self.layout != "running" and chance.random() < 0.6:
            marked, verdict = [*marked, verdict], ""
        blocks, ply = [], 0
        while ply < len(cells):
            noted = chance.random() < self.notes * 0.7
            end = ply + chance.randint(1, 14) if noted else ply // 2 * 2 + 2 * chance.randint(4, 24)
            end += end == len(cells)
            blocks += self._block(chance, marked[ply:end], ply, headed=not (noted and ply))
            if (ply := end) < len(cells):
                blocks.append(
                    self._note(chance, annotator, ply) if noted else chance.choice(LITTER)
                )
        footnotes = [
            f"({mark}) {self._note(chance, annotator, chance.randrange(1, len(cells)))}"
            for mark in "abcde"[: chance.randint(0, 5) * (self.notes < 1)]
        ]
        if self.layout != "running" and chance.random() < 0.2:
            verdict += "\n\n" + self._in_rows(chance, annotator, len(cells))
        return "\n\n".join(filter(None, [*blocks, verdict, *footnotes]))

    def _note(self, chance: random.Random, annotator, ply: int) -> str:
        if self.layout == "running" or chance.random() < 0.85:
            return textwrap.fill(annotator.note(ply - 1), chance.choice([36, 66]))
        return self._in_rows(chance, annotator, ply - (chance.random() < 0.6))

    def _in_rows(self, chance: random.Random, annotator, ply: int) -> str:
        rows = self._block(chance, annotator.cells(ply, 9), ply, headed=False)
        ending = chance.choice(["And wins.", "With the better game.", ""])
        return "\n\n".join([chance.choice(SUPPOSITIONS), *rows, ending])

    def _block(
        self, chance: random.Random, cells: list[str], ply: int, *, headed: bool
    ) -> list[str]:
        cells = [chance.choice(["", "w ¢ 7"]) if chance.random() < 0.006 else it for it in cells]
        if len(cells) > 8 and chance.random() < 0.05:
            row = 2 * chance.randrange(1, 3) + ply % 2
            cells[row : row + 2] = "", ""
        if self.layout == "running":
            return [self._running(chance, cells, ply)]
        cells = ["" if self.twice else chance.choice(["....", ""])] * (ply % 2) + cells
        rows = [
            self._row(chance, ply // 2 + at // 2 + 1, *cells[at : at + 2])
            for at in range(0, len(cells), 2)
        ]
        panels = self.panels if len(rows) > 5 else 1
        height = -(-len(rows) // panels)
        head = [("", self.heads[0], "", self.heads[1])] * headed
        rows += [("",) * 4] * (height * panels - len(rows))
        columns = [
            column
            for top in range(0, len(rows), height or 1)
            for column in zip(*head, *rows[top : top + height], strict=True)
        ]
        return self._scanned(chance, columns)

    def _row(self, chance: random.Random, number: int, white: str, black: str = "") -> tuple:
        if not (white or black) or chance.random() < 0.01:
            number = chance.choice([number + 1, number - 1, number + 10]) if white else ""
        first, second = (
            f"{number}{self.dot * bool(number)}" * (chance.random() >= self.lost_numbers)
            for _ in range(2)
        )
        first *= white not in filter(None, VERDICTS)
        return (
            first * bool(white or not self.twice),
            white,
            second * bool(self.twice and black),
            black,
        )

    def _scanned(self, chance: random.Random, columns: list[tuple]) -> list[str]:
        whim = chance.random() < self.whims
        groups: list[list[tuple]] = []
        for at, column in enumerate(columns):
            if whim and at % 2 == 0 and chance.random() < 0.1:
                continue  # A column of numbers is lost.
            if not groups or (chance.random() < 0.5 if whim else self.parted[at]):
                groups.append([])
            groups[-1].append(column)
        if whim and chance.random() < 0.4:
            groups.insert(chance.randrange(len(groups)), groups.pop(chance.randrange(len(groups))))
        stacked = self.stacked != (whim and chance.random() < 0.3)
        glued = chance.random() < 0.6
        return ["\n".join(_lines(group, stacked, glued)) for group in groups]

    def _running(self, chance: random.Random, cells: list[str], first: int) -> str:
        comma, stop = (", ", "; ") if self.dot or self.twice else (" ", " ")
        words = f"{first // 2 + 1}{chance.choice(['... ', ' .... ', '. '])}" * (first % 2)
        for ply, cell in enumerate(cells, first):
            words += f"{cell}{stop}" if ply % 2 else f"{ply // 2 + 1}{self.dot} {cell}{comma}"
        return textwrap.fill(words.rstrip(",; ") + ".", 44 if self.heads[0] else 70)


def _lines(columns: list[tuple], stacked: bool, glued: bool):
    for row in zip(*columns, strict=True):
        line = ""
        for cell in filter(None, row):
            beside = not stacked or (glued and line[:1].isdecimal() and len(line) < 5)
            if line and not beside:
                yield line
            line = f"{line} {cell}" if line and beside else cell
        if line:
            yield line
