"""An editor's round: the short report, the suggestions, and the doubts that are left."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import GAMBETT

AMBIGUOUS = "White kings pawn two houses\nBlack the same\nWhite knight to the bishops third house\n"
ADRIFT = "Game 2\n\n20. R-K7     K-B1\n21. RxP      K-Kt1\n22. R-Kt7    P-R4\n"


def test_the_suggestions_settle_what_strict_still_counts(translate, book):
    book.write_text(AMBIGUOUS)
    first = translate(book, "--suggest", "mine.yaml", "--fail-on-unsettled")
    assert first.exit_code == 1
    assert "--fail-on-unsettled: 1 move, 1 warning" in first.stderr
    again = (book, "--corrections", "mine.yaml")
    assert translate(*again, "--fail-on-unsettled", "--suggest", "more.yaml").exit_code == 0
    assert translate(*again, "--corrections", "more.yaml", "--strict").exit_code == 1
    assert "line:" not in Path("more.yaml").read_text()


def test_a_warning_about_no_move_is_let_stand(translate, book):
    book.write_text("White: K at K B 6, R at Q R sq. Black: K at K R sq. Mate in two.\n1. R-R2\n")
    assert "[wrong-key]" in translate(book, "--suggest", "mine.yaml").stderr
    result = translate(book, "--corrections", "mine.yaml", "--fail-on-unsettled")
    assert (result.exit_code, "let stand" in result.stderr) == (0, True)


def test_a_missing_position_is_left_to_fill_in(translate, book):
    book.write_text(ADRIFT)
    assert "1 of them for you to fill in" in translate(book, "--suggest", "mine.yaml").stderr
    assert "[missing-position]" in translate(book, "--corrections", "mine.yaml").stderr
    entries = Path("mine.yaml").read_text().replace("#   ", "  ")
    Path("mine.yaml").write_text(entries.replace("fen:", "fen: 6k1/p6p/8/8/8/8/8/4R1K1 w"))
    result = translate(book, "--corrections", "mine.yaml", "--format", "san")
    assert "[Re7] Kf8" in result.stdout


def test_the_suggestions_for_several_inputs_name_their_sources(translate, book):
    book.write_text(AMBIGUOUS)
    Path("other.txt").write_text("\n" + AMBIGUOUS)
    translate(book, "other.txt", "--suggest", "mine.yaml", "--output-dir", "games")
    result = translate(book, "other.txt", "--corrections", "mine.yaml", "--fail-on-unsettled")
    assert (result.exit_code, result.stdout.count("Decided:")) == (0, 2)


@pytest.mark.parametrize(
    "arguments",
    [
        "--suggest mine.yaml",
        "--suggest mine.yaml --corrections mine.yaml",
        "--suggest book.txt",
        "--suggest new.pgn -o ./new.pgn",
        "--suggest -",
        "--suggest .",
        "--suggest none/new.yaml",
        "--corrections mine.yaml --corrections beale-1656 -o mine.yaml",
    ],
)
def test_nothing_is_written_over(translate, book, arguments):
    Path("mine.yaml").write_text("format_version: 1\ncorrections:\n")
    before = {path: path.read_text() for path in Path().iterdir()}
    result = translate(book, *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert {path: path.read_text() for path in Path().iterdir()} == before


def on_a_terminal(*arguments):
    screen, terminal = os.openpty()
    command = [*GAMBETT, "translate", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # So Linux says that the terminal is closed.
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    return shown.decode()


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
def test_only_a_terminal_gets_the_short_report(translate, book):
    Path("adrift.txt").write_text(ADRIFT)
    book.write_text("".join(f"\nGambett. {n}.\n\n{AMBIGUOUS}" for n in range(3, 33)))
    short = on_a_terminal(book, "adrift.txt")
    assert (short.count("[ambiguous-move]"), short.count("To settle it")) == (16, 1)
    assert "14 more warnings not shown.\r\nWarnings: 30 ambiguous-move\r\n--verbose" in short
    assert max(len(row) for row in short.splitlines() if row.startswith("book")) <= 80
    assert on_a_terminal(book, "--verbose").count("To settle it") == 30
    assert translate(book).stderr.count("To settle it") == 30
