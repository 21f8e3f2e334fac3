"""Decodes a run of passages, each once, and the earlier games that they need."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from math import inf

from gambett.model.costs import MARGIN, Cost, Effect, has_effect
from gambett.model.document import Document
from gambett.model.passage import Continuation, Passage, Remark, Severity
from gambett.model.rules import Rules
from gambett.model.wording import colour_name
from gambett.records import replace
from gambett.resolve import decoding
from gambett.resolve.board.position import Position
from gambett.resolve.continuation import (
    has_signs,
    like_place,
    may_stray,
    origins_elsewhere,
    origins_in,
)
from gambett.resolve.decoder.detours import Detours
from gambett.resolve.decoder.places import MOST_NESTED
from gambett.resolve.decoder.script import Setting
from gambett.resolve.decoder.search import Search
from gambett.resolve.decoder.step import Edge, Place, Step, branch
from gambett.resolve.learned.scope import needs_a_second_reading
from gambett.resolve.played import Played
from gambett.resolve.setups.starting import started
from gambett.resolve.writing import Resolution, Watcher, Writer

_OTHER_PARENTS = 40
"""How many earlier games are tried for a passage that does not go on from the one it names."""


class Book:
    """`parents` has the index of the passage that each names, by its own."""

    def __init__(
        self,
        passages: Sequence[Passage],
        parents: Mapping[int, int],
        document: Document,
        rules: Rules,
        decoder: decoding.Decoder | None = None,
    ) -> None:
        self._decoder = decoder or decoding.Decoder()
        self._passages = passages
        self._document = document
        self._rules = rules
        self._parents = parents
        self._played: dict[int, Played | None] = {}
        self._remarks: dict[int, Remark] = {}

    def resolve(self, run: Sequence[int], watch: Watcher | None = None) -> Resolution:
        """A game is written only after those that go on from it have had their say."""
        for index in run:
            self._play(index)
        for played in [self._played[index] for index in run]:
            if played and played.parent and played.parent is not played.named:
                self._play_sequels(set(played.parent.lineage()))
        writer = Writer(self._document, self._rules, watch)
        for index in run:
            played = self._played[index]
            writer.write(
                played.passage if played else self._passages[index],
                played,
                self._remarks.get(index),
            )
        return writer.resolution()

    def _play_sequels(self, games: set[Played]) -> None:
        """A passage that strays into another run inherits the moves as that run settles them."""
        for index, parent in self._parents.items():
            if self._played.get(parent) in games:
                self._play(index)

    def _play(self, index: int) -> Played | None:
        lineage: list[int] = []
        at: int | None = index
        while at is not None and at not in self._played and at not in lineage:
            lineage.append(at)
            at = self._parents.get(at)
        for at in reversed(lineage):
            if at not in self._played:
                self._played[at] = None
                self._played[at] = self._decode(at)
        return self._played[index]

    def _decode(self, index: int) -> Played | None:
        passage = self._passages[index]
        setting = Setting(self._rules, tuple(sorted(passage.likeness.items())), passage.first_ply)
        if not passage.slots:
            return None
        if passage.continues:
            return self._go_on(index, passage.continues, setting)
        if passage.setups:
            passage = replace(passage, setups=()) if passage.fen else started(passage, setting)
            setting = replace(setting, first_ply=passage.first_ply)
        if passage.missing_position:
            self._remarks[index] = _missing_position(passage)
            return None
        position = self._start(index, passage, setting)
        if passage.tentative and not decoding.proves_a_game(passage.slots, setting, position):
            return None
        outcome = self._decoder.weigh(
            self._decoder.from_a_position(passage.slots, setting, position)
        )
        if passage.outline and needs_a_second_reading(passage, outcome):
            # NumPy is slow to load, and only prose needs it.
            from gambett.resolve.learned.second_reading import reconsidered

            outcome = reconsidered(passage.outline, outcome)
        return Played(passage, outcome)

    def _start(self, index: int, passage: Passage, setting: Setting) -> Position:
        """The first slot's side says who begins, unless the position itself forbids it."""
        position = Position.from_fen(passage.fen)
        colour = decoding.first_to_move(passage.slots, setting, position)
        if colour is None or colour == position.board.turn or position.board.is_check():
            return position
        if position.board.fullmove_number > 1:
            message = f"the position has the other side to move, but {colour_name(colour)} begins"
            span = passage.slots[0].span
            self._remarks[index] = Remark(Severity.WARNING, "side-to-move", message, span)
        return position.with_turn(colour)

    def _go_on(self, index: int, claim: Continuation, setting: Setting) -> Played | None:
        passage, at = self._passages[index], self._parents.get(index)
        named = self._played.get(at) if at is not None else None
        fault = _fault_of_the_parent(claim, None if at is None else self._passages[at], named)
        setting = replace(
            setting, first_ply=named.outcome.edges.script.setting.first_ply if named else 0
        )
        origins = origins_in(named, claim) if named and not fault else []
        strays = not fault and may_stray(claim)
        # A dearer reading has to be sought again, beside those from other games.
        ceiling = Cost.OTHER_PARENT.points if strays else inf
        decode = partial(self._decoder.from_places, passage.slots, setting)
        search = decode(origins, ceiling) if origins else None
        dear = search is None or search.finalists[0].total > Cost.OTHER_PARENT.points - MARGIN
        earlier = []
        if dear and strays:
            earlier = [*self._earlier(index, at)]
            if origins := [*origins, *origins_elsewhere(earlier, claim)]:
                search = decode(origins, inf)
        if search is None or not _goes_on(search, tentative=passage.tentative):
            if not passage.tentative:
                self._remarks[index] = _no_junction(claim, named, fault)
            return None
        outcome = self._decoder.weigh(search)
        junction = outcome.best.path()[0]
        elsewhere_too = Cost.OTHER_PARENT in junction.costs
        parent = next(
            (p for p in earlier if elsewhere_too and junction.tip in p.best.history()), named
        )
        played = Played(passage, outcome, parent, named)
        if parent and not has_effect(junction.costs, Effect.DOUBTED):
            self._narrow(parent, played, junction)
        return played

    def _narrow(self, parent: Played, child: Played, junction: Step) -> None:
        """Only those readings of a game stand from which a later one goes on as well."""
        outcome, place = parent.outcome, junction.tip
        if Cost.OTHER_READING_OF_THE_PARENT in junction.costs:
            needed = next(rival for rival in outcome.rivals if place in rival.history())
            outcome.rivals = [outcome.best, *(r for r in outcome.rivals if r is not needed)]
            outcome.best = needed
            for index, other in list(self._played.items()):
                if other and parent in [*other.lineage()][1:]:
                    del self._played[index]
                    self._play(index)
        path = child.best.path()
        if any(has_effect(step.costs, Effect.EMENDED, Effect.UNREAD) for step in path):
            return
        detours = Detours(child.outcome.edges, path, [step.total + MARGIN for step in path])

        def allows(rival: Step) -> bool:
            other = like_place(place, rival)
            if other is None or other is place or junction.before is None:
                return True
            return any(detours.ends(branch(junction.before, Place(other), junction.costs), 0))

        if place in outcome.best.history():
            outcome.rivals = list(filter(allows, outcome.rivals))

    def _earlier(self, index: int, named: int | None) -> Iterator[Played]:
        near = (at for at in range(max(index - _OTHER_PARENTS, 0), index) if at != named)
        signed = (at for at in near if has_signs(self._passages[at].slots))
        played = [self._play(at) for at in signed]
        return filter(None, reversed(played))


def _goes_on(search: Search, *, tentative: bool) -> bool:
    path = search.finalists[0].path()
    stops = any(step.edge is Edge.STOP for step in path)
    return path[0].edge is Edge.BRANCH and not (tentative and stops)


def _missing_position(passage: Passage) -> Remark:
    """Where the score before has had the same error, a note is enough."""
    message = (
        f"{passage.missing_position.rstrip('.')}; "
        "give the starting position with --fen or in a corrections file"
    )
    severity = Severity.NOTE if passage.tentative else Severity.ERROR
    return Remark(severity, "missing-position", message, passage.slots[0].span)


def _fault_of_the_parent(claim: Continuation, passage: Passage | None, named: Played | None) -> str:
    """A passage is grafted on no other game because its own could not be read."""
    if passage is None:
        return ""
    if named is None:
        return f'the passage goes on from "{passage.title}", which could not be read'
    if next(islice(named.lineage(), MOST_NESTED, None), None):
        return f"the passage goes on from more than {MOST_NESTED} games in turn"
    path, slots = named.best.path(), named.outcome.edges.slots
    marked = [
        step for step in path if step.index > step.slot and claim.sign in slots[step.slot].signs
    ]
    if marked and marked[0].edge is Edge.STOP and not claim.decision:
        return f'the passage goes on from "{passage.title}", which stops before the sign'
    return ""


def _no_junction(claim: Continuation, named: Played | None, fault: str) -> Remark:
    if named is None:
        message = "the passage goes on from a game that is not in this text, and fits no other"
    else:
        message = f'the passage replays from no place in "{named.passage.title}" that it may mean'
    code = "illegal-correction" if claim.decision and not fault else "no-branch-point"
    return Remark(Severity.ERROR, code, fault or message, claim.span)
