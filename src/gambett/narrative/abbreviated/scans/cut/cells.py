"""A stretch of a scanned line that may be a move, with what stands around it."""

from __future__ import annotations

from collections.abc import Sequence

import chess
from msgspec import Struct

from gambett.model.document import Span
from gambett.parse.scans.forms import Match


class Cell(Struct, eq=False):
    span: Span
    letters: Span
    """Its place among the `Letters`."""
    line: int
    last_line: int
    match: Match
    clarity: float
    """How much likelier its letters are as a move than as anything else, in nats."""
    start: int = 0
    """Where its label begins."""
    label: str = ""
    """The short word before it, which may be its number."""
    label_is_above: bool = False
    label_leads: bool = False
    """The label begins its line. One that follows a move may be a footnote's."""
    spaced: bool = False
    """A blank line stands before it."""
    dotted: bool = False
    """Dots stand for the first player's move."""
    figures: Sequence[str] = ()
    """The short words that stand alone on the lines before it: a column of numbers, maybe."""
    place: int = 0
    """Among the cells of its line."""
    ends_its_line: bool = True
    follows: bool = False
    """No words part it from the cell before."""
    talk: float = 0
    """The evidence that it stands in a sentence."""
    under: chess.Color | None = None
    """The colour that alone heads its column."""
    opener: chess.Color | None = None
    """The colour that is named first, where the heads just above it name both."""
    supposed: float = 0
    """The evidence that the words before it introduce a note's moves."""
    concluded: bool = False
    """A verdict follows it."""
