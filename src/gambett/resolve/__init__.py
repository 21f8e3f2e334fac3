"""Finds the legal moves that make a passage true. It sees descriptions, and never words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from gambett.model.document import Document
from gambett.model.passage import Passage
from gambett.model.rules import Rules
from gambett.resolve.book import Book
from gambett.resolve.continuation import named_parents
from gambett.resolve.remembering import RememberingDecoder
from gambett.resolve.runs import needed_by_other_runs, runs_of
from gambett.resolve.writing import Resolution, Watcher, joined
from gambett.workers import spread

__all__ = ["Resolution", "resolve_passages"]

_PROSE = 30
"""A move in prose takes about so many times as long to find as another."""


def resolve_passages(
    passages: Sequence[Passage], document: Document, rules: Rules, watch: Watcher | None = None
) -> Resolution:
    """The games of the passages that lie in the document's window, with remarks and an account."""
    parents = named_parents(passages)
    runs = list(runs_of(passages, parents, document.window))
    decoder = RememberingDecoder(only=needed_by_other_runs(passages, parents))
    resolve = partial(_resolve, partial(Book, passages, parents, document, rules, decoder), watch)
    if watch:
        return joined(list(map(resolve, runs)))
    return joined(spread(resolve, runs, "Playing the moves", size=partial(_size, passages)))


def _size(passages: Sequence[Passage], run: list[int]) -> int:
    own = (passages[at] for at in run)
    return sum(len(it.slots) * (_PROSE if it.outline else 1) + len(it.note_slots) for it in own)


def _resolve(new_book: Callable[[], Book], watch: Watcher | None, run: list[int]) -> Resolution:
    return new_book().resolve(run, watch)
