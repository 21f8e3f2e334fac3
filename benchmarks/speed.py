"""Times whole runs of `gambett translate` against floors measured in the same run.

python benchmarks/speed.py [--sources FOLDER] [--repeats N] [--cpu] [--quick] [--write]
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "speed.md"
TRANSLATE = [sys.executable, "-m", "gambett", "translate"]
IMPORT_FLOOR = [sys.executable, "-c", "import chess.pgn, lark"]
COPY_PGN = """
import sys, chess.pgn
with open(sys.argv[1], encoding="utf-8") as file:
    while game := chess.pgn.read_game(file):
        print(game, end="\\n\\n")
"""
PASSAGE = (
    "The white King playeth his own Pawn into the fourth house before himself, and the black "
    "King doth the like; then the white King playeth his own Knight into the third house before "
    "his own Bishop."
)
SCANS = ("lowenthal-1860", "bird-1880", "minchin-1883", "cheshire-1896")
BOOKS = {"beale-1656.xml": 4, "staunton-blue-book.txt": 6, **{f"{it}-ocr.txt": 30 for it in SCANS}}
ILLUSTRATED = "capablanca-1921/33870-h.htm"
MOST_MEGABYTES = 400
BY_TIME = attrgetter("seconds")


@dataclass
class Cost:
    seconds: float
    megabytes: float


class Bench:
    def __init__(self, scratch, repeats, cpu):
        self.scratch, self.repeats, self.cpu = scratch, repeats, cpu
        self.met = True
        self.lines = []
        # Bytecode is kept, as it is for an installed package, but outside the checkout.
        self.environment = {
            **os.environ,
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
            "PYTHONUTF8": "1",
            "XDG_CACHE_HOME": str(scratch),
        }

    def once(self, command):
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=self.environment
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = usage.ru_utime + usage.ru_stime if self.cpu else time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            sys.exit(f"{command} exited with {process.returncode}")
        # The size is that of the largest process, of this one and the workers that it waited for.
        return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))

    def compare(self, name, work, floor, bar, repeats=None):
        """The two run by turns, so that a busy moment falls on both. The best of each counts."""
        runs = [(self.once(work), self.once(floor)) for _ in range(repeats or self.repeats)]
        ours, base = (min(costs, key=BY_TIME) for costs in zip(*runs, strict=True))
        ratio = ours.seconds / base.seconds
        self.report(name, f"{ours.seconds:.2f} s", f"{base.seconds:.2f} s", ratio, bar)
        return ours, base

    def report(self, name, ours, base, ratio, bar):
        missed = bar is not None and ratio > bar
        self.met &= not missed
        verdict = f"{bar or 'none'}{', missed' if missed else ''}"
        self.say(f"| {name} | {ours} | {base} | {ratio:.1f} | {verdict} |")

    def say(self, line):
        self.lines.append(line)
        print(line, flush=True)

    def heading(self):
        clock = "Processor time" if self.cpu else "Wall-clock time"
        python = f"{platform.python_implementation()} {platform.python_version()}"
        machine = f"{processor()}, {os.cpu_count()} cores, {platform.system()}"
        self.say(f"{clock}, `--repeats {self.repeats}`. {machine}, {python}.\n")
        self.say("| Work | Gambett | Floor | Ratio | Bar |\n|---|---|---|---|---|")

    def without_tables(self, command):
        shutil.rmtree(self.scratch / "gambett", ignore_errors=True)
        return self.once(command)

    def passages(self):
        work = [*TRANSLATE, "--text", PASSAGE]
        self.once(work)
        first = min((self.without_tables(work) for _ in range(self.repeats)), key=BY_TIME)
        _, floor = self.compare("One passage of prose", work, IMPORT_FLOOR, 3, 3 * self.repeats)
        ratio = first.seconds / floor.seconds
        times = f"{first.seconds:.2f} s", f"{floor.seconds:.2f} s"
        self.report("The same, first run after installing", *times, ratio, None)
        for name, arguments in {
            "One passage, abbreviated": ["--text", "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3"],
            "One passage of the corpus": ["saul-1614/xviii"],
        }.items():
            self.compare(name, [*TRANSLATE, *arguments], IMPORT_FLOOR, 3, 3 * self.repeats)

    def book(self, path, bar):
        pgn = self.scratch / "book.pgn"
        self.once([*TRANSLATE, path, "-o", pgn])
        floor = [sys.executable, "-c", COPY_PGN, pgn]
        cost, _ = self.compare(path.name, [*TRANSLATE, path], floor, bar)
        used = cost.megabytes
        self.report(
            "its memory", f"{used:.0f} MB", f"{MOST_MEGABYTES} MB", used / MOST_MEGABYTES, 1
        )
        return cost

    def tenfold(self, path, one):
        large = self.scratch / path.name
        large.write_bytes(ten_times(path.read_bytes()))
        ten = self.once([*TRANSLATE, large])
        times = f"{ten.seconds:.2f} s", f"{one.seconds:.2f} s"
        self.report(f"{path.name} ten times over", *times, ten.seconds / one.seconds, 11)
        sizes = f"{ten.megabytes:.0f} MB", f"{one.megabytes:.0f} MB"
        self.report("its memory", *sizes, ten.megabytes / one.megabytes, 11)

    def edition(self, path):
        work = [*TRANSLATE, path, "-o", self.scratch / "book.html"]
        seconds = min(self.once(work).seconds for _ in range(self.repeats))
        name = "Capablanca's web page, with 150 diagrams, to HTML"
        self.report(name, f"{seconds:.2f} s", "60 s", seconds / 60, 1)

    def no_chess(self):
        path = self.scratch / "licence.txt"
        licence = (ROOT / "LICENSE").read_bytes()
        path.write_bytes(licence * (2**20 // len(licence)))
        self.compare("1 MB of text with no chess", [*TRANSLATE, path], IMPORT_FLOOR, None)


def is_there(path):
    if not path.exists():
        print(f"Skipped: there is no {path}", file=sys.stderr)
    return path.exists()


def ten_times(book):
    before, opening, rest = book.partition(b"<body>")
    body, closing, after = rest.partition(b"</body>")
    return before + opening + body * 10 + closing + after if closing else book * 10


def processor():
    listing = Path("/proc/cpuinfo")
    named = listing.exists() and re.search(r"model name\s*: (.+)", listing.read_text())
    return named[1] if named else platform.processor() or platform.machine()


def write_figures(lines):
    before, start, rest = PAGE.read_text(encoding="utf-8").partition("<!-- figures -->\n")
    _, end, after = rest.partition("\n<!-- end of figures -->")
    PAGE.write_text(before + start + "\n".join(lines) + "\n" + end + after, encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    sources = ROOT.parent / "shared" / "sources"
    parser.add_argument("--sources", type=Path, default=sources, help="the folder of the books")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    parser.add_argument("--quick", action="store_true", help="leave out the tenfold books")
    parser.add_argument("--write", action="store_true", help="put the figures in docs/speed.md")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), arguments.repeats, arguments.cpu)
        bench.heading()
        bench.passages()
        bench.no_chess()
        for name, bar in BOOKS.items():
            if is_there(path := arguments.sources / name):
                cost = bench.book(path, bar)
                if not arguments.quick:
                    bench.tenfold(path, cost)
        if is_there(path := arguments.sources / ILLUSTRATED):
            bench.edition(path)
    if arguments.write:
        write_figures(bench.lines)
    return 0 if bench.met else 1


if __name__ == "__main__":
    sys.exit(main())
