"""Castlings that PGN cannot say."""

import chess

from gambett.model.description import File, House, Kind
from gambett.model.rules import MODERN, Rules
from gambett.records import replace
from tests.resolve.building import Book, told

FRENCH = Rules("french", french_castling=True)
OPENING = "P-K4 P-K4 N-KB3 N-QB3 B-QB4 B-QB4"
ROOK_TO_KINGS_HOUSE = replace(told("O"), rook_to=House(File(Kind.KING), 1))


def castled(rules, description=ROOK_TO_KINGS_HOUSE):
    book = Book(rules)
    return book.game(book.line(OPENING, ("O", {"readings": (description,)}), "P-Q3 P-Q3")).resolve()


def test_the_game_goes_on_in_a_linked_game():
    first, second = castled(FRENCH).games
    assert [move.san for move in first.moves][-1] == "Bc5"
    assert [move.san for move in second.moves] == ["d6", "d3"]
    board = chess.Board(second.fen)
    assert (board.king(chess.WHITE), board.piece_type_at(chess.E1)) == (chess.G1, chess.ROOK)
    assert (board.turn, board.castling_xfen(), board.fullmove_number) == (chess.BLACK, "kq", 4)
    assert first.tags["ContinuedIn"] == second.title
    assert second.tags["ContinuedFrom"] == first.title


def test_only_when_the_words_say_so():
    assert castled(FRENCH, told("O")).shown.endswith("O-O d6 d3")


def test_modern_rules_refuse_it_and_say_how_to_allow_it():
    assert "--rules" in castled(MODERN).message("illegal-move")
