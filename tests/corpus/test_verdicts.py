import pytest

from gambett.corpus.checks import claims
from gambett.corpus.checks.claims import UntestableError, judge
from gambett.corpus.formats.claims import Claim, Counts, Guards, Play, Turn

KNIGHT = "the King's Knight"


def verdict(**test):
    return judge(Claim(id="a", passage="a", says="", holds=True, **test))


@pytest.mark.parametrize(
    ("guards", "holds", "evidence"),
    [
        (Guards(man=KNIGHT, men=("the King's Pawn",)), True, "knight on g8 guards e7"),
        (Guards(man=KNIGHT, men=("the Queen's Pawn",)), False, "does not guard d"),
        (Guards(man=KNIGHT, men=("the King's Pawn",), only=True), False, "also guards f"),
        (Guards(man=KNIGHT, houses=("the third house before the King",)), False, "not guard e"),
        (Guards(man=KNIGHT, men=("the Queen's Pawn",), after="Nf3", side="white"), True, "f3"),
        (Guards(man=KNIGHT, men=("the Queen's Pawn",), after="Nf3"), False, "g8"),
    ],
)
def test_who_guards_what(guards, holds, evidence):
    found = verdict(guards=guards)
    assert (found.holds, evidence in found.evidence) == (holds, True), found


def test_a_knight_has_eight_houses_only_in_the_middle_sixteen():
    found = verdict(counts=Counts(man="a Knight", standing="off-the-side", houses=8))
    assert (found.holds, found.evidence) == (False, "8 from 16 of 36 such houses; from b2 it is 4")


def test_the_trap_is_tried_against_every_retreat_and_every_cover(shipped):
    claim = next(each for each in shipped.work("saul-1614").claims if each.id == "queen-is-lost")
    # Be7, Qe7 and Ne4 after each of four retreats, and Ne6 from c5 or g5.
    assert judge(claim) == claims.Verdict(True, "it is so in each of 14 lines")


def test_a_failing_play_shows_its_line():
    found = verdict(play=Play(after="f3 e6", then=(Turn(every="any"), Turn(no="give mate"))))
    assert (found.holds, found.evidence) == (False, "it fails after 2. g4 Qh4#")


def test_a_claim_that_would_take_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(claims, "MAX_POSITIONS", 50)
    with pytest.raises(UntestableError, match="more than 50 positions"):
        verdict(play=Play(then=(Turn(every="any"),) * 3))
