"""Passages that go on from a place in an earlier one."""

from gambett.model.document import Span
from tests.resolve.building import Book

GAMBIT = "w:P-K4 b:P-K4^o w:P-KB4 b:PxP^vv w:N-KB3 b:P-KN4 w:B-QB4 b:P-KN5^vv w:N-K5"
MUZIO = "w:O b:PxN w:QxP"


def sequel(words, **claim):
    return Book().game(GAMBIT).game(words, **{"parent": "1", **claim}).resolve()


def test_replay_chooses_among_signs_that_repeat():
    book = sequel(MUZIO, sign="vv")
    assert (book.shown, book.remarks) == ("e4 e5 f4 exf4 Nf3 g5 Bc4 g4 O-O gxf3 Qxf3", [])
    assert [move.inherited for move in book.moves] == [True] * 8 + [False] * 3
    assert book.games[1].tags["Parent"] == "Game 1"
    assert book.games[1].tags["BranchPoint"] == "after 4... g4"
    assert book.games[0].moves[-1].variations == ()


def test_the_printed_sign_wins_when_it_replays():
    assert sequel("w:P-Q4", sign="o").shown == "e4 e5 d4"


def test_signs_that_both_replay_are_flagged():
    book = sequel("w:P-Q4", sign="vv")
    assert book.shown.endswith("[d4]")
    assert book.faults == ["branch-point"]


def test_another_sign_is_found_and_reported():
    book = sequel(MUZIO, sign="o")
    assert book.shown.endswith("g4 O-O gxf3 Qxf3")
    assert "another sign" in book.message("branch-point")


def test_a_sign_a_ply_late_is_repaired():
    book = sequel("b:B-KN2 w:O", sign="vv")
    assert book.shown.endswith("Bc4 [Bg7] O-O")


def test_a_wrong_parent_is_repaired_wherever_the_book_is_cut():
    book = Book()
    for at in range(40):
        book.game(GAMBIT).game("w:P-Q4 b:P-Q4^vv").game(MUZIO, parent=str(3 * at + 2), sign="vv")
    sequels = book.resolve().games[2::3]
    assert [game.moves[-1].san for game in sequels] == ["Qxf3"] * 40
    assert [game.tags["Parent"] for game in sequels] == [f"Game {3 * at + 1}" for at in range(40)]


def test_a_wrong_parent_is_repaired():
    book = Book().game(GAMBIT).game("w:P-Q4 b:P-Q4^vv").game(MUZIO, parent="2", sign="vv").resolve()
    assert book.games[2].tags["Parent"] == "Game 1"
    assert "does not replay from the game named" in book.message("branch-point")


def test_a_passage_that_strays_inherits_what_another_has_settled():
    book = Book().game("P-K4 P-K4 N-B3 P-QR3^o P-QR3").game("N-Q5", parent="1", sign="o")
    book.game("P-Q4 P-Q4^o P-KR3").game("w:B-QB4 b:P-QR4 w:B-Q5 b:P-QR5", parent="3", sign="o")
    assert book.resolve().shown == "e4 e5 Nc3 a6 [Bc4] a5 Bd5 a4"


def test_a_parent_has_the_signs_of_the_moves_that_it_inherits():
    book = Book().game(GAMBIT).game(MUZIO, parent="1", sign="vv")
    assert book.game("w:P-Q4", parent="2", sign="o").resolve().shown == "e4 e5 d4"


def test_a_back_game_begins_at_a_numbered_move():
    assert sequel("b:P-Q4", ply=3).shown == "e4 e5 f4 d5"


def test_a_parent_outside_the_window_is_neither_written_nor_diagnosed():
    book = Book().game(f"{GAMBIT} ?")
    start = len(book.text)
    book.game(MUZIO, parent="1", sign="vv").resolve(Span(start, len(book.text)))
    assert (len(book.games), len(book.moves), book.remarks) == (1, 11, [])


def test_a_child_is_evidence_for_its_parent():
    book = Book().game("P-K4 P-K4 N-B3 P-QR3^o P-QR3").game("N-Q5", parent="1", sign="o").resolve()
    assert [game.moves[2].san for game in book.games] == ["Nc3", "Nc3"]
    assert book.remarks == []


def test_a_missing_parent_is_an_error():
    book = Book().game(MUZIO, parent="9", sign="vv").resolve()
    assert (book.games, book.faults) == ([], ["no-branch-point"])


def test_passages_that_name_each_other_end():
    book = Book().game("QxQ", parent="2", sign="o").game("QxQ", parent="1", sign="o").resolve()
    assert (book.games, book.faults) == ([], ["no-branch-point"] * 2)
