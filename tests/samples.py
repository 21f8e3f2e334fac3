"""One short game, the same in every dialect, in sentences written for these tests."""

MOVES = ["e4", "e5", "Nf3", "Nc6", "Bc4", "Nf6"]

PROSE = (
    "First the white King playeth his own Pawn into the fourth house before himself, and the "
    "black King doth the like; then the white King playeth his own Knight into the third house "
    "before his own Bishop, and the black King playeth his Queen's Knight into the third house "
    "before his Queen's Bishop; then the white King playeth his own Bishop into the fourth house "
    "before his Queen's Bishop, and the black King playeth his own Knight into the third house "
    "before his own Bishop.\n"
)

LISTED = """\
White king's pawn two houses
Black the same
White king's knight to his bishop's third house
Black queen's knight to her bishop's third house
White king's bishop to the queen's bishop's fourth house
Black king's knight to his bishop's third house
"""

ABBREVIATED = """\
1. P. to K's 4th.          1. P. to K's 4th.
2. K. Kt. to K. B's 3d.    2. Q. Kt. to Q. B's 3d.
3. K. B. to Q. B's 4th.    3. K. Kt. to K. B's 3d.
"""

MODERN = "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. B-B4 Kt-B3\n"

SAMPLES = {"prose": PROSE, "listed": LISTED, "abbreviated": ABBREVIATED, "modern": MODERN}
