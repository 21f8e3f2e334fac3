"""What a merged tree says in words of a move's sources, doubts and transpositions."""

from __future__ import annotations

from collections.abc import Iterator

from gambett.export.merged.books import book_of, players_of
from gambett.export.merged.tree import Node, Telling
from gambett.model.notes import standing
from gambett.text import counted, shorten

_MOST_CITED = 3
_LONGEST_TITLE = 50


def citation(telling: Telling) -> str:
    """As in `Greco 1656, Gambett. XIV, p. 39, line 1532`."""
    game, move = telling.game, telling.move
    parts = (
        book_of(game).name,
        shorten(game.title, _LONGEST_TITLE).removesuffix("."),
        players_of(game),
        move.page and f"p. {move.page}",
        f"line {move.line}",
        "in a variation" if telling.in_variation else "",
        "colours swapped" if "ColoursSwapped" in game.tags else "",
    )
    return ", ".join(filter(None, parts))


def remark_on(node: Node) -> str:
    return " ".join(_sentences(node))


def _sentences(node: Node) -> Iterator[str]:
    best, tellings = node.best, node.tellings
    others = [it for it in tellings if it is not best and not it.move.inherited]
    before = node.parent.tellings if node.parent else []
    begins_a_line = len(before) != len(tellings) or (node.parent and len(node.parent.children) > 1)
    if begins_a_line or not best.move.status.certain:
        cited = [best, *others][:_MOST_CITED]
        rest = len(tellings) - len(cited)
        more = f"; and {counted(rest, 'more game')}" if rest else ""
        yield f"In {'; '.join(map(citation, cited))}{more}."
    for telling in others:
        if not telling.move.status.certain:
            yield f"Bracketed in {citation(telling)}. {standing(telling.move)}"
    for telling in tellings:
        if telling.is_last and not telling.in_variation:
            game = telling.game
            result = "" if game.result == "*" else f" ({game.result})"
            yield f"{'End of' if game.complete else 'Cut short in'} {citation(telling)}{result}."
    for twin in node.transpositions:
        yield f"Transposes to {twin.line()}, in {citation(twin.best)}."
