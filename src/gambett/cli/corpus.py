"""`gambett corpus` and `gambett glossary`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from gambett.cli.inputs import sources_option
from gambett.cli.output import check_targets, make_folder, write_output
from gambett.cli.status import ExitStatus, complain
from gambett.errors import InputError
from gambett.export import FORMATS
from gambett.text import printable

if TYPE_CHECKING:
    from gambett.corpus import Corpus

_folder_option = click.option("--corpus", "folder", metavar="FOLDER", help="A corpus of your own.")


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
@sources_option
def show(
    reference: str, format: str, output: str | None, folder: str | None, sources: str | None
) -> None:
    """Show a passage beside its moves, or a work with its contents."""
    opened = _open(folder, sources)
    if output:
        from gambett.corpus.texts import Shelf

        shelf = Shelf(folder, sources)
        names = (reference, *(work.id for work in opened.works))
        check_targets([output], (file for name in names for file in shelf.files(name)))
    write_output(opened.show(reference, format), output)


@corpus.command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--after", metavar="MOVES", help='A position, as in "1. e4 e5 2. Nf3 Nf6".')
@click.option("--fen", metavar="FEN", help="A position; with --after, the one to play from.")
@_folder_option
@sources_option
def search(
    words: tuple[str, ...],
    after: str | None,
    fen: str | None,
    folder: str | None,
    sources: str | None,
) -> None:
    """Find a word in any spelling, or a position whichever colour began.

    Hits come in order of date, from the shipped corpus and from your own. With --sources, a word
    is looked for in the whole books.
    """
    from gambett.corpus.search.passages import is_fen
    from gambett.corpus.views.lists import count_uses, list_hits, what_was_missed

    opened, word = _open(folder, sources), " ".join(words) if words else None
    hits = opened.search(word, after=after, fen=fen)
    if hits:
        write_output(printable(list_hits(hits)), None)
    if uses := count_uses(hits):
        complain(uses)
    if word and not is_fen(word) and (missing := opened.lacking_sources()):
        complain(what_was_missed(missing))
    if not hits:
        complain("no passage was found")
        raise click.exceptions.Exit(ExitStatus.INCOMPLETE)


@corpus.command()
@click.argument("topic", required=False)
@_folder_option
def rules(topic: str | None, folder: str | None) -> None:
    """Set each work's rules beside today's."""
    write_output(_open(folder).rules(topic), None)


@corpus.command()
@click.argument("given", metavar="[FOLDER]", required=False)
@_folder_option
@sources_option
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
@sources_option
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


@corpus.command()
@click.argument("target", metavar="FOLDER", type=click.Path(path_type=Path))
@_folder_option
@sources_option
def site(target: Path, folder: str | None, sources: str | None) -> None:
    """Write the whole corpus as a static site, for use offline or on any host.

    With --sources, the editions of stand-off works have the books' own text.
    """
    opened = _open(folder, sources)
    _check_site_folder(target)
    files = opened.site()
    make_folder(target)
    for name, text in files.items():
        write_output(text, target / name)
    click.echo(printable(f"wrote {len(files)} files: open {target / 'index.html'}"), err=True)


def _check_site_folder(target: Path) -> None:
    """Hidden files, such as a repository's, do not make a folder someone else's."""
    from gambett.corpus.site.pages import SIGNATURE

    front = target / "index.html"
    try:
        if not target.exists() or all(path.name.startswith(".") for path in target.iterdir()):
            return
        if front.is_file() and SIGNATURE.encode() in front.read_bytes():
            return
    except OSError as error:
        raise InputError(f"{target}: cannot be used as a folder: {error.strerror}") from error
    raise InputError(f"{target}: holds other files; name a new folder, or that of an earlier site")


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
