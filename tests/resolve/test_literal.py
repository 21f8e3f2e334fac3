"""Passages that are true as printed: statuses, candidates and stand-ins."""

import chess

from gambett.model.description import Description, Direction, Kind, Man
from gambett.model.move import Decision
from gambett.records import replace
from gambett.resolve.decoder.script import MOST_OPEN_IN_A_ROW
from tests.resolve.building import Book, read, told


def test_words_that_fit_one_move_are_stated():
    book = read("P-K4 P-K4 N-KB3")
    assert book.shown == "e4 e5 Nf3"
    assert {move.status for move in book.moves} == {"stated"}
    assert [move.line for move in book.moves] == [1, 2, 3]
    assert book.remarks == []


def test_a_later_move_settles_an_earlier_one():
    book = read("P-K4 P-K4 P-B3 N-QB3 Q-R4")
    assert book.shown == "e4 e5 c3 Nc6 Qa4"
    assert (book.moves[2].status, book.moves[2].candidates) == ("inferred", ("c3",))


def test_a_move_never_settled_lists_its_candidates():
    book = read("P-K4 P-K4 N-B3")
    assert book.moves[2].status == "ambiguous"
    assert set(book.moves[2].candidates) == {"Nc3", "Nf3"}
    assert book.faults == ["ambiguous-move"]


def test_an_unannounced_check_orders_the_candidates_but_settles_nothing():
    book = read("P-K4 P-Q3 P-Q4 P-KR3 B-N5")
    assert (book.moves[-1].status, book.moves[-1].candidates) == ("ambiguous", ("Bg5", "Bb5+"))


def test_the_first_colour_says_who_begins():
    book = read("b:KBP1 w:KP1 b:KNP2 w:Q#")
    assert book.shown == "f6 e3 g5 Qh5#"
    assert chess.Board(book.games[0].fen).turn == chess.BLACK
    assert book.games[0].result == "1-0"


def test_the_same_mirrors_a_move_or_a_castling():
    assert read("KP2 same KN~KB3 same KB~QB4 same O same").shown == "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O"


def test_stand_ins_keep_the_rest_true():
    book = read("b:KP1 QRP1 Q~KB3 * KB~QB4 * QxKBP#")
    assert book.shown == "e6 a3 Qf6 [*] Bc5 [*] Qxf2#"
    assert "Nc3" in book.moves[3].candidates
    assert "Nh3" not in book.moves[5].candidates
    assert not any(sign in book.moves[at].san for at in (3, 5) for sign in "x+")


def test_many_stand_ins_leave_alone_the_men_needed_later():
    book = read("* * * * * * * * QRP2 KRP2 KRP2 QRP2")
    assert book.shown.endswith("[*] a4 h5 h4 a5")


def test_a_move_unique_only_by_a_stand_in_is_not_certain():
    book = read("P-K4 * P-Q4 * PxP")
    assert book.moves[-1].status == "ambiguous"


def test_a_retreat_lists_every_way_back():
    retreat = Description(Man(Kind.KNIGHT), direction=Direction.BACK)
    book = Book()
    line = book.line("P-K4 P-K4 N-KB3 N-KB3 NxP NxP Q-K2", ("N", {"readings": (retreat,)}))
    assert set(book.game(line).resolve().moves[-1].candidates) == {"Nf6", "Nd6", "Nc5", "Ng5"}


def test_a_promotion_never_stated_is_inferred_or_flagged():
    fen = "8/P6k/8/8/8/8/8/K7 w - - 0 1"
    assert read("P-R8 K-R3 N-N6", fen=fen).shown == "a8=N Kh6 Nb6"
    assert read("P-R8", fen=fen).shown == "[a8=Q]"


def test_a_strain_is_noted_but_is_no_emendation():
    book = read("KP2 same Q~KR4")
    assert book.shown == "e4 e5 Qh5"
    assert book.moves[-1].status == "inferred"
    assert [(remark.severity, remark.code) for remark in book.remarks] == [("note", "far-side")]


def test_a_capture_may_go_unsaid_unless_the_notation_denies_it():
    assert read("KP2 QP2 KP~Q5").shown == "e4 d5 exd5"
    assert read("KP2 QP2 KP-Q5").shown == "e4 d5"


def test_twins_who_have_crossed_may_go_by_birth_or_by_side():
    crossed = "N-KB3 KRP1 N-Q4 KRP1 N-QN3 KRP1 N-QB3 KNP1 N-K4 KNP1"
    assert read(f"{crossed} KN-QB5").moves[-1].candidates == ("Nbc5", "Nec5")
    assert read(f"{crossed} KN-QB5 QRP1 N-KN3").moves[-3].candidates == ("Nbc5",)
    book = read(f"{crossed} KN-KN3")
    assert book.shown.endswith(" Ng3")
    assert [remark.code for remark in book.remarks] == ["present-side"]


def test_a_pawn_goes_by_birth_or_by_his_present_file():
    for name in ("KP1", "QP-Q6"):
        assert read(f"P-K4 P-Q4 PxP P-KR3 {name}").shown.endswith(" d6")


def test_a_later_reading_yields_to_the_first_unless_they_are_alike():
    readings = (told("N-KB3"), told("N-QB3"))
    for alike, shown in ((False, "Nf3"), (True, "[Nf3]")):
        book = Book()
        book.game(book.line(("N", {"readings": readings, "alike": alike})))
        assert book.resolve().shown == shown


def test_doubtful_words_are_bracketed():
    book = Book()
    book.game(book.line(("P-K4", {"doubt": "a letter is lost"})))
    assert book.resolve().shown == "[e4]"
    assert book.moves[0].explanation == "A letter is lost."


def test_a_wrong_number_is_reported_once():
    book = Book()
    numbered = zip(("P-K4", "P-K4", "N-KB3", "N-QB3"), (1, 1, 3, 3), strict=True)
    book.game(book.line(*((word, {"numbers": (number,)}) for word, number in numbered))).resolve()
    assert (book.shown, book.faults) == ("e4 e5 Nf3 Nc6", ["wrong-number"])


def test_a_decision_overrules_the_words_and_must_be_legal():
    for san, shown, faults in (
        ("Nc3", "e4 e5 [Nc3]", []),
        ("Nd4", "e4 e5", ["illegal-correction"]),
    ):
        book = Book()
        book.game(book.line("P-K4 P-K4", ("?", {"decision": Decision("errata", san)}))).resolve()
        assert (book.shown, book.faults) == (shown, faults)


def test_a_game_longer_than_the_recursion_limit():
    assert len(read("N-KB3 N-KB3 N-KN1 N-KN1 " * 600).moves) == 2400


def test_thousands_of_open_moves_are_refused():
    book = read("* " * 5000)
    assert len(book.moves) == MOST_OPEN_IN_A_ROW
    assert "search-limit" in book.faults
    assert not book.games[0].complete


def test_a_hopeless_search_reports_its_limit():
    book = read("* " * 16 + "KxQ#")
    assert "search-limit" in book.faults
    assert not book.games[0].complete


def test_a_tentative_passage_is_a_game_only_if_it_replays():
    book = read("QxQ P-K4", tentative=True)
    assert (book.games, book.remarks) == ([], [])
    assert read("P-K4 P-K4", tentative=True).shown == "e4 e5"


def test_a_missing_position_is_reported_once():
    book = read("QxQ RxQ", missing_position="the diagram is not in the text")
    assert (book.games, book.faults) == ([], ["missing-position"])
    assert "--fen" in book.message("missing-position")


def test_a_pronoun_means_the_man_last_moved():
    again = replace(told("~Q4"), man=Man(last_moved=True))
    book = Book()
    book.game(book.line("N-KB3 P-QR3", ("N", {"readings": (again,)})))
    assert book.resolve().shown == "Nf3 a6 Nd4"
