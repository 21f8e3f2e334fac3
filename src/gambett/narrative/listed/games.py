"""Groups listed moves into games, and ties each game to the one that it goes on from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PUNCTUATION
from gambett.model.costs import Cost
from gambett.model.description import Kind
from gambett.model.document import Document, Span
from gambett.model.passage import Anchor, Continuation, Passage, Remark, Severity, Slot, line_from
from gambett.narrative.games import Break, Sighting, games_among
from gambett.narrative.listed.entry import read_entry
from gambett.narrative.listed.interlude import Interlude, game_titles, read_interlude
from gambett.narrative.listed.labels import Entry, entries_in, is_a_note, slot_from
from gambett.narrative.listed.notes import Notes
from gambett.narrative.odds import Start, start_above, without_odds
from gambett.narrative.prose.sentence import moves_in_a_note, read_sentence
from gambett.narrative.words import fills_window, span_of, title_at
from gambett.parse.reference import FromMove, ToSign

_LONGEST_UNNUMBERED_GAP = 150
_LONGEST_STRAY_MOVE = 16
_SENTENCES = [["PERSON", verb] for verb in ("TAKE", "CASTLE", "COVER", "CHECK")]
_MARGIN = 12
_A_MOVE_NUMBER = 3
"""So many tokens may stand between two moves, and be no heading."""
_SURELY_A_GAME = 4


@dataclass
class _Draft:
    opening: Interlude
    notes: Notes
    lines: list[list[Slot]] = field(default_factory=lambda: [[]])
    remarks: list[Remark] = field(default_factory=list)
    set_apart: int = 0
    last_number: int | None = None
    talk: list[Span] = field(default_factory=list)
    unread: list[Span] = field(default_factory=list)
    end: int = 0

    @property
    def slots(self) -> list[Slot]:
        return self.lines[-1]


class Book:
    """The listed games of one document, gathered in order."""

    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self.passages: list[Passage] = []
        self.claimed: list[Span] = []
        self.spoken_of: list[Span] = []
        self.unread: list[Span] = []
        self._document = document
        self._lexicon = lexicon
        self._by_number: dict[int, str] = {}
        self._last_number = 0
        self._last_whole: Passage | None = None

    def read(self, span: Span) -> None:
        tokens = without_odds(self._lexicon.tokens(self._document, span), self._lexicon)
        entries, tail = entries_in(tokens, self._document, self._lexicon) if tokens else ([], [])
        interludes = [read_interlude(e.before, e.slot.span.start, self._document) for e in entries]
        interludes.append(read_interlude(tail, span.end, self._document))
        for game in games_among(list(_sightings(entries, interludes))):
            draft = _Draft(interludes[game.start], Notes(self._document))
            for at in game:
                entry, interlude = entries[at], interludes[at]
                if at > game.start:
                    self._after_move(draft, interlude)
                    draft.lines += [[]] if interlude.alternative else []
                numbers = (interlude.draught,) if interlude.draught else ()
                draft.slots.append(replace(entry.slot, numbers=numbers))
                draft.set_apart += entry.set_apart
                draft.last_number = interlude.move_number or draft.last_number
                draft.end = entry.slot.span.end
            self._close(draft, interludes[game.stop])

    def _after_move(self, draft: _Draft, interlude: Interlude, *, last: bool = False) -> None:
        if interlude.signs:
            draft.slots[-1] = replace(draft.slots[-1], signs=interlude.signs)
        words = [t for t in interlude.rest if t.terminal not in PUNCTUATION | {"SIGN", "ETC"}]
        # A single letter is more often the mark of a note than the initial of a man.
        names_a_man = any(t.terminal == "PIECE" and len(t.printed) > 1 for t in words)
        names_a_man |= [token.terminal for token in words[:2]] in _SENTENCES
        if names_a_man and len(words) <= _LONGEST_STRAY_MOVE and not is_a_note(interlude.rest):
            self._stray_words(draft, words, last=last)
        elif not last or any(token.terminal == "OPEN" for token in interlude.rest[:3]):
            draft.notes.attach(draft.slots, interlude.rest)
            draft.talk += moves_in_a_note(interlude.rest, self._lexicon)
            draft.end = max([draft.end, *(token.span.end for token in interlude.rest[-1:])])

    def _stray_words(self, draft: _Draft, words: Sequence[Token], *, last: bool) -> None:
        """A move whose colour is lost, or words about men that must not vanish unnoticed."""
        while words[0].printed.isdecimal():
            words = words[1:]
        reading = read_entry(words, self._lexicon)
        if reading.move and not reading.unread and reading.length == len(words):
            slot = slot_from(reading, words, None, self._document)
            draft.slots.append(replace(slot, skip=(Cost.NOISE,)))
            draft.end = words[-1].span.end
        elif words[0].terminal == "PERSON" and (reply := self._as_a_reply(draft, words)):
            draft.slots.append(replace(reply, skip=(Cost.NOISE,)))
            draft.end = reply.span.end
        elif not last or words[0].breaks < 2:
            noise, span = Cost.NOISE, span_of(words)
            draft.remarks.append(Remark(Severity.WARNING, noise.code, noise.words, span))
            draft.unread.append(span)

    def _as_a_reply(self, draft: _Draft, words: Sequence[Token]) -> Slot | None:
        side = not draft.slots[-1].side
        slot = read_sentence(words, side, self._document, self._lexicon, every_word=True)
        return slot and replace(
            slot, options=tuple(replace(each, side=None) for each in slot.options)
        )

    def _close(self, draft: _Draft, following: Interlude) -> None:
        self._after_move(draft, following, last=True)
        slots = [slot for line in draft.lines for slot in line]
        understood = sum(bool(slot.readings) for slot in slots)
        opening = draft.opening
        listed = 2 * understood > len(slots) and 2 * draft.set_apart > len(slots)
        # Run into a paragraph, a list still has a label for every move.
        lined = 2 * sum(map(self._begins_a_line, slots)) > len(slots)
        doubts = sum(not slot.readings or bool(slot.doubt) for slot in slots)
        doubts += sum(one.side == other.side for one, other in pairwise(slots))
        listed = listed and (lined or 4 * doubts < len(slots))
        if not listed and not (opening.reference and isinstance(opening.reference[0], ToSign)):
            return
        passage = self._passage(draft, slots)
        self.passages.append(passage)
        self.claimed.append(Span(passage.span.start, max(draft.end, passage.span.end)))
        self.spoken_of += draft.talk
        self.unread += draft.unread
        if passage.continues is None and not _is_back_game(opening.title):
            self._last_whole = passage
        if opening.heading and opening.heading.number:
            # A misprinted numeral must not hide a game from those that count to it.
            self._by_number.setdefault(self._last_number + 1, passage.key)
            self._by_number[opening.heading.number] = passage.key
            self._last_number = opening.heading.number

    def _begins_a_line(self, slot: Slot) -> bool:
        before = self._document.clean[max(slot.span.start - _MARGIN, 0) : slot.span.start]
        head = before.rpartition("\n")[2]
        return not any(letter.isalpha() for letter in head)

    def _passage(self, draft: _Draft, slots: list[Slot]) -> Passage:
        opening, (main, *others) = draft.opening, draft.lines
        span = slots[0].span.through(slots[-1].span)
        span = span.through(opening.reference[1]) if opening.reference else span
        continues = self._continuation(opening, slots[0])
        late_start = (opening.move_number or 1) > 1 and draft.last_number != opening.move_number
        sure = len(slots) >= _SURELY_A_GAME or continues or fills_window(span, self._document)
        odds = Start() if continues else self._odds(opening, slots[0])
        return Passage(
            span=span,
            title=opening.heading.title if opening.heading else title_at(span, self._document),
            dialect="listed",
            slots=(*main, *(slot for line in others if line for slot in line_from(Anchor(), line))),
            key=f"listed at {span.start}",
            fen=odds.fen,
            missing_position=(
                f"the moves begin at number {opening.move_number}"
                if late_start and continues is None
                else odds.missing
            ),
            tentative=not sure,
            continues=continues,
            remarks=(*odds.remarks, *draft.remarks),
        )

    def _odds(self, opening: Interlude, first: Slot) -> Start:
        floor = self.claimed[-1].end if self.claimed else self._document.window.start
        intro = Span(opening.heading.span.start if opening.heading else floor, first.span.start)
        odds = start_above(self._document, intro, self._lexicon, first.side is not False)
        self.claimed += odds.words
        return odds

    def _continuation(self, opening: Interlude, first: Slot) -> Continuation | None:
        if opening.reference is None:
            return None
        reference, span = opening.reference
        if isinstance(reference, FromMove):
            return self._back_game(reference, opening, first, span)
        last = self.passages[-1].key if self.passages else None
        if reference is None:
            return Continuation(None, span)
        parent = last if reference.game is None else self._by_number.get(reference.game)
        return Continuation(parent, span, reference.sign)

    def _back_game(
        self, reference: FromMove, opening: Interlude, first: Slot, span: Span
    ) -> Continuation | None:
        number = reference.number or opening.move_number or 1
        # A whole game's heading lists its back-games, and then starts at the first move.
        if opening.move_number != number and not _is_back_game(opening.title):
            return None
        parent = self._last_whole
        if parent is None or self._another_game_between(parent, span):
            return Continuation(None, span, ply=2 * (number - 1))
        # It may repeat some moves before the one that its heading names.
        if opening.draught or (opening.move_number or 1) > 1 or _may_be_first(first):
            number = min(number, opening.move_number or number)
        began = parent.slots[0].side
        return Continuation(parent.key, span, ply=2 * (number - 1) + (first.side != began))

    def _another_game_between(self, parent: Passage, back_game: Span) -> bool:
        """Whether a game was headed there, though no list of moves was made of it."""
        between = Span(parent.span.end, max(back_game.start, parent.span.end))
        titles = game_titles(self._lexicon.tokens(self._document, between), self._document)
        # A running head may repeat the parent's title.
        own = parent.title.upper()
        return any(not _is_back_game(t) and t.upper().rstrip(".,") not in own for t in titles)


def _is_back_game(title: str) -> bool:
    return "BACK" in title.upper().split("WITH")[0] or "VARIATION" in title.upper()


def _sightings(entries: Sequence[Entry], interludes: Sequence[Interlude]) -> Iterator[Sighting]:
    numbered = False
    for last, entry, interlude in zip([None, *entries], entries, interludes, strict=False):
        number, opens = interlude.move_number, _may_be_first(entry.slot)
        # A scan's stray figure 1 is no move number, unless the move could be a first one.
        replies = number == 1 and not (numbered and _opens_a_game(entry.slot))
        after = _break_before(entry, interlude, last, numbered=numbered) if last else Break.NONE
        numbered = (number or 0) > 1 or (numbered and after < Break.HEADING and number != 1)
        yield Sighting(number, after, opens, replies and not after, firm=not interlude.alternative)


def _break_before(entry: Entry, interlude: Interlude, last: Entry, *, numbered: bool) -> Break:
    if interlude.alternative:
        return Break.NONE
    if interlude.reference or interlude.heading:
        return Break.CERTAIN if interlude.reference else Break.HEADING
    if any(reading.mate for reading in last.slot.readings):
        # The mate may be false, and a move after a true one must be reported.
        return Break.END if len(entry.before) <= _A_MOVE_NUMBER else Break.HEADING
    if len(entry.before) <= _LONGEST_UNNUMBERED_GAP or (numbered and entry.set_apart):
        return Break.NONE
    if not (entry.set_apart and entry.slot.readings and entry.slot.side != last.slot.side):
        return Break.HEADING
    return Break.NONE if is_a_note(entry.before) or last.slot.side else Break.END


def _may_be_first(slot: Slot) -> bool:
    return any(
        told.man.kind in (Kind.PAWN, Kind.KNIGHT)
        and not told.takes
        and bool(told.distance or (told.to and told.to.rank in (3, 4)))
        for told in slot.readings
    )


def _opens_a_game(slot: Slot) -> bool:
    return any(reading.distance and reading.man.file for reading in slot.readings)
