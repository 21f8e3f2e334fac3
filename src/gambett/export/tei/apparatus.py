"""The entry for a bracketed move: what is printed, what is read and why, and who decided."""

from __future__ import annotations

from collections.abc import Iterator

from gambett.export.tei.elements import CERTAINTY, Names, tei
from gambett.model.move import Decision, Move
from gambett.model.notes import MEANINGS
from gambett.source.markup import Element


def entry_for(move: Move, id_: str, resp: str, names: Names) -> Element:
    start, end = names.ends_of(move.span)
    program = f"#{names.program}"
    rivals = (san for san in move.candidates if san != move.san)
    return tei(
        "app",
        tei("lem", move.san, cert=CERTAINTY[move.status], resp=resp),
        tei("rdg", "" if move.omitted else move.text, type="printed"),
        *(tei("rdg", san, type="candidate", resp=program) for san in rivals),
        *_before(move.decision, names),
        tei("note", move.explanation or MEANINGS[move.status], type="reason", resp=program),
        *grounds_of(move.decision, names),
        type=move.status,
        corresp=f"#{id_}",
        from_=start,
        to=end,
    )


def grounds_of(decision: Decision | None, names: Names) -> Iterator[Element]:
    if decision is None:
        return
    editor = names.editor(decision.by)
    for printed, read in decision.mended:
        change = tei("choice", tei("sic", printed), tei("corr", read, resp=editor))
        yield tei("note", change, type="mended", resp=editor)
    agreed = "as-suggested" if decision.as_suggested else None
    yield tei(
        "note", decision.reason, type="decision", subtype=agreed, resp=editor, n=decision.entry
    )


def _before(decision: Decision | None, names: Names) -> Iterator[Element]:
    """What Gambett reads with no corrections."""
    if not (decision and (before := decision.before)):
        return
    program = f"#{names.program}"
    standing = {}
    if before.status:
        standing = {"ana": f"#{names.id(before.status)}", "cert": CERTAINTY[before.status]}
    yield tei("rdg", before.san, type="uncorrected", resp=program, **standing)
    if before.explanation:
        yield tei("note", before.explanation, type="uncorrected", resp=program)
