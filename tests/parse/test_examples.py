"""Runs `grammar/en/examples.yaml`. A new grammar needs one row in `GRAMMARS`."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pytest
from lark import Lark, Transformer

from gambett.lexicon import standard_lexicon
from gambett.lexicon.token import PUNCTUATION
from gambett.model.document import Span
from gambett.narrative.headings import title_words
from gambett.narrative.listed.vocabulary import in_a_list
from gambett.narrative.odds.words import mended
from gambett.parse.abbreviated.moves import read_symbols
from gambett.parse.abbreviated.words import tokenise
from gambett.parse.core import CoreMeaning
from gambett.parse.engine import load_grammar
from gambett.parse.listed import parse_listed
from gambett.parse.odds import parse_odds
from gambett.parse.prose.clauses import clauses_in
from gambett.parse.prose.phrases import phrases_in, symbols_of
from gambett.parse.reference import parse_reference
from gambett.parse.setups.phrases import first_phrase
from gambett.parse.setups.words import tokenise as setup_tokens
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped
from tests.parse.facts import clause_facts, facts, phrase_facts, setup_facts


def symbols(tokens):
    return tuple(token.symbol for token in tokens)


class Grammar(NamedTuple):
    tokens: Callable
    """From the words to the tokens that the grammar is given, or to what holds them."""
    meanings: Callable
    """From those and their tree to each reading, written out."""
    whole: bool = True
    """An example is all that `start` reads. Otherwise it is only what its own rule reads."""
    symbols: Callable = symbols


def cut(words):
    return standard_lexicon().cut(words, Span(0, len(words)))


def unpunctuated(words):
    return [token for token in cut(words) if token.terminal not in PUNCTUATION]


def only(find, words):
    """The one phrase or clause that all the words must make."""
    (found,) = find(cut(words), standard_lexicon())
    return found


def listed(tokens, _tree):
    move = parse_listed(symbols(tokens))
    return [facts(it) + ", doubtful" * bool(move.doubt) for it in move.readings.descriptions]


class Core(CoreMeaning, Transformer):
    pass


GRAMMARS = {
    "core": Grammar(cut, lambda _, tree: [facts(Core().transform(tree))], whole=False),
    "listed": Grammar(lambda words: [*in_a_list(unpunctuated(words), standard_lexicon())], listed),
    "abbreviated": Grammar(tokenise, lambda tokens, _: map(facts, read_symbols(symbols(tokens)))),
    "odds": Grammar(
        lambda words: [*mended(cut(words), standard_lexicon())],
        lambda tokens, _: [facts(parse_odds(symbols(tokens))[0])],
    ),
    "reference": Grammar(
        lambda words: title_words(unpunctuated(words), standard_lexicon()),
        lambda tokens, _: [facts(parse_reference(symbols(tokens))[0])],
    ),
    "setup": Grammar(
        lambda words: setup_tokens(words, Span(0, len(words)), standard_lexicon()),
        lambda tokens, _: [setup_facts(first_phrase(tokens).meaning)],
    ),
    "phrase": Grammar(
        lambda words: only(phrases_in, words),
        lambda phrase, _: [phrase_facts(phrase)],
        symbols=lambda phrase: symbols_of(phrase.tokens),
    ),
    "clause": Grammar(
        lambda words: only(clauses_in, words),
        lambda clause, _: [clause_facts(clause)],
        symbols=lambda clause: clause.symbols,
    ),
}

EXAMPLES = load_shipped(GRAMMAR_DIR / "examples.yaml")
ROWS = [
    pytest.param(name, rule, words, meaning, id=f"{name}-{rule}-{words}")
    for name, rules in EXAMPLES.items()
    for rule, meanings in rules.items()
    for meaning, wordings in meanings.items()
    for words in wordings.split(" | ")
]


def defined_in(name):
    """The rules and aliases of the file itself, but not the `_inline` ones, which leave no node."""
    source = re.sub("//.*", "", (GRAMMAR_DIR / f"{name}.lark").read_text(encoding="utf-8"))
    return re.findall(r"(?:^[?!]?(?=\w+(?:\.\d+)?:)|-> *)([a-z]\w*)", source, re.MULTILINE)


@cache
def parser(name):
    if GRAMMARS[name].whole:
        return load_grammar(name)
    lexer = load_grammar("listed").options.lexer
    path = str(GRAMMAR_DIR / f"{name}.lark")
    return Lark.open(path, parser="lalr", lexer=lexer, start=defined_in(name))


def unordered(meanings):
    return [sorted(meaning.split(", ")) for meaning in meanings]


@pytest.mark.parametrize(("name", "rule", "words", "meaning"), ROWS)
def test_an_example_uses_its_rule_and_has_its_meaning(name, rule, words, meaning):
    grammar = GRAMMARS[name]
    tokens = grammar.tokens(words)
    tree = parser(name).parse(grammar.symbols(tokens), start="start" if grammar.whole else rule)
    assert rule in {node.data for node in tree.iter_subtrees()}
    assert unordered(grammar.meanings(tokens, tree)) == unordered(meaning.split(" / "))


@pytest.mark.parametrize("name", GRAMMARS)
def test_every_rule_has_an_example(name):
    # A rule whose alternatives all have aliases is known by those.
    nodes = {str(rule.alias or rule.origin.name) for rule in parser(name).rules}
    assert {rule for rule, rows in EXAMPLES[name].items() if rows} == nodes & {*defined_in(name)}


def test_every_grammar_has_examples():
    assert {path.stem for path in GRAMMAR_DIR.glob("*.lark")} == set(GRAMMARS)
