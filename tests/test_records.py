import dataclasses
import pickle

import pytest

import gambett
from gambett.model.description import Description
from gambett.model.document import Span
from gambett.model.passage import Note
from gambett.narrative.abbreviated.layout.entry import ScoreEntry
from gambett.records import is_a_record, parts_of, replace


@pytest.mark.parametrize(
    ("record", "name", "value"),
    [(Description(check=True), "mate", True), (Note(Span(1, 2)), "on", Span(3, 4))],
)
def test_a_copy_differs_only_where_it_is_told_to(record, name, value):
    before = parts_of(record)
    assert parts_of(replace(record, **{name: value})) == {**before, name: value}
    assert parts_of(record) == before
    assert (is_a_record(record), is_a_record(type(record))) == (True, False)


def test_a_copy_of_a_frozen_dataclass_is_one_too():
    move = gambett.translate("1. P-K4 P-K4").games[0].moves[0]
    for record, changes in ((move, {"mark": "!"}), (Description(), {"mate": True})):
        copy, expected = replace(record, **changes), dataclasses.replace(record, **changes)
        assert (type(copy), copy, hash(copy)) == (type(record), expected, hash(expected))
        assert pickle.loads(pickle.dumps(copy)) == expected
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(copy, *changes, None)


def test_the_two_moves_of_a_row_come_back_from_a_worker_as_partners():
    left, right = ScoreEntry(0, Span(3, 7), 7, numbers=(1,)), ScoreEntry(9, Span(9, 13), 13)
    left.partner, right.partner = right, left
    first, second = pickle.loads(pickle.dumps([left, right]))
    assert (first.partner, second.partner) == (second, first)
    assert (first.numbers, second.span) == ((1,), Span(9, 13))
