"""Other people's programs, and Gambett's own reader, as judges of what is written."""

import io
import os
import shutil
import subprocess

import chess.pgn
import pytest

import gambett
from gambett.model.move import walk
from tests.support import shared_path


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    return found or pytest.skip(f"needs {name}")


def check_pgn(text, count, folder):
    """It has so many games, in the export format, and both readers take them without a word."""
    file = io.StringIO(text)
    games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert (len(games), [game.errors for game in games if game.errors]) == (count, [])
    assert all(list(game.headers)[7:] == sorted(list(game.headers)[7:]) for game in games)
    assert not [row for row in text.split("\n") if row[:1] != "[" and len(row.encode()) >= 80]
    (path := folder / "written.pgn").write_text(text, encoding="utf-8")
    call = [program("pgn-extract"), "-s", "--quiet", "-C", path]
    done = subprocess.run(call, capture_output=True, check=True)
    assert done.stderr == b""
    assert done.stdout.count(b"[Result ") == count


def check_valid_tei(texts, folder):
    paths = [folder / f"{number}.tei" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    call = [program("jing"), shared_path("tei_all.rng"), *paths]
    done = subprocess.run(call, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stdout) == (0, "")


def moves_of(reading):
    return [(game.fen, [(it.uci, it.status) for it in walk(game.moves)]) for game in reading]


def check_reads_back(reading, **choices):
    """Gives the TEI, having seen that it tells the same moves, as surely."""
    text = gambett.render(reading, "tei")
    assert moves_of(gambett.translate(text, **choices)) == moves_of(reading) != []
    return text
