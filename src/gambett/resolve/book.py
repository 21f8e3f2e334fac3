"""Resolves the passages of one document, each once, and the earlier games that they need."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gambett.model.document import Document
from gambett.model.passage import Continuation, Passage, Remark, Severity
from gambett.model.reading import Game
from gambett.model.rules import Rules
from gambett.resolve.branch import Branch
from gambett.resolve.change import Cost
from gambett.resolve.continuation import Parent, find_junction
from gambett.resolve.games import GameWriter
from gambett.resolve.position import Position
from gambett.resolve.record import Record, record
from gambett.resolve.rulings import apply_rules
from gambett.resolve.script import Script, Setting, is_dictated
from gambett.resolve.solution import solve
from gambett.resolve.tree import Tree
from gambett.resolve.wording import colour_name

OTHER_PARENTS = 40
"""How many earlier games are tried for a passage that does not go on from the one it names."""
_PROOF_OF_A_GAME = 2


@dataclass
class _Played:
    parent: Parent
    remarks: list[Remark] = field(default_factory=list)
    tags: dict[str, str] = field(default_factory=dict)
    dropped: bool = False


class Book:
    def __init__(self, passages: Sequence[Passage], document: Document, rules: Rules) -> None:
        self._passages = passages
        self._document = document
        self._rules = rules
        self._indices = {passage.key: at for at, passage in enumerate(passages) if passage.key}
        self._played: dict[int, _Played] = {}
        self._records: dict[Branch, Record] = {}

    def resolve(self) -> tuple[list[Game], list[Remark]]:
        window = self._document.window
        wanted = [at for at, each in enumerate(self._passages) if each.span.overlaps(window)]
        last_sequel = max((at for at in wanted if self._passages[at].continues), default=-1)
        games: list[Game] = []
        remarks: list[Remark] = []
        waiting: list[int] = []
        for index in wanted:
            self._play(index)
            waiting.append(index)
            # A game is written only after those that go on from it have had their say.
            if index >= last_sequel:
                for done in waiting:
                    self._write(self._played[done], games, remarks)
                waiting.clear()
                self._played.clear()
                self._records.clear()
        return games, remarks

    def _play(self, index: int) -> _Played:
        lineage: list[int] = []
        at: int | None = index
        while at is not None and at not in self._played and at not in lineage:
            lineage.append(at)
            at = self._named_by(at)
        for at in reversed(lineage):
            if at not in self._played:
                self._play_one(at)
        return self._played[index]

    def _named_by(self, index: int) -> int | None:
        claim = self._passages[index].continues
        named = self._indices.get(claim.parent or "") if claim else None
        return None if named == index else named

    def _play_one(self, index: int) -> None:
        passage = self._passages[index]
        tree = Tree(Setting(self._rules, tuple(sorted(passage.likeness.items()))))
        played = self._played[index] = _Played(Parent(passage, tree))
        if not passage.lines:
            return
        script = Script(passage.lines[0].steps, tree.setting)
        if passage.continues:
            self._go_on(index, passage.continues, script)
        elif passage.missing_position:
            played.dropped = passage.tentative
            played.remarks.append(_missing_position(passage))
        else:
            literal = solve(script, _start(passage, script, played.remarks), Cost.HEAVY_STRAIN)
            proof = min(len(script.steps), _PROOF_OF_A_GAME)
            played.dropped = passage.tentative and literal.reach < proof
            if not played.dropped:
                tree.begin(literal)
        if tree.branches:
            tree.add(passage.lines[1:])

    def _go_on(self, index: int, claim: Continuation, script: Script) -> None:
        played, at = self._played[index], self._named_by(index)
        passage, tree = played.parent
        named = self._played[at].parent if at in self._played else None
        if named and _stops_before_its_sign(named, claim):
            message = (
                f'the passage goes on from "{named.passage.title}", which stops before the sign'
            )
            played.remarks.append(Remark(Severity.ERROR, "no-branch-point", message, claim.span))
            return
        junction = find_junction(claim, script, named, self._earlier(index, at))
        if junction is None or (passage.tentative and junction.solution.misfit):
            played.dropped = passage.tentative
            played.remarks.append(_no_junction(claim, named))
            return
        parent, place, _ = junction.start
        tree.begin(junction.solution, place, "" if junction.sure else junction.remark)
        if junction.remark:
            warning = Remark(Severity.WARNING, "branch-point", junction.remark, claim.span)
            played.remarks.append(warning)
        played.tags = {"Parent": parent.passage.title, "BranchPoint": place.words()}
        played.tags["InheritedPlies"] = str(place.depth)

    def _earlier(self, index: int, named: int | None) -> Iterator[Parent]:
        for at in range(max(index - OTHER_PARENTS, 0), index):
            self._play(at)
        for at in range(index - 1, max(index - OTHER_PARENTS, 0) - 1, -1):
            if at != named:
                yield self._played[at].parent

    def _record(self, branch: Branch) -> Record:
        if branch not in self._records:
            self._records[branch] = record(branch, self._document)
        return self._records[branch]

    def _write(self, played: _Played, games: list[Game], remarks: list[Remark]) -> None:
        passage, tree = played.parent
        if played.dropped:
            return
        remarks += (*passage.remarks, *played.remarks, *tree.remarks)
        if not tree.branches:
            return
        writer = GameWriter(passage, tree, self._document, self._record)
        for game in writer.games(played.tags):
            ruled, rulings = apply_rules(game, self._rules)
            games.append(ruled)
            remarks += rulings
        remarks += writer.remarks


def _start(passage: Passage, script: Script, remarks: list[Remark]) -> Position:
    """The first step's colour says who begins, unless the position itself forbids it."""
    position = Position.from_fen(passage.fen)
    colour = _first_to_move(script, position) if script.steps else None
    if colour is None or colour == position.board.turn or position.board.is_check():
        return position
    if position.board.fullmove_number > 1:
        message = f"the position has the other side to move, but {colour_name(colour)} begins"
        remarks.append(Remark(Severity.WARNING, "side-to-move", message, script.steps[0].span))
    return position.with_turn(colour)


def _first_to_move(script: Script, position: Position) -> bool | None:
    step, turn = script.steps[0], position.board.turn
    if not is_dictated(step):
        return script.colours[0]
    likelier = turn if step.colour is None else step.colour
    sides = (likelier, not likelier)
    return next((side for side in sides if script.fits(0, position.with_turn(side))), None)


def _missing_position(passage: Passage) -> Remark:
    message = (
        f"{passage.missing_position.rstrip('.')}; "
        "give the starting position with --fen or in a corrections file"
    )
    steps = passage.lines[0].steps
    return Remark(
        Severity.ERROR, "missing-position", message, steps[0].span if steps else passage.span
    )


def _stops_before_its_sign(parent: Parent, claim: Continuation) -> bool:
    if not parent.tree.branches or claim.decision:
        return False
    main = parent.tree.branches[0]
    marked = [at for at, step in enumerate(main.steps) if claim.sign in step.signs]
    return bool(marked) and marked[0] >= main.solution.reach


def _no_junction(claim: Continuation, named: Parent | None) -> Remark:
    if named is None:
        message = "the passage goes on from a game that is not in this text, and fits no other"
    else:
        message = f'the passage replays from no place in "{named.passage.title}" that it may mean'
    code = "illegal-correction" if claim.decision else "no-branch-point"
    return Remark(Severity.ERROR, code, message, claim.span)
