"""Lines after the first: where they attach, and what they prove."""

from tests.resolve.building import Book, read, told

PETROFF = "w:P-K4 b:P-K4 w:N-KB3 b:N-KB3 w:NxP b:NxP"


def test_a_line_replaces_the_move_that_it_denies():
    book = Book()
    book.game(PETROFF, book.line("b:P-Q3 w:P-Q4", instead_of=(told("N-KB3"),))).resolve()
    assert book.shown == "e4 e5 Nf3 Nf6 (d6 d4) Nxe5 Nxe4"


def test_a_line_follows_the_move_that_it_names():
    book = Book()
    book.game(PETROFF, book.line("w:P-KB4", after=(told("P-K4"),))).resolve()
    assert book.shown == "e4 e5 Nf3 (f4) Nf6 Nxe5 Nxe4"


def test_replay_places_an_unmarked_line():
    assert read(PETROFF, "b:P-Q3 w:NxKBP b:KxN w:P-K5").shown.endswith("Nxe4 (d6 Nxf7 Kxf7 e5)")


def test_a_line_that_fits_in_several_places_is_flagged():
    book = read(PETROFF, "b:P-QR3")
    assert book.shown.endswith("Nxe4 ([a6])")
    assert book.faults == ["branch-point"]


def test_a_line_that_repeats_told_moves_merges_with_them():
    assert read(PETROFF, "b:N-KB3 w:NxP b:P-Q3").shown == "e4 e5 Nf3 Nf6 Nxe5 Nxe4 (d6)"


def test_a_line_may_branch_from_a_variation():
    book = Book()
    first = book.line("b:P-Q3 w:N-KB3 b:NxP", ply=5)
    book.game(PETROFF, first, book.line("w:N-QB4", instead_of=(told("N-KB3"),))).resolve()
    assert "(d6 Nf3 (Nc4) Nxe4)" in book.shown


def test_a_line_that_fits_nowhere_is_an_error():
    book = read(PETROFF, "w:QxQ b:KxQ")
    assert book.faults == ["unplaced-line"]
    assert not book.games[0].complete


def test_a_step_that_may_branch_continues_the_line_if_it_can():
    assert read(f"{PETROFF} >w:Q-K2").shown.endswith("Nxe4 Qe2")
    book = read(f"{PETROFF} >b:P-Q3 w:NxKBP b:KxN w:P-K5")
    assert book.shown.endswith("Nxe4 (d6 Nxf7 Kxf7 e5)")


def test_after_a_fault_the_next_branch_is_read():
    book = read(f"{PETROFF} ? >b:P-Q3 w:NxKBP b:KxN w:P-K5")
    assert book.shown.endswith("Nxe4 (d6 Nxf7 Kxf7 e5)")
    assert book.faults == ["unread-move"]


def test_stand_ins_keep_the_variations_playable():
    book = Book()
    book.game("P-K4 * P-Q4 P-KR3", book.line("PxP", ply=2)).resolve()
    assert book.moves[1].san in ("d5", "f5")
    assert set(book.moves[1].candidates) == {"d5", "f5"}


def test_a_variation_is_evidence_for_an_ambiguous_move():
    book = Book()
    book.game("P-K4 P-K4 N-B3 P-QR3 P-QR3", book.line("N-Q5", ply=4)).resolve()
    assert book.shown == "e4 e5 Nc3 a6 a3 (Nd5)"
