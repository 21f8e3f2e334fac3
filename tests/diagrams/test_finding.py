import chess
import numpy as np
import pytest
from PIL import Image, ImageDraw

from gambett.diagrams.finding import find_boards
from gambett.records import replace
from tests.diagrams.drawing import CLEAN, drawn

START = chess.STARTING_BOARD_FEN


def centre(grid):
    return tuple(grid @ (4, 4, 1))


def page_of_words():
    page = Image.new("L", (1100, 1500), 240)
    for top in range(20, 1480, 24):
        words = f"{top} lines of an honest treatise upon the game, set close. " * 3
        ImageDraw.Draw(page).text((20, top), words[top % 17 :], 0, font_size=20)
    return page


@pytest.mark.parametrize("shading", ["lines", "crossed", "dots", "grey"])
@pytest.mark.parametrize("skew", [0, -2])
def test_a_board_is_found_however_it_is_shaded(shading, skew):
    image = drawn(START, replace(CLEAN, shading=shading))
    (grid,) = find_boards(image.rotate(skew, Image.Resampling.BICUBIC, fillcolor=240))
    assert centre(grid) == pytest.approx((image.width / 2,) * 2, abs=1.5)
    assert np.hypot(*grid[:, 0]) == pytest.approx(CLEAN.scanned_square, rel=0.01)
    assert np.degrees(np.arctan2(grid[0, 1], grid[1, 1])) == pytest.approx(skew, abs=0.4)


def test_the_boards_of_a_page_come_in_reading_order():
    page, board = page_of_words(), drawn(START)
    corners = [(60, 210), (600, 200), (300, 900)]
    for corner in corners:
        page.paste(board, corner)
    found = np.array([centre(grid) for grid in find_boards(page)])
    assert found == pytest.approx(np.array(corners) + board.width / 2, abs=2)


def chequered(rows, files):
    squares = np.indices((rows, files)).sum(0) % 2
    return Image.fromarray(np.pad(np.kron(squares, np.full((30, 30), 90)), 99).astype(np.uint8))


@pytest.mark.parametrize("shape", [(10, 10), (7, 8), (4, 8)])
def test_only_eight_squares_by_eight_are_a_board(shape):
    assert len(find_boards(chequered(8, 8))) == 1
    assert find_boards(chequered(*shape)) == []


def test_words_noise_and_specks_are_no_board():
    noise = np.random.default_rng(0).integers(256, size=(400, 400), dtype=np.uint8)
    for image in (page_of_words(), Image.fromarray(noise), Image.new("L", (1, 900))):
        assert find_boards(image) == []
