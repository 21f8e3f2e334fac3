"""Raw OCR: spoiled letters, and columns that the scanner has cut up."""

import random
import textwrap

import chess
import pytest

from tests.narrative.abbreviated.books import assert_plain, faults, games, read
from tests.narrative.abbreviated.sicilian import (
    BLACK,
    GAME,
    HEAD,
    MARKS,
    WHITE,
    changed,
    column,
    rows,
    scanned,
)


def test_spoiled_letters_that_name_nothing_cast_no_doubt():
    assert_plain(read(HEAD, rows()), GAME)


def test_a_guess_at_a_letter_is_flagged():
    reading = read(HEAD, rows(black=changed(BLACK, 4, "a takes B.")))
    assert games(reading) == [GAME.replace("Qxd7", "[Qxd7]")]


def test_the_game_shows_that_a_plain_letter_is_wrong():
    reading = read(HEAD, rows(white=changed(WHITE, 6, "B. to K's sq.")))
    assert games(reading) == [GAME.replace("Re1", "[Re1]")]
    assert faults(reading) == ["misread-letter"]


def test_a_like_letter_that_the_game_allows_too_is_flagged():
    reading = read(HEAD, rows(), "12. B. takes Kt.  12. P. to K. B's 3rd.")
    last = reading[0].moves[-1]
    assert (last.status, last.candidates) == ("ambiguous", ("f6", "h6"))
    assert faults(reading) == ["like-letter"]


def test_in_a_clean_text_no_letter_is_doubted():
    assert_plain(read("1. P-K4 P-K4 2. P-KB3"), "e4 e5 f3")


def test_the_rest_of_the_game_bridges_a_blot():
    reading = read(HEAD, rows(black=changed(BLACK, 9, "mm wK")))
    assert games(reading)[0].startswith(GAME.partition(" d5")[0] + " [")
    assert reading[0].complete
    assert "illegible-move" in faults(reading)


def test_a_whole_lost_column_is_not_made_up():
    reading = read(HEAD, rows(1, 4), column(WHITE, 5, 11, "{n}. {cell}  {n}."))
    assert [move.san for move in reading[0].moves] == GAME.split()[:9]
    assert not reading[0].complete


SCRAMBLED = {
    "the watermark in a row": [rows(1, 5) + " Digitized by Somebody", "14  GAMES.", rows(6)],
    "numbers parted from their moves": [
        rows(1, 5),
        column(WHITE, 6, 11, "{n}. {cell}  {n}."),
        column(BLACK, 6, 11, "{cell}"),
    ],
    "Black's column first": [rows(1, 4), column(BLACK, 5, 11), column(WHITE, 5, 11)],
    "Black's column first, without numbers": [
        column(BLACK, 1, 7, "{cell}"),
        column(WHITE, 1, 7, "{n}. {cell}  {n}."),
        rows(8),
    ],
    "a note's columns among the game's": [
        rows(1, 6),
        column(WHITE, 7, 11),
        "7. P. to K's 4th.\n8. B. to K's 2nd.",
        column(BLACK, 7, 11),
    ],
}


@pytest.mark.parametrize("page", SCRAMBLED)
def test_a_scrambled_page_is_pieced_together(page):
    reading = read(HEAD, *SCRAMBLED[page])
    assert [" ".join(move.san for move in game.moves) for game in reading] == [GAME]
    assert reading[0].complete


def test_a_column_cut_lengthwise_is_joined():
    men, rests = zip(*(cell.partition(" ")[::2] for cell in WHITE), strict=True)
    cut = column(men, 7, 10), column(rests, 7, 10, "{cell}"), column(BLACK, 7, 10)
    reading = read(HEAD, rows(1, 6), *cut, rows(11))
    assert [move.san for move in reading[0].moves] == GAME.split()


def test_a_spoiled_heading_still_parts_two_games():
    reading = read(HEAD, rows(), "Gajie V. — The Same Opening.", rows())
    assert_plain(reading, GAME, GAME)
    assert reading[1].title == "Gajie V. — The Same Opening."


def test_spoiled_odds_are_read():
    reading = read(HEAD, "IReraovo White's Q'a RJ", rows())
    assert reading[0].fen.startswith("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR")


def test_two_like_letters_in_one_move():
    reading = read(
        HEAD,
        rows(),
        "12. B. takes Kt.  12. P. to K. R's 4th.",
        "13. P. to Q. Kt's 3rd.  13. B. to B's 2nd.",
        "14. P. to Q. R's 4th.  14. R. to Kt's 2nd.",
    )
    assert (reading[0].moves[25].san, reading[0].moves[25].status) == ("Rh7", "emended")


def test_a_colon_above_the_wreck_of_a_diagram_supposes_nothing():
    note = "The Queen might have been lost here : —", "BLACK.", "mm m", "i .", "WHITE."
    assert_plain(read(HEAD, rows(1, 9), *note, rows(10)), GAME)


def test_watermarks_show_a_scan_whose_moves_look_clean():
    marks = ["Digitized by Somebody"] * 3
    assert games(read(*marks, "1. P-Q4 P-Q4 2. P-KB3")) == ["d4 d5 [f3]"]


@pytest.mark.parametrize("seed", range(20))
def test_a_page_in_any_disorder_gives_legal_moves_or_says_why_not(seed):
    chance = random.Random(seed)
    scraps = [
        column(cells, first, min(first + 2, 11), chance.choice(["{n}. {cell}", "{cell}", "{n}."]))
        for first in range(1, 12, 3)
        for cells in (WHITE, BLACK)
    ]
    reading = read(HEAD, *chance.sample(scraps, len(scraps)), MARKS)
    for game in reading:
        board = chess.Board(game.fen)
        for move in game.moves:
            board.push_uci(move.uci)
    played = [" ".join(move.san for move in game.moves) for game in reading]
    assert played == [GAME] or faults(reading)


@pytest.mark.parametrize("ending", ["K's 2nd, —", "K's 2nd:", "K'a 2nd, —"])
def test_rows_that_go_on_from_a_supposed_move_are_supposed_too(ending):
    note = f"And if, for a change, 7. B. to {ending}"
    line = "7. P. to K's 4th.", "8. P. to K. Kt's 3rd.    8. Q. to B's 2nd."
    reading = read(HEAD, rows(1, 6), "7. P. to Q's 3rd.", note, *line)
    assert [move.san for move in reading[0].moves] == [*GAME.split()[:12], "d3"]


def test_rows_printed_above_the_game_do_not_take_its_first_places():
    cells = (f"{n}. {WHITE[n - 1]}\n\n{BLACK[n - 1]}\n" for n in range(1, 8))
    late = "31. R. to K's sq.\n\nB. to K's sq.\n\n32. B. to K's sq.  32. Q. to K's 2nd."
    reading = read(HEAD, late, "\n".join(cells))
    assert [move.san for move in reading[-1].moves] == GAME.split()[:14]


def in_panels(panels):
    lines = [f"{n} {WHITE[n - 1]} {BLACK[n - 1]}" for n in range(1, 12)]
    height = -(-len(lines) // panels)
    return "\n".join(" ".join(lines[at::height]) for at in range(height))


RUNNING = "; ".join(f"{n} {WHITE[n - 1]}, {BLACK[n - 1]}" for n in range(1, 12))
PAGES = {
    "two panels": [in_panels(2)],
    "three panels": [in_panels(3)],
    "a verdict beside the left panel": [in_panels(2) + " Drawn game."],
    "numbers, White and Black in turn": [
        column(WHITE, 1, 11, "{n}."),
        column(WHITE, 1, 11, "{cell}"),
        "GREEN.",
        column(BLACK, 1, 11, "{cell}"),
    ],
    **{f"running text {width} wide": [textwrap.fill(RUNNING, width)] for width in (38, 45, 61)},
}


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_read_in_its_order(page):
    assert scanned(HEAD, *PAGES[page]) == [GAME]


@pytest.mark.parametrize(
    "score",
    [
        "1. K. P. two 1. K. P. two\n2. K. Kt. to B. third 2. Q. P. one\n"
        "3. Q. P. tvro 3. P. takes P.",
        "1KP2 KP2\n2 K Kt to B3 QP1\n3QP2 PxP",
    ],
)
def test_a_pawn_counts_his_steps(score):
    assert scanned(HEAD, score) == ["e4 e5 Nf3 d6 d4 exd4"]


def test_a_long_house_tells_two_knights_apart():
    row = "11. Kt. (K. B's 3rd.) to Q's 2nd.  11. Kt. takes Kt."
    assert scanned(HEAD, rows(1, 10), row) == [GAME.replace("Nbd2", "Nfd2")]


def test_the_players_times_stand_beside_their_moves():
    lines = (f"{n} {WHITE[n - 1]} 0.{n + 10} {BLACK[n - 1]} 0-{n + 20}" for n in range(1, 12))
    assert_plain(read(HEAD, "\n".join(lines)), GAME)


def test_a_russian_letter_of_the_same_shape_casts_no_doubt():
    assert_plain(
        read(
            HEAD,
            rows().translate(
                str.maketrans("KPB", "КРВ"),
            ),
            MARKS,
        ),
        GAME,
    )


def test_two_moves_may_run_together():
    assert scanned(HEAD, "iPtoK4PtoQB4\n2KttoKB3PtoQ3", rows(3)) == [GAME]


def test_a_resignation_after_a_lost_reply_gives_no_result():
    reading = read(HEAD, rows(1, 10), f"11. {WHITE[10]}", "12. Resigns.")
    assert (len(reading[0].moves), reading[0].result) == (21, "*")


def test_a_lost_row_keeps_the_later_moves_at_their_numbers():
    moves = read(HEAD, rows(1, 5), rows(7), MARKS)[0].moves
    assert [move.status for move in moves[10:12]] == ["supplied"] * 2
    assert [move.san for move in moves[12:16]] == GAME.split()[12:16]


def test_a_capture_misprinted_as_a_move_to_its_victim_is_no_certain_move_elsewhere():
    score = "1. P. to K's 4tli. P. to Q. Kt's 4th.", "2. B. to Q. Kt. P.", "P. to Q. R's 3rd."
    moves = read(HEAD, *score, "3. B. to Q. R's 4th.", MARKS)[0].moves
    assert [move.san for move in moves] == ["e4", "b5", "Bxb5", "a6", "Ba4"]


def test_a_house_with_a_spoiled_rank_is_still_a_house():
    row = "11. Ktfr.KtitoQ2  11. Kt. takes Kt."
    assert scanned(HEAD, rows(1, 10), row) == [GAME]


@pytest.mark.parametrize("row", ["1oP. to K's 5th.", "I 0 P. to K's 5th."])
def test_a_number_with_a_letter_may_be_glued_or_split(row):
    reading = read(HEAD, rows(1, 9), row, MARKS)
    assert [move.san for move in reading[0].moves] == GAME.split()[:19]
    assert reading[0].moves[-1].text.startswith("P. to")


def test_a_game_that_has_lost_many_rows_is_not_passed_off_as_whole():
    later = (f"{n}. K. to R's sq.  {n}. K. to R's sq." for n in range(18, 32))
    reading = read(HEAD, rows(), *later, MARKS)
    assert [move.san for move in reading[0].moves][:22] == GAME.split()
    assert not reading[0].complete
