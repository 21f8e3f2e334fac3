"""Fits `grammar/en/scan_order.yaml` to simulated scans, and to the sure games of real ones.

python -m benchmarks.fit_order SCAN.txt...
"""

import sys
from bisect import bisect_right
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.scans.cut.cutting import cells_in
from gambett.narrative.abbreviated.scans.order.fitting import Choice, fitted
from gambett.narrative.abbreviated.scans.order.layout import Layout, Trail
from gambett.narrative.abbreviated.scans.order.offers import WEIGHTS_FILE
from gambett.narrative.abbreviated.scans.order.traits import ways_on
from gambett.narrative.abbreviated.scans.parts import parts_of
from gambett.narrative.abbreviated.scans.reading import examples_in, habits_of
from gambett.parse.scans.spelling import Spelling
from gambett.source import text_document
from tests.narrative.abbreviated.pages import LAYOUTS
from tests.narrative.abbreviated.scanner import book

BOOKS, FIRST_SEED = 180, 1000
KINDS = [*LAYOUTS, "mixed", "mixed", "mixed", "running", "columns"]
TRUST, ROUNDS = 2, 120
HEAD = """\
# The log-odds that each group of traits adds to a way for a scanned game to go on, before anything
# is known of its book. benchmarks/fit_order.py makes this file, and order/traits.py has the traits.
format_version: 1
weights:
"""


def simulated(seed):
    text, games, places = book(seed, KINDS[seed % len(KINDS)], games=2, plies=40 + seed % 7 * 6)
    cells, _ = cells_in(text, Spelling({}))
    ends = [cell.span.end for cell in cells]
    choices = []
    for moves, own in zip(games, places, strict=True):
        found = {ply: bisect_right(ends, place) for ply, place in own.items()}
        found = {
            ply: at
            for ply, at in found.items()
            if at < len(cells) and cells[at].span.start <= own[ply] + 2
        }
        if 0 in found:
            choices += _along([found.get(ply) for ply in range(len(moves))], Layout(cells, True))
    return choices


def _along(played, layout):
    trail = layout.trail_to(played[0], Trail(played[0]))
    for ply, at in enumerate([*played[1:], "end"], 1):
        cells, traits = ways_on(layout, ply, trail)
        ways = [*cells, None, "end"]
        if at in ways:
            yield Choice(traits, ways.index(at))
        known = isinstance(at, int)
        trail = layout.trail_to(at, trail) if known else trail.after_a_loss()


def real(path):
    parts = parts_of(Page(text_document(path.read_text(encoding="utf-8"))))
    read = partial(examples_in, habits_of(parts), hasty=False)
    return [choice for part in parts for choice in read(part).choices]


def write(choices):
    weights = sorted(fitted(choices, {}, TRUST, ROUNDS).items())
    lines = (f"  {name}: {weight:.1f}\n" for name, weight in weights if abs(weight) >= 0.05)
    WEIGHTS_FILE.write_text(HEAD + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        books = [*pool.map(real, map(Path, sys.argv[1:]))]
        books += pool.map(simulated, range(FIRST_SEED, FIRST_SEED + BOOKS))
    write([choice for each in books for choice in each])
