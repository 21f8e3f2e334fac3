"""The evidence of a clause's words, as `cues.yaml` weighs it."""

from __future__ import annotations

from collections.abc import Iterable, Set
from functools import cache
from typing import NamedTuple

from gambett.model.costs import Cue
from gambett.parse.prose.conditions import Condition, Index
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped


class Evidence(NamedTuple):
    cue: Cue
    """Its points tell against the move. Those that tell for it are negative."""
    when: Condition
    reach: str = ""
    means: str = ""
    group: str = ""


def what_is_told(marks: Set[str]) -> Evidence | None:
    return next(iter(_evidence("for").holding(marks)), None)


def cues_in(marks: Set[str]) -> list[Evidence]:
    return _evidence("against").holding(marks)


def reaching(evidence: Iterable[Evidence], *reaches: str) -> list[Evidence]:
    return [each for each in evidence if each.reach in reaches]


def strongest(evidence: Iterable[Evidence]) -> list[Evidence]:
    """Of each group, only the strongest counts."""
    in_order = sorted(evidence, key=lambda each: (each.cue.points, each.means))
    return list({each.group: each for each in in_order}.values())


@cache
def _evidence(side: str) -> Index[Evidence]:
    sign = -1 if side == "for" else 1
    evidence = [
        Evidence(
            Cue(name, sign * int(cue["points"]), name.replace("-", " ")),
            Condition(cue["when"]),
            cue.get("reach", ""),
            cue.get("means", ""),
            cue.get("group", name),
        )
        for name, cue in load_shipped(GRAMMAR_DIR / "cues.yaml")[side].items()
    ]
    return Index((each.when, each) for each in evidence)
