"""Word fixes: the corrected text is parsed, and what is found is mapped back to the printed one."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import accumulate, islice, takewhile
from typing import Any

from gambett.corrections.entries import Entry
from gambett.corrections.locate import Locator, fold
from gambett.model.description import Description
from gambett.model.document import Division, Document, Span
from gambett.model.passage import Continuation, Decision, Findings, Passage, Slot


@dataclass(frozen=True)
class Edit:
    """`new` in the place of `old`, which is the part of the entry's words that changes."""

    entry: Entry
    quoted: Span
    old: Span
    new: str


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
    document: Document, edits: Sequence[Edit], find: Callable[[Document], Findings]
) -> Findings:
    """The edits are in order and do not overlap. Every span that comes back is the document's."""
    if not edits:
        return find(document)
    rewording = _Rewording(document, edits)
    findings: Findings = rewording.restore(find(rewording.corrected))
    return findings


class _Rewording:
    def __init__(self, document: Document, edits: Sequence[Edit]) -> None:
        self._edits = edits
        growth = (len(edit.new) - (edit.old.end - edit.old.start) for edit in edits)
        self._shifts = [0, *accumulate(growth)]
        self._new = [
            Span(edit.old.start + shift, edit.old.start + shift + len(edit.new))
            for edit, shift in zip(edits, self._shifts, strict=False)
        ]
        forward = self._forward
        self.corrected = replace(
            document,
            text=self._splice(document.text, str),
            clean=self._splice(document.clean, lambda new: new.replace("’", "'")),
            window=Span(*map(forward, document.window)),
            origins=tuple((forward(at), line, column) for at, line, column in document.origins),
            pages=tuple((forward(at), label) for at, label in document.pages),
            divisions=tuple(
                Division(old.title, Span(*map(forward, old.span)), forward(old.body))
                for old in document.divisions
            ),
        )

    def restore(self, value: Any) -> Any:
        """Findings, or any part of them, with the printed text's spans and the editor's marks."""
        if isinstance(value, Span):
            return self._back(value)
        if type(value) is tuple:
            return tuple(map(self.restore, value))
        if not is_dataclass(value) or isinstance(value, type | Description):
            return value
        parts = {field.name: self.restore(getattr(value, field.name)) for field in fields(value)}
        if isinstance(value, Slot | Continuation) and (edits := self._touching(value.span)):
            parts["decision"] = Decision(" ".join(dict.fromkeys(e.entry.reason for e in edits)))
        if isinstance(value, Passage) and self._touching(value.span):
            parts["tentative"] = False  # If it fails now, that is an error, not mere talk of chess.
        return replace(value, **parts)

    def _splice(self, text: str, written: Callable[[str], str]) -> str:
        pieces, position = [], 0
        for edit in self._edits:
            pieces += [text[position : edit.old.start], written(edit.new)]
            position = edit.old.end
        return "".join([*pieces, text[position:]])

    def _forward(self, offset: int) -> int:
        # Words added after a line's last word belong to that line, like those before its first.
        index = bisect_right(
            self._edits,
            (offset, False),
            key=lambda edit: (edit.old.start, not edit.new.startswith(" ") or edit.new == " "),
        )
        if index and offset < self._edits[index - 1].old.end:
            return self._new[index - 1].end
        return offset + self._shifts[index]

    def _back(self, span: Span) -> Span:
        first = bisect_right(self._new, span.start, key=lambda new: new.end)
        last = bisect_left(self._new, span.end, key=lambda new: new.start)
        start, end = span.start - self._shifts[first], span.end - self._shifts[last]
        if first < last:
            start = min(start, self._edits[first].old.start)
            end = max(end, self._edits[last - 1].old.end)
            if start == end:
                return self._edits[first].quoted
        return Span(start, end)

    def _touching(self, span: Span) -> list[Edit]:
        """The edits within the words, and any word struck out right beside them."""
        clean = self.corrected.clean
        start, end = span
        while start and clean[start - 1] == " ":
            start -= 1
        while clean[end : end + 1] == " ":
            end += 1
        first = bisect_right(self._new, start, key=lambda new: new.end)
        last = bisect_left(self._new, end, key=lambda new: new.start)
        return [
            edit
            for edit, new in zip(self._edits[first:last], self._new[first:last], strict=True)
            if edit.new.isspace() or new.overlaps(span)
        ]
