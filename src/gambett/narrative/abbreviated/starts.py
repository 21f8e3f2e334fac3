"""Where a score starts from: the usual position, odds, a diagram, or an earlier game."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

import chess

from gambett.model.description import Description, File, Kind, Wing
from gambett.model.document import Span
from gambett.model.passage import Remark, Severity, Step
from gambett.narrative.abbreviated.diagrams import Diagram, Men, file_of, find_diagrams, listed_men
from gambett.narrative.abbreviated.page import DIAGRAM, Page
from gambett.narrative.abbreviated.steps import Score
from gambett.parse.abbreviated_ocr import guesses
from gambett.parse.abbreviated_words import NAMES

_REMOVE = re.compile(
    r"(?:^|(?<=[.(\[:—-]))\W{0,20}(?:Remove|REMOVE|Take off)\s+(?P<men>[^()\[\]\d\n]{1,12}(?:[^()\[\]\n]|\n(?! *\n)){1,90})",
    re.MULTILINE,
)
_ODDS = re.compile(
    r"(?:(?P<giver>white|black)\s+(?:gives|giving|concedes|plays\s+without)\s+(?:the\s+odds\s+of\s+)?"
    r"|odds\s+of\s+|(?:gives|giving)\s+(?=his|the))(?:(?:the|a|his)\s+)?"
    r"(?P<men>(?:(?:[KQ]|King|Queen)(?:'s|\.)?\s*)?(?:Rook|Knight|Kt|R|N|Queen|Pawn\s+and\s+(?:\w+\s+)?move)s?\b)",
    re.IGNORECASE,
)
_END_OF_MEN = re.compile(r"\b(?:from|off|before|WHITE\.|and place)\b|\s\d+\.?\s|(?<=[a-z]{3})\.")
_REFERENCE = re.compile(
    r"\b(?:diag(?:ram)?\.?\s*(?:no\.\s*)?|(?P<bare>^\s*no\.\s*|problem\s+))(?P<number>\d{1,4})\b",
    re.I | re.M,
)
_FARTHEST_DIAGRAM = 30_000
_USUAL_FILES = (Kind.KING, Kind.QUEEN, Kind.BISHOP)


@dataclass(frozen=True)
class Start:
    fen: str | None = None
    missing: str = ""
    goes_on: bool = False
    """It continues an earlier game from its first move number."""
    remarks: tuple[Remark, ...] = ()


class Starts:
    def __init__(self, page: Page) -> None:
        self._page = page

    @cached_property
    def _diagrams(self) -> list[Diagram]:
        return find_diagrams(self._page)

    def of(self, score: Score, intro: Span, has_parent: bool) -> Start:
        from_the_first = score.first_ply < 2
        shown = bool(DIAGRAM.search(self._page.text, *intro))
        men = listed_men(self._page, intro)
        if not men and from_the_first and _is_an_opening(score.steps, strictly=shown):
            if self._has_diagram_of_its_own(score, intro):
                return _set_up(self._diagram_for(intro), score)
            return self._odds(intro)
        if men := men or self._diagram_for(intro):
            return _set_up(men, score)
        if shown:
            return Start(missing="these moves start from a diagram that the text does not hold")
        if from_the_first:
            return Start(missing="these moves cannot begin a game, and no position is given")
        if has_parent:
            return Start(goes_on=True)
        number = score.first_ply // 2 + 1
        return Start(missing=f"the score begins at move {number}, and no position is given")

    def _has_diagram_of_its_own(self, score: Score, intro: Span) -> bool:
        """An ending may begin with pawn moves that would open a game as well."""
        men = self._diagram_for(intro) if DIAGRAM.search(self._page.text, *intro) else {}
        return 0 < len(men) <= 14 and not any(
            reading.man.kind not in (Kind.PAWN, Kind.KING)
            for step in score.steps[:4]
            for reading in step.readings
        )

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

    def _odds(self, intro: Span) -> Start:
        text = self._page.text
        if removal := next(reversed(list(_REMOVE.finditer(text, *intro))), None):
            words = _END_OF_MEN.split(removal["men"])[0]
            span = Span(removal.start("men"), removal.start("men") + len(words))
            squares = _removed(words)
            if not squares:
                return Start(
                    missing=f'the men to remove are not clear in "{self._page.quote(span)}"'
                )
            return Start(_without(squares))
        odds = _ODDS.search(text, max(intro.start, intro.end - 400), intro.end)
        if (
            odds is None
            or odds[0].isupper()
            and "\n\n" in text[odds.end() : intro.end][:4]
            and not odds["giver"]
        ):
            return Start()
        giver = odds["giver"] or ("Black" if "move" in odds["men"].lower() else "White")
        men = "K. B. P." if "move" in odds["men"].lower() else odds["men"]
        squares = _removed(f"{giver} {men}")
        names = " and ".join(map(chess.square_name, squares))
        message = f"by the custom of these odds, the man on {names} is taken off the board"
        note = Remark(Severity.NOTE, "odds", message, Span(*odds.span()))
        return Start(_without(squares), remarks=(note,)) if squares else Start()


def _removed(words: str) -> list[chess.Square]:
    """The first squares of the men in "White's Q's Kt. and Black's K. B's P."."""
    from rapidfuzz.distance import Levenshtein

    squares = []
    colour: chess.Color | None = None
    for item in re.split(r"\band\b|,", words):
        names: list[str] = []
        for word in item.split():
            letters = re.sub(r"[^a-z]", "", word.lower())
            slips = {
                side: Levenshtein.distance(letters.removesuffix("s"), side)
                for side in ("white", "black")
            }
            if min(slips.values()) <= 2 and not names:
                colour = slips["white"] < slips["black"]
            elif (guess := guesses(word)[0]).cost < 0.8:
                names += [value for terminal, value in guess.symbols if terminal in NAMES]
        if names:
            square = _first_square(names, colour)
            if square is None:
                return []
            squares.append(square)
    return squares


def _first_square(names: list[str], colour: chess.Color | None) -> chess.Square | None:
    """Odds of a Rook or a Knight are given on the Queen's side unless the text says otherwise."""
    pawn = names[-1] == "pawn"
    officer = names[: len(names) - pawn]
    if colour is None or not 0 < len(officer) <= 2 or (officer == ["king"] and not pawn):
        return None
    if len(officer) == 2 and officer[0] not in tuple(Wing):
        return None
    usual = Wing.KING if pawn else Wing.QUEEN
    file = file_of(File(Kind(officer[-1]), Wing(officer[0]) if len(officer) == 2 else usual))
    return None if file is None else chess.square(file, int(pawn) if colour else 7 - pawn)


def _without(squares: list[chess.Square]) -> str:
    board = chess.Board()
    for square in squares:
        board.remove_piece_at(square)
    return board.fen()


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


def _is_an_opening(steps: list[Step], strictly: bool) -> bool:
    """Whether the first moves can begin a game. Beside a diagram, they must be likely to."""
    early = {ply: step.readings for ply, step in enumerate(steps[:6]) if step.readings}
    if not early:
        return True
    possible = [any(_may_be_played(move, ply) for move in moves) for ply, moves in early.items()]
    if strictly:
        return all(possible[:4]) and any(_is_usual(move) for move in early[min(early)])
    return possible.count(False) <= (len(early) > 1) and any(possible[:2])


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
