"""Every move on the page is an entry: rightly read, left open where it is spoiled, or unread."""

from textwrap import dedent

import pytest

from gambett.model.description import File, House, Kind, Man, Side
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.moves.draft import Draft
from gambett.source import text_document
from tests.narrative.abbreviated.books import assert_plain, games, read

TABLE = """\
    1. P - K 4             P - K 4
    2. Kt - K B 3          Kt - Q B 3
    3. {:<20}{}
    4. P - B 3             Kt - B 3
"""
TWICE_NUMBERED = """\
    1. P. to K's 4th.          1. P. to K's 4th.
    2. Kt. to K. B's 3d.       2. Kt. to Q. B's 3d.
    3. {:<24}3. {}
    4. P. to B's 3d.           4. Kt. to B's 3d.
"""
RUN = "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. {} {} 4. P-B3 Kt-B3"
LAYOUTS = [TABLE, TWICE_NUMBERED, RUN]


def entries(text):
    document = text_document(dedent(text))
    return [(document.quote(each.span), each) for each in Draft(Page(document)).finished()]


def words(text):
    return [printed for printed, _ in entries(text)]


def third_row(layout, cell, first):
    """The entry of the cell, once the rest of the score is seen to be unharmed."""
    found = entries(layout.format(*((cell, "B-B4") if first else ("B-B4", cell))))
    printed, entry = found.pop(5 - first)
    assert (printed, entry.number, entry.first) == (cell, 3, first)
    assert [each.number for _, each in found] == [1, 1, 2, 2, 3, 4, 4]
    assert all(each.readings and not each.doubt for _, each in found)
    return entry


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("cell", ["[illegible]", "quorble zindle fra", "xq#v ~~ zzkw"])
def test_words_that_tell_no_move_keep_its_place(cell, layout, first):
    assert third_row(layout, cell, first).readings == ()


BISHOP, KNIGHT, PAWN, QUEEN = (
    Man(kind) for kind in (Kind.BISHOP, Kind.KNIGHT, Kind.PAWN, Kind.QUEEN)
)
B3 = House(File(Kind.BISHOP), 3, Side.OWN)


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("cell", "man", "to", "takes"),
    [
        ("Q-Q•", QUEEN, House(File(Kind.QUEEN), None, Side.OWN), None),
        ("Q-Q[illegible]", QUEEN, House(File(Kind.QUEEN), None, Side.OWN), None),
        ("K•-B3", KNIGHT, B3, None),
        ("•-B3", Man(), B3, None),
        ("QxB•", QUEEN, None, Man(Kind.PAWN, file=File(Kind.BISHOP))),
        ("Kt - quorble B 3", KNIGHT, B3, None),
        ("Kt - quorble 3", KNIGHT, House(None, 3, Side.OWN), None),
        ("B - Kt quorble", BISHOP, House(File(Kind.KNIGHT), None, Side.OWN), None),
        ("P. zindle P.", PAWN, None, PAWN),
        ("fraxit x P", Man(), None, PAWN),
    ],
)
def test_a_lost_part_is_left_open(cell, man, to, takes, layout, first):
    entry = third_row(layout, cell, first)
    assert entry.doubt
    assert (man, to, takes) in [(each.man, each.to, each.takes) for each in entry.readings]


@pytest.mark.parametrize("cell", ["B - B 4 Kt", "B - B 4 3d", "P x P Q 5"])
def test_a_word_of_chess_left_over_is_a_doubt(cell):
    assert third_row(TABLE, cell, first=True).doubt


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("layout", [TABLE, TWICE_NUMBERED])
def test_a_row_with_a_blank_cell_keeps_its_column(layout, first):
    found = entries(layout.format(*(("B-B4", "") if first else ("", "B-B4"))))
    assert [(each.number, each.first) for text, each in found if text == "B-B4"] == [(3, first)]


def test_a_run_with_a_move_missing_does_not_say_whose():
    assert dict(entries(RUN.format("", "B-B4")))["B-B4"].first is None


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("He could have played P-Q3, threatening QxBP mate at once.", ["P-Q3", "QxBP mate"]),
        ("Not so, because of B - Kt 2 and O - O - O when he can.", ["B - Kt 2", "O - O - O"]),
        ("Here P-K4 must be met by B-Kt5 discovering an attack.", ["P-K4", "B-Kt5"]),
        ("After Q-R5 mate is near, with Kt-B3 checking the advance.", ["Q-R5", "Kt-B3"]),
        ("It comes to the same thing, and P-K4 beats anything.", ["P-K4"]),
        ("12. ...      12. P. to K's 3d.", ["P. to K's 3d."]),
        ("If he tries P-Kt3, White replies P-Kt4 at once.", ["P-Kt3", "P-Kt4"]),
        ("Then 8 Q-R7 mate. In this way he wins.", ["Q-R7 mate."]),
        ("He needs R - R 6 to hold the game.", ["R - R 6"]),
        ("He plans Kt-Q2-B1-Kt3 and then P-KB4-B5 too.", ["Kt-Q2-B1-Kt3", "P-KB4-B5"]),
        ("R-K Castles N-QB3 R-K B-N5 B-B", ["R-K", "Castles", "N-QB3", "R-K", "B-N5", "B-B"]),
        ("4. Castles R-K 5. QxQ RxQ 6 K-R", ["Castles", "R-K", "QxQ", "RxQ", "K-R"]),
        ("2 K to R2    Q to Q\n3 B to Kt2   K to R", ["K to R2", "Q to Q", "B to Kt2", "K to R"]),
        (
            "40. P-K8 Kt ch K-any 41. Q-R5 any 42. K-R",
            ["P-K8 Kt ch", "K-any", "Q-R5", "any", "K-R"],
        ),
        ("1. KP 2   1. do.\n2. PxP   Either R takes P", ["KP 2", "do.", "PxP", "R takes P"]),
        ("After P-K4 any pawn will do. The moves P-Q4 and", ["P-K4", "P-Q4"]),
        ("He tries 7 B x Kt, as\nthe Knight is strong.", ["B x Kt"]),
        ("40. P-R8 Queens P-R7", ["P-R8 Queens", "P-R7"]),
    ],
)
def test_each_move_has_its_own_words_and_no_more(text, moves):
    assert words(text) == moves


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (
            "1. P-K4 P-Q4 2. PxQ5 QxQ4 3. N-QB3 Q-QR4 4. P-QN4 QxQN5",
            "e4 d5 exd5 Qxd5 Nc3 Qa5 b4 Qxb4",
        ),
        ("1. P-Q4 P-Q4 2. N-KB3 N-KB3 3. N.B3-Q2 N.N1-Q2", "d4 d5 Nf3 Nf6 Nfd2 Nbd7"),
    ],
)
def test_a_move_may_name_squares_in_place_of_men(text, game):
    assert_plain(read(text), game)


def test_a_lone_square_among_captures_of_men_is_in_doubt():
    (_, entry), *_ = entries("20. QxK8 " + " ".join(f"{n}. PxP PxP" for n in range(21, 27)))
    assert entry.doubt
    assert [each.to is None for each in entry.readings] == [False, True]


def test_checks_may_be_printed_after_the_kings_replies():
    text = "1. R-KR7 K-K1 ch 2. R-R8 K-K2 ch 3. R-R7 K-K1 ch"
    assert games(read(text, fen="8/4k3/8/4K3/8/8/8/7R w - - 0 1")) == ["Rh7+ Ke8 Rh8+ Ke7 Rh7+ Ke8"]


def test_numbers_count_on_past_three_hundred():
    rows = ("N-KB3 N-KB3", "N-KN1 N-KN1")
    found = entries(" ".join(f"{n + 1}. {rows[n % 2]}" for n in range(350)))
    assert [each.number for _, each in found] == [n // 2 + 1 for n in range(700)]


def test_fractions_of_two_games_side_by_side():
    reading = read("""
           P-K4              P-Q4
        1. ------         1. ------
           P-QB3             P-Q4

           P-Q4              P-QB4
        2. ------         2. ------
           P-Q4              P-K3

                             N-QB3
                          3. ------
                             N-KB3
    """)
    assert_plain(reading, "e4 c6 d4 d5", "d4 d5 c4 e6 Nc3 Nf6")


def test_squares_in_algebraic_notation_are_not_mended_into_moves():
    assert [each.readings for _, each in entries("1. P e4\n2. O c3\n3. N d6")] == [(), (), ()]


def test_a_list_far_from_any_plain_move_has_no_entries():
    text = "1. P-K4 P-K4\n\n" + "Nothing of chess is here. " * 400 + "\n\n1. Gold.\n2. Brass.\n"
    assert words(text) == ["P-K4", "P-K4"]
