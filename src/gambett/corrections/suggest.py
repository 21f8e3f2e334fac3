"""Writes the entry that would settle a doubt, ready to paste."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import PurePath

from gambett.corrections.locate import Locator
from gambett.model.document import Document, Span
from gambett.model.passage import Severity
from gambett.model.reading import Diagnostic, Reading


def with_suggestions(reading: Reading, *, name_source: bool = False) -> Reading:
    """Fills `Diagnostic.correction`. With several inputs, each entry has to name its source."""
    if not reading.diagnostics:
        return reading
    writer = EntryWriter(reading.document, name_source)
    diagnostics = (
        replace(diagnostic, correction=writer.write(diagnostic.span, ruling))
        if (ruling := _ruling(diagnostic))
        else diagnostic
        for diagnostic in reading.diagnostics
    )
    return replace(reading, diagnostics=tuple(diagnostics))


def _ruling(diagnostic: Diagnostic) -> list[str]:
    if diagnostic.candidates:
        return [f"move: {diagnostic.candidates[0]}"]
    if diagnostic.severity is Severity.NOTE:
        return []
    return [f"read: {quoted(diagnostic.text)}"]


def quoted(text: str) -> str:
    """A YAML string: JSON's, with every character that YAML or a terminal minds escaped."""
    return "".join(
        letter if letter.isprintable() else f"\\U{ord(letter):08x}"
        for letter in json.dumps(text, ensure_ascii=False)
    )


class EntryWriter:
    def __init__(self, document: Document, name_source: bool = False) -> None:
        self._document = document
        self._locator = Locator(document)
        self._source = PurePath(document.name).name if name_source else None

    def write(self, span: Span, ruling: list[str]) -> str:
        """An entry on these words, indented as under `corrections:`. Empty if there are none."""
        text = self._document.quote(span)
        if not text:
            return ""
        start = next(self._locator.letters(span.start))
        line, _ = self._document.locate(start)
        starts = [match.start for match in self._locator.matches(line, text)]
        if start not in starts:
            return ""
        fields = [f"source: {quoted(self._source)}"] if self._source else []
        fields += [f"line: {line}", f"text: {quoted(text)}"]
        if len(starts) > 1:
            fields.append(f"occurrence: {starts.index(start) + 1}")
        return "  - " + "\n    ".join([*fields, *ruling, "reason: Accepted as suggested."]) + "\n"
