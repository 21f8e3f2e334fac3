"""Warns of moves on the page that no game has taken."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gambett.model.passage import Passage, Remark, Severity
from gambett.narrative.abbreviated.entry import Entry, Form, Lead
from gambett.narrative.abbreviated.steps import ply_of
from gambett.narrative.abbreviated.threads import Thread


def leftovers(
    entries: list[Entry], threads: list[Thread], passages: Sequence[Passage]
) -> tuple[Remark, ...]:
    pairs = zip(threads, passages, strict=True)
    reported = {thread.turns[-1][0] for thread, passage in pairs if passage.missing_position}
    return (*_unplaced(entries, threads, reported), *_perhaps_played(entries, threads, passages))


def _unplaced(
    entries: list[Entry], threads: list[Thread], reported: set[Entry]
) -> Iterator[Remark]:
    """Rows that no game took, though nothing marks them as a note and no game went past them."""
    turns = {entry: turn for thread in threads for entry, turn in thread.turns}
    lasts = {thread.turns[-1][0] for thread in threads} - reported
    reached: int | None = 0
    inline = False
    for entry in entries:
        if entry in turns:
            turn = turns[entry]
            reached = ply_of(turn.number, turn.first) + 1 if entry in lasts else None
            inline = entry.form is not Form.ROW
            continue
        if entry.lead is Lead.HEADING:
            reached, inline = 0, False
        # After a score in running text, its own later moves look like any in a sentence.
        set_apart = entry.form is not Form.SENTENCE and (reached or not entry.worded)
        if reached is not None and (set_apart or inline) and entry.numbered and entry.readings:
            if entry.repaired and not reached:
                continue
            ahead = ply_of(entry.number or 0, bool(entry.first)) - reached
            # What follows hard on a verdict only shows why it was given.
            if not entry.supposed and ahead >= (2 if entry.after_verdict and reached else 0):
                message = "the moves from here on fit into no game, and were not played"
                yield Remark(Severity.WARNING, "unplaced-moves", message, entry.span)
            # The game may yet go on below a note that supposes other moves.
            reached = reached if entry.supposed and reached else None


def _perhaps_played(
    entries: list[Entry], threads: list[Thread], passages: Sequence[Passage]
) -> Iterator[Remark]:
    """A game between players has a result. If it lacks one, a note may have swallowed its end."""
    rows = [entry for entry in entries if entry.form is Form.ROW]
    below = dict(pairwise(rows))
    for thread, passage in zip(threads, passages, strict=True):
        last, turn = thread.turns[-1]
        row = below.get(last)
        played = passage.likeness or {"White", "Black"} & passage.tags.keys()
        if row is None or not played or passage.result != "*" or thread.unfinished:
            continue
        if row.supposed and (row.number or 0) >= turn.number + (not turn.first):
            message = "these moves were taken for a note's, but may be the end of the game"
            yield Remark(Severity.WARNING, "unplaced-moves", message, row.span)
