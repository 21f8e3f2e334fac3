"""Each move on a damaged page ends as played, as spoken of, or as unread with a diagnostic."""

import random

import chess
import pytest

import gambett
from tests.narrative.abbreviated.typesetter import Style, random_game
from tests.samples import LISTED
from tests.support import check_coverage

LISTED_MOVES = LISTED.splitlines()


def damaged(chance, cells, impossible):
    """The cells with one stretch lost, doubled, swapped or misprinted. A lost cell is empty."""
    cells, at = list(cells), chance.randrange(2, len(cells) - 2)
    match chance.choice(["lost", "many lost", "doubled", "swapped", "impossible"]):
        case "lost":
            cells[at] = ""
        case "many lost":
            cells[at : at + 5] = [""] * len(cells[at : at + 5])
        case "doubled":
            cells[at] = cells[at - 1]
        case "swapped":
            cells[at], cells[at + 1] = cells[at + 1], cells[at]
        case "impossible":
            cells[at] = impossible
    return cells


def check_cells(text, starts):
    reading = gambett.translate(text)
    check_coverage(reading)
    coverage = reading.coverage
    counted = [*coverage.played, *coverage.spoken_of, *coverage.unread]
    assert [at for at in starts if not any(s.start <= at + 1 < s.end for s in counted)] == [], text
    if len(coverage.played) < len(starts):
        assert any(each.severity != "note" for each in reading.diagnostics), text


@pytest.mark.parametrize("seed", range(40))
def test_a_damaged_score(seed):
    chance, board, cells = random.Random(seed), chess.Board(), []
    style = Style.chosen(chance)
    for move in random_game(chance, 16):
        cells.append(style.write(board, move))
        board.push(move)
    text, starts = "", []
    for ply, cell in enumerate(damaged(chance, cells, "KxQ")):
        text += "" if ply % 2 else f"\n{ply // 2 + 1}. "
        starts += [len(text)] if cell else []
        text += cell.ljust(48)
    check_cells(text, starts)


@pytest.mark.parametrize("seed", range(15))
def test_a_damaged_list(seed):
    text, starts = "", []
    for line in filter(None, damaged(random.Random(seed), LISTED_MOVES, "White king takes queen")):
        starts.append(len(text) + len("White "))
        text += line + "\n"
    check_cells(text, starts)
