"""One book, shared among several processes."""

import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest

from gambett.cli.pool import BYTES_WORTH_A_POOL
from tests.samples import ABBREVIATED
from tests.support import GAMBETT, run_gambett

PAIRS, SCORES = 45, 12
TALK = "The evening was long, and nobody could tell why the company stayed so late.\n" * 30
PAIR = """
Gambett {first}.
White kings pawn two houses
Black the same
White kings knight to his bishops third house VV
Black queens pawn one house
White queens pawn two houses

Gambett {second}.
Play the last to this marke VV
Black queens knight to her bishops third house
White kings bishop to the contrary queens knights fourth house
"""
PROSE = """
CHAPTER {number}.

The white King playeth his own Pawn into the fourth house before himself, and the black King doth
the like; then the white King playeth his own Knight into the third house before his own Bishop,
and the black King playeth his Queen's Pawn one house.
"""
SPAWNING = """
import multiprocessing
from gambett.cli import main, sharing
multiprocessing.set_start_method("spawn")
sharing.SECONDS_WORTH_SPAWNING = 0
main()
"""


@pytest.fixture
def call(book):
    scores = (f"GAME {at + 1}.\n\n{ABBREVIATED}\n{TALK}\n" for at in range(SCORES))
    pairs = (PAIR.format(first=2 * at + 1, second=2 * at + 2) for at in range(PAIRS))
    tales = (f"\n{TALK * 3}{PROSE.format(number=number)}" for number in ("I", "II", "III"))
    book.write_text("".join([*scores, TALK * 2, *pairs, *tales]))
    return ["translate", "book.txt", "--format", "json", "--jobs"]


def test_two_cores_give_what_one_does(call):
    one, two = run_gambett(*call, 1), run_gambett(*call, 2)
    assert (two.returncode, two.stdout, two.stderr) == (0, one.stdout, one.stderr)
    games = [" ".join(m["san"] for m in game["moves"]) for game in json.loads(two.stdout)["games"]]
    assert games == [
        *["e4 e5 Nf3 Nc6 Bc4 Nf6"] * SCORES,
        *["e4 e5 Nf3 d6 d4", "e4 e5 Nf3 Nc6 Bb5"] * PAIRS,
        *["e4 e5 Nf3 d6"] * 3,
    ]


def test_spawned_workers_give_the_same(call):
    spawned = subprocess.check_output([sys.executable, "-c", SPAWNING, *call, "2"], text=True)
    assert spawned == run_gambett(*call, 1).stdout


@pytest.mark.parametrize(
    "more",
    [["--lines", "30-90"], ["--text", "1. P-Q4"], ["--lines", "99999"], ["--dialect", "none"]],
)
def test_a_book_that_is_opened_on_another_core_heeds_the_options(call, book, more):
    assert book.stat().st_size > BYTES_WORTH_A_POOL
    one, two = run_gambett(*call, 1, *more), run_gambett(*call, 2, *more)
    assert (two.returncode, two.stdout, two.stderr) == (one.returncode, one.stdout, one.stderr)


def test_a_program_gets_no_processes_unasked(call):
    program = "import sys, gambett; gambett.translate_file('book.txt'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "gambett.workers" in loaded
    assert "multiprocessing" not in loaded


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
@pytest.mark.parametrize("quiet", [False, True])
def test_a_terminal_shows_progress(call, quiet):
    screen, terminal = os.openpty()
    command = [*GAMBETT, *call, "2", *["--quiet"] * quiet]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # So Linux says that the terminal is closed.
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert (b"Playing the moves" in shown and b"100%" in shown) != quiet
