"""Builds a lexicon from the files in `grammar/en/lexicon`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

from gambett.lexicon.lexicon import Lexicon
from gambett.lexicon.spelling import RULES, letters
from gambett.lexicon.token import PLAIN, Form, LexiconEntry
from gambett.lexicon.vocabulary import NOUN_ENDINGS, VERB_ENDINGS, Vocabulary
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

_CLASSES = {"particles": (), "nouns": NOUN_ENDINGS, "verbs": VERB_ENDINGS}


@cache
def standard_lexicon() -> Lexicon:
    return Lexicon(*standard_words())


@cache
def topic_lexicon(name: str) -> Lexicon:
    """The words of one file of the lexicon, which mean there what they may not in a move."""
    vocabulary = only_marks()
    _add_classes(vocabulary, _read(name))
    return Lexicon(vocabulary, vocabulary.exact)


@cache
def word_lists(name: str) -> dict[str, list[str]]:
    """The plain lists of words in one file in `grammar/en/lexicon`."""
    return {key: words for key, words in _read(name).items() if isinstance(words, list)}


@cache
def words_around_scores() -> frozenset[str]:
    """The words of headings, odds and results, in small letters."""
    return frozenset(words_in([*map(_read, ("headings", "odds", "verdicts"))]))


def words_in(data: Any) -> Iterator[str]:
    for part in data.values() if isinstance(data, dict) else data:
        if not isinstance(part, str):
            yield from words_in(part)
        elif isinstance(data, list):
            yield letters(part).replace("-", " ")


def _read(name: str) -> Any:
    return load_shipped(GRAMMAR_DIR / "lexicon" / f"{name}.yaml")


def only_marks() -> Vocabulary:
    printed = _read("marks")
    marks = {
        mark: LexiconEntry(terminal, mark if terminal == "SIGN" else "", mark)
        for terminal, each in printed["marks"].items()
        for mark in each
    }
    return Vocabulary(marks, printed["ordinal_endings"])


def standard_words() -> tuple[Vocabulary, dict[str, LexiconEntry]]:
    vocabulary = only_marks()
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
