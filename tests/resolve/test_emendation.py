"""Passages that cannot be true as printed: what is mended, and what is refused."""

import random

import chess

from tests.resolve.building import Book, read

ITALIAN = "P-K4 P-K4 N-KB3 N-QB3 B-QB4 B-QB4 P-QB3 N-KB3"


def test_a_miscopied_rank_is_mended_by_what_follows():
    book = read("P-K4 P-K4 N-KB3 N-QB3 B-N4 P-QR3 BxN QPxB")
    assert book.shown == "e4 e5 Nf3 Nc6 [Bb5] a6 Bxc6 dxc6"
    assert (book.moves[4].status, book.faults) == ("emended", ["emended"])


def test_the_slip_may_lie_long_before_the_failure():
    book = read("KP1 same Q-KR5 QN-QB3 KB-QB4 KN-KB3 QxKBP#")
    assert book.shown == "[e4] e5 Qh5 Nc6 Bc4 Nf6 Qxf7#"
    for part in ('"KP1"', "the distance is 2, not 1", "4. Qxf7#", "line 7"):
        assert part in book.message("emended")


def test_several_slips_in_one_game():
    book = read(f"{ITALIAN} P-Q4 PxP PxP QB-QN5+ N-QB3 NxKP O NxN PxN BxP Q-KN3 BxR BxP+ K-KB1")
    assert book.shown.endswith("[Bb4+] Nc3 Nxe4 O-O Nxc3 bxc3 Bxc3 [Qb3] Bxa1 Bxf7+ Kf8")


def test_tied_repairs_are_bracketed_and_listed():
    book = read("P-K4 P-K4 QN-KB3 P-Q3 P-Q3")
    assert (book.shown, book.faults) == ("e4 e5 [Nf3] d6 d3", ["emended", "ambiguous-move"])
    assert set(book.moves[2].candidates) == {"Nf3", "Nc3"}


def test_a_move_that_no_repair_mends_stops_the_line_and_says_why():
    book = read("P-K4 P-K4 QN-KB3")
    assert (book.shown, book.faults) == ("e4 e5", ["illegal-move"])
    assert "his Queen's Knight, on b1, cannot reach f3" in book.message("illegal-move")
    assert not book.games[0].complete


def test_an_earlier_move_that_may_cause_a_failure_is_flagged():
    book = read("KP1 P-QR3 KP-K5")
    assert book.shown == "[e3] a6"
    assert book.moves[0].candidates == ("e3", "e4")


def test_a_last_move_that_nothing_confirms_is_not_emended():
    book = read(f"{ITALIAN} Q-QR5")
    assert len(book.moves) == 8
    assert book.remarks[-1].candidates == ("Qa4",)


def test_false_claims_have_codes_of_their_own():
    book = read("P-K4 P-K4 KB-QB4+ N-QB3")
    assert (book.shown, book.faults) == ("e4 e5 [Bc4] Nc6", ["false-check"])
    book = read("P-K4 P-KB3 Q-KR5#")
    assert (book.shown, book.faults) == ("e4 f6 [Qh5+]", ["false-mate"])


def test_a_colour_slip_is_emended():
    book = read("w:P-K4 b:P-K4 w:N-KB3 w:N-QB3 w:B-QN5 b:P-QR3")
    assert (book.shown, book.faults) == ("e4 e5 Nf3 [Nc6] Bb5 a6", ["emended"])


def test_an_untold_reply_is_supplied():
    book = read("w:P-K4 b:P-K4 w:N-KB3 w:NxP b:Q-K2")
    assert book.shown == "e4 e5 Nf3 [*] [Nxe5] Qe7"
    assert book.faults == ["untold-reply", "ambiguous-move"]
    assert book.moves[3].span == book.moves[4].span


def test_a_move_out_of_turn_that_nothing_explains_is_an_error():
    book = read("w:P-K4 w:P-Q4")
    assert (book.shown, book.faults) == ("e4", ["out-of-turn"])


def test_unread_words_stop_their_line_only():
    book = Book()
    book.game("P-K4 P-K4 ?", book.line("P-QB4 N-KB3", ply=1)).resolve()
    assert (book.shown, book.faults) == ("e4 e5 (c5 Nf3)", ["unread-move"])


def test_the_whole_game_chooses_among_like_letters():
    likeness = {("R", "B"): 1, ("R", "K"): 1, ("8", "3"): 1}
    book = read("P-K4 P-K4 N-KB8 N-QB3 R-QN5 P-QR3 BxN", likeness=likeness)
    assert book.shown == "e4 e5 [Nf3] Nc6 [Bb5] a6 Bxc6"
    assert book.faults == ["misread-letter"] * 2


def test_nonsense_is_never_repaired_into_a_game():
    chance = random.Random(7)
    for _ in range(25):
        parts = ("NBRQK", ("-K", "-Q", "-KB", "-QN"), "12345678")
        words = ["".join(map(chance.choice, parts)) for _ in range(12)]
        book = read(" ".join(words))
        assert not any(game.complete or len(game.moves) > 4 for game in book.games)


def test_errors_say_why():
    for words, why in {
        "P-K4 P-K4 QxQ": "his Queen, on d1, cannot take the Queen on d8",
        "P-K4 P-K4 O": "a man stands between King and Rook",
        "P-KB3 P-K4 P-KN4 Q-KR5# P-QR3": "the game has already ended in mate",
        "P-K4 P-K4 Q#": "no move of his Queen gives mate",
    }.items():
        assert why in read(words).remarks[-1].message
    pinned = read("N-QB3", fen="4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1")
    assert "would leave his King in check" in pinned.remarks[-1].message
    assert chess.Board(read("P-K4 QxQ").games[0].fen) == chess.Board()
