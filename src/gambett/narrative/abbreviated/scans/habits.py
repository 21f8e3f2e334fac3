"""What one book's printer and scanner do again and again, as its certain moves show."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

import chess
from msgspec import Struct, field

from gambett.narrative.abbreviated.scans.order.fitting import Choice, fitted
from gambett.narrative.abbreviated.scans.order.offers import Order, usual_weights
from gambett.narrative.abbreviated.scans.order.traits import PlaceOfCell, ways_on
from gambett.narrative.abbreviated.scans.play.games import Game
from gambett.parse.scans.forms import CUT_OFF, ENDING, POSSESSIVE, PRINTED, UNPRINTED, WHENCE
from gambett.parse.scans.matching import Letters
from gambett.parse.scans.spelling import Printing, Spelling

_A_HABIT, _MOST_TOLD = 3, 10
_SELDOM, _FEW_GAMES = 20, 10
_TRUST, _ROUNDS, _NEGLIGIBLE = 8.0, 20, 1e-4
_AROUND, _A_TROUBLE = 6, 4.0
"""A choice of a cell is borne out if so many plies on either side have at most one such price."""


class Examples(Struct):
    """What some games show."""

    printings: Counter[Printing] = field(default_factory=Counter)
    choices: list[Choice] = field(default_factory=list)
    beginners: list[chess.Color] = field(default_factory=list)

    def add(self, game: Game, letters: Letters, order: Order) -> None:
        self.beginners.append(game.end.path()[0].plays.position.board.turn)
        for edge, cell, _, unrivalled, _ in game.plies:
            if unrivalled and cell and edge.form:
                printings = letters.printings(cell.letters, edge.form)
                self.printings.update(it for it in printings if CUT_OFF not in it[1])
        self.choices += choices_in(game, order)


def choices_in(game: Game, order: Order) -> Iterator[Choice]:
    plain = [bool(it.edge.form) and it.edge.price < _A_TROUBLE for it in game.plies]
    plain += [not game.unfinished] * (_AROUND + 1)
    for node, ply in zip(game.end.path(), [*game.plies, None], strict=True):
        around = plain[max(node.ply - _AROUND, 0) : node.ply], plain[node.ply + 1 :][:_AROUND]
        if (
            node.ply
            and len(game.plies) >= 2 * _AROUND
            and all(it.count(False) < 2 for it in around)
        ):
            places, traits = ways_on(game.layout, node.ply, node.trail)
            offer = ply and ply.edge.offer
            if offer and offer.at not in places:
                continue
            taken = places.index(offer.at) if offer else len(places) + (ply is None)
            odds = order.odds(traits)
            kept = [at for at, each in enumerate(odds) if each >= _NEGLIGIBLE * odds[taken]]
            yield Choice([traits[at] for at in kept], kept.index(taken))


class Habits(Struct, dict=True):
    printings: Counter[Printing] = field(default_factory=Counter)
    order: Order = field(default_factory=lambda: Order(usual_weights()))
    orders: Counter[str] = field(default_factory=Counter)
    either_begins: bool = True
    """Where White always does, "Black" before "White" is only the scanner's order."""

    @classmethod
    def shown_by(cls, examples: Sequence[Examples]) -> Habits:
        choices = [choice for each in examples for choice in each.choices]
        taken = (traits[at][0] for traits, at in choices)
        beginners = [colour for each in examples for colour in each.beginners]
        return cls(
            sum((each.printings for each in examples), Counter()),
            Order(fitted(choices, usual_weights(), _TRUST, _ROUNDS)),
            Counter(_order_in_words(each) for each in taken if isinstance(each, PlaceOfCell)),
            beginners.count(chess.BLACK) * _SELDOM >= len(beginners) or len(beginners) < _FEW_GAMES,
        )

    @cached_property
    def spelling(self) -> Spelling:
        return Spelling(self.printings)

    def has(self, printing: Printing) -> bool:
        sign, letters = printing
        return _is_usual(sign, letters) or self.printings[printing] >= _A_HABIT

    def in_words(self) -> str:
        """Empty if the book is as any clean one would be."""
        habits = (it for it in self.printings.most_common() if not _is_usual(*it[0]))
        letters = [
            f'"{letters}" for "{sign}" {count} times' if letters else f'"{sign}" lost {count} times'
            for (sign, letters), count in habits
            if count >= _A_HABIT and sign not in (WHENCE, POSSESSIVE, ENDING)
        ]
        orders = [f"{count} {order}" for order, count in self.orders.most_common()]
        return (
            f"from {self.orders.total():,} certain moves, Gambett learned that this scan has "
            f"{', '.join(letters[:_MOST_TOLD])}; of those moves, it sets {', '.join(orders)}"
        ) * bool(letters)


def _order_in_words(cell: PlaceOfCell) -> str:
    if cell.own == "1":
        return "column after column"
    if cell.other == "1" and not (cell.own_again and cell.own != "2"):
        return "in rows"
    return "in panels side by side" if cell.own_again else "elsewhere"


def _is_usual(sign: str, letters: str) -> bool:
    return letters in PRINTED[sign] if letters else UNPRINTED.get(sign) == 0
