import logging

import pytest
from lark import Lark, logger

from gambett.parse.engine import load_grammar
from gambett.parse.notations.language import codes, language_of
from gambett.resources import GRAMMARS_DIR

ENGLISH = ["phrase", "clause", "listed", "reference", "odds", "setup"]
NOTATIONS = sorted({grammar for code in codes() for grammar in language_of(code).grammars})


@pytest.mark.parametrize("name", [*(f"en/{name}" for name in ENGLISH), *NOTATIONS])
def test_a_grammar_has_no_conflict_that_lalr_would_hide(name, caplog):
    lexer = load_grammar(name).options.lexer
    with caplog.at_level(logging.DEBUG, logger.name):
        Lark.open(str(GRAMMARS_DIR / f"{name}.lark"), parser="lalr", lexer=lexer, debug=True)
    assert [message for message in caplog.messages if "conflict" in message] == []
