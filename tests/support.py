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


def _own_moves(line):
    for move in line:
        yield from [] if move.inherited else [move]
        for variation in move.variations:
            yield from _own_moves(variation)


def check_coverage(reading):
    """No phrase is counted twice, each told move is counted, and none is unread in silence."""
    coverage = reading.coverage
    counted = [*coverage.played, *coverage.spoken_of, *coverage.unread]
    assert len(counted) == len(set(counted))
    moves = [move for game in reading for move in _own_moves(game.moves)]
    assert {move.span for move in moves if move.status != "supplied"} <= set(coverage.played)
    if coverage.unread:
        assert any(each.severity != "note" for each in reading.diagnostics)
