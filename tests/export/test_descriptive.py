import random

import chess
import pytest

import gambett
from gambett.export.descriptive import descriptive
from gambett.parse.notations.language import codes, language_of
from gambett.resolve.board.position import Position
from tests.support import run_gambett

LANGUAGES = [code for code in codes() if language_of(code).writes]
GAME = "1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Bc4) a6 4. Bxc6 dxc6 5. O-O f6"


@pytest.mark.parametrize(
    ("language", "written"),
    [
        (None, "1. P-K4 P-K4 2. N-KB3 N-QB3 3. B-N5 (3. B-B4) 3... P-QR3 4. BxN QPxB 5. O-O P-B3"),
        ("es", "1. P4R P4R 2. C3AR C3AD 3. A5C (3. A4A) 3... P3TD 4. AxC PDxA 5. O-O P3A"),
        ("fr", "1. P4R P4R 2. C3FR C3FD 3. F5C (3. F4F) 3... P3TD 4. FxC PDxF 5. O-O P3F"),
    ],
)
def test_a_game_is_written_in_the_language_chosen(language, written):
    options = ["--language", language] if language else []
    done = run_gambett("translate", "--text", GAME, "--format", "descriptive", *options)
    assert done.stdout == written + "\n"


@pytest.mark.parametrize(
    ("fen", "san", "written"),
    [
        ("4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "Rad1", "QR-Q1"),
        ("4k3/8/8/1R6/8/8/4K3/1R6 w - - 0 1", "R5b3", "R(5)-N3"),
        ("4k3/8/8/2p1p3/3B4/8/8/4K3 w - - 0 1", "Bxc5", "BxBP"),
        ("7k/4p3/8/8/4R3/8/4p3/K7 w - - 0 1", "Rxe2", "RxK2"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6", "PxP e.p."),
        ("7k/P7/6K1/8/8/8/8/8 w - - 0 1", "a8=R#", "P-R8=R mate"),
        # A check alone would tell the two Bishop's fifths apart, but books often leave it out.
        ("4k3/8/8/8/8/3B4/8/2B1K3 w - - 0 1", "Bb5+", "B-QN5ch"),
    ],
)
def test_a_move_says_no_more_than_it_must(fen, san, written):
    position = Position.from_fen(fen)
    assert descriptive(position, position.board.parse_san(san), language_of("en")) == written


def test_a_doubtful_move_keeps_its_brackets():
    reading = gambett.translate("1. P-K4 P-K4 2. N-KB4 N-QB3 3. NxP")
    assert (
        gambett.render(reading, "descriptive", language="pt")
        == "1. P4R P4R 2. [C3BR] C3BD 3. CxP\n"
    )


def test_a_language_with_no_descriptive_notation_is_refused():
    done = run_gambett("translate", "--text", GAME, "--format", "descriptive", "--language", "de")
    assert (done.returncode, done.stdout) == (2, "")
    assert "German has no descriptive notation" in done.stderr


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_random_game_goes_there_and_back(language, seed):
    chance, board = random.Random(f"{language} {seed}"), chess.Board()
    while len(board.move_stack) < 160 and not board.is_game_over():
        moves = list(board.legal_moves)
        rare = [it for it in moves if board.is_castling(it) or board.is_en_passant(it)]
        board.push(chance.choice(rare or moves))
    there = gambett.translate(chess.Board().variation_san(board.move_stack))
    (back,) = gambett.translate(gambett.render(there, "descriptive", language=language))
    assert [(it.uci, it.status.certain) for it in back.moves] == [
        (it.uci(), True) for it in board.move_stack
    ]
