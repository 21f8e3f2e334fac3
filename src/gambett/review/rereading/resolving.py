"""Remembers each run of games by all that it depends on."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from gambett.model.document import Document, Span
from gambett.model.passage import Passage
from gambett.model.rules import Rules
from gambett.records import replace
from gambett.resolve.book import Book
from gambett.resolve.continuation import may_stray, named_parents
from gambett.resolve.decoding import Decoder
from gambett.resolve.runs import runs_of
from gambett.resolve.writing import Resolution, joined
from gambett.workers import spread

_VERSIONS_OF_A_RUN = 4


class _Grounds(NamedTuple):
    """The passages that a run may consult. The run and each one's parent are counted among them."""

    run: tuple[int, ...]
    parents: tuple[int | None, ...]
    passages: tuple[Passage, ...]

    def is_like(self, other: _Grounds) -> bool:
        alike = map(_is_alike, self.passages, other.passages)
        return (self.run, self.parents) == (other.run, other.parents) and all(alike)


class Runs:
    """The resolutions of one document's runs, under one set of rules."""

    def __init__(self) -> None:
        self._known: dict[Span, list[tuple[_Grounds, Resolution]]] = {}

    def resolve(
        self, passages: Sequence[Passage], document: Document, rules: Rules, decoder: Decoder
    ) -> Resolution:
        """What `resolve_passages` would give."""
        parents = named_parents(passages)
        runs = [run for run in runs_of(passages, parents, document.window) if run]
        grounds = [_grounds_of(run, passages, parents) for run in runs]
        done = {at: known for at, each in enumerate(grounds) if (known := self._recalled(each))}
        new_book = partial(Book, passages, parents, document, rules)
        # Searches are worth their memory only where a change of one game would repeat others.
        apart = [at for at, run in enumerate(runs) if at not in done and len(run) == 1]
        found = spread(partial(_resolve, new_book), [runs[at] for at in apart], "Playing the moves")
        done |= zip(apart, found, strict=True)
        for at, run in enumerate(runs):
            if at not in done:
                done[at] = new_book(decoder).resolve(run)
            self._keep(grounds[at], done[at])
        return joined([done[at] for at in range(len(runs))])

    def _recalled(self, grounds: _Grounds) -> Resolution | None:
        versions = self._known.get(_place_of(grounds), ())
        return next((known for old, known in versions if grounds.is_like(old)), None)

    def _keep(self, grounds: _Grounds, resolution: Resolution) -> None:
        place = _place_of(grounds)
        others = (it for it in self._known.get(place, ()) if it[1] is not resolution)
        self._known[place] = [(grounds, resolution), *others][:_VERSIONS_OF_A_RUN]


def _resolve(new_book: Callable[[], Book], run: list[int]) -> Resolution:
    return new_book().resolve(run)


def _place_of(grounds: _Grounds) -> Span:
    return grounds.passages[grounds.run[0]].span


def _grounds_of(
    run: list[int], passages: Sequence[Passage], parents: Mapping[int, int]
) -> _Grounds:
    needed: set[int] = set()
    waiting, strayed = list(run), 0
    while waiting:
        at = waiting.pop()
        if at in needed:
            continue
        needed.add(at)
        waiting += [parents[at]] if at in parents else []
        if may_stray(passages[at].continues) and at > strayed:
            waiting += range(strayed, at)
            strayed = at
    places = {at: place for place, at in enumerate(sorted(needed))}
    return _Grounds(
        tuple(places[at] for at in run),
        tuple(places[parents[at]] if at in parents else None for at in places),
        tuple(passages[at] for at in places),
    )


def _is_alike(one: Passage, other: Passage) -> bool:
    """A key may count letters, and so change with any word that is mended before it."""
    return one is other or _unnamed(one) == _unnamed(other)


def _unnamed(passage: Passage) -> Passage:
    continues = passage.continues and replace(passage.continues, parent=None)
    return replace(passage, key="", continues=continues)
