"""Lists written for these tests in the manners of authors of 1650-1850. They are no quotations."""

from pathlib import Path

import pytest

from tests.narrative.reading import games

# In "stamma" two Pawns stand on the Bishop's file, and either may step and then take.
GAMES = {
    "greco": [
        "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3 Nxe4 O-O Nxc3 bxc3 Bxc3 Qb3 "
        "Bxa1 Bxf7+ Kf8 Bg5",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3 Nxe4 O-O Nxc3 bxc3 Bxc3 Qb3 "
        "Bxd4 Bxf7+ Kf8",
    ],
    "bertin": [
        "e4 e5 f4 exf4 Nf3 Be7 Bc4 Bh4+ g3 fxg3 O-O gxh2+ Kh1",
    ],
    "stamma": [
        "d4 d5 c4 dxc4 e3 b5 a4 [c6] axb5 [cxb5] Qf3",
    ],
    "lambe": [
        "e4 e5 Bc4 Bc5 Qe2 d6 c3 Nf6 f4 exf4 d4 Bb6 Bxf4 O-O",
        "e4 e5 Bc4 Bc5 Qe2 d6 c3 Nf6 f4 exf4 d4 Bb6 Bxf4 O-O Nf3 Re8",
    ],
    "hoyle": [
        "e4 e5 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb6",
        "e4 e5 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nxd2 d5",
    ],
    "sarratt": [
        "e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ Ke7 Qxe5+ Kf7 Bc4+ d5",
        "e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ g6 Qxe5+ Qe7 Qxh8",
        "e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ g6 Qxe5+ Kf7",
    ],
    "lewis": [
        "e4 e5 f4 exf4 Nf3 g5 Bc4 Bg7",
        "e4 e5 Nf3 d6 d4 exd4 Qxd4 Bd7",
        "e4 e5 f4 exf4 Bc4 Qh4+ Kf1 g5",
    ],
    "kenny": [
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d3 c5 O-O",
        "e4 e6",
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6",
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4",
    ],
    "walker": [
        "e4 e5 Nf3 Nc6 d4 exd4 Bc4 Bb4+ c3 dxc3 O-O",
        "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Qh4 Nb5",
    ],
    "beale": ["e4 e5 f4 exf4 Bc4 Qh4+ Kf1 Bc5 d4 Bb6 Nf3"],
    "run-on-rows": ["e4 e5 Bc4 Bc5 Qh5 Qe7 Nf3 d6", "e4 e5 Bc4 Bc5 Qh5 Nf6 Qxf7#"],
    "black-first": [
        "e5 e4 Nf6 d3 Bc5 f4 d6 c3",
        "e5 e4 Nf6 d3 d5 f4 dxe4 fxe5",
        "e5 e4 Nf6 d3 d5 f4 dxe4 fxe5 Ng4 d4",
    ],
    "initials": [
        "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7",
        "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5 Bb5+ c6",
    ],
    "columns": ["e4 e5 Nf3 d6 d4 exd4 Qxd4 Nc6", "e4 e5 Nf3 d6 Bc4 Be7 O-O Nf6"],
}


@pytest.mark.parametrize("manner", GAMES)
def test_a_list_in_an_authors_manner(manner):
    text = (Path(__file__).parent / "manners" / f"{manner}.txt").read_text(encoding="utf-8")
    assert games(text) == GAMES[manner]
