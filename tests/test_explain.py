import pytest

import gambett
from gambett.explain import explain

KNIGHT = "playeth his own Knight into the third house before his own Bishop"


def fits(*arguments, **options):
    return explain(*arguments, **options).splitlines()[-1].strip()


def test_it_shows_words_and_the_structured_move():
    report = explain(KNIGHT, "1. e4 e5")
    assert ["playeth", "PLAY", "play"] in [line.split() for line in report.splitlines()]
    assert "to.rank: 3" in report


@pytest.mark.parametrize(
    ("text", "after", "moves"),
    [
        (KNIGHT, "1. e4 e5", "Nf3"),
        (KNIGHT, "1. e4", "Nf6"),
        ("doth the like", "1. e4", "e5"),
        ("Kt-B3", "", "Nf3, Nc3"),
    ],
)
def test_it_lists_the_moves_that_fit(text, after, moves):
    assert fits(text, after) == moves


def test_it_says_why_none_fits():
    why = fits("his Queen's Knight to the third house of his King's Bishop")
    assert "on b1, cannot reach f3" in why


def test_it_starts_from_a_fen():
    assert fits("R-R8 mate", fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1") == "Ra8#"


def test_it_names_unknown_words():
    with pytest.raises(gambett.PhraseError, match="xylophone"):
        explain("a xylophone")


def test_an_illegal_move_before_it_is_an_error():
    with pytest.raises(gambett.InputError, match="Ke3 is not a legal move"):
        explain(KNIGHT, "1. e4 e5 2. Ke3")
