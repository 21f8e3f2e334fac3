"""Applies a file's entries to one document."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gambett.corrections.entries import Entry, Insert, Placed, Reword, Skip
from gambett.corrections.locate import Locator, is_for
from gambett.corrections.rewording import Edit, edit_for
from gambett.corrections.rulings import passage_with, rule
from gambett.model.document import Document, Span
from gambett.model.passage import Findings, Remark, Severity


@dataclass(frozen=True)
class Corrections:
    name: str
    entries: tuple[Entry, ...]

    def apply(self, document: Document, find: Callable[[Sequence[Edit]], Findings]) -> Findings:
        """`find` is given the word fixes. An entry that does not fit becomes an error."""
        locator = Locator(document)
        placed, remarks = self._place(document, locator)
        edits = _edits(placed, locator, remarks)
        findings = find(edits)
        window = document.window
        # Moves are inserted after the others are pinned, since they share those moves' words.
        for entry, span in sorted(placed, key=lambda it: isinstance(it[0].action, Insert | Skip)):
            # Outside the chosen lines, only a game that one within may go on from matters.
            matters = span.overlaps(window) or passage_with(span, findings)
            if matters and not isinstance(entry.action, Reword):
                findings = rule(findings, entry, span, document)
        remarks = [*findings.remarks, *remarks]
        shown = (
            it for it in remarks if it.span.start <= window.end and window.start <= it.span.end
        )
        return replace(findings, remarks=tuple(shown))

    def _place(self, document: Document, locator: Locator) -> tuple[list[Placed], list[Remark]]:
        placed, remarks = [], []
        entries = [entry for entry in self.entries if is_for(entry, document)]
        if self.entries and not entries:
            sources = ", ".join(dict.fromkeys(str(entry.source) for entry in self.entries))
            message = f"no entry of {self.name} is for this text: they are for {sources}"
            start = Span(document.window.start, document.window.start)
            remarks.append(Remark(Severity.WARNING, "unused-corrections", message, start))
        for entry in entries:
            found = locator.find(entry)
            if isinstance(found, Span):
                placed.append((entry, found))
            elif locator.in_window(entry.line):
                remarks.append(found)
        return placed, remarks


def load_corrections(file_or_work: str | Path) -> Corrections:
    """A corrections file, or the one shipped for a work. Raises InputError if it is unusable."""
    from gambett.corrections.file import read_entries

    return Corrections(str(file_or_work), read_entries(file_or_work))


def _edits(placed: list[Placed], locator: Locator, remarks: list[Remark]) -> list[Edit]:
    """The word fixes in the text's order. Each leaves a remark: a note, or why it is refused."""
    wanted = [
        edit_for(entry, span, entry.action.words, locator)
        for entry, span in placed
        if isinstance(entry.action, Reword)
    ]
    edits: list[Edit] = []
    for edit in sorted(wanted, key=lambda edit: edit.old):
        entry = edit.entry
        if edits and edit.old.start < edits[-1].old.end:
            problem = f"changes the same words as the entry at {edits[-1].entry.place}"
            remarks.append(entry.fault("unfit-correction", problem, edit.quoted))
            continue
        edits.append(edit)
        words = edit.new.strip()
        verb = "read" if edit.old.start < edit.old.end else "add"
        effect = f'{verb} "{words}"' if words else "struck out"
        remarks.append(entry.note("word-correction", effect, edit.quoted))
    return edits
