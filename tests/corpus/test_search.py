import pytest

from gambett import InputError
from gambett.corpus import Corpus
from tests.support import shared_path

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
        (["Salvio gambit"], "beale-1656/gambett-52"),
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
        assert set(hits) == {"saul-1614/xi", "beale-1656/fools-mate", "cotton-1674/fools-mate"}
        assert [(h.moves, h.colours_swapped, h.ends_there) for h in hits.values()] == [
            ("1... f6 2. e3 g5 3. Qh5#", swapped, True),
            ("1... f6 2. e3 g5 3. Qh5#", swapped, True),
            ("1. f3 e6 2. g4 Qh4#", not swapped, True),
        ]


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


def test_hits_come_in_order_of_date_with_ones_own_among_them(own):
    hits = own.open().search(after="1. e4 e5")
    works = list(dict.fromkeys(hit.reference.partition("/")[0] for hit in hits))
    assert works[:4] == ["rowbothum-1562", "saul-1614", "primer-1650", "beale-1656"]
    assert [hit.year for hit in hits] == sorted(hit.year for hit in hits)


def test_a_work_of_ones_own_hides_the_shipped_one_of_its_name(own):
    own.work.rename(own.folder / "saul-1614")
    sauls = [key for key in found(own.open(), after="1. e4 e5") if key.startswith("saul")]
    assert sauls == ["saul-1614/opening"]


@pytest.mark.parametrize(
    ("query", "references"),
    [
        ({"fen": "4k3/7R/r7/4PK2/8/8/8/8 b - - 0 1"}, ["philidor-1777/rook-draws"]),
        ({"fen": "4k3/7R/r7/4PK2/8/8/8/8 w - - 0 1"}, []),
        ({"fen": "4k3/7R/r7/4PK2/8/8/8/8"}, ["philidor-1777/rook-draws"]),
        ({"word": "4k3/7R/r7/4PK2/8/8/8/8 b"}, ["philidor-1777/rook-draws"]),
        ({"after": "4k3/7R/r7/4PK2/8/8/8/8 b"}, ["philidor-1777/rook-draws"]),
        ({"fen": "4k3/7R/r7/4PK2/8/8/8/8 b", "after": "Rb6"}, ["philidor-1777/rook-draws"]),
        ({"fen": "4k3/7R/r7/4PK2/8/8/8/8 b", "after": "Ra1"}, []),
    ],
)
def test_a_fen(shipped, query, references):
    assert [hit.reference for hit in shipped.search(**query)] == references


def test_a_fen_is_found_with_either_colour_mated(shipped):
    hits = shipped.search(fen="rnbqkbnr/ppppp2p/5p2/6pQ/8/4P3/PPPP1PPP/RNB1KBNR")
    assert [(hit.year, hit.colours_swapped) for hit in hits] == [
        (1614, False),
        (1656, False),
        (1674, True),
    ]


def test_a_word_outside_every_passage_is_found_in_the_file(sequel):
    hit = found(sequel.open(), "archer")["sequel-1700"]
    assert (hit.source, hit.lines) == ("sequel.txt", (10,))
    assert hit.excerpts[0].endswith("his Duke for an *Archer*.")
    assert "sequel-1700" not in sequel.open().lacking_sources()
    sequel.path("sequel.txt").unlink()
    assert "sequel-1700" not in found(sequel.open(), "archer")
    assert "sequel-1700" in sequel.open().lacking_sources()


def test_with_the_sources_it_is_a_concordance():
    corpus = Corpus(sources=shared_path("sources"))

    def lines(word, source):
        return [n for hit in corpus.search(word) if hit.source == source for n in hit.lines]

    saul = shared_path("sources/saul-1614-modernised.txt").read_text(encoding="utf-8")
    rows = enumerate(saul.lower().split("\n"), 1)
    dukes = [number for number, row in rows for _ in range(row.count("duke"))]
    assert (lines("Duke", "saul-1614-modernised.txt"), len(dukes)) == (dukes, 37)
    assert {250, 270} <= set(lines("Archer", "rowbothum-1562.xml"))
    assert 1936 in lines("pastime", "cotton-1674.xml"), "a word that is broken between lines"
    assert corpus.lacking_sources() == []


@pytest.mark.parametrize(
    ("word", "after", "cause"),
    [
        (None, None, "give a word"),
        ("?", None, "not a word"),
        (None, "e4 e4", "e4 is not a legal"),
        ("8/8/8/8/8/8/8/8", None, "the board is empty"),
        ("8/8/8/8/8/8/8/9x", None, "cannot be read"),
    ],
)
def test_an_unusable_search(shipped, word, after, cause):
    with pytest.raises(InputError, match=cause):
        shipped.search(word, after=after)
