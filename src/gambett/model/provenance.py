"""What an output was made from."""

from __future__ import annotations

from typing import NamedTuple


class Checked(NamedTuple):
    """A file as it was named, and the SHA-256 of its bytes."""

    name: str
    sha256: str
