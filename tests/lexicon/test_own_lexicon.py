"""A researcher's own spellings and synonyms."""

import pytest

import gambett
from tests.narrative.reading import faults, game

TEXT = "Thou shalt forsooth trundle thy kinges Pedone two cubits."
OWN = """\
format_version: 1
spellings:
  pedone: pawn
synonyms:
  trundle: play
  cubit: step
ignore: [forsooth]
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "words.yaml"


def test_new_words_need_no_code(path):
    path.write_text(OWN)
    assert faults(TEXT)
    assert game(TEXT, lexicon=path) == "e4"
    assert not faults(TEXT, lexicon=path)


def test_they_do_not_outlast_the_call(path):
    path.write_text(OWN)
    gambett.translate(TEXT, lexicon=path)
    assert faults(TEXT)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "words.yaml: the lexicon file is empty"),
        ("spellings: {a: pawn}", "words.yaml:1:1: the file must begin with"),
        ("format_version: 2", "words.yaml:1:17: format_version 2 is newer"),
        ("format_version: 1\nwords: {a: b}", "words.yaml:2:1: expected `spellings`"),
        ("format_version: 1\nsynonyms: {foo: blorp}", "words.yaml:2:17: 'blorp' is not a word"),
        ("format_version: 1\nsynonyms: [foo]", "words.yaml:2:11: expected lines of the form"),
        ("format_version: 1\nignore: foo", "words.yaml:2:9: expected a list"),
        ("format_version: 1\nsynonyms: {foo: [", "words.yaml:2:18: not valid YAML"),
    ],
)
def test_a_bad_file_names_its_place_and_cause(path, content, message):
    path.write_text(content)
    with pytest.raises(gambett.InputError) as error:
        gambett.translate(TEXT, lexicon=path)
    assert message in str(error.value)


def test_a_missing_file_is_named(path):
    with pytest.raises(gambett.InputError, match=r"words\.yaml"):
        gambett.translate(TEXT, lexicon=path)
