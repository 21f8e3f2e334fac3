"""One short game with spoiled letters, and the ways to set it on a page."""

from tests.narrative.abbreviated.books import read

GAME = "e4 c5 Nf3 d6 Bb5+ Bd7 Bxd7+ Qxd7 O-O Nf6 Re1 Nc6 c3 g6 d4 cxd4 cxd4 d5 e5 Ne4 Nbd2 Nxd2"
WHITE = """P. to K*s 4tli. | Kt. to K. B's Srd. | B. to Kfs 5th (eh.) | B. lakes B. (ch.) | Castles.
    | R. to K's sq. | P. to Q. B's 3rd. | P. to Q's 4th. | P. takes P. | P. to K's 5th.
    | Q. Kt. to Q's 2iid."""
BLACK = """P. to Q. B's 4th. | P. to Q'8 3rd. | B. to Q's 2nd. | Q. takes B. | Kt. to K. B's 3rd.
    | Kt. to B's 3rd. | P. to K. Kt's 3rd. | P. tikes P. | P. to Q's 4th. | Kt. to K's 5th.
    | Kt. takes Kt."""
WHITE, BLACK = ([cell.strip() for cell in column.split("|")] for column in (WHITE, BLACK))
HEAD = "Game IV. — Sicilian Opening."
MARKS = "Digitized by Somebody\n" * 3


def rows(first=1, last=11, white=WHITE, black=BLACK):
    numbers = range(first, last + 1)
    return "\n\n".join(f"{n}. {white[n - 1]}  {n}. {black[n - 1]}" for n in numbers)


def column(cells, first, last, form="{n}. {cell}"):
    return "\n".join(form.format(n=n, cell=cells[n - 1]) for n in range(first, last + 1))


def changed(cells, number, cell):
    return [*cells[: number - 1], cell, *cells[number:]]


def scanned(*paragraphs):
    """The main lines of a text that its watermarks show to be a scan."""
    reading = read(*paragraphs, MARKS)
    return [" ".join(move.san for move in game.moves) for game in reading]
