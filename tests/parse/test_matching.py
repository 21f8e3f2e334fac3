"""Matches are kept for a whole book, so none may hang on what was read before or beside it."""

import random
from itertools import accumulate, pairwise, starmap

import pytest

from gambett.model.document import Span
from gambett.parse.scans.matching import Letters
from gambett.parse.scans.spelling import Spelling

MOVES = ["PtoK4", "KttakesPch", "Castles", "Kt(B2)toK4", "RfrKsqtakesB", "QR-Qsq", "PxP"]


def spoiled(move, chance):
    at = chance.randrange(len(move))
    return move[:at] + chance.choice(["", "E", "l", "8", "ii"]) + move[at + 1 :]


@pytest.mark.parametrize("seed", range(3))
def test_a_move_matches_alike_alone_and_among_others(seed):
    chance = random.Random(seed)
    words = [*MOVES, *(spoiled(move, chance) for move in MOVES)]
    chance.shuffle(words)
    spans = list(starmap(Span, pairwise(accumulate(map(len, words), initial=0))))
    together = Letters("".join(words), Spelling({})).matches(spans)
    alone = [Letters(word, Spelling({})).matches([Span(0, len(word))])[0] for word in words]
    assert together == alone


def test_the_house_from_which_a_man_comes_is_read():
    (match,) = Letters("Kt(B2)toK4", Spelling({})).matches([Span(0, 10)])
    signs = [name.rstrip("!") for name in match.forms[0][1] if name not in ("s", "th")]
    assert signs == ["Kt", "(", "B", "2", ")", "to", "K", "4"]
