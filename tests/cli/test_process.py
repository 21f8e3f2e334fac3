"""What shows only in a real process: locales, pipes, signals, terminals, start-up."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.samples import LISTED
from tests.support import GAMBETT, run_gambett

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.mark.parametrize("streams", ["", "ascii", "latin-1"])
def test_utf8_in_any_locale(streams):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    text = LISTED.replace("houses", "houſes")
    done = run_gambett("translate", "--text", text, env={**env, "PYTHONIOENCODING": streams})
    assert done.returncode == 0
    assert "houſes" in done.stdout


def test_a_closed_pipe_ends_quietly(book):
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    done = run_gambett("translate", book, stdout=writing_end)
    os.close(writing_end)
    assert (done.returncode, done.stderr) == (141, "")


def test_dev_stdout_appends_where_the_shell_does(book):
    log = Path("log")
    log.write_text("earlier\n")
    with log.open("a") as file:
        run_gambett("translate", book, "-o", "/dev/stdout", stdout=file)
    assert log.read_text().startswith("earlier\n[Event")


def test_never_over_a_file_given_as_standard_input(book):
    with book.open() as file:
        assert run_gambett("translate", "-", "-o", book, stdin=file).returncode == 2
    assert book.read_text() == LISTED


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c(book, jobs):
    os.mkfifo("slow.txt")
    call = [*GAMBETT, "translate", "slow.txt", book, "--jobs", jobs, "-o", "out.pgn"]
    with (
        subprocess.Popen(
            call,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            # A shell starts background jobs, such as a test run, deaf to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
        open("slow.txt", "w"),  # Opens only once Gambett is reading.
    ):
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, "gambett: interrupted\n")
    assert not Path("out.pgn").exists()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_workers_end_with_the_run(book, name):
    os.mkfifo("slow.txt")
    call = [*GAMBETT, "translate", "slow.txt", book, "--jobs", "2", "-o", "out.pgn"]
    with subprocess.Popen(call, stderr=subprocess.PIPE) as process, open("slow.txt", "w"):
        process.send_signal(signal.Signals[name])
        process.communicate(timeout=60)  # Standard error stays open while any worker lives.
    assert process.returncode == -signal.Signals[name]
    assert not Path("out.pgn").exists()


def test_a_terminal_shows_progress(book):
    Path("other.txt").write_text(LISTED)
    call = ["translate", book, "other.txt"]
    screen, terminal = os.openpty()
    subprocess.run([*GAMBETT, *call], stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    shown = b""
    while b"games" not in shown:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"2/2" in shown
    assert "2/2" not in run_gambett(*call).stderr


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--version"], {"chess", "lark", "yaml"}),
        (["translate", "book.txt"], {"lxml", "jinja2", "chess.svg", "multiprocessing"}),
    ],
)
def test_a_run_imports_only_what_it_needs(book, arguments, unwanted):
    program = (
        "import sys; from gambett.cli import main;"
        f"main({arguments}, standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "gambett.cli" in loaded
    assert unwanted.isdisjoint(loaded)
