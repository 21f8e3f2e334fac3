"""Word fixes: the corrected text is parsed, and what is found is mapped back to the printed one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from gambett.corrections.entries import Entry
from gambett.corrections.locate import Locator, fold
from gambett.model.document import Document, Span
from gambett.model.move import Decision
from gambett.model.passage import Continuation, Findings, Passage, Slot
from gambett.model.setup import Setup
from gambett.records import replace
from gambett.source.rewriting import Change, Rewriting


@dataclass(frozen=True)
class Edit:
    """`new` in the place of `old`, which is the part of the entry's words that changes."""

    entry: Entry
    quoted: Span
    old: Span
    new: str

    def clashes(self, other: Edit) -> bool:
        """Two files that add to the same words, or add to and change them, are at odds too."""
        adds = self.old.start == self.old.end or other.old.start == other.old.end
        if adds and self.entry.rank != other.entry.rank:
            return self.quoted.overlaps(other.quoted)
        return self.old.overlaps(other.old)


def edit_for(entry: Entry, span: Span, words: str, locator: Locator) -> Edit:
    """Words quoted only to find the place are left alone, and so are the moves that they tell."""
    old, new = entry.text.split(), words.split()
    head = _in_common(old, new)
    if head == len(old) == len(new):
        return Edit(entry, span, span, words)
    tail = _in_common(old[head:][::-1], new[head:][::-1])
    letters = list(islice(locator.letters(span.start), len("".join(old))))
    first, last = len("".join(old[:head])), len("".join(old[: len(old) - tail]))
    changed = " ".join(new[head : len(new) - tail])
    if first < last:
        return Edit(entry, span, Span(letters[first], letters[last - 1] + 1), changed or " ")
    if head:
        return Edit(
            entry, span, Span(letters[first - 1] + 1, letters[first - 1] + 1), f" {changed}"
        )
    return Edit(entry, span, Span(span.start, span.start), f"{changed} ")


def _in_common(old: list[str], new: list[str]) -> int:
    pairs = zip(map(fold, old), map(fold, new), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def find_reworded(
    document: Document,
    edits: Sequence[Edit],
    find: Callable[[Document, Sequence[Setup]], Findings],
    boards: Sequence[Setup] = (),
) -> Findings:
    """The edits are in order and do not overlap. Every span that comes back is the document's."""
    rewording = _Rewording(document, edits)
    findings: Findings = rewording.restore(find(rewording.rewritten, rewording.carry(boards)))
    return findings


class _Rewording(Rewriting):
    def __init__(self, document: Document, edits: Sequence[Edit]) -> None:
        super().__init__(document, [Change(edit.old, edit.new) for edit in edits])
        self._edits = edits

    def restore(self, value: Any) -> Any:
        """Adds the editor's marks."""
        restored = super().restore(value)
        if isinstance(value, Slot | Continuation) and (edits := self._touching(value.span)):
            return replace(restored, decision=self._decision(edits))
        if isinstance(value, Passage) and self._touching(value.span):
            # If it fails now, that is an error, not mere talk of chess.
            return replace(restored, tentative=False)
        return restored

    def back(self, span: Span) -> Span:
        """Words that were only added have the place of those that the entry quotes."""
        printed, within = super().back(span), self.changes_in(span)
        return self._edits[within[0]].quoted if within and printed.start == printed.end else printed

    def _decision(self, edits: list[Edit]) -> Decision:
        entries = [edit.entry for edit in edits]
        return Decision(
            " ".join(dict.fromkeys(entry.reason for entry in entries)),
            by=" and ".join(dict.fromkeys(entry.by for entry in entries if entry.by)),
            entry=", ".join(entry.place for entry in entries),
            mended=tuple((self.printed.quote(edit.old), edit.new.strip()) for edit in edits),
        )

    def _touching(self, span: Span) -> list[Edit]:
        """The edits within the words, and any word struck out right beside them."""
        clean = self.rewritten.clean
        start, end = span
        while start and clean[start - 1] == " ":
            start -= 1
        while clean[end : end + 1] == " ":
            end += 1
        near, within = self.changes_in(Span(start, end)), self.changes_in(span)
        return [self._edits[at] for at in near if at in within or self._edits[at].new.isspace()]
