import chess
import numpy as np
import pytest
from PIL import Image

import gambett
from gambett.diagrams.book import Diagrams
from gambett.diagrams.cells import MEN
from gambett.diagrams.laws import board_of, labels_of, lawful
from gambett.model.box import Box
from gambett.model.picture import Picture
from gambett.records import replace
from gambett.source import text_document
from tests.diagrams.drawing import CLEAN, drawn
from training.diagrams.books import any_position

WORN = replace(CLEAN, blur=1.0, grain=0.16, blotches=0.1, hardness=3, scanned_square=30)
ITALIAN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R"
ITALIAN_MOVES = "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. B-B4 B-B4"


def read(images):
    pictures = tuple(Picture(0, str(at), image.copy) for at, image in enumerate(images))
    return Diagrams(replace(text_document("A book."), pictures=pictures)).read()


def book_of(count, press):
    rng = np.random.default_rng(1)
    placements = [any_position(rng).board_fen() for _ in range(count)]
    return placements, [drawn(each, press, seed) for seed, each in enumerate(placements)]


def blotted(placement, square):
    image, side = drawn(placement), CLEAN.scanned_square
    left, top = side * (square % 8) + 30, side * (7 - square // 8) + 28
    image.paste(20, (left, top, left + 28, top + 20))
    return image


def test_a_clean_book_in_a_strange_typeface_is_read_for_certain():
    placements, images = book_of(8, CLEAN)
    setups = read(images)
    assert [setup.placement for setup in setups] == placements
    assert sum(setup.status.certain for setup in setups) >= 6


@pytest.mark.parametrize("count", [1, 6])
def test_every_misread_square_of_a_worn_book_is_named(count):
    placements, images = book_of(count, WORN)
    for setup, placement in zip(read(images), placements, strict=True):
        found, meant = setup.board(), chess.Board(placement)
        wrong = {at for at in chess.SQUARES if found.piece_at(at) != meant.piece_at(at)}
        assert wrong <= setup.doubts.keys()


def within_a_game(image, folder):
    for at, each in enumerate([*book_of(5, CLEAN)[1], image]):
        each.save(folder / f"{at}.png")
    others = "".join(f'<p>A study.</p><img src="{at}.png">' for at in range(5))
    game = f'<h2>Game 1</h2><p>{ITALIAN_MOVES}</p><img src="5.png"><p>4. P-B3 Kt-B3</p>'
    (folder / "book.html").write_text(f"<html>{others}{game}")
    return gambett.translate_file(folder / "book.html").positions[-1]


def test_the_moves_settle_a_diagram_that_is_in_doubt_alone(tmp_path):
    drawn(ITALIAN).save(tmp_path / "a.png")
    (tmp_path / "book.html").write_text(f'<html><p>{ITALIAN_MOVES}</p><img src="a.png">')
    assert read([drawn(ITALIAN)])[0].doubts
    (shown,) = gambett.translate_file(tmp_path / "book.html").positions
    assert (shown.image, shown.fen.split()[0], shown.doubts) == ("a.png", ITALIAN, ())


def test_the_moves_show_what_a_blot_hides_but_the_square_is_named(tmp_path):
    shown = within_a_game(blotted(ITALIAN, chess.C4), tmp_path)
    assert (shown.fen.split()[0], shown.doubts) == (ITALIAN, ("c4",))


def test_a_misprinted_man_is_never_mended_unseen(tmp_path):
    misprint = ITALIAN.replace("RNBQ", "RNBq")
    shown = within_a_game(drawn(misprint), tmp_path)
    assert shown.fen.split()[0] == misprint or "d1" in shown.doubts


def test_a_board_seen_from_blacks_side_is_not_certain():
    (setup,) = read([drawn(ITALIAN[::-1])])
    assert "Black's side" in setup.doubt


def test_an_empty_board_and_a_blank_picture_are_passed_over():
    assert read([drawn("8/8/8/8/8/8/8/8"), Image.new("L", (300, 300), 200)]) == ()


def test_a_broken_picture_is_a_warning(tmp_path):
    (tmp_path / "cut.png").write_bytes(b"\x89PNG\r\n")
    (tmp_path / "book.html").write_text(f'<html><img src="cut.png"><p>{ITALIAN_MOVES}</p>')
    reading = gambett.translate_file(tmp_path / "book.html")
    assert [each.code for each in reading.diagnostics] == ["unread-part"]
    assert len(reading.games[0].moves) == 6


@pytest.mark.parametrize(
    ("seen", "meant"),
    [
        ("k7/8/8/8/8/8/8/K6K", "k7/8/8/8/8/8/8/K6Q"),
        ("k7/8/8/8/8/8/8/K6P", "k7/8/8/8/8/8/8/K6B"),
        ("q7/8/8/8/8/8/8/K7", "k7/8/8/8/8/8/8/K7"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7", "k7/8/8/8/8/B7/PPPPPPPP/K7"),
    ],
)
def test_the_laws_prefer_a_close_second_that_keeps_them(seen, meant):
    scores = np.full((64, len(MEN)), -20, np.float32)
    scores[range(64), labels_of(chess.Board(meant))] = -2
    scores[range(64), labels_of(chess.Board(seen))] = 0
    assert board_of(lawful(scores)).board_fen() == meant


def test_boards_on_a_page_stand_after_the_words_above_them():
    page = Image.new("L", (1000, 1400), 240)
    page.paste(drawn(ITALIAN), (300, 150))
    page.paste(drawn(chess.STARTING_BOARD_FEN), (300, 800))
    lines = ((0, 0.05), (7, 0.5), (15, 0.9))
    words = tuple((offset, Box(1, 0.4, top, 0.6, top + 0.02)) for offset, top in lines)
    pictures = (Picture(0, None, page.copy, is_page=True),)
    document = replace(text_document("Above.\nMiddle.\nBelow."), words=words, pictures=pictures)
    found = [(setup.span.start, setup.placement) for setup in Diagrams(document).read()]
    assert found == [(7, ITALIAN), (15, chess.STARTING_BOARD_FEN)]


def test_diagrams_side_by_side_keep_their_own_positions(tmp_path):
    placements = ["7k/8/8/8/8/8/R7/1R2K3", "7k/p7/8/8/8/8/8/1Q2K3"]
    for at, placement in enumerate(placements):
        drawn(placement).save(tmp_path / f"{at}.png")
    pictures = '<p><img src="0.png"><img src="1.png"></p>'
    moves = "<p>1. Q-Kt 7 P-R 4 2. K-B 2 P-R 5 3. K-B 3 P-R 6</p>"
    (tmp_path / "book.html").write_text(f"<html><p>Two endings.</p>{pictures}{moves}")
    positions = gambett.translate_file(tmp_path / "book.html").positions
    assert [each.fen.split()[0] for each in positions] == placements
