"""Writes the entry that would settle a doubt, ready to paste."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import PurePath

from gambett.corrections.locate import Locator
from gambett.model.document import Span
from gambett.model.passage import Severity
from gambett.model.reading import Diagnostic, Game, Move, Reading, walk
from gambett.resolve.mirror import in_source_colours

_ACCEPTED = "reason: Accepted as suggested."


def with_suggestions(reading: Reading, *, name_source: bool = False) -> Reading:
    """Fills `Diagnostic.correction`. With several inputs, each entry has to name its source."""
    if not reading.diagnostics:
        return reading
    writer = EntryWriter(reading, name_source)
    diagnostics = (replace(it, correction=writer.for_diagnostic(it)) for it in reading.diagnostics)
    return replace(reading, diagnostics=tuple(diagnostics))


class EntryWriter:
    """Entries are indented as they stand under `corrections:`."""

    def __init__(self, reading: Reading, name_source: bool = False) -> None:
        self._document = reading.document
        self._locator = Locator(reading.document)
        self._source = PurePath(reading.document.name).name if name_source else None
        self._told: dict[Span, list[tuple[Game, Move]]] = defaultdict(list)
        for game in reading.games:
            for move in walk(game.moves):
                if not move.inherited:
                    self._told[move.span].append((game, move))

    def for_move(self, game: Game, move: Move) -> str:
        san = in_source_colours(move.san, game)
        if move.untold:
            return self._write(move.span, f"insert: {san}", _ACCEPTED)
        earlier = [other for _, other in self._told[move.span] if not other.untold]
        part = next(n for n, other in enumerate(earlier, 1) if other is move)
        return self._write(move.span, *[f"part: {part}"][: part > 1], f"move: {san}", _ACCEPTED)

    def for_diagnostic(self, diagnostic: Diagnostic) -> str:
        if diagnostic.code.endswith("-correction"):
            return ""
        if diagnostic.candidates:
            best = diagnostic.candidates[0]
            for game, move in self._told.get(diagnostic.span, ()):
                if not move.status.certain and in_source_colours(move.san, game) == best:
                    return self.for_move(game, move)
            return self._write(diagnostic.span, f"move: {best}", _ACCEPTED)
        if diagnostic.severity is Severity.NOTE:
            return ""
        return self._write(diagnostic.span, f"read: {_quoted(diagnostic.text)}", _ACCEPTED)

    def _write(self, span: Span, *ruling: str) -> str:
        """Empty if there are no words to tie an entry to."""
        text = self._document.quote(span)
        if not text:
            return ""
        start = next(self._locator.letters(span.start))
        line, _ = self._document.locate(start)
        starts = [match.start for match in self._locator.matches(line, text)]
        if start not in starts:
            return ""
        fields = [f"source: {_quoted(self._source)}"] if self._source else []
        fields += [f"line: {line}", f"text: {_quoted(text)}"]
        if len(starts) > 1:
            fields.append(f"occurrence: {starts.index(start) + 1}")
        return "  - " + "\n    ".join([*fields, *ruling]) + "\n"


def _quoted(text: str) -> str:
    """A YAML string: JSON's, with every character that YAML or a terminal minds escaped."""
    return "".join(
        letter if letter.isprintable() else f"\\U{ord(letter):08x}"
        for letter in json.dumps(text, ensure_ascii=False)
    )
