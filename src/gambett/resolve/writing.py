"""Writes each decoded passage as games, and accounts for every one of its phrases."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gambett.model.costs import Cost, Effect, has_effect
from gambett.model.document import Document, Span
from gambett.model.passage import Passage, Remark, Severity
from gambett.model.reading import Coverage, Game, Status
from gambett.model.rules import Rules
from gambett.records import replace
from gambett.resolve.board.laws import apply_rules
from gambett.resolve.continuation import junction_remark, origins_in
from gambett.resolve.decoder.step import Edge, Step
from gambett.resolve.notes import decode_note, notes_on
from gambett.resolve.played import Played
from gambett.resolve.report.evidence import other_starts, with_starts
from gambett.resolve.report.games import GameWriter
from gambett.resolve.report.record import Record
from gambett.resolve.report.tree import Node, Tree
from gambett.resolve.report.verdicts import Reason

_PERHAPS_PLAYED = "these moves were taken for a note's, but may be the end of the game"

Watcher = Callable[[Passage, Record], None]
"""Is shown how a passage, or a note on it, was read, once its moves are written."""


class Resolution(NamedTuple):
    games: list[Game]
    remarks: list[Remark]
    coverage: Coverage


def joined(parts: Sequence[Resolution]) -> Resolution:
    accounts = [part.coverage for part in parts]
    coverage = _coverage(
        {span for each in accounts for span in each.played},
        {span for each in accounts for span in each.spoken_of},
        {span for each in accounts for span in each.unread},
    )
    games = [game for part in parts for game in part.games]
    return Resolution(games, [remark for part in parts for remark in part.remarks], coverage)


def _coverage(played: set[Span], others: set[Span], unread: set[Span]) -> Coverage:
    parts = played, others - played - unread, unread - played
    return Coverage(*(tuple(sorted(part)) for part in parts))


class _Written(NamedTuple):
    record: Record
    tree: Tree
    remarks: list[Remark]


class Writer:
    def __init__(self, document: Document, rules: Rules, watch: Watcher | None = None) -> None:
        self._watch = watch or (lambda _passage, _record: None)
        self._document = document
        self._rules = rules
        self._games: list[Game] = []
        self._remarks: list[Remark] = []
        self._phrases: set[Span] = set()
        self._played: set[Span] = set()
        self._unread: set[Span] = set()
        self._written: dict[Played, _Written] = {}

    def resolution(self) -> Resolution:
        coverage = _coverage(self._played, self._phrases, self._unread)
        return Resolution(self._games, self._remarks, coverage)

    def write(self, passage: Passage, played: Played | None, remark: Remark | None) -> None:
        """A passage that was not played is unread if a remark says why, and else only talk."""
        phrases = {slot.span for slot in (*passage.slots, *passage.note_slots)}
        self._phrases |= phrases
        if played or remark:
            self._remarks += (*passage.remarks, *filter(None, [remark]))
        if played is None:
            self._unread |= phrases if remark else set()
            return
        record, tree, remarks = self._tree_of(played)
        self._annotate(passage, record, tree)
        self._remarks += (*remarks, *record.remarks)
        self._write_games(played, record, tree)

    def _tree_of(self, played: Played) -> _Written:
        if played not in self._written:
            record, tree = Record(played.outcome, self._document), Tree(played.origin)
            junction, claim = played.junction, played.passage.continues
            doubt, remarks = None, []
            if junction and claim and played.parent:
                others = record.other_places(junction)
                words = junction_remark(junction, claim, played.parent, played.named, others)
                remarks = [Remark(Severity.WARNING, "branch-point", words, claim.span)] * bool(
                    words
                )
                if others or has_effect(junction.costs, Effect.DOUBTED):
                    doubt = Reason(Status.AMBIGUOUS, "", words)
            tree.add(record, doubt)
            if remarks:
                _keep_other_starts(played, record, tree)
            self._written[played] = _Written(record, tree, remarks)
        return self._written[played]

    def _annotate(self, passage: Passage, record: Record, tree: Tree) -> None:
        self._watch(passage, record)
        in_notes: set[Span] = set()
        for note in notes_on(passage, record, self._document):
            node = tree.nodes[note.step]
            node.move = node.move and replace(node.move, comment=note.comment)
            in_notes |= {slot.span for slot in note.slots}
            if note.slots:
                outcome = decode_note(note, record.outcome.edges.script.setting)
                lines = Record(outcome, self._document, in_a_note=True)
                tree.add(lines, note=True)
                self._watch(passage, lines)
                self._remarks += lines.remarks
                self._account(lines, tree, set())
        self._account(record, tree, in_notes)
        if record.stops:
            stop = record.slots[record.stops[0].step.slot].span
            self._unread |= {s.span for s in passage.note_slots if s.span >= stop} - in_notes

    def _account(self, record: Record, tree: Tree, elsewhere: set[Span]) -> None:
        self._remarks += record.skipped(elsewhere)
        self._unread |= set(record.unread()) - elsewhere
        for step in record.steps:
            told = step.edge in (Edge.PLAY, Edge.EXTEND) and step not in tree.repeats
            if told and not has_effect(step.costs, Effect.SUPPLIED):
                self._played.add(record.slots[step.slot].span)

    def _write_games(self, played: Played, record: Record, tree: Tree) -> None:
        passage, tags = played.passage, {}
        if played.parent:
            tags = {"Parent": played.parent.passage.title, "BranchPoint": played.origin.words()}
            tags["InheritedPlies"] = str(played.origin.depth)
        last = next((step for step in reversed(played.main_line()) if step in record.moves), None)
        whole = Game(
            source=self._document.name,
            title=passage.title,
            fen="",
            result=_result(passage, record, last),
            moves=(),
            span=_extent(passage, record),
            dialect=passage.dialect,
            complete=not record.errors,
            tags=passage.tags,
            metadata=self._document.metadata,
            setup=next((s for it in played.lineage() for s in it.passage.setups), None),
        )
        writer = GameWriter(whole, tree.root)
        for game in writer.games(self._inherited(played), tags):
            ruled, rulings = apply_rules(game, self._rules)
            self._games.append(ruled)
            self._remarks += rulings
        self._remarks += writer.remarks
        if whole.result == "*" and last and (span := _perhaps_played(passage, record, last)):
            self._remarks.append(Remark(Severity.WARNING, "unplaced-moves", _PERHAPS_PLAYED, span))

    def _inherited(self, played: Played) -> list[Node]:
        trees = [self._tree_of(each).tree for each in played.lineage()][::-1]
        steps = [*played.origin.lineage()][::-1]
        return [next(tree.nodes[step] for tree in trees if step in tree.nodes) for step in steps]


def _keep_other_starts(played: Played, record: Record, tree: Tree) -> None:
    junction, claim = played.junction, played.passage.continues
    first = next(iter(tree.root.children), None)
    if junction and claim and first and first.move:
        places = origins_in(played.named, claim) if played.named else []
        named = played.named.passage.title if played.named else ""
        # If the game named lacks the sign, its likeliest places show why it was passed over.
        least = places[0].costs if places and played.named is not played.parent else ()
        pointed = [place for place in places if place.costs == least]
        starts = other_starts(junction, pointed, record.other_places(junction), named)
        first.move = with_starts(first.move, starts)


def _result(passage: Passage, record: Record, last: Step | None) -> str:
    """What the text states after the last move of the main line, read or not."""
    if last is None or last.fit is None:
        return "*"
    span, mover = record.slots[last.slot].span, last.fit.before.board.turn
    for step in (
        step for stop in record.stops[:1] if stop.step in record.errors for step in stop.rest
    ):
        slot = record.slots[step.slot]
        if slot.is_firm:
            span, mover = slot.span, not mover if slot.side is None else slot.side
    return next((r.score for r in passage.results if (r.after, r.mover) == (span, mover)), "*")


def _extent(passage: Passage, record: Record) -> Span:
    """A game ends with its last move, and not with a note's."""
    told = (step for step in record.outcome.best.history() if step.edge is Edge.PLAY)
    ends = [
        *(record.slots[step.slot].span.end for step in told),
        *(span.end for span in record.unread()),
    ]
    return Span(passage.span.start, max(ends)) if passage.notes and ends else passage.span


def _perhaps_played(passage: Passage, record: Record, last: Step) -> Span | None:
    """A game between players has a result. If it lacks one, a note may have swallowed its end."""
    if record.stops or not (passage.likeness or {"White", "Black"} & passage.tags.keys()):
        return None
    rows = (
        step for step in record.steps if step.slot > last.slot and Cost.SUPPOSED_ROW in step.costs
    )
    slot = next((record.slots[step.slot] for step in rows), None)
    due = record.outcome.edges.script.number_due(last)
    return slot.span if slot and slot.numbers and slot.numbers[0] >= due else None
