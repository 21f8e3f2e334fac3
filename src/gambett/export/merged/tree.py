"""Lays games over one another, move by move, and finds where their lines transpose."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import chess

from gambett.export.merged.books import age_of
from gambett.export.movetext import bracketed, first_ply, move_number
from gambett.model.reading import Game, Move


class Telling(NamedTuple):
    """A move as one game has it."""

    game: Game
    move: Move
    in_variation: bool
    after_doubt: bool
    """The game comes here by way of a bracketed move."""
    is_last: bool
    """Its line ends here."""


@dataclass(eq=False, repr=False)
class Node:
    """A position, as one order of moves reaches it."""

    parent: Node | None
    ply: int
    """That of the move which leads here."""
    position: Hashable
    tellings: list[Telling] = field(default_factory=list)
    """One for each game that plays the move, the oldest book first."""
    children: list[Node] = field(default_factory=list)
    """The most played first."""
    twins: list[Node] = field(default_factory=list)
    """Other orders of moves that reach the position, in any tree."""

    @property
    def best(self) -> Telling:
        """The oldest that is certain, so the move is bracketed only if every game brackets it."""
        return min(self.tellings, key=lambda it: (not it.move.status.certain, it.move.inherited))

    @property
    def transpositions(self) -> list[Node]:
        """The twins whose lines meet this one here, and not a move earlier."""
        before = self.parent and self.parent.position
        return [twin for twin in self.twins if twin.parent and twin.parent.position != before]

    def path(self) -> list[Node]:
        """From the first move to this one."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def line(self) -> str:
        return numbered(self.path())

    def walk(self) -> Iterator[Node]:
        """Itself, then each line below it in turn."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)


class Tree(NamedTuple):
    fen: str
    root: Node
    games: list[Game]


def numbered(run: list[Node]) -> str:
    """As in `1... e5 2. [f4]`."""
    return " ".join(
        f"{move_number(node.ply)} " * (not index or node.ply % 2 == 0) + bracketed(node.best.move)
        for index, node in enumerate(run)
    )


def merge(games: Iterable[Game]) -> list[Tree]:
    """The usual starting position comes first, and the others by their number of games."""
    by_start: dict[Hashable, Tree] = {}
    for game in sorted(games, key=age_of):
        board = chess.Board(game.fen)
        start = _position(board)
        tree = by_start.setdefault(
            start, Tree(game.fen, Node(None, first_ply(game) - 1, start), [])
        )
        tree.games.append(game)
        _add_line(tree.root, board, game, game.moves, False)
    trees = sorted(by_start.values(), key=lambda it: (it.fen != chess.STARTING_FEN, -len(it.games)))
    _arrange([node for tree in trees for node in tree.root.walk()])
    return trees


def _position(board: chess.Board) -> Hashable:
    """What `board.epd()` says, at a tenth of its cost."""
    men = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    in_passing = board.ep_square if board.has_legal_en_passant() else None
    white = board.occupied_co[chess.WHITE]
    return men, white, board.turn, board.clean_castling_rights(), in_passing


def _add_line(
    node: Node, board: chess.Board, game: Game, line: tuple[Move, ...], after_doubt: bool
) -> None:
    forks = []
    for move in line:
        forks += [
            (node, board.copy(stack=False), game, variation, after_doubt)
            for variation in move.variations
        ]
        board.push(chess.Move.from_uci(move.uci))
        node = _child(node, _position(board))
        # A variation may begin by repeating a move of its own game.
        if not node.tellings or node.tellings[-1].game is not game:
            aside = line is not game.moves
            node.tellings.append(Telling(game, move, aside, after_doubt, move is line[-1]))
        after_doubt |= not move.status.certain
    for fork in forks:
        _add_line(*fork)


def _child(node: Node, position: Hashable) -> Node:
    child = next((each for each in node.children if each.position == position), None)
    if child is None:
        node.children.append(child := Node(node, node.ply + 1, position))
    return child


def _arrange(nodes: list[Node]) -> None:
    alike: dict[Hashable, list[Node]] = defaultdict(list)
    for node in nodes:
        node.children.sort(key=lambda child: -len(child.tellings))
        alike[node.position].append(node)
    for group in alike.values():
        for node in group if len(group) > 1 else ():
            node.twins = [other for other in group if not _in_one_line(node, other)]


def _in_one_line(first: Node, second: Node) -> bool:
    """A line that comes back to a position repeats it, and does not transpose."""
    earlier, later = sorted((first, second), key=lambda node: node.ply)
    while later.parent and later.ply > earlier.ply:
        later = later.parent
    return later is earlier
