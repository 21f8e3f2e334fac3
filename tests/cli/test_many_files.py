import json
import os
from pathlib import Path

import pytest

from tests.samples import LISTED, MODERN
from tests.support import run_gambett

NAMES = ["library/a.txt", "library/a.xml", "library/old/b.txt", "library/z.TXT"]


@pytest.fixture
def library(book):
    Path("library/old").mkdir(parents=True)
    for name in reversed(NAMES):
        Path(name).write_text(f"<TEI><p>{MODERN}</p></TEI>" if name.endswith("xml") else LISTED)
    Path("library/.hidden.txt").write_text(LISTED)
    Path("library/scan.png").write_bytes(b"\x89PNG")
    return Path("library")


def sources(output):
    return [game["source"] for game in json.loads(output)["games"]]


def test_order_is_the_same_for_any_number_of_jobs(library):
    call = ["translate", library, "book.txt", "--format", "json", "--jobs"]
    alone, pooled = run_gambett(*call, 1), run_gambett(*call, 3)
    assert (pooled.returncode, sources(pooled.stdout)) == (0, [*NAMES, "book.txt"])
    assert (pooled.stdout, pooled.stderr) == (alone.stdout, alone.stderr)
    assert "passed over what is not named as text: .png" in pooled.stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_input_does_not_stop_the_others(library, jobs):
    inputs = ["lost.txt", "library/scan.png", "book.txt"]
    done = run_gambett("translate", *inputs, "--format", "json", "--jobs", jobs)
    assert (done.returncode, sources(done.stdout)) == (2, ["book.txt"])
    assert "lost.txt: no such file" in done.stderr
    assert "scan.png: cannot be read as a picture" in done.stderr


def test_one_output_for_each_input(library, translate):
    Path("library/old/book.txt").write_text(LISTED)
    result = translate(library, "book.txt", "library/old/book.txt", "--output-dir", "out")
    assert (result.exit_code, result.stdout) == (0, "")
    assert sorted(str(path.relative_to("out")) for path in Path("out").rglob("*.pgn")) == [
        "a.txt.pgn",
        "a.xml.pgn",
        "book.txt-2.pgn",
        "book.txt.pgn",
        "old/b.pgn",
        "old/book.pgn",
        "z.pgn",
    ]


def test_earlier_output_is_not_read_as_input(library, translate):
    call = [library, "--output-dir", "library/editions", "--format", "html"]
    first, second = translate(*call), translate(*call)
    assert (second.exit_code, second.stderr) == (0, first.stderr)


def test_a_folder_with_no_text(book, translate):
    Path("empty").mkdir()
    result = translate("empty")
    assert result.exit_code == 2
    assert "this folder holds no file ending in .txt" in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_a_pipe_or_a_device_in_a_folder_is_passed_over(library):
    os.mkfifo(library / "old/pipe.txt")
    (library / "device.txt").symlink_to(os.devnull)
    done = run_gambett("translate", library, "--format", "json")
    assert (done.returncode, sources(done.stdout)) == (0, NAMES)
    assert "passed over what is not a plain file: device.txt, old/pipe.txt" in done.stderr
