"""Makes a passage of each game in a book, with its heading, its start and its notes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import chess

from gambett.learning import learned
from gambett.lexicon import standard_lexicon
from gambett.model.document import Span, overlaps_any, starting_in
from gambett.model.passage import (
    Continuation,
    Findings,
    Note,
    Passage,
    Remark,
    Result,
    Severity,
    Slot,
)
from gambett.narrative.abbreviated.heading.players import first_column
from gambett.narrative.abbreviated.heading.results import result_in_heading, result_of
from gambett.narrative.abbreviated.heading.starts import Opening, Starts
from gambett.narrative.abbreviated.heading.tags import Tags
from gambett.narrative.abbreviated.heading.titles import title_of
from gambett.narrative.abbreviated.heading.unread import unread_headings
from gambett.narrative.abbreviated.layout.entry import Form, Lead, ScoreEntry
from gambett.narrative.abbreviated.layout.forms import runs
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.layout.words_before import candidates_for_games, set_leads
from gambett.narrative.abbreviated.lessons import begin_lessons, run_on
from gambett.narrative.abbreviated.moves.draft import Draft
from gambett.narrative.abbreviated.note_lines import note_slots
from gambett.narrative.abbreviated.notes import Notes
from gambett.narrative.abbreviated.places import Place, places_of
from gambett.narrative.abbreviated.scans.signs import is_a_scan, may_be_spoiled
from gambett.narrative.abbreviated.scores import Score, scores_among
from gambett.narrative.abbreviated.slots import Slots
from gambett.narrative.headings import Heading, read_heading
from gambett.narrative.lineage import Lineage
from gambett.narrative.regions import unclaimed
from gambett.parse.abbreviated.vocabulary import DASH, NAMES
from gambett.parse.abbreviated.words import tokenise
from gambett.records import replace
from gambett.workers import spread

if TYPE_CHECKING:
    from gambett.narrative.abbreviated.scans.replacing import ScannedGames

DIALECT = "abbreviated"
_NOTES_OF_A_SCAN = 6000
_LONGEST_HEADING = 120
_SHORTEST_GAME_IN_A_SENTENCE = 4
_VARIATION = re.compile(r"variation|^\W*\(\w\.?\)", re.IGNORECASE)
_DOTS = re.compile(r"\. ?\.|…")
_NEXT_ROW = re.compile(r"\W*(\d{1,3})\b")
_SIGN = re.compile(rf"{DASH}|[×:x]")
_IN_NO_GAME = "these numbered moves are in no game, and were not played"


class _Game(NamedTuple):
    """All that can be read of a game without regard to those before it."""

    passage: Passage
    heading: Heading | None


class AbbreviatedBook:
    def __init__(self, page: Page, draft: Draft) -> None:
        self._page = page
        self._scanned = learned("is a scan", lambda: is_a_scan(page, draft.entries))
        self._scan = scan = _scan_of(page) if self._scanned else None
        entries = draft.finished(scan.habits.printings, scan.played) if scan else draft.finished()
        self._entries = entries
        self._in_order = sorted(entries, key=lambda entry: entry.span)
        self._notes = Notes(page)
        self._starts = Starts(page)
        self._tags = Tags(page)
        in_notes = [e for e in entries if e.numbered and e.form in (Form.SENTENCE, Form.ASIDE)]
        self._dotted = any(_DOTS.search(page.text, e.start, e.span.start) for e in in_notes)
        self._owners: dict[ScoreEntry, Score] = {}
        self._claimed: list[Span] = []
        self._parent: Passage | None = None
        self._games = Lineage()

    def findings(self) -> Findings:
        candidates = candidates_for_games(self._page, self._entries) or self._lone_run()
        set_leads(self._page, candidates)
        begin_lessons(self._page, candidates)
        scores = [run_on(self._page, score) for score in scores_among(self._page, candidates)]
        scores, habits = self._with_scanned_games(scores)
        scores = [score for score in scores if _is_ours(score) and not self._is_a_blot(score)]
        games = [score for score in scores if not _is_a_mention(score, self._page)]
        scores = games or [score for score in scores if not self._is_part_of_a_tale(score)]
        self._owners = {entry: score for score in scores for entry in score.entries}
        places = places_of(self._page, scores)
        found = spread(self._game, list(zip(scores, places, strict=True)), "Reading the notes")
        passages = tuple(map(self._passage, found, scores, places))
        claimed = (*self._claimed, *(self._talk_of_moves() if passages else ()))
        free = unclaimed(Span(0, len(self._page.text)), claimed)
        prose = {e for span in free for e in starting_in(span, self._in_order) if self._is_prose(e)}
        rest = [entry for entry in self._in_order if entry not in prose]
        rest = rest if passages or any(map(_names_a_man, rest)) else []
        findings = _with_the_rest(Findings(passages, claimed=claimed), rest, self._page)
        unread = unread_headings(self._page, passages) if self._scanned else ()
        return replace(findings, remarks=(*habits, *findings.remarks, *unread))

    def _with_scanned_games(self, scores: list[Score]) -> tuple[list[Score], list[Remark]]:
        """And the note on what was learned. A text may be too short to show that it is a scan."""
        page = self._page
        if not (self._scanned or may_be_spoiled(page, self._entries, scores)):
            return scores, []
        from gambett.narrative.abbreviated.scans import replacing

        scan = self._scan or _scan_of(page, has_habits=False)
        games = [
            game
            for game in scan.games
            if replacing.proves_itself(game)
            and (self._scanned or replacing.reads_more(game, scores, self._in_order))
        ]
        new = [entry for game in games for entry in game.entries]
        played = sorted(entry.span for entry in new if entry.span.start < entry.span.end)
        kept = (entry for entry in self._in_order if not overlaps_any(entry.span, played))
        self._in_order = sorted([*kept, *new], key=lambda entry: entry.span)
        words, start = scan.habits.in_words(), Span(page.start, page.start)
        notes = [Remark(Severity.NOTE, "scan-habits", words, start)] if words and games else []
        return replacing.among(games, scores, page) if games else scores, notes

    def _is_prose(self, entry: ScoreEntry) -> bool:
        """Running prose may say "Kt. to B's 3d" as well, but not "Kt-B3" or "2. Kt. to B's 3d"."""
        signed = _SIGN.search(self._page.text, *entry.span)
        return entry.worded or not (signed or entry.numbers or entry.form is Form.ROW)

    def _is_part_of_a_tale(self, score: Score) -> bool:
        """A move or two with no number are not the game, if the words round them tell more."""
        page, (start, end) = self._page, score.extent
        if score.entries[0].numbered or not score.inline:
            return False
        if len(score.firm) > 1:
            return len(score.entries) < len(self._entries) and all(map(self._is_prose, score.firm))
        around = (*tokenise(page.text, page.start, start), *tokenise(page.text, end, page.end))
        return self._is_prose(score.entries[0]) and any(t.terminal in NAMES for t in around)

    def _is_a_blot(self, score: Score) -> bool:
        """Among other words, a move or two that had to be repaired are likelier none at all.

        So are the items of a list of other things: "1. The King--2. The Queen", "3. Castling".
        """
        entries, (start, end) = score.firm, score.extent
        if all(self._is_an_item(entry) for entry in entries):
            return True
        if len(entries) >= _SHORTEST_GAME_IN_A_SENTENCE:
            return False
        alone = 2 * (end - start) > self._page.end - self._page.start
        alone &= entries[0].form is not Form.SENTENCE
        return not alone and all(entry.repaired or not _names_a_man(entry) for entry in entries)

    def _is_an_item(self, entry: ScoreEntry) -> bool:
        """No score sets a dash between whole words, unless it names a house in full."""
        dashed = entry.worded and bool(_SIGN.search(self._page.text, *entry.span))
        ranked = self._page.text[entry.span.start : entry.span.end].rstrip(".")[-1:].isdecimal()
        in_full = ranked and any(move.to and move.to.file for move in entry.readings)
        return not entry.readings or (dashed and not in_full and bool(entry.readings[0].to))

    def _lone_run(self) -> list[ScoreEntry]:
        """A short input may give its moves in a sentence, with no numbers at all."""
        found = runs(self._page.text, [entry for entry in self._entries if not entry.worded])
        if len(found) != 1 or self._page.end - self._page.start > 2000:
            return []
        for entry in found[0]:
            entry.form = Form.LEAD
        return found[0]

    def _game(self, found: tuple[Score, Place]) -> _Game:
        page, (score, place) = self._page, found
        intro, headed, extent, after = place
        opener = _opener(score, first_column(page, intro))
        maker = Slots(page, opener, scanned=self._scanned, dotted=self._dotted)
        slots = tuple(maker.of_the_game(score))
        spoiled = self._scanned or bool(score.slots)
        title, tags = title_of(page, intro), self._tags.of(intro, extent, spoiled=spoiled)
        spare = self._spare_rows(extent.through(after)) if score.slots else []
        notes = tuple(self._notes.on([*score.entries, *spare], extent.end, after.end))
        passage = Passage(
            extent,
            title,
            DIALECT,
            slots,
            key=f"{DIALECT} {extent.start}",
            first_ply=score.first_ply,
            either_begins=score.first_ply % 2 == 0 and all(e.colour is None for e in score.entries),
            tags=tags,
            results=tuple(self._results(score.entries, slots, place, tags, spoiled)),
            notes=notes,
            note_slots=tuple(note_slots(page, self._entries_in(notes, score), maker)),
            likeness=self._scan.likeness if self._scan and not score.slots else {},
        )
        heading = self._heading(intro) if headed else None
        return _Game(passage, heading)

    def _passage(self, game: _Game, score: Score, place: Place) -> Passage:
        """The game with its start, which may hang on those before it."""
        (passage, heading), (intro, headed, extent, after) = game, place
        slots, words = passage.slots, self._page.text[intro.start : intro.end][-300:]
        is_variation = bool(_VARIATION.search(passage.title or words))
        is_variation |= bool(heading and heading.is_branch)
        named = self._games.parent_of(heading) if heading and heading.names_its_parent else None
        parent = named.passage if named else self._parent
        firm = set(score.firm)
        own = [slot for slot, entry in zip(slots, score.entries, strict=False) if entry in firm]
        first = score.entries[0]
        opening = Opening(own, score.first_ply, first.given, self._scanned and not first.numbered)
        start = self._starts.of(
            opening, intro, headed=headed, has_parent=is_variation and bool(parent)
        )
        if passage.title or start.fen:
            self._claimed.append(intro)
        elif start.setups:
            # With no heading, what stands above the position may be another dialect's game.
            above = max(intro.start, min(intro.end, *(it.span.start for it in start.setups)))
            self._claimed.append(Span(above, intro.end))
        self._claimed += (note.span for note in passage.notes)
        if score.slots:  # The litter of a scan is no tale for the other dialects.
            end = min(after.end, extent.end + _NOTES_OF_A_SCAN)
            self._claimed.append(Span(min(intro.start, extent.start), end))
        passage = replace(
            passage,
            fen=start.fen,
            setups=start.setups,
            missing_position=start.missing,
            tentative=start.reported,
            remarks=start.remarks,
        )
        if start.goes_on and parent:
            inherited = (parent.continues.ply or 0) if parent.continues else 0
            ply = score.first_ply - parent.first_ply + inherited
            passage = replace(passage, continues=Continuation(parent.key, slots[0].span, ply=ply))
        elif not is_variation or self._parent is None:
            self._parent = None if start.missing else passage
        if headed and not start.missing:
            self._games.add(passage, heading)
        return passage

    def _heading(self, intro: Span) -> Heading | None:
        document, lexicon = self._page.document, standard_lexicon()
        words = Span(intro.start, min(intro.end, intro.start + _LONGEST_HEADING))
        return read_heading(lexicon.tokens(document, words), document, lexicon)

    def _spare_rows(self, span: Span) -> list[ScoreEntry]:
        """The rows in the span that no game owns: they are its notes'."""
        entries = starting_in(span, self._in_order)
        return [e for e in entries if e.form is Form.ROW and e not in self._owners]

    def _entries_in(self, notes: Sequence[Note], score: Score) -> list[ScoreEntry]:
        starts, ends = zip(*(note.span for note in notes), strict=True)
        near = starting_in(Span(min(starts), max(ends)), self._in_order)
        found = dict.fromkeys(e for note in notes for e in starting_in(note.span, near))
        # Two games may stand side by side.
        own = (entry for entry in found if self._owners.get(entry, score) is score)
        return sorted(own, key=lambda entry: entry.span)

    def _lacks_a_move(self, entry: ScoreEntry) -> bool:
        """Then a bare "Resigns" does not show whose turn it was."""
        row = _NEXT_ROW.match(self._page.text, entry.end)
        unanswered = row and entry.first and int(row[1]) - 1 == entry.number
        return bool(unanswered) or entry.span.start == entry.span.end

    def _results(
        self,
        entries: list[ScoreEntry],
        slots: Sequence[Slot],
        place: Place,
        tags: dict[str, str],
        spoiled: bool,
    ) -> Iterator[Result]:
        """What is said after each move that words follow, since any of them may be the last."""
        foretold = result_in_heading(self._page, place.intro, tags, spoiled=spoiled)
        for entry, slot, following in zip(entries, slots, [*entries[1:], None], strict=False):
            unbroken = following and following.lead is Lead.NOTHING and following.readings
            if unbroken or (entry.form is Form.SENTENCE and entry.supposed):
                continue
            if self._lacks_a_move(entry):
                continue
            for mover in chess.COLORS if slot.side is None else (slot.side,):
                after = Span(entry.end, max(place.after.end, entry.end))
                score = result_of(self._page, after, mover, tags, spoiled=spoiled)
                if foretold != "*":
                    score = foretold if score in ("*", foretold) else "*"
                yield from [Result(entry.span, mover, score)] if score != "*" else ()

    def _talk_of_moves(self) -> Iterator[Span]:
        """A paragraph with moves that no other dialect writes is no tale for them."""
        marked = iter(sorted(entry.start for entry in self._entries if not self._is_prose(entry)))
        start = next(marked, None)
        for paragraph in self._page.paragraphs(self._page.start, self._page.end):
            count = 0
            while start is not None and start < paragraph.end:
                count, start = count + 1, next(marked, None)
            if count and paragraph.end - paragraph.start < 2000 * count:
                yield paragraph


def _scan_of(page: Page, *, has_habits: bool = True) -> ScannedGames:
    # NumPy is slow to load, and a clean score does not need it.
    from gambett.narrative.abbreviated.scans.replacing import scanned_games

    return scanned_games(page, has_habits=has_habits)


def _with_the_rest(findings: Findings, entries: list[ScoreEntry], page: Page) -> Findings:
    """Accounts for the moves in no passage. Rows of them may have been played, and are reported."""
    taken = {slot.span for each in findings.passages for slot in (*each.slots, *each.note_slots)}
    rest = [
        e for e in entries if e.span not in taken and e.readings and not (e.worded or e.repaired)
    ]
    talk: list[Span] = []
    unread: list[Span] = []
    remarks: list[Remark] = []
    for run in runs(page.text, rest):
        first, spans = run[0], [entry.span for entry in run]
        if first.numbered and first.form in (Form.ROW, Form.LEAD) and not first.supposed:
            unread += spans
            remarks.append(Remark(Severity.WARNING, "unplaced-moves", _IN_NO_GAME, first.span))
        else:
            talk += spans
    return replace(findings, remarks=tuple(remarks), spoken_of=tuple(talk), unread=tuple(unread))


def _names_a_man(entry: ScoreEntry) -> bool:
    return any(move.man.kind for move in entry.readings)


def _opener(score: Score, headed: chess.Color) -> chess.Color:
    """A label on the first move outweighs the heads of the columns."""
    colour = score.slots[0].side if score.slots else score.entries[0].colour
    return headed if colour is None else colour == (score.first_ply % 2 == 0)


def _is_ours(score: Score) -> bool:
    """Whole words belong to other dialects unless they stand in a numbered, unlabelled score."""
    entries = [entry for entry in score.firm if entry.readings]
    if 2 * sum(entry.worded for entry in entries) < len(entries):
        return True
    begins = score.entries[0].number == 1 or score.entries[0].lead is Lead.HEADING
    labelled = any(entry.colour is not None for entry in entries)
    return bool(entries) and not labelled and entries[0].numbered and begins


def _is_a_mention(score: Score, page: Page) -> bool:
    """Beside real games, a move or two in a sentence, or with no number, are only talk."""
    first = score.entries[0]
    loose = first.form is Form.SENTENCE or not first.numbered
    short = len(score.firm) < _SHORTEST_GAME_IN_A_SENTENCE
    return loose and short and not page.setups.is_solved_at(first.start)
