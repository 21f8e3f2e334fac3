"""Shows how one phrase is read: its words, the move that they describe, and what fits it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

import chess

from gambett.errors import PhraseError
from gambett.lexicon import Lexicon, standard_lexicon
from gambett.lexicon.token import PUNCTUATION, UNKNOWN
from gambett.model.costs import points
from gambett.model.description import Description
from gambett.model.document import Document
from gambett.model.passage import Slot
from gambett.model.rules import MODERN
from gambett.model.wording import colour_name, describe
from gambett.movetext import parse_line
from gambett.narrative.single import slots_in
from gambett.parse.abbreviated.respelling import Respelling
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.loose_senses import fitting_moves
from gambett.resolve.report.faults import why_not
from gambett.source import text_document
from gambett.text import printable


class NoMoveError(PhraseError):
    def __init__(self, message: str, words: str) -> None:
        super().__init__(message)
        self.words = words
        """What each word was taken for, which is most needed when no move comes of them."""


def explain(
    text: str, after: str = "", *, fen: str | None = None, lexicon: Lexicon | None = None
) -> str:
    lexicon = lexicon or standard_lexicon()
    document = text_document(text)
    position = Position.of_played(parse_line(after, fen))
    slots = slots_in(document, lexicon, position.board.turn)
    if not slots:
        unknown = [t for t in lexicon.tokens(document, document.window) if t.terminal == UNKNOWN]
        named = ", ".join(dict.fromkeys(f'"{token.printed}"' for token in unknown))
        cause = f"; unknown words: {named}" if named else ""
        words = "\n".join(map(printable, ["Words", *_words(document, lexicon, "prose")]))
        raise NoMoveError(f"the text tells no move that Gambett can read{cause}", words)
    lines = ["Words", *_words(document, lexicon, slots[0][0])]
    for dialect, slot in slots:
        if slot.side is not None and not after and slot is slots[0][1]:
            position = position.with_turn(slot.side)
        lines += ["", f'Move ({dialect} dialect): "{document.quote(slot.span)}"', *_reading(slot)]
        moves = _fitting(slot, position)
        lines += ["", *_fits(slot, position, moves)]
        if len(moves) != 1:
            break
        position = position.after(moves[0])
    return "\n".join(map(printable, lines))


def _words(document: Document, lexicon: Lexicon, dialect: str) -> Iterator[str]:
    if dialect == "abbreviated":
        tokens = Respelling(document, lexicon).tokens()
    else:
        tokens = [
            t for t in lexicon.tokens(document, document.window) if t.terminal not in PUNCTUATION
        ]
    rows = [(document.quote(t.span), t.terminal, _sense(t.word, t.value)) for t in tokens]
    width = max((len(printed) for printed, _, _ in rows), default=0)
    for printed, terminal, value in rows:
        yield f"  {printed:<{width}}  {terminal:<11} {value}".rstrip()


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
        if is_dataclass(fact):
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
