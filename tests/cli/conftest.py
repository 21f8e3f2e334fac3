from pathlib import Path

import pytest
from click.testing import CliRunner

from gambett.cli import main
from tests.samples import LISTED


@pytest.fixture
def book(tmp_path, monkeypatch):
    """A game in `book.txt`, in a working folder of its own."""
    monkeypatch.chdir(tmp_path)
    path = Path("book.txt")
    path.write_text(LISTED)
    return path


@pytest.fixture
def translate():
    def run(*arguments, **options):
        call = ["translate", *map(str, arguments)]
        return CliRunner().invoke(main, call, catch_exceptions=False, **options)

    return run
