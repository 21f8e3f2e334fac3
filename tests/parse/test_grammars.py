import logging

import pytest
from lark import Lark, logger

from gambett.parse.engine import load_grammar
from gambett.resources import GRAMMAR_DIR


@pytest.mark.parametrize("name", ["phrase", "clause", "listed", "reference", "odds", "setup"])
def test_a_grammar_has_no_conflict_that_lalr_would_hide(name, caplog):
    lexer = load_grammar(name).options.lexer
    with caplog.at_level(logging.DEBUG, logger.name):
        Lark.open(str(GRAMMAR_DIR / f"{name}.lark"), parser="lalr", lexer=lexer, debug=True)
    assert [message for message in caplog.messages if "conflict" in message] == []
