import io

import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gambett.export import render
from gambett.records import replace
from tests.export.judges import check_pgn
from tests.export.made import BROKEN, HOSTILE, MATE, game, line, reading, saying


def written(*games, words=True):
    return render([reading(*games)], "pgn", words=words)


def read_back(game, words=True):
    file = io.StringIO(written(game, words=words))
    read = chess.pgn.read_game(file)
    assert not read.errors
    assert chess.pgn.read_game(file) is None
    return read


def comments(game, words=True):
    return [" ".join(" ".join(node.comments).split()) for node in read_back(game, words).mainline()]


def nested():
    e4, e5, nf3 = line("e4 e5 Nf3")
    _, c5, c3 = line("e4 c5 c3")
    c5 = replace(c5, variations=(tuple(line("e4 e6")[1:]),))
    c3 = replace(c3, variations=(tuple(line("e4 c5 d4 cxd4")[2:]),))
    return game(e4, replace(e5, variations=((c5, c3),)), nf3)


def test_the_seven_tags_come_first_and_the_source_follows():
    book = {"title": "A Book", "author": "Anon.", "date": "[1656?]", "place": "London", "id": "A1"}
    headers = read_back(replace(MATE, metadata=book, tags={"Black": "A Stranger"})).headers
    assert list(headers.items())[:7] == [
        ("Event", "CHAP. I. A short mate."),
        ("Site", "?"),
        ("Date", "1656.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "A Stranger"),
        ("Result", "0-1"),
    ]
    assert (headers["Source"], headers["SourceLines"]) == ("book.txt", "3-5")
    assert (headers["SourceTitle"], headers["SourceId"]) == ("A Book", "A1")
    assert headers["Chapter"] == MATE.title


def test_only_an_unusual_start_has_a_fen():
    assert f'[FEN "{MATE.fen}"]\n[SetUp "1"]' in written(MATE)
    assert "FEN" not in written(BROKEN)


def test_each_move_has_its_words_and_a_bracketed_one_says_so():
    said = comments(MATE)
    assert said[0] == '"Black plays his King\'s pawn one house"'
    assert said[1].endswith("Ambiguous: either Rook's pawn fits. Also possible: h3.")
    assert said[4] == '"Then comes the Bishop" Author\'s note: A strong post.'
    assert "Supplied: The author does not give this move" in said[5]
    assert said[6].endswith("This is a gracious mate.")


def test_without_words_the_doubts_stay():
    said = comments(MATE, words=False)
    assert (said[0], said[3], said[4]) == ("", "Supplied: any move will do.", "")


def test_inherited_moves_are_marked():
    e4, e5 = line("e4 e5")
    assert comments(game(replace(e4, inherited=True), e5)) == ["Inherited.", ""]


@pytest.mark.parametrize("broken", [BROKEN, replace(BROKEN, moves=())])
def test_a_game_cut_short_says_so(broken):
    read = read_back(broken, words=False)
    assert read.headers["Reading"] == "incomplete"
    assert read.end().comments == ["Cut short: the words that follow could not be read."]


def test_variations_nest():
    exporter = chess.pgn.StringExporter(headers=False)
    assert read_back(nested()).accept(exporter) == (
        "1. e4 e5 ( 1... c5 2. c3 ( 2. d4 cxd4 ) ) ( 1... e6 ) 2. Nf3 *"
    )


def test_numbers_go_on_from_the_position():
    fen = "4k3/8/8/8/8/8/8/R3K3 b - - 3 41"
    assert "41... Kd7 42. Ra7+ *" in written(game(*line("Kd7 Ra7+", fen), fen=fen))


@pytest.mark.parametrize("words", [True, False])
@pytest.mark.parametrize("told", [MATE, BROKEN, nested(), saying('a "b" {c}')])
def test_the_game_object_is_the_game_that_is_written(told, words):
    assert str(told.to_pgn(words=words)).split() == str(read_back(told, words)).split()


@given(st.lists(st.sampled_from([*HOSTILE.split(" "), " ", "\r", "x" * 40]) | st.text()))
def test_any_words_stay_text(pieces):
    told = saying(" ".join(pieces))
    read = read_back(told)
    assert [node.san() for node in read.mainline()] == ["e4", "e5"]
    assert len(read.next().comments) == 1
    header, movetext = written(told).rstrip().split("\n\n")
    assert all(tag.count('"') == 2 and len(tag) <= 255 for tag in header.split("\n"))
    assert "\\" not in header
    assert "[%" not in movetext
    assert all(len(row.encode()) < 80 for row in movetext.split("\n"))
    assert not any(row.startswith(("%", "[")) for row in movetext.split("\n"))
    assert not set("\x1b\x00\x9b\u202e\r") & set(header + movetext)


def test_a_long_note_is_folded_and_loses_nothing():
    words = " ".join(["word"] * 300)
    assert max(map(len, written(saying(words)).split("\n\n")[1].splitlines())) < 80
    assert words in " ".join(comments(saying(words))[0].split())


def test_pgn_extract_reads_it_without_complaint(tmp_path):
    games = [MATE, BROKEN, nested(), saying(HOSTILE), saying("ſo " * 400), saying("ſ" * 400)]
    check_pgn(written(*games), len(games), tmp_path)
