"""Writes the entry that would settle a doubt, ready to paste."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from gambett.corrections.locate import Locator
from gambett.model.document import Span
from gambett.model.passage import Severity
from gambett.model.reading import Diagnostic, Game, Move, Reading
from gambett.resolve.report.mirror import in_source_colours

_ACCEPTED = "reason: Accepted as suggested."
_BEYOND_CORRECTING = frozenset(
    ("promotion-not-allowed", "taken-in-passing", "wrong-result", "search-limit", "side-to-move")
) | {"doubtful-position", "position-mismatch", "wrong-key"}
"""Warnings about the rules or the run, which no entry would end."""


def with_suggestions(reading: Reading, *, name_source: bool = False) -> Reading:
    """Fills `Diagnostic.correction`. With several inputs, each entry has to name its source."""
    if not reading.diagnostics:
        return reading
    writer = EntryWriter(reading, name_source)
    diagnostics = (replace(it, correction=writer.for_diagnostic(it)) for it in reading.diagnostics)
    return replace(reading, diagnostics=tuple(diagnostics))


class _Told(NamedTuple):
    game: Game
    move: Move
    depth: int
    """How many plies come before it."""


def _own_moves(game: Game, line: tuple[Move, ...], first: int = 0) -> Iterator[_Told]:
    for depth, move in enumerate(line, first):
        if not move.inherited:
            yield _Told(game, move, depth)
        for variation in move.variations:
            yield from _own_moves(game, variation, depth)


class EntryWriter:
    """Entries are indented as they stand under `corrections:`."""

    def __init__(self, reading: Reading, name_source: bool = False) -> None:
        self._document = reading.document
        self._locator = Locator(reading.document)
        self._source = _short_name(reading.document.name) if name_source else None
        self._told: dict[Span, list[_Told]] = {}
        for game in reading.games:
            for told in _own_moves(game, game.moves):
                self._told.setdefault(told.move.span, []).append(told)
        self._spans = sorted(self._told)
        self._ending_at = {span.end: span for span in self._spans if span.start < span.end}
        self._on_moves = {it.span: it for it in reading.diagnostics if it.candidates}
        self._junctions = {
            id(first.game): diagnostic
            for diagnostic in reading.diagnostics
            if diagnostic.code == "branch-point" and not diagnostic.candidates
            if (first := self._next_move(diagnostic.span))
        }

    def for_move(self, game: Game, move: Move) -> str:
        """The entry for a bracketed move, whose doubt may be about where its line branches."""
        cause = self._on_moves.get(move.span) or self._junctions.get(id(game))
        if cause and cause.code == "branch-point":
            return self.for_diagnostic(cause)
        return self._pin(move, in_source_colours(move.san, game))

    def for_diagnostic(self, diagnostic: Diagnostic) -> str:
        """Empty where there is no doubt, or none that an entry could end."""
        code, span = diagnostic.code, diagnostic.span
        if code.endswith("-correction") or code in _BEYOND_CORRECTING:
            return ""
        if code == "branch-point":
            return self._branch(diagnostic)
        if code in ("missing-position", "no-branch-point"):
            other = "fen" if code == "missing-position" else "parent and after_ply"
            return self._write(span, f"skip: true  # or give its {other} instead", _ACCEPTED)
        if diagnostic.candidates:
            return self._choose(diagnostic)
        if diagnostic.severity is Severity.ERROR:
            return self._to_mend(diagnostic)
        if diagnostic.severity is Severity.NOTE:
            return ""
        told = self._told[span][-1] if span in self._told else self._next_move(span)
        if told and (told.move.span == span or told.move.span.overlaps(span)):
            return self._pin(told.move, in_source_colours(told.move.san, told.game))
        return self._write(span, 'read: ""', "reason: These words tell no move.")

    def _to_mend(self, diagnostic: Diagnostic) -> str:
        """With no move to offer, an entry for the editor to finish."""
        reason = "reason: Corrected by the editor."
        if diagnostic.text:
            words = f"read: {_quoted(diagnostic.text)}  # mend these words, or give move instead"
            return self._write(diagnostic.span, words, reason)
        before = self._ending_at.get(diagnostic.span.start)
        if before is None:
            return ""
        part = len(self._told[before]) + len(self._told.get(diagnostic.span, ())) + 1
        return self._write(before, f"part: {part}", "move:  # write the missing move here", reason)

    def _next_move(self, span: Span) -> _Told | None:
        """The move in whose words the span begins, or else the first one after it."""
        index = bisect_left(self._spans, span.start, key=lambda other: other.start)
        if index and self._spans[index - 1].end > span.start:
            index -= 1
        return self._told[self._spans[index]][-1] if index < len(self._spans) else None

    def _choose(self, diagnostic: Diagnostic) -> str:
        shown, *others = diagnostic.candidates
        for game, move, _ in self._told.get(diagnostic.span, ()):
            if not move.status.certain and in_source_colours(move.san, game) == shown:
                # A suspect move is shown as printed, and it is the other that lets the game go on.
                suspect = diagnostic.code == "suspect-move" and others
                return self._pin(move, others[0] if suspect else shown)
        if diagnostic.severity is Severity.NOTE:
            return ""
        played = sum(not told.move.untold for told in self._told.get(diagnostic.span, ()))
        part = played + 1 if diagnostic.severity is Severity.ERROR else 1
        return self._play(diagnostic.span, shown, part)

    def _pin(self, move: Move, san: str) -> str:
        if move.untold:
            return self._write(move.span, f"insert: {san}", _ACCEPTED)
        span, sharing = move.span, self._told[move.span]
        if span.start == span.end and span.start in self._ending_at:
            span = self._ending_at[span.start]
            sharing = self._told[span] + sharing
        # A variation may repeat the move that it follows.
        depths = list(dict.fromkeys(told.depth for told in sharing if not told.move.untold))
        depth = next(told.depth for told in sharing if told.move is move)
        return self._play(span, san, depths.index(depth) + 1)

    def _play(self, span: Span, san: str, part: int) -> str:
        which = [f"part: {part}"] if part > 1 else []
        return self._write(span, *which, f"move: {san}", _ACCEPTED)

    def _branch(self, diagnostic: Diagnostic) -> str:
        span = diagnostic.span
        if span in self._told and diagnostic.candidates:
            return self._write(span, f"after_ply: {self._told[span][0].depth}", _ACCEPTED)
        told = self._next_move(span)
        if told is None or "InheritedPlies" not in told.game.tags:
            return ""
        title, plies = told.game.tags.get("Parent"), told.game.tags["InheritedPlies"]
        parent = [f"parent: {_quoted(title)}"] if title else []
        return self._write(span, *parent, f"after_ply: {plies}", _ACCEPTED)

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


def _short_name(source: str) -> str:
    """Enough to tell it from its namesakes, and little enough to outlast a move of the folder."""
    path = PurePath(source)
    return "/".join(part for part in path.parts[-2:] if part not in (path.anchor, ".."))


def _quoted(text: str) -> str:
    """A YAML string: JSON's, with every character that YAML or a terminal minds escaped."""
    return "".join(
        letter if letter.isprintable() else f"\\U{ord(letter):08x}"
        for letter in json.dumps(text, ensure_ascii=False)
    )
