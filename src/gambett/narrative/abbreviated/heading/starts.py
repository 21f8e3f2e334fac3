"""Where a score starts from: the usual position, odds, a diagram, or an earlier game."""

from __future__ import annotations

from typing import NamedTuple

import chess

from gambett.model.description import Description, Kind, Side
from gambett.model.document import Span
from gambett.model.homes import file_of
from gambett.model.passage import Remark, Severity, Slot
from gambett.model.setup import Setup
from gambett.narrative.abbreviated.heading.odds import odds_in
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.odds import Start
from gambett.records import replace

_CAPTION_ABOVE = 40
_MOST_MEN_IN_AN_ENDING = 14
_FARTHEST_RESTART = 2000
_USUAL_FILES = (Kind.KING, Kind.QUEEN, Kind.BISHOP)


class Opening(NamedTuple):
    """How a score begins."""

    slots: list[Slot]
    """Those that are set as the game's own."""
    first_ply: int
    given: Description | None
    """At the odds of two moves, the free move that was made before the first."""
    refused: bool = False
    """It has no number, and the reader of scans has found that no game begins with it."""


class Starts:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._setups: tuple[Setup, ...] = ()
        self._lacking = ""
        self._last_move = 0

    def of(self, score: Opening, intro: Span, *, headed: bool, has_parent: bool) -> Start:
        """Scores must come in order: one with no heading may start where the last one did."""
        if headed or intro.end - self._last_move > _FARTHEST_RESTART:
            self._setups, self._lacking = (), ""
        self._last_move = score.slots[-1].span.end
        start = self._start(score, intro, headed, has_parent)
        if start.missing and not start.goes_on and not _is_an_opening(score.slots, strictly=True):
            moves = score.slots[0].span.through(score.slots[-1].span)
            start = replace(start, setups=self._page.setups.around(moves))
        same_lack = start.missing == self._lacking or score.first_ply > 1
        if start.missing and self._lacking and same_lack:
            return replace(start, reported=True)
        self._lacking = start.missing
        return start

    def _start(self, score: Opening, intro: Span, headed: bool, has_parent: bool) -> Start:
        if given := score.given:
            return _after_free_move(odds_in(self._page, intro), given, score)
        above = max(intro.start - _CAPTION_ABOVE * headed, self._page.start)
        shown = self._page.shows_a_position(above, intro.end)
        from_the_first = score.first_ply < 2
        led_to = shown or headed or self._page.setups.is_solved_at(intro.end)
        setups = self._page.setups.for_moves_after(intro) if led_to else ()
        setups = setups or (self._setups if from_the_first else ())
        beside_a_position = shown or bool(self._lacking or setups)
        opens = from_the_first and _is_an_opening(score.slots, strictly=beside_a_position)
        opens &= not score.refused
        if opens and not (setups and _may_open_alike(setups[0], score, intro)):
            self._setups = ()
            # A scanner may put the words between the first column and the second.
            second = max(slot.span.start for slot in score.slots[:2])
            return odds_in(self._page, Span(intro.start, max(intro.end, second)))
        if setups:
            # The next line from here may be the other player's.
            self._setups = tuple(replace(setup, turn=None) for setup in setups)
            return Start(setups=setups)
        if shown or self._lacking:
            return Start(missing="these moves start from a diagram that the text does not hold")
        if from_the_first:
            return Start(missing="these moves cannot begin a game, and no position is given")
        number = score.first_ply // 2 + 1
        missing = f"the score begins at move {number}, and no position is given"
        return Start(goes_on=True) if has_parent else Start(missing=missing)


def _after_free_move(odds: Start, move: Description, score: Opening) -> Start:
    file, rank = file_of(move.to.file if move.to else None), move.to.rank if move.to else None
    square = None if file is None or rank is None else chess.square(file, rank - 1)
    if move.distance and (file := file_of(move.man.file)) is not None:
        square = chess.square(file, 1 + move.distance)
    if odds.missing or square is None or chess.square_rank(square) not in (2, 3):
        return Start(missing=odds.missing or "the free move of these odds is not clear")
    board = chess.Board(odds.fen or chess.STARTING_FEN)
    board.set_piece_at(square, board.remove_piece_at(chess.square(chess.square_file(square), 1)))
    board.fullmove_number = score.first_ply // 2 + 1
    message = f"White moves twice, so the game starts with his pawn on {chess.square_name(square)}"
    note = Remark(Severity.NOTE, "odds", message, score.slots[0].span)
    return Start(board.fen(), remarks=(*odds.remarks, note))


def _may_open_alike(setup: Setup, score: Opening, intro: Span) -> bool:
    """Moves that would open a game may as well follow a list of men, or begin a pawn ending."""
    if setup.in_words and setup.span.start >= intro.start:
        return True
    movers = {move.man.kind for slot in score.slots[:4] for move in slot.readings}
    few = chess.popcount(setup.board().occupied) <= _MOST_MEN_IN_AN_ENDING
    return few and movers <= {Kind.PAWN, Kind.KING}


def _is_an_opening(slots: list[Slot], strictly: bool) -> bool:
    """Whether the first moves can begin a game. Beside a diagram, they must be likely to."""
    early = {ply: slot.readings for ply, slot in enumerate(slots[:4]) if slot.readings}
    odd = [ply for ply, moves in early.items() if not any(_may_be_played(m, ply) for m in moves)]
    usual = any(_is_usual(move) for ply in (0, 1) for move in early.get(ply, ()))
    if strictly:
        return not odd and any(_is_usual(move) for move in slots[0].readings)
    # One impossible move among usual ones is a misprint.
    return not odd or (usual and len(odd) == 1 and 1 in early)


def _may_be_played(move: Description, ply: int) -> bool:
    """A rough test, on the words alone, of one of a game's first four moves."""
    kind, rank = move.man.kind, move.to.rank if move.to else None
    if move.to and move.to.side is Side.WHITE and rank:
        rank = min(rank, 9 - rank)  # So early, the mover is on his own half.
    if ply >= 2:
        if kind is Kind.KING:
            return rank == 2 and _is_usual(move)
        return kind is not Kind.ROOK or rank in (1, 2, 3, None)
    if move.takes or move.check or move.mate or move.castles or move.promotes:
        return False
    if kind is Kind.KNIGHT:
        return rank in (3, None)
    return kind in (Kind.PAWN, None) and rank in (3, 4, None)


def _is_usual(move: Description) -> bool:
    file = move.to.file if move.to else move.man.file
    return file is not None and file.man in _USUAL_FILES
