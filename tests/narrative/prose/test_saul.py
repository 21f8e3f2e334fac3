"""Saul's six passages, as the corpus quotes them. A set stands for a move that he leaves open."""

import pytest

import gambett

ANY = None
READINGS = {
    "i": ["e6", "a3", "Qf6", ANY, "Bc5", ANY, "Qxf2#"],
    "xi": ["f6", "e3", "g5", "Qh5#"],
    "xviii": [
        *["e4", "e5", "Nf3", "Nf6", "Nxe5", "Nxe4", "Qe2"],
        {"Nf6", "Nd6", "Nc5", "Ng5"},
        "Nc6+",
        {"Be7", "Qe7", "Ne4", "Ne6"},
        {"Nxd8", "Nxe7"},
    ],
    "xix": ["e4", "e5", "Nf3", "d6"],
    "xx": ["e4", "e5", "Nf3", "Nf6", "Nxe5", "Nxe4", "d3", ANY, ANY],
    "xxi": ["e5", "e4", "Nf6", "Qe2"],
}


@pytest.mark.parametrize("chapter", READINGS)
def test_each_passage_gives_its_reading(chapter):
    ((game,),) = gambett.translate_work(f"saul-1614/{chapter}")
    assert game.complete
    for move, wanted in zip(game.moves, READINGS[chapter], strict=True):
        if isinstance(wanted, str):
            assert (move.san, move.status.certain) == (wanted, True)
        else:
            assert not move.status.certain
            assert wanted is ANY or move.san in wanted


def test_the_defence_to_the_scholars_mate_is_a_variation_of_whites_last_move():
    ((game,),) = gambett.translate_work("saul-1614/i")
    branches = {at: move.variations for at, move in enumerate(game.moves) if move.variations}
    assert {at: [[m.san for m in line] for line in lines] for at, lines in branches.items()} == {
        5: [["e3"]]
    }
