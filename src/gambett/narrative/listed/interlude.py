"""Reads what stands between two listed moves: signs, numbers, headings, references and notes."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PUNCTUATION
from gambett.model.document import Document, Span
from gambett.narrative.headings import Heading, read_heading, sign_named
from gambett.narrative.words import short_title
from gambett.parse.reference import ToSign


class Interlude(Struct, frozen=True):
    signs: tuple[str, ...]
    """They mark the move before."""
    heading: Heading | None
    to_sign: tuple[ToSign | None, Span] | None
    """With None, words that look like a cross-reference and cannot be read."""
    figure: Token | None
    """What may be the next move's number."""
    alternative: bool
    """ "Or thus"."""
    rest: Sequence[Token]
    """The tokens before any heading or reference, which belong to the game before."""

    @property
    def move_number(self) -> int | None:
        return int(self.figure.value) if self.figure else None


_NOTHING = Interlude((), None, None, None, False, ())


def read_interlude(
    tokens: Sequence[Token], until: int, document: Document, lexicon: Lexicon
) -> Interlude:
    if not tokens:
        return _NOTHING
    words = [token for token in tokens[-3:] if token.terminal not in PUNCTUATION]
    figure = words[-1] if words and words[-1].printed.isdecimal() else None
    if figure and not figure.breaks and document.clean[figure.end : until].lstrip(" ")[:1] == "\n":
        figure = None  # It ends the line above, as a footnote's number does.
    heading = read_heading(tokens, document, lexicon, _division_heading(tokens, until, document))
    after_heading = [t for t in tokens if heading is None or t.start >= heading.span.start]
    to_sign = sign_named(after_heading, lexicon)
    cut = min(heading.span.start if heading else until, to_sign[1].start if to_sign else until)
    rest = [token for token in tokens if token.start < cut]
    taken = filter(None, (heading.span, heading.reference) if heading else ())
    return Interlude(
        signs=tuple(token.value for token in rest[:4] if token.terminal == "SIGN"),
        heading=heading,
        to_sign=to_sign,
        figure=None if figure and any(map(figure.span.overlaps, taken)) else figure,
        alternative=any(token.terminal == "OR_THUS" for token in tokens[-4:]),
        rest=rest,
    )


def _division_heading(tokens: Sequence[Token], until: int, document: Document) -> Heading | None:
    division = document.division_at(until)
    if tokens and division and division.title and division.span.start >= tokens[0].start:
        return Heading(short_title(division.title), Span(division.span.start, division.body))
    return None
