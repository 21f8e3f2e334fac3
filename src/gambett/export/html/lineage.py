"""Links each game that goes on from an earlier one to its place there, and back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.export.html.score import Score
from gambett.export.html.tree import Link, Node


def link_games(scores: Sequence[Score]) -> None:
    """A game whose parent is not in the page gets no link."""
    for index, score in enumerate(scores):
        tags = score.game.tags
        if not (score.junction or "Parent" in tags or "ContinuedFrom" in tags):
            continue
        for parent, node in _places(score, scores[:index][::-1]):
            place = f"after {tags['After']}" if "After" in tags else tags.get("BranchPoint", "")
            score.origin = Link((node or parent).id, parent.title, place)
            first = score.own[0] if score.own else score
            (node or parent).sequels.append(Link(first.id, score.title))
            break


def _places(score: Score, earlier: Sequence[Score]) -> Iterator[tuple[Score, Node | None]]:
    """Titles may be lost or repeated, so the place must also have the very moves inherited."""
    tags = score.game.tags
    name = tags.get("ContinuedFrom", tags.get("Parent"))
    named = [other for other in earlier if name in _names(other)]
    if score.junction is None:
        yield from ((other, None) for other in named)
        return
    inherited = _told(score.junction)
    for other in (*named, *earlier):
        level = (node for node in other.nodes if node.ply == score.junction.ply)
        yield from ((other, node) for node in level if _told(node) == inherited)


def _names(score: Score) -> tuple[str, str]:
    """The corpus calls a game by the end of its source."""
    return score.game.title, score.game.source.rpartition("/")[2]


def _told(node: Node) -> list[tuple[str, int]]:
    return [(each.move.uci, each.move.line) for each in node.lineage()]
