"""How surprising a move is to a player, whatever the words say."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache

import chess

from gambett.resolve.board.legal import attackers, legal_moves, reach_of
from gambett.resolve.board.position import Position

WORTH = (0, 1, 3, 3, 5, 9, 0)
_A_GOOD_QUIET_MOVE = 1.8
FROM_THE_EDGE = (0, 1, 2, 3, 3, 2, 1, 0)

WEIGHTS = {
    "attacks": 0.0,
    "attacks a better man": 0.9,
    "bishop comes out": 0.6,
    "bishop file 0": 0.1,
    "bishop file 1": 0.4,
    "bishop file 2": 0.0,
    "bishop file 3": -0.5,
    "bishop moves again": -0.7,
    "bishop rank 0": -0.6,
    "bishop rank 1": 0.1,
    "bishop rank 2": 0.5,
    "bishop rank 3": 0.4,
    "bishop rank 4": -0.5,
    "bishop takes": 0.8,
    "castles": 2.0,
    "castles long": 1.6,
    "checks": 1.8,
    "goes home": -1.3,
    "guards": 0.9,
    "king comes out": -1.5,
    "king moves again": -0.2,
    "king shifts": -0.9,
    "king takes": -0.2,
    "knight comes out": 0.4,
    "knight file 0": -1.0,
    "knight file 1": -0.1,
    "knight file 2": 0.5,
    "knight file 3": 0.5,
    "knight moves again": -0.4,
    "knight rank 0": -0.5,
    "knight rank 1": -0.6,
    "knight rank 2": 0.3,
    "knight rank 3": 0.3,
    "knight rank 4": 0.4,
    "knight takes": 0.4,
    "loses a pawn": -1.5,
    "loses a piece": -2.5,
    "loses a queen": -3.7,
    "makes a lesser piece": -0.3,
    "mirrors": 0.7,
    "pawn goes on 0": 0.1,
    "pawn goes on 1": 0.2,
    "pawn goes on 2": -0.1,
    "pawn goes on 3": 0.2,
    "pawn leaps 0": -0.9,
    "pawn leaps 1": -0.7,
    "pawn leaps 2": 0.4,
    "pawn leaps 3": 1.4,
    "pawn steps 0": -0.6,
    "pawn steps 1": -1.3,
    "pawn steps 2": 0.5,
    "pawn steps 3": 0.9,
    "pawn takes": 1.6,
    "queen comes out": -0.3,
    "queen moves again": -0.5,
    "queen shifts": -1.3,
    "queen takes": 0.5,
    "queens": 0.3,
    "retakes": 1.7,
    "rook comes out": -1.0,
    "rook moves again": -0.3,
    "rook shifts": -0.9,
    "rook takes": 1.2,
    "saves a pawn": 1.1,
    "saves a piece": 2.4,
    "saves a queen": 3.1,
    "takes the man just moved": 0.5,
    "threatens": 0.4,
    "wins a pawn": 0.4,
    "wins a piece": 2.0,
    "wins a queen": 1.7,
}
"""The log-odds that each trait adds to a move. `benchmarks/fit_surprise.py` finds them."""


class Prospects:
    """What a position offers the player whose turn it is."""

    def __init__(self, position: Position) -> None:
        self._position, board = position, position.board
        own = board.occupied_co[board.turn]
        self._attacked = _attacked(board)
        self._threats = {
            at: loss
            for at in chess.scan_reversed(own & ~board.kings & self._attacked)
            if (loss := material_at_stake(board, at, at))
        }
        self._in_danger = sum(1 << at for at in self._threats)
        # To weigh every quiet move would take ten times as long.
        in_check = board.is_check()
        forcing = legal_moves(board, own, chess.BB_ALL if in_check else board.occupied)
        rescues = (WEIGHTS[f"saves {_size(loss)}"] for loss in self._threats.values())
        quiet = [] if in_check else [_A_GOOD_QUIET_MOVE, *rescues]
        self._odds: dict[tuple[int, int, int | None], float] = {}
        self._best = max([*quiet, *map(self._log_odds, forcing)], default=0.0)

    def surprise(self, move: chess.Move) -> float:
        """How far its log-odds fall short of the likeliest move's."""
        return self._best - self._log_odds(move)

    def traits(self, move: chess.Move) -> list[str]:
        board = self._position.board
        if board.kings >> move.from_square & 1 and board.is_castling(move):
            return ["castles long" if move.to_square < move.from_square else "castles"]
        origin, target, flip = move.from_square, move.to_square, 0 if board.turn else 56
        kind, takes = board.piece_type_at(origin) or 0, bool(board.occupied >> target & 1)
        way = _of_its_way(kind, origin ^ flip, target ^ flip, takes, move.promotion)
        return [*way, *self._of_its_effect(move, kind)]

    def _log_odds(self, move: chess.Move) -> float:
        key = move.from_square, move.to_square, move.promotion
        if (odds := self._odds.get(key)) is None:
            odds = self._odds[key] = _weight_of(*self.traits(move))
        return odds

    def _of_its_effect(self, move: chess.Move, kind: int) -> Iterator[str]:
        position = self._position
        board, origin, target, last = (
            position.board,
            move.from_square,
            move.to_square,
            position.last,
        )
        # A man who stands in the way of an attack may not go on along it.
        safe = not (self._attacked & (1 << origin | 1 << target) or board.occupied >> target & 1)
        stake = 0 if safe else material_at_stake(board, origin, target)
        if stake:
            yield f"{'loses' if stake > 0 else 'wins'} {_size(stake)}"
        if origin in self._threats:
            yield f"saves {_size(self._threats[origin])}"
        if last and target == last.to_square:
            retakes = position.previous and position.previous.board.occupied >> target & 1
            yield "retakes" if retakes else "takes the man just moved"
        if last and (origin ^ 56, target ^ 56) == (last.from_square, last.to_square):
            yield "mirrors"
        reach = reach_of(kind, board.turn, target, board.occupied ^ 1 << origin)
        if reach & self._in_danger & ~(1 << origin):
            yield "guards"
        victims = reach & board.occupied_co[not board.turn] if stake < 2 else 0
        for square in chess.scan_reversed(victims) if victims else ():
            victim = board.piece_type_at(square) or 0
            if victim == chess.KING:
                yield "checks"
            elif WORTH[victim] > WORTH[kind]:
                yield "attacks a better man"
            else:
                guarded = self._attacked >> square & 1
                yield "attacks" if guarded else "threatens"


def material_at_stake(board: chess.Board, origin: chess.Square, square: chess.Square) -> int:
    """Roughly what the man stands to lose on his new square, less what he takes there."""
    taken = WORTH[board.piece_type_at(square) or 0] * (origin != square)
    occupied = board.occupied & ~(1 << origin)
    if not (enemies := attackers(board, not board.turn, square, occupied)):
        return -taken
    worth = WORTH[board.piece_type_at(origin) or 0]
    if attackers(board, board.turn, square, occupied) & occupied:
        worth -= _least_worth(board, enemies) or worth
    return max(worth, 0) - taken


def _least_worth(board: chess.Board, men: chess.Bitboard) -> int:
    if men & board.pawns:
        return WORTH[chess.PAWN]
    if men & (board.knights | board.bishops):
        return WORTH[chess.KNIGHT]
    return WORTH[chess.ROOK if men & board.rooks else chess.QUEEN if men & board.queens else 0]


def _attacked(board: chess.Board) -> chess.Bitboard:
    """The squares that the side not to move attacks."""
    men = board.occupied_co[not board.turn]
    ahead = (men & board.pawns) >> 8 if board.turn else (men & board.pawns) << 8
    attacked = (ahead & ~chess.BB_FILE_A) >> 1 | (ahead & ~chess.BB_FILE_H) << 1
    for square in chess.scan_reversed(men & ~board.pawns):
        attacked |= board.attacks_mask(square)
    return attacked


@lru_cache(maxsize=20_000)
def _weight_of(*traits: str) -> float:
    return sum(WEIGHTS.get(trait, 0) for trait in traits)


@cache
def _of_its_way(
    kind: int, origin: chess.Square, target: chess.Square, takes: bool, promotion: int | None
) -> list[str]:
    """The squares are as White sees them."""
    name, file = chess.PIECE_NAMES[kind], FROM_THE_EDGE[target & 7]
    if takes:
        way = f"{name} takes"
    elif kind == chess.PAWN:
        way = f"pawn {'goes on' if origin > 15 else 'leaps' if target > 23 else 'steps'} {file}"
    elif origin < 8:
        way = f"{name} comes out" if target > 7 else f"{name} shifts"
    else:
        way = f"{name} moves again" if target > 7 else "goes home"
    traits = [way]
    if kind in (chess.KNIGHT, chess.BISHOP):
        traits += f"{name} file {file}", f"{name} rank {min(target >> 3, 4)}"
    if promotion:
        traits.append("queens" if promotion == chess.QUEEN else "makes a lesser piece")
    return traits


def _size(material: int) -> str:
    return "a pawn" if abs(material) == 1 else "a piece" if abs(material) < 6 else "a queen"
