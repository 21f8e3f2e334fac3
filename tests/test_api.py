import doctest
import subprocess
import sys

import pytest

import gambett
from tests.samples import LISTED, MOVES
from tests.support import ROOT

PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
    if ">>> " in page.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_in_the_manual(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = page.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted
    assert not results.failed


def test_every_public_name_is_there_and_in_the_manual():
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    for name in gambett.__all__:
        assert getattr(gambett, name).__name__ == name
        assert f"`{name}" in manual


def test_the_corpus_needs_no_import_of_its_own():
    program = "import gambett; print(gambett.corpus.__name__)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "gambett.corpus\n"


def test_the_citation_gives_this_version():
    assert f"version: {gambett.__version__}\n" in (ROOT / "CITATION.cff").read_text("utf-8")


def test_a_file_with_choices(tmp_path):
    book, lexicon = tmp_path / "book.txt", tmp_path / "words.yaml"
    book.write_text(LISTED, encoding="utf-16")
    lexicon.write_text("format_version: 1\n")
    (game,) = gambett.translate_file(book, lines=(1, 4), dialect="listed", lexicon=lexicon)
    assert (game.source, [move.san for move in game.moves]) == (str(book), MOVES[:4])


def test_a_work_gives_a_reading_for_each_passage():
    assert [len(reading) for reading in gambett.translate_work("saul-1614")] == [1] * 6


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: gambett.translate(""), gambett.InputError),
        (lambda: gambett.translate(LISTED, fen="8/8"), gambett.InputError),
        (lambda: gambett.translate(LISTED, lines=(3, 1)), gambett.InputError),
        (lambda: gambett.translate(LISTED, colour="white"), TypeError),
        (lambda: gambett.translate(ROOT / "README.md"), TypeError),
        (lambda: gambett.translate_work("nobody-1600"), gambett.InputError),
        (lambda: gambett.render([], "docx"), gambett.InputError),
        (lambda: gambett.parse_move("a fine morning"), gambett.PhraseError),
    ],
)
def test_errors(call, error):
    with pytest.raises(error):
        call()
