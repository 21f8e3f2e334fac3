import os
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gambett import InputError
from gambett.corpus import Corpus
from gambett.corpus.formats.decoding import CorpusError, read_file
from gambett.corpus.formats.work import PassageFile

HEAD = b"format_version: 1\npassages:\n"
GOOD = HEAD + b"  - id: 1\n    title: no\n    source: a.txt\n    lines: 3-4\n"


def read(tmp_path, data):
    (path := tmp_path / "passages.yaml").write_bytes(data)
    return read_file(path, PassageFile)


@pytest.mark.parametrize("data", [GOOD, b"\xef\xbb\xbf" + GOOD, GOOD.replace(b"\n", b"\r\n")])
def test_values_stay_as_written(tmp_path, data):
    (passage,) = read(tmp_path, data).passages
    assert (passage.id, passage.title, passage.lines, passage.at) == ("1", "no", (3, 4), 3)


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"", 1, "empty"),
        (b"- a\n", 1, "key: value"),
        (b"passages: []\n", 1, "begin with `format_version: 1`"),
        (b"format_version: 2\nother: 1\n", 1, "upgrade Gambett"),
        (b"format_version: one\n", 1, "is a whole number"),
        (b"\xff\x00\x01", 1, "UTF-8"),
        (HEAD + b"  - id: a: b\n", 3, "not valid YAML"),
        (HEAD + b"\t- id: a\n", 3, "there is a tab here"),
        (HEAD + b"  id: a\n", 3, "expected a list"),
        (GOOD + b"    titel: x\n", 7, "unknown key 'titel'; the keys here are id, title"),
        (GOOD + b"    title: x\n", 7, "given twice"),
        (GOOD + b"    note: [a]\n", 7, "put it in quotes"),
        (GOOD + b"    tells_game: yes\n", 7, "one of true, false"),
        (GOOD.replace(b"3-4", b"4-3"), 6, "12-30"),
        (GOOD.replace(b"id: 1", b"id: A/b"), 3, "small letters"),
        (GOOD.replace(b"    source: a.txt\n", b""), 3, "lacks 'source'"),
        (HEAD + b"  - &a {}\n  - *a\n", 4, "aliases"),
        (HEAD + b"  " + b"[" * 100_000, 3, "nest"),
        (HEAD + b"  " + b"- " * 300 + b"a", 3, "nest"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_names_the_file_the_line_and_the_cause(tmp_path, data, line, cause):
    with pytest.raises(CorpusError) as raised:
        read(tmp_path, data)
    assert str(raised.value).startswith(f"{tmp_path / 'passages.yaml'}:{line}: ")
    assert cause in str(raised.value)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_a_named_pipe_is_not_opened(tmp_path):
    os.mkfifo(path := tmp_path / "passages.yaml")
    with pytest.raises(CorpusError, match="not a plain file"):
        read_file(path, PassageFile)


def test_a_folder_that_is_no_corpus(tmp_path):
    with pytest.raises(InputError, match="no such corpus folder"):
        Corpus(tmp_path / "absent")
    with pytest.raises(InputError, match="holds no work"):
        Corpus(tmp_path)
    with pytest.raises(InputError, match="no such folder of sources"):
        Corpus(sources=tmp_path / "absent")


def test_one_works_folder_is_a_corpus(own):
    corpus = Corpus(own.work)
    assert ([work.id for work in corpus.works], corpus.check().ok) == (["primer-1650"], True)


def test_a_damaged_file_gives_a_report_or_a_clear_error(own):
    paths = sorted(own.folder.rglob("*.yaml"))
    scraps = st.sampled_from(["", " ", "\n", "-", ": ", "[", "{}", '"\\ud800"', "0", "\x1b", "é"])

    @settings(max_examples=120, derandomize=True, deadline=None, database=None)
    @given(st.sampled_from(paths), st.floats(0, 1), st.integers(0, 25), scraps)
    def damage(path, where, length, scrap):
        text = path.read_text(encoding="utf-8")
        start = int(where * len(text))
        path.write_text(text[:start] + scrap + text[start + length :], encoding="utf-8")
        try:
            corpus = own.open()
            if corpus.check().ok:
                assert "primer-1650" in corpus.contents() + corpus.show("primer-1650")
        finally:
            path.write_text(text, encoding="utf-8")

    damage()
