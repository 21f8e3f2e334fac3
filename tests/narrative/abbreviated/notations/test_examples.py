"""Runs the examples of each `notation.yaml`."""

import re

import pytest

import gambett
from gambett.model.document import Span
from gambett.parse.engine import load_grammar
from gambett.parse.notations.language import FILLER, codes, language_of
from gambett.parse.notations.notation import notations_of
from gambett.resources import GRAMMARS_DIR
from gambett.shipped_words import load_shipped

EXAMPLES = [
    (code, example)
    for code in codes()
    for example in load_shipped(GRAMMARS_DIR / code / "notation.yaml")["examples"]
]
GRAMMARS = sorted({grammar for code in codes() for grammar in language_of(code).grammars})


@pytest.mark.parametrize("is_named", [True, False], ids=["named", "found"])
@pytest.mark.parametrize(
    ("code", "example"), EXAMPLES, ids=[f"{code} {it['text'][:30]}" for code, it in EXAMPLES]
)
def test_an_example_gives_its_moves_for_certain(code, example, is_named):
    language = code if is_named else None
    reading = gambett.translate(example["text"], fen=example.get("fen"), language=language)
    (game,) = reading
    assert [(it.san, it.status.certain) for it in game.moves] == [
        (san, True) for san in example["moves"].split()
    ]
    assert [it.message for it in reading.diagnostics if it.severity != "note"] == []


def rules_used(notation, text):
    for told in notation.moves_in(text, Span(0, len(text))):
        words = text[slice(*told.span)]
        symbols = [it.symbol for it in notation.tokens(words) if it.symbol[0] != FILLER]
        if not words.islower() or notation.is_algebraic:
            tree = load_grammar(notation.grammar).parse(symbols)
            yield from (node.data for node in tree.iter_subtrees())


@pytest.mark.parametrize("grammar", GRAMMARS)
def test_every_rule_has_an_example(grammar):
    rules = {str(rule.alias or rule.origin.name) for rule in load_grammar(grammar).rules}
    used = {
        rule
        for code, example in EXAMPLES
        for notation in notations_of(code)
        if notation.grammar == grammar
        for rule in rules_used(notation, example["text"])
    }
    inline = re.findall(r"^\?(\w+)", (GRAMMARS_DIR / f"{grammar}.lark").read_text("utf-8"), re.M)
    assert {rule for rule in rules - used - {*inline} if not rule.startswith("_")} == set()
