"""Whatever the text, the output is legal chess or a diagnostic, and never a crash."""

import io
import json
import random

import chess
import chess.pgn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gambett
from gambett.corpus import work_documents
from tests.samples import SAMPLES
from tests.support import check_coverage, shared_path

SAUL = [document.text for document in work_documents("saul-1614")]
PASSAGES = [*SAMPLES.values(), *SAUL]
TROUBLE = ["{", "}", '"', "\\", "<b>", "\x1b[2J", "\0", "%", ";", "(", ")", "\n", "\n\n", "•", "0"]
CHESS = ["takes", "checks", "mate", "Or thus", "Gambett. II.", "contrary", "Castles", "PxP", "if"]
WORDS = sorted({word for passage in PASSAGES for word in passage.split()}) + TROUBLE + CHESS
SHORT_WORDS = sorted({word for text in SAMPLES.values() for word in text.split()}) + TROUBLE + CHESS


def check_line(moves, board):
    for move in moves:
        for variation in move["variations"]:
            check_line(variation, board.copy(stack=False))
        played = board.parse_san(move["san"])
        assert played
        assert played.uci() == move["uci"]
        board.push(played)


def check_translation(text):
    try:
        reading = gambett.translate(text)
    except gambett.InputError:
        assert not text.strip("\ufeff").strip() or "<" in text
        return
    assert reading.games or reading.diagnostics
    check_coverage(reading)
    for game in json.loads(gambett.render(reading, "json"))["games"]:
        check_line(game["moves"], chess.Board(game["fen"]))
    pgn = io.StringIO(gambett.render(reading))
    for game in reading:
        read_back = chess.pgn.read_game(pgn)
        assert read_back.errors == []
        assert [move.uci() for move in read_back.mainline_moves()] == [m.uci for m in game.moves]
    assert chess.pgn.read_game(pgn) is None


@given(st.text())
def test_any_characters(text):
    check_translation(text)


@settings(max_examples=200)
@given(st.lists(st.sampled_from(SHORT_WORDS), max_size=60))
def test_any_chess_words(words):
    check_translation(" ".join(words))


@given(st.sampled_from(PASSAGES), st.sampled_from(PASSAGES), st.integers(0, 999))
def test_a_passage_cut_and_joined_to_another(one, other, cut):
    check_translation(one[: len(one) * cut // 999] + other[cut % 97 :])


def with_one_word_changed(text, chance):
    words = text.split(" ")
    words[chance.randrange(len(words))] = chance.choice(
        [chance.choice(words), chance.choice(WORDS)]
    )
    return " ".join(words)


@pytest.mark.parametrize("number", range(len(PASSAGES)))
def test_a_passage_with_one_word_changed(number):
    chance = random.Random(number)
    for _ in range(25):
        check_translation(with_one_word_changed(PASSAGES[number], chance))


def test_gambetts_with_one_word_changed():
    book = gambett.translate_file(shared_path("sources/beale-1656.xml"))
    first_gambetts = book.document.text[book[0].span.start : book[5].span.end]
    chance = random.Random(0)
    for _ in range(15):
        check_translation(with_one_word_changed(first_gambetts, chance))


@pytest.mark.parametrize(
    ("opening", "turn", "end"),
    [
        (
            SAMPLES["prose"].replace(".\n", "; "),
            "then the white King playeth somewhere else, and the black King playeth elsewhere, ",
            "and gives mate.",
        ),
        (SAMPLES["listed"], "White plays where he will\nBlack plays where he will\n", ""),
        (SAMPLES["modern"], "{}. Any move Any move\n", ""),
    ],
    ids=["prose", "listed", "abbreviated"],
)
def test_thousands_of_open_moves_stop_at_the_limit(opening, turn, end):
    reading = gambett.translate(opening + "".join(map(turn.format, range(4, 1004))) + end)
    (game,) = reading
    assert [move.status.value for move in game.moves] == ["stated"] * 6 + ["supplied"] * 20
    assert not game.complete
    assert "error" in {diagnostic.severity for diagnostic in reading.diagnostics}
