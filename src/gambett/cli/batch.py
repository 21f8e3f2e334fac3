"""Translates each input, in this process or a pool, and gives the outcomes in order."""

from __future__ import annotations

import os
from collections.abc import Generator, Sequence

import chess
from msgspec import Struct

from gambett.cli.inputs import Input
from gambett.cli.pool import BYTES_WORTH_A_POOL, in_processes, processors
from gambett.cli.sharing import spreader
from gambett.cli.status import ExitStatus, complaint
from gambett.errors import GambettError
from gambett.export import render
from gambett.export.terminal import format_diagnostic, headline
from gambett.model.document import Document, Span
from gambett.model.passage import Severity
from gambett.model.reading import Reading, walk
from gambett.records import replace
from gambett.settings import Settings
from gambett.source import Lines, Pages
from gambett.text import counted
from gambett.workers import spreading


class Outcome(Struct, frozen=True):
    status: ExitStatus
    messages: tuple[str, ...]
    readings: tuple[Reading, ...] = ()
    output: str | None = None
    """The input's own output, where each is to have one."""
    warnings: tuple[str, ...] = ()
    """A line for each, if they are not among the messages."""
    suggestions: tuple[str, ...] = ()


class Job(Struct, frozen=True, kw_only=True):
    """What is to be done to every input."""

    settings: Settings
    encoding: str | None
    lines: Lines | None
    pages: Pages | None = None
    ocr: bool = False
    format: str
    words: bool
    notes: bool | None = None
    merge: bool = False
    language: str | None = None
    """In which descriptive notation is written."""
    strict: bool
    fail_on_unsettled: bool = False
    suggest: bool = False
    quiet: bool
    width: int | None = None
    """That of the terminal, if only errors are to be shown in full."""
    separate: bool
    """Whether each input has an output of its own."""
    alone: bool
    """Whether there is only one input."""

    def run(self, given: Input) -> Outcome:
        try:
            return self._translate(given)
        except GambettError as error:
            return Outcome(ExitStatus.UNUSABLE, (complaint(str(error)),))
        except Exception as error:  # A fault of ours in one book must not lose the others.
            return Outcome(ExitStatus.UNUSABLE, (complaint(_own_fault(given.name, error)),))

    def _read(self, given: Input) -> list[Reading]:
        if texts := given.work_texts(self.lines, self.pages):
            return self.settings.read_work(texts, alone=self.alone)
        (document,), _ = given.load(self.encoding, self.lines, self.pages, self.ocr)
        return [self.settings.read(document, alone=self.alone)]

    def check(self) -> None:
        """A language that cannot be written is refused before a book is read."""
        if self.language is not None:
            self.render(())

    def render(self, readings: Sequence[Reading]) -> str:
        return render(
            readings,
            self.format,
            words=self.words,
            notes=self.notes,
            merge=self.merge,
            language=self.language,
        )

    def _translate(self, given: Input) -> Outcome:
        readings = self._read(given)
        alone = self.alone and len(readings) == 1
        found = [(each, reading.document) for reading in readings for each in reading.diagnostics]
        in_full = not (self.quiet or self.width)
        messages = [
            format_diagnostic(each, document)
            for each, document in found
            if in_full or each.severity is Severity.ERROR
        ]
        warnings = tuple(
            headline(each, document, self.width)
            for each, document in found
            if self.width and each.severity is Severity.WARNING
        )
        complete = all(map(_is_complete, readings))
        if self.strict and (doubts := sum(map(_doubts, readings))):
            complete = False
            messages.append(complaint(f"{given.name}: --strict: moves in brackets: {doubts}"))
        if self.fail_on_unsettled and (unsettled := _unsettled(readings)):
            complete = False
            messages.append(complaint(f"{given.name}: --fail-on-unsettled: {unsettled}"))
        suggestions = _suggestions(readings, alone=alone) if self.suggest else ()
        output = self.render(readings) if self.separate else None
        kept = (
            reading if self._needs_text(reading) else _without_text(reading) for reading in readings
        )
        status = ExitStatus.COMPLETE if complete else ExitStatus.INCOMPLETE
        return Outcome(status, tuple(messages), tuple(kept), output, warnings, suggestions)

    def _needs_text(self, reading: Reading) -> bool:
        return not self.separate and (self.format in ("html", "tei") or bool(reading.games))


def run_all(job: Job, inputs: Sequence[Input], jobs: int | None) -> Generator[Outcome, None, None]:
    large = sum(given.size for given in inputs) >= BYTES_WORTH_A_POOL
    jobs = jobs or (processors() if large else 1)
    if len(inputs) == 1:
        with spreading(spreader(jobs, shown=large and not job.quiet)):
            outcome = job.run(inputs[0])
        yield outcome
    elif jobs <= 1:
        yield from map(job.run, inputs)
    else:
        # Workers get the choices by name and load them once, whichever way processes start.
        yield from in_processes(replace(job, settings=replace(job.settings)).run, inputs, jobs)


def _is_complete(reading: Reading) -> bool:
    errors = any(diagnostic.severity is Severity.ERROR for diagnostic in reading.diagnostics)
    return bool(reading.games) and not errors and all(game.complete for game in reading.games)


def _doubts(reading: Reading) -> int:
    return sum(not move.status.certain for game in reading.games for move in walk(game.moves))


def _unsettled(readings: Sequence[Reading]) -> str:
    """What is left in doubt, in words. A diagram that is no legal position only shows a rule."""
    moves = (move for reading in readings for game in reading.games for move in walk(game.moves))
    positions = (each for reading in readings for each in reading.positions)
    diagnostics = (each for reading in readings for each in reading.diagnostics)
    counts = {
        "move": len({(move.span, move.uci) for move in moves if not move.status.settled}),
        "position": sum(
            not it.status.settled and chess.Board(it.fen).is_valid() for it in positions
        ),
        "warning": sum(each.severity is Severity.WARNING for each in diagnostics),
    }
    return ", ".join(counted(count, what) for what, count in counts.items() if count)


def _suggestions(readings: Sequence[Reading], *, alone: bool) -> tuple[str, ...]:
    from gambett.corrections.suggest import suggested_entries

    return tuple(it for each in readings for it in suggested_entries(each, name_source=not alone))


def _without_text(reading: Reading) -> Reading:
    """A run over a whole library would not fit in memory if it kept every book."""
    whole = reading.document
    bare = Document(whole.name, "", "", Span(0, 0), ((0, 1, 1),), metadata=whole.metadata)
    return replace(reading, document=bare)


def _own_fault(name: str, error: Exception) -> str:
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
    return f"{name}: not translated, through a fault in Gambett: {error!r} at {place}"
