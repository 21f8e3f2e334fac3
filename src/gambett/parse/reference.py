"""The meaning of the rules in `reference.lark`: a game's name, and where it goes on from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from gambett.parse.core import Children, child_of, has, value_of
from gambett.parse.engine import Parser, Symbol


class Title(NamedTuple):
    kind: str
    """"back" or "sequel" if it goes on from another. Else the value of its word: "gambit"."""
    number: int | None = None
    numeral: bool = False
    """The number follows the word, as in "Game 3"."""

    @property
    def is_branch(self) -> bool:
        return self.kind in ("back", "sequel")


class Parent(NamedTuple):
    title: Title


class ToSign(NamedTuple):
    game: int | None
    """The number of the game named. None is the last one."""
    sign: str | None


class FromMove(NamedTuple):
    number: int | None
    colour: str | None
    after: bool = False


Reference = Title | Parent | ToSign | FromMove


class _Count(NamedTuple):
    number: int | None
    ordinal: bool


class _ReferenceMeaning:
    def start(self, children: Children) -> Any:
        return children[0]

    def title(self, children: Children) -> Title:
        another = value_of(children, "DETERMINER") in ("a", None)
        return child_of(children, Title) or Title("back" if another else "")

    def parent(self, children: Children) -> Parent:
        return Parent(children[-1])

    def game(self, children: Children) -> Title:
        kind = "back" if has(children, "BACK") else value_of(children, "GAME", "BRANCH") or ""
        count = child_of(children, _Count)
        if count and count.ordinal:
            return Title(kind, count.number)
        number = value_of(children, "NUMBER", "ORDINAL") or ""
        return Title(kind, int(number) if number.isdecimal() else None, has(children, "NUMBER"))

    def to_sign(self, children: Children) -> ToSign:
        return ToSign(self._number(children), value_of(children, "SIGN"))

    def from_move(self, children: Children) -> FromMove:
        colour = value_of(children, "COLOUR")
        return FromMove(self._number(children), colour, has(children, "AFTER"))

    def count(self, children: Children) -> _Count:
        number = sum(int(token) for token in children if token.isdecimal())
        return _Count(number or None, has(children, "ORDINAL"))

    @staticmethod
    def _number(children: Children) -> int | None:
        count = child_of(children, _Count)
        return count.number if count else int(value_of(children, "NUMBER") or 0)


_PARSER: Parser[Reference] = Parser("reference", _ReferenceMeaning)


def parse_reference(symbols: Sequence[Symbol]) -> tuple[Reference | None, int]:
    """The reference with which the symbols begin, and its length."""
    return _PARSER.longest(symbols)
