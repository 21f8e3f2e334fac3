"""`gambett explain`: how a phrase or a passage is read."""

from __future__ import annotations

import os

import click

from gambett.cli.inputs import gather, line_range
from gambett.errors import InputError
from gambett.model.document import Document
from gambett.model.rules import MODERN, Rules
from gambett.source import Lines, text_document
from gambett.source.decoding import check_encoding


@click.command(short_help="Show how a phrase or a passage is read, and why.")
@click.argument("text", required=False)
@click.option("--file", metavar="FILE", help="Read this file, -, or WORK/PASSAGE instead of TEXT.")
@click.option("--lines", metavar="A-B", callback=line_range, help="Only these lines of the file.")
@click.option("--encoding", metavar="NAME", help="The file's encoding, if it is guessed wrongly.")
@click.option("--after", default="", metavar="MOVES", help='Moves played before, as "1. e4 e5".')
@click.option("--fen", metavar="FEN", help="The position from which those moves begin.")
@click.option("--lexicon", metavar="FILE", help="Your own spellings and synonyms, in YAML.")
def explain(
    text: str | None,
    file: str | None,
    lines: Lines | None,
    encoding: str | None,
    after: str,
    fen: str | None,
    lexicon: str | None,
) -> None:
    """Show a phrase's words, its move, and the legal moves that fit.

    For a passage, show each clause's tree, its options, and the named costs that decided it.
    """
    from gambett.explain import NoMoveError, explain_document
    from gambett.settings import Settings

    options = Settings(fen=fen, lexicon=lexicon).options
    if text is not None and file is None:
        document, rules = text_document(text, lines=lines), MODERN
    elif file is not None and text is None:
        document, rules = _load(file, encoding, lines)
    else:
        raise click.UsageError("Give either TEXT or --file.")
    try:
        click.echo(
            explain_document(document, after, fen=options.fen, lexicon=options.lexicon, rules=rules)
        )
    except NoMoveError as error:
        if file is None or lines:  # Not every word of a book.
            click.echo(error.words)
        if file is None:
            raise
        raise NoMoveError(f"{document.name}: {error}", error.words) from error


def _load(file: str, encoding: str | None, lines: Lines | None) -> tuple[Document, Rules]:
    if os.path.isdir(file):
        raise InputError(f"{file}: is a folder; give one of its files")
    if encoding:
        check_encoding(encoding)
    (given,) = gather([file], None, None)
    documents, rules = given.load(encoding, lines)
    if len(documents) != 1:
        raise InputError(f"{file}: name one of its passages, as WORK/PASSAGE")
    return documents[0], rules or MODERN
