"""Random games, told in the shorthand and then spoilt, against the games themselves."""

import random

import chess
import pytest

from gambett.model.reading import walk
from tests.resolve.building import Book, read

FILES = ("QR", "QN", "QB", "Q", "K", "KB", "KN", "KR")


def random_game(chance, length=40):
    board = chess.Board()
    while len(board.move_stack) < length and not board.is_game_over():
        moves = [move for move in board.legal_moves if not board.is_castling(move)]
        captures = [move for move in moves if board.is_capture(move)]
        board.push(chance.choice(captures if captures and chance.random() < 0.5 else moves))
    return board.move_stack


def tell(moves):
    """True words, which often fit more than one move."""
    board, words = chess.Board(), []
    for move in moves:
        word = board.piece_at(move.from_square).symbol().upper()
        rank = chess.square_rank(move.to_square)
        if board.is_capture(move):
            victim = board.piece_at(move.to_square)
            word += "x" + (victim.symbol().upper() if victim else "P")
        else:
            word += f"-{FILES[move.to_square % 8]}{rank + 1 if board.turn else 8 - rank}"
        board.push(move)
        words.append(word + ("#" if board.is_checkmate() else "+" if board.is_check() else ""))
    return words


def replay(board, line):
    for move in line:
        for variation in move.variations:
            replay(board.copy(), variation)
        assert board.san(chess.Move.from_uci(move.uci)) == move.san == move.candidates[0]
        board.push_uci(move.uci)


@pytest.mark.parametrize("seed", range(25))
def test_true_words_never_rule_out_the_true_move(seed):
    game = random_game(random.Random(seed))
    book = read(" ".join(tell(game)))
    assert book.games[0].complete
    board = chess.Board()
    for true, shown in zip(game, book.moves, strict=True):
        assert board.san(true) in shown.candidates
        if shown.uci != true.uci():
            assert shown.status == "ambiguous"
            break
        board.push(true)


@pytest.mark.parametrize("seed", range(25))
def test_a_spoilt_book_gives_legal_moves_and_explains_its_doubts(seed):
    chance = random.Random(seed)
    words = tell(random_game(chance, 24))

    def spoilt(some):
        some = [chance.choice(("", "", "", "", ">")) + word for word in some]
        some[chance.randrange(len(some))] = chance.choice(("*", "?", "same", "b:O", *words))
        return " ".join(word + chance.choice(("", "", "", "^o")) for word in some)

    book = Book().game(spoilt(words), spoilt(words[8:14]), spoilt(words[3:9]))
    book.game(spoilt(words[10:]), spoilt(words[12:16]), parent="1", sign="o").resolve()
    for game in book.games:
        replay(chess.Board(game.fen), game.moves)
        assert all(move.status.certain or move.explanation for move in walk(game.moves))
        assert game.complete or any(remark.severity == "error" for remark in book.remarks)
