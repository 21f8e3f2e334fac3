"""Puts a thread's entries in the order of play, and accounts for the moves that are missing."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import chess

from gambett.model.description import Description
from gambett.model.document import Span
from gambett.model.passage import Remark, Severity, Step
from gambett.narrative.abbreviated.entry import Entry, Form
from gambett.narrative.abbreviated.page import Page
from gambett.narrative.abbreviated.threads import Thread
from gambett.narrative.abbreviated.turns import Turn

_MOST_BRIDGED = 2
"""In scanned text, the game itself may supply this many lost moves in a row."""
_MOST_IN_A_STRETCH, _STRETCH = 3, 12
"""With more lost in so many plies, almost any game would fit."""
_JUMP = "the move numbers jump here, so the position before this move is not certain"
_ANY_MOVE = (Description(open=True),)


@dataclass
class Score:
    """A main line. `entries[i]` is None where the text lacks the move of `steps[i]`."""

    first_ply: int
    """How many plies come before the first step, by its number."""
    opener: chess.Color
    """Whose moves stand in the first column."""
    entries: list[Entry | None]
    steps: list[Step]

    def colour_at(self, ply: int) -> chess.Color:
        return self.opener if ply % 2 == 0 else not self.opener


def ply_of(number: int, first: bool) -> int:
    return 2 * (number - 1) + (not first)


def step_of(entry: Entry, colour: chess.Color | None) -> Step:
    problem = "" if entry.readings else "these words stand where a move should, but tell none"
    return Step(entry.span, entry.readings, colour, doubt=entry.doubt, problem=problem)


def score_of(page: Page, thread: Thread, opener: chess.Color, scanned: bool) -> Score:
    placed = _by_ply(thread, scanned)
    first_ply, last_ply = min(placed), max(placed)
    labelled = (
        entry.colour ^ ply % 2
        for ply, (entry, _) in placed.items()
        if entry.colour is not None and not (scanned and ply > first_ply + 1)
    )
    score = Score(first_ply, bool(next(labelled, opener)), [], [])
    tabled = thread.turns[0][0].form is Form.ROW
    for ply in range(first_ply, last_ply + 1 + thread.unfinished):
        colour = score.colour_at(ply)
        if ply not in placed:
            score.entries.append(None)
            score.steps.append(_lost(page, score, placed, ply))
            continue
        entry, turn = placed[ply]
        step = step_of(entry, colour if entry.colour is None else entry.colour)
        remarks = tuple(_on_the_number(entry, turn, scanned))
        unanswered = ply + 1 not in placed and ply < last_ply
        doubt = _JUMP if turn.renumbered else _doubt(entry, thread, tabled, unanswered)
        if scanned and not entry.doubt:
            step = _with_rank_in_doubt(page, step)
        score.entries.append(entry)
        score.steps.append(replace(step, doubt=step.doubt or doubt, remarks=remarks))
    if scanned:
        _bridge(score.steps)
    return score


def _by_ply(thread: Thread, scanned: bool) -> dict[int, tuple[Entry, Turn]]:
    """Where the numbers jump, a printer has miscounted, or a scanner has lost whole rows."""
    placed: dict[int, tuple[Entry, Turn]] = {}
    shift = last_number = 0
    for entry, turn in thread.turns:
        if turn.renumbered and not (scanned and turn.number > last_number):
            shift += last_number + 1 - turn.number
        placed[ply_of(turn.number + shift, turn.first)] = entry, turn
        last_number = turn.number if turn.first or turn.begins else last_number
    return placed


def _with_rank_in_doubt(page: Page, step: Step) -> Step:
    """In a scan, `R. to B's` has likelier lost its rank than left the first unsaid."""
    move = step.readings[0] if step.readings else None
    if move is None or move.to is None or move.to.rank != 1:
        return step
    if re.search(r"[q1]|first", page.text[step.span.start : step.span.end]):
        return step
    anywhere = replace(move, to=replace(move.to, rank=None))
    return replace(step, readings=(move, anywhere), doubt="its rank may have been lost")


def _doubt(entry: Entry, thread: Thread, tabled: bool, unanswered: bool) -> str:
    if entry in thread.unsure:
        return "the layout does not show whether this move belongs to the game or to a note"
    if tabled and entry.form is Form.SENTENCE:
        return "the score lacks this move, and it is taken from the words of a note"
    if unanswered and entry.first is None and entry.form is Form.ROW:
        return "one move of this row is missing, and the layout does not show whose"
    return ""


def _on_the_number(entry: Entry, turn: Turn, scanned: bool) -> list[Remark]:
    if turn.renumbered:
        message = f"the numbers jump to {turn.number} here: moves may be missing or repeated"
        return [Remark(Severity.WARNING, "move-number", message, entry.span)]
    if entry.numbered and entry.number and turn.number not in entry.numbers and not scanned:
        message = f"the text numbers this move {entry.number}, but by the count it is {turn.number}"
        return [Remark(Severity.NOTE, "move-number", message, entry.span)]
    return []


def _lost(page: Page, score: Score, placed: dict[int, tuple[Entry, Turn]], ply: int) -> Step:
    """Points at the words that follow the move before, if there are any on its line."""
    before = next(placed[earlier][0] for earlier in range(ply, -1, -1) if earlier in placed)
    later = placed[ply + 1][0].start if ply + 1 in placed else page.end
    start = before.span.end
    end = min(page.line_end(start), later if later >= start else page.end)
    words = page.text[start:end]
    span = Span(start + len(words) - len(words.lstrip()), start + len(words.rstrip()))
    colour = score.colour_at(ply)
    name = chess.COLOR_NAMES[colour].title()
    problem = f"{name}'s move {ply // 2 + 1} is missing from the score, or cannot be read"
    return Step(span if words.strip() else Span(start, start), (), colour, problem=problem)


def _bridge(steps: list[Step]) -> None:
    """Lets the rest of the game say what a blot or two have hidden."""
    unread: list[int] = []
    bridged: list[int] = []
    for index, step in enumerate(steps):
        if not step.readings:
            unread.append(index)
            continue
        bridged += unread
        crowded = sum(index - lost <= _STRETCH for lost in bridged) > _MOST_IN_A_STRETCH
        if unread and (crowded or len(unread) > _MOST_BRIDGED):
            return
        for lost in unread:
            blot = steps[lost]
            warning = Remark(Severity.WARNING, "illegible-move", blot.problem, blot.span)
            steps[lost] = replace(
                blot, readings=_ANY_MOVE, doubt=blot.problem, problem="", remarks=(warning,)
            )
        unread.clear()
