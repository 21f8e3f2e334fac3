"""The meaning of the rules in `odds.lark`: which men are given, or taken off the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gambett.model.description import Kind
from gambett.parse.core import Children, CoreMeaning, child_of, has, value_of
from gambett.parse.engine import Parser, Symbol
from gambett.parse.terms import Name
from gambett.records import replace


class Odds(NamedTuple):
    men: tuple[Name, ...] = ()
    with_the_move: bool = False
    """As in "Pawn and two moves"."""
    price: tuple[Name, ...] = ()
    """The men that the other player gives in return."""
    receiver: str = ""
    off_the_board: bool = False
    """The words say so, where "remove" or "take" alone may tell a move."""
    called: str = ""
    """ODDS or ADVANTAGE, if either word is used."""


class _OddsMeaning(CoreMeaning):
    def start(self, children: Children) -> Odds:
        return child_of(children, Odds) or Odds()

    def removal(self, children: Children) -> Odds:
        return self.start(children)._replace(off_the_board=has(children, "OFF", "BOARD"))

    def that_of(self, children: Children) -> Odds:
        name: Name = children[-1]
        return Odds((replace(name, kinds=(*name.kinds, Kind.PAWN)),))

    def gift(self, children: Children) -> Odds:
        given, *price = (child for child in children if isinstance(child, Odds))
        return given._replace(
            price=price[0].men if price else (),
            receiver=value_of(children, "PERSON") or "",
            called=next((word for word in ("ODDS", "ADVANTAGE") if has(children, word)), ""),
        )

    def men(self, children: Children) -> Odds:
        names = tuple(child for child in children if isinstance(child, Name))
        return Odds(names, with_the_move=children[-1] is True)

    def moves(self, _: Children) -> bool:
        return True

    def price(self, children: Children) -> Odds:
        return self.start(children)


_PARSER: Parser[Odds] = Parser("odds", _OddsMeaning)


def parse_odds(symbols: Sequence[Symbol]) -> tuple[Odds | None, int]:
    """The odds that the first of these symbols tell, and how many tell them."""
    return _PARSER.longest(symbols)
