from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("name", "beginning", "noted"),
    [
        ("a.tei", "<?xml", False),
        ("a.TEI.xml", "<?xml", False),
        ("a.csv", "\ufeffsource,", False),
        ("games", "[Event", False),
        ("a.xml", "[Event", True),
    ],
)
def test_the_suffix_chooses_the_format(book, translate, name, beginning, noted):
    done = translate(book, "-o", name)
    assert Path(name).read_text(encoding="utf-8").startswith(beginning)
    assert (done.exit_code, "names no format" in done.stderr) == (0, noted)


def test_a_text_with_no_game_is_still_in_the_tei(book, translate):
    Path("preface.txt").write_text("Of the antiquity of the game.")
    assert "antiquity" in translate(book, "preface.txt", "--format", "tei").stdout


def test_merge(book, translate):
    done = translate(book, "--text", "1. P-K4 P-QB4", "--merge", "--no-words")
    assert (done.stdout.count("[Event "), "( 1... e5" in done.stdout) == (1, True)
    assert '[Source_2 "book.txt"]' in done.stdout
    translate(book, "--merge", "-o", "tree.html")
    assert "Who, and when" in Path("tree.html").read_text(encoding="utf-8")
    refused = translate(book, "--merge", "-o", "tree.tei")
    assert (refused.exit_code, Path("tree.tei").exists()) == (2, False)


@pytest.mark.parametrize(
    ("flags", "words", "notes"),
    [("", 1, 1), ("--no-words", 0, 0), ("--no-words --notes", 0, 1), ("--no-notes", 1, 0)],
)
def test_the_notes_may_be_kept_without_the_words(translate, flags, words, notes):
    text = translate("--text", "1. P-K4 P-K4 {Solid} 2. Kt-KB3", *flags.split()).stdout
    assert (text.count('"Kt-KB3"'), text.count("Solid")) == (words, notes)
