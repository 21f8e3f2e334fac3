"""A board that remembers where each man was born, and the choice of moves for a random game."""

import chess


class Field:
    def __init__(self, first):
        self.board = chess.Board()
        self.board.turn = first
        # A pawn that is promoted loses his name, and so his entry.
        self._birth_files = {house: chess.square_file(house) for house in self.board.piece_map()}
        self.draughts = {chess.WHITE: 0, chess.BLACK: 0}
        self.last_birth_file = None
        self.last_took = False

    def birth_file(self, house):
        return self._birth_files.get(house)

    def victim_house(self, move):
        if self.board.is_en_passant(move):
            return chess.square(
                chess.square_file(move.to_square), chess.square_rank(move.from_square)
            )
        return move.to_square if self.board.is_capture(move) else None

    def ranks_gained(self, move):
        gained = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
        return gained if self.board.turn == chess.WHITE else -gained

    def mirrors_last(self, move):
        """Whether the same man makes the same quiet move as his adversary just did."""
        if not self.board.move_stack or self.last_took or self.board.is_capture(move):
            return False
        last = self.board.peek()
        return (
            not (move.promotion or last.promotion)
            and move.from_square == chess.square_mirror(last.from_square)
            and move.to_square == chess.square_mirror(last.to_square)
            and self.board.piece_type_at(move.from_square)
            == self.board.piece_type_at(last.to_square)
            and self.birth_file(move.from_square) == self.last_birth_file
        )

    def after(self, move):
        board = self.board.copy(stack=False)
        board.push(move)
        return board

    def play(self, move):
        self.last_took = self.board.is_capture(move)
        self._birth_files.pop(self.victim_house(move), None)
        if self.board.is_castling(move):
            rank = chess.square_rank(move.from_square)
            corner, beside = (7, 5) if self.board.is_kingside_castling(move) else (0, 3)
            del self._birth_files[chess.square(corner, rank)]
            self._birth_files[chess.square(beside, rank)] = corner
        self.last_birth_file = self._birth_files.pop(move.from_square, None)
        if self.last_birth_file is not None and not move.promotion:
            self._birth_files[move.to_square] = self.last_birth_file
        self.draughts[self.board.turn] += 1
        self.board.push(move)


def choose_move(field, rng, pawn_lover):
    """A legal move, with the odds bent so that short games still hold the rare kinds."""
    moves = sorted(field.board.legal_moves, key=chess.Move.uci)
    return rng.choices(moves, [_appeal(field, move, pawn_lover) for move in moves])[0]


def _appeal(field, move, pawn_lover):
    board = field.board
    if board.is_castling(move) or board.is_en_passant(move):
        return 200
    if move.promotion:
        return 60 if move.promotion == chess.QUEEN else 15
    if board.gives_check(move):
        after = field.after(move)
        discovers = move.to_square not in after.checkers()
        return 200 if discovers or after.is_checkmate() else 8
    if field.mirrors_last(move):
        return 12
    return _appeal_of_man(field, move, pawn_lover) * (4 if board.is_capture(move) else 1)


def _appeal_of_man(field, move, pawn_lover):
    board = field.board
    kind = board.piece_type_at(move.from_square)
    rank = rank_from(board.turn, move.from_square)
    if kind == chess.PAWN:
        return rank * rank / 2 if pawn_lover else 1.5
    if kind in (chess.KING, chess.ROOK):
        return 0.4 if board.has_castling_rights(board.turn) else 2
    return 4 if rank == 1 and not pawn_lover else 0.7


def rank_from(side, house):
    """The number of a house in its file, counted from one player's side."""
    rank = chess.square_rank(house)
    return rank + 1 if side == chess.WHITE else 8 - rank
