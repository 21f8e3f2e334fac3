"""Says what it costs a move to go on with the line in hand, and to leave it for another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gambett.model.costs import Cost, Costs
from gambett.model.description import Description
from gambett.model.passage import Anchor, Return, Slot, Standing
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.descriptions import descriptions_of
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.referents import Referents
from gambett.parse.naming import NoSuchManError
from gambett.records import replace

_A_RECENT_CASE, _A_SHORT_CASE = 12, 5
_A_HINT = -10
_AGAINST = ("contrast", "replaced")
_UNREAL = (Standing.ARGUED, Standing.UNFULFILLED)
_LIKELY: tuple[Costs, Costs] = (Cost.GOES_ON,), ()
_POSSIBLE: tuple[Costs, Costs] = (), (Cost.NEW_LINE,)
_UNLIKELY: tuple[Costs, Costs] = (), (Cost.NEW_LINE, Cost.GOES_ON, Cost.FAR_PLACE)
"""How a branch stands: the cost of going on, and that of branching."""


class _Choice(NamedTuple):
    to: Return
    onward: Costs | None
    branch: Costs


def placed(
    slot: Slot, event: Event, played: Sequence[Event], since: Sequence[Event], cast: Cast
) -> Slot:
    """`since` holds what has been only spoken of since the last of `played`."""
    turn = _Turn(event, played, _pointed_at(event, since, cast))
    # Of the ways that are only listed, that which the text goes on with is the main line.
    listed = event.announcement and event.announcement.clause.sentence == event.sentence
    standing = Standing.UNFULFILLED if listed else turn.standing
    if standing is Standing.PLAYED and event.is_an_alternative:
        standing = Standing.ARGUED
    slot = replace(slot, standing=standing, supposes=turn.supposes or _is_possible(event))
    choice = None if event.second_half or event.says_more else turn.choice()
    if choice is None:
        return slot
    announced = turn.supposes or (event.is_an_alternative and (listed or event.weight < 0))
    if event.evidence[0].cue.points > _A_HINT and not announced:
        choice = choice._replace(branch=(*choice.branch, Cost.NEW_LINE, Cost.GOES_ON))
    anchor = replace(turn.anchor, returns_to=None if event.number and turn.supposes else choice.to)
    return replace(slot, onward=choice.onward, branch=choice.branch, anchor=anchor)


class _Turn:
    """How the words before a move set it against those told already."""

    def __init__(self, event: Event, played: Sequence[Event], anchor: Anchor) -> None:
        self._event, self._played, self._last = event, played, played[-1]
        self.anchor = anchor
        self.standing, self._before = self._standing(event), self._standing(self._last)
        self._same_sentence = self._last.sentence == event.sentence
        said = {cue.means for frame in (*event.lead_up, event.head) for cue in frame.own_cues}
        goes_on = self._before in _UNREAL or (
            self._same_sentence and self._before != Standing.PLAYED
        )
        begins = "supposed" in said or ("unfulfilled" in said and not goes_on)
        # "If ..., thou shalt": the case itself is lost, or tells no move.
        answers = "SHALL" in event.head.marks and "IF" not in event.head.marks
        self.supposes = begins and self.standing is not Standing.PLAYED and not answers
        self._points = anchor != Anchor()
        outside = (each for each in (*event.lead_up, event.head) if not each.clause.in_brackets)
        self._contrast = (
            any(cue.means in _AGAINST for it in outside for cue in it.own_cues) or self._points
        )
        self._rather = "RATHER" in event.head.marks
        supposed = sum(each.head.means("supposed") for each in played)
        self._habit = 2 * supposed > len(played) + 2
        """The author supposes nearly every move, so that an "if" says little."""

    def choice(self) -> _Choice | None:
        event, last = self._event, self._last
        if self.supposes:
            choice = self._of_an_unreal_case() if self.standing in _UNREAL else self._of_a_case()
            displaced = self.anchor.instead_of and last.paragraph != event.paragraph
            return choice._replace(onward=None) if displaced else choice
        if self._same_sentence and event.is_an_alternative:
            return _Choice(Return.LAST_MOVE, (Cost.GOES_ON, Cost.FAR_PLACE), ())
        if self.standing is Standing.PLAYED and self._before is not Standing.PLAYED:
            over = (self._contrast or self._before in _UNREAL) and not self._habit
            return _Choice(
                Return.THE_GAME, *(_LIKELY if over or last.telling.facts.mate else _POSSIBLE)
            )
        if self._rather or _is_possible(last):
            return _Choice(Return.LAST_MOVE, *_POSSIBLE)
        recent = self._played[1:][-_A_SHORT_CASE:]
        if not self._habit and any(self._standing(each) != Standing.PLAYED for each in recent):
            # Nothing need say that a supposition is over.
            said = self._contrast or self._points
            return _Choice(Return.LAST_CASE, (), (Cost.NEW_LINE,) * (1 if said else 2))
        apart = last.telling.facts.mate or last.paragraph != event.paragraph
        if self._contrast or apart or self.standing in _UNREAL:
            return _Choice(Return.LAST_MOVE, *(_POSSIBLE if self._points else _UNLIKELY))
        return None

    def _of_an_unreal_case(self) -> _Choice:
        return _Choice(
            Return.LAST_MOVE, (Cost.GOES_ON,) if self._points else (), (Cost.LESS_LIKELY,)
        )

    def _of_a_case(self) -> _Choice:
        recent = self._played[-_A_RECENT_CASE:]
        rival = any(
            self._standing(each) != Standing.PLAYED or _is_possible(each) for each in recent
        )
        if self._points or (self._contrast and self._rather):
            return _Choice(Return.LAST_CASE, *_LIKELY)
        unanswered = any(cue.means == "supposed" for cue in self._last.head.own_cues)
        near = self._last.paragraph == self._event.paragraph and not self._last.announcement
        denied = any(frame.means("replaced") for frame in self._event.lead_up)
        if unanswered and self._habit and near and not denied:
            return _Choice(Return.LAST_CASE, (), (Cost.UNANSWERED,))
        if rival and self._contrast and self._habit:
            return _Choice(Return.LAST_CASE, (Cost.HABITUAL_IF,), ())
        if rival and (
            self._contrast
            or (self._event.announcement and not (self._same_sentence or self._habit))
        ):
            return _Choice(Return.LAST_CASE, *_LIKELY)
        if self._same_sentence and unanswered:
            return _Choice(Return.LAST_CASE, (), (Cost.UNANSWERED,))
        return _Choice(Return.LAST_CASE, *_POSSIBLE)

    def _standing(self, event: Event) -> Standing:
        """A game that begins with "suppose" is no less the game."""
        head = event.head
        unreal = {cue.group for cue in head.cues if cue.means == "unfulfilled"}
        if unreal:
            return Standing.ARGUED if unreal == {"reason"} else Standing.UNFULFILLED
        supposed = head.means("supposed") and head.scope is not self._played[0].head.scope
        return Standing.SUPPOSED if supposed else Standing.PLAYED


def _is_possible(event: Event) -> bool:
    return "MAY" in event.head.marks


def _pointed_at(event: Event, since: Sequence[Event], cast: Cast) -> Anchor:
    """ "If he take not thy Pawn, but"; "if, after thou hast played thy Knight"."""

    def told(meaning: str) -> Iterator[Description]:
        for each in since:
            names = each.telling.is_complete or each.telling.kind or each.telling.claims
            if names and each.sentence == event.sentence and each.head.means(meaning):
                side = cast.guesses[event if meaning == "replaced" else each]
                with suppress(NoSuchManError):
                    found = descriptions_of(each.telling, Referents(each, side, cast, ()))
                    yield from (description for description, _ in found)

    return Anchor(tuple(told("replaced")), tuple(told("recalled")))
