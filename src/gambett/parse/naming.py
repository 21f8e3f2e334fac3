"""Turns the text's names for men and houses into descriptions, from the mover's point of view."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from msgspec import Struct

from gambett.model.description import TWINS, Description, File, House, Kind, Man, Side, Wing
from gambett.parse.castling import castling
from gambett.parse.terms import Link, Name, Owner, Place, Told
from gambett.records import replace

_WINGS: dict[Kind | None, Wing] = {Kind.KING: Wing.KING, Kind.QUEEN: Wing.QUEEN}
_POSSESSIVES = ("his", "her", "its", "your", "my")
_HALF_BOARD = 4
_NAMES_A_FILE = (Link.MAN, Link.FILE)


class NoSuchManError(ValueError):
    """The words are grammatical but name nobody, as "the Knight's Rook" does."""


class Viewpoint(Struct, frozen=True):
    """How a text uses "his", "your" and "own"."""

    his: Side = Side.OWN
    your: Side = Side.OWN
    his_is_the_man: bool = True
    """ "His Bishop" is the moving man's own, on his wing, as in lists of moves."""
    kings_play: bool = False
    """ "His" is not "your" adversary, so "his own Knight" is the King's Knight."""
    kings_named: bool = False
    """The players are called Kings, so even "his Bishop" is likely to be the King's."""


LISTED = Viewpoint()


class Readings(NamedTuple):
    descriptions: tuple[Description, ...]
    alike: bool
    """None of them is likelier than another."""


def _side_of(owner: Owner, view: Viewpoint) -> Side | None:
    if owner.colour or owner.contrary:
        return owner.colour or Side.ENEMY
    if owner.determiner == "your" or (owner.determiner == "his" and not owner.own):
        return view.his if owner.determiner == "his" else view.your
    return Side.OWN if owner.own or owner.determiner in _POSSESSIVES else None


def readings(told: Told, view: Viewpoint) -> Readings:
    """Every way to take the words, likeliest first."""
    found: list[Description] = []
    alike = max(len(told.movers), len(told.places), len(told.victims)) > 1
    victims: list[Man | None] = [man for name in told.victims for man in men_named(name, view)]
    checker = men_named(told.checker, view)[0] if told.checker else None
    facts = replace(told.facts, checker=checker and replace(checker, side=None))
    movers = [man for name in told.movers or (Name(),) for man in men_named(name, view)]
    for mover, victim in product(movers, victims or [None]):
        houses: list[House | None] = [] if told.places else [None]
        for place in told.places:
            named, unsure = houses_named(place, mover, view)
            # A Pawn who takes leaves his own file.
            leaves = victim and place.link is Link.NONE and mover.kind is Kind.PAWN
            houses += [replace(house, file=None) for house in named] if leaves else named
            alike = alike or unsure
        if victim and view.his_is_the_man:
            victim = replace(victim, side=None)
        found += [replace(facts, man=mover, takes=victim, to=house) for house in houses]
    if facts.same and facts.castle_wing and not facts.castles:
        # "The same on the Queen's side".
        side = House(File(wing=facts.castle_wing))
        found = [replace(each, man=replace(each.man, at=side), castle_wing=None) for each in found]
    elif facts.same and any(name.owner.other and len(name.kinds) == 1 for name in told.movers):
        found = [replace(each, across=True) for each in found]
    if facts.castles:
        found = [_castling(description, told, view) for description in found]
    return Readings(tuple(dict.fromkeys(found)), alike)


def _castling(facts: Description, told: Told, view: Viewpoint) -> Description:
    men = [facts.man]
    if told.partner:
        rook, owner = men_named(told.partner, view)[0], told.partner.owner
        his_own = owner.own or (view.his_is_the_man and owner.determiner == "his")
        unsaid = not (rook.wing or facts.castle_wing)
        men.append(replace(rook, wing=Wing.KING) if his_own and unsaid else rook)
    if told.partner_place:
        facts = replace(facts, rook_to=houses_named(told.partner_place, Man(Kind.ROOK), view)[0][0])
    if described := castling(replace(facts, man=Man(Kind.KING)), men):
        return described
    raise NoSuchManError


def men_named(name: Name, view: Viewpoint) -> list[Man]:
    *possessors, kind = _without_player(name.kinds)
    side = _side_of(name.owner, view)
    man = Man(kind, side=None if side is Side.OWN else side, last_moved=name.last_moved)
    if name.at:
        at = houses_named(name.at, man, view)[0][0]
        man = replace(man, at=House(at.file if name.at.link in _NAMES_A_FILE else None, at.rank))
    if kind is Kind.PAWN:
        files = _files(tuple(possessors), name, view, of_pawn=True)
        men = [replace(man, file=file, doubled=name.owner.doubled) for file in files]
    elif not possessors:
        men = [replace(man, wing=_wing_of(name, view) if kind in TWINS else None)]
    elif len(possessors) == 1 and possessors[0] in _WINGS and kind is not possessors[0]:
        men = [replace(man, wing=_WINGS[possessors[0]] if kind in TWINS else None)]
    else:
        raise NoSuchManError
    if view.kings_play and name.owner.colour and possessors == [Kind.KING]:
        # "The white King's Knight" is a particular Knight, unless only White's other one will do.
        men.append(man)
    return list(dict.fromkeys(men))


def _without_player(kinds: tuple[Kind | None, ...]) -> tuple[Kind | None, ...]:
    """In "the black King's Queen's Bishop" the King is only the owner."""
    return kinds[1:] if len(kinds) > 1 and kinds[0] in _WINGS and kinds[1] in _WINGS else kinds


def _wing_of(name: Name, view: Viewpoint) -> Wing | None:
    if name.wing:
        return name.wing
    if name.owner.determiner == "her":
        return Wing.QUEEN
    return Wing.KING if name.owner.own and view.kings_play else None


def _files(
    kinds: tuple[Kind | None, ...], name: Name, view: Viewpoint, *, of_pawn: bool
) -> list[File | None]:
    """The file that these possessors name."""
    wing = _wing_of(name, view)
    if not kinds:
        return [File(Kind(wing)) if wing and not name.wing else None]
    if len(kinds) == 2 and kinds[0] in _WINGS and kinds[1] in TWINS:
        return [File(kinds[1], _WINGS[kinds[0]])]
    if len(kinds) > 1 or kinds[0] in (Kind.PAWN, None):
        raise NoSuchManError
    if kinds[0] in _WINGS or wing:
        return [File(kinds[0], None if kinds[0] in _WINGS else wing)]
    his = name.owner.determiner in ("his", "its") and not name.owner.contrary
    if his and view.kings_named:
        return [File(kinds[0], Wing.KING), File(kinds[0], Wing.QUEEN)]
    movers_wing = not of_pawn and (name.owner.own or (his and view.his_is_the_man))
    return [File(kinds[0], movers_wing=movers_wing)]


def houses_named(place: Place, mover: Man, view: Viewpoint) -> tuple[list[House], bool]:
    """The houses, likeliest first, and whether they are equally likely."""
    owner = place.of.owner if place.of else place.owner
    side = _side_of(place.owner, view) or _side_of(owner, view)
    files, alike = files_of_house(place, mover, view)
    sides: list[Side | None] = [side]
    if place.link in (Link.OWN_FILE, Link.SELF):
        sides = [Side.OWN]
    elif side not in (Side.OWN, None) and place.link is Link.FILE:
        # A file is one file whoever names it, and its houses are counted from the mover.
        sides = [Side.OWN, side] if (place.rank or 0) > _HALF_BOARD else [side, Side.OWN]
    return [House(file, place.rank, side) for side in sides for file in files], alike


def files_of_house(place: Place, mover: Man, view: Viewpoint) -> tuple[list[File | None], bool]:
    owner = place.of.owner if place.of else place.owner
    if place.of and place.link in _NAMES_A_FILE:
        kinds = _without_player(place.of.kinds)
        kinds = kinds[:-1] if kinds[-1] is Kind.PAWN else kinds
        return _files(kinds, place.of, view, of_pawn=False), False
    if owner.said and place.link is Link.OWN_FILE:
        # "The same file" is a Pawn's own. A piece may stand on any.
        return [File() if mover.kind is Kind.PAWN else None], False
    own = _home_file(mover)
    if place.link is Link.SIDE:
        return [None], False
    if place.link is Link.NONE and owner.determiner in ("the", "a", "your", "my", ""):
        return [own if mover.kind is Kind.PAWN and not view.his_is_the_man else None], False
    if owner.determiner == "her":
        return [own, File(Kind.QUEEN)] if mover.kind in TWINS else [File(Kind.QUEEN)], False
    if owner.determiner == "your" and place.link is Link.SELF:
        return [File(Kind.KING)], False
    if view.kings_play and owner.determiner == "his":
        if place.link is Link.SELF or mover.kind is Kind.QUEEN:
            return [File(Kind.KING), own], False
        return [own, File(Kind.KING)], mover.kind in TWINS
    return [own], False


def _home_file(mover: Man) -> File:
    if mover.kind in TWINS:
        return File(mover.kind, mover.wing, movers_wing=mover.wing is None)
    return File(mover.kind) if mover.kind in _WINGS else File()
