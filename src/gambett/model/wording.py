"""Descriptions in plain modern English, for diagnostics and `gambett explain`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.model.description import Bearing, Description, File, House, Kind, Man, Relation, Side

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_OWNERS = {Side.OWN: "his own", Side.ENEMY: "the adversary's"}
_BEARINGS = {
    Bearing.VACATED: "to the square that {} left",
    Bearing.STRAIGHT: "keeps to its file",
    Bearing.RETURNS: "to the square from which it came",
}
_MOST_LISTED = 8


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if 1 <= number <= len(_ORDINALS) else f"{number}th"


def colour_name(colour: bool) -> str:
    return "White" if colour else "Black"


def listing(items: Sequence[str], conjunction: str = "or") -> str:
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 1], f"{len(items) - _MOST_LISTED + 1} others"]
    return f" {conjunction} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def file_name(file: File) -> str:
    wing = f"{file.wing.title()}'s" if file.wing else ""
    if file.man is None:
        return f"{wing} side" if wing else "mover's own"
    if file.man in (Kind.KING, Kind.QUEEN):
        wing = ""
    return f"{wing} {file.man.title()}'s".strip()


def man_name(man: Man) -> str:
    """The name alone, with no article: "Queen's Bishop's pawn"."""
    name = "man" if man.kind is None else "pawn" if man.kind is Kind.PAWN else man.kind.title()
    if man.file:
        return f"{file_name(man.file)} {name}"
    if man.wing and man.kind not in (Kind.KING, Kind.QUEEN):
        return f"{man.wing.title()}'s {name}"
    return name


def describe_man(man: Man) -> str:
    if man.side is None:
        article = "a" if man == Man() else "the"
    else:
        article = _OWNERS.get(man.side, f"the {man.side}")
    words = f"{article} {man_name(man)}"
    if man.at:
        words += f" on {describe_house(man.at)}"
    return f"{words} last moved" if man.last_moved else words


def describe_house(house: House) -> str:
    file = house.file and file_name(house.file)
    if house.file and house.file.man:
        file = f"{file} file"
    elif house.file and house.file.wing is None:
        file = "mover's own file"
    if house.rank is None:
        return f"a square on the {file}" if file else "a square"
    words = f"the {ordinal(house.rank)} square of the {file}" if file else None
    words = words or f"the {ordinal(house.rank)} rank"
    if house.side in (None, Side.OWN):
        return words
    owner = "the adversary's" if house.side is Side.ENEMY else f"{str(house.side).title()}'s"
    return f"{words} from {owner} side"


def describe(description: Description) -> str:
    """What a description asks of a move, as a clause."""
    action = " ".join(_action(description))
    return f"{describe_man(description.man)} {listing([action, *_effects(description)], 'and')}"


def _action(description: Description) -> Iterator[str]:
    if description.castles:
        yield "castles"
    else:
        yield f"takes {describe_man(description.takes)}" if description.takes else "moves"
    parts = (
        description.castle_wing and f"on the {description.castle_wing.title()}'s side",
        description.en_passant and "in passing",
        description.direction,
        description.distance and f"{description.distance} square{'s' * (description.distance > 1)}",
        description.farthest and "as far as it may",
        description.to
        and f"{'on' if description.takes else 'to'} {describe_house(description.to)}",
        description.rook_to and f"with the Rook to {describe_house(description.rook_to)}",
        description.near and _relation(description.near),
        description.same and "as the adversary just did",
        description.open and "as the reader pleases",
    )
    yield from (str(part) for part in parts if part)


def _relation(relation: Relation) -> str:
    return _BEARINGS.get(relation.bearing, f"{relation.bearing} {{}}").format(
        describe_man(relation.man)
    )


def _effects(description: Description) -> Iterator[str]:
    yield from map(_relation, description.aims)
    if description.covers:
        yield "covers the check"
    if description.promotion:
        yield f"becomes a {description.promotion.title()}"
    elif description.promotes:
        yield "is promoted"
    if description.stalemate:
        yield "gives stalemate"
    manner = " by discovery" if description.discovery else ""
    if description.checker:
        manner += f" with {describe_man(description.checker)}"
    if description.mate:
        yield f"gives mate{manner}"
    elif description.check or description.double_check or manner:
        yield f"gives {'double ' if description.double_check else ''}check{manner}"
