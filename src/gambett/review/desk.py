"""Takes the editor's decisions, and takes them back."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import reduce
from itertools import count
from typing import NamedTuple

from gambett.corrections.entries import Entry
from gambett.corrections.locate import Locator
from gambett.corrections.writer import CorrectionsFile, Draft, is_same
from gambett.errors import GambettError
from gambett.model.document import Document
from gambett.pipeline import Options
from gambett.review.offers import Offer
from gambett.review.proofs import Proof, Proofs
from gambett.review.rereading.reader import Reader
from gambett.review.rulings import Form, check_effect, overruled_by, ruling_for
from gambett.review.sheet import Sheet

_SHEETS = 16
"""How many are kept, for pages that are still open in other tabs."""


class StaleError(GambettError):
    """The page shows what has since been changed."""


class Done(NamedTuple):
    """A decision, with all that is needed to undo it."""

    number: int
    says: str
    offset: int
    entry: Entry
    overruled: tuple[str, ...]


class Desk:
    """`options.corrections` are those that `file` overrules. `by` signs each entry."""

    def __init__(
        self, document: Document, options: Options, file: CorrectionsFile, by: str | None = None
    ) -> None:
        self.file, self._by = file, by
        self.reader = Reader(document, options)
        self.proofs = Proofs(self.reader, file, options.corrections)
        self._locator = Locator(document)
        self._sheets: deque[Sheet] = deque(maxlen=_SHEETS)
        self._numbers = count(1)
        self.done: list[Done] = []

    def sheet_at(self, offset: int) -> Sheet:
        with self.proofs.current() as proof:
            part = proof.parts.at(offset)
            for sheet in self._sheets:
                if sheet.parts is proof.parts and sheet.part == part:
                    return sheet
            self._sheets.append(Sheet(proof.reading, proof.parts, part))
            return self._sheets[-1]

    def next_doubt(self, offset: int, step: int = 1) -> tuple[Sheet, str | None]:
        """The first from the offset on, round the book. With none, what stands at the offset."""
        with self.proofs.current() as proof:
            doubts = proof.parts.doubts[::step]
            start = next((it for it in doubts if (it - offset) * step >= 0), None)
            start = next(iter(doubts), offset) if start is None else start
            sheet = self.sheet_at(start)
            return sheet, sheet.doubt_from(start, step) or sheet.nearest(start)

    def sheet_named(self, name: str) -> Sheet:
        with self.proofs.current():
            if sheet := next((it for it in self._sheets if it.name == name), None):
                return sheet
        raise StaleError("this page was out of date, and has been read again")

    def offer(self, form: Form) -> Offer:
        """For the choice that a page names, as that page has it."""
        sheet = self.sheet_named(form.get("sheet", ""))
        return Offer(
            sheet, sheet.target(form.get("id", "")), sheet.targets.get(form.get("shown", ""))
        )

    def decide(self, form: Form) -> Done:
        """It is on the disk when this returns. If it raises, the file is as it was."""
        with self.proofs.current() as before:
            offer = self.offer(form)
            target = offer.told()
            if self.sheet_at(offer.target.span.start).id_of(offer.target) is None:
                raise StaleError("this has been changed elsewhere, and is shown as it now is")
            ruling = ruling_for(offer, form, self._by)
            overruled: list[str] = []

            def decided(draft: Draft) -> Draft:
                overruled.clear()
                added = draft.adding(ruling.entry)
                *entries, new = added.entries()
                for old in overruled_by(new, entries, target, self._locator):
                    overruled.append(added.written(old))
                    added = added.overruling(old)
                return added

            def check(proof: Proof) -> None:
                check_effect(
                    proof.draft.entries()[-1], before.reading, proof.reading, self._locator
                )

            entry = self._change(decided, check).draft.entries()[-1]
            number, offset = next(self._numbers), offer.target.span.start
            self.done.append(Done(number, ruling.says, offset, entry, tuple(overruled)))
            return self.done[-1]

    def undo(self, number: str) -> Done:
        """`number` is that of the decision which the page offers to undo."""
        with self.proofs.current():
            if not self.done or str(self.done[-1].number) != number:
                raise StaleError("nothing was undone: the last decision is no longer that one")
            done = self.done[-1]
            if not any(is_same(it, done.entry) for it in self.file.read().entries()):
                self.done.pop()
                raise StaleError("nothing was undone: the entry has been changed by hand")
            self._change(
                lambda draft: reduce(Draft.restoring, done.overruled, draft.removing(done.entry))
            )
            return self.done.pop()

    def _change(
        self, changed: Callable[[Draft], Draft], check: Callable[[Proof], None] = lambda _: None
    ) -> Proof:
        """The book is read before the file is written, so that `check` may refuse."""
        tried: list[Proof] = []

        def checked(draft: Draft) -> Draft:
            tried.append(self.proofs.of(changed(draft)))
            check(tried[-1])
            return tried[-1].draft

        self.file.change(checked)
        self.proofs.publish(tried[-1])
        return tried[-1]
