"""Small helpers over tokens that the worded dialects share."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from gambett.lexicon import Token
from gambett.lexicon.guessing import Guess
from gambett.model.costs import Cost
from gambett.model.description import Description, Man
from gambett.model.document import Document, Span
from gambett.model.passage import Option, Remark, Severity, options_for
from gambett.records import replace

_LONGEST_TITLE = 160
_CENTRED_CAPITALS = re.compile(r"\n *\n {4,}([A-Z][A-Z',\-]*(?: [A-Z',\-]+)+\.?) *(?=\n *\n)")


def span_of(tokens: Sequence[Token]) -> Span:
    return Span(tokens[0].start, tokens[-1].end)


def with_guess(tokens: Sequence[Token], index: int, guess: Guess) -> list[Token]:
    return [*tokens[:index], *map(tokens[index].read_as, guess), *tokens[index + 1 :]]


def guess_notes(tokens: Iterable[Token], document: Document) -> tuple[Remark, ...]:
    """One note for each printed word that was taken for another."""
    guessed: dict[Span, list[str]] = {}
    for token in tokens:
        if token.guessed:
            guessed.setdefault(token.span, []).append(token.word)
    return tuple(
        Remark(
            Severity.NOTE,
            "guessed-word",
            f'"{document.quote(span)}" is read as "{" ".join(words)}"',
            span,
        )
        for span, words in guessed.items()
    )


def quoted_list(tokens: Iterable[Token], document: Document) -> str:
    return ", ".join(dict.fromkeys(f'"{document.quote(token.span)}"' for token in tokens))


def unused_doubt(tokens: Iterable[Token], document: Document) -> str:
    return f"the reading makes no use of {quoted_list(tokens, document)}"


def or_any_move(options: tuple[Option, ...]) -> tuple[Option, ...]:
    """An unknown word may change a move altogether, and must cost no other move."""
    told, side = options[0].description, options[0].side
    halves = [Description(man=told.man)] if told.man.kind else []
    halves += [replace(told, man=Man())] if told.to or told.takes else []
    return (
        *options,
        *(Option(half, side, (Cost.HALF_READ,)) for half in halves),
        *options_for((), side, costs=(Cost.OTHER_READING,)),
    )


def short_title(title: str) -> str:
    return (
        title if len(title) <= _LONGEST_TITLE else title[:_LONGEST_TITLE].rsplit(" ", 1)[0] + " …"
    )


def title_at(span: Span, document: Document) -> str:
    """The division's title, unless a line centred in capitals has since begun another subject."""
    division = document.division_at(span.start)
    if division is None:
        return ""
    lines = _CENTRED_CAPITALS.finditer(document.clean, division.body, span.start)
    # A running head comes again and again.
    nearer = (line for line in reversed(list(lines)) if document.clean.count(line[1]) == 1)
    return short_title(next((document.quote(Span(*it.span(1))) for it in nearer), division.title))


def fills_window(span: Span, document: Document) -> bool:
    """Whether the user has given little but these words, and so means them as a game."""
    return 2 * (span.end - span.start) >= document.window.end - document.window.start


def lines_of(tokens: Sequence[Token]) -> list[list[Token]]:
    lines: list[list[Token]] = []
    for token in tokens:
        if token.breaks or not lines:
            lines.append([])
        lines[-1].append(token)
    return lines
