"""What is played, what is only spoken of, and where a line attaches."""

import pytest

import gambett
from tests.narrative.reading import faults, game, games, shape

START = (
    "Play your King's Pawn two houses, and he plays his King's Pawn two houses. Then play your "
    "King's Knight to your Bishop's third house"
)
GUARD = "his Queen's Pawn one house"
KNIGHT = "his Queen's Knight to her Bishop's third house"
BISHOP = "your King's Bishop to your Queen's Bishop's fourth house"


@pytest.mark.parametrize(
    "aside",
    [
        ", meaning to take his Pawn",
        ", for to take his Pawn with him",
        ", lest he should give check with his Queen",
        ", thinking his Pawn will fall",
        ", so that you may take his Pawn",
        ", and he dares not take your Pawn, for if he take it, you take his Queen",
        ", without fear of a check",
        ", meaning at the next to give him the Mate",
        ". Should you not take his Pawn?",
    ],
)
def test_what_is_only_spoken_of_is_not_played(aside):
    assert game(f"{START}{aside}. He plays {GUARD}.") == "e4 e5 Nf3 d6"


@pytest.mark.parametrize(
    "other",
    [
        f"But if he play {KNIGHT}, the game is even",
        f"And if he remove not his Queen's Pawn, but play {KNIGHT}, the game is even",
        f"If instead of the Queen's Pawn he play {KNIGHT}, the game is even",
        f"If at his second draught he had played {KNIGHT}, he had done well",
        f"He should at his second draught have played {KNIGHT}",
        f"If he be wiser, and play {KNIGHT}, the game is even",
        f"He ought, instead of moving his Queen's Pawn, to play {KNIGHT}",
    ],
)
def test_a_variation_attaches_at_the_move_that_it_replaces(other):
    text = f"{START}. If he play {GUARD}, play {BISHOP}. {other}."
    assert game(text) == "e4 e5 Nf3 d6 (Nc6) Bc4"


def test_a_variation_that_fits_at_two_places_is_flagged():
    text = (
        f"{START}. If he play {GUARD}, play {BISHOP}. If instead of a Pawn he play {KNIGHT}, wait."
    )
    assert game(text) == "e4 e5 Nf3 d6 ([Nc6]) Bc4"
    assert [fault.code for fault in faults(text)] == ["branch-point"]


def test_ways_that_are_announced_are_siblings():
    text = (
        f"{START}. He has two ways to guard it. If he play {GUARD}, play {BISHOP}. If he play "
        f"{KNIGHT}, play your Queen's Pawn two houses."
    )
    assert game(text) == "e4 e5 Nf3 d6 (Nc6 d4) Bc4"


def test_a_line_that_ends_in_or_ends_in_variations():
    assert game(f"{START}. He plays {GUARD}, or else {KNIGHT}.") == "e4 e5 Nf3 d6 (Nc6)"


def test_a_reason_that_comes_in_turn_is_played():
    text = f"{START}, which is good; for if he play {GUARD}, you shall play {BISHOP}."
    assert game(text) == "e4 e5 Nf3 d6 Bc4"


def test_advice_after_a_warning_replaces_the_move_warned_of():
    text = (
        f"{START}, and he plays {KNIGHT}. If you take his Pawn, he takes your Knight. Therefore "
        f"play {BISHOP}."
    )
    assert game(text) == "e4 e5 Nf3 Nc6 Bc4 (Nxe5 Nxe5)"


def test_a_move_granted_between_two_of_the_others_is_played():
    assert game(f"{START}; and though he play {GUARD}, play {BISHOP}.") == "e4 e5 Nf3 d6 Bc4"


def test_an_untold_reply_is_supplied():
    text = f"{START}. Then play {BISHOP}, and he plays his King's Knight before his King."
    assert shape(text) in ("e4 e5 Nf3 [?] Bc4 Ne7", "e4 e5 Nf3 [?] Bc4 Nge7")
    assert [fault.code for fault in faults(text)] == ["untold-reply"]


def test_paragraphs_bound_out_of_order_find_their_places():
    text = (
        "Play your King's Pawn two houses, and he plays his Queen's Pawn two houses. If you take "
        "it, he takes your Pawn with his Queen, and you play your Queen's Pawn one house.\n\n"
        "And if he take not your Pawn, but set his Queen in her Knight's third house.\n\n"
        "But if you take it not, but push your King's Pawn one house, he plays his Queen's "
        "Bishop's Pawn two houses, you your Queen's Pawn two; he takes your Pawn with his Pawn, "
        "and you take that Pawn with your Queen.\n\n"
        "You shall play your Queen's Bishop's Pawn one house."
    )
    assert game(text) == "e4 d5 exd5 (e5 c5 d4 cxd4 (Qb6 [c3]) Qxd4) Qxd5 d3"


def test_a_slip_is_settled_by_moves_beyond_the_next_if():
    text = (
        f"{START}, and he plays {GUARD}. Play your Queen's Pawn two houses, and if he play his "
        "Queen's Bishop to the fourth house of his King's Knight, take his Pawn with your Pawn; "
        "and if his Bishop take your Knight, take him with your Queen."
    )
    assert game(text) == "e4 e5 Nf3 d6 d4 [Bg4] dxe5 Bxf3 Qxf3"


def test_a_promise_of_mate_emends_nothing():
    text = f"{START}, and he plays {GUARD}. Then you shall give him mate."
    assert game(text) == "e4 e5 Nf3 d6"
    assert [fault.code for fault in faults(text)] == ["false-mate"]


def test_after_a_fault_the_next_branch_is_read_and_the_lost_moves_are_reported():
    text = (
        f"{START}. If he play {GUARD}, take his Queen with your Rook; and if he take your Rook, "
        f"you are lost. But if he play {KNIGHT}, play {BISHOP}."
    )
    assert game(text) == "e4 e5 Nf3 d6 (Nc6 Bc4)"
    assert [fault.code for fault in faults(text)] == ["illegal-move"]
    unread = [text[slice(*span)] for span in gambett.translate(text).coverage.unread]
    assert unread == ["take his Queen with your Rook", "he take your Rook"]


def test_a_move_named_but_not_played_is_reported():
    text = f"{START}, so that you may bring {BISHOP}. He plays {GUARD}."
    assert game(text) == "e4 e5 Nf3 d6"
    assert [fault.code for fault in faults(text)] == ["passed-over"]


@pytest.mark.parametrize("between", ["\n\n", "\n\nAnother play.\n\n"])
def test_games_part_without_headings(between):
    one = f"{START}, and he plays {GUARD}."
    other = "Play your King's Pawn two houses, and he plays his King's Pawn one house."
    assert games(one + between + other) == ["e4 e5 Nf3 d6", "e4 e6"]


@pytest.mark.parametrize("lead", ["But if he", "If in steede of that he", "Otherwise, if he"])
def test_a_contrast_branches_even_where_every_reply_is_supposed(lead):
    text = (
        "Play your King's Pawn two houses, and if he play the like, play your King's Knight to "
        f"your Bishop's third house, and if he play {GUARD}, play your Queen's Pawn two houses. "
        f"{lead} play {KNIGHT}, play {BISHOP}."
    )
    assert game(text) == "e4 e5 Nf3 d6 (Nc6 Bc4) d4"
