import chess
import pytest

from tests.diagrams.drawing import CLEAN, drawn
from tests.review.serving import Tab, desk_for

BOOK = """GAME I.

1. P-K4 P-K4
2. Kt-KB3 Kt-QB3
3. B-B4 B-B4
4. P-Q3 P-Q3
5. Kt-Q2 Kt-B3 (a)
6. P-KR3 P-KR3

(a) Better was 5... P-QR3; 6. P-QR4, P-R3.

GAME II.

1. P-Q4 P-Q4
2. P-QB4 P-K3
3. Kt-QB3 Kt-KB3
4. B-Kt5 B-K2
5. P-K3 Castles
6. Kt-B3 Q-Q8
7. R-B1 P-B3

GAME III.

21. K-B2 K-B2
22. K-K3 K-K3
"""
SIGNED = """Gambett I.

White kings pawn two houses.
Black the same.
White kings knight to his bishops third house.
Black queens knight to her bishops third house. vv
White queens pawn one house.
Black the same.
White knight to the queens second house.
Black kings rooks pawn one house.

Gambett II.

Play the last to this mark vv.
White kings bishop to the queens bishops fourth house.
Black the same.
White queens knights pawn two houses.
Black bishop or knight takes the pawn.

Gambett III.

Play the first to this mark vv.
White queens pawn two houses.
Black kings pawn takes the pawn.
"""
BLOTTED = (
    """GAME I.

1. P-K4 P-K4
2. Kt-KB3 Kt-QB3
3. B-B4 B-B4

GAME II.

mm wK ,,, ww
iii nn

"""
    + "Digitized by Somebody\n\n" * 3
)
"""A scan, in which nothing is left of the second game."""
ENDING = "6k1/5ppp/8/8/8/8/5PPP/3R2K1"


@pytest.fixture
def book(tmp_path):
    """5. Kt-Q2 fits two moves, 6... Q-Q8 fits none, and the third game has no position."""
    (path := tmp_path / "book.txt").write_text(BOOK)
    return path


@pytest.fixture
def illustrated(tmp_path):
    """A game from a diagram, in which a blot makes the white Rook on d1 look black."""
    image, side = drawn(ENDING), CLEAN.scanned_square
    left, top = side * chess.square_file(chess.D1) + 30, side * 7 + 28
    image.paste(20, (left, top, left + 28, top + 20))
    image.save(tmp_path / "ending.png")
    (path := tmp_path / "book.html").write_text(
        '<html><h2>An ending</h2>\n<img src="ending.png">\n<p>1. P-KR3 P-KR3 2. K-R2 K-R2</p>'
    )
    return path


@pytest.fixture
def corrections(tmp_path):
    return tmp_path / "corrections.yaml"


@pytest.fixture
def desk(book, corrections):
    return desk_for(book, corrections)


@pytest.fixture
def tab(desk):
    return Tab(desk)
