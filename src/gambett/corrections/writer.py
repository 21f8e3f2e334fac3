"""Adds entries to a corrections file, and takes them back. No other byte of it changes."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from textwrap import dedent, indent

from yaml import MappingNode, Node, SequenceNode

from gambett.atomic import replace_file
from gambett.corrections.entries import Entry
from gambett.corrections.file import FORMAT_VERSION, MOST_BYTES, parse_entries
from gambett.errors import InputError
from gambett.records import replace
from gambett.yaml_file import YamlFile

_HEADER = f"format_version: {FORMAT_VERSION}\ncorrections:\n"
_MARK = "\ufeff"
_END = "..."
_OVERRULED = "# overruled: "

_parsed = lru_cache(maxsize=4)(parse_entries)


@dataclass(frozen=True)
class Draft:
    """The file's text. Each change gives a new draft, or raises `InputError`."""

    name: str
    text: str

    def entries(self) -> tuple[Entry, ...]:
        return _parsed(self.text, self.name) if self._has_content() else ()

    def check(self) -> None:
        """Raises `InputError` unless entries can be added."""
        self.with_header()._with_open_list()

    def with_header(self) -> Draft:
        """A file that is empty, or holds only comments, cannot be read without one."""
        if self._has_content():
            return self
        lines = self._lines()
        return self._spliced(len(lines), len(lines), _HEADER)

    def adding(self, entry: str) -> Draft:
        """`entry` is one item of a list, in YAML. It comes after all the others."""
        draft = self.with_header()._with_open_list()
        items, end = draft._list()
        lines = draft._lines()
        first = lines[items.start_mark.line] if isinstance(items, SequenceNode) else "  "
        margin = first[: len(first) - len(first.lstrip(" "))]
        added = draft._spliced(end, end, indent(dedent(entry), margin))
        *earlier, _ = added.entries() or (None,)
        return self._checked(added, earlier, self.entries())

    def overruling(self, entry: Entry) -> Draft:
        """The entry stays in its place, as a comment."""
        first, end = self._lines_of(entry)
        lines = (_OVERRULED + line for line in self._lines()[first:end])
        draft = self._spliced(first, end, "".join(lines))
        return self._checked(draft, draft.entries(), _without(self.entries(), entry))

    def removing(self, entry: Entry) -> Draft:
        """Lines of comment within the entry stay."""
        first, end = self._lines_of(entry)
        comments = (line for line in self._lines()[first:end] if line.lstrip().startswith("#"))
        draft = self._spliced(first, end, "".join(comments))
        return self._checked(draft, draft.entries(), _without(self.entries(), entry))

    def restoring(self, written: str) -> Draft:
        """Brings back an overruled entry, whose lines were `written`, if its comment is there."""
        comment = "".join(_OVERRULED + line for line in written.splitlines(keepends=True))
        before, found, after = self.text.rpartition(comment)
        return replace(self, text=before + written + after) if found else self

    def written(self, entry: Entry) -> str:
        first, end = self._lines_of(entry)
        return "".join(self._lines()[first:end])

    def _has_content(self) -> bool:
        return any(not _is_blank(line) for line in self._lines())

    def _lines(self) -> list[str]:
        """Each with its line break, and counted as YAML counts them."""
        lines = self.text.removeprefix(_MARK).splitlines(keepends=True)
        if lines and lines[-1].splitlines() == lines[-1:]:
            lines[-1] += self._line_break()
        return lines

    def _line_break(self) -> str:
        return "\r\n" if "\r\n" in self.text else "\n"

    def _spliced(self, first: int, end: int, new: str) -> Draft:
        lines = self._lines()
        lines[first:end] = [new.replace("\r\n", "\n").replace("\n", self._line_break())]
        return replace(self, text=_MARK * self.text.startswith(_MARK) + "".join(lines))

    def _list(self) -> tuple[Node, int]:
        """The list of entries, and the line before which a new one goes."""
        file, lines = YamlFile(self.text, self.name, "corrections file"), self._lines()
        ends = [at for at, line in enumerate(lines) if line[:4].rstrip() == _END]
        items = file.root
        if isinstance(items, MappingNode):
            fields = file.fields(items)
            key, items = fields["corrections"]
            later = (it.start_mark.line for it, _ in fields.values())
            ends += (line for line in later if line > key.start_mark.line)
        if any(getattr(it, "flow_style", False) and it.value for it in (file.root, items)):
            raise file.fault(items, "to add entries, write them one under another, not in brackets")
        end = min(ends, default=len(lines))
        # A comment at the margin, above another key, is that key's.
        while ends and _is_blank(lines[end - 1]) and not lines[end - 1].startswith(" "):
            end -= 1
        return items, end

    def _with_open_list(self) -> Draft:
        """`corrections: []` and `corrections: null` lose their value."""
        self.entries()
        items, _ = self._list()
        start, end = items.start_mark, items.end_mark
        if (isinstance(items, SequenceNode) and items.value) or start.index == end.index:
            return self
        lines = self._lines()
        line = lines[start.line][: start.column].rstrip() + lines[end.line][end.column :]
        return self._spliced(start.line, end.line + 1, line).with_header()

    def _lines_of(self, entry: Entry) -> tuple[int, int]:
        found = [at for at, other in enumerate(self.entries()) if is_same(entry, other)]
        if not found:
            raise InputError(f"{self.name}: the entry has been changed or removed by hand")
        (items, end), lines = self._list(), self._lines()
        starts = [_dash_before(item, lines) for item in items.value]
        first, end = [*starts, end][found[-1] : found[-1] + 2]
        while _is_blank(lines[end - 1]):
            end -= 1
        return first, end

    def _checked(
        self, draft: Draft, found: Sequence[Entry | None], wanted: Sequence[Entry]
    ) -> Draft:
        """YAML has many forms, and a change of one that is not foreseen must not spoil the file."""
        if len(found) != len(wanted) or not all(map(is_same, found, wanted)):
            raise InputError(f"{self.name}: is written in a form that cannot be changed safely")
        return draft


class CorrectionsFile:
    def __init__(self, name: str) -> None:
        self.name = name

    def read(self) -> Draft:
        data = YamlFile.read(self.name, MOST_BYTES) if os.path.exists(self.name) else b""
        try:
            return Draft(self.name, data.decode())
        except UnicodeDecodeError:
            raise InputError(f"{self.name}: is not UTF-8 text") from None

    def change(self, changed: Callable[[Draft], Draft]) -> Draft:
        """Writes what `changed` makes of the file as it is now, again if another was quicker."""
        path = Path(os.path.realpath(self.name))
        try:
            with _locked(path.parent):
                while True:
                    old = self.read()
                    new = changed(old)
                    data = new.text.encode()
                    if len(data) > MOST_BYTES:
                        raise InputError(f"{self.name}: is full, at {MOST_BYTES:,} bytes")
                    if new == old or replace_file(path, data, only_if=partial(self._holds, old)):
                        return new
        except OSError as error:
            raise InputError(
                f"{self.name}: cannot be written: {error.strerror or error}"
            ) from error

    def _holds(self, draft: Draft) -> bool:
        return self.read() == draft


def is_same(one: Entry | None, other: Entry) -> bool:
    """Wherever in the file each is written."""
    return one is not None and replace(one, place=other.place) == other


def _without(entries: Sequence[Entry], entry: Entry) -> list[Entry]:
    last = max(at for at, other in enumerate(entries) if is_same(entry, other))
    return [*entries[:last], *entries[last + 1 :]]


def _is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _dash_before(item: Node, lines: Sequence[str]) -> int:
    above = range(item.start_mark.line, -1, -1)
    return next((at for at in above if lines[at].lstrip().startswith("-")), 0)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keeps out another Gambett. The lock is on the folder, since the file itself is replaced."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems have no locks.
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
