"""What the rules in force say of a game: its result, a mate's name, a pawn that passes a guard.

A ruling names no colour and no square, so that it stays true when the colours are swapped.
"""

from __future__ import annotations

from functools import cache

import chess

from gambett.model.passage import Remark, Severity
from gambett.model.reading import Game, Move
from gambett.model.rules import Rules
from gambett.records import replace
from gambett.resolve.board.position import board_after

DRAW = "1/2-1/2"
_FULL_SET = {chess.KNIGHT: 2, chess.BISHOP: 2, chess.ROOK: 2}
_move_of = cache(chess.Move.from_uci)


def apply_rules(game: Game, rules: Rules) -> tuple[Game, list[Remark]]:
    """The game with a ruling on each move that calls for one, and the result on the board."""
    umpire = _Umpire(rules)
    moves, result = umpire.follow(chess.Board(game.fen), game.moves)
    if result and game.result not in ("*", result):
        message = f"the text gives the result as {game.result}, but on the board it is {result}"
        umpire.remarks.append(Remark(Severity.WARNING, "wrong-result", message, moves[-1].span))
    return replace(game, moves=moves, result=result or game.result), umpire.remarks


def promotion_allowed(board: chess.Board, move: chess.Move, rules: Rules) -> bool:
    """Whether the rules let the pawn become that piece. True of a move that is no promotion."""
    piece = move.promotion
    if piece is None or piece == chess.QUEEN or rules.promotion == "any":
        return True
    return len(board.pieces(piece, board.turn)) < _FULL_SET[piece]


class _Umpire:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.remarks: list[Remark] = []
        self._under = f"under the rules of {rules.name}"

    def follow(
        self, board: chess.Board, line: tuple[Move, ...]
    ) -> tuple[tuple[Move, ...], str | None]:
        """Plays the line from the board. The result is None while the game could go on."""
        ruled: list[Move] = []
        for move in line:
            variations = tuple([self.follow(board, each)[0] for each in move.variations])
            played, stood = _move_of(move.uci), board.occupied_co[board.turn]
            rulings, board = self._rulings(board, move, played), board_after(board, played)
            if len(ruled) == len(line) - 1 and (ending := self._ending(board, stood)):
                rulings.append(ending)
            if rulings or variations:
                move = replace(move, variations=variations, ruling=" ".join(rulings))
            ruled.append(move)
        return tuple(ruled), self._result(board) if line else None

    def _rulings(self, board: chess.Board, move: Move, played: chess.Move) -> list[str]:
        rulings = []
        for severity, code, message in self._objections(board, played):
            rulings.append(f"{message[0].upper()}{message[1:]}.")
            if not move.inherited:
                self.remarks.append(Remark(severity, code, message, move.span))
        return rulings

    def _objections(self, board: chess.Board, move: chess.Move) -> list[tuple[Severity, str, str]]:
        if not promotion_allowed(board, move, self.rules):
            message = f"{self._under} a pawn becomes a Queen, or a piece that is already lost"
            return [(Severity.WARNING, "promotion-not-allowed", message)]
        passing = self.rules.passing_a_guard
        if passing == "needs-leave" and board.is_en_passant(move):
            message = f"{self._under} no pawn is taken in passing: it is refused leave to pass"
            return [(Severity.WARNING, "taken-in-passing", message)]
        if passing != "en-passant" and _passes_a_guard(board, move):
            consequence = (
                "it needs the other player's leave"
                if passing == "needs-leave"
                else "it may be taken as if it had moved one house"
            )
            message = f"this pawn passes an enemy pawn's guard: {self._under} {consequence}"
            return [(Severity.NOTE, "passes-a-guard", message)]
        return []

    def _result(self, board: chess.Board) -> str | None:
        mover_wins, mover_loses = ("0-1", "1-0") if board.turn == chess.WHITE else ("1-0", "0-1")
        if not any(board.generate_legal_moves()):
            if board.is_check():
                return mover_wins
            return mover_loses if self.rules.stalemate == "giver-loses" else DRAW
        return DRAW if _is_dead(board, self.rules) else None

    def _ending(self, board: chess.Board, stood: chess.Bitboard) -> str:
        """`stood` is where the mover's men were before the move."""
        names = self.rules.mate_names
        if any(board.generate_legal_moves()):
            if not _is_dead(board, self.rules):
                return ""
            return "A dead game: neither side has the men to give mate, so it is drawn."
        if board.is_check():
            found = (
                [names[key] for key in _circumstances(board, stood) if key in names]
                if names
                else []
            )
            return (
                f"Under the rules of {self.rules.name} this is {'; '.join(found)}." if found else ""
            )
        name = f" It is {names['stalemate']}." if "stalemate" in names else ""
        if self.rules.stalemate == "giver-loses":
            return f"Stalemate: {self._under} the player who gives a stale loses the game.{name}"
        return f"Stalemate: the game is drawn.{name}"


def _passes_a_guard(board: chess.Board, move: chess.Move) -> bool:
    if abs(move.to_square - move.from_square) != 16:
        return False
    if board.piece_type_at(move.from_square) != chess.PAWN:
        return False
    passed = (move.from_square + move.to_square) // 2
    return bool(board.attackers_mask(not board.turn, passed) & board.pawns)


def _is_dead(board: chess.Board, rules: Rules) -> bool:
    others = board.occupied & ~board.kings
    if rules.dead_game == "bare-kings":
        return not others
    if rules.dead_game == "lone-minor-piece":
        return chess.popcount(others) <= 1 and not others & ~(board.knights | board.bishops)
    return board.is_insufficient_material()


def _circumstances(board: chess.Board, stood: chess.Bitboard) -> list[str]:
    """The keys of `Rules.mate_names` that fit a mate: the men, a discovery, the King's place."""
    checkers = board.checkers()
    kinds = sorted({board.piece_type_at(square) or chess.PAWN for square in checkers}, reverse=True)
    keys = [chess.piece_name(kind) for kind in kinds]
    if checkers.mask & stood:
        keys.append("discovery")
    king = board.pieces_mask(chess.KING, board.turn)
    if king & chess.BB_CORNERS:
        return [*keys, "corner"]
    sides = chess.BB_BACKRANKS | chess.BB_FILE_A | chess.BB_FILE_H
    return [*keys, "side" if king & sides else "middle"]
