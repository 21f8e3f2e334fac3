import pytest

from gambett import InputError

TRAP = "1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4 4. Qe2"


def found(corpus, word=None, after=None):
    return {hit.reference: hit for hit in corpus.search(word, after=after)}


@pytest.mark.parametrize(
    ("spellings", "reference"),
    [
        (["draught", "draft", "Draughte", "draughts"], "saul-1614/xix"),
        (["rook", "ROOKE", "rookes"], "beale-1656/v-change"),
        (["stale", "stolen", "ſtale"], "saul-1614/xv"),
        (["blind mate", "blinde-Mate"], "saul-1614/xiv"),
        (["guard", "guardeth"], "saul-1614/xxi"),
        (["cover", "couer"], "saul-1614/xviii"),
        (["petrov"], "saul-1614/xx"),
    ],
)
def test_a_word_is_found_in_any_spelling(shipped, spellings, reference):
    for spelling in spellings:
        assert reference in found(shipped, spelling), spelling


def test_a_word_is_not_found_in_another(shipped):
    assert "saul-1614/xi" not in found(shipped, "stale")
    assert found(shipped, "ouse") == {}


def test_the_two_draught_mates_are_one_game(shipped):
    for after, swapped in (("1. f3 e6 2. g4 Qh4#", True), ("1... f6 2. e3 g5 3. Qh5#", False)):
        hits = found(shipped, after=after)
        assert set(hits) == {"saul-1614/xi", "beale-1656/fools-mate"}
        assert {(h.moves, h.colours_swapped, h.ends_there) for h in hits.values()} == {
            ("1... f6 2. e3 g5 3. Qh5#", swapped, True)
        }


def test_the_trap_is_in_saul_and_in_rowbothum(shipped):
    assert {"saul-1614/xviii", "rowbothum-1562/2a"} <= set(found(shipped, after=TRAP))


def test_a_position_is_found_by_any_order_of_moves_and_whoever_began(shipped):
    hits = found(shipped, after="1. Nf3 Nf6 2. e4 e5")
    assert {"saul-1614/xviii", "saul-1614/xx"} <= set(hits)
    assert not {"saul-1614/xix", "saul-1614/xxi"} & set(hits)
    assert found(shipped, after="e4 e5 Nf3 Qe7")["saul-1614/xxi"].colours_swapped


def test_a_position_in_a_variation(shipped):
    hit = found(shipped, after="1... e6 2. a3 Qf6 3. a4 Bc5 4. e3")["saul-1614/i"]
    assert (hit.in_variation, hit.ends_there) == (True, False)
    assert hit.moves == "1... e6 2. a3 Qf6 3. [a4] Bc5 4. e3"


def test_a_word_and_a_position_together(shipped):
    assert set(found(shipped, "remedilessly", "1. e4 e5")) == {"saul-1614/xviii"}


def test_stand_off_text_is_searched_when_it_is_at_hand(own):
    assert set(found(own.open(), "QB4")) == {"primer-1650/gambit"}
    own.path("primer.txt").unlink()
    assert found(own.open(), "QB4") == {}


@pytest.mark.parametrize(
    ("word", "after", "cause"),
    [(None, None, "give a word"), ("?", None, "not a word"), (None, "e4 e4", "e4 is not a legal")],
)
def test_an_unusable_search(shipped, word, after, cause):
    with pytest.raises(InputError, match=cause):
        shipped.search(word, after=after)
