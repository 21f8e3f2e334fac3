"""Brackets the moves that hang on what is in doubt in their starting position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import chess

from gambett.model.move import Decision
from gambett.model.notes import sentence
from gambett.model.reading import Game, Move, Status
from gambett.model.setup import Setup
from gambett.records import replace


def with_doubts(game: Game, setup: Setup) -> Game:
    """If a doubt has no square, or a square no other reading, any move may hang on it."""
    if not setup.in_doubt:
        return _decided(game, setup.decision) if setup.decision else game
    board = chess.Board(game.fen)
    bounded = bool(setup.doubts) and all(setup.doubts.values()) and not setup.in_words
    why = f"it hangs on a position that is in doubt: {setup.reason}"
    moves = _line(game.moves, board, [*_rivals(board, setup)] if bounded else None, why)
    return replace(game, moves=moves, tags={**game.tags, "PositionInDoubt": setup.reason})


def _decided(game: Game, decision: Decision) -> Game:
    """The first move shows that an editor has settled the position."""
    words = f"The corrections file settles the position{decision.grounds}"
    marked = (
        replace(it, status=Status.DECIDED, explanation=sentence(words), decision=decision)
        if it.status.certain
        else it
        for it in game.moves[:1]
    )
    tags = {**game.tags, "PositionDecided": words}
    return replace(game, moves=(*marked, *game.moves[1:]), tags=tags)


def _rivals(board: chess.Board, setup: Setup) -> Iterator[chess.Board]:
    for square, men in setup.doubts.items():
        for man in men:
            rival = board.copy(stack=False)
            rival.set_piece_at(square, man)
            yield rival


def _line(
    moves: Sequence[Move], board: chess.Board, rivals: list[chess.Board] | None, why: str
) -> tuple[Move, ...]:
    """With no `rivals`, the line already hangs on the doubt."""
    line, board = [], board.copy(stack=False)
    rivals = rivals and [rival.copy(stack=False) for rival in rivals]
    for move in moves:
        variations = tuple(_line(each, board, rivals, why) for each in move.variations)
        played = chess.Move.from_uci(move.uci)
        if rivals and any(_like(played, rival) != _like(played, board) for rival in rivals):
            rivals = None
        if rivals is None and move.status.certain:
            move = replace(move, status=Status.AMBIGUOUS, explanation=why)
        line.append(replace(move, variations=variations))
        for each in (board, *(rivals or ())):
            each.push(played)
    return tuple(line)


def _like(move: chess.Move, board: chess.Board) -> set[tuple[object, ...]]:
    """The legal moves that the same words might tell, each with its man and his prey."""
    man, prey = board.piece_at(move.from_square), board.piece_at(move.to_square)
    houses = (move.to_square, move.to_square ^ 7)
    return {
        (other, man, board.piece_at(other.to_square))
        for other in board.legal_moves
        if board.piece_at(other.from_square) == man
        and (other.to_square in houses or (prey and board.piece_at(other.to_square) == prey))
    }
