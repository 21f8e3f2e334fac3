"""What one book's printer and scanner do again and again, as its certain moves show."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from gambett.narrative.abbreviated.scans.games import Game
from gambett.narrative.abbreviated.scans.order import Order
from gambett.parse.scans.forms import ENDING, POSSESSIVE, PRINTED, UNPRINTED, WHENCE
from gambett.parse.scans.matching import Letters
from gambett.parse.scans.spelling import Printing

_A_HABIT, _MOST_TOLD = 3, 10


@dataclass
class Habits:
    printings: Counter[Printing] = field(default_factory=Counter)
    orders: Counter[Order] = field(default_factory=Counter)

    def __add__(self, other: Habits) -> Habits:
        return Habits(self.printings + other.printings, self.orders + other.orders)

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
        orders = [f"{count} {order.value}" for order, count in self.orders.most_common()]
        return (
            f"from {self.orders.total():,} certain moves, Gambett learned that this scan has "
            f"{', '.join(letters[:_MOST_TOLD])}; of those moves, it sets {', '.join(orders)}"
        ) * bool(letters)

    def learn(self, game: Game, letters: Letters) -> None:
        for edge, cell, _, unrivalled, _ in game.plies:
            if unrivalled and cell and edge.form and edge.offer:
                self.orders[edge.offer.order] += 1
                self.printings.update(letters.printings(cell.letters, edge.form))


def _is_usual(sign: str, letters: str) -> bool:
    return letters in PRINTED[sign] if letters else UNPRINTED.get(sign) == 0
