"""Misprints in a clean score, and the spoiled moves of a scan's notes."""

import os
import subprocess
import sys

import pytest

import gambett
from gambett.model.description import Man
from gambett.parse.scans.numbers import numbers_like
from gambett.parse.scans.spelling import Spelling
from gambett.records import replace
from tests.narrative.abbreviated.test_entries import TWICE_NUMBERED, entries
from tests.narrative.abbreviated.test_scanned_books import with_a_habit
from tests.parse.abbreviated_move import parse_abbreviated


def mended(words):
    found = entries(TWICE_NUMBERED.format(f"{words}   ", "B. to B's 4th."))
    assert [entry.number for _, entry in found] == [1, 1, 2, 2, 3, 3, 4, 4]
    return found[4][1]


@pytest.mark.parametrize(
    ("spoiled", "plain"),
    [
        ("R. lakes P. (eh.)", "RxPch"),
        ("P. toK's4th.", "P-K4"),
        ("K. to B^s 7tli.", "K-B7"),
        ("B~B4", "B-B4"),
        ("Cnstles.", "Castles"),
    ],
)
def test_letters_that_name_nothing_are_mended_without_doubt(spoiled, plain):
    entry = mended(spoiled)
    assert (entry.readings, entry.doubt) == (parse_abbreviated(plain), "")


@pytest.mark.parametrize(
    ("spoiled", "meant"),
    [
        ("a. to K's 2nd.", "Q-K2"),
        ("E. takes B.", "RxB"),
        ("P. to Il's 4th.", "P-R4"),
        ("P. to Q's Gth.", "P-Q6"),
        ("B. to Kfs 2nd.", "B-Kt2"),
        ("Q. to K*s Srd.", "Q-K3"),
        ("Kt. to Q'8 2iid.", "Kt-Q2"),
    ],
)
def test_a_guess_at_a_man_or_a_house_is_in_doubt(spoiled, meant):
    entry = mended(spoiled)
    assert parse_abbreviated(meant)[0] in entry.readings
    assert entry.doubt


def test_a_letter_too_many_before_a_move_leaves_its_man_open():
    entry = mended("Q. K. to K's sq.")
    assert entry.doubt
    assert replace(parse_abbreviated("R-K1")[0], man=Man()) in entry.readings


@pytest.mark.parametrize("words", ["P.", "Pawn:--", "mm miii wKm"])
def test_what_is_unlike_any_move_is_not_mended(words):
    assert mended(words).readings == ()


@pytest.mark.parametrize(("word", "number"), [("IG.", 16), ("2l", 21), ("SO.", 30), ("l0.", 10)])
def test_a_spoiled_number(word, number):
    ((_, entry),) = entries(f"{word} P. to K4")
    assert number in entry.numbers
    assert number in numbers_like(word.rstrip("."))


def variations_of(note):
    text = with_a_habit(4).replace("5. Castles", f"\n{note}\n\n5. Castles")
    game = gambett.translate(text)[0]
    return [[(it.san, it.status) for it in line] for move in game.moves for line in move.variations]


def test_a_scans_notes_are_read_with_the_letters_that_its_games_teach():
    lines = variations_of("He might have tried 4.... Kt t.\nB, 5 P to Q4, Pt. P, with ease.")
    assert lines == [[("Nxd7", "stated"), ("d4", "stated"), ("cxd4", "stated")]]


def test_the_name_of_a_pawn_is_no_capture():
    text = with_a_habit(4) + "The Kt P and the Kt. P are one, and so are K B 3 and B 3.\n"
    assert gambett.translate(text).coverage.counts() == {"played": 72, "spoken_of": 0, "unread": 0}


def test_a_letter_that_the_book_never_mistakes_is_less_alike():
    assert Spelling({}).likeness(4.5)["B", "R"] == 1
    assert Spelling({("R", "R"): 200}).likeness(4.5)["B", "R"] == 2
    assert ("Q", "R") not in Spelling({}).likeness(4.5)


def test_a_clean_score_with_notes_does_not_load_the_matcher():
    text = (
        "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n\nIf 2...P-B3; 3 Kt x P, as all know. The K P\n"
        "is safe now.\n\n3. B-Kt5 P-QR3\n4. B x Kt QP x B\n"
    )
    code = f"import gambett, sys; gambett.translate({text!r}); print('numpy' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "False\n"


def test_numbers_that_are_equally_like_a_label_come_in_one_order_in_every_run():
    program = (
        "from gambett.parse.scans.numbers import numbers_like; import string;"
        "print([[*numbers_like(letter)] for letter in string.printable])"
    )
    runs = ({**os.environ, "PYTHONHASHSEED": seed} for seed in "1234")
    orders = {subprocess.check_output([sys.executable, "-c", program], env=it) for it in runs}
    assert len(orders) == 1
