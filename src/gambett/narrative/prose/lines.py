"""Arranges the moves of one game into lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gambett.model.costs import Cost, Costs
from gambett.model.description import Description
from gambett.model.document import Document
from gambett.model.passage import Anchor, Remark, Severity, Slot, line_from, options_for
from gambett.narrative.prose.anchors import anchor_of, pointed_at
from gambett.narrative.prose.meaning.players import Cast
from gambett.narrative.prose.meaning.telling import is_complete
from gambett.narrative.prose.slots import slot_of, span_of_event
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.story.evidence import may_open_a_game

_ONLY_POSSIBLE = "the text says only that this move may be played"
_MAY_REPLACE = "this is taken to go on with the line, but may replace the move last supposed"
_UNTOLD = "the text tells no reply before this move, so one stands in for it"
_LEFT_OPEN = (Description(open=True),)


def in_order_of_play(events: Sequence[Event]) -> list[Event]:
    """One player's draughts may all be told before the other's, each with its number."""
    turns = [(event.number or 0, event.side != events[0].side) for event in events]
    plain = not any(event.led_by("IF", "BUT", "OR") or event.side_line for event in events[1:])
    whole = sorted(turns) == [(ply // 2 + 1, bool(ply % 2)) for ply in range(len(turns))]
    if not (plain and whole):
        return list(events)
    return [events[turns.index(turn)] for turn in sorted(turns)]


def without_previews(events: Sequence[Event]) -> Iterator[Event]:
    """ "He may cover it, or remove his King. If he cover it": the first two seem only spoken of.

    They are left with the next move, so that the board may still call for them.
    """
    last: Event | None = None
    spoken: list[Event] = []
    for event, following in zip(events, [*events[1:], None], strict=False):
        if last and last.told.facts.mate and _is_afterthought(event, last):
            continue
        spoken += event.spoken_before
        again = following if following and _moves_again(event, following) else None
        loose = event.yields or event.possible
        if again and again.led_by("IF"):
            talk = loose or len(event.tellings) > 1
        elif again and event.possible and is_complete(event.told):
            talk, event.side_line = False, True
        else:
            crowded = bool(again or (last and last.side == event.side))
            talk = loose and crowded and not _has_a_place(event)
        if talk:
            spoken.append(replace(event, talk=(Cost.TALK_PLAYED,) if event.tellings else None))
        else:
            event.spoken_before, spoken = spoken, []
            last = last if event.side_line else event
            yield event


def _moves_again(event: Event, following: Event) -> bool:
    return following.side == event.side and not (following.instead_of or following.side_line)


def _has_a_place(event: Event) -> bool:
    return bool(event.number or event.led_by("OR") or event.instead_of) and is_complete(event.told)


def _is_afterthought(event: Event, mate: Event) -> bool:
    """ "Which is called the Fool's Mate, since no wise man will take it"."""
    frame = event.frames[0]
    nobody = not (frame.clause.subject or event.told.movers or event.told.places)
    return nobody and mate.shares_sentence(frame) and not event.led_by("IF", "OR", "BUT")


def lines_of(events: Sequence[Event], cast: Cast, document: Document) -> tuple[Slot, ...]:
    builder = _Builder(cast, document)
    events[0].spoken_before, events[0].other_side, events[0].may_extend = [], None, False
    for event in events:
        builder.add(event)
    return tuple(builder.lines())


class _Draft:
    def __init__(self, anchor: Anchor, branch: Costs | None = None) -> None:
        self.anchor = anchor
        self.events: list[Event] = []
        self.slots: list[Slot] = []
        """One for each event."""
        self.branch = branch
        """If it may instead go on with the line before it, the cost of branching."""


class _Builder:
    def __init__(self, cast: Cast, document: Document) -> None:
        self._cast = cast
        self._document = document
        self._drafts = [_Draft(Anchor())]
        self._current = self._drafts[0]
        self._played: list[Event] = []
        self._unanswered: _Draft | None = None
        self._aside = self._current

    def add(self, event: Event) -> None:
        slot = slot_of(event, self._cast, self._document)
        if not self._played:
            draft = self._current
        elif event.side_line:
            draft = self._aside if event.follows_aside else self._begin(self._beside(event))
        else:
            slot = self._branch(event, slot)
            draft = self._current
            if draft.events and _passes_over_a_reply(draft.events, event):
                self._leave_open(draft, event, slot)
        draft.events.append(event)
        draft.slots.append(slot)
        self._aside = draft
        if draft is self._current:
            self._played.append(event)

    def lines(self) -> Iterator[Slot]:
        """A line that ends in "or" ends in as many variations."""
        for draft in self._drafts:
            last, slot = draft.events[-1], draft.slots[-1]
            answers = len(draft.events) > 1 and draft.events[-2].led_by("IF")
            if last.possible and not (answers or last.told.facts.open or last.number):
                draft.slots[-1] = replace(slot, doubt=slot.doubt or _ONLY_POSSIBLE)
            if draft.events[0].frames[0].unfulfilled and self._would_lengthen(draft):
                draft.anchor = Anchor(instead_of=_LEFT_OPEN)
            first, *others = (slot_of(way, self._cast, self._document) for way in _ways(last))
            slots = [*draft.slots[:-1], first] if others else draft.slots
            if draft.branch is not None:
                slots = [replace(slots[0], branch=draft.branch), *slots[1:]]
            elif draft is not self._drafts[0]:
                slots = line_from(draft.anchor, slots)
            for event, slot in zip(draft.events, slots, strict=True):
                for spoken in event.spoken_before if slot.onward is not None else ():
                    yield slot_of(spoken, self._cast, self._document)
                yield slot
            for other in others:
                yield from line_from(Anchor(beside=first.span), [other])

    def _leave_open(self, draft: _Draft, event: Event, slot: Slot) -> None:
        """Where the other's moves are told elsewhere, this one is missed, and so reported."""
        told = any(other.side != event.side for other in self._played)
        remarks = (Remark(Severity.WARNING, "untold-reply", _UNTOLD, slot.span),) if told else ()
        draft.events.append(replace(event, side=not event.side, spoken_before=[]))
        draft.slots.append(
            Slot(slot.span, options_for(_LEFT_OPEN, not event.side), remarks=remarks)
        )

    def _would_lengthen(self, aside: _Draft) -> bool:
        """ "If he had played" stands instead of some move, and never after the last."""
        ends = (draft.slots[-1] for draft in self._drafts)
        side = aside.events[0].side
        return any(end.span == aside.anchor.beside and end.side != side for end in ends)

    def _begin(self, anchor: Anchor) -> _Draft:
        self._drafts.append(_Draft(anchor))
        return self._drafts[-1]

    def _beside(self, event: Event) -> Anchor:
        if anchor := pointed_at(event, self._cast):
            return anchor
        over = self._played[-1].told.facts.mate and event.side != self._played[-1].side
        return Anchor() if event.number or over else Anchor(beside=self._current.slots[-1].span)

    def _branch(self, event: Event, slot: Slot) -> Slot:
        """Finds the line with which the move goes on, or begins another."""
        last, waiting = self._played[-1], self._unanswered
        plies = len(self._current.slots) if self._current is self._drafts[0] else None
        anchor = self._resumed(event) or anchor_of(event, self._played, plies, self._cast)
        out_of_turn = event.led_by("IF") and event.side == last.side
        if (anchor or out_of_turn) and last.led_by("IF") and _begins_a_paragraph(event, last):
            self._unanswered = self._current
        if isinstance(anchor, Event):
            self._current = self._begin(Anchor(beside=span_of_event(anchor)))
        elif anchor:
            self._current = self._begin(anchor)
        elif out_of_turn:
            before, self._current = self._current, _Draft(Anchor(), _of_another_case(event, last))
            self._drafts.insert(self._drafts.index(before) + 1, self._current)
        elif waiting and _lacks_its_condition(event, last, waiting.events[-1]):
            # As where a leaf is bound out of order.
            self._current, self._unanswered = waiting, None
            line = self._document.locate(waiting.slots[-1].span.start)[0]
            doubt = f'the text seems out of order, and this is taken to answer line {line}\'s "if"'
            return replace(slot, doubt=slot.doubt or doubt)
        else:
            if event.led_by("BUT") and event.led_by("IF") and _follows_an_if(self._played):
                slot = replace(slot, doubt=slot.doubt or _MAY_REPLACE)
            afresh = _begins_a_paragraph(event, last) and may_open_a_game(event)
            renumbered = bool(event.number and plies and event.number <= plies // 2)
            may_branch = event.led_by("IF", "OR") or afresh or renumbered or last.told.facts.mate
            return replace(slot, branch=(Cost.NEW_LINE,)) if may_branch else slot
        return slot

    def _resumed(self, event: Event) -> Anchor | None:
        """ "For if he take it, you mate him. Therefore he playeth": instead of taking it."""
        draft = self._current
        argued = draft.events[-1].frames[0].argument

        if argued is None or event.frames[0].argument or event.led_by("IF"):
            return None
        if draft.events[-1].shares_sentence(event.frames[0]) and not event.concludes:
            return None
        pairs = zip(draft.events, draft.slots, strict=True)
        first, slot = next(pair for pair in pairs if pair[0].frames[0].argument is argued)
        return Anchor(beside=slot.span) if first.side == event.side else None


def _ways(event: Event) -> list[Event]:
    """Each of the moves that the event offers, if each is told in full."""
    starts = [at for at, frame in enumerate(event.frames) if not at or frame.led_by("OR")]
    if len(starts) != len(event.tellings) or not all(map(is_complete, event.tellings)):
        return [event]
    ends = [*starts[1:], len(event.frames)]
    return [
        replace(event, frames=event.frames[start:end], tellings=[told])
        for start, end, told in zip(starts, ends, event.tellings, strict=True)
    ]


def _of_another_case(event: Event, last: Event) -> Costs | None:
    """An "if" out of turn begins a line, unless the move before is lost. None: it surely does."""
    if len(_ways(last)) > 1:
        return None
    if event.after_silence and last.led_by("IF"):
        return (Cost.UNANSWERED,)
    return None if _begins_a_paragraph(event, last) else (Cost.NEW_LINE,)


def _follows_an_if(played: Sequence[Event]) -> bool:
    return len(played) > 2 and played[-2].led_by("IF") and not played[-1].told.facts.check


def _begins_a_paragraph(event: Event, last: Event) -> bool:
    return event.paragraph != last.frames[-1].clause.paragraph


def _passes_over_a_reply(before: Sequence[Event], event: Event) -> bool:
    """ "For your second, ...; for your third": the author tells one player's draughts only."""
    last = before[-1]
    return last.side == event.side and bool(last.number) and event.number == (last.number or 0) + 1


def _lacks_its_condition(event: Event, last: Event, condition: Event) -> bool:
    out_of_turn = event.side == last.side != condition.side
    return out_of_turn and _begins_a_paragraph(event, last) and not event.frames[0].leads
