"""Each opening that a game bears, with the books that reach its position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gambett.corpus.loading.openings import Openings
from gambett.corpus.site.volume import Volume
from gambett.export.merged.tree import Node, Telling, Tree, merge
from gambett.model.reading import Game

_DOUBT = "in doubt"


class Witness(NamedTuple):
    """A book that reaches a position, and its plainest game to do so."""

    volume: Volume
    game: Game
    caveat: str


class IndexEntry(NamedTuple):
    name: str
    line: str
    fragment: str
    """Its place in the explorer."""
    witnesses: list[Witness]
    """The oldest first."""


def opening_index(volumes: Sequence[Volume], games: Sequence[Game]) -> list[IndexEntry]:
    """`games` are those of the tree. The oldest game of each name gives its line."""
    trees = merge(games)
    in_tree = {game.source: (n, game) for n, tree in enumerate(trees) for game in tree.games}
    entries: dict[str, IndexEntry] = {}
    for volume in volumes:
        for source, name, plies in _named(volume):
            if name not in entries:
                number, game = in_tree[source]
                node = _reached(trees[number], game, plies)
                sans = ",".join(step.best.move.san.rstrip("+#") for step in node.path())
                fragment = f"{number + 1}:{sans}" if number else sans
                witnesses = list(_witnesses(volumes, trees[number], node))
                entries[name] = IndexEntry(name, node.line(), fragment, witnesses)
    return sorted(entries.values(), key=lambda it: (it.witnesses[0].volume.book.year, it.name))


def _named(volume: Volume) -> Iterator[tuple[str, str, int]]:
    """A name that an editor gave to one game stands for all its moves."""
    openings = Openings(volume.work)
    own = {f"{volume.work.id}/{game.id}": game.opening for game in volume.work.games}
    for game in volume.games:
        if name := own.get(game.source):
            yield game.source, name, len(game.moves)
        elif last := openings.last_reached(game.fen, game.moves):
            yield game.source, last.opening.name, last.plies


def _reached(tree: Tree, game: Game, plies: int) -> Node:
    node = tree.root
    for move in game.moves[:plies]:
        node = next(child for child in node.children if child.best.move.uci == move.uci)
    return node


def _witnesses(volumes: Sequence[Volume], tree: Tree, node: Node) -> Iterator[Witness]:
    told = [(it.game, _caveat(it)) for each in (node, *node.twins) for it in each.tellings]
    for volume in volumes:
        every = told or [(game, "") for game in tree.games]
        own = [pair for pair in every if pair[0].source.startswith(f"{volume.work.id}/")]
        if own:
            yield Witness(volume, *min(own, key=lambda pair: (_DOUBT in pair[1], len(pair[1]))))


def _caveat(telling: Telling) -> str:
    caveats = {
        _DOUBT: telling.after_doubt or not telling.move.status.certain,
        "in a variation": telling.in_variation,
        "colours swapped": "ColoursSwapped" in telling.game.tags,
    }
    return ", ".join(caveat for caveat, holds in caveats.items() if holds)
