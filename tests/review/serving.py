"""A desk to try: in this process, or as the command that a user runs."""

import json
import re
import subprocess
import threading
from contextlib import contextmanager

import gambett
from gambett.corrections.writer import CorrectionsFile, Draft
from gambett.model.reading import walk
from gambett.pipeline import Options
from gambett.review.desk import Desk
from gambett.review.server import Server, application
from gambett.source import open_document
from tests.support import GAMBETT

PORT, KEY = 8123, "the-key"
SITE = f"http://127.0.0.1:{PORT}"


def desk_for(book, corrections, by=None, earlier=None):
    file = CorrectionsFile(str(corrections))
    file.change(Draft.with_header)
    return Desk(open_document(book), Options(corrections=earlier), file, by)


@contextmanager
def serving(desk):
    """Gives the address."""
    server = Server(0)
    with server.for_desk(desk) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.address
        finally:
            running.shutdown()


@contextmanager
def command(*arguments):
    """Gives the process and the first line that it prints. It is killed at the end."""
    words = [*GAMBETT, "review", *map(str, arguments), "--no-browser", "-j", "1"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        try:
            yield run, run.stdout.readline().strip()
        finally:
            run.kill()


class Tab:
    """Asks what the page's script would, with no browser and no socket."""

    def __init__(self, desk):
        self.client = application(desk, PORT, KEY).test_client()
        self.turn()

    def ask(self, path, form=None, **query):
        method = "GET" if form is None else "POST"
        query = {"key": KEY, **query}
        return self.client.open(path, SITE, method=method, data=form, query_string=query)

    def turn(self, **query):
        self._take(self.ask("/", **query))

    def id_of(self, label):
        """Of the move so labelled, or else of the note with this code."""
        moves = (it for game in self.data["games"] for it in game["moves"])
        ids = [it["id"] for it in moves if it["label"] == label and not it.get("inherited")]
        return (ids or [it["id"] for it in self.data["notes"] if it["code"] == label])[0]

    def choice(self, label):
        id = self.id_of(label) if label else self.sheet["choose"]
        shown = next((it.get("move", "") for it in self.data["notes"] if it["id"] == id), id)
        return {"sheet": self.sheet["sheet"], "id": id, "shown": shown}

    def offer(self, label=None):
        return self.ask("/offer", **self.choice(label)).json

    def decide(self, tool, label=None, reason="As the context shows.", **fields):
        """Gives the server's refusal, if it makes one."""
        form = {**self.choice(label), "tool": tool, "reason": reason, **fields}
        return self._take(self.ask("/decide", form))

    def undo(self):
        return self._take(self.ask("/undo", {"number": self.sheet["undo"]["number"]}))

    def _take(self, response):
        if response.status_code != 200:
            return response.status_code, response.text
        self.data = json.loads(re.search(r'id="data">(.*?)</script>', response.text, re.S)[1])
        self.sheet = self.data["extension"]
        return None


def decided(book, corrections):
    """The moves that a fresh translation has as decided, each with its reason."""
    reading = gambett.translate_file(book, corrections=corrections)
    moves = (move for game in reading for move in walk(game.moves) if not move.inherited)
    return [(move.san, move.decision.reason) for move in moves if move.status == "decided"]
