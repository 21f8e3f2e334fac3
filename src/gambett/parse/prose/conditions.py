"""The conditions in which `senses.yaml` and `cues.yaml` are written."""

from __future__ import annotations

from collections.abc import Iterable, Set
from typing import Generic, TypeVar

from gambett.lexicon import Token
from gambett.lexicon.spelling import letters

_Rule = TypeVar("_Rule")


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
        self.keys = frozenset(map(max, wanted)) if all(wanted) else None
        """One mark of each entry. Most conditions fail, and these show it at a glance."""

    @property
    def marks(self) -> set[str]:
        return {mark for wanted, denied in self._entries for mark in wanted | denied}

    def holds(self, marks: Set[str]) -> bool:
        if self.keys is None or not self.keys.isdisjoint(marks):
            for wanted, denied in self._entries:
                if marks >= wanted and denied.isdisjoint(marks):
                    return True
        return False


class Index(Generic[_Rule]):
    """Finds the few of many rules whose conditions hold, without trying them all."""

    def __init__(self, rules: Iterable[tuple[Condition, _Rule]]) -> None:
        self._rules = list(rules)
        self._places: dict[str, list[int]] = {}
        self._always = [at for at, (when, _) in enumerate(self._rules) if when.keys is None]
        for at, (when, _) in enumerate(self._rules):
            for key in when.keys or ():
                self._places.setdefault(key, []).append(at)
        self._keys = frozenset(self._places)

    def holding(self, marks: Set[str]) -> list[_Rule]:
        """In their order."""
        places = set(self._always).union(*map(self._places.__getitem__, self._keys & marks))
        rules = map(self._rules.__getitem__, sorted(places))
        return [rule for when, rule in rules if when.holds(marks)]


def marks_of(token: Token) -> set[str]:
    words = {token.word, letters(token.printed)}
    return {token.terminal, f"{token.terminal}:{token.value}", *words, f"-{token.form}"}
