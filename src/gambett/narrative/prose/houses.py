"""Which squares the name of a house may mean, each with its cost."""

from __future__ import annotations

from gambett.model.costs import Cost
from gambett.model.description import House, Kind, Man, Side
from gambett.narrative.prose.referents import LESS, OTHER, Choices, Referents
from gambett.parse.naming import files_of_house
from gambett.parse.terms import Link, Owner, Place
from gambett.records import replace

_HALF_BOARD, _A_LEAP = 4, 3


def houses_of(place: Place, mover: Man, referents: Referents) -> Choices[House]:
    of = place.of and replace(place.of, owner=referents.impersonal(place.of.owner))
    named = replace(place, of=of, owner=referents.impersonal(place.owner))
    files, alike = files_of_house(named, mover, referents.view)
    if of and place.link in (Link.MAN, Link.FILE):
        plain = replace(named, of=replace(of, owner=Owner()))
        files += files_of_house(plain, mover, referents.view)[0]
    # "To the third of his" is of his Bishop, for no Knight keeps to his file.
    if place.link is Link.OWN_FILE and mover.kind is Kind.KNIGHT and place.rank == _A_LEAP:
        files, alike = [*files, None], True
    return [
        (House(file, place.rank, side), (*(OTHER if at and not alike else ()), *of_side))
        for side, of_side in _sides(place, mover, referents)
        for at, file in enumerate(dict.fromkeys(files))
    ]


def _sides(place: Place, mover: Man, referents: Referents) -> Choices[Side | None]:
    """From which side the house is counted. With none, the decoder tries the mover's first."""
    if place.link in (Link.OWN_FILE, Link.SELF) or not place.rank:
        return [(Side.OWN, ())]
    owners = (place.owner, *([place.of.owner] if place.of else []))
    owner = next((each for each in owners if referents.side_of(each)), place.owner)
    side = referents.side_of(owner)
    if side is None and place.of and place.of.owner.described:  # "The Parson's King's third".
        return [(Side.OWN, ()), (Side.ENEMY, LESS)]
    if side is not Side.ENEMY:
        return [(side and (owner.colour or side), ())]
    side = owner.colour or side
    far = place.rank > _HALF_BOARD
    # "Thy Knight to his Bishop's third" is the Knight's own. A file is one, whoever names it.
    of_the_man = owner.determiner in ("his", "her") and not (owner.contrary or owner.colour)
    either = of_the_man or place.link is Link.FILE
    if either and (far or place.link is Link.NONE or (of_the_man and mover.kind is Kind.KING)):
        return [(Side.OWN, ()), (Side.ENEMY, (Cost.ITS_OWNER,))]
    return [(side, ()), (Side.OWN, (Cost.ITS_OWNER,))] if either or far else [(side, ())]
