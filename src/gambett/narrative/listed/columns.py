"""Puts in turn the moves of a page that gives all of one player's, and then all of the other's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.narrative.listed.items import Item
from gambett.records import replace


def with_columns_paired(items: Sequence[Item]) -> Iterator[Item]:
    """A column runs on while its moves are numbered upwards. Two with like numbers are a pair."""
    columns: list[list[Item]] = []
    for item in items:
        if columns and _goes_on(columns[-1][-1], item):
            columns[-1].append(item)
        else:
            columns.append([item])
    at = 0
    while at < len(columns):
        pair = columns[at : at + 2]
        if len(pair) == 2 and _are_a_pair(*pair):
            yield from sorted(map(_with_its_colour, [*pair[0], *pair[1]]), key=_number)
            at += 1
        else:
            yield from pair[0]
        at += 1


def _number(item: Item) -> int:
    return item[1].move_number or 0


def _goes_on(last: Item, item: Item) -> bool:
    return last[0].column == item[0].column is not None and 0 < _number(last) < _number(item)


def _are_a_pair(left: Sequence[Item], right: Sequence[Item]) -> bool:
    colours = {left[0][0].column, right[0][0].column}
    in_step = 0 < _number(left[0]) <= _number(right[0]) + 1 <= _number(left[-1]) + 1
    return colours == {True, False} and in_step and right[0][1].heading is None


def _with_its_colour(item: Item) -> Item:
    entry, interlude = item
    options = tuple(replace(option, side=entry.column) for option in entry.slot.options)
    return replace(entry, slot=replace(entry.slot, options=options)), interlude
