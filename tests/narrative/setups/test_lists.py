"""Positions in words and in notations. Every sentence is invented."""

import pytest

import gambett

MEN = "6k1/5pp1/8/8/8/2N5/7P/3R2K1"
WHITE = "White: K at K Kt sq, R at Q sq, Kt at Q B 3, P at K R 2."
BLACK = "Black: K at K Kt sq, Ps at K B 2 and K Kt 2."
FORMS = {
    "in a line": f"{WHITE} {BLACK}",
    "black first": f"{BLACK}\n{WHITE}",
    "wrapped": f"{WHITE} {BLACK}".replace("Q B", "Q\nB"),
    "compact": "WHITE (4 men): K on KKt1; R on Q1; N on QB3; P on KR2. "
    "BLACK (3 men): K on KKt1; P's on KB2, KKt2.",
    "no preposition": "White: K KKt1, R Q1, Kt QB3, P KR2. Black: K KKt1, Ps KB2, KKt2.",
    "coordinates": "White: Kg1, Rd1, Nc3, pawn h2. Black: Kg8, pawns f7, g7. (4 + 3)",
    "from the other side": "White.--K. at his Kt's sq.; R. at Q's sq.; Kt. at adv. Q. B's 6th; "
    "K. R. P. unmoved.\nBlack.--K. at adv. K. Kt's 8th; Pawns at K. B's 2d and K. Kt's 2d.",
    "a colour to a man": "Place the white King on K. Kt. sq., a white Rook on Q. sq., a white "
    "Knight on Q. B. 3d, and a white Pawn on K. R. 2d; the black King on K. Kt. sq., and black "
    "Pawns on K. B. 2d and K. Kt. 2d.",
    "whole words": """Situation of the White.
The King, at his Knight's ſquare.
The Rook, at the Queen's fquare.
A Knight, at the third house of the Queen's Bishop. (a)
The King's Rook's Pawn, at its square.

Situation of the Black.
The Kinge, at his Knight's square.
Two Pawns, at the King's Bishop's second, and at the King's Knight's second.""",
    "two columns": """     WHITE.                 BLACK.
K. at K. Kt. sq.       K. at K. Kt. sq.
R. at Q. sq.           Ps. at K. B. 2d
Kt. at Q. B. 3d          and K. Kt. 2d
P. at K. R. 2d""",
    "forsyth": "6 k 1; 5 p p 1; 24; 2 Kt 5; 7 P; 3 R 2 K 1.",
    "old forsyth": "Set up thus: 6k1 / 5pp1 / 8 / 8 / 8 /\n2S5 / 7P / 3R2K1",
    "fen": f"{MEN} w - - 0 1",
}
MOVES = {
    "abbreviated": "1. R-Q8ch K-R2\n2. Kt-K4 P-B4",
    "listed": "1. W. The Rook to the adverse Queen's square, giving check.\n"
    "B. The King to his Rook's second square.\n2. W. The Knight to the King's fourth square.\n"
    "B. The King's Bishop's Pawn two squares.",
    "prose": "White plays his Rook to the Queen's eighth square, giving check. Black moves his "
    "King to his Rook's second square. White then plays his Knight to the King's fourth square, "
    "and Black advances his King's Bishop's Pawn two squares.",
}


def only_position(text):
    (position,) = gambett.translate(text).positions
    return position


@pytest.mark.parametrize("form", FORMS)
def test_a_position_alone_is_read_and_is_a_game_with_no_moves(form):
    reading = gambett.translate(FORMS[form])
    assert [(it.fen.split()[0], it.status) for it in reading.positions] == [(MEN, "stated")]
    assert [(game.fen.split()[0], game.moves) for game in reading] == [(MEN, ())]
    assert not reading.diagnostics


@pytest.mark.parametrize("dialect", MOVES)
@pytest.mark.parametrize("form", ["in a line", "whole words", "two columns", "forsyth"])
def test_every_dialect_plays_from_it(form, dialect):
    (game,) = gambett.translate(f"{FORMS[form]}\n\n{MOVES[dialect]}\n")
    assert [move.san for move in game.moves] == ["Rd8+", "Kh7", "Ne4", "f5"]
    assert all(move.status.certain for move in game.moves)


@pytest.mark.parametrize(
    ("old", "new", "squares"),
    [
        ("Kt at Q B 3", "Kt at yonder Q B 3", ("c3",)),
        ("Kt at Q B 3", "Xt at Q B 3", ("c3",)),
        ("Kt at Q B 3", "Kt at Q B 3 reversed", ("c3",)),
        ("Kt at Q B 3", "Kt at Q B 9", ()),
        ("Kt at Q B 3", "Kt somewhere", ()),
        ("Kt at Q B 3", "Kts at Q B 3", ()),
        ("Kt at Q B 3", "Kt at Q sq", ("d1",)),
        ("Kt at Q B 3", "Kt at B 3", ("c3", "f3")),
        ("P at K R 2", "P at K R 8", ("h8",)),
        ("and K Kt 2.", "and K Kt 2. (4 + 4)", ()),
        ("and K Kt 2.", "and K Kt 2.\n\nB at Q Xt", ()),
        ("White:", "White (5 men):", ()),
        ("and K Kt 2.", "and K Kt 2, and a Bishop on the long diagonal.", ()),
        ("and K Kt 2.", "and K Kt 2.\nB at Q Xt", ()),
        ("Black: K at K Kt sq,", "Black:", ()),
    ],
)
def test_a_fault_in_a_list_is_never_certain(old, new, squares):
    position = only_position(f"{WHITE} {BLACK}".replace(old, new))
    assert (position.status, position.doubts) == ("ambiguous", squares)


def test_the_moves_from_a_doubtful_list_are_bracketed():
    white = WHITE.replace("R at Q", "R at yonder Q")
    reading = gambett.translate(f"{white} {BLACK}\n\n{MOVES['abbreviated']}")
    assert [move.status for move in reading[0].moves] == ["ambiguous"] * 4
    assert [it.code for it in reading.diagnostics] == ["doubtful-position"]
    assert "yonder" in reading[0].tags["PositionInDoubt"]


def test_the_moves_settle_a_wing_that_the_list_leaves_open():
    white = WHITE.replace("Q B 3", "B 3")
    position = only_position(f"{white} {BLACK}\n\n{MOVES['abbreviated']}")
    assert (position.fen.split()[0], position.status) == (MEN, "inferred")


def test_a_row_of_forsyths_that_is_too_short_is_in_doubt():
    position = only_position(MEN.replace("2N5", "2N4"))
    assert position.doubts == tuple(f"{file}3" for file in "abcdefgh")


def test_positions_on_neighbouring_lines_are_all_found():
    assert len(gambett.translate(f"{MEN}\n" * 3).positions) == 3


def test_columns_that_have_lost_their_spaces_leave_a_lone_man_in_doubt():
    position = only_position("White. Black.\nK. at K. sq. K. at K. sq.\nR. at Q. R. sq.")
    assert (position.fen.split()[0], position.doubts) == ("4k3/8/8/8/8/8/8/R3K3", ("a1",))


def test_a_pgn_files_tags_give_the_position_and_the_players():
    text = f'[White "Ash"]\n[Black "Elm"]\n[FEN "{MEN} b - - 0 30"]\n\n30... K-B1 31. R-Q8ch'
    (game,) = gambett.translate(text)
    assert (game.fen, game.tags["White"]) == (f"{MEN} b - - 0 30", "Ash")


def test_a_pictures_alt_may_hold_its_position(tmp_path):
    page = tmp_path / "book.html"
    page.write_text(f'<html><body><p><img src="a.png" alt="{MEN}"></p><p>1. R-Q8ch K-R2</p></html>')
    reading = gambett.translate_file(page)
    assert [position.image for position in reading.positions] == ["a.png"]
    assert [move.san for move in reading[0].moves] == ["Rd8+", "Kh7"]


@pytest.mark.parametrize(
    "talk",
    [
        "The white King stands on a black square, and the black King on a white square.",
        "With the white King at K. sq. and the black King at K. 3d, neither can approach.",
        "Wh. The K. at his second square.\nBl. The K. at his second square.\n"
        "Wh. The Q. at her third square.\nBl. The R. at its second square.",
        "The prizes were 1; 8; 8; 16; 8; 8; 7 and 9 pounds.",
    ],
)
def test_talk_of_men_is_no_position(talk):
    assert gambett.translate(talk).positions == ()
