"""Writes results whole or not at all, and never over what was read."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from gambett.atomic import replace_file
from gambett.cli.status import complain
from gambett.errors import InputError
from gambett.export import FORMATS

_STANDARD_OUTPUT = ("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")


def format_for(output: str | None, *, quiet: bool = False) -> str:
    """The format that a file's name asks for, or else PGN."""
    name = Path(output or "").name.lower()
    suffix = "tei" if name.endswith(".tei.xml") else Path(name).suffix.removeprefix(".")
    if suffix in (*FORMATS, "htm"):
        return "html" if suffix == "htm" else suffix
    if suffix and not quiet:
        complain(f"{output}: .{suffix} names no format, so this is PGN; --format chooses another")
    return "pgn"


def check_targets(targets: Iterable[str | Path], sources: Iterable[str]) -> None:
    """Refuses, before any work is done, a target that is one of the sources under any name."""
    read = {identity: source for source in sources if (identity := _identity(source))}
    for target in targets:
        if str(target) in _STANDARD_OUTPUT:
            continue
        if (identity := _identity(target)) in read and identity:
            raise InputError(f"{target}: will not write over the input {read[identity]}")
        if os.path.isdir(target):
            raise InputError(f"{target}: is a folder; name a file, or use --output-dir")


def check_unwritten(target: str, others: Iterable[str | Path]) -> None:
    """Suggestions never replace anything: it may be an editor's work, or this run's output."""
    if os.path.isdir(target):
        raise InputError(f"{target}: is a folder; name a file")
    if _place(target) in map(_place, others):
        raise InputError(f"{target}: the games are written there; give --suggest another file")
    if target not in _STANDARD_OUTPUT and os.path.isfile(target) and os.path.getsize(target):
        raise InputError(f"{target}: exists, and may hold your work; give --suggest a new file")


def _place(target: str | Path) -> str:
    return "-" if str(target) in _STANDARD_OUTPUT else os.path.realpath(target)


def write_output(text: str, target: str | Path | None) -> None:
    data = text.encode("utf-8", "replace")
    try:
        if target is None or str(target) in _STANDARD_OUTPUT:
            _write_standard_output(data)
        elif os.path.exists(target) and not os.path.isfile(target):
            Path(target).write_bytes(data)  # A device or a pipe cannot be replaced.
        else:
            replace_file(Path(os.path.realpath(target)), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        name = target or "standard output"
        raise InputError(f"{name}: cannot be written: {error.strerror or error}") from error


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: cannot be made a folder: {error.strerror}") from error


def _identity(path: str | Path) -> tuple[int, int] | None:
    try:
        status = os.fstat(sys.stdin.fileno()) if path == "<stdin>" else os.stat(path)
    except (OSError, ValueError, AttributeError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _write_standard_output(data: bytes) -> None:
    if sys.stdout is None:
        raise InputError("standard output is closed; name a file with -o")
    # Unbuffered, a failed write leaves nothing behind to fail again as Python exits.
    stream = getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
    rest = memoryview(data)
    while rest:
        rest = rest[stream.write(rest) or 0 :]
