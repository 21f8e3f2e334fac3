"""An option, a corrections file and a corpus hold a position to the same check."""

from pathlib import Path

import chess
import pytest

from gambett import InputError
from gambett.corpus.loading.replay import starting_board
from gambett.corrections.file import parse_entries
from gambett.settings import Settings

NO_ROOK = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR"


def by_option(fen):
    return Settings(fen=fen).options.fen


def by_correction(fen):
    (entry,) = parse_entries(f"- {{line: 1, text: a, reason: b, fen: {fen}}}", "c.yaml")
    return entry.action.fen


def by_corpus(fen):
    return starting_board(fen, Path("games.yaml"), 1).fen()


@pytest.fixture(params=[by_option, by_correction, by_corpus])
def given(request):
    return request.param


def test_castling_rights_follow_the_men(given):
    assert given(f"{NO_ROOK} w KQkq - 0 1") == f"{NO_ROOK} w Kkq - 0 1"
    assert given(f"{NO_ROOK} b - -") == f"{NO_ROOK} b - - 0 1"


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("8/8", "cannot be read"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "missing king"),
        ("k7/8/8/8/8/8/8/R3K3 w - - 0 1", "the side that has just moved is in check"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(given, fen, cause):
    with pytest.raises(InputError, match=cause):
        given(fen)


def test_unsaid_rights_are_granted_by_the_option_and_not_by_stored_files():
    men = chess.STARTING_BOARD_FEN
    assert by_option(men) == chess.STARTING_FEN
    assert by_correction(men) == by_corpus(men) == f"{men} w - - 0 1"
