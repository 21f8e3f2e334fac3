"""Ties a listed game to the place in an earlier one from which it goes on."""

from __future__ import annotations

from collections.abc import Sequence

import chess

from gambett.lexicon import Lexicon
from gambett.model.description import Kind
from gambett.model.document import Document, Span
from gambett.model.passage import Continuation, Slot
from gambett.narrative.headings import Heading, titles_among
from gambett.narrative.lineage import Game, Lineage
from gambett.narrative.listed.interlude import Interlude


def continuation(
    opening: Interlude, slots: Sequence[Slot], games: Lineage, document: Document, lexicon: Lexicon
) -> Continuation | None:
    heading, printed = opening.heading, opening.move_number
    if opening.to_sign:
        reference, span = opening.to_sign
        named = reference and games.numbered(reference.game)
        return Continuation(named.key if named else None, span, reference and reference.sign)
    if heading is None or not (heading.is_branch or heading.reference):
        return None
    # A whole game's heading lists its back games, and a variation may be printed whole.
    from_the_first = printed == 1 or (printed is None and may_be_first(slots[0]))
    parent = games.parent_of(heading)
    if printed is None:
        placed = heading.is_sequel or bool(heading.place and (heading.is_branch or heading.parent))
    else:
        placed = bool(heading.is_branch and heading.place and parent)
    if from_the_first and not placed:
        return None
    span = heading.reference or heading.span
    if parent is None or _is_out_of_reach(parent, heading, document, lexicon):
        return Continuation(None, span, ply=0)
    ply = _ply(heading, printed, slots, _first_side(parent.passage.slots))
    if ply is None and heading.is_sequel:
        before = parent.passage.continues
        inherited = before.ply if before else 0
        ply = None if inherited is None else inherited + len(parent.passage.slots)
    return Continuation(parent.passage.key, span, ply=ply)


def may_be_first(slot: Slot) -> bool:
    return any(
        told.man.kind in (Kind.PAWN, Kind.KNIGHT)
        and not told.takes
        and bool(told.distance or (told.to and told.to.rank in (3, 4)))
        for told in slot.readings
    )


def _ply(
    heading: Heading, printed: int | None, slots: Sequence[Slot], began: bool | None
) -> int | None:
    """How many of the parent's plies come before the first of these moves."""
    place, side, number = heading.place, _first_side(slots), printed
    if place and place.number:
        named = None if place.colour is None else place.colour == "white"
        if side is None and printed is None and named is not None:
            side = named != place.after
        replies = side is not None and side != (began is not False)
        number = place.number + (place.after and not (replies and named is not side))
        # It may repeat some moves before the one that its heading names.
        if printed and (printed > 1 or may_be_first(slots[0])):
            number = min(number, printed) if printed != number + 1 else printed
    if number is None:
        return None
    return 2 * (number - 1) + (side is not None and side != (began is not False))


def _first_side(slots: Sequence[Slot]) -> chess.Color | None:
    """Who makes the first move, though its own label be lost."""
    sides = (slot.side != bool(at % 2) for at, slot in enumerate(slots) if slot.side is not None)
    return next(sides, None)


def _is_out_of_reach(parent: Game, heading: Heading, document: Document, lexicon: Lexicon) -> bool:
    """Whether another game was headed since, of which no list was made: that one is meant."""
    if heading.parent and heading.parent.number and parent.title.number:
        return False
    between = Span(parent.passage.span.end, max(heading.span.start, parent.passage.span.end))
    titles = titles_among(lexicon.tokens(document, between), document, lexicon)
    # A running head may repeat the parent's title.
    return any(not title.is_branch and title.number != parent.title.number for title in titles)
