"""`gambett translate`: books in, games out."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gambett.cli.head_start import opened_meanwhile
from gambett.cli.inputs import Input, gather, line_range, sources_option
from gambett.cli.output import check_targets, check_unwritten, format_for, make_folder, write_output
from gambett.cli.status import ExitStatus, complain
from gambett.errors import InputError
from gambett.export import FORMATS, check_mergeable
from gambett.model.reading import Reading
from gambett.records import replace
from gambett.source import Lines, Pages
from gambett.source.decoding import check_encoding
from gambett.text import counted, printable

if TYPE_CHECKING:
    from gambett.cli.batch import Job, Outcome
    from gambett.cli.screen import Screen

_CLEAR_LINE = "\r\x1b[K"


@click.command(short_help="Find the games in books or passages, and write them out.")
@click.argument("arguments", nargs=-1, metavar="[FILE | FOLDER | - | WORK[/PASSAGE]]...")
@click.option("--text", metavar="TEXT", help="Translate these words.")
@click.option("--lines", metavar="A-B", callback=line_range, help="Only these lines of the file.")
@click.option("--pages", metavar="A-B", callback=line_range, help="Only these pages of the file.")
@click.option("--ocr", is_flag=True, help="Read a PDF's pages with Tesseract, not by their text.")
@click.option("--fen", metavar="FEN", help="The position from which the games begin.")
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="What to write.  [default: as the suffix of -o says, or else pgn]",
)
@click.option("-o", "--output", metavar="FILE", help="Write here instead of to standard output.")
@click.option(
    "--output-dir",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Write one file for each input here.",
)
@click.option("--white-first", is_flag=True, help="Swap the colours of a game that Black begins.")
@click.option("--no-words", is_flag=True, help="Leave the author's words out of PGN comments.")
@click.option(
    "--notes/--no-notes",
    default=None,
    help="Keep the author's notes in PGN comments, or not.  [default: as his words]",
)
@click.option(
    "--merge", is_flag=True, help="Write one tree of all games for each starting position."
)
@click.option("--strict", is_flag=True, help="Exit with 1 if any move is in brackets.")
@click.option(
    "--fail-on-unsettled", is_flag=True, help="Exit with 1 on a doubt that no correction settles."
)
@click.option("--dialect", metavar="NAME", help="Read only as prose, listed or abbreviated.")
@click.option(
    "--language",
    metavar="CODE",
    help="The language of the moves, such as es. With --format descriptive, the one to write.",
)
@click.option("--rules", metavar="NAME", help="modern, or a corpus work's, such as saul-1614.")
@click.option(
    "--corrections",
    metavar="FILE|WORK",
    multiple=True,
    help="An editor's decisions, in YAML. Of several, the later rule.",
)
@click.option("--suggest", metavar="FILE", help="Write an entry for each doubt to this new file.")
@click.option("--lexicon", metavar="FILE", help="Your own spellings and synonyms, in YAML.")
@click.option("--corpus", metavar="FOLDER", help="Your own corpus, in which to look for a WORK.")
@sources_option
@click.option("--encoding", metavar="NAME", help="The files' encoding, if it is guessed wrongly.")
@click.option(
    "-j",
    "--jobs",
    metavar="N",
    type=click.IntRange(min=1),
    help="Files, or parts of one book, to read at once.  [default: one for each processor]",
)
@click.option("-q", "--quiet", is_flag=True, help="Print errors only: no warnings or summary.")
@click.option("-v", "--verbose", is_flag=True, help="Show a terminal every diagnostic in full.")
@click.pass_context
def translate(
    context: click.Context,
    /,
    arguments: tuple[str, ...],
    text: str | None,
    lines: Lines | None,
    pages: Pages | None,
    ocr: bool,
    format: str | None,
    output: str | None,
    output_dir: Path | None,
    no_words: bool,
    notes: bool | None,
    merge: bool,
    strict: bool,
    fail_on_unsettled: bool,
    suggest: str | None,
    corpus: str | None,
    sources: str | None,
    encoding: str | None,
    jobs: int | None,
    quiet: bool,
    verbose: bool,
    **choices: Any,
) -> None:
    """Find the games in text, TEI, HTML, PDF, EPUB, Word or scanned pages, and write them out.

    Games go to standard output and diagnostics to standard error. The exit status is 0 if every
    game was read to its end; 1 if a move was not read, no game was found, or --strict or
    --fail-on-unsettled met a doubt; 2 if the call or an input is unusable.
    """
    opened = None if pages else opened_meanwhile(arguments, jobs, encoding, lines)
    from gambett.cli.batch import Job, run_all
    from gambett.cli.screen import Screen, is_terminal
    from gambett.export.terminal import summary
    from gambett.settings import Settings

    if output is not None and output_dir is not None:
        raise click.UsageError("Give -o or --output-dir, not both.")
    if suggest == "":
        raise click.UsageError("--suggest needs the name of a file.")
    format = format or format_for(output, quiet=quiet)
    if merge:
        check_mergeable(format)
    if encoding:
        check_encoding(encoding)
    written_in = choices.pop("language") if format == "descriptive" else None
    settings = Settings(**choices)
    settings.check()
    *inputs, last = gather(arguments, text, output_dir, corpus, sources)
    inputs.append(replace(last, opened=opened))
    screen = Screen() if is_terminal() and not (verbose or quiet) else None
    job = Job(
        settings=settings,
        encoding=encoding,
        lines=lines,
        pages=pages,
        ocr=ocr,
        format=format,
        words=not no_words,
        notes=notes,
        merge=merge,
        language=written_in,
        strict=strict,
        fail_on_unsettled=fail_on_unsettled,
        suggest=suggest is not None,
        quiet=quiet,
        width=screen.width if screen else None,
        separate=output_dir is not None,
        alone=len(inputs) == 1,
    )
    job.check()
    targets = _own_targets(inputs, output_dir, job.format) if output_dir else []
    if output or targets:
        read = [file for given in inputs for file in given.files]
        read += filter(None, (*settings.corrections_files, settings.lexicon))
        check_targets([output] if output else targets, read)
    written = targets if output_dir else [output or "-"]
    if suggest is not None:
        check_unwritten(suggest, written)
    for target in filter(None, (output, suggest)):
        if not os.path.isdir(os.path.dirname(target) or "."):
            raise InputError(f"{target}: cannot be written: its folder does not exist")

    with closing(run_all(job, inputs, jobs)) as outcomes:
        readings, entries, status = _collect(_reported(outcomes, len(inputs), job, screen), targets)
    if readings and not job.separate:
        write_output(job.render(readings), output or None)
    closing_lines = screen.closing(readings) if screen else []
    if readings and suggest is not None:
        check_unwritten(suggest, written)  # A long run leaves time to make the file.
        closing_lines.append(_write_suggestions(entries, suggest))
    if readings and not quiet:
        click.echo("\n".join([*closing_lines, summary(readings)]), err=True)
    context.exit(status)


def _write_suggestions(entries: Sequence[str], target: str) -> str:
    """Says what was written."""
    from gambett.corrections.suggest import is_finished, suggestions_file

    write_output(suggestions_file(entries), target)
    unfinished = sum(not is_finished(entry) for entry in entries)
    report = f"{printable(target)}: {counted(len(entries), 'suggestion')}"
    return f"{report}, {unfinished:,} of them for you to fill in" if unfinished else report


def _own_targets(inputs: Sequence[Input], folder: Path, format: str) -> list[Path]:
    """`saul.txt` gives `saul.pgn`; where names would clash, `saul.txt.pgn`, then a number."""
    stems = Counter(str(given.stem).casefold() for given in inputs)
    taken: set[str] = set()
    targets = []
    for given in inputs:
        clashes = stems[str(given.stem).casefold()] > 1
        name = stem = f"{given.stem}{Path(given.name).suffix if clashes else ''}"
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name.casefold())
        targets.append(folder / f"{name}.{format}")
    return targets


def _reported(
    outcomes: Iterable[Outcome], count: int, job: Job, screen: Screen | None
) -> Iterator[Outcome]:
    """Prints each outcome's messages as it comes, above a progress bar on a terminal."""
    shown = count > 1 and not job.quiet and sys.stderr is not None and sys.stderr.isatty()
    with click.progressbar(
        length=count, label="Translating", show_pos=True, file=sys.stderr, hidden=not shown
    ) as bar:
        for outcome in outcomes:
            if lines := [*(screen.fitting(outcome.warnings) if screen else ()), *outcome.messages]:
                click.echo((_CLEAR_LINE if shown else "") + "\n".join(lines), err=True)
            bar.update(1)
            yield outcome


def _collect(
    outcomes: Iterable[Outcome], targets: Sequence[Path]
) -> tuple[list[Reading], list[str], ExitStatus]:
    readings: list[Reading] = []
    entries: list[str] = []
    status = ExitStatus.COMPLETE
    for index, outcome in enumerate(outcomes):
        readings += outcome.readings
        entries += outcome.suggestions
        status = max(status, outcome.status)
        if outcome.output is not None:
            try:
                make_folder(targets[index].parent)
                write_output(outcome.output, targets[index])
            except InputError as error:
                complain(str(error))
                status = ExitStatus.UNUSABLE
    return readings, entries, status
