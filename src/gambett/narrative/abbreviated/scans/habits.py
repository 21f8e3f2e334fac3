"""What one book's printer and scanner do again and again, as its certain moves show."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from gambett.narrative.abbreviated.scans.games import Game
from gambett.narrative.abbreviated.scans.order import Order
from gambett.parse.scans.matching import Letters
from gambett.parse.scans.spelling import Printing


@dataclass
class Habits:
    printings: Counter[Printing] = field(default_factory=Counter)
    orders: Counter[Order] = field(default_factory=Counter)

    def __add__(self, other: Habits) -> Habits:
        return Habits(self.printings + other.printings, self.orders + other.orders)

    def learn(self, game: Game, letters: Letters) -> None:
        for edge, cell, _, sure in game.plies:
            if sure and cell and edge.form and edge.offer:
                self.orders[edge.offer.order] += 1
                self.printings.update(letters.printings(cell.letters, edge.form))
