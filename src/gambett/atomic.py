"""Replaces a file whole or not at all."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable
from pathlib import Path


def replace_file(path: Path, data: bytes, only_if: Callable[[], bool] = lambda: True) -> bool:
    """Whether it was replaced. `only_if` is asked at the last moment."""
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise PermissionError("it is read-only")
    draft = path.with_name(f".gambett-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if exists:
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if wanted := only_if():
            draft.replace(path)
        return wanted
    finally:
        draft.unlink(missing_ok=True)
