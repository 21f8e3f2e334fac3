"""Keeps a reading in step with the corrections file, whoever changes that."""

from __future__ import annotations

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from hashlib import sha256
from typing import Any

from gambett.corrections.editor import Corrections
from gambett.corrections.entries import Entry, Reword
from gambett.corrections.writer import CorrectionsFile, Draft
from gambett.errors import InputError
from gambett.model.provenance import Checked
from gambett.model.reading import Reading
from gambett.records import replace
from gambett.review.parts import Parts
from gambett.review.rereading.reader import Reader
from gambett.workers import spreading

_PAUSE = 2.0
"""Seconds with no decision before the whole book is read, since the next may make that vain."""


@dataclass(frozen=True)
class Proof:
    """The book as one state of the file makes it."""

    draft: Draft
    corrections: Corrections
    reading: Reading
    exact: bool
    """False while mended words have been read only with their own game."""
    name: str = field(default_factory=partial(secrets.token_hex, 6))

    @cached_property
    def parts(self) -> Parts:
        return Parts(self.reading)

    @property
    def wording(self) -> list[Entry]:
        return [it for it in self.corrections.entries if isinstance(it.action, Reword)]


class _OutdatedError(Exception):
    """Other words have been mended since the whole book began to be read."""


class Proofs:
    """`earlier` are the files that the editor's own overrules. They are never written."""

    def __init__(self, reader: Reader, file: CorrectionsFile, earlier: Corrections | None) -> None:
        self._reader, self._file = reader, file
        self._earlier = earlier or Corrections("", ())
        self._lock = threading.RLock()
        self._checker: threading.Thread | None = None
        self.fault = ""
        """Why the file cannot be used as it now is."""
        self.latest = self.of(file.read())
        if not self.latest.exact:
            self._reader.exactly(self.latest.corrections)
            self.latest = self.of(self.latest.draft)

    @contextmanager
    def current(self) -> Iterator[Proof]:
        """The proof of the file as it is. One caller has it at a time."""
        with self._lock:
            try:
                if (draft := self._file.read()) != self.latest.draft:
                    self.publish(self.of(draft))
                self.fault = ""
            except InputError as error:
                self.fault = str(error)
            yield self.latest

    def of(self, draft: Draft) -> Proof:
        earlier = self._earlier
        own = (replace(entry, rank=len(earlier.files)) for entry in draft.entries())
        files = (*earlier.files, Checked(draft.name, sha256(draft.text.encode()).hexdigest()))
        name = ", ".join(filter(None, (earlier.name, draft.name)))
        corrections = Corrections(name, (*earlier.entries, *own), files)
        return Proof(draft, corrections, *self._reader.quickly(corrections))

    def publish(self, proof: Proof) -> None:
        self.latest = proof
        if not proof.exact and self._checker is None:
            self._checker = threading.Thread(target=self._check, daemon=True)
            self._checker.start()

    def wait(self) -> None:
        """Until the latest proof is exact."""
        while checker := self._checker:
            checker.join()

    def _check(self) -> None:
        """Reads the whole book, since mended words may change what is learned from it."""
        while True:
            proof = self.latest
            time.sleep(_PAUSE)
            with self._lock:
                if self.latest.exact:
                    self._checker = None
                    return
                if self.latest is not proof:
                    continue
            try:
                with spreading(partial(self._giving_way, proof.wording)):
                    self._reader.exactly(proof.corrections)
            except _OutdatedError:
                continue
            with self._lock:
                self.latest = self.of(self.latest.draft)

    def _giving_way(
        self, wording: list[Entry], work: Callable[[Any], Any], items: Sequence[Any], _label: str
    ) -> Iterator[Any]:
        """Between items, it waits for the editor's own requests."""
        for item in items:
            with self._lock:
                if self.latest.wording != wording:
                    raise _OutdatedError
            yield work(item)
