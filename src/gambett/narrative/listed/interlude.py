"""Reads what stands between two listed moves: signs, numbers, headings, references and notes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gambett.lexicon import Token
from gambett.lexicon.token import PUNCTUATION, Form
from gambett.model.document import Document, Span
from gambett.narrative.words import short_title, span_of
from gambett.parse.reference import FromMove, ToSign, parse_reference

_ROMAN = {"i": 1, "j": 1, "v": 5, "u": 5, "x": 10, "l": 50, "c": 100}
_LONGEST_REFERENCE = 14
_LONGEST_HEADING = 8
_HEADING_WORDS = ("GAME", "PARTY", "GAMBIT", "GAMBET", "BACK-GAM", "VARIATION")


@dataclass(frozen=True)
class Heading:
    title: str
    span: Span
    number: int | None = None


@dataclass(frozen=True)
class Interlude:
    signs: tuple[str, ...]
    """They mark the move before."""
    heading: Heading | None
    reference: tuple[ToSign | FromMove | None, Span] | None
    """With None, words that look like a reference and cannot be read."""
    move_number: int | None
    draught: int | None
    """The move number, if it stands with its full stop on the move's own line."""
    alternative: bool
    """ "Or thus"."""
    rest: Sequence[Token]
    """The tokens before any heading or reference, which belong to the game before."""

    @property
    def title(self) -> str:
        return self.heading.title if self.heading else ""


def read_interlude(tokens: Sequence[Token], until: int, document: Document) -> Interlude:
    heading = _numbered_heading(tokens, document) or _line_heading(tokens, document)
    heading = heading or _ordinal_heading(tokens, document)
    division = _division_heading(tokens, until, document)
    if heading is None or (
        division and division.span.start >= heading.span.end and not heading.number
    ):
        heading = division
    after_heading = [t for t in tokens if heading is None or t.span.start >= heading.span.start]
    reference = _reference(after_heading, heading is not None)
    cut = min(heading.span.start if heading else until, reference[1].start if reference else until)
    rest = [token for token in tokens if token.span.start < cut]
    words = [token for token in tokens[-3:] if token.terminal not in PUNCTUATION]
    numbered = words and words[-1].printed.isdecimal()
    numbered = numbered and not (heading and words[-1].span.overlaps(heading.span))
    return Interlude(
        signs=tuple(token.value for token in rest[:4] if token.terminal == "SIGN"),
        heading=heading,
        reference=reference,
        move_number=int(words[-1].value) if numbered else None,
        draught=int(words[-1].value)
        if numbered and _stands_with(words[-1], until, document)
        else None,
        alternative=any(token.terminal == "OR_THUS" for token in tokens[-4:]),
        rest=rest,
    )


def _stands_with(figure: Token, move: int, document: Document) -> bool:
    return bool(figure.breaks) and document.clean[figure.span.end : move].strip(" ") == "."


def roman_value(printed: str) -> int | None:
    values = [_ROMAN.get(letter, 0) for letter in printed.lower()]
    if not all(values):
        return None
    pairs = zip(values, [*values[1:], 0], strict=True)
    return sum(-value if value < following else value for value, following in pairs)


def _numbered_heading(tokens: Sequence[Token], document: Document) -> Heading | None:
    """ "Gambett. XIV." is a heading wherever the lines happen to break."""
    for index in reversed(range(len(tokens) - 1)):
        token = tokens[index]
        if token.terminal != "GAME" or (token.printed.islower() and token.word != "gambett"):
            continue
        following = [t for t in tokens[index + 1 : index + 3] if t.terminal not in PUNCTUATION]
        if token.form is Form.S:
            continue  # "These are the Gambetts: I shall".
        if not following or (following[0].breaks and following[0].printed.isdecimal()):
            continue
        numeral = following[0].printed
        if number := int(numeral) if numeral.isdecimal() else roman_value(numeral):
            span = span_of([token, following[0]])
            return Heading(document.quote(span), span, number)
    return None


def _ordinal_heading(tokens: Sequence[Token], document: Document) -> Heading | None:
    """ "Second party" or "first back-game", in a text that has lost its capitals or its lines."""
    for at, (token, following) in enumerate(pairwise(tokens)):
        named = following.terminal == "GAME" or following.word == "back"
        apart = token.printed.isupper() or (token.breaks and tokens[at - 1].word != "the")
        if token.terminal == "ORDINAL" and named and apart:
            span = span_of(tokens[at : at + 2 + (following.word == "back")])
            return Heading(document.quote(span), span)
    return None


def game_titles(tokens: Sequence[Token], document: Document) -> Iterator[str]:
    """The short lines that name a game by its number."""
    for before, line in pairwise([[], *_lines(tokens)]):
        if before and before[-1].word == "the":
            continue
        heading = _numbered_heading(line, document) or _ordinal_heading(line, document)
        if heading and heading.span.start == line[0].span.start and len(line) <= _LONGEST_HEADING:
            yield document.quote(span_of(line))


def _lines(tokens: Sequence[Token]) -> list[list[Token]]:
    lines: list[list[Token]] = []
    for token in tokens:
        if token.breaks or not lines:
            lines.append([])
        lines[-1].append(token)
    return lines


def _line_heading(tokens: Sequence[Token], document: Document) -> Heading | None:
    """A short line in capitals that speaks of a game, with such lines next to it."""
    lines = _lines(tokens)
    shouting = len(tokens) > 3 * _LONGEST_HEADING and not any(t.printed.islower() for t in tokens)
    titles = [
        span_of(line)
        for line in lines
        if len(line) <= _LONGEST_HEADING
        and line[0].breaks
        and _is_title(document.clean[line[0].span.start : line[-1].span.end], shouting)
    ]
    if not titles:
        return None
    start = titles[0].start
    for line, following in pairwise(lines):
        if following[0].span.start == start and line[0].terminal == "ORDINAL" and len(line) == 1:
            start = line[0].span.start
    span = Span(start, titles[-1].end)
    return Heading(short_title(document.quote(span).rstrip(",:")), span)


def _is_title(line: str, shouting: bool) -> bool:
    """Where all is in capitals, a title must be all that its line holds."""
    if any(word in line for word in _HEADING_WORDS):
        return not shouting or len(line.split()) <= _LONGEST_HEADING // 2
    words = line.rstrip(".,:").split()
    named = words and words[-1].upper() in (*_HEADING_WORDS, "BACK-GAME", "MATE")
    return bool(named) and words[-1].istitle() and words[0].istitle()


def _division_heading(tokens: Sequence[Token], until: int, document: Document) -> Heading | None:
    division = document.division_at(until)
    if tokens and division and division.title and division.span.start >= tokens[0].span.start:
        return Heading(short_title(division.title), Span(division.span.start, division.body))
    return None


def _reference(
    tokens: Sequence[Token], headed: bool
) -> tuple[ToSign | FromMove | None, Span] | None:
    words = [token for token in tokens if token.terminal not in PUNCTUATION]
    for index, token in enumerate(words):
        if token.word != "play" and not (headed and token.terminal in ("FROM", "AT")):
            continue
        ahead = words[index : index + _LONGEST_REFERENCE]
        reference, length = parse_reference([word.symbol for word in ahead])
        if reference:
            return reference, span_of(ahead[:length])
        if token.word == "play" and any(word.terminal == "MARK" for word in ahead):
            return None, span_of(ahead)
    return None
