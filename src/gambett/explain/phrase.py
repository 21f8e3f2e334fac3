"""Shows how one phrase is read: its words, the move that they describe, and what fits it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

import chess

from gambett.explain.trees import Trees
from gambett.lexicon import Lexicon
from gambett.lexicon.token import PUNCTUATION
from gambett.model.costs import points
from gambett.model.description import Description
from gambett.model.document import Document, Span
from gambett.model.passage import Slot
from gambett.model.rules import MODERN
from gambett.model.wording import colour_name, describe
from gambett.narrative.abbreviated.notations.choosing import chosen
from gambett.narrative.abbreviated.notations.glance import unlike_ours
from gambett.parse.abbreviated.respelling import respelled
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.loose_senses import fitting_moves
from gambett.resolve.report.faults import why_not


def phrase_lines(
    document: Document, lexicon: Lexicon, dialect: str, slot: Slot, position: Position
) -> Iterator[str]:
    yield from word_lines(document, lexicon, dialect)
    if dialect == "prose":
        yield from ("", "Grammar", *Trees(document, lexicon).of(slot.span, in_full=True))
    yield from ("", f'Move ({dialect} dialect): "{document.quote(slot.span)}"', *_reading(slot))
    yield from ("", *_fits(slot, position, _fitting(slot, position)))


def word_lines(document: Document, lexicon: Lexicon, dialect: str) -> Iterator[str]:
    yield "Words"
    rows = _in_another_notation(document) if dialect == "abbreviated" else []
    rows = rows or _in_our_words(document, lexicon, dialect)
    width = max((len(printed) for printed, _, _ in rows), default=0)
    for printed, terminal, value in rows:
        yield f"  {printed:<{width}}  {terminal:<11} {value}".rstrip()


def _in_another_notation(document: Document) -> list[tuple[str, str, str]]:
    text = document.clean
    return [
        (document.quote(Span(span.start + token.start, span.start + token.end)), *token.symbol)
        for span, descriptive, algebraic in chosen(
            text, unlike_ours(text, document.window), None, short=True
        )
        for notation in [*descriptive, *algebraic][:1]
        for token in notation.tokens(text[span.start : span.end])
    ]


def _in_our_words(document: Document, lexicon: Lexicon, dialect: str) -> list[tuple[str, str, str]]:
    if dialect == "abbreviated":
        tokens = respelled(document, lexicon).tokens()
    else:
        tokens = [
            t for t in lexicon.tokens(document, document.window) if t.terminal not in PUNCTUATION
        ]
    return [(document.quote(t.span), t.terminal, _sense(t.word, t.value)) for t in tokens]


def _sense(headword: str, value: str) -> str:
    return headword if value in ("", "any", headword) else f"{headword} = {value}"


def _reading(slot: Slot) -> Iterator[str]:
    for index, description in enumerate(slot.readings):
        yield f"  {'or: ' if index else ''}{describe(description)}"
        if not index:
            yield from _facts(description, "    ")
    if slot.problem or slot.doubt:
        yield f"  doubt: {slot.problem or slot.doubt}"
    yield from (f"  {r.severity}: {r.message}" for r in slot.remarks if r.message != slot.doubt)


def _facts(value: object, prefix: str) -> Iterator[str]:
    """Each field that says something, by its path in the `Description`."""
    assert is_dataclass(value)
    for field in fields(value):
        fact = getattr(value, field.name)
        if isinstance(fact, tuple):
            for each in fact:
                yield from _facts(each, f"{prefix}{field.name}.")
        elif is_dataclass(fact):
            inner = list(_facts(fact, f"{prefix}{field.name}."))
            yield from inner or [f"{prefix}{field.name}: any"]
        elif fact is not None and fact is not False:
            yield f"{prefix}{field.name}: {fact}"


def _fitting(slot: Slot, position: Position) -> list[chess.Move]:
    if slot.side not in (None, position.board.turn):
        return []
    fitting = [
        (points(option.costs), move)
        for option in slot.options
        if slot.readings and not option.extends
        for move in fitting_moves(option.description, position)
    ]
    least = min((price for price, _ in fitting), default=0)
    return list(dict.fromkeys(move for price, move in fitting if price == least))


def _fits(slot: Slot, position: Position, moves: list[chess.Move]) -> Iterator[str]:
    turn = position.board.turn
    yield f"Legal moves that fit, with {colour_name(turn)} to move"
    if moves:
        yield f"  {', '.join(map(position.san, moves))}"
    elif slot.side not in (None, turn):
        yield f"  none: the words tell a move of {colour_name(not turn)}'s"
    else:
        told: Description | None = next(iter(slot.readings), None)
        yield f"  none: {why_not(told, position, MODERN)[1]}" if told else "  none"
