"""A decoder for passages that are decoded more than once."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Sequence
from functools import partial
from typing import Any, TypeVar

from gambett.model.document import Span
from gambett.model.passage import Slot
from gambett.records import replace
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.script import Setting
from gambett.resolve.decoder.search import Search
from gambett.resolve.decoder.step import Place
from gambett.resolve.decoding import Decoder

_Result = TypeVar("_Result")

_MOST_SEARCHES = 800


class RememberingDecoder(Decoder):
    """A search that is given back keeps its steps, so those that go on from it are known too.

    It keeps the newest, or else all of the passages whose first moves are among `only`.
    """

    def __init__(self, only: Container[Span] | None = None) -> None:
        self._only = only
        self._known: dict[Hashable, Any] = {}

    def __reduce__(self) -> tuple[type[RememberingDecoder], tuple[object]]:
        """A worker that is spawned begins afresh."""
        return RememberingDecoder, (self._only,)

    def from_a_position(
        self, slots: Sequence[Slot], setting: Setting, position: Position
    ) -> Search:
        search = partial(super().from_a_position, slots, setting, position)
        return self._recalled(slots, (*_key(setting), position.board.fen()), search)

    def from_places(
        self, slots: Sequence[Slot], setting: Setting, origins: Sequence[Place], ceiling: float
    ) -> Search:
        search = partial(super().from_places, slots, setting, origins, ceiling)
        return self._recalled(slots, (*_key(setting), tuple(origins), ceiling), search)

    def weigh(self, search: Search) -> Outcome:
        """A copy, since a later game narrows the outcome of its parent."""
        return replace(self._recalled(search.edges.slots, search, partial(super().weigh, search)))

    def _recalled(
        self, slots: Sequence[Slot], grounds: Hashable, work: Callable[[], _Result]
    ) -> _Result:
        if self._only is not None and slots[0].span not in self._only:
            return work()
        key = tuple(slots), grounds
        result: _Result = self._known.pop(key, None) or work()
        self._known[key] = result
        if self._only is None and len(self._known) > _MOST_SEARCHES:
            del self._known[next(iter(self._known))]
        return result


def _key(setting: Setting) -> tuple[Hashable, ...]:
    return setting.rules.name, setting.likeness, setting.first_ply
