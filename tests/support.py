"""Helpers that the tests share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
GAMBETT = [sys.executable, "-m", "gambett"]


def shared_path(relative):
    """A book or reference kept beside the checkout. The test is skipped where it is absent."""
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"needs ../shared/{relative}, which is not part of the project")
    return path


def run_gambett(*arguments, env=None, **options):
    """The command in a process of its own, as a user runs it."""
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(
        [*GAMBETT, *map(str, arguments)],
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        check=False,
        timeout=300,
        **options,
    )
