"""Builds a lexicon from the files in `grammar/lexicon`, and from a researcher's own."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from gambett.errors import InputError
from gambett.lexicon.lexicon import Lexicon
from gambett.lexicon.spelling import letters
from gambett.lexicon.token import PLAIN, Entry, Form
from gambett.lexicon.vocabulary import NOUN_ENDINGS, VERB_ENDINGS, Vocabulary
from gambett.resources import GRAMMAR_DIR

FORMAT_VERSION = 1
_CLASSES = {"particles": (), "nouns": NOUN_ENDINGS, "verbs": VERB_ENDINGS}
_USER_SECTIONS = ("spellings", "synonyms")
_LARGEST_FILE = 1_000_000
# The base loader builds only strings, lists and mappings, so the words "on" and "no" stay words.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def standard_lexicon() -> Lexicon:
    return Lexicon(*_standard_words())


def load_lexicon(path: str | Path) -> Lexicon:
    """The standard lexicon with a researcher's spellings and synonyms added."""
    vocabulary, guessable = _standard_words()
    for key, value in _user_sections(path):
        if key.value == "ignore":
            for ignored in _items(value, path):
                vocabulary.add(ignored, Entry(PLAIN, "", ignored))
            continue
        for word, known in _pairs(value, path):
            entry = standard_lexicon().entry(_word(known, path))
            entry = entry or vocabulary.find(known.value)
            if entry is None:
                raise _fault(path, known, f"{known.value!r} is not a word that Gambett knows")
            vocabulary.add(_word(word, path), entry, VERB_ENDINGS)
    return Lexicon(vocabulary, guessable)


def _read(name: str) -> Any:
    return yaml.load((GRAMMAR_DIR / "lexicon" / f"{name}.yaml").read_bytes(), _LOADER)


def _standard_words() -> tuple[Vocabulary, dict[str, Entry]]:
    vocabulary = Vocabulary()
    _add_classes(vocabulary, _read("moves"))
    guessable = {
        word + ending: entry
        for word, entry in vocabulary.exact.items()
        for ending in ("", "e", "s", "es")
        if not ending or vocabulary.find(word + ending) in (entry, entry._replace(form=Form.S))
    }
    _add_classes(vocabulary, _read("discourse"))
    for word in _read("plain")["words"]:
        if word not in vocabulary.exact:
            vocabulary.add(word, Entry(PLAIN, "", word), NOUN_ENDINGS)
    _add_spellings(vocabulary, _read("spellings"))
    return vocabulary, guessable


def _add_classes(vocabulary: Vocabulary, classes: Any) -> None:
    for name, endings in _CLASSES.items():
        for terminal, meanings in classes.get(name, {}).items():
            for value, words in (
                meanings if isinstance(meanings, dict) else {"": meanings}
            ).items():
                for word in words:
                    vocabulary.add(word, Entry(terminal, value, word), endings)


def _add_spellings(vocabulary: Vocabulary, tables: Any) -> None:
    for headword, spellings in tables["past"].items():
        for spelling in spellings:
            vocabulary.add(spelling, vocabulary.exact[headword]._replace(form=Form.PAST))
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
        vocabulary.exact.update(dict.fromkeys(spellings, Entry("SIGN", sign, sign)))


def _user_sections(path: str | Path) -> list[tuple[yaml.Node, yaml.Node]]:
    sections = _pairs(_compose(path), path)
    versions = [value for key, value in sections if key.value == "format_version"]
    if not versions:
        raise InputError(f"{path}:1: the file must begin with `format_version: {FORMAT_VERSION}`")
    if versions[0].value != str(FORMAT_VERSION):
        cause = f"this release reads lexicon files of format_version {FORMAT_VERSION} only"
        raise _fault(path, versions[0], cause)
    for key, _ in sections:
        if key.value not in ("format_version", "ignore", *_USER_SECTIONS):
            raise _fault(path, key, "expected `spellings`, `synonyms` or `ignore`")
    return [(key, value) for key, value in sections if value.value and value not in versions]


def _compose(path: str | Path) -> yaml.Node:
    try:
        with Path(path).open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
        if len(data) > _LARGEST_FILE:
            raise InputError(f"{path}: a lexicon file may hold {_LARGEST_FILE:,} bytes at most")
        node: yaml.Node | None = yaml.compose(data, yaml.BaseLoader)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not a YAML file in UTF-8, or nested too deeply") from error
    if node is None:
        raise InputError(f"{path}: the lexicon file is empty")
    return node


def _pairs(node: yaml.Node, path: str | Path) -> list[tuple[yaml.Node, yaml.Node]]:
    if not isinstance(node, yaml.MappingNode):
        raise _fault(path, node, "expected lines of the form `word: meaning`")
    return list(node.value)


def _items(node: yaml.Node, path: str | Path) -> list[str]:
    if not isinstance(node, yaml.SequenceNode):
        raise _fault(path, node, "expected a list of words")
    return [_word(item, path) for item in node.value]


def _word(node: yaml.Node, path: str | Path) -> str:
    word = node.value.replace("-", " ") if isinstance(node, yaml.ScalarNode) else ""
    if not letters(word).replace(" ", "").isalpha():
        raise _fault(path, node, "expected a word, or several parted by spaces")
    return word


def _fault(path: str | Path, node: yaml.Node, cause: str) -> InputError:
    return InputError(f"{path}:{node.start_mark.line + 1}:{node.start_mark.column + 1}: {cause}")
