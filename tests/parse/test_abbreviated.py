"""One move at a time: where it ends, and what is none. Wordings are in `examples.yaml`."""

import pytest
from lark import Lark

from gambett.errors import PhraseError
from gambett.model.description import Description, File, House, Kind, Man, Side
from gambett.parse.abbreviated.moves import move_at
from gambett.parse.abbreviated.vocabulary import SPELLINGS
from gambett.parse.abbreviated.words import tokenise
from gambett.parse.engine import load_grammar
from gambett.resources import GRAMMAR_DIR
from tests.parse.abbreviated_move import parse_abbreviated

PAWN, BISHOP = Man(Kind.PAWN), Man(Kind.BISHOP)


@pytest.mark.parametrize("words", ["P K4", "PK4"])
def test_the_verb_may_be_left_out(words):
    fourth = House(File(Kind.KING), 4, Side.OWN)
    assert parse_abbreviated(words)[0] == Description(PAWN, fourth, quiet=True)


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
