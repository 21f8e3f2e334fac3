"""Groups listed moves into games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise, takewhile

from msgspec import Struct, field

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PUNCTUATION
from gambett.model.costs import Cost
from gambett.model.document import Document, Span
from gambett.model.passage import Anchor, Passage, Remark, Severity, Slot, line_from
from gambett.narrative.games import Break, Sighting, games_among
from gambett.narrative.lineage import Lineage
from gambett.narrative.listed.back_games import continuation, may_be_first
from gambett.narrative.listed.columns import with_columns_paired
from gambett.narrative.listed.interlude import Interlude, read_interlude
from gambett.narrative.listed.items import Listing
from gambett.narrative.listed.labels import ListEntry, is_a_note
from gambett.narrative.listed.notes import Notes
from gambett.narrative.listed.reasons import is_a_reason
from gambett.narrative.odds import Start, start_above
from gambett.narrative.prose.sentence import moves_in_a_note, read_sentence
from gambett.narrative.setups import Setups
from gambett.narrative.words import fills_window, span_of, title_at
from gambett.parse.reference import Title
from gambett.records import replace

_LONGEST_UNNUMBERED_GAP = 150
_LONGEST_STRAY_MOVE = 16
_SENTENCES = [["PERSON", verb] for verb in ("TAKE", "CASTLE", "COVER", "CHECK")]
_NO_WORDS = PUNCTUATION | {"SIGN", "ETC"}
_MARGIN = 12
_A_SETTING = 600
"""A position may stand so far above the heading of its moves."""
_A_MOVE_NUMBER = 3
"""So many tokens may stand between two moves, and be no heading."""
_SURELY_A_GAME = 4
_MOST_LOST_NUMBERS = 1
_WHOSE = "no colour is named, and words before these were not read"


class _Draft(Struct):
    opening: Interlude
    notes: Notes
    lines: list[list[Slot]] = field(default_factory=lambda: [[]])
    remarks: list[Remark] = field(default_factory=list)
    set_apart: int = 0
    last_number: int | None = None
    talk: list[Span] = field(default_factory=list)
    unread: list[Span] = field(default_factory=list)
    end: int = 0
    out_of_step: bool = False
    """Words were not read since the last label, so only a guess gives a later line its player."""

    def add(self, slot: Slot) -> None:
        if slot.side is None and self.out_of_step:
            slot = replace(slot, doubt=slot.doubt or _WHOSE)
        if slot.side is None:
            slot = replace(slot, misnumbered=Cost.WRONG_NUMBER)  # Nothing else keeps the turns.
        self.out_of_step = not slot.readings or (self.out_of_step and slot.side is None)
        self.slots.append(slot)

    @property
    def slots(self) -> list[Slot]:
        return self.lines[-1]


class ListedBook:
    """The listed games of one document, gathered in order."""

    def __init__(self, document: Document, lexicon: Lexicon, setups: Setups) -> None:
        self._setups = setups
        self.passages: list[Passage] = []
        self.claimed: list[Span] = []
        self.spoken_of: list[Span] = []
        self.unread: list[Span] = []
        self._document = document
        self._lexicon = lexicon
        self._games = Lineage()

    def read(self, listing: Listing, end: int) -> None:
        if not listing.items:
            return
        document = self._document
        entries, interludes = map(list, zip(*with_columns_paired(listing.items), strict=True))
        interludes.append(read_interlude(listing.tail, end, document, self._lexicon))
        for game in games_among(list(_sightings(entries, interludes, self._setups))):
            draft = _Draft(interludes[game.start], Notes(document))
            for at in game:
                entry, interlude = entries[at], interludes[at]
                if at > game.start:
                    self._after_move(draft, interlude)
                    draft.lines += [[]] if interlude.alternative else []
                numbers = self._numbers(interlude, entry, draft.last_number)
                same = numbers == entry.slot.numbers
                draft.add(entry.slot if same else replace(entry.slot, numbers=numbers))
                draft.set_apart += entry.set_apart
                draft.last_number = interlude.move_number or draft.last_number
                draft.end = max(draft.end, entry.slot.span.end)
            self._close(draft, interludes[game.stop])

    def _numbers(self, interlude: Interlude, entry: ListEntry, last: int | None) -> tuple[int, ...]:
        """A figure may be a speck or a page's, unless it counts on or is on the move's own line."""
        figure, number = interlude.figure, interlude.move_number or 0
        if figure is None or not figure.breaks:
            return ()
        beside = self._document.clean[figure.end : entry.slot.span.start].strip(" ") == "."
        lost = _MOST_LOST_NUMBERS if self._document.clean.startswith(".", figure.end) else 0
        counts_on = last is not None and 0 <= number - last - 1 <= lost
        return (number,) if beside or counts_on else ()

    def _after_move(self, draft: _Draft, interlude: Interlude, *, last: bool = False) -> None:
        if interlude.signs:
            draft.slots[-1] = replace(draft.slots[-1], signs=interlude.signs)
        if not interlude.rest:
            return
        words = [token for token in interlude.rest if token.terminal not in _NO_WORDS]
        # A single letter is more often the mark of a note than the initial of a man.
        names_a_man = any(t.terminal == "PIECE" and len(t.printed) > 1 for t in words)
        names_a_man |= [token.terminal for token in words[:2]] in _SENTENCES
        reason = bool(words) and not words[0].breaks > 1 and is_a_reason(words)
        brief = len(words) <= _LONGEST_STRAY_MOVE
        if names_a_man and brief and not (reason or is_a_note(interlude.rest)):
            self._stray_words(draft, words, last=last)
            return
        rest = interlude.rest
        if last and not any(token.terminal == "OPEN" for token in rest[:3]):
            rest = list(takewhile(lambda token: token.terminal != "STOP", rest)) if reason else []
        draft.notes.attach(draft.slots, rest)
        draft.talk += moves_in_a_note(rest, self._lexicon)
        draft.end = max([draft.end, *(token.end for token in rest[-1:])])

    def _stray_words(self, draft: _Draft, words: Sequence[Token], *, last: bool) -> None:
        """A reply in a sentence, or words about men that must not vanish unnoticed."""
        words = list(dropwhile(lambda word: word.printed.isdecimal(), words))
        if words[0].terminal == "PERSON" and (reply := self._as_a_reply(draft, words)):
            draft.slots.append(replace(reply, skip=(Cost.NOISE,)))
            draft.end = reply.span.end
        elif not last or words[0].breaks < 2:
            noise, span = Cost.NOISE, span_of(words)
            draft.remarks.append(Remark(Severity.WARNING, noise.code, noise.words, span))
            draft.unread.append(span)
            draft.out_of_step = True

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
        doubts += sum(one.side == other.side is not None for one, other in pairwise(slots))
        listed = listed and (
            lined or (4 * doubts < len(slots) and not self._is_among_prose(draft, following))
        )
        if not listed and not (opening.to_sign and opening.to_sign[0]):
            return
        if len(slots) == 1 and slots[0].side is None:
            return
        passage = self._passage(draft, slots)
        self.passages.append(passage)
        self.claimed.append(Span(passage.span.start, max(draft.end, passage.span.end)))
        self.spoken_of += draft.talk
        self.unread += draft.unread
        self._games.add(passage, opening.heading)

    def _is_among_prose(self, draft: _Draft, following: Interlude) -> bool:
        """Whether the rest of the paragraph tells moves too."""
        before = takewhile(lambda token: token.breaks < 2, reversed(draft.opening.rest))
        after = takewhile(lambda token: token.breaks < 2, following.rest)
        around = ([*before][::-1], [*after])
        return sum(len(moves_in_a_note(words, self._lexicon)) for words in around) > 1

    def _begins_a_line(self, slot: Slot) -> bool:
        before = self._document.clean[max(slot.span.start - _MARGIN, 0) : slot.span.start]
        head = before.rpartition("\n")[2]
        return not any(letter.isalpha() for letter in head)

    def _passage(self, draft: _Draft, slots: list[Slot]) -> Passage:
        opening, (main, *others) = draft.opening, draft.lines
        span = Span(slots[0].span.start, max(slot.span.end for slot in slots))
        continues = continuation(opening, main, self._games, self._document, self._lexicon)
        span = span.through(continues.span) if continues else span
        late_start = (opening.move_number or 1) > 1 and draft.last_number != opening.move_number
        sure = len(slots) >= _SURELY_A_GAME or fills_window(span, self._document)
        # Numbered lines with no colours may as well tell where the men stand, or how they move.
        labelled = any(slot.side is not None and slot.readings for slot in slots)
        sure = bool(continues) or (sure and (labelled or may_be_first(slots[0])))
        odds = Start() if continues else self._start(opening, slots[0])
        sure |= labelled and any(setup.in_words for setup in odds.setups)
        return Passage(
            span=span,
            title=opening.heading.text if opening.heading else title_at(span, self._document),
            dialect="listed",
            slots=(*main, *(slot for line in others if line for slot in line_from(Anchor(), line))),
            key=f"listed at {span.start}",
            fen=odds.fen,
            setups=odds.setups,
            first_ply=2 * ((opening.move_number or 1) - 1) if odds.setups else 0,
            missing_position=(
                f"the moves begin at number {opening.move_number}"
                if late_start and continues is None and not odds.setups
                else odds.missing
            ),
            tentative=not sure,
            continues=continues,
            remarks=(*odds.remarks, *draft.remarks),
        )

    def _start(self, opening: Interlude, first: Slot) -> Start:
        floor = self.claimed[-1].end if self.claimed else self._document.window.start
        intro = Span(opening.heading.span.start if opening.heading else floor, first.span.start)
        shown = self._setups.for_moves_after(Span(max(floor, intro.start - _A_SETTING), intro.end))
        if shown and not (may_be_first(first) and not shown[0].in_words):
            return Start(setups=shown)
        odds = start_above(self._document, intro, self._lexicon, first.side is not False)
        self.claimed += odds.words
        return odds


def _sightings(
    entries: Sequence[ListEntry], interludes: Sequence[Interlude], setups: Setups
) -> Iterator[Sighting]:
    numbered = False
    branches: set[Title | None] = set()
    for last, entry, interlude in zip([None, *entries], entries, interludes, strict=False):
        number, opens = interlude.move_number, may_be_first(entry.slot)
        # A scan's stray figure 1 is no move number, unless the move could be a first one.
        replies = number == 1 and not (numbered and _opens_a_game(entry.slot))
        after = _break_before(entry, interlude, last, numbered=numbered) if last else Break.NONE
        between = setups.within(last.slot.span.end, entry.slot.span.start) if last else ()
        if any(number or setup.in_words for setup in between):
            after = max(after, Break.HEADING)
        # The heading of a branch is a running head only when it comes again.
        if interlude.heading and interlude.heading.is_branch:
            after = after if interlude.heading.title in branches else Break.CERTAIN
            branches.add(interlude.heading.title)
        elif after >= Break.HEADING and number == 1:
            branches.clear()
        numbered = (number or 0) > 1 or (numbered and after < Break.HEADING and number != 1)
        yield Sighting(number, after, opens, replies and not after, firm=not interlude.alternative)


def _break_before(
    entry: ListEntry, interlude: Interlude, last: ListEntry, *, numbered: bool
) -> Break:
    if interlude.alternative:
        return Break.NONE
    if interlude.to_sign or (interlude.heading and interlude.heading.place):
        return Break.CERTAIN
    if interlude.heading:
        return Break.HEADING
    if any(reading.mate for reading in last.slot.readings):
        # The mate may be false, and a move after a true one must be reported.
        return Break.END if len(entry.before) <= _A_MOVE_NUMBER else Break.HEADING
    if len(entry.before) <= _LONGEST_UNNUMBERED_GAP or (numbered and entry.set_apart):
        return Break.NONE
    if not (entry.set_apart and entry.slot.readings and entry.slot.side != last.slot.side):
        return Break.HEADING
    return Break.NONE if is_a_note(entry.before) or last.slot.side else Break.END


def _opens_a_game(slot: Slot) -> bool:
    return any(reading.distance and reading.man.file for reading in slot.readings)
