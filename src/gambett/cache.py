"""Where each user keeps what is made from Gambett's own files, and is slow to make again."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

_MOST_FILES = 200
"""Enough for several installs side by side."""


def cache_file(name: str) -> Path | None:
    """`name` must hold a hash of what the file is made from. None if nothing can be kept."""
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gambett"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return None
    if not os.access(folder, os.W_OK):
        return None
    if not (path := folder / name).exists():
        _drop_oldest(folder)
    return path


def _drop_oldest(folder: Path) -> None:
    with suppress(OSError):  # Another run may be doing the same.
        ours = (path for path in folder.iterdir() if path.suffix in (".tables", ".words"))
        for path in sorted(ours, key=os.path.getmtime, reverse=True)[_MOST_FILES - 1 :]:
            path.unlink()
