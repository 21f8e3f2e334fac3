"""Where a score starts from: the usual position, odds, a diagram, or an earlier game."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cached_property

import chess

from gambett.model.description import Description, Kind
from gambett.model.document import Span
from gambett.model.passage import Remark, Severity, Step
from gambett.narrative.abbreviated.diagrams import (
    Diagram,
    Men,
    file_of,
    find_diagrams,
    listed_men,
    square_of,
)
from gambett.narrative.abbreviated.odds import Start, odds_in
from gambett.narrative.abbreviated.page import DIAGRAM, Page
from gambett.narrative.abbreviated.steps import Score

_REFERENCE = re.compile(
    r"\b(?:diag(?:ram)?\.?\s*(?:no\.\s*)?|(?P<bare>^\s*no\.\s*|problem\s+))(?P<number>\d{1,4})\b",
    re.I | re.M,
)
_CAPTION_ABOVE = 40
_MOST_MEN_IN_AN_ENDING = 14
_FARTHEST_DIAGRAM = 30_000
_USUAL_FILES = (Kind.KING, Kind.QUEEN, Kind.BISHOP)


class Starts:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._men: Men = {}
        self._lacking = False

    @cached_property
    def _diagrams(self) -> list[Diagram]:
        return find_diagrams(self._page)

    def of(self, score: Score, intro: Span, *, headed: bool, has_parent: bool) -> Start:
        """Scores must come in order: one with no heading may start where the last one did."""
        if headed:
            self._men, self._lacking = {}, False
        start = self._start(score, intro, headed, has_parent)
        if start.missing and self._lacking:
            return replace(start, reported=True)
        self._lacking = bool(start.missing)
        return start

    def _start(self, score: Score, intro: Span, headed: bool, has_parent: bool) -> Start:
        if score.entries[0] and (given := score.entries[0].given):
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
        beside_a_position = shown or self._lacking or bool(men)
        if from_the_first and _is_an_opening(score.steps, strictly=beside_a_position):
            if not _is_a_pawn_ending(men, score):
                self._men = {}
                return odds_in(self._page, intro)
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
        references = list(_REFERENCE.finditer(self._page.text, *intro))
        above = [d for d in self._diagrams if intro.start <= d.span.start < intro.end]
        if not references or (above and above[-1].span.end > references[-1].start() - 250):
            return above[-1].men if above else {}
        number, bare = int(references[-1]["number"]), bool(references[-1]["bare"])
        named = [
            diagram
            for diagram in self._diagrams
            if diagram.number == number
            and diagram.is_problem == bare
            and abs(diagram.span.start - intro.end) < _FARTHEST_DIAGRAM
        ]
        return min(named, key=lambda d: abs(d.span.start - intro.end)).men if named else {}


def _after_free_move(odds: Start, move: Description, score: Score) -> Start:
    square = square_of(move, chess.WHITE)
    if move.distance and (file := file_of(move.man.file)) is not None:
        square = chess.square(file, 1 + move.distance)
    if odds.missing or square is None or chess.square_rank(square) not in (2, 3):
        return Start(missing=odds.missing or "the free move of these odds is not clear")
    board = chess.Board(odds.fen or chess.STARTING_FEN)
    board.set_piece_at(square, board.remove_piece_at(chess.square(chess.square_file(square), 1)))
    board.fullmove_number = score.first_ply // 2 + 1
    message = f"White moves twice, so the game starts with his pawn on {chess.square_name(square)}"
    note = Remark(Severity.NOTE, "odds", message, score.steps[0].span)
    return Start(board.fen(), remarks=(*odds.remarks, note))


def _set_up(men: Men, score: Score) -> Start:
    board = chess.Board(None)
    board.set_piece_map(men)
    board.turn = score.colour_at(score.first_ply)
    board.fullmove_number = score.first_ply // 2 + 1
    board.castling_rights = chess.BB_CORNERS
    board.castling_rights = board.clean_castling_rights()
    if not board.is_valid():
        return Start(missing="the position that the text gives for these moves is not a legal one")
    return Start(board.fen())


def _is_a_pawn_ending(men: Men, score: Score) -> bool:
    """An ending may begin with pawn moves that would open a game as well."""
    movers = {move.man.kind for step in score.steps[:4] for move in step.readings}
    return 0 < len(men) <= _MOST_MEN_IN_AN_ENDING and movers <= {Kind.PAWN, Kind.KING}


def _is_an_opening(steps: list[Step], strictly: bool) -> bool:
    """Whether the first moves can begin a game. Beside a diagram, they must be likely to."""
    early = {ply: step.readings for ply, step in enumerate(steps[:6]) if step.readings}
    if not early:
        return True
    possible = [any(_may_be_played(move, ply) for move in moves) for ply, moves in early.items()]
    if strictly:
        return all(possible[:4]) and any(_is_usual(move) for move in early[min(early)])
    return possible[0] or (len(possible) > 1 and all(possible[1:4]))


def _may_be_played(move: Description, ply: int) -> bool:
    """A rough test on the words alone, of a move among the first few of a game."""
    rank = move.to.rank if move.to else None
    if ply >= 2:
        return (
            move.man.kind not in (Kind.ROOK, Kind.KING) or ply >= 4 and move.man.kind is Kind.KING
        )
    if move.takes or move.check or move.mate or move.castles or move.promotes:
        return False
    if move.man.kind is Kind.KNIGHT:
        return rank in (3, None)
    return move.man.kind in (Kind.PAWN, None) and rank in (3, 4, None)


def _is_usual(move: Description) -> bool:
    file = move.to.file if move.to else move.man.file
    return file is not None and file.man in _USUAL_FILES
