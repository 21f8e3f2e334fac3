import chess
import pytest

from gambett.corpus import rules_named
from gambett.model.document import Span
from gambett.model.reading import Game, Move, Status
from gambett.model.rules import MODERN, Rules
from gambett.records import replace
from gambett.resolve.board.laws import apply_rules

SAUL, BEALE = rules_named("saul-1614"), rules_named("beale-1656")
STALE_IN_ONE = "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1"


def line(board, sans):
    moves = []
    for index, san in enumerate(sans.split()):
        uci, span = board.push_san(san).uci(), Span(index, index + 1)
        moves.append(
            Move(san=san, uci=uci, status=Status.STATED, candidates=(), text="", line=1, span=span)
        )
    return tuple(moves)


def game(sans, fen=chess.STARTING_FEN, result="*"):
    moves = line(chess.Board(fen), sans)
    return Game(source="", title="", fen=fen, result=result, moves=moves, span=(0, 0), dialect="")


@pytest.mark.parametrize(
    ("sans", "result"), [("f3 e6 g4 Qh4#", "0-1"), ("e4 f6 d4 g5 Qh5#", "1-0"), ("e4 e5", "*")]
)
def test_mate_decides_the_result_and_today_has_no_name(sans, result):
    ruled, remarks = apply_rules(game(sans), MODERN)
    assert (ruled.result, ruled.moves[-1].ruling, remarks) == (result, "", [])


@pytest.mark.parametrize(("rules", "result"), [(MODERN, "1/2-1/2"), (SAUL, "0-1"), (BEALE, "0-1")])
def test_white_gives_stalemate(rules, result):
    ruled, _ = apply_rules(game("Qg6", STALE_IN_ONE), rules)
    assert ruled.result == result
    assert ruled.moves[-1].ruling.startswith("Stalemate")
    assert ("loses" in ruled.moves[-1].ruling) == (rules is not MODERN)


def test_black_who_gives_a_stale_loses():
    assert apply_rules(game("Qg3", "8/8/8/8/6q1/5k2/8/7K b - - 0 1"), SAUL)[0].result == "1-0"


def test_the_board_overrules_a_stated_result_aloud():
    ruled, remarks = apply_rules(game("f3 e6 g4 Qh4#", result="1-0"), MODERN)
    assert (ruled.result, [remark.code for remark in remarks]) == ("0-1", ["wrong-result"])
    assert apply_rules(game("e4", result="1-0"), MODERN)[0].result == "1-0"


@pytest.mark.parametrize(
    ("fen", "dead_under"),
    [
        ("7k/8/8/8/8/8/p7/K7 w - - 0 1", {"modern", "beale-1656", "bare"}),
        ("7k/8/8/8/8/8/p7/K6N w - - 0 1", {"modern", "beale-1656"}),
        ("7k/7b/8/8/8/8/p7/K6B w - - 0 1", {"modern"}),
        ("7k/8/8/8/8/8/p6P/K7 w - - 0 1", set()),
    ],
)
def test_the_dead_game(fen, dead_under):
    for rules in (MODERN, BEALE, Rules(name="bare", dead_game="bare-kings")):
        ruled, _ = apply_rules(game("Kxa2", fen), rules)
        dead = rules.name in dead_under
        assert ruled.result == ("1/2-1/2" if dead else "*")
        assert ("dead game" in ruled.moves[-1].ruling) == dead


@pytest.mark.parametrize(
    ("fen", "san", "names"),
    [
        ("4k3/8/4K3/8/8/8/8/Q7 w - - 0 1", "Qa8#", {"loving", "foolish"}),
        ("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "Ra8#", {"gracious", "Alexander"}),
        ("6rk/6pp/8/6N1/8/8/8/K7 w - - 0 1", "Nf7#", {"honourable", "Alexander"}),
        ("6bk/7p/6P1/5K1N/8/8/8/8 w - - 0 1", "g7#", {"disgraceful", "Alexander"}),
        ("7k/5K1p/8/8/8/2P5/8/B7 w - - 0 1", "c4#", {"gentle", "discovery", "Alexander"}),
        ("8/8/2ppp3/2pkp3/8/3K4/8/5Q2 w - - 0 1", "Qf3+", set()),
        ("8/8/2ppp3/2pkp3/8/3K4/8/3N4 w - - 0 1", "Nc3#", {"honourable", "unfortunate"}),
        ("4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", "O-O#", {"gracious", "foolish"}),
    ],
)
def test_saul_names_a_mate(fen, san, names):
    known = "loving gentle gracious honourable disgraceful discovery Alexander unfortunate foolish"
    ruling = apply_rules(game(san, fen), SAUL)[0].moves[-1].ruling
    assert {name for name in known.split() if name in ruling} == names


@pytest.mark.parametrize(("rules", "words"), [(SAUL, "leave"), (BEALE, "may be taken")])
def test_a_pawn_that_passes_a_guard_is_noted(rules, words):
    ruled, remarks = apply_rules(game("e4 a5 e5 d5 h4"), rules)
    assert [words in move.ruling for move in ruled.moves] == [False, False, False, True, False]
    assert [(remark.code, remark.span) for remark in remarks] == [("passes-a-guard", (3, 4))]


def test_today_a_pawn_passes_unremarked():
    played = game("e4 a5 e5 d5 exd6")
    assert apply_rules(played, MODERN) == (played, [])


def test_saul_knows_no_taking_in_passing():
    codes = [remark.code for remark in apply_rules(game("e4 a5 e5 d5 exd6"), SAUL)[1]]
    assert codes == ["passes-a-guard", "taken-in-passing"]


def test_an_inherited_move_is_not_reported_again():
    played = game("e4 a5 e5 d5")
    inherited = tuple(replace(move, inherited=True) for move in played.moves)
    ruled, remarks = apply_rules(replace(played, moves=inherited), SAUL)
    assert "leave" in ruled.moves[-1].ruling
    assert remarks == []


@pytest.mark.parametrize(("san", "allowed"), [("a8=Q", True), ("a8=R", True), ("a8=N", False)])
def test_beale_promotes_to_a_queen_or_a_lost_piece(san, allowed):
    played = game(san, "8/P7/7k/8/8/8/8/RN1QK1N1 w - - 0 1")
    codes = [remark.code for remark in apply_rules(played, BEALE)[1]]
    assert codes == ([] if allowed else ["promotion-not-allowed"])
    assert apply_rules(played, SAUL)[1] == []


def test_a_variation_gets_its_ruling_but_not_the_result():
    played = game("Qg1", STALE_IN_ONE)
    stale = line(chess.Board(STALE_IN_ONE), "Qg6")
    moves = (replace(played.moves[0], variations=(stale,)),)
    ruled, _ = apply_rules(replace(played, moves=moves), SAUL)
    assert (ruled.result, ruled.moves[0].ruling) == ("*", "")
    assert "dishonourable" in ruled.moves[0].variations[0][0].ruling
