"""Reads one document under changing corrections."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from gambett.corrections.editor import Corrections
from gambett.corrections.rewording import Edit
from gambett.model.document import Document
from gambett.model.passage import Findings, Passage
from gambett.model.reading import Game, Reading
from gambett.model.rules import Rules
from gambett.model.setup import Setup
from gambett.pipeline import Options, Steps, read_document
from gambett.records import replace
from gambett.resolve.decoding import Decoder
from gambett.resolve.remembering import RememberingDecoder
from gambett.resolve.setups.account import Account
from gambett.resolve.writing import Resolution
from gambett.review.rereading.finding import Found, Wordings
from gambett.review.rereading.resolving import Runs

if TYPE_CHECKING:
    from gambett.diagrams.book import Diagrams

_ACCOUNTS = 8


class Rereading(NamedTuple):
    reading: Reading
    exact: bool
    """Whether it is sure to be what `translate` gives. If not, words were mended in a long book."""


@dataclass
class _Memory:
    wordings: Wordings = field(default_factory=Wordings)
    runs: Runs = field(default_factory=Runs)
    diagrams: Diagrams | None = None
    accounts: list[tuple[object, Account]] = field(default_factory=list)
    """Each with its positions and games. Most readings ask twice: with corrections, and without."""


class Reader:
    """`exactly` may run in a thread of its own, beside one that calls `quickly`."""

    def __init__(self, document: Document, options: Options) -> None:
        self._document, self._options = document, options
        self._memory = _Memory()
        self._decoder = RememberingDecoder()

    @property
    def diagrams(self) -> Diagrams | None:
        return self._memory.diagrams

    def quickly(self, corrections: Corrections) -> Rereading:
        return self._read(corrections, _RememberedSteps(self._memory, self._decoder, exact=False))

    def exactly(self, corrections: Corrections) -> Reading:
        return self._read(
            corrections, _RememberedSteps(self._memory, Decoder(), exact=True)
        ).reading

    def _read(self, corrections: Corrections, steps: _RememberedSteps) -> Rereading:
        options = replace(self._options, corrections=corrections)
        reading = read_document(self._document, options, steps)
        # Only now, so that `quickly` is never given passages whose games are still to be played.
        for found in steps.found:
            self._memory.wordings.keep(found)
        return Rereading(reading, all(found.exact for found in steps.found))


class _RememberedSteps(Steps):
    def __init__(self, memory: _Memory, decoder: Decoder, *, exact: bool) -> None:
        self._memory, self._decoder = memory, decoder
        self._find = memory.wordings.exactly if exact else memory.wordings.quickly
        self.found: list[Found] = []

    def diagrams(self, document: Document) -> Diagrams:
        self._memory.diagrams = self._memory.diagrams or super().diagrams(document)
        return self._memory.diagrams

    def find(
        self, document: Document, options: Options, boards: Sequence[Setup], edits: Sequence[Edit]
    ) -> Findings:
        def afresh(text: Document, boards: Sequence[Setup], edits: Sequence[Edit]) -> Findings:
            return Steps.find(self, text, options, boards, edits)

        self.found.append(self._find(document, boards, edits, afresh))
        return self.found[-1].findings

    def resolve(self, passages: Sequence[Passage], document: Document, rules: Rules) -> Resolution:
        return self._memory.runs.resolve(passages, document, rules, self._decoder)

    def account(
        self, setups: Sequence[Setup], games: Sequence[Game], document: Document
    ) -> Account:
        memory, given = self._memory, (setups, games)
        account = next((known for old, known in memory.accounts if old == given), None)
        account = account or super().account(setups, games, document)
        others = (it for it in memory.accounts if it[1] is not account)
        memory.accounts = [(given, account), *others][:_ACCOUNTS]
        return account
