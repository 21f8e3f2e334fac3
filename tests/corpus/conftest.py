import re
import shutil

import pytest

from gambett.corpus import Corpus
from tests.support import ROOT

PAGE = (ROOT / "docs" / "adding-a-work.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`(my-corpus/\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.M | re.S))


class OwnCorpus:
    """The corpus that the manual tells a researcher to write."""

    def __init__(self, parent):
        self.folder = parent / "my-corpus"
        self.work = self.folder / "primer-1650"
        self.work.mkdir(parents=True)
        for name, text in FILES.items():
            (parent / name).write_bytes(text.encode())
        self.path("readings").write_text(self.open().regenerate("primer-1650"), encoding="utf-8")

    def path(self, name):
        folder = self.folder if name == "glossary" else self.work
        return folder / (name if "." in name else f"{name}.yaml")

    def edit(self, name, old, new):
        """With no `old`, adds to the end of the file."""
        path = self.path(name)
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        assert old in text
        path.write_bytes((text.replace(old, new, 1) if old else text + new).encode())

    def open(self, **options):
        return Corpus(self.folder, **options)


@pytest.fixture
def own(tmp_path):
    return OwnCorpus(tmp_path)


class Sequel(OwnCorpus):
    """The sample of version 2: one stand-off game, with its openings and a debt to Saul."""

    def __init__(self, parent):
        sample = ROOT / "tests/released/version-2/my-corpus"
        self.folder = shutil.copytree(sample, parent / "sequels")
        self.work = self.folder / "sequel-1700"


@pytest.fixture
def sequel(tmp_path):
    return Sequel(tmp_path)


@pytest.fixture(scope="session")
def shipped():
    return Corpus()
