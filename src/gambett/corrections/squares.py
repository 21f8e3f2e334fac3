"""Entries that say what stands on the squares of a diagram or in a list of men."""

from __future__ import annotations

import chess

from gambett.corrections.entries import Entry, Squares, UnfitError
from gambett.model.document import Document, Span
from gambett.model.passage import Findings
from gambett.model.setup import Setup
from gambett.narrative.setups.laws import held_to_the_laws
from gambett.records import replace


def set_squares(
    findings: Findings, squares: Squares, entry: Entry, span: Span, document: Document
) -> Findings:
    meant = _meant(findings, squares, entry, span, document)

    def ruled(setups: tuple[Setup, ...]) -> tuple[Setup, ...]:
        return tuple(_with(squares, entry, it) if _is_alike(it, meant) else it for it in setups)

    note = entry.note("position-correction", "the position is settled by the editor", meant.span)
    return replace(
        findings,
        setups=ruled(findings.setups),
        passages=tuple(replace(it, setups=ruled(it.setups)) for it in findings.passages),
        remarks=(*findings.remarks, note),
    )


def _meant(
    findings: Findings, squares: Squares, entry: Entry, span: Span, document: Document
) -> Setup:
    """With `text`, it is that which `occurrence` counts."""
    found = [
        setup
        for setup in findings.setups
        if (
            setup.span.overlaps(span)
            if entry.text
            else document.locate(setup.span.start)[0] == entry.line
        )
        and squares.image in (None, setup.image)
    ]
    which = None if entry.text else entry.occurrence
    if which is None and len(found) > 1:
        raise UnfitError(f"fits {len(found)} positions on line {entry.line}: add `occurrence`")
    if (which or 1) > len(found):
        raise UnfitError(f"names no position that begins on line {entry.line}")
    return found[(which or 1) - 1]


def _is_alike(one: Setup, other: Setup) -> bool:
    """A passage has a copy of its own, and boards side by side have one span."""
    return (one.span, one.image, one.placement) == (other.span, other.image, other.placement)


def _with(squares: Squares, entry: Entry, setup: Setup) -> Setup:
    """Once no square is in doubt the position is not either, unless the laws forbid it."""
    men = dict(squares.men)

    def mended(placement: str) -> str:
        board = chess.BaseBoard(placement)
        for square, man in men.items():
            board.set_piece_at(square, man)
        return board.board_fen()

    doubts = {at: others for at, others in setup.doubts.items() if men and at not in men}
    placement, *rivals = dict.fromkeys(map(mended, (setup.placement, *setup.rivals)))
    setup = replace(setup, placement=placement, doubts=doubts, decision=entry.decision())
    if doubts:
        return replace(setup, rivals=tuple(rivals))
    return held_to_the_laws(replace(setup, doubt="", rivals=()))
