"""What a text says of a game beside its moves: the opening, a PGN file's tags, `!` and `?`."""

import pytest

import gambett
from gambett.model.document import Span
from gambett.model.move import walk
from gambett.narrative.abbreviated.moves.marks import mark_of
from gambett.narrative.openings import opening_in
from tests.samples import LISTED, MODERN


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("GAME 4. KING'S GAMBIT DECLINED", "King's Gambit Declined"),
        ("Game IX.—The Two Knights' Defence.", "Two Knights' Defence"),
        ("No. 12\nRUY LOPEZ\nWhite: Ashby.", "Ruy Lopez"),
        ("Played at Bath, 1884. (Caro-Kann.)", "Caro-Kann"),
        ("The Thorold Gambit", "Thorold Gambit"),
        ("Ware's Opening", "Ware's Opening"),
        ("The Second Gambit", ""),
        ("Gambett. XIV", ""),
        ("Another Defence", ""),
        ("Black's Defence", ""),
        ("A Stubborn Defence", ""),
        ("How to meet the French Defence", ""),
        ("Game 3. This is better than the\nFrench Defence.", ""),
        ("Scotch Game. French Defence.", ""),
    ],
)
def test_what_names_an_opening(heading, name):
    assert opening_in(heading) == name


def test_a_scan_may_have_a_wrong_letter_but_no_unknown_name():
    assert opening_in("Game 2. — Petroff's Dcfence.", spoiled=True) == "Petroff's Defence"
    assert opening_in("Game 2. — Mnzlo Gambit.", spoiled=True) == ""


@pytest.mark.parametrize("moves", [MODERN, LISTED])
@pytest.mark.parametrize("heading", ["GAME I. GIUOCO PIANO.", "The Giuoco Piano.\n\nGAME I."])
def test_the_opening_is_that_of_the_games_own_heading(heading, moves):
    first, second = gambett.translate(f"{heading}\n\n{moves}\nGAME II.\n\n{moves}")
    assert (first.to_pgn().headers["Opening"], "Opening" in second.tags) == ("Giuoco Piano", False)


def test_marks_become_nags():
    (game,) = gambett.translate("1. P-K4! P-K4 2. P-KB4!? P-KB3? 3. PxP PxP ?? 4. Q-R5ch (!) P-Kt3")
    assert [move.mark for move in game.moves] == ["!", "", "!?", "?", "", "??", "!", ""]
    assert [node.nags for node in game.to_pgn().mainline()][:4] == [{1}, set(), {5}, {2}]
    assert "1. e4 $1 e5 2. f4 $5 f6 $2" in gambett.render(
        gambett.translate("1. P-K4! P-K4 2. P-KB4!? P-KB3?"), words=False
    )


def test_a_question_is_no_mark():
    note = "Why not 2. Kt-QB3? It is as good. But then 2... P-KB3?, and the King lies open."
    (game,) = gambett.translate(f"1. P-K4 P-K4\n2. Kt-KB3\n\n{note}\n\n2. ... Kt-QB3\n3. B-B4 B-B4")
    marks = {move.san: move.mark for move in walk(game.moves)}
    assert (marks["Nc3"], marks["f6"]) == ("", "?")


@pytest.mark.parametrize(("text", "mark"), [("P to K 4 (?)", "?"), ("P to K 4 ?", "")])
def test_in_a_scan_a_mark_must_be_in_brackets(text, mark):
    assert mark_of(text, Span(0, 8), spoiled=True, in_sentence=False) == mark


PGN = rf"""[Event "The \"Knights\" v. the Rest"]
[Date "1961.03.??"]
[White "Alder, K."]
[Black "Birch"]
[Result "1-0"]
[ECO "C55"]
[Source "Club book"]

{MODERN.strip()} 1-0

[Event "Second night"]
[Site "?"]
[Annotator "Birch"]
[SetUp "1"]
[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"]

1. R-R8 mate 1-0

[Event "Third night"]

1. P-Q4 P-Q4 2. P-QB4 P-K3
"""


def test_the_tags_of_a_pgn_file_go_with_their_own_games():
    first, second, third = gambett.translate(PGN, name="club.pgn")
    assert first.tags["Event"] == 'The "Knights" v. the Rest'
    assert dict(first.to_pgn().headers).items() >= {
        ("Date", "1961.03.??"),
        ("White", "Alder, K."),
        ("Result", "1-0"),
        ("ECO", "C55"),
        ("Source", "club.pgn"),
        ("InputSource", "Club book"),
    }
    assert "InputResult" not in first.to_pgn().headers
    assert (second.tags["Annotator"], "White" in second.tags) == ("Birch", False)
    assert (third.tags, len(third.moves)) == ({"Event": "Third night"}, 4)


def test_the_tags_of_a_game_with_no_moves_go_to_no_other():
    (game,) = gambett.translate(f'[White "Alder"]\n\n1-0\n\n[Black "Birch"]\n\n{MODERN}')
    assert game.tags == {"Black": "Birch"}


def test_the_nags_of_a_pgn_file_are_kept():
    (game,) = gambett.translate('[White "Alder"]\n\n1. P-K4 $1 P-K4 2. Kt-KB3 $14 P-KB3 $2 *')
    assert [move.mark for move in game.moves] == ["!", "", "", "?"]
