"""A document with some words changed, and the way back from it to the printed one."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from gambett.model.description import Description
from gambett.model.document import Division, Document, Span
from gambett.model.setup import Setup
from gambett.records import is_a_record, parts_of, replace


class Change(NamedTuple):
    old: Span
    new: str


class Rewriting:
    """`rewritten` is the document with the changes made. They are in order and do not overlap."""

    def __init__(self, document: Document, changes: Sequence[Change]) -> None:
        self.printed = document
        self._changes = changes
        growth = (len(new) - (old.end - old.start) for old, new in changes)
        self._shifts = [0, *accumulate(growth)]
        self._new = [
            Span(old.start + shift, old.start + shift + len(new))
            for (old, new), shift in zip(changes, self._shifts, strict=False)
        ]
        forward = self._forward
        self.rewritten = replace(
            document,
            text=self._splice(document.text, str),
            clean=self._splice(document.clean, lambda new: new.replace("’", "'")),
            window=Span(*map(forward, document.window)),
            origins=tuple((forward(at), line, column) for at, line, column in document.origins),
            pages=tuple((forward(at), label) for at, label in document.pages),
            words=tuple((forward(at), box) for at, box in document.words),
            divisions=tuple(
                Division(old.title, Span(*map(forward, old.span)), forward(old.body))
                for old in document.divisions
            ),
        )

    def restore(self, value: Any) -> Any:
        """What was found in the rewritten text, or part of it, with the printed text's spans."""
        if isinstance(value, Span):
            return self.back(value)
        if type(value) is tuple:
            return tuple(map(self.restore, value))
        if not is_a_record(value) or isinstance(value, Description):
            return value
        parts = {name: self.restore(part) for name, part in parts_of(value).items()}
        return replace(value, **parts)

    def carry(self, setups: Sequence[Setup]) -> list[Setup]:
        """Positions of the printed text, with their places in the rewritten one."""
        return [replace(it, span=Span(*map(self._forward, it.span))) for it in setups]

    def back(self, span: Span) -> Span:
        """The printed words for a span of the rewritten text."""
        within = self.changes_in(span)
        start, end = span.start - self._shifts[within.start], span.end - self._shifts[within.stop]
        if within:
            start = min(start, self._changes[within[0]].old.start)
            end = max(end, self._changes[within[-1]].old.end)
        return Span(start, max(start, end))

    def changes_in(self, span: Span) -> range:
        """Which changes, by their places in order, a span of the rewritten text touches."""
        first = bisect_right(self._new, span.start, key=lambda new: new.end)
        return range(first, bisect_left(self._new, span.end, key=lambda new: new.start))

    def _splice(self, text: str, written: Callable[[str], str]) -> str:
        pieces, position = [], 0
        for old, new in self._changes:
            pieces += [text[position : old.start], written(new)]
            position = old.end
        return "".join([*pieces, text[position:]])

    def _forward(self, offset: int) -> int:
        # Words added after a line's last word belong to that line, like those before its first.
        index = bisect_right(
            self._changes,
            (offset, False),
            key=lambda it: (it.old.start, not it.new.startswith(" ") or it.new == " "),
        )
        if index and offset < self._changes[index - 1].old.end:
            return self._new[index - 1].end
        return offset + self._shifts[index]
