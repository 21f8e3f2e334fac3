"""Moves whose letters a scanner has spoiled."""

import pytest

from gambett.parse.abbreviated.ocr import read_number, repair
from tests.parse.abbreviated_move import parse_abbreviated


def repaired(words):
    return repair(tuple(words.split()))


@pytest.mark.parametrize(
    ("spoiled", "plain"),
    [
        ("B. to Kfs 2nd.", "B-Kt2"),
        ("Q. to K*s Srd.", "Q-K3"),
        ("R. lakes P. (eh.)", "RxPch"),
        ("P. toK's4th.", "P-K4"),
        ("Kt. to Q'8 2iid.", "Kt-Q2"),
        ("K. to B^s 7tli.", "K-B7"),
        ("P. takes P. {e?i passa?it,)", "PxP e.p."),
        ("Cnstles.", "Castles"),
    ],
)
def test_letters_that_name_nothing_are_mended_without_doubt(spoiled, plain):
    found = repaired(spoiled)
    assert found.readings == parse_abbreviated(plain)
    assert not found.unsure


@pytest.mark.parametrize(
    ("spoiled", "likeliest"),
    [
        ("a. to K's 2nd.", "Q-K2"),
        ("E. takes B.", "RxB"),
        ("P. to Il's 4th.", "P-R4"),
        ("P. to Q's Gth.", "P-Q6"),
    ],
)
def test_a_guess_at_a_man_or_a_house_is_in_doubt(spoiled, likeliest):
    found = repaired(spoiled)
    assert found.readings[0] == parse_abbreviated(likeliest)[0]
    assert found.unsure


@pytest.mark.parametrize("words", ["P.", "Pawn:--", "with a good game", "mm miii wKm", "1858"])
def test_what_is_unlike_any_move_is_not_mended(words):
    assert repaired(words) is None


@pytest.mark.parametrize(("word", "number"), [("IG.", 16), ("2L", 21), ("SO.", 30), ("l0.", 10)])
def test_a_spoiled_number(word, number):
    assert number in read_number(word)
