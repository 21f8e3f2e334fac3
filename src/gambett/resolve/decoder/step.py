"""What the search is made of: a move that fits, and a step along one edge."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import chess

from gambett.model.costs import Costs, points
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.change import Change


class Fit:
    """A legal move that an option allows, with the change of the words that it needs, if any."""

    __slots__ = ("before", "change", "costs", "move", "option", "reached", "surprise")

    def __init__(self, before: Position, move: chess.Move, change: Change, option: int = 0) -> None:
        self.before = before
        self.move = move
        self.change = change
        self.option = option
        self.costs = change.costs
        self.surprise = 0.0
        """How unlike a player the move is. It ranks paths, and is no part of their cost."""
        self.reached: Position | None = None
        """`after`, once it has been asked for."""

    @property
    def after(self) -> Position:
        if self.reached is None:
            self.reached = self.before.after(self.move)
        return self.reached

    @property
    def gist(self) -> tuple[int | None, ...]:
        """The move as a reader would cite it, whichever of two like pieces makes it."""
        origin, target = self.move.from_square, self.move.to_square
        kind = self.before.board.piece_type_at(origin)
        return kind, target, origin if kind == chess.PAWN else None

    @property
    def san(self) -> str:
        return self.before.san(self.move)

    @property
    def numbered(self) -> str:
        return self.before.numbered(self.move)


class Edge(Enum):
    START = auto()
    PLAY = auto()
    """The slot tells a move: as printed, strained or emended."""
    EXTEND = auto()
    """The slot says more of the move before."""
    SKIP = auto()
    STOP = auto()
    """The slot is not read, and nor are those after it until one branches."""
    GAP = auto()
    """A move that the text lacks is played before the slot."""
    BRANCH = auto()
    """The slot's move is played from another place."""

    __hash__ = object.__hash__


# Before Python 3.12 an enum's member is slow to look up, and a search does little else.
PLAY, SKIP, STOP, GAP, BRANCH = Edge.PLAY, Edge.SKIP, Edge.STOP, Edge.GAP, Edge.BRANCH


class Step:
    """One edge of a path, and the state to which it leads. It is never changed once made.

    `before` runs back through the text, and `parent` through the game.
    """

    __slots__ = (
        "before", "costs", "depth", "edge", "fit", "index", "offset", "parent", "price", "rank",
        "slot", "stopped", "total",
    )  # fmt: skip

    def __init__(self, before: Step, edge: Edge, costs: Costs, fit: Fit | None = None) -> None:
        self.before: Step | None = before
        self.edge = edge
        self.costs = costs
        self.fit = fit
        self.slot: int = before.index
        """The slot that it reads or, if it reads none, that it leads up to."""
        self.index: int = self.slot + (edge is not GAP and edge is not BRANCH)
        """The slot to be read next."""
        price = points(costs) if costs else 0
        self.total: float = before.total + price
        self.price: float = self.total - before.total
        self.rank: float = before.rank + price + (fit.surprise if fit else 0)
        """The total, with the surprise of the moves played."""
        self.parent: Step | None = before if before.fit else before.tip
        self.depth: int = before.depth + (fit is not None)
        """How many plies the line in hand has, from the beginning of its game."""
        self.offset: int = before.offset
        """How far the printed numbers were last seen to run ahead of the count."""
        self.stopped: bool = edge is STOP or (before.stopped and edge is SKIP)
        """No line is in hand."""

    @property
    def tip(self) -> Step:
        """The last move of the line in hand, or its game's start."""
        return self if self.fit or self.parent is None else self.parent

    @property
    def position(self) -> Position:
        if fit := self.fit:
            return fit.reached or fit.after
        return self.tip.position

    @property
    def turn(self) -> chess.Color:
        """Most steps that a search tries end here, and their positions need never be made."""
        return not self.fit.before.board.turn if self.fit else self.position.board.turn

    @property
    def stands_in(self) -> bool:
        """Whether its move is one of many that would do."""
        return self.fit is not None and self.fit.change.description.open

    def history(self) -> Iterator[Step]:
        """This step and those before it, back to the start of the passage."""
        step: Step | None = self
        while step:
            yield step
            step = step.before

    def lineage(self) -> Iterator[Step]:
        """The moves of the line in hand, the last first, and then the start of its game."""
        step: Step | None = self.tip
        while step:
            yield step
            step = step.parent

    def path(self) -> list[Step]:
        """The edges from the start of the passage to here."""
        return [*self.history()][-2::-1]

    def words(self) -> str:
        """Where the line in hand has come to, for a message."""
        fit = self.tip.fit
        return f"after {fit.numbered}" if fit else "at the beginning"


class Start(Step):
    """Where a passage begins. With no line in hand, its first move has to branch."""

    __slots__ = ("_position",)

    def __init__(self, position: Position, *, stopped: bool = False) -> None:
        self._position = position
        self.before = self.parent = self.fit = None
        self.edge, self.costs, self.stopped = Edge.START, (), stopped
        self.slot, self.index, self.total, self.depth, self.offset = -1, 0, 0.0, 0, 0
        self.rank = self.price = 0.0

    @property
    def position(self) -> Position:
        return self._position


class Place(NamedTuple):
    """A move from which a line may go on, and the cost of its doing so."""

    step: Step
    costs: Costs = ()


def branch(before: Step, place: Place, costs: Costs) -> Step:
    step = Step(before, BRANCH, (*costs, *place.costs))
    step.parent, step.depth, step.offset = place.step, place.step.depth, place.step.offset
    return step
