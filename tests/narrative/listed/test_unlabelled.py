"""Lists whose colours are unprinted or spoilt, and numbered lines that are no game."""

import pytest

from tests.narrative.reading import faults, game, games

WHOLE = "e4 e5 Nf3 d6 d4 exd4"
MOVES = [
    "The K. P. two moves.",
    "The same.",
    "The K. Kt. at his B. third square.",
    "The Q. P. one move.",
    "The Q. P. two moves.",
    "The P. takes the P.",
]


def numbered(labels, moves=MOVES):
    lines = (f"{label} {move}".strip() for label, move in zip(labels, moves, strict=True))
    return "".join(
        f"{at // 2 + 1}.\n" * (1 - at % 2) + f"{line}\n" for at, line in enumerate(lines)
    )


@pytest.mark.parametrize(
    "labels", [["Wh.", "Bl."] * 3, [""] * 6, ["Wh.", "B/.", "b.", "BI.", ".", "Bl,"]]
)
def test_the_labels_may_be_lost(labels):
    assert (game(numbered(labels)), faults(numbered(labels))) == (WHOLE, [])


def test_a_list_in_initials_may_run_on_in_a_paragraph():
    assert game(numbered(["Wh.", "Bl."] * 3).replace("\n", " ")) == WHOLE


def test_a_lost_line_does_not_swap_the_colours_unseen():
    text = numbered([""] * 6).replace("The same.\n", "")
    assert faults(text) != []
    assert not game(text).startswith("e4 Nf6")


def test_after_unread_words_a_line_with_no_label_is_in_doubt():
    moves = [*MOVES[:3], "house third the to", *MOVES[4:]]
    assert "[d4]" in game(numbered(["Wh.", "Bl.", "Wh.", "Bl.", "", ""], moves))


def test_all_of_whites_moves_may_come_before_blacks():
    white, black = (
        "".join(f"{number} {move}\n" for number, move in enumerate(MOVES[side::2], 1))
        for side in (0, 1)
    )
    assert game(f"White.\n{white}Black.\n{black}") == WHOLE


@pytest.mark.parametrize(
    "text",
    [
        "1. The King--2. The Queen",
        "1. The King--2. The Queen--3. The Rook--4. The Bishop--5. The Knight--6. The Pawn",
        "1. The King.\n2. The Queen.\n3. The Rook.",
        "1. K--King\n2. Q--Queen\n3. R--Rook",
        "1. The King moves one square.\n2. The Queen moves anywhere.\n3. The King castles.",
        "White has\n1. The King at his own square.\n2. The Queen at her own square.",
    ],
)
def test_a_list_of_other_things_is_no_game(text):
    assert (games(text), [fault.code for fault in faults(text)]) == ([], ["no-game"])
