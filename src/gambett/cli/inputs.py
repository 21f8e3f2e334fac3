"""Turns the arguments of `translate` into inputs: files, folders, corpus works, text."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec import Struct

from gambett.cli.status import complain
from gambett.errors import InputError
from gambett.model.document import Document
from gambett.model.rules import Rules
from gambett.source import Lines, Pages, load_document, open_document, read_bytes
from gambett.source.formats import PICTURE_SUFFIXES

if TYPE_CHECKING:
    from gambett.corpus.texts import Shelf, WorkText

_TEXT_SUFFIXES = (
    *(".txt", ".text", ".md", ".xml", ".tei", ".html", ".htm", ".xhtml"),
    *(".pdf", ".hocr", ".alto", ".epub", ".docx"),
)

sources_option = click.option(
    "--sources",
    metavar="FOLDER",
    envvar="GAMBETT_SOURCES",
    show_envvar=True,
    help="Where the books' own files are, if you have them.",
)


class Input(Struct, frozen=True):
    name: str
    stem: Path
    """What its own output is called, less the suffix."""
    data: bytes | None = None
    """The content, where it does not come from a file or the corpus."""
    is_empty_folder: bool = False
    shelf: Shelf | None = None
    """Where to look for it, if it is no file and so may be a work."""
    opened: Document | None = None
    """The file, if another core has opened it already."""

    @property
    def size(self) -> int:
        if os.path.isdir(self.name) and not self.is_empty_folder:
            return sum(path.stat().st_size for path in Path(self.name).iterdir() if path.is_file())
        return os.path.getsize(self.name) if os.path.isfile(self.name) else len(self.data or b"")

    def load(
        self,
        encoding: str | None,
        lines: Lines | None,
        pages: Pages | None = None,
        ocr: bool = False,
    ) -> tuple[list[Document], Rules | None]:
        """Its documents, with the rules of the corpus work that they belong to."""
        if self.opened:
            return [self.opened], None
        if self.data is not None:
            encoding = None if self.name == "<text>" else encoding
            load = partial(load_document, self.data)
        elif texts := self.work_texts(lines, pages):
            return [text.document for text in texts], texts[0].rules
        else:
            load = partial(open_document)
        return [load(self.name, encoding=encoding, lines=lines, pages=pages, ocr=ocr)], None

    def work_texts(self, lines: Lines | None, pages: Pages | None) -> list[WorkText]:
        """Empty unless it names a work of a corpus."""
        if self.shelf is None:
            return []
        texts = self.shelf.texts(self.name)
        if texts is None:
            raise InputError(f"{self.name}: {self._why_missing()}")
        if option := "--lines" if lines else "--pages" if pages else None:
            raise InputError(f"{self.name}: {option} is for files; name a passage as WORK/PASSAGE")
        return texts

    @property
    def files(self) -> list[str]:
        """What no output may replace."""
        with suppress(InputError):  # It is reported when the input is read.
            return [self.name, *(self.shelf.files(self.name) if self.shelf else ())]
        return [self.name]

    def _why_missing(self) -> str:
        if self.is_empty_folder:
            suffixes = ", ".join(_TEXT_SUFFIXES + PICTURE_SUFFIXES)
            return f"this folder holds no file ending in {suffixes}"
        if self.name.startswith(("http://", "https://")):
            return "Gambett fetches nothing: save the page, and give the file"
        if self.name.count(" ") > 1 and not self.name.endswith(_TEXT_SUFFIXES):
            return "no such file; to translate these words themselves, put --text before them"
        return "no such file, and no such work in `gambett corpus list`"


def line_range(_context: click.Context, option: click.Parameter, value: str | None) -> Lines | None:
    if value is None:
        return None
    given = re.fullmatch(r"([0-9]{0,12})([-–:]?)([0-9]{0,12})", value.strip())
    if not given or not (given[1] or given[3]):
        raise click.BadParameter("give a range such as 120-180, 120- or 120")
    first = int(given[1] or 1)
    last = int(given[3] or sys.maxsize) if given[2] else int(given[0])
    if not 1 <= first <= last:
        raise click.BadParameter(
            f"{option.name} count from 1, and the first may not come after the last"
        )
    return first, last


def gather(
    arguments: Sequence[str],
    text: str | None,
    output_dir: Path | None,
    corpus: str | None = None,
    sources: str | None = None,
) -> list[Input]:
    if not arguments and text is None:
        if sys.stdin is None or sys.stdin.isatty():
            raise click.UsageError("Give a file, a folder, a corpus work, or --text.")
        arguments = ["-"]
    inputs = []
    if text is not None:
        inputs.append(Input("<text>", Path("text"), text.encode(errors="surrogateescape")))
    for argument in dict.fromkeys(arguments):
        if argument == "-":
            data = read_bytes(sys.stdin.buffer) if sys.stdin else b""
            inputs.append(Input("<stdin>", Path("stdin"), data))
        elif os.path.exists(argument) and not os.path.isdir(argument):
            inputs.append(Input(argument, Path(Path(argument).stem)))
        else:
            inputs += _folder_or_work(argument, output_dir, corpus, sources)
    return inputs


def _folder_or_work(
    name: str, output_dir: Path | None, corpus: str | None, sources: str | None
) -> list[Input]:
    from gambett.corpus.texts import Shelf

    shelf, is_folder = Shelf(corpus, sources), os.path.isdir(name)
    # Within a corpus's own folder, each work's id is a folder's name too.
    if not is_folder or (corpus is not None and "/" not in name and shelf.find(name)):
        return [Input(name, Path(name.replace("/", "-")), shelf=shelf)]
    found = list(_in_folder(Path(name), output_dir))
    return found or [Input(name, Path(Path(name).name), is_empty_folder=True, shelf=shelf)]


def _in_folder(folder: Path, output_dir: Path | None) -> Iterator[Input]:
    """Every text at any depth, in order of name. Hidden files and earlier output are left.

    Pictures beside a text are its own. Where there is no text, each folder of them is a book.
    """
    outputs = os.path.realpath(output_dir) if output_dir else None
    paths: list[Path] = []
    for parent, folders, files in os.walk(folder, onerror=_refuse):
        folders[:] = [
            name
            for name in folders
            if not name.startswith(".") and os.path.realpath(Path(parent, name)) != outputs
        ]
        paths += (Path(parent, name) for name in files if not name.startswith("."))
    # Reading a pipe or a device may never end. A broken link is kept, and reported as an input.
    if special := {path for path in paths if os.path.exists(path) and not os.path.isfile(path)}:
        names = ", ".join(str(path.relative_to(folder)) for path in sorted(special))
        complain(f"{folder}: passed over what is not a plain file: {names}")
        paths = [path for path in paths if path not in special]
    texts = sorted(path for path in paths if path.suffix.lower() in _TEXT_SUFFIXES)
    if texts and (others := {path.suffix or path.name for path in set(paths) - set(texts)}):
        complain(f"{folder}: passed over what is not named as text: {', '.join(sorted(others))}")
    scans = {path.parent for path in paths if path.suffix.lower() in PICTURE_SUFFIXES}
    for book in () if texts else sorted(scans):
        stem = book.relative_to(folder) if book != folder else Path(folder.resolve().name)
        yield Input(str(book), stem)
    for path in texts:
        yield Input(str(path), path.relative_to(folder).with_suffix(""))


def _refuse(error: OSError) -> None:
    raise InputError(f"{error.filename}: cannot be read: {error.strerror}") from error
