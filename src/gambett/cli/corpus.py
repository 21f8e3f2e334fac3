"""`gambett corpus` and `gambett glossary`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from gambett.cli.output import check_targets, write_output
from gambett.cli.status import ExitStatus, complain
from gambett.errors import InputError
from gambett.export import FORMATS
from gambett.text import printable

if TYPE_CHECKING:
    from gambett.corpus import Corpus

_folder_option = click.option(
    "--corpus", "folder", metavar="FOLDER", help="Your own corpus, in place of the shipped one."
)
_sources_option = click.option(
    "--sources",
    metavar="FOLDER",
    envvar="GAMBETT_SOURCES",
    show_envvar=True,
    help="Where the books' own files are, if you have them.",
)


def _open(folder: str | None, sources: str | None = None) -> Corpus:
    from gambett.corpus import Corpus

    return Corpus(folder, sources=sources)


@click.group()
def corpus() -> None:
    """Browse, search and check the annotated corpus."""


@corpus.command("list")
@_folder_option
def list_works(folder: str | None) -> None:
    """List the works and their games."""
    write_output(_open(folder).contents(), None)


@corpus.command()
@click.argument("reference", metavar="WORK[/PASSAGE]")
@click.option("--format", type=click.Choice(("text", *FORMATS)), default="text", show_default=True)
@click.option("-o", "--output", metavar="FILE", help="Write here instead of to standard output.")
@_folder_option
@_sources_option
def show(
    reference: str, format: str, output: str | None, folder: str | None, sources: str | None
) -> None:
    """Show a passage beside its moves, or a work with its contents."""
    opened = _open(folder, sources)
    if output:
        folders = {path for work in opened.works for path in (work.folder, work.folder.parent)}
        own = [path for each in folders for path in each.glob("*.yaml")]
        named = (source.file for work in opened.works for source in work.bibliography.sources)
        books = [each / file for file in named for each in (*folders, Path(sources or "."))]
        check_targets([output], map(str, (*own, *books)))
    write_output(opened.show(reference, format), output)


@corpus.command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--after", metavar="MOVES", help='A position, as in "1. e4 e5 2. Nf3 Nf6".')
@_folder_option
@_sources_option
def search(
    words: tuple[str, ...], after: str | None, folder: str | None, sources: str | None
) -> None:
    """Find a word in any spelling, or a position whichever colour began."""
    from gambett.corpus.views.lists import list_hits

    hits = _open(folder, sources).search(" ".join(words) if words else None, after=after)
    if not hits:
        complain("no passage was found")
        raise click.exceptions.Exit(ExitStatus.INCOMPLETE)
    write_output(printable(list_hits(hits)), None)


@corpus.command()
@click.argument("topic", required=False)
@_folder_option
def rules(topic: str | None, folder: str | None) -> None:
    """Set each work's rules beside today's."""
    write_output(_open(folder).rules(topic), None)


@corpus.command()
@click.argument("given", metavar="[FOLDER]", required=False)
@_folder_option
@_sources_option
def check(given: str | None, folder: str | None, sources: str | None) -> None:
    """Check the schema, quotations, games, claims and glossary."""
    if given and folder:
        raise click.UsageError("name one corpus folder, not two")
    report = _open(given or folder, sources).check()
    for fault in report.faults:
        click.echo(fault, err=True)
    for source in report.skipped:
        complain(f"not at hand (see --sources), so not compared: {source}")
    write_output(f"{report.summary}\n", None)
    if not report.ok:
        raise click.exceptions.Exit(ExitStatus.INCOMPLETE)


@corpus.command()
@click.argument("work_ids", metavar="[WORK]...", nargs=-1)
@_folder_option
@_sources_option
def regenerate(work_ids: tuple[str, ...], folder: str | None, sources: str | None) -> None:
    """Translate the stand-off passages afresh, and rewrite readings.yaml."""
    from gambett.corpus.loading.translating import stand_off

    opened = _open(folder, sources)
    works = [opened.work(each) for each in work_ids] or list(filter(stand_off, opened.works))
    if not works:
        raise InputError("no work here has a stand-off passage that tells a game")
    texts = {work.path("readings"): opened.regenerate(work.id) for work in works}
    for path, text in texts.items():
        write_output(text, path)
        click.echo(printable(f"wrote {path}"), err=True)


@click.command()
@click.argument("words", metavar="[TERM]...", nargs=-1)
@_folder_option
def glossary(words: tuple[str, ...], folder: str | None) -> None:
    """Explain an old term, or list them all."""
    from gambett.corpus.views.lists import list_terms, show_terms

    opened = _open(folder)
    if not words:
        write_output(printable(list_terms(opened.glossary())), None)
    else:
        write_output(printable(show_terms(opened.glossary(" ".join(words)))), None)
