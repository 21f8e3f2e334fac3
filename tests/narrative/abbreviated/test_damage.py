"""A bad clause in a score costs one move, and a line that really stops is an error."""

import pytest

from tests.narrative.abbreviated.books import faults, games, read

SCORE = (
    "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. B-B4 B-B4 4. P-B3 Kt-B3 5. P-Q4 PxP 6. PxP B-Kt5ch "
    "7. B-Q2 BxBch 8. QKtxB P-Q4 9. PxP KKtxP"
)
GAME = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nbxd2 d5 exd5 Nxd5"


@pytest.mark.parametrize("spoilt", ["QxQ", "[illegible]"])
def test_later_moves_tell_what_a_spoilt_one_was(spoilt):
    reading = read(SCORE.replace("5. P-Q4", f"5. {spoilt}"))
    assert games(reading) == [GAME.replace(" d4 ", " [d4] ")]
    assert (reading[0].moves[8].status, faults(reading)) == ("supplied", ["illegible-move"])
    assert reading.coverage.counts() == {"played": 17, "spoken_of": 0, "unread": 1}


def test_a_stray_move_in_the_score_is_reported_and_is_no_variation():
    reading = read(SCORE.replace("Kt-QB3", "Kt-QB3 P-KR3"))
    assert (games(reading), faults(reading)) == ([GAME], ["unplaced-moves"])
    assert not any(move.variations for move in reading[0].moves)


def test_a_numbered_heading_is_no_lost_move():
    reading = read(
        "1. P-K4   P-K4\n2. Kt-KB3   Kt-QB3", "       *       *       *       *", "3. TRAPS"
    )
    assert (games(reading), faults(reading)) == (["e4 e5 Nf3 Nc6"], [])


def test_too_many_lost_moves_stop_the_game():
    reading = read(SCORE.replace("3. B-B4 B-B4 4. P-B3 Kt-B3 ", ""))
    assert (games(reading), reading[0].complete) == (["e4 e5 Nf3 Nc6"], False)
    assert [(each.severity, each.code) for each in reading.diagnostics] == [
        ("error", "unread-move")
    ]
    assert len(reading.coverage.unread) == 10


def test_an_impossible_last_move_casts_no_doubt_on_those_before():
    reading = read("1. P-K4 P-K4 2. QxQ mate")
    assert (games(reading), faults(reading)) == (["e4 e5"], ["illegal-move"])


def test_a_capture_may_name_the_square():
    assert games(read("1. P-K4 P-Q4 2. PxQ5 QxQ4 3. Kt-QB3 Q-QR4")) == ["e4 d5 exd5 Qxd5 Nc3 Qa5"]


def test_a_lost_rank_is_not_read_as_the_first():
    reading = read("1. P-K4 P-K4 2. Q-K2 Kt-QB3 3. Q-Q• Kt-B3")
    assert not reading[0].moves[4].status.certain
