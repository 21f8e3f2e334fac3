"""Books that come as zip archives: EPUB and Word."""

from __future__ import annotations

from pathlib import Path

from gambett.errors import InputError
from gambett.model.document import Document
from gambett.source.archives.archive import Archive
from gambett.source.archives.epub import CONTAINER, epub_document
from gambett.source.archives.word import word_document, word_part


def archive_document(file: Path | bytes, name: str) -> Document:
    with Archive(file, name) as archive:
        if CONTAINER in archive:
            return epub_document(archive)
        if part := word_part(archive):
            return word_document(archive, part)
        if "content.xml" in archive:
            raise InputError(f"{name}: is an OpenDocument file; save it as Word or plain text")
    raise InputError(f"{name}: is a zip archive; unpack it and translate the files within")
