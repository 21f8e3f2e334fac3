"""Each legal move as a row of traits, seen from the side of the player who makes it.

Words name some of these: the man, his victim, the house. Others they only suggest: a retreat, the
like of the last move, a guard.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, product

import chess
import numpy as np
from numpy.typing import NDArray

from gambett.model.description import File, Kind, Man, Wing
from gambett.resolve.board.legal import distance, reach_of
from gambett.resolve.board.names import PIECE_TYPES, file_mask
from gambett.resolve.board.position import UNKNOWN, Position
from gambett.resolve.board.surprise import WEIGHTS, Prospects

Array = NDArray[np.float32]
Moves = dict[chess.Move, int]
"""The legal moves, each with the number of its row."""

_MEN = [
    *((chess.PAWN, file, stray) for file, stray in product(range(8), (0, -1, 1))),
    *product(range(chess.KNIGHT, chess.KING + 1), (0, 7), (0,)),
]
"""A Pawn goes by his file and the way to that of his birth, and a piece by his first wing."""
_NUMBERS = {man: number for number, man in enumerate(_MEN)}
_SIZES = {
    **dict.fromkeys(("mover", "victim", "attacked", "guarded", "behind"), len(_MEN)),
    **dict.fromkeys(("file", "rank", "from file", "from rank", "distance"), 8),
    "turn": 2,
}
GROUPS = {
    group: slice(end - size, end)
    for (group, size), end in zip(_SIZES.items(), accumulate(_SIZES.values()), strict=True)
}
"""The traits that a phrase can name, and their places in a row."""
_KINDS = range(chess.PAWN, chess.KING + 1)
_STARTS = {group: place.start for group, place in GROUPS.items()}
NAMED = sum(_SIZES.values())
SUGGESTED = (
    *WEIGHTS,
    *(f"{role} {kind}" for role in ("moves", "takes", "bears on", "covers") for kind in _KINDS),
    *(f"{what} {n}" for what in ("rank", "file", "steps") for n in range(8)),
    *("any", "quiet", "forward", "back", "aside", "of the king's wing", "own file", "own wing"),
    *("moved last", "moved before", "returns", "like man", "like steps", "like rank", "across"),
    *("like victim", "takes his like", "took too", "bears on the last", "guards the last", "pins"),
    *("pins the last", "beside the last", "before the last", "into a house just left", "blocks"),
    *("in passing", "gives check", "discovers", "mates", "out of check", "shields", "castled too"),
    *("no castling", "first move", "like wing", "can be taken", "flees the last"),
)
_PLACES = {trait: NAMED + at for at, trait in enumerate(SUGGESTED)}
WIDTH = NAMED + len(SUGGESTED)


def rows_of(position: Position) -> tuple[Moves, Array]:
    moves = {move: at for at, move in enumerate(position.board.legal_moves)}
    scene = _Scene(position)
    rows = np.zeros((len(moves), WIDTH), np.float32)
    places = [at * WIDTH + trait for at, move in enumerate(moves) for trait in scene.traits(move)]
    rows.flat[places] = 1
    return moves, rows


@cache
def men_row(men: tuple[Man, ...]) -> Array:
    """Which of a side's men bear any of these names."""
    return np.array([any(_is_called(man, *each) for man in men) for each in _MEN], np.float32)


@cache
def files_row(file: File | None) -> Array:
    return np.array([bool(file) and file_mask(file) >> at & 1 for at in range(8)], np.float32)


def _is_called(man: Man, kind: int, file: int, stray: int) -> bool:
    if man.kind is None and kind in (chess.PAWN, chess.QUEEN, chess.KING):
        return False
    if man.kind and PIECE_TYPES[man.kind] != kind:
        return False
    if man.kind is Kind.PAWN:
        return any(file_mask(man.file) >> each & 1 for each in (file, max(file + stray, 0)))
    return man.wing is None or (man.wing is Wing.KING) == (file > 3)


class _Scene:
    def __init__(self, position: Position) -> None:
        self._position, self._board = position, position.board
        self._prospects = Prospects(position)
        self._flip = 0 if self._board.turn else 56
        self._kinds = {at: man.piece_type for at, man in self._board.piece_map().items()}
        self._men = {at: self._number(at, kind) for at, kind in self._kinds.items()}
        self._in_check = self._board.is_check()
        self._own: list[chess.Move] = []
        """The player's earlier moves, the last first."""
        before = position.previous
        while before and before.last:
            self._own.append(before.last)
            before = before.previous and before.previous.previous
        own = self._board.occupied_co[self._board.turn]
        self._lines = 0
        """The squares between his men and the pieces that attack them."""
        for at in chess.scan_reversed(own & ~self._board.pawns | own & chess.BB_FILE_F):
            for enemy in chess.scan_reversed(self._board.attackers_mask(not self._board.turn, at)):
                self._lines |= chess.between(at, enemy)

    def _number(self, square: chess.Square, kind: int) -> int:
        file, born = square & 7, self._position.births[square]
        born = file if born == UNKNOWN else born
        if kind == chess.PAWN:
            return _NUMBERS[kind, file, (born > file) - (born < file)]
        return _NUMBERS[kind, 7 * (born > 3), 0]

    def traits(self, move: chess.Move) -> list[int]:
        board, origin, target = self._board, move.from_square, move.to_square
        kind, steps = self._kinds[origin], distance(origin, target)
        passes = kind == chess.PAWN and target == board.ep_square
        victim = target ^ 8 if passes else target if target in self._kinds else None
        taken = 0 if victim is None else self._kinds[victim]
        reach = reach_of(kind, board.turn, target, board.occupied ^ 1 << origin) & ~(1 << origin)
        found = [
            _STARTS["mover"] + self._men[origin],
            _STARTS["file"] + (target & 7),
            _STARTS["rank"] + ((target ^ self._flip) >> 3),
            _STARTS["from file"] + (origin & 7),
            _STARTS["from rank"] + ((origin ^ self._flip) >> 3),
            _STARTS["distance"] + steps,
            _STARTS["turn"] + board.turn,
        ]
        if victim is not None:
            found.append(_STARTS["victim"] + self._men[victim])
        if (behind := target + (-8 if board.turn else 8)) in self._men and behind != origin:
            found.append(_STARTS["behind"] + self._men[behind])
        words = [*self._prospects.traits(move), *self._of_its_way(move, kind, steps)]
        words += [f"takes {taken}" if taken else "quiet", *["in passing"] * passes]
        words += ["takes his like"] * (taken == kind)
        for square in chess.scan_reversed(reach & board.occupied):
            own = board.occupied_co[board.turn] >> square & 1
            found.append(_STARTS["guarded" if own else "attacked"] + self._men[square])
            words.append(f"{'covers' if own else 'bears on'} {self._kinds[square]}")
        words += self._of_the_kings(move, kind, reach)
        words += self._beside_the_last(move, kind, taken, reach)
        return found + [_PLACES[word] for word in words if word in _PLACES]

    def _of_its_way(self, move: chess.Move, kind: int, steps: int) -> Iterator[str]:
        origin, target = move.from_square ^ self._flip, move.to_square ^ self._flip
        born, advance = self._position.births[move.from_square], (target >> 3) - (origin >> 3)
        yield from ("any", f"moves {kind}", f"rank {target >> 3}", f"file {target & 7}")
        yield f"steps {0 if kind == chess.KNIGHT else steps}"
        yield "forward" if advance > 0 else "back" if advance else "aside"
        if born > 3:
            yield "of the king's wing"
        if (born > 3) == (target & 7 > 3):
            yield from ("own wing", "own file") if born == target & 7 else ("own wing",)
        for age, earlier in enumerate(self._own):
            if earlier.to_square == move.from_square:
                yield "moved before" if age else "moved last"
                yield from ["returns"] * (earlier.from_square == move.to_square)
                break
        for earlier in self._own[:2]:
            if earlier.from_square == move.to_square:
                yield "into a house just left"
        if self._lines >> move.to_square & 1:
            yield "shields"
        if self._board.attackers_mask(not self._board.turn, move.to_square):
            yield "can be taken"

    def _of_the_kings(self, move: chess.Move, kind: int, reach: int) -> Iterator[str]:
        position, board = self._position, self._board
        if self._in_check:
            yield "out of check"
            if kind != chess.KING and move.to_square not in self._kinds:
                yield "blocks"
        if kind != chess.KING or abs(move.to_square - move.from_square) != 2:
            yield "no castling"
        if position.is_check_after(move):
            yield "gives check"
            if not reach & board.kings & board.occupied_co[not board.turn]:
                yield "discovers"
            if position.after(move).board.is_checkmate():
                yield "mates"
        if chess.BISHOP <= kind <= chess.QUEEN:
            enemies = board.occupied_co[not board.turn]
            for great in chess.scan_reversed((board.kings | board.queens) & enemies):
                pinned = chess.between(move.to_square, great) & board.occupied
                if pinned.bit_count() == 1 and pinned & reach & enemies:
                    last = position.last and pinned >> position.last.to_square & 1
                    yield from ("pins", "pins the last") if last else ("pins",)

    def _beside_the_last(
        self, move: chess.Move, kind: int, taken: int, reach: int
    ) -> Iterator[str]:
        last, before = self._position.last, self._position.previous
        if not (last and before):
            yield "first move"
            return
        origin, target, there = move.from_square, move.to_square, last.to_square
        lost, mover = before.board.piece_type_at(there), self._kinds.get(there)
        steps = distance(last.from_square, there)
        own = self._own[0].to_square if self._own else there
        likenesses = {
            "flees the last": self._board.attacks_mask(there) >> origin & 1,
            "like man": kind == mover,
            "like steps": distance(origin, target) == steps,
            "like rank": (target ^ 56) >> 3 == there >> 3,
            "like wing": (origin & 7 > 3) == (last.from_square & 7 > 3),
            "across": (origin ^ 63, target ^ 63) == (last.from_square, there),
            "like victim": taken == lost,
            "took too": taken and lost,
            "castled too": kind == mover == chess.KING and steps == abs(target - origin) == 2,
            "bears on the last": reach >> there & 1,
            "guards the last": own != there and reach >> own & 1,
            "beside the last": abs(target - own) == 1,
            "before the last": abs(target - there) == 8,
        }
        yield from (trait for trait, holds in likenesses.items() if holds)
