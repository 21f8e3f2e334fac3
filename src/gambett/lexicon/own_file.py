"""Reads a researcher's lexicon file."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from gambett.lexicon.lexicon import Lexicon
from gambett.lexicon.loading import (
    only_marks,
    standard_lexicon,
    standard_words,
    words_around_scores,
    words_in,
)
from gambett.lexicon.spelling import letters
from gambett.lexicon.token import OWN_WORD, PLAIN, UNKNOWN, LexiconEntry
from gambett.lexicon.vocabulary import VERB_ENDINGS
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped
from gambett.yaml_file import Node, Pair, YamlFile

FORMAT_VERSION = 1
_USER_SECTIONS = ("spellings", "synonyms")
_LARGEST_FILE = 1_000_000


def load_lexicon(path: str | Path) -> Lexicon:
    """The standard lexicon with a researcher's spellings and synonyms added."""
    vocabulary, guessable = standard_words()
    file = YamlFile(YamlFile.read(path, _LARGEST_FILE), str(path), "lexicon file")
    own = only_marks()
    for key, value in _user_sections(file):
        if key.value == "ignore":
            for ignored in (_word(item, file) for item in file.items(value)):
                vocabulary.add(ignored, LexiconEntry(PLAIN, "", ignored))
                own.add(ignored, LexiconEntry(OWN_WORD, "", ignored))
            continue
        for node, known in file.pairs(value):
            word, meant = _word(node, file), _word(known, file)
            entry = standard_lexicon().entry(meant)
            if entry is None and (entry := vocabulary.find(known.value)):
                earlier = own.find(known.value)
                meant = earlier.value if earlier else entry.word
            if entry is None and letters(meant) not in _words_of_scores():
                raise file.fault(known, f"{known.value!r} is not a word that Gambett knows")
            vocabulary.add(word, entry or LexiconEntry(UNKNOWN, "", letters(meant)), VERB_ENDINGS)
            own.add(word, LexiconEntry(OWN_WORD, meant, word), VERB_ENDINGS)
    return Lexicon(vocabulary, guessable, own)


@cache
def _words_of_scores() -> frozenset[str]:
    """A lexicon file may name these, though prose may lack them."""
    notation = load_shipped(GRAMMAR_DIR / "abbreviated.yaml")
    return words_around_scores().union(words_in(notation))


def _user_sections(file: YamlFile) -> list[Pair]:
    file.check_version(FORMAT_VERSION)
    sections = [pair for pair in file.pairs(file.root) if pair[0].value != "format_version"]
    for key, _ in sections:
        if key.value not in ("ignore", *_USER_SECTIONS):
            raise file.fault(key, "expected `spellings`, `synonyms` or `ignore`")
    return [(key, value) for key, value in sections if value.value]


def _word(node: Node, file: YamlFile) -> str:
    word = node.value.replace("-", " ") if isinstance(node.value, str) else ""
    if not letters(word).replace(" ", "").isalpha():
        raise file.fault(node, "expected a word, or several parted by spaces")
    return word
