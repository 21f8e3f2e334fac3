"""What the parts of a castling mean, in every dialect: its verb, men, side and houses."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.model.description import Description, Kind, Man, Wing
from gambett.parse.terms import Name, Told, with_facts
from gambett.records import replace


def are_castlers(men: Sequence[Name | Man]) -> bool:
    """Whether "changes", said of these men, is castling and not an exchange."""
    return all(man.kind in (Kind.KING, Kind.ROOK) for man in men)


def castled(told: Told, men: Sequence[Name]) -> Told:
    """The move as a castling, with the first Rook among the men named."""
    rook = next((man for man in men if man.kind is Kind.ROOK), None)
    return with_facts(replace(told, partner=told.partner or rook), castles=True)


def in_one_turn(first: Told, second: Told) -> Told | None:
    """The castling that two clauses tell together, if they do. Other facts are the first's.

    As in "castles, placing his Rook in the King's house", or "King to his Knight's
    house, and Rook to the Bishop's".
    """
    pair = sorted((first, second), key=lambda told: [it.kind for it in told.movers] != [Kind.KING])
    parts = [([it.kind for it in t.movers], [it.rank for it in t.places], t.victims) for t in pair]
    if parts == [([Kind.KING], [1], ()), ([Kind.ROOK], [1], ())]:
        first, second = replace(pair[0], facts=first.facts), pair[1]
    elif not first.facts.castles or second.victims or not are_castlers(second.movers):
        return None
    if second.places and {man.kind for man in second.movers} == {Kind.ROOK}:
        return castled(replace(first, partner_place=second.places[0]), second.movers)
    return replace(first, places=first.places or second.places)


def castling(facts: Description, men: Sequence[Man], *sides: Wing | None) -> Description | None:
    """The castling of these men, subject first; None if one of them cannot castle.

    The house in `facts` is the King's, unless the Rook is the subject or the King stands there.
    Where the words name both sides, the board is left to choose.
    """
    named = [man for man in men if man.kind]
    wings = {facts.castle_wing, *sides, *(man.wing for man in named)} - {None}
    if not are_castlers(named):
        return None
    to = facts.to
    kings_own = to and to.file and to.file.man is Kind.KING
    if to and not facts.rook_to and (kings_own or (men and men[0].kind is Kind.ROOK)):
        facts = replace(facts, to=None, rook_to=to)
    return replace(facts, castles=True, castle_wing=wings.pop() if len(wings) == 1 else None)
