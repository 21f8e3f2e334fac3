"""Weighs the places at which a line may attach, mending its opening where it must."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gambett.model.passage import Anchor
from gambett.resolve import placing
from gambett.resolve.branch import Branch
from gambett.resolve.change import Cost
from gambett.resolve.forks import Steps, next_fork, stretches
from gambett.resolve.placing import Placed
from gambett.resolve.script import Script, Setting
from gambett.resolve.wording import listing

_PROOF_OF_A_LINE = 3
_MOST_RIVALS = 8


class Opening(NamedTuple):
    script: Script
    tried: list[Placed]
    """The best first."""
    doubt: str = ""

    @property
    def plays(self) -> bool:
        return bool(self.tried and self.tried[0].solution.reach)


class Finder:
    def __init__(self, branches: Sequence[Branch], setting: Setting) -> None:
        self._branches = branches
        self._setting = setting

    def literal(
        self, script: Script, anchor: Anchor, dearest: int = Cost.HEAVY_STRAIN
    ) -> list[Placed]:
        """Among equals, a place from which the same man has already gone other ways comes first."""
        places = placing.in_turn(placing.anchored_places(anchor, self._branches), script)
        ranked = sorted(placing.try_places(script, places, dearest), key=_worth, reverse=True)
        equal = [placed for placed in ranked if _worth(placed) == _worth(ranked[0])]
        return sorted(equal, key=placing.siblings, reverse=True) + ranked[len(equal) :]

    def fits(self, steps: Steps, anchor: Anchor) -> bool:
        first = Script(steps[: next_fork(steps, 0)], self._setting)
        return any(not placed.solution.misfit for placed in self.literal(first, anchor))

    def stands_alone(self, steps: Steps) -> bool:
        """After a fault, "and if" mostly goes on with the line that was lost."""
        tried = self.literal(Script(steps[:_PROOF_OF_A_LINE], self._setting), Anchor())
        return bool(tried) and tried[0].solution.reach == _PROOF_OF_A_LINE

    def mended(self, steps: Steps, tried: list[Placed], anchor: Anchor) -> Opening:
        """Mend a line as far as its first "if", or farther if only later moves settle a repair."""
        openings = []
        for end in stretches(steps, 0):
            opening = self._look_further(Script(steps[:end], self._setting), tried, anchor)
            if opening.tried and opening.tried[0].solution.complete:
                return opening
            openings.append(opening)
        return openings[0]

    def _look_further(self, script: Script, tried: list[Placed], anchor: Anchor) -> Opening:
        """The line does not replay where the text puts it: mend it there, or look elsewhere."""
        mended = placing.mend_places(script, tried)
        if anchor == Anchor() or script.steps[0].decision:
            return Opening(script, mended)
        places = placing.in_turn(placing.anchored_places(Anchor(), self._branches), script)
        elsewhere = placing.try_places(script, places)
        if not mended and elsewhere and elsewhere[0].solution.misfit:
            elsewhere = placing.mend_places(script, elsewhere)
        if not elsewhere or (mended and not _outdoes(elsewhere[0], mended[0])):
            return Opening(script, mended)
        where = elsewhere[0].place.words()
        doubt = f"the line does not fit where the text puts it, but does {where}"
        return Opening(script, elsewhere, doubt)


def doubt_among(tried: Sequence[Placed]) -> str:
    equal = [placed for placed in tried[:_MOST_RIVALS] if _worth(placed) == _worth(tried[0])]
    if len(equal) == 1:
        return ""
    places = (placing.repeated_moves(Branch(solution, place))[0] for place, solution in equal)
    first, *others = dict.fromkeys(places)
    if not others:
        return ""
    also = listing([place.words() for place in others], "and")
    return f"the line is shown {first.words()}, but fits as well {also}"


def _worth(placed: Placed) -> tuple[int, int]:
    return placed.solution.reach, -placed.solution.plan.cost


def _outdoes(elsewhere: Placed, anchored: Placed) -> bool:
    """To overrule the text's own anchor is as dear as a slip."""
    return elsewhere.solution.merit - Cost.COMMON_SLIP > anchored.solution.merit
