"""Lets the line from a printed position run on through the prose that interrupts it.

A lesson tells its main line as a supposition too: "if now", "he plays", "there follows".
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from gambett.narrative.abbreviated.layout.entry import Form, Lead, ScoreEntry
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.scores import Score, ply_of

_FARTHEST_POSITION = 2500
_TIGHT, _SUPPOSING = (Lead.NOTHING, Lead.NOISE), (Lead.SUPPOSITION, Lead.COLON)


def begin_lessons(page: Page, entries: Sequence[ScoreEntry]) -> None:
    """After a position, the first run from move 1 that counts on is no mere supposition."""
    waiting, end = False, page.start
    for at, entry in enumerate(entries):
        if entry.lead is Lead.HEADING or page.setups.within(end, entry.start):
            waiting = bool(
                page.setups.within(max(end, entry.start - _FARTHEST_POSITION), entry.start)
            )
        end = entry.end
        if waiting and entry.numbered and entry.number != 1:
            waiting = False
        elif waiting and entry.numbered and _counts_on(entries[at : at + 3]):
            _unsuppose(entries, at)
            waiting = False


def _counts_on(entries: Sequence[ScoreEntry]) -> bool:
    first, *rest = entries
    run = [*takewhile(lambda it: it.follows and it.lead in _TIGHT, rest)]
    return first.form is not Form.SENTENCE or bool(run)


def run_on(page: Page, score: Score) -> Score:
    """The score without any first move that was only tried, and with its sequels as its own."""
    entries = score.entries
    start = entries[0].start
    if score.slots or not page.setups.within(start - _FARTHEST_POSITION, start):
        return score
    firsts = [*takewhile(lambda it: it.number in (None, 1), entries)]
    again = [at for at, it in enumerate(firsts) if it.numbered and _ply(it) == _ply(entries[0])]
    if again and entries[0].form is Form.SENTENCE and len(firsts) < len(entries):
        score = Score(entries := entries[again[-1] :])
    if entries[0].number != 1 or any(entry.after_header for entry in entries):
        return score
    due = score.first_ply
    for at, entry in enumerate(entries):
        in_its_form = entry.form is not Form.SENTENCE or score.inline
        is_due = in_its_form and _ply(entry) == due and not entry.after_verdict
        if entry.supposed and is_due and _is_the_sequel(score, entry, entries[at + 1 :]):
            _unsuppose(entries, at)
        if score.is_firm(entry) and entry.number:
            due = _ply(entry) + 1
    return score


def _is_the_sequel(score: Score, entry: ScoreEntry, later: Sequence[ScoreEntry]) -> bool:
    """Not if the line has its own move there. Prose that tries several goes on from the last."""
    firm = [at for at, it in enumerate(later) if it.number and score.is_firm(it)]
    ply, rivals = _ply(entry), later[: firm[0]] if firm and entry.form is Form.SENTENCE else ()
    return all(_ply(later[at]) > ply for at in firm) and all(_ply(it) != ply for it in rivals)


def _ply(entry: ScoreEntry) -> int:
    return ply_of(entry.number or 0, entry.first is not False)


def _unsuppose(entries: Sequence[ScoreEntry], first: int) -> None:
    """The run that begins with this entry."""
    entries[first].lead = Lead.PROSE if entries[first].lead in _SUPPOSING else entries[first].lead
    rest = takewhile(lambda it: it.follows and it.lead in _TIGHT, entries[first + 1 :])
    for entry in (entries[first], *rest):
        entry.supposed = entry.introduced = False
