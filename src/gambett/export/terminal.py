"""Diagnostics and the summary of a run, as standard error shows them."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable

from gambett.model.document import Document, Span
from gambett.model.passage import Severity
from gambett.model.reading import Diagnostic, Reading, Status, walk
from gambett.text import counted, one_line, printable, shorten

_CONTEXT = 24
_LONGEST_QUOTE = 110
_SHORTEST_MESSAGE = 30


def format_diagnostic(diagnostic: Diagnostic, document: Document) -> str:
    """The place and the message, the words with a caret, and the entry that would settle it."""
    lines = [headline(diagnostic, document)]
    if diagnostic.span.end > diagnostic.span.start:
        before, words, after = _excerpt(diagnostic.span, document)
        number = f"{diagnostic.line:>5}"
        lines.append(f"{number} | {before}{words}{after}")
        lines.append(f"{' ' * len(number)} | {' ' * _width(before)}^{'~' * (_width(words) - 1)}")
    if diagnostic.correction:
        lines.append("  # To settle it, put this entry in a file for --corrections:")
        lines.append(printable(diagnostic.correction.rstrip("\n")))
    return "\n".join(lines)


def headline(diagnostic: Diagnostic, document: Document, width: int | None = None) -> str:
    """The place, the message and the code. The message is cut to make them fit a `width`."""
    place = f"{one_line(diagnostic.source)}:{diagnostic.line}:{diagnostic.column}"
    # The lines of a book of pages are not the file's own, so they alone would not find the words.
    box = document.box_of(diagnostic.span) if diagnostic.span.end > diagnostic.span.start else None
    message = (f"on page {box.page}: " if box else "") + one_line(diagnostic.message)
    start, end = f"{place}: {diagnostic.severity}: ", f" [{diagnostic.code}]"
    if width is not None:
        message = shorten(message, max(width - _width(start + end), _SHORTEST_MESSAGE))
    return start + message + end


def counts_by_code(diagnostics: Iterable[Diagnostic]) -> list[str]:
    """A line for the warnings and one for the notes, the commonest code first."""
    counts = Counter((each.severity, each.code) for each in diagnostics).most_common()
    lines = []
    for severity in (Severity.WARNING, Severity.NOTE):
        if own := [f"{count:,} {code}" for (kind, code), count in counts if kind is severity]:
            lines.append(f"{severity.capitalize()}s: {', '.join(own)}")
    return lines


def summary(readings: Iterable[Reading]) -> str:
    """One line: games, moves by status (inherited ones count once), coverage, diagnostics."""
    games = unfinished = 0
    statuses: Counter[Status] = Counter()
    severities: Counter[Severity] = Counter()
    phrases: Counter[str] = Counter()
    for reading in readings:
        phrases.update(reading.coverage.counts())
        games += len(reading.games)
        unfinished += sum(not game.complete for game in reading.games)
        for game in reading.games:
            statuses.update(move.status for move in walk(game.moves) if not move.inherited)
        severities.update(diagnostic.severity for diagnostic in reading.diagnostics)
    by_status = ", ".join(f"{statuses[status]:,} {status}" for status in Status if statuses[status])
    coverage = ", ".join(f"{count:,} {kind.replace('_', ' ')}" for kind, count in phrases.items())
    faults = ", ".join(counted(severities[kind], kind) for kind in Severity if severities[kind])
    return (
        counted(games, "game")
        + (f" ({unfinished:,} cut short)" if unfinished else "")
        + f", {counted(statuses.total(), 'move')}"
        + (f" ({by_status})" if by_status else "")
        + (f"; {counted(phrases.total(), 'phrase')} ({coverage})" if phrases.total() else "")
        + f"; {faults or 'no diagnostics'}"
    )


def _excerpt(span: Span, document: Document) -> tuple[str, str, str]:
    """The words on one line, between a little of what stands beside them on theirs."""
    clean = document.clean
    words = printable(document.quote(span))
    start, end = max(span.start - _CONTEXT, 0), min(span.end + _CONTEXT, len(clean))
    line_start = clean.rfind("\n", start, span.start) + 1
    line_end = clean.find("\n", span.end, end)
    before = printable(document.quote(Span(line_start or start, span.start)))
    after = printable(document.quote(Span(span.end, end if line_end < 0 else line_end)))
    if before and not line_start and start:
        before = "..." + before.split(" ", 1)[-1]
    if after and line_end < 0 and end < len(clean):
        after = after.rsplit(" ", 1)[0] + "..."
    if before and _spaced(clean, span.start):
        before += " "
    if after and _spaced(clean, span.end):
        after = " " + after
    if len(words) > _LONGEST_QUOTE:
        return before, shorten(words, _LONGEST_QUOTE), ""
    return before, words, after


def _spaced(text: str, offset: int) -> bool:
    return any(map(str.isspace, text[offset - 1 : offset + 1]))


def _width(text: str) -> int:
    """Columns on a terminal: accents take none, East Asian letters two."""
    return sum(
        1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )
