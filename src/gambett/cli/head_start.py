"""Opens a book on another core while this one loads the readers."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module

from gambett.cli import pool
from gambett.model.document import Document
from gambett.source import Lines, open_document
from gambett.source.formats import HEAD_BYTES, format_of

_MOST_BYTES = 2_000_000
"""With a larger book the gain is lost in the whole, and a wrong option would wait to be named."""


def opened_meanwhile(
    names: Sequence[str], jobs: int | None, encoding: str | None, lines: Lines | None
) -> Document | None:
    """None if it is to be opened in its turn. So is one that fails, and the fault is named then."""
    shared = (jobs or pool.processors()) > 1 and len(names) == 1 and _is_a_long_text(names[0])
    if not (shared and pool.forks()):
        return None
    with pool.workers(partial(open_document, encoding=encoding, lines=lines), 1) as submit:
        opening = submit(names[0])
        import_module("gambett.cli.batch")
        import_module("gambett.lexicon").standard_lexicon()
        return None if opening.exception() else opening.result()


def _is_a_long_text(name: str) -> bool:
    """A book of pages needs every core itself."""
    with suppress(OSError):
        if os.path.isfile(name) and pool.BYTES_WORTH_A_POOL <= os.path.getsize(name) <= _MOST_BYTES:
            with open(name, "rb") as file:
                return format_of(file.read(HEAD_BYTES)) is None
    return False
