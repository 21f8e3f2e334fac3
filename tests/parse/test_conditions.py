import random

import pytest

from gambett.parse.prose.conditions import Condition, Index

MARKS = "abcdefg"


@pytest.mark.parametrize("seed", range(5))
def test_an_index_finds_just_the_rules_that_hold(seed):
    chance = random.Random(seed)

    def entry():
        return " ".join(chance.choice(["", "", "!"]) + it for it in chance.sample(MARKS, 2))

    rules = [(Condition(entry() for _ in range(chance.randrange(3))), at) for at in range(30)]
    for size in range(len(MARKS) + 1):
        marks = set(chance.sample(MARKS, size))
        assert Index(rules).holding(marks) == [at for when, at in rules if when.holds(marks)]
