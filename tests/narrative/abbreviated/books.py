"""Reads a few lines of a book, and shows what came of them."""

from textwrap import dedent

import gambett

GAME = "e4 c5 Nf3 d6 Bb5+ Bd7 Bxd7+ Qxd7 O-O Nf6"
ROWS = """\
    1. P-K4        P-QB4
    2. Kt-KB3      P-Q3
    3. B-Kt5ch     B-Q2
    4. BxBch       QxB
    5. Castles     Kt-KB3
"""


def read(*parts, **choices):
    text = "\n".join(dedent(part).strip("\n") + "\n" for part in parts)
    return gambett.translate(text, **{"dialect": "abbreviated", **choices})


def shown(moves):
    return " ".join(move.san if move.status.certain else f"[{move.san}]" for move in moves)


def games(reading):
    return [shown(game.moves) for game in reading]


def faults(reading):
    return [each.code for each in reading.diagnostics if each.severity != "note"]


def assert_plain(reading, *expected):
    assert (games(reading), faults(reading)) == (list(expected), [])
