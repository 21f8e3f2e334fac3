import json
import os
from pathlib import Path

import pytest

from tests.samples import LISTED


@pytest.mark.parametrize(
    ("name", "beginning"), [("out.pgn", "[Event"), ("out", "[Event"), ("out.json", "{")]
)
def test_format_follows_the_suffix(book, translate, name, beginning):
    assert translate(book, "-o", name).stdout == ""
    assert Path(name).read_text().startswith(beginning)
    assert sorted(os.listdir()) == ["book.txt", name]


def test_a_named_format_wins(book, translate):
    translate(book, "-o", "out.pgn", "--format", "json")
    assert len(json.loads(Path("out.pgn").read_text())["games"]) == 1


@pytest.mark.parametrize("target", ["book.txt", "./book.txt", "soft", "hard"])
@pytest.mark.parametrize("source", ["book.txt", "."])
def test_never_over_an_input(book, translate, source, target):
    Path("soft").symlink_to(book)
    Path("hard").hardlink_to(book)
    result = translate(source, "-o", target)
    assert result.exit_code == 2
    assert "will not write over the input" in result.stderr
    assert book.read_text() == LISTED


@pytest.mark.parametrize(
    ("option", "content"),
    [
        ("--corrections", "format_version: 1\ncorrections: []\n"),
        ("--lexicon", "format_version: 1\n"),
    ],
)
def test_never_over_the_users_own_files(book, translate, option, content):
    Path("own.yaml").write_text(content)
    assert "will not write over" in translate(book, option, "own.yaml", "-o", "own.yaml").stderr
    assert Path("own.yaml").read_text() == content


def test_an_edition_never_replaces_the_page_that_it_reads(book, translate):
    book.rename("book.html")
    assert translate("book.html", "--output-dir", ".", "--format", "html").exit_code == 2
    assert Path("book.html").read_text() == LISTED


def test_a_link_and_permissions_survive(book, translate):
    real = Path("real.pgn")
    real.touch(mode=0o600)
    Path("link.pgn").symlink_to(real)
    translate(book, "-o", "link.pgn")
    assert Path("link.pgn").is_symlink()
    assert real.read_text().startswith("[Event")
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(28, "No space left on device"), 2), (KeyboardInterrupt(), 130)]
)
def test_a_failed_write_leaves_the_old_file(book, translate, monkeypatch, failure, status):
    def fail(_descriptor):
        raise failure

    Path("out.pgn").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    assert translate(book, "-o", "out.pgn").exit_code == status
    assert Path("out.pgn").read_text() == "old"
    assert sorted(os.listdir()) == ["book.txt", "out.pgn"]


def test_an_unusable_input_leaves_the_old_file(book, translate):
    Path("out.pgn").write_text("old")
    assert translate("lost.txt", "-o", "out.pgn").exit_code == 2
    assert Path("out.pgn").read_text() == "old"


@pytest.mark.parametrize(("target", "cause"), [(".", "is a folder"), ("a/b", "does not exist")])
def test_impossible_targets(book, translate, target, cause):
    result = translate(book, "-o", target)
    assert result.exit_code == 2
    assert cause in result.stderr
