"""Applies the entries of corrections files to one document."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from gambett.corrections.entries import Accept, Entry, Insert, Line, Placed, Reword, Skip, Squares
from gambett.corrections.locate import Locator, is_for
from gambett.corrections.precedence import overruled, prevailing
from gambett.corrections.rewording import Edit, edit_for
from gambett.corrections.rulings import rule
from gambett.corrections.targets import passage_with
from gambett.model.document import Document, Span
from gambett.model.passage import Findings, Remark, Severity
from gambett.model.provenance import Checked
from gambett.records import replace

_TURNS: dict[type, int] = {Line: -1, Insert: 1, Skip: 1}
"""A stated line may be ruled on further. An inserted move shares the words of a pinned one."""


@dataclass(frozen=True)
class Corrections:
    name: str
    entries: tuple[Entry, ...]
    files: tuple[Checked, ...] = ()
    """In the order of the entries' `rank`."""

    def apply(self, document: Document, find: Callable[[Sequence[Edit]], Findings]) -> Findings:
        """`find` is given the word fixes. An entry that does not fit becomes an error."""
        locator = Locator(document)
        placed, remarks = self._place(document, locator)
        edits = _edits(placed, locator, remarks)
        findings = find(edits)
        placed, notes = prevailing(placed, findings, document)
        window = document.window
        for entry, span in sorted(placed, key=lambda it: _TURNS.get(type(it[0].action), 0)):
            # Outside the chosen lines, only what a game within them may start from matters.
            matters = span.overlaps(window) or passage_with(span, findings)
            if isinstance(entry.action, Squares) or (
                matters and not isinstance(entry.action, Reword | Accept)
            ):
                findings = rule(findings, entry, span, document)
        remarks = [*findings.remarks, *remarks, *notes]
        shown = (
            it for it in remarks if it.span.start <= window.end and window.start <= it.span.end
        )
        return replace(findings, remarks=tuple(shown))

    def accepting(self, remarks: Iterable[Remark], document: Document) -> list[Remark]:
        """The remarks, with each warning that an entry lets stand made a note."""
        entries = [it for it in self.entries if isinstance(it.action, Accept)]
        if not entries:
            return list(remarks)
        locator = Locator(document)
        found = [(it, locator.find(it)) for it in reversed(entries) if is_for(it, document)]

        def is_about(remark: Remark, entry: Entry, span: Span | Remark) -> bool:
            if entry.action != Accept(remark.code) or not isinstance(span, Span):
                return False
            line = document.locate(remark.span.start)[0]
            return remark.span.overlaps(span) if entry.text else line == entry.line

        def accepted(remark: Remark) -> Remark:
            about = (it for it, span in found if is_about(remark, it, span))
            if remark.severity is not Severity.WARNING or not (entry := next(about, None)):
                return remark
            return entry.note(remark.code, f"{remark.message}; let stand", remark.span)

        return list(map(accepted, remarks))

    def _place(self, document: Document, locator: Locator) -> tuple[list[Placed], list[Remark]]:
        placed, remarks = [], []
        for rank, name in enumerate([file.name for file in self.files] or [self.name]):
            own = [entry for entry in self.entries if entry.rank == rank]
            if own and not any(is_for(entry, document) for entry in own):
                sources = ", ".join(dict.fromkeys(str(entry.source) for entry in own))
                message = f"no entry of {name} is for this text: they are for {sources}"
                start = Span(document.window.start, document.window.start)
                remarks.append(Remark(Severity.WARNING, "unused-corrections", message, start))
        for entry in (entry for entry in self.entries if is_for(entry, document)):
            found = locator.find(entry)
            if isinstance(found, Span):
                placed.append((entry, found))
            elif locator.in_window(entry.line):
                remarks.append(found)
        return placed, remarks


def load_corrections(*files_or_works: str | Path) -> Corrections:
    """Corrections files, or those shipped for works. Raises InputError if one is unusable."""
    from gambett.corrections.file import parse_entries, read_file

    entries: list[Entry] = []
    files: list[Checked] = []
    for rank, (data, name) in enumerate(map(read_file, files_or_works)):
        entries += (replace(entry, rank=rank) for entry in parse_entries(data, name))
        files.append(Checked(name, sha256(data).hexdigest()))
    return Corrections(", ".join(map(str, files_or_works)), tuple(entries), tuple(files))


def _edits(placed: list[Placed], locator: Locator, remarks: list[Remark]) -> list[Edit]:
    """The word fixes in the text's order. Each leaves a remark: a note, or why it is refused."""
    wanted = [
        edit_for(entry, span, entry.action.words, locator)
        for entry, span in placed
        if isinstance(entry.action, Reword)
    ]
    edits: list[Edit] = []
    for edit in sorted(wanted, key=lambda edit: (-edit.entry.rank, edit.old)):
        entry = edit.entry
        rival = next((other.entry for other in reversed(edits) if edit.clashes(other)), None)
        if rival and rival.rank > entry.rank:
            remarks.append(overruled(entry, rival, edit.quoted))
        elif rival:
            problem = f"changes the same words as the entry at {rival.place}"
            remarks.append(entry.fault("unfit-correction", problem, edit.quoted))
        else:
            edits.append(edit)
            words = edit.new.strip()
            verb = "read" if edit.old.start < edit.old.end else "add"
            effect = f'{verb} "{words}"' if words else "struck out"
            remarks.append(entry.note("word-correction", effect, edit.quoted))
    return sorted(edits, key=lambda edit: edit.old)
