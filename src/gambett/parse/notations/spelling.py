"""Writes a description in a language's descriptive notation."""

from __future__ import annotations

from gambett.model.description import Description, File, House, Kind, Man, Wing
from gambett.parse.notations.language import Language


def spelled(move: Description, language: Language) -> str:
    """Ranks are written as they stand, from whichever side they are counted."""
    writes = language.writes
    if move.castles:
        words = "O-O-O" if move.castle_wing is Wing.QUEEN else "O-O"
    elif move.takes:
        by_house = move.to is not None and move.takes.kind is None
        taken = _house(move.to, language) if move.to and by_house else _man(move.takes, language)
        words = f"{_man(move.man, language)}x{taken}"
    else:
        house = _house(move.to or House(), language)
        words = writes["move"].format(man=_man(move.man, language), house=house)
    words += f"={language.initials[move.promotion]}" if move.promotion else ""
    words += writes["in passing"] * move.en_passant
    return words + (writes["mate"] if move.mate else writes["check"] * move.check)


def _man(man: Man, language: Language) -> str:
    if man.kind in (Kind.PAWN, None):
        pawn, file = language.initials[Kind.PAWN], _officer(man.file, language)
        name = language.writes["pawn"].format(pawn=pawn, file=file)
    else:
        name = _officer(File(man.kind, man.wing), language)
    return f"{name}({_house(man.at, language)})" if man.at else name


def _officer(file: File | None, language: Language) -> str:
    if file is None or file.man is None:
        return ""
    royal = language.initials[Kind(file.wing)] if file.wing else ""
    return language.writes["officer"].format(royal=royal, piece=language.initials[file.man])


def _house(house: House, language: Language) -> str:
    file = _officer(house.file, language)
    return language.writes["house"].format(file=file, rank=house.rank or "")
