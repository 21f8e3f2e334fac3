"""Times decisions at the desk of `gambett review`, from the request to the whole new page.

python benchmarks/review.py [--sources FOLDER] [--decisions N] [--jobs N] [--cpu] [BOOK]...
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
BOOKS = (
    "beale-1656.xml",
    "rowbothum-1562.xml",
    "capablanca-1921/33870-h.htm",
    "lowenthal-1860-ocr.txt",
)
BAR = 1.0
DATA = re.compile(r'<script type="application/json" id="data">(.*?)</script>', re.DOTALL)
DIRECT = build_opener(ProxyHandler({}))


class Editor:
    def __init__(self, address, clock):
        self.clock = clock
        self.site, _, self.key = address.partition("/?key=")

    def ask(self, path, form=None, **query):
        address = f"{self.site}{path}?{urlencode({'key': self.key, **query})}"
        with DIRECT.open(address, form and urlencode(form).encode()) as response:
            text = response.read().decode()
        return json.loads(found[1] if (found := DATA.search(text)) else text)

    def doubts(self, count):
        """So many, evenly through the book: the offset from which each is the next."""
        parts = self.ask("/")["extension"]["parts"]
        offsets = []
        for part in (part for part in parts if part["doubts"]):
            page = self.ask("/", at=part["start"])
            offsets += (page["extension"]["starts"][id] for id in page["doubts"])
        return [offsets[at * len(offsets) // count] for at in range(min(count, len(offsets)))]

    def decide(self, offset, tool):
        """The seconds that it took. None if the doubt cannot be settled so."""
        page = self.ask("/", at=offset, step=1)["extension"]
        choice = {"sheet": page["sheet"], "id": page["choose"]}
        if not (offer := self.ask("/offer", **choice)["tools"][tool]):
            return None
        # One letter more moves all the text after it.
        words = {"words": f"{offer['text']} ."} if tool == "words" else {}
        start = self.clock()
        try:
            self.ask("/decide", {**choice, **words, "tool": tool, "reason": "Timed."})
        except HTTPError:
            return None
        return self.clock() - start


def processor_time(process):
    """Of all its threads, on Linux."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def reviewing(book, options, cpu):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "gambett", "review", book, "--no-browser", *options]
        command += ["--corrections", Path(folder, "corrections.yaml")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                clock = partial(processor_time, server.pid) if cpu else time.perf_counter
                start = clock()
                editor = Editor(server.stdout.readline().decode().strip(), clock)
                yield editor, clock() - start
            finally:
                server.kill()


def figures(times):
    times = [it for it in times if it is not None]
    if not times:
        return "none", True
    slow = sum(it > BAR for it in times)
    median = statistics.median(times)
    return f"{median:.2f} s, {max(times):.2f} s, {slow} of {len(times)}", median <= BAR


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="*", default=BOOKS)
    sources = ROOT.parent / "shared" / "sources"
    parser.add_argument("--sources", type=Path, default=sources, help="the folder of the books")
    parser.add_argument("--decisions", type=int, default=10, help="of each kind, in each book")
    parser.add_argument("--jobs", help="for the first reading")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    arguments = parser.parse_args()
    print(f"Median, slowest, and how many took over {BAR:.0f} s.\n")
    print("| Book | First reading | Accepting a suggestion | Mending words |\n|---|---|---|---|")
    met = True
    for name in arguments.books:
        if not (book := arguments.sources / name).exists():
            print(f"Skipped: there is no {book}", file=sys.stderr)
            continue
        options = ["--jobs", arguments.jobs] if arguments.jobs else []
        with reviewing(book, options, arguments.cpu) as (editor, first):
            cells = [name, f"{first:.0f} s"]
            for tool in ("accept", "words"):
                offsets = editor.doubts(arguments.decisions)
                words, in_time = figures(editor.decide(offset, tool) for offset in offsets)
                cells.append(words)
                met &= in_time
        print(f"| {' | '.join(cells)} |", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
