"""Where a score starts from: the usual position, odds, a diagram, or an earlier game."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import chess

from gambett.model.description import Description, Kind
from gambett.model.document import Span
from gambett.model.homes import file_of
from gambett.model.passage import Remark, Severity, Slot
from gambett.narrative.abbreviated.heading.men import listed_men, square_of
from gambett.narrative.abbreviated.heading.odds import odds_in
from gambett.narrative.abbreviated.layout.page import DIAGRAM, Page
from gambett.narrative.diagrams import Diagram, Men, find_diagrams
from gambett.narrative.odds import Start

_REFERENCE = re.compile(
    r"(?:\bdiag(?:ram)?\.?\s*(?:no\.\s*)?|(?P<bare>^\s*no\.\s*|\bproblem\s+))(?P<number>\d{1,4})\b",
    re.I | re.M,
)
_CAPTION_ABOVE = 40
_MOST_MEN_IN_AN_ENDING = 14
_FARTHEST_RESTART = 2000
_FARTHEST_DIAGRAM = 30_000
_USUAL_FILES = (Kind.KING, Kind.QUEEN, Kind.BISHOP)


class Opening(NamedTuple):
    """How a score begins."""

    slots: list[Slot]
    """Those that are set as the game's own."""
    first_ply: int
    mover: chess.Color
    given: Description | None
    """At the odds of two moves, the free move that was made before the first."""


class Starts:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._men: Men = {}
        self._lacking = ""
        self._last_move = 0

    @cached_property
    def _diagrams(self) -> list[Diagram]:
        return find_diagrams(self._page.document)

    def of(self, score: Opening, intro: Span, *, headed: bool, has_parent: bool) -> Start:
        """Scores must come in order: one with no heading may start where the last one did."""
        if headed or intro.end - self._last_move > _FARTHEST_RESTART:
            self._men, self._lacking = {}, ""
        self._last_move = score.slots[-1].span.end
        start = self._start(score, intro, headed, has_parent)
        same_lack = start.missing == self._lacking or score.first_ply > 1
        if start.missing and self._lacking and same_lack:
            return replace(start, reported=True)
        self._lacking = start.missing
        return start

    def _start(self, score: Opening, intro: Span, headed: bool, has_parent: bool) -> Start:
        if given := score.given:
            return _after_free_move(odds_in(self._page, intro), given, score)
        if men := listed_men(self._page, intro):
            self._men = men
            return _set_up(men, score)
        above = max(intro.start - _CAPTION_ABOVE * headed, self._page.start)
        shown = bool(DIAGRAM.search(self._page.text, above, intro.end))
        from_the_first = score.first_ply < 2
        men = (self._diagram_for(intro) if shown or headed else {}) or (
            self._men if from_the_first else {}
        )
        beside_a_position = shown or bool(self._lacking or men)
        opens = from_the_first and _is_an_opening(score.slots, strictly=beside_a_position)
        if opens and not _is_a_pawn_ending(men, score):
            self._men = {}
            # A scanner may put the words between the first column and the second.
            second = max(slot.span.start for slot in score.slots[:2])
            return odds_in(self._page, Span(intro.start, max(intro.end, second)))
        if men:
            self._men = men
            return _set_up(men, score)
        if shown or self._lacking:
            return Start(missing="these moves start from a diagram that the text does not hold")
        if from_the_first:
            return Start(missing="these moves cannot begin a game, and no position is given")
        number = score.first_ply // 2 + 1
        missing = f"the score begins at move {number}, and no position is given"
        return Start(goes_on=True) if has_parent else Start(missing=missing)

    def _diagram_for(self, intro: Span) -> Men:
        """The diagram that the words refer to by number, or else the one just above."""
        above = [each for each in self._diagrams if intro.start <= each.span.start < intro.end]
        reference = next(reversed(list(_REFERENCE.finditer(self._page.text, *intro))), None)
        if reference is None or (above and above[-1].span.start > reference.start()):
            return above[-1].men if above else {}
        named = [
            diagram
            for diagram in self._diagrams
            if diagram.number == int(reference["number"])
            and diagram.is_problem == bool(reference["bare"])
            and abs(diagram.span.start - intro.end) < _FARTHEST_DIAGRAM
        ]
        named = named or [diagram for diagram in above if diagram.number is None][-1:]
        return min(named, key=lambda each: abs(each.span.start - intro.end)).men if named else {}


def _after_free_move(odds: Start, move: Description, score: Opening) -> Start:
    square = square_of(move, chess.WHITE)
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


def _set_up(men: Men, score: Opening) -> Start:
    board = chess.Board(None)
    board.set_piece_map(men)
    board.turn = score.mover
    board.fullmove_number = score.first_ply // 2 + 1
    board.castling_rights = chess.BB_CORNERS
    board.castling_rights = board.clean_castling_rights()
    if not board.is_valid():
        return Start(missing="the position that the text gives for these moves is not a legal one")
    return Start(board.fen())


def _is_a_pawn_ending(men: Men, score: Opening) -> bool:
    """An ending may begin with pawn moves that would open a game as well."""
    movers = {move.man.kind for slot in score.slots[:4] for move in slot.readings}
    return 0 < len(men) <= _MOST_MEN_IN_AN_ENDING and movers <= {Kind.PAWN, Kind.KING}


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
