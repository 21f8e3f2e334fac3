"""Adds the readings that a text's own habits of notation make likely."""

from __future__ import annotations

from gambett.model.description import Kind
from gambett.narrative.abbreviated.layout.entry import ScoreEntry
from gambett.parse.abbreviated.meaning import takes_on_a_square
from gambett.records import replace

_CAPTURES_OF_A_HABIT = 10


def weigh_habits(entries: list[ScoreEntry]) -> None:
    read = [entry for entry in entries if entry.readings]
    _doubt_rare_squares([entry for entry in read if entry.readings[0].takes])
    _excuse_late_checks([entry for entry in read if entry.readings[0].check])


def _doubt_rare_squares(captures: list[ScoreEntry]) -> None:
    """Where captures name the man, the figure of a rare `QxK8` may be a letter or a footnote's."""
    squares = [entry for entry in captures if takes_on_a_square(entry.readings[0])]
    for entry in squares if _CAPTURES_OF_A_HABIT * len(squares) < len(captures) else ():
        entry.readings += (replace(entry.readings[0], to=None),)
        entry.doubt = "it names a square, where this text's captures name the man who is taken"


def _excuse_late_checks(checks: list[ScoreEntry]) -> None:
    """If Kings give most of the checks, the word is printed after the reply to each."""
    kings = [entry for entry in checks if entry.readings[0].man.kind is Kind.KING]
    for entry in kings if len(kings) > max(len(checks) // 2, 1) else ():
        entry.readings += tuple(replace(reading, check=False) for reading in entry.readings)
