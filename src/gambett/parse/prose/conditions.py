"""The conditions in which `senses.yaml` and `cues.yaml` are written."""

from __future__ import annotations

from collections.abc import Iterable, Set

from gambett.lexicon import Token
from gambett.lexicon.spelling import letters


class Condition:
    """Any one entry must hold, and it holds if all its marks do. With no entry, anything does.

    >>> Condition(["IF had", "WOULD !NOT"]).holds({"WOULD"})
    True
    """

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._entries = [
            (
                frozenset(mark for mark in entry.split() if mark[0] != "!"),
                frozenset(mark[1:] for mark in entry.split() if mark[0] == "!"),
            )
            for entry in entries
        ] or [(frozenset(), frozenset())]
        wanted = [marks for marks, _ in self._entries]
        self._keys = frozenset(map(max, wanted)) if all(wanted) else None
        """One mark of each entry. Most conditions fail, and these show it at a glance."""

    @property
    def marks(self) -> set[str]:
        return {mark for wanted, denied in self._entries for mark in wanted | denied}

    def holds(self, marks: Set[str]) -> bool:
        if self._keys is None or not self._keys.isdisjoint(marks):
            for wanted, denied in self._entries:
                if marks >= wanted and denied.isdisjoint(marks):
                    return True
        return False


def marks_of(token: Token) -> set[str]:
    words = {token.word, letters(token.printed)}
    return {token.terminal, f"{token.terminal}:{token.value}", *words, f"-{token.form}"}
