"""Builds a lexicon from the files in `grammar/en/lexicon`, and from a researcher's own."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from gambett.lexicon.lexicon import Lexicon
from gambett.lexicon.spelling import RULES, letters
from gambett.lexicon.token import OWN_WORD, PLAIN, UNKNOWN, Form, LexiconEntry
from gambett.lexicon.vocabulary import NOUN_ENDINGS, VERB_ENDINGS, Vocabulary
from gambett.resources import GRAMMAR_DIR
from gambett.yaml_file import Node, Pair, YamlFile, load_shipped

FORMAT_VERSION = 1
_CLASSES = {"particles": (), "nouns": NOUN_ENDINGS, "verbs": VERB_ENDINGS}
_USER_SECTIONS = ("spellings", "synonyms")
_LARGEST_FILE = 1_000_000


@cache
def standard_lexicon() -> Lexicon:
    return Lexicon(*_standard_words())


@cache
def topic_lexicon(name: str) -> Lexicon:
    """The words of one file of the lexicon, which mean there what they may not in a move."""
    vocabulary = _only_marks()
    _add_classes(vocabulary, _read(name))
    return Lexicon(vocabulary, vocabulary.exact)


@cache
def word_lists(name: str) -> dict[str, list[str]]:
    """The plain lists of words in one file in `grammar/en/lexicon`."""
    return {key: words for key, words in _read(name).items() if isinstance(words, list)}


def load_lexicon(path: str | Path) -> Lexicon:
    """The standard lexicon with a researcher's spellings and synonyms added."""
    vocabulary, guessable = _standard_words()
    file = YamlFile(YamlFile.read(path, _LARGEST_FILE), str(path), "lexicon file")
    own = _only_marks()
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
def words_around_scores() -> frozenset[str]:
    """The words of headings, odds and results, in small letters."""
    return frozenset(_words_in([*map(_read, ("headings", "odds", "verdicts"))]))


@cache
def _words_of_scores() -> frozenset[str]:
    """A lexicon file may name these, though prose may lack them."""
    notation = load_shipped(GRAMMAR_DIR / "abbreviated.yaml")
    return words_around_scores().union(_words_in(notation))


def _words_in(data: Any) -> Iterator[str]:
    for part in data.values() if isinstance(data, dict) else data:
        if not isinstance(part, str):
            yield from _words_in(part)
        elif isinstance(data, list):
            yield letters(part).replace("-", " ")


def _read(name: str) -> Any:
    return load_shipped(GRAMMAR_DIR / "lexicon" / f"{name}.yaml")


def _only_marks() -> Vocabulary:
    printed = _read("marks")
    marks = {
        mark: LexiconEntry(terminal, mark if terminal == "SIGN" else "", mark)
        for terminal, each in printed["marks"].items()
        for mark in each
    }
    return Vocabulary(marks, printed["ordinal_endings"])


def _standard_words() -> tuple[Vocabulary, dict[str, LexiconEntry]]:
    vocabulary = _only_marks()
    _add_classes(vocabulary, _read("moves"))
    guessable = {
        word + ending: entry
        for word, entry in vocabulary.exact.items()
        for ending in ("", *RULES["guessed_endings"])
        if not ending or vocabulary.find(word + ending) in (entry, entry.in_form(Form.S))
    }
    _add_classes(vocabulary, _read("discourse"))
    _add_classes(vocabulary, _read("verbs"))
    for word in _read("plain")["words"]:
        vocabulary.add(
            word, vocabulary.exact.get(word) or LexiconEntry(PLAIN, "", word), NOUN_ENDINGS
        )
    _add_spellings(vocabulary, _read("spellings"))
    return vocabulary, guessable


def _add_classes(vocabulary: Vocabulary, classes: Any) -> None:
    for name, endings in _CLASSES.items():
        for terminal, meanings in classes.get(name, {}).items():
            for value, words in (
                meanings if isinstance(meanings, dict) else {"": meanings}
            ).items():
                for word in words:
                    vocabulary.add(word, LexiconEntry(terminal, value, word), endings)


def _add_spellings(vocabulary: Vocabulary, tables: Any) -> None:
    for headword, spellings in tables["past"].items():
        for spelling in spellings:
            vocabulary.add_past(spelling, headword)
    for headword, spellings in tables["spellings"].items():
        entry = vocabulary.exact[headword]
        for spelling in spellings:
            inflects = len(spelling) > 3 and vocabulary.find(headword + "s") is not None
            vocabulary.add(spelling, entry, VERB_ENDINGS if inflects else ())
    for headword, spellings in tables["abbreviations"].items():
        for spelling in spellings:
            vocabulary.exact[spelling] = vocabulary.exact[headword]
            vocabulary.abbreviations.add(spelling)
    for sign, spellings in tables["signs"].items():
        vocabulary.exact.update(dict.fromkeys(spellings, LexiconEntry("SIGN", sign, sign)))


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
