"""The functions behind `import gambett`."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TypedDict, Unpack

from gambett import export
from gambett.errors import InputError
from gambett.lexicon.own_file import load_lexicon
from gambett.model.description import Description
from gambett.model.reading import Game, Reading
from gambett.settings import Settings
from gambett.source import Lines, Pages, open_document, text_document

StrPath = str | os.PathLike[str]


class Choices(TypedDict, total=False):
    """The keyword arguments that every way of translating takes, as on the command line."""

    fen: str | None
    dialect: str | None
    rules: str | None
    white_first: bool
    corrections: StrPath | Iterable[StrPath] | None
    lexicon: StrPath | None
    language: str | None


def translate(
    text: str, *, name: str = "<text>", lines: Lines | None = None, **choices: Unpack[Choices]
) -> Reading:
    """The games in a passage or a whole book, given as plain text, TEI or HTML.

    What the text gets wrong is in the reading's `diagnostics`. `InputError` is raised only if
    the text or a choice cannot be used at all.
    """
    if not isinstance(text, str):
        raise TypeError("translate takes the text itself; for a path, use translate_file")
    return _settings(choices).read(text_document(text, name, lines=lines))


def translate_file(
    path: StrPath,
    *,
    encoding: str | None = None,
    lines: Lines | None = None,
    pages: Pages | None = None,
    ocr: bool = False,
    **choices: Unpack[Choices],
) -> Reading:
    """The games in a file, or in a folder of pictures of pages.

    Its format and encoding are found from its content. `pages` are the first and last to read,
    from 1. With `ocr`, Tesseract reads a PDF's pages even if they have text.
    """
    settings = _settings(choices)
    return settings.read(open_document(path, encoding=encoding, lines=lines, pages=pages, ocr=ocr))


def translate_work(
    work: str,
    *,
    corpus: StrPath | None = None,
    sources: StrPath | None = None,
    **choices: Unpack[Choices],
) -> list[Reading]:
    """Translates `WORK` or `WORK/PASSAGE` afresh, by the work's own rules and corrections.

    `corpus` is a folder of your own works. `sources` is one that holds a stand-off work's files.
    """
    from gambett.corpus.texts import Shelf

    folders = (None if folder is None else os.fspath(folder) for folder in (corpus, sources))
    texts = Shelf(*folders).texts(work)
    if texts is None:
        raise InputError(f"{work}: the corpus has no such work")
    return _settings(choices).read_work(texts)


def render(
    readings: Reading | Iterable[Reading],
    format: str = "pgn",
    *,
    words: bool = True,
    notes: bool | None = None,
    merge: bool = False,
    language: str | None = None,
) -> str:
    """What the command line would write with this `--format`."""
    if isinstance(readings, Game):
        raise TypeError("render takes readings; for one game, use its to_pgn()")
    every = [readings] if isinstance(readings, Reading) else list(readings)
    return export.render(every, format, words=words, notes=notes, merge=merge, language=language)


def parse_move(text: str, *, lexicon: StrPath | None = None) -> Description:
    """What a phrase says of a move, with no board. Raises `PhraseError` if it tells none."""
    from gambett.narrative import single

    return single.parse_move(text, None if lexicon is None else load_lexicon(os.fspath(lexicon)))


def _settings(choices: Choices) -> Settings:
    named = {
        key: os.fspath(value) if isinstance(value, os.PathLike) else value
        for key, value in choices.items()
    }
    files = named.get("corrections")
    if isinstance(files, Iterable) and not isinstance(files, str):
        named["corrections"] = tuple(map(os.fspath, files))
    return Settings(**named)  # type: ignore[arg-type]
