"""Gives a meaning to one move of abbreviated descriptive notation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import lark

from gambett.errors import PhraseError
from gambett.model.description import Description, File, House, Kind, Man, Side, Wing
from gambett.parse.abbreviated_words import NAMES, UNREAD, Gap, Token, tokenise
from gambett.parse.engine import Parser, Symbol

Readings = tuple[Description, ...]
Fields = dict[str, Any]
"""Some fields of a `Description`."""

OPENERS = NAMES | {"CASTLES", "THE", "SAME", "ANYTHING"}
_LONGEST_MOVE = 20
_ROYALS = (Kind.KING, Kind.QUEEN)
_NEVER_AFTER_A_MOVE = NAMES | {"TO", "TAKES", "RANK", "SQUARE"}


class _Place(NamedTuple):
    house: House
    bare: bool = False
    """Only a file is named, as in `R(Kt)`; after a pawn's move it names his new rank."""
    his: bool = False
    spoken: bool = False


def _of(kind: type[Any], children: Sequence[Any]) -> Any:
    return next((child for child in children if isinstance(child, kind)), None)


def _value(terminal: str, children: Sequence[Any]) -> str | None:
    tokens = (child for child in children if isinstance(child, lark.Token))
    return next((str(token) for token in tokens if token.type == terminal), None)


def _house_for(man: Man, place: _Place) -> House:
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


def _standing(place: _Place) -> House:
    return replace(place.house, rank=None) if place.bare else place.house


class _Meaning(lark.Transformer[lark.Token, Readings]):
    """Each method is named after a rule. No readings at all: the words make no sense."""

    def start(self, children: list[Any]) -> Readings:
        fields: Fields = children[0] | (children[1] if len(children) > 1 else {})
        man: Man = fields.get("man", Man())
        if after := fields.pop("after", None):
            fields |= self._after_action(man, after, fields)
        if place := fields.pop("place", None):
            fields["to"] = _house_for(man, place)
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

    def _after_action(self, man: Man, place: _Place, fields: Fields) -> Fields:
        file = place.house.file
        if man.kind is Kind.PAWN and place.bare and file and file.man is not Kind.KING:
            victim: Man | None = fields.get("takes")
            arrives = victim.kind is not Kind.PAWN if victim else fields["place"].house.rank == 8
            if arrives and not file.wing:
                return {"promotes": True, "promotion": file.man}
        if "takes" in fields:
            return {"takes": replace(fields["takes"], at=_standing(place))}
        return {"senseless": True}

    def move_of_man(self, children: list[Any]) -> Fields:
        return {"man": children[0], **(_of(dict, children) or {})}

    def move_from_place(self, children: list[Any]) -> Fields:
        man, place, action = children[0], children[1], _of(dict, children)
        if action is None:
            return {"man": man, "place": place, "senseless": not place.spoken}
        return {"man": replace(man, at=_standing(place)), **action}

    def advance(self, children: list[Any]) -> Fields:
        man, distance = children[0], children[-1]
        senseless = man.kind is not Kind.PAWN or distance > 2
        return {"man": man, "distance": distance, "quiet": True, "senseless": senseless}

    def any_move_of_man(self, children: list[Any]) -> Fields:
        return {"man": children[0], "open": True}

    def castling(self, children: list[Any]) -> Fields:
        sign = _value("CASTLES", children)
        wing = _of(Wing, children) or (Wing(sign) if sign in tuple(Wing) else None)
        senseless = _value("ROYAL", children) == "queen"
        return {"castles": True, "castle_wing": wing, "senseless": senseless}

    def the_same(self, _children: list[Any]) -> Fields:
        return {"same": True}

    def anything(self, _children: list[Any]) -> Fields:
        return {"open": True}

    def goes(self, children: list[Any]) -> Fields:
        house, *after = (child for child in children if isinstance(child, _Place))
        return {"place": house, "quiet": True, "after": after[0] if after else None}

    def goes_home(self, _children: list[Any]) -> Fields:
        return {"place": _Place(House(None, 1, Side.OWN), his=True), "quiet": True}

    def takes(self, children: list[Any]) -> Fields:
        victim = _of(Man, children) or Man()
        return {"takes": victim, "after": _of(_Place, children)}

    def distance(self, children: list[Any]) -> int:
        return int(children[0])

    def man(self, children: list[Any]) -> Any:
        return children[-1]

    victim = man

    def piece(self, children: list[Any]) -> Man:
        return Man(children[0].man, children[0].wing)

    def pawn(self, children: list[Any]) -> Man:
        file = _of(File, children)
        return Man(Kind.PAWN, file=file if file and file.man else None)

    def officer(self, children: list[Any]) -> File:
        kind = None if children[-1].type == "LOST_NAME" else Kind(str(children[-1]))
        winged = len(children) > 1 and children[0].type == "ROYAL"
        return File(kind, Wing(str(children[0])) if winged else None)

    def house(self, children: list[Any]) -> Any:
        return children[0]

    def first_house(self, children: list[Any]) -> _Place:
        return self.square([*children, 1])._replace(bare=True)

    def square(self, children: list[Any]) -> _Place:
        file, owner = _of(File, children), _of(list, children) or []
        side = _value("SIDE", owner)
        known = file if file and file.man else None
        house = House(known, children[-1], Side(side) if side else Side.OWN)
        return _Place(house, his=not side and file is known and bool(_value("OWN", owner)))

    def owner(self, children: list[Any]) -> list[Any]:
        return children

    def rank(self, children: list[Any]) -> int | None:
        if children[0].type == "LOST_RANK":
            return None
        return 1 if children[0].type == "SQUARE" else int(children[0])

    def bracketed_place(self, children: list[Any]) -> Any:
        return _of(_Place, children)

    def further_queen(self, children: list[Any]) -> _Place:
        return _Place(House(File(Kind(str(children[2])))), bare=True)

    def spoken_place(self, children: list[Any]) -> Any:
        return children[1]._replace(spoken=children[0].type == "AT")

    def castling_side(self, children: list[Any]) -> Any:
        return _of(Wing, children)

    def flank(self, children: list[Any]) -> Wing:
        return Wing(_value("ROYAL", children) or str(children[0]))

    def effects(self, children: list[Any]) -> Fields:
        parts = (child for child in children if isinstance(child, dict))
        return {name: value for part in parts for name, value in part.items()}

    def result(self, children: list[Any]) -> Fields:
        place = _of(_Place, children)
        return {str(children[0]): True} | ({"place": place} if place else {})

    def manner(self, children: list[Any]) -> Fields:
        return {str(children[0]): True}

    def promotion(self, children: list[Any]) -> Fields:
        kind = Kind(str(children[-1]))
        return {"promotes": True, "promotion": kind, "senseless": kind is Kind.KING}

    def praise(self, _children: list[Any]) -> Fields:
        return {}


_PARSER: Parser[Readings] = Parser("abbreviated", _Meaning())


def read_symbols(symbols: Sequence[Symbol]) -> Readings:
    """The readings of symbols that make exactly one move; otherwise none."""
    return _PARSER.whole(symbols) or ()


def read_without_verb(symbols: Sequence[Symbol]) -> Readings:
    """Some books print `Kt KB3` with neither dash nor "to"."""
    if any(terminal in ("TO", "TAKES") for terminal, _ in symbols):
        return ()
    if not any(terminal in ("DIGIT", "RANK", "SQUARE") for terminal, _ in symbols):
        return ()
    readings = (
        reading
        for cut in range(1, min(len(symbols), 4))
        for reading in read_symbols([*symbols[:cut], ("TO", "to"), *symbols[cut:]])
    )
    return tuple(reading for reading in readings if reading.to and reading.to.file)


class Found(NamedTuple):
    readings: Readings
    end: int
    """The index of the token after the move."""
    doubt: str = ""


def move_at(tokens: Sequence[Token], index: int, *, expected: bool = False) -> Found | None:
    """The move that begins at a token. Where a move is `expected`, its verb may be left out.

    The longest run of tokens wins unless it robs the next move, as in `P x B P x P`.
    """
    candidates = list(_candidates(tokens, index, expected))
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    sound = [found for found in candidates if _ends_well(tokens, found.end, expected)]
    if len(sound) > 1 and _is_cut_in_doubt(tokens, sound[0].end, sound[1].end):
        doubt = "the spacing does not show where this move ends and the next begins"
        return Found(sound[0].readings + sound[1].readings, sound[0].end, doubt)
    return (sound or candidates)[0]


def _candidates(tokens: Sequence[Token], index: int, expected: bool) -> Iterator[Found]:
    """Every move that begins at a token, the longest first."""
    if index >= len(tokens) or tokens[index].terminal not in OPENERS:
        return
    symbols = [tokens[index][:2]]
    for token in tokens[index + 1 : index + _LONGEST_MOVE]:
        if token.terminal in UNREAD or token.gap is Gap.COLUMN:
            break
        symbols.append(token[:2])
    length, found = len(symbols), False
    while length:
        readings, length = _PARSER.longest(symbols[:length])
        if readings:
            found = True
            yield Found(readings, index + length)
        length = max(length - 1, 0)
    if expected and not found:
        for length in range(min(len(symbols), 7), 2, -1):
            if readings := read_without_verb(symbols[:length]):
                yield Found(readings, index + length)


def _ends_well(tokens: Sequence[Token], end: int, expected: bool) -> bool:
    if end == len(tokens) or tokens[end].gap is Gap.COLUMN:
        return True
    after = tokens[end]
    if after.terminal not in _NEVER_AFTER_A_MOVE:
        return after.terminal != "DIGIT" or after.gap is not Gap.NONE
    if after.gap is Gap.NONE:
        return False
    if tokens[end - 1].terminal == "ROYAL" and tokens[end - 2].terminal == "CASTLES":
        return False
    follower = any(_candidates(tokens, end, False))
    # A bare file, as in `R-K`, must not make a verbless move out of the rest of its house.
    return (
        follower
        or (
            expected
            and tokens[end - 1].terminal not in NAMES
            and any(_candidates(tokens, end, True))
        )
        or (
            expected and tokens[end - 2].terminal == "TAKES" and any(_candidates(tokens, end, True))
        )
    )


def _is_cut_in_doubt(tokens: Sequence[Token], longer: int, shorter: int) -> bool:
    """`P x Q Kt P x P` is two moves in two ways."""
    return (
        longer < len(tokens)
        and tokens[longer].gap is tokens[shorter].gap is Gap.SPACE
        and {tokens[end + step].terminal for end in (longer, shorter) for step in (-1, 0)} <= NAMES
    )


def parse_abbreviated(text: str) -> Readings:
    """The ways to take one move in abbreviated notation, likeliest first."""
    tokens = [token for token in tokenise(text.replace("’", "'")) if token.terminal != "STOP"]
    symbols = [token[:2] for token in tokens]
    readings: Readings = ()
    if symbols and not any(token.terminal in UNREAD for token in tokens):
        readings = read_symbols(symbols) or read_without_verb(symbols)
    if not readings:
        raise PhraseError(f"{text!r} is not a move in abbreviated descriptive notation")
    return readings
