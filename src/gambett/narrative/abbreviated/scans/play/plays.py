"""The legal moves that a cell may tell, and what each costs in nats besides its letters."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cache, cached_property
from math import log

import chess
from msgspec import Struct

from gambett.model.description import Description
from gambett.model.rules import MODERN
from gambett.parse.scans.forms import Form, description_of
from gambett.records import replace
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.legal import legal_moves, reach_of
from gambett.resolve.board.names import PIECE_TYPES, house_mask, twins_have_crossed
from gambett.resolve.board.position import Position
from gambett.resolve.board.surprise import Prospects, material_at_stake

_UNDER_PROMOTION, _OTHER_TWIN, _ODD = 5.0, 4.6, 1.3
_OF_SURPRISE, _OF_A_CHOICE = 0.7, 0.2


class Outline(Struct, frozen=True, eq=False):
    """What the grammar makes of a form, with enough to refuse it at a glance."""

    form: Form
    told: Description
    kind: int = 0
    squares: chess.Bitboard = chess.BB_ALL
    victim: int = 0
    either_twin: Description | None = None
    """Many books name two Rooks or Knights by the side on which they now stand."""


class Play(Struct, frozen=True):
    outline: Outline
    cost: float
    move: chess.Move
    checks: bool


class Plays:
    """A position that remembers its answers: a search comes back to it by many ways."""

    def __init__(self, position: Position, known: dict[Hashable, Plays]) -> None:
        self.position, self._known = position, known
        self._after: dict[Hashable, Plays] = {}
        self._by_outline: dict[Outline, list[Play]] = {}
        self._reach: list[chess.Bitboard | None] = [chess.BB_ALL, *[None] * chess.KING]

    def after(self, move: chess.Move) -> Plays:
        key = move.from_square, move.to_square, move.promotion  # A `Move` is slow to hash.
        if (plays := self._after.get(key)) is None:
            position = self.position.after(move)
            plays = self._known.setdefault(position.key, Plays(position, self._known))
            self._after[key] = plays
        return plays

    def by(self, outlines: Iterable[Outline]) -> list[Play]:
        found: list[Play] = []
        board = self.position.board
        for outline in outlines:
            if (reach := self._reach[kind := outline.kind]) is None:
                reach = self._reach[kind] = _reach_of(board, kind)
            if not outline.squares & reach:
                continue
            if victim := outline.victim:
                in_passing = victim == kind == chess.PAWN and board.ep_square
                if not (in_passing or reach & board.pieces_mask(victim, not board.turn)):
                    continue
            if (plays := self._by_outline.get(outline)) is None:
                plays = self._by_outline[outline] = self._plays(outline)
            found += plays
        return found

    def _plays(self, outline: Outline) -> list[Play]:
        position, told, plays = self.position, outline.told, []
        moves = literal_moves(told, position, MODERN)
        choice = log(len({(it.from_square, it.to_square) for it in moves})) if moves[1:] else 0
        twins = literal_moves(outline.either_twin, position, MODERN) if outline.either_twin else []
        for move in twins or moves:
            cost = choice + (self.unlikeliness(move) if choice else 0)
            cost += _UNDER_PROMOTION * (move.promotion not in (None, chess.QUEEN))
            if twins and move not in moves and not twins_have_crossed(told.man.kind, position):
                cost += _OTHER_TWIN
            checks = position.is_check_after(move)
            plays.append(Play(outline, cost + self._oddness(move, checks=checks), move, checks))
        return plays

    def is_alike(self, other: Plays, move: chess.Move) -> bool | None:
        """Whether the same men make the same move as in the other. None if the words must tell."""
        here, there = self.position, other.position
        board, origin, target = here.board, move.from_square, move.to_square
        if not board.occupied_co[board.turn] >> origin & 1:
            return False
        if (kind := board.piece_type_at(origin)) != there.board.piece_type_at(origin):
            return False
        special = kind == chess.KING or move.promotion or target == there.board.ep_square
        ours, theirs = here.births, there.births
        if special or ours[origin] != theirs[origin] or ours[target] != theirs[target]:
            return None
        return (
            board.piece_type_at(target) == there.board.piece_type_at(target)
            and bool(legal_moves(board, 1 << origin, 1 << target))
            and here.is_check_after(move) == there.is_check_after(move)
        )

    def unlikeliness(self, move: chess.Move) -> float:
        """Enough to choose between moves that the letters leave equal."""
        return min(_OF_A_CHOICE * self._prospects.surprise(move), 1)

    def _oddness(self, move: chess.Move, *, checks: bool) -> float:
        """Players seldom give a piece away or leave one untaken. Wrong readings often do."""
        board, origin, target = self.position.board, move.from_square, move.to_square
        gives = material_at_stake(board, origin, target) > 1
        if checks or board.occupied >> target & 1:
            return _ODD * gives
        to_the_edge = board.knights >> origin & 1 and target & 7 in (0, 7)
        return _ODD * ((gives or to_the_edge) + self._is_owed_a_capture)

    @cached_property
    def _is_owed_a_capture(self) -> bool:
        board, last, before = self.position.board, self.position.last, self.position.previous
        if not (last and before and board.is_attacked_by(board.turn, last.to_square)):
            return False
        took = before.board.occupied >> last.to_square & 1
        return bool(took) or material_at_stake(before.board, last.from_square, last.to_square) > 1

    @cached_property
    def by_no_words(self) -> list[tuple[float, chess.Move]]:
        """The likeliest first."""
        moves, surprise = self.position.board.legal_moves, self._prospects.surprise
        return sorted(((_OF_SURPRISE * surprise(it), it) for it in moves), key=lambda it: it[0])

    @cached_property
    def _prospects(self) -> Prospects:
        return Prospects(self.position)


def _reach_of(board: chess.Board, kind: int) -> chess.Bitboard:
    """No move goes elsewhere. Most forms are refused by this alone, which is cheap."""
    men, reach = board.pieces_mask(kind, board.turn), 0
    if kind == chess.PAWN:
        ahead = men << 8 if board.turn else men >> 8
        takes = (ahead & ~chess.BB_FILE_A) >> 1 | (ahead & ~chess.BB_FILE_H) << 1
        ahead |= ahead << 8 if board.turn else ahead >> 8
        in_passing = 1 << board.ep_square if board.ep_square else 0
        reach = takes & (board.occupied | in_passing) | ahead & ~board.occupied
    else:
        for square in chess.scan_reversed(men):
            reach |= reach_of(kind, board.turn, square, board.occupied)
    return reach & ~board.occupied_co[board.turn]


@cache
def outline_of(form: Form, colour: chess.Color) -> Outline | None:
    told = description_of(form)
    if told is None or told.castles or not told.man.kind:
        return Outline(form, told) if told else None
    kind = PIECE_TYPES[told.man.kind]
    twin = told.man.wing and kind in (chess.ROOK, chess.KNIGHT)
    return Outline(
        form,
        told,
        kind,
        house_mask(told.to, colour) if told.to else chess.BB_ALL,
        PIECE_TYPES[told.takes.kind] if told.takes and told.takes.kind else 0,
        replace(told, man=replace(told.man, wing=None)) if twin else None,
    )
