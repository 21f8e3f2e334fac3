"""A move in initials does not make the prose round it a score."""

import pytest

from gambett.lexicon import standard_lexicon
from gambett.narrative import abbreviated
from gambett.narrative.setups import find_setups
from gambett.source import text_document
from tests.narrative.abbreviated.books import ROWS, assert_plain, read

TALE = (
    "White brings his Queen forward. Black retires the King, and is checked by Kt. at K. B's 7th."
)
DIAGRAM = "No. 4.\n\n" + "\n".join(
    "|" + "|".join({"k": " K*", "K": " K ", "Q": " Q "}.get(man, "   ") for man in rank) + "|"
    for rank in ("k.......", *["........"] * 6, "...QK...")
)


def left_to_others(text, words):
    document, lexicon = text_document(text), standard_lexicon()
    findings = abbreviated.find(document, lexicon, find_setups(document, lexicon))
    start = text_document(text).clean.index(words)
    taken = [*findings.claimed, *findings.spoken_of, *(each.span for each in findings.passages)]
    return not any(span.start < start + len(words) and start < span.end for span in taken)


@pytest.mark.parametrize(
    "text", [TALE, f"{DIAGRAM}\n\n{TALE}", f"{TALE}\n\nGAME I.\n\n{ROWS}", f"{TALE}\n\n{TALE}"]
)
def test_a_tale_with_a_move_in_initials_is_left_unclaimed(text):
    assert left_to_others(text, TALE)


def test_the_same_words_in_a_note_are_the_games():
    assert not left_to_others(f"{ROWS}\n{TALE}", TALE)


@pytest.mark.parametrize("text", ["Kt. to K. B. 3d", "White plays Kt. to K. B. 3d."])
def test_a_move_alone_is_read(text):
    assert_plain(read(text), "Nf3")


def test_a_diagram_has_its_men_and_its_number():
    (diagram,) = find_setups(text_document(f"{TALE}\n\n{DIAGRAM}"), standard_lexicon()).all
    assert (diagram.placement, diagram.number) == ("k7/8/8/8/8/8/8/3QK3", 4)


def test_a_score_from_a_list_of_men_leaves_the_game_above_it_alone():
    listed = "White kings pawn two houses\nBlack the same\nWhite queen to kings rooks fifth house"
    ending = "White: K at K B 6, R at Q R sq. Black: K at K R sq.\n\n1. K-B7 K-R2 2. R-R1 mate"
    games = read(f"{listed}\n\n{ending}", dialect=None)
    assert [[move.san for move in game.moves] for game in games] == [
        ["e4", "e5", "Qh5"],
        ["Kf7", "Kh7", "Rh1#"],
    ]
