"""`gambett explain`: how one phrase is read."""

from __future__ import annotations

import click


@click.command()
@click.argument("text")
@click.option("--after", default="", metavar="MOVES", help='Moves played before, as "1. e4 e5".')
@click.option("--fen", metavar="FEN", help="The position from which those moves begin.")
@click.option("--lexicon", metavar="FILE", help="Your own spellings and synonyms, in YAML.")
def explain(text: str, after: str, fen: str | None, lexicon: str | None) -> None:
    """Show a phrase's words, its move, and the legal moves that fit."""
    from gambett.explain import NoMoveError
    from gambett.explain import explain as report
    from gambett.settings import Settings

    options = Settings(fen=fen, lexicon=lexicon).options
    try:
        click.echo(report(text, after, fen=options.fen, lexicon=options.lexicon))
    except NoMoveError as error:
        click.echo(error.words)
        raise
