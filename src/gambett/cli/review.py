"""`gambett review`: settle a book's doubts in the browser."""

from __future__ import annotations

import gc
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from gambett.cli.inputs import Input, gather, line_range
from gambett.cli.output import check_targets
from gambett.errors import InputError
from gambett.records import replace
from gambett.resources import CORPUS_DIR
from gambett.source import Lines, Pages
from gambett.source.decoding import check_encoding


@click.command(short_help="Settle a book's doubts in the browser.")
@click.argument("name", metavar="INPUT")
@click.option(
    "--corrections",
    metavar="FILE",
    multiple=True,
    required=True,
    help="Where the decisions are written. Of several, the last is, and it overrules the others.",
)
@click.option("--by", metavar="NAME", help="Who decides, to be written in each entry.")
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), default=0, help="[default: any free one]"
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--lines", metavar="A-B", callback=line_range, help="Only these lines of the file.")
@click.option("--pages", metavar="A-B", callback=line_range, help="Only these pages of the file.")
@click.option("--ocr", is_flag=True, help="Read a PDF's pages with Tesseract, not by their text.")
@click.option("--fen", metavar="FEN", help="The position from which the games begin.")
@click.option("--dialect", metavar="NAME", help="Read only as prose, listed or abbreviated.")
@click.option("--language", metavar="CODE", help="The language of the moves, such as es.")
@click.option("--rules", metavar="NAME", help="modern, or a corpus work's, such as saul-1614.")
@click.option("--lexicon", metavar="FILE", help="Your own spellings and synonyms, in YAML.")
@click.option("--encoding", metavar="NAME", help="The file's encoding, if it is guessed wrongly.")
@click.option(
    "-j",
    "--jobs",
    metavar="N",
    type=click.IntRange(min=1),
    help="Processes for the first reading.  [default: one for each processor]",
)
def review(
    name: str,
    corrections: tuple[str, ...],
    by: str | None,
    port: int,
    no_browser: bool,
    lines: Lines | None,
    pages: Pages | None,
    ocr: bool,
    encoding: str | None,
    jobs: int | None,
    **choices: Any,
) -> None:
    """Open the edition of a book, and write each decision on its doubts to a corrections file.

    The page is served to this machine only. Its address, with its key, is the first line of
    standard output. Stop with Ctrl+C: every decision is already written.
    """
    from gambett.cli.pool import processors
    from gambett.cli.sharing import spreader
    from gambett.corrections.writer import CorrectionsFile, Draft
    from gambett.review.desk import Desk
    from gambett.review.server import Server
    from gambett.settings import Settings
    from gambett.workers import spreading

    if encoding:
        check_encoding(encoding)
    *earlier, own = corrections
    settings = Settings(corrections=tuple(it for it in earlier if it != own), **choices)
    settings.check()
    # A folder is one book of pages.
    given = Input(name, Path(name)) if os.path.exists(name) else gather([name], None, None)[0]
    _check_own_file(own, [*given.files, *settings.corrections_files, settings.lexicon or ""])
    file = CorrectionsFile(own)
    file.read().check()
    server = Server(port)
    with spreading(spreader(jobs or processors(), shown=True)):
        documents, rules = given.load(encoding, lines, pages, ocr)
        if len(documents) > 1:
            raise InputError(f"{name}: is several texts; name one passage as WORK/PASSAGE")
        options = settings.options
        if rules and settings.rules is None:
            options = replace(options, rules=rules)
        file.change(Draft.with_header)
        desk = Desk(documents[0], options, file, by)
    gc.freeze()  # A collection over the whole book would hold up a decision.
    # NumPy lets go of the interpreter at each call, and then waits for the reading behind it.
    sys.setswitchinterval(0.0005)
    with server.for_desk(desk) as serving, suppress(KeyboardInterrupt):
        click.echo(server.address)
        click.echo(f"Decisions are written to {own}. Stop with Ctrl+C.", err=True)
        if not no_browser:
            _open_browser(server.address)
        serving.serve_forever()


def _check_own_file(name: str, sources: list[str]) -> None:
    if not os.path.exists(name) and (CORPUS_DIR / name / "corrections.yaml").is_file():
        raise InputError(
            f"{name}: shipped corrections are not written to; add --corrections FILE after it"
        )
    if name == "-" or (os.path.exists(name) and not os.path.isfile(name)):
        raise InputError(f"{name}: is not a plain file, so decisions cannot be written to it")
    check_targets([name], sources)
    if not os.path.isdir(os.path.dirname(name) or "."):
        raise InputError(f"{name}: cannot be written: its folder does not exist")
    if os.path.exists(name) and not os.access(name, os.W_OK):
        raise InputError(f"{name}: cannot be written: it is read-only")


def _open_browser(address: str) -> None:
    """In a thread, since some browsers do not return until they are closed."""
    import webbrowser

    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
