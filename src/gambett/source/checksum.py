"""The SHA-256 by which an output names its source."""

from __future__ import annotations

from hashlib import file_digest, sha256
from pathlib import Path


def checksum(file: Path | bytes) -> str:
    if isinstance(file, bytes):
        return sha256(file).hexdigest()
    with file.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()


def joint_checksum(files: list[Path]) -> str:
    """That of the files' own checksums, a line to each."""
    return checksum("".join(f"{checksum(file)}\n" for file in files).encode())
