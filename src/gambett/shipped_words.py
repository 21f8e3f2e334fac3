"""Loads Gambett's own YAML files. Every start waits for them, so each is parsed only once."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import DecodeError, msgpack

from gambett.cache import cache_file


@cache
def load_shipped(path: Path) -> Any:
    """As strings, lists and dictionaries. Do not change them."""
    data = path.read_bytes()
    kept = cache_file(f"{path.stem}-{hashlib.sha256(data).hexdigest()[:16]}.words")
    # A file that another run is still writing does not decode.
    with suppress(OSError, DecodeError, UnicodeError):
        if kept:
            return msgpack.decode(kept.read_bytes())
    from gambett.yaml_file import plain_data

    words = plain_data(data)
    with suppress(OSError):
        if kept:
            kept.write_bytes(msgpack.encode(words))
    return words
