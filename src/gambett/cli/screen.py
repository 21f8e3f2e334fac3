"""The short report that a terminal gets. A pipe or a file gets every diagnostic in full."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Sequence

from gambett.export.terminal import counts_by_code
from gambett.model.reading import Reading
from gambett.text import counted

_USUAL_SIZE = os.terminal_size((80, 24))
_CLOSING_ROWS = 8
"""Kept for the counts, the summary and the prompt."""
_FEWEST_ROWS = 5


def is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


class Screen:
    """Counts the warnings of all the inputs against one screenful."""

    def __init__(self) -> None:
        try:
            size = os.get_terminal_size(sys.stderr.fileno())
        except (OSError, ValueError):
            size = _USUAL_SIZE
        self.width = size.columns or _USUAL_SIZE.columns
        self._rows = max((size.lines or _USUAL_SIZE.lines) - _CLOSING_ROWS, _FEWEST_ROWS)
        self._left_out = 0

    def fitting(self, warnings: Iterable[str]) -> list[str]:
        shown = []
        for line in warnings:
            if self._rows > 0:
                shown.append(line)
                self._rows -= -(-len(line) // self.width)
            else:
                self._left_out += 1
        return shown

    def closing(self, readings: Sequence[Reading]) -> list[str]:
        counts = counts_by_code(each for reading in readings for each in reading.diagnostics)
        more = [f"{counted(self._left_out, 'more warning')} not shown."] if self._left_out else []
        how = "--verbose shows them all in full; --suggest FILE writes entries to settle them."
        return [*more, *counts, how] if counts else []
