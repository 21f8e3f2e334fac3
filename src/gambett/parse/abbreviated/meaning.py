"""Turns the trees of grammar/en/abbreviated.lark into descriptions."""

from __future__ import annotations

from typing import Any, NamedTuple

from gambett.model.description import Description, File, House, Kind, Man, Side, Wing
from gambett.parse.castling import castling
from gambett.parse.core import child_of, value_of
from gambett.records import replace

Readings = tuple[Description, ...]
Fields = dict[str, Any]
"""Some fields of a `Description`."""

_ROYALS = (Kind.KING, Kind.QUEEN)


class PrintedHouse(NamedTuple):
    house: House
    bare: bool = False
    """Only a file is named, as in `R(Kt)`; after a pawn's move it names his new rank."""
    his: bool = False
    spoken: bool = False


def _house_for(man: Man, place: PrintedHouse) -> House:
    """Fills in what "his" or "her" says: the mover's own file, or his own wing."""
    house, file = place.house, place.house.file
    if not place.his or man.kind is None:
        return house
    if file is None and man.kind is Kind.PAWN:
        return replace(house, file=File())
    if file is None:
        return replace(house, file=File(man.kind, man.wing))
    if file.wing is None and file.man not in _ROYALS:
        wing = Wing(man.kind.value) if man.kind in _ROYALS else None
        return replace(house, file=File(file.man, wing, movers_wing=wing is None))
    return house


def takes_on_a_square(reading: Description) -> bool:
    """`PxQ5` names where the man is taken, and not who he is."""
    return reading.takes == Man() and reading.to is not None


def _standing(place: PrintedHouse) -> House:
    return replace(place.house, rank=None) if place.bare else place.house


class Meaning:
    """Each method is named after a rule. No readings at all: the words make no sense."""

    def start(self, children: list[Any]) -> Readings:
        fields: Fields = children[0] | (children[1] if len(children) > 1 else {})
        fields["senseless"] = any(part.get("senseless") for part in children)
        man: Man = fields.get("man", Man())
        if after := fields.pop("after", None):
            fields |= self._after_action(man, after, fields)
        if place := fields.pop("place", None):
            fields["to"] = _house_for(man, place)
            # No pawn goes to his first rank: the rank is lost, not left unsaid.
            fields["senseless"] = fields.get("senseless") or (place.bare and man.kind is Kind.PAWN)
        if fields.pop("senseless", False) or fields.keys() <= {"man"}:
            return ()
        if fields.get("promotes") and man.kind not in (Kind.PAWN, None):
            return ()
        if fields.get("discovery") or fields.get("double_check"):
            fields["check"] = True
        move = Description(**fields)
        if move.takes and move.takes.at and move.takes.at.rank and move.takes.at.side is Side.OWN:
            # Some books count a taken man's house from his own side of the board.
            from_his_side = replace(move.takes, at=replace(move.takes.at, side=Side.ENEMY))
            return move, replace(move, takes=from_his_side)
        return (move,)

    def _after_action(self, man: Man, place: PrintedHouse, fields: Fields) -> Fields:
        file = place.house.file
        if man.kind is Kind.PAWN and place.bare and file and file.man is not Kind.KING:
            victim: Man | None = fields.get("takes")
            goal: PrintedHouse | None = fields.get("place")
            arrives = goal.house.rank == 8 if goal else victim and victim.kind is not Kind.PAWN
            if arrives and not file.wing:
                return {"promotes": True, "promotion": file.man}
        if "takes" in fields:
            return {"takes": replace(fields["takes"], at=_standing(place))}
        return {"senseless": True}

    def move_of_man(self, children: list[Any]) -> Fields:
        return {"man": children[0], **(child_of(children, dict) or {})}

    def move_from_place(self, children: list[Any]) -> Fields:
        man, place, action = children[0], children[1], child_of(children, dict)
        if action is None:
            return {"man": man, "place": place, "senseless": not place.spoken}
        return {"man": replace(man, at=_standing(place)), **action}

    def move_from_rank(self, children: list[Any]) -> Fields:
        man, rank, action = children
        senseless = man.kind is Kind.PAWN and rank in ("1", "8")
        at = House(None, int(rank), Side.OWN)
        return {"man": replace(man, at=at), "senseless": senseless, **action}

    def quiet_move_of_man(self, children: list[Any]) -> Fields:
        """What the man attacks is not held by a description; the rest of the game must tell."""
        return {"man": children[0], "quiet": True}

    def advance(self, children: list[Any]) -> Fields:
        man, distance = children[0], children[-1]
        senseless = man.kind is not Kind.PAWN or distance > 2
        return {"man": man, "distance": distance, "quiet": True, "senseless": senseless}

    def any_move_of_man(self, children: list[Any]) -> Fields:
        return {"man": children[0], "open": True}

    def castling(self, children: list[Any]) -> Fields:
        sign, subject = value_of(children, "CASTLES"), value_of(children, "ROYAL")
        sides = child_of(children, Wing), Wing(sign) if sign in tuple(Wing) else None
        move = castling(Description(), [Man(Kind(subject))] if subject else [], *sides)
        return {"castles": True, "castle_wing": move and move.castle_wing, "senseless": not move}

    def the_same(self, _children: list[Any]) -> Fields:
        return {"same": True}

    def anything(self, _children: list[Any]) -> Fields:
        return {"open": True}

    def goes(self, children: list[Any]) -> Fields:
        house, *after = (child for child in children if isinstance(child, PrintedHouse))
        return {"place": house, "quiet": True, "after": after[0] if after else None}

    def goes_home(self, _children: list[Any]) -> Fields:
        return {"place": PrintedHouse(House(None, 1, Side.OWN), his=True), "quiet": True}

    def takes(self, children: list[Any]) -> Fields:
        victim = child_of(children, Man) or Man()
        return {"takes": victim, "after": child_of(children, PrintedHouse)}

    def takes_on_square(self, children: list[Any]) -> Fields:
        _, named, rank, *after = children
        place = PrintedHouse(House(File(named.kind, named.wing), rank, named.side or Side.OWN))
        senseless = named.kind in (Kind.PAWN, None)
        return {"takes": Man(), "place": place, "senseless": senseless, "after": (*after, None)[0]}

    def distance(self, children: list[Any]) -> int:
        return int(children[0])

    def man(self, children: list[Any]) -> Any:
        return children[-1]

    victim = man

    def piece(self, children: list[Any]) -> Man:
        return Man(children[0].man, children[0].wing)

    def pawn(self, children: list[Any]) -> Man:
        file = child_of(children, File)
        return Man(Kind.PAWN, file=file if file and file.man else None)

    def officer(self, children: list[Any]) -> File:
        kind = None if children[-1].type == "LOST_NAME" else Kind(str(children[-1]))
        winged = len(children) > 1 and children[0].type == "ROYAL"
        return File(kind, Wing(str(children[0])) if winged else None)

    def house(self, children: list[Any]) -> Any:
        return children[0]

    def first_house(self, children: list[Any]) -> PrintedHouse:
        return self.square([*children, 1])._replace(bare=True)

    def square(self, children: list[Any]) -> PrintedHouse:
        file, owner = child_of(children, File), child_of(children, list) or []
        side = value_of(owner, "SIDE")
        known = file if file and file.man else None
        house = House(known, children[-1], Side(side) if side else Side.OWN)
        return PrintedHouse(house, his=not side and file is known and bool(value_of(owner, "OWN")))

    def owner(self, children: list[Any]) -> list[Any]:
        return children

    def rank(self, children: list[Any]) -> int | None:
        if children[0].type == "LOST_RANK":
            return None
        return 1 if children[0].type == "SQUARE" else int(children[0])

    def bracketed_place(self, children: list[Any]) -> Any:
        return child_of(children, PrintedHouse)

    def further_queen(self, children: list[Any]) -> PrintedHouse:
        return PrintedHouse(House(File(Kind(str(children[2])))), bare=True)

    def spoken_place(self, children: list[Any]) -> Any:
        return children[1]._replace(spoken=children[0].type == "AT")

    def castling_side(self, children: list[Any]) -> Any:
        return child_of(children, Wing)

    def flank(self, children: list[Any]) -> Wing:
        return Wing(value_of(children, "ROYAL") or str(children[0]))

    def effects(self, children: list[Any]) -> Fields:
        parts = (child for child in children if isinstance(child, dict))
        return {name: value for part in parts for name, value in part.items()}

    def result(self, children: list[Any]) -> Fields:
        place = child_of(children, PrintedHouse)
        return {str(children[0]): True} | ({"place": place} if place else {})

    def manner(self, children: list[Any]) -> Fields:
        return {str(children[0]): True}

    def promotion(self, children: list[Any]) -> Fields:
        kind = Kind(str(children[-1]))
        return {"promotes": True, "promotion": kind, "senseless": kind is Kind.KING}

    def praise(self, _children: list[Any]) -> Fields:
        return {}
