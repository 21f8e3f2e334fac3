"""The meaning of the rules in `reference.lark`: where a game says that it goes on from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from lark import Token, Transformer

from gambett.parse.core import Children, value_of
from gambett.parse.engine import Parser, Symbol


class ToSign(NamedTuple):
    game: int | None
    """The number of the game named. None is the last one."""
    sign: str | None


class FromMove(NamedTuple):
    number: int | None
    colour: str | None


class _Count(NamedTuple):
    number: int | None


class _ReferenceMeaning(Transformer[Token, Any]):
    def start(self, children: Children) -> Any:
        return children[0]

    def to_sign(self, children: Children) -> ToSign:
        return ToSign(self._number(children), value_of(children, "SIGN"))

    def from_move(self, children: Children) -> FromMove:
        return FromMove(self._number(children), value_of(children, "COLOUR"))

    def count(self, children: Children) -> _Count:
        return _Count(sum(int(token) for token in children if token.isdecimal()) or None)

    @staticmethod
    def _number(children: Children) -> int | None:
        return next(child.number for child in children if isinstance(child, _Count))


_PARSER: Parser[ToSign | FromMove] = Parser("reference", _ReferenceMeaning())


def parse_reference(symbols: Sequence[Symbol]) -> tuple[ToSign | FromMove | None, int]:
    """The reference with which the symbols begin, and its length."""
    return _PARSER.longest(symbols)
