"""Reads the odds at which a game is played, from the words before its first move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess

from gambett.model.description import Kind, Wing
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.clause import Clause
from gambett.narrative.prose.phrasing import Phrase
from gambett.parse.naming import NoSuchManError, men_named
from gambett.parse.prose import Thing
from gambett.parse.terms import Name

_FILES = {Kind.ROOK: (7, 0), Kind.KNIGHT: (6, 1), Kind.BISHOP: (5, 2), Kind.KING: (4, 4)}
_FILES |= {Kind.QUEEN: (3, 3)}


class Start(NamedTuple):
    fen: str | None = None
    missing: str = ""


class _Gift(NamedTuple):
    name: Name
    lacks: bool
    """The side that plays without him."""


def start_of(preamble: Sequence[Clause], cast: Cast) -> Start:
    gifts = list(_gifts(preamble, cast))
    board = chess.Board()
    unnamed = []
    for kind, lacks in dict.fromkeys((gift.name.kind, gift.lacks) for gift in gifts):
        same = [gift for gift in gifts if (gift.name.kind, gift.lacks) == (kind, lacks)]
        squares = {home for gift in same if (home := _home(gift, cast)) is not None}
        for square in squares:
            board.remove_piece_at(square)
        if not squares and kind:
            unnamed.append(kind.value)
    if unnamed:
        which = " and which ".join(unnamed)
        return Start(
            missing=f"the game is played at odds, but the text does not say which {which} is given"
        )
    board.castling_rights = board.clean_castling_rights()
    return Start(board.fen()) if gifts else Start()


def _gifts(preamble: Sequence[Clause], cast: Cast) -> Iterator[_Gift]:
    giver: bool | None = None
    for clause in preamble:
        phrases = clause.phrases
        odds = [at for at, phrase in enumerate(phrases) if phrase.kind == "ODDS"]
        names = [name for name in map(_man, phrases) if name]
        gives = clause.verb is not None and clause.verb.word == "give"
        gives = gives and not clause.having("A_CHECK", "A_MATE", "TURN")
        if names and (odds or (gives and clause.having("THING"))):
            giver = _giver(clause, cast)
            following = [
                name for name in map(_man, phrases[odds[0] + 1 :] if odds else phrases) if name
            ]
            yield from (_Gift(name, giver) for name in following[:1])
            # "A Knight for the Pawn" is paid for.
            yield from (_Gift(name, not giver) for name in following[1:2] if _is_price(phrases))
        elif names and giver is not None and (clause.led_by("INSTEAD", "FOR")) and not clause.verb:
            yield _Gift(names[0], not giver)
        elif names and (removed := _removed(clause)):
            owner = cast.owner(removed.owner)
            lacks = owner if owner is not None else giver
            if lacks is not None:
                yield _Gift(removed, lacks)


def _is_price(phrases: Sequence[Phrase]) -> bool:
    return any(phrase.kind in ("FOR", "INSTEAD") for phrase in phrases[1:])


def _giver(clause: Clause, cast: Cast) -> bool:
    subject = cast.player(clause.subject) if clause.subject else None
    if subject is None:
        return not cast.you
    return subject if clause.action == "GIVE" and not clause.passive else not subject


def _removed(clause: Clause) -> Name | None:
    """ "To take away the Pawn"; "play without your Queen's Rook"."""
    for phrase in clause.phrases:
        if phrase.head.word == "without":
            return _man(phrase)
    takes_off = clause.action == "TAKE" and not clause.having("INSTRUMENT")
    if takes_off and (clause.subject is None or clause.subject.player):
        return next(filter(None, map(_man, clause.having("THING"))), None)
    return None


def _man(phrase: Phrase) -> Name | None:
    thing = phrase.value
    if not isinstance(thing, Thing) or thing.player or thing.name is None:
        return None
    kinds = thing.name.kinds
    if thing.pronoun and len(kinds) > 1:
        return Name(thing.name.owner, (*kinds[:-1], Kind.PAWN))
    return thing.name if thing.name.kind not in (None, Kind.KING) else None


def _home(gift: _Gift, cast: Cast) -> chess.Square | None:
    """None if the words fit more than one man."""
    try:
        man = men_named(gift.name, cast.viewpoint(gift.lacks))[0]
    except NoSuchManError:
        return None
    kind, wing = (man.file.man, man.file.wing) if man.file else (man.kind, man.wing)
    if kind not in _FILES or (wing is None and kind not in (Kind.KING, Kind.QUEEN)):
        return None
    rank = int(man.kind is Kind.PAWN)
    return chess.square(_FILES[kind][wing is Wing.QUEEN], rank if gift.lacks else 7 - rank)
