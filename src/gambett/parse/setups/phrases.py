"""The meaning of the rules in `setup.lark`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess
from lark import Token as Symbol

from gambett.lexicon import Token
from gambett.model.description import Kind
from gambett.parse.core import Children, child_of, has, value_of
from gambett.parse.engine import Parser
from gambett.parse.numerals import roman_value

_LONGEST_PHRASE = 24
_KINDS = {kind.value: kind for kind in Kind}


class Owner(NamedTuple):
    colour: chess.Color | None = None
    adverse: bool = False
    own: bool = False


class Name(NamedTuple):
    """ "The adverse King's Bishop": a man, or the file on which he begins."""

    kinds: tuple[Kind | None, ...] = ()
    """None is a word that names no man of the game."""
    owner: Owner = Owner()


class House(NamedTuple):
    """With no name it is on the man's own file, and with no rank it is where he begins."""

    name: Name = Name()
    rank: int | None = None
    square: chess.Square | None = None
    bare: bool = False
    """It is only a number, as in "Pawns at K. 4 and 5"."""


class Placing(NamedTuple):
    house: House
    man: Name | None = None
    """None for another of the kind named last."""
    number: int | None = None


class Label(NamedTuple):
    colour: chess.Color | None


class Tally(NamedTuple):
    men: int
    black: int | None = None
    """If both sides are counted, `men` are White's."""


class Task(NamedTuple):
    """A stipulation, or only who is to move."""

    side: chess.Color | None = None
    mate_in: int | None = None
    has_aim: bool = False
    has_turn: bool = False


class Caption(NamedTuple):
    kind: str
    """Empty for a bare "No. 3"."""
    number: int
    solves: bool = False


Meaning = Placing | Label | Tally | Task | Caption


class Phrase(NamedTuple):
    meaning: Meaning | None
    """None for one token that begins no phrase."""
    tokens: Sequence[Token]


class _Meaning:
    def start(self, children: Children) -> Meaning:
        meaning: Meaning = children[0]
        return meaning

    def placing(self, children: Children) -> Placing:
        man, *possessors = (child for child in children if isinstance(child, Name))
        for possessor in possessors:
            owner = possessor.owner if man.owner.colour is None else man.owner
            man = Name((*possessor.kinds, *man.kinds), owner)
        house = child_of(children, House) or self.coordinate(children)
        return Placing(house, man, _number(children))

    def further(self, children: Children) -> Placing:
        return Placing(children[-1])

    def man(self, children: Children) -> Name:
        pieces = (child for child in children if isinstance(child, Symbol))
        return Name(tuple(map(_KINDS.get, pieces)), child_of(children, Owner) or Owner())

    def owner(self, children: Children) -> Owner:
        colour = value_of(children, "COLOUR")
        side = None if colour is None else colour == chess.COLOR_NAMES[chess.WHITE]
        return Owner(side, has(children, "ADVERSE"), has(children, "OWN"))

    def house_of_a_man(self, children: Children) -> House:
        return House(children[0], children[1].rank)

    def counted_house(self, children: Children) -> House:
        owner, name = child_of(children, Owner), child_of(children, Name) or Name()
        house = child_of(children, House) or House()
        if owner and (owner.adverse or owner.colour is not None or not name.kinds):
            name = name._replace(owner=owner)
        return House(name, house.rank, bare=len(children) == 1 and house.bare)

    def coordinate(self, children: Children) -> House:
        name = value_of(children, "COORDINATE")
        return House(square=chess.parse_square(name)) if name else House()

    def home(self, _: Children) -> House:
        return House()

    def rank(self, children: Children) -> House:
        number = value_of(children, "ORDINAL", "DIGIT")
        # "His last house" is the eighth, but no list says so: the rank is left impossible.
        rank = 1 if number is None else int(number) if number.isdecimal() else 0
        return House(rank=rank, bare=number is not None)

    def label(self, children: Children) -> Label:
        return Label((child_of(children, Owner) or Owner()).colour)

    def tally(self, children: Children) -> Tally:
        if has(children, "PLUS"):
            return Tally(int(children[1]), int(children[3]))
        return Tally(_number(children) or 0)

    def task(self, children: Children) -> Task:
        parts = [child for child in children if isinstance(child, Task)]
        side = (child_of(children, Owner) or Owner()).colour
        return parts[-1]._replace(side=side, has_turn=parts[0].has_turn)

    def turn(self, children: Children) -> Task:
        """ "White plays" alone may begin any sentence about a move."""
        return Task(has_turn=len(children) > 1)

    def aim(self, children: Children) -> Task:
        return child_of(children, Task) or Task(has_aim=True)

    def mate(self, children: Children) -> Task:
        return Task(mate_in=_number(children), has_aim=True)

    def caption(self, children: Children) -> Caption:
        number = _number(children) or roman_value(value_of(children, "ROMAN") or "")
        return Caption(value_of(children, "KIND") or "", number or 0, has(children, "SOLUTION"))


def _number(children: Children) -> int | None:
    number = value_of(children, "COUNT", "DIGIT")
    return int(number) if number else None


_PARSER: Parser[Meaning] = Parser("setup", _Meaning)


def first_phrase(tokens: Sequence[Token]) -> Phrase:
    """The longest that the tokens begin with. None runs on into another paragraph."""
    near = tokens[:_LONGEST_PHRASE]
    end = next((at for at, token in enumerate(near) if at and token.breaks > 1), len(near))
    meaning, length = _PARSER.longest([token.symbol for token in near[:end]])
    return Phrase(meaning, tokens[: max(length, 1)])


def phrases_in(tokens: Sequence[Token]) -> Iterator[Phrase]:
    at = 0
    while at < len(tokens):
        yield (phrase := first_phrase(tokens[at : at + _LONGEST_PHRASE]))
        at += len(phrase.tokens)
