"""Finds a work's source files, which the corpus describes but does not hold."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from gambett.corpus.formats.decoding import CorpusError, needed_to_translate
from gambett.corpus.formats.work import Lines, Source
from gambett.corpus.loading.work import Work
from gambett.errors import InputError
from gambett.limits import MAX_FILE_BYTES
from gambett.model.document import Document
from gambett.source import load_document


class Sources:
    """The files at hand: those in the folder that the user names, or in a work's own."""

    def __init__(self, folder: Path | None) -> None:
        if folder and not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder of sources")
        self._folders = [folder] if folder else []
        self._found: dict[tuple[Path, Source], bytes | None] = {}
        self._load = cache(load_document)

    def data(self, work: Work, source: Source) -> bytes | None:
        """None if it is not at hand. A file of its name with other content is a `CorpusError`."""
        if (work.folder, source) not in self._found:
            self._found[work.folder, source] = self._find(work, source)
        return self._found[work.folder, source]

    def document(self, work: Work, source: Source, lines: Lines | None = None) -> Document | None:
        data = self.data(work, source)
        if data is None:
            return None
        with needed_to_translate(work.path("work"), source.at):
            document = self._load(data, source.file, lines=lines)
        # Plain text says nothing of its book.
        return replace(document, metadata={**work.metadata, **document.metadata})

    def paths(self, work: Work, source: Source) -> list[Path]:
        """The files that bear its name or have its content."""
        found = self._matching(work, source)
        return [*self._named(work, source), *(path for path, _ in found)]

    def _named(self, work: Work, source: Source) -> list[Path]:
        return [folder / source.file for folder in (*self._folders, work.folder)]

    def _matching(self, work: Work, source: Source) -> Iterator[tuple[Path, bytes]]:
        # A download keeps its publisher's name, so the checksum alone may have to find it.
        suffix = Path(source.file).suffix
        others = (path for folder in self._folders for path in sorted(folder.glob(f"*{suffix}")))
        for path in (*self._named(work, source), *others):
            data = _read(path)
            if data and hashlib.sha256(data).hexdigest() == source.sha256:
                yield path, data

    def _find(self, work: Work, source: Source) -> bytes | None:
        for _, data in self._matching(work, source):
            return data
        for path in self._named(work, source):
            if path.is_file():
                cause = f"{path} is not the file that was annotated: its SHA-256 is different"
                raise CorpusError("wrong-checksum", work.path("work"), source.at, cause)
        return None


def _read(path: Path) -> bytes | None:
    try:
        fits = path.is_file() and path.stat().st_size <= MAX_FILE_BYTES
        return path.read_bytes() if fits else None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error


def how_to_get(source: Source) -> str:
    return f"{source.file}, from {source.url}" if source.url else source.file
