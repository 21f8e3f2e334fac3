"""Puts the games of a scan in place of the scores that the layout alone made of their rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gambett.model.costs import Cost, Effect, has_effect
from gambett.model.document import Span, overlaps_any, starting_in
from gambett.model.passage import Slot
from gambett.narrative.abbreviated.layout.entry import Form, Lead, ScoreEntry
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.scans.habits import Habits
from gambett.narrative.abbreviated.scans.parts import parts_of
from gambett.narrative.abbreviated.scans.play.lattice import MARGIN
from gambett.narrative.abbreviated.scans.reading import read_scan
from gambett.narrative.abbreviated.scans.slots import Scanned
from gambett.narrative.abbreviated.scores import Score

_A_GAME = 12
_TROUBLES = (Effect.EMENDED, Effect.SUPPLIED, Effect.DOUBTED)


class ScannedGames(NamedTuple):
    games: list[Score]
    habits: Habits
    played: list[Span]
    """The cells of the games that prove themselves."""
    likeness: dict[tuple[str, str], int]


def scanned_games(page: Page, *, has_habits: bool) -> ScannedGames:
    scan = read_scan(parts_of(page), has_habits=has_habits)
    games = [_score_of(game) for game in scan.games]
    cells = (entry.span for game in games if proves_itself(game) for entry in game.entries)
    played = sorted(span for span in cells if span.start < span.end)
    likeness = scan.habits.spelling.likeness(MARGIN)
    return ScannedGames(games, scan.habits, played, likeness)


def _score_of(game: Sequence[Scanned]) -> Score:
    entries = [
        ScoreEntry(
            start,
            slot.span,
            end,
            slot.readings,
            marks=marks,
            numbered=True,
            numbers=(ply // 2 + 1,),
            first=ply % 2 == 0,
            form=Form.ROW,
            lead=Lead.NOTHING,
        )
        for ply, (slot, start, end, marks) in enumerate(game)
    ]
    return Score(entries, tuple(each.slot for each in game))


def proves_itself(game: Score) -> bool:
    """Almost any few cells replay, if letters may be changed."""
    troubles = sum(has_effect(slot.options[0].costs, *_TROUBLES) for slot in game.slots)
    return len(game.slots) >= _A_GAME or 4 * troubles <= len(game.slots)


def reads_more(game: Score, scores: Sequence[Score], entries: Sequence[ScoreEntry]) -> bool:
    """Whether it explains every row, and the layout alone lacks a move or has another order."""
    own = (score for score in scores if score.extent.overlaps(game.extent))
    known = (entry for score in own for entry in score.entries if entry.readings)
    if all(any(_agree(entry, old) for old in known) for entry in game.entries):
        return False
    read = [entry for entry in entries if entry.readings]
    plain = [entry for entry in read if not entry.is_spoiled]
    pairs = zip(game.entries, game.slots, strict=True)
    if any(_defies(*pair, old) for pair in pairs for old in starting_in(pair[1].span, plain)):
        return False
    rows = sum(entry.form is Form.ROW for entry in starting_in(game.extent, read))
    counted = 2 * max((entry.number or 0 for entry in read), default=0) + 2
    return not any(slot.problem for slot in game.slots) and rows <= len(game.entries) <= counted


def _defies(entry: ScoreEntry, slot: Slot, old: ScoreEntry) -> bool:
    """Whether a move that is plainly printed is guessed at, or played under another number."""
    own = old.numbered and not old.blurred and entry.start == old.start
    renumbered = own and entry.number not in old.numbers
    return renumbered or Cost.SPOILED_HERE in slot.options[0].costs


def _agree(entry: ScoreEntry, old: ScoreEntry) -> bool:
    """The layout alone may have missed a figure of a number that is split."""
    split = old.numbered and entry.number not in old.numbers and entry.start < old.start
    return entry.span.overlaps(old.span) and not split


def among(games: Sequence[Score], scores: Sequence[Score], page: Page) -> list[Score]:
    """Other rows under a game's heading are its notes, unless they are a game from the start."""
    played = sorted(entry.span for game in games for entry in game.entries)

    def kept() -> Iterator[Score]:
        last: Score | None = None
        for score in sorted([*games, *scores], key=lambda it: (it.extent.start, not it.slots)):
            if last and any(page.headings(last.extent.end, score.extent.start)):
                last = None
            whole = not score.first_ply and (last is None or score.extent.start > last.extent.end)
            in_place = last is None or (whole and len(score.firm) < _A_GAME)
            taken = (overlaps_any(entry.span, played) for entry in score.firm)
            if score.slots or (in_place and not any(taken)):
                yield score
            last = score if score.slots else last

    return list(kept())
