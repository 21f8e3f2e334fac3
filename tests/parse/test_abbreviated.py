"""One move at a time: a meaning in its many wordings, and what must not be read as a move."""

from dataclasses import replace

import pytest
from lark import Lark

from gambett.errors import PhraseError
from gambett.model.description import Description, File, House, Kind, Man, Side, Wing
from gambett.parse.abbreviated.moves import move_at
from gambett.parse.abbreviated.vocabulary import SPELLINGS
from gambett.parse.abbreviated.words import tokenise
from gambett.parse.engine import load_grammar
from gambett.resources import GRAMMAR_DIR
from tests.parse.abbreviated_move import parse_abbreviated

PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = map(Man, Kind)
KB, QN = File(Kind.BISHOP, Wing.KING), File(Kind.KNIGHT, Wing.QUEEN)
K, Q = File(Kind.KING), File(Kind.QUEEN)


def own(file, rank):
    return House(file, rank, Side.OWN)


def goes(man, file, rank, **more):
    return Description(man, own(file, rank), quiet=True, **more)


TO_KB6 = goes(KNIGHT, KB, 6)
CORPUS = {
    goes(PAWN, K, 4): "P-K4 | P - K 4 | P—K4 | P–K 4. | P--K4 | p-k4 | P to K4 | P. to K's 4th. "
    "| P. to K. fourth | Pawn to King's fourth square | P K4 | PK4 | P-K-4 | ♙-K4 | P-K4!?",
    TO_KB6: "Kt-KB6 | N-KB6 | S-KB6 | Kt. to K. B's 6th. | Knt to K B 6 | KT-KB6 | Kt.-K.B.6 "
    "| Knight to King's Bishop's sixth | Kt. back to K. B. 6th",
    goes(ROOK, Q, 1): "R-Q1 | R-Qsq | R-Q sq. | R-Q | R-Ql | R. to Q's sq. | R. to Q. square",
    goes(QUEEN, Q, 2): "Q-Q2 | Q. to her 2d. | Q. to her own second square | Q to Q's 2nd",
    goes(QUEEN, QN, 3): "Q-QKt3 | Q. to her Kt's 3d. | Q—QN3",
    goes(KING, K, 1): "K-K1 | K. to his sq. | K. home",
    goes(Man(Kind.ROOK, Wing.QUEEN), K, 1): "QR-K1 | Q R - K 1 | Q. R. to K's sq. | Q's R. to K.",
    goes(Man(Kind.ROOK, at=own(Q, 5)), Q, 3): "R(Q5)-Q3 | R (Q 5) - Q 3 | R/Q5-Q3 "
    "| R. at Q's 5th to Q's 3d | R (from Q5) to Q3",
    Description(Man(Kind.KNIGHT, at=own(None, 5)), takes=PAWN): "N(5)xP | N/5xP | N5xP",
    Description(BISHOP, takes=KNIGHT): "BxKt | B x N | B×Kt | BXN | B:Kt | B. takes Kt. | B tks Kt "
    "| B. retakes Kt. | Bishop captures the Knight",
    Description(QUEEN, takes=Man(Kind.PAWN, file=QN)): "QxQKtP | Q x Q N P | Q. takes Q. Kt's P.",
    Description(Man(Kind.PAWN, file=K), distance=2, quiet=True): "K. P. two | K P 2 "
    "| K's P. two squares | King's Pawn advances two steps",
    Description(PAWN, takes=PAWN, en_passant=True): "PxP e.p. | PxPep | PxPe.p. | P x P (e. p.) "
    "| P. takes P. (in passing) | P. takes P., en passant",
    goes(
        PAWN, K, 8, promotes=True, promotion=Kind.QUEEN
    ): "P-K8(Q) | P-K8=Q | P-K8/Q | P-K8Q | P-K8 Q "
    "| P-K8 (Queens) | P. to K's 8th, becoming a Queen | P to K 8 (a Q) | P-K8 (bec. Q)",
    Description(PAWN, takes=ROOK, promotes=True, promotion=Kind.KNIGHT): "PxR(N) | PxR=Kt",
    Description(PAWN, promotes=True, promotion=Kind.QUEEN): "P. Queens | P=Q",
    replace(
        TO_KB6, check=True
    ): "Kt-KB6ch | N-KB6+ | Kt-KB6 (ch.) | Kt-KB6 (ck) | Kt-KB6, checking "
    "| Kt. to K. B's 6th (check) | Kt. to K. B. sixth and checks | Kt-KB6, giving ch.",
    replace(TO_KB6, check=True, discovery=True): "Kt-KB6 dis. ch. | N-KB6 (dis ch) | N-KB6 disch",
    replace(TO_KB6, check=True, double_check=True): "Kt-KB6 dbl.ch. | Kt-KB6 (double check)",
    replace(TO_KB6, mate=True): "Kt-KB6 mate | N-KB6# | Kt-KB6 (checkmate.) | Kt-KB6, and mates",
    Description(QUEEN, check=True): "Q. checks | Q ch | Q (ch)",
    Description(Man(Kind.BISHOP, Wing.QUEEN), covers=True): "Q. B. interposes | Q B covers",
    Description(BISHOP, quiet=True): "B. pins Kt. | B. attacks the Q.",
    Description(castles=True): "Castles | K. castles",
    Description(castles=True, castle_wing=Wing.KING): "O-O | 0-0 | O — O | Castles KR "
    "| Castles (K. R.) | Castles on K's side | Castles, K side | Castles short",
    Description(castles=True, castle_wing=Wing.QUEEN): "O-O-O | 0-0-0 | Castles (Q) "
    "| Castles with his Q. R. | Castles on the Queen's side",
    Description(same=True): "The same | Ditto",
    Description(KING, open=True): "K. moves | K-any | K any | K moves anywhere",
}
WORDINGS = [
    (words.strip(), meaning) for meaning, all_ in CORPUS.items() for words in all_.split("|")
]


@pytest.mark.parametrize(("words", "meaning"), WORDINGS, ids=[words for words, _ in WORDINGS])
def test_one_meaning_has_many_wordings(words, meaning):
    assert parse_abbreviated(words)[0] == meaning


@pytest.mark.parametrize(
    "words",
    [
        *("", "P", "K. B. P.", "P-", "P to", "P-K", "P-K9", "P-K4 P-K4", "4th", "takes P."),
        *("Bb5", "B-b5", "Nf3", "Kt-f3", "exd5", "e4"),
        *("Q castles", "R-K8(Q)", "P-K8=K", "Kt. two squares", "P. 5", "R(R5)"),
        *("the King's Gambit", "Q. E. D.", "B. B. King", "Q mate in two"),
    ],
)
def test_what_is_no_move_is_refused(words):
    with pytest.raises(PhraseError):
        parse_abbreviated(words)


def test_a_taken_mans_house_may_be_counted_from_either_side():
    sides = [reading.takes.at.side for reading in parse_abbreviated("BxP(Kt2)")]
    assert sides == [Side.OWN, Side.ENEMY]


def test_a_move_does_not_rob_the_next_of_its_man():
    tokens = tokenise("P x B P x P")
    assert move_at(tokens, 0).readings == (Description(PAWN, takes=BISHOP),)


def test_a_cut_that_may_fall_in_two_places_is_in_doubt():
    found = move_at(tokenise("P x Q Kt P x P"), 0)
    assert found.doubt
    assert len(found.readings) == 2


def test_the_grammar_has_no_conflicts():
    lexer = load_grammar("abbreviated").options.lexer
    strict = Lark.open(GRAMMAR_DIR / "abbreviated.lark", parser="lalr", lexer=lexer, strict=True)
    assert strict.parse([("CASTLES", "king")]).data == "start"


def test_every_terminal_of_the_vocabulary_is_the_grammars():
    rules = load_grammar("abbreviated").rules
    used = {symbol.name for rule in rules for symbol in rule.expansion}
    assert {entry.terminal for entry in SPELLINGS.values()} - used == {"RESIGNS", "STOP"}
