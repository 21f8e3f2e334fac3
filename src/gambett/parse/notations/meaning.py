"""Turns the trees of the notations' grammars into descriptions."""

from __future__ import annotations

from typing import Any, NamedTuple

import chess

from gambett.model.description import Description, File, House, Kind, Man, Side, Wing
from gambett.model.homes import file_numbered
from gambett.parse.abbreviated.meaning import Fields, Meaning, PrintedHouse, Readings
from gambett.parse.core import child_of, value_of
from gambett.records import replace

_KINGS_WAYS = {Wing.KING: (4, 6), Wing.QUEEN: (4, 2)}
"""The files from which and to which he castles."""


class RankFirst(Meaning):
    """For common/descriptive.lark."""

    def officer(self, children: list[Any]) -> File:
        return super().officer(children[::-1])

    def square(self, children: list[Any]) -> PrintedHouse:
        rank = int(value_of(children, "DIGIT") or 1)
        return PrintedHouse(House(child_of(children, File), rank, Side.OWN))

    rank_alone = square

    def origin(self, children: list[Any]) -> Any:
        return children[0]

    def takes_on_square(self, children: list[Any]) -> Fields:
        return {"takes": Man(), "place": children[-1]}


class _Whence(NamedTuple):
    house: House


class Algebraic(Meaning):
    """Ranks are counted from White's side, whoever moves."""

    def start(self, children: list[Any]) -> Readings:
        others: list[Fields] = children[0].pop("others", [])
        first = [move for move in super().start(children) if _may_promote(move)]
        return (*first, *(replace(move, **other) for move in first for other in others))

    def move_by_squares(self, children: list[Any]) -> Fields:
        *origins, target = (child for child in children if isinstance(child, House))
        named, whence = child_of(children, Man), child_of(children, _Whence)
        at = whence.house if whence else next(iter(origins), None)
        man = replace(named or Man(None if origins else Kind.PAWN), at=at)
        pawn = man.kind is Kind.PAWN
        crosses = pawn and at is not None and at.file not in (None, target.file)
        takes = crosses or bool(value_of(children, "TAKES"))
        signs_alone = not (named or at) and len(children) > 1 and children[0] is not target
        move: Fields = {
            "man": man,
            "to": target,
            "takes": Man() if takes else None,
            "quiet": not takes and (pawn or bool(value_of(children, "TO"))),
            "senseless": signs_alone or not _may_go(man, target, takes=takes),
            "others": _as_castling(man, target),
        }
        if child_of(children, bool):
            # The colon may be the sentence's.
            move |= {"others": [{"takes": None}], "takes": Man(), "quiet": False}
        return move

    def move_or_capture(self, children: list[Any]) -> Fields:
        man = child_of(children, Man) or Man(Kind.PAWN)
        return {"man": man, "to": children[-1], "others": [{"takes": Man()}]}

    def named(self, children: list[Any]) -> Man:
        return Man(Kind(str(children[0])))

    def born(self, children: list[Any]) -> Man:
        file = _file(children[0])
        return Man(file.man, file.wing)

    def coordinates(self, children: list[Any]) -> House:
        file, rank = value_of(children, "FILE"), value_of(children, "DIGIT")
        return House(_file(file) if file else None, int(rank) if rank else None, Side.WHITE)

    file_alone = coordinates

    def whence(self, children: list[Any]) -> _Whence:
        return _Whence(self.coordinates(children))

    def late_capture(self, _children: list[Any]) -> bool:
        return True

    def bracketed_promotion(self, children: list[Any]) -> Fields:
        return self.promotion(children[:-1])


def _file(letter: str) -> File:
    return file_numbered(chess.FILE_NAMES.index(letter))


def _may_go(man: Man, target: House, *, takes: bool) -> bool:
    """Only a pawn who takes on the next file may leave the rank unsaid."""
    if man.kind is not Kind.PAWN or man.at is None:
        return target.rank is not None
    beside = {(file_numbered(at), file_numbered(at + 1)) for at in range(7)}
    files = man.at.file, target.file
    return (
        files in beside or files[::-1] in beside if takes else None not in (man.at.rank, files[0])
    )


def _may_promote(move: Description) -> bool:
    """Otherwise the letter is the next move's."""
    return not move.promotes or (move.to is not None and move.to.rank in (1, 8, None))


def _as_castling(man: Man, target: House) -> list[Fields]:
    """`e1-g1`"""
    at = man.at
    if not (at and at.rank == target.rank and at.rank in (1, 8) and man.kind in (None, Kind.KING)):
        return []
    return [
        {"man": Man(), "to": None, "quiet": False, "castles": True, "castle_wing": wing}
        for wing, files in _KINGS_WAYS.items()
        if (at.file, target.file) == tuple(map(file_numbered, files))
    ]
