"""Sets up the board for a game at odds."""

from __future__ import annotations

import re
from dataclasses import dataclass

import chess

from gambett.model.description import File, Kind, Wing
from gambett.model.document import Span
from gambett.model.passage import Remark, Severity
from gambett.narrative.abbreviated.diagrams import file_of
from gambett.narrative.abbreviated.page import Page
from gambett.parse.abbreviated.ocr import guesses
from gambett.parse.abbreviated.words import NAMES

_FARTHEST_ODDS = 1500
_REMOVE = re.compile(
    r"(?:^|(?<=[.(\[:—-]))\W{0,20}"
    r"(?:Remove|REMOVE|Take off|I?Re[mrn]\w{1,2}v\w(?=\s+[WB]\S{4,6}\s+[KQ]))\s+"
    r"(?P<men>[^()\[\]\d\n]{1,12}(?:[^()\[\]\n]|\n(?! *\n)){1,90})",
    re.MULTILINE,
)
_ODDS = re.compile(
    r"(?:(?P<giver>white|black)\s+(?:gives|giving|concedes|plays\s+without)\s+(?:the\s+odds\s+of\s+)?"
    r"|odds\s+of\s+|(?:gives|giving)\s+(?=his|the))(?:(?:the|a|his)\s+)?"
    r"(?P<men>(?:(?:[KQ]|King|Queen)(?:'s|\.)?\s*)?(?:Rook|Knight|Kt|R|N|Queen|Pawn\s+and\s+(?:\w+\s+)?move)s?\b)",
    re.IGNORECASE,
)
_END_OF_MEN = re.compile(r"\b(?:from|off|before|WHITE\.|and place)\b|\s\d+\.?\s|(?<=[a-z]{3})\.")


@dataclass(frozen=True)
class Start:
    fen: str | None = None
    missing: str = ""
    reported: bool = False
    """The position is missing, as was already said of the score before."""
    goes_on: bool = False
    """It continues an earlier game from its first move number."""
    remarks: tuple[Remark, ...] = ()


def odds_in(page: Page, intro: Span) -> Start:
    """The usual position, less the men that the words above a score take off."""
    text = page.text
    intro = Span(max(intro.start, intro.end - _FARTHEST_ODDS), intro.end)
    if removal := next(reversed(list(_REMOVE.finditer(text, *intro))), None):
        words = _END_OF_MEN.split(removal["men"])[0]
        span = Span(removal.start("men"), removal.start("men") + len(words))
        squares = _removed(words)
        if not squares:
            return Start(missing=f'the men to remove are not clear in "{page.quote(span)}"')
        return Start(_without(squares))
    odds = _ODDS.search(text, max(intro.start, intro.end - 400), intro.end)
    if odds is None or (
        odds[0].isupper() and "\n\n" in text[odds.end() : intro.end][:4] and not odds["giver"]
    ):
        return Start()
    giver = odds["giver"] or ("Black" if "move" in odds["men"].lower() else "White")
    men = "K. B. P." if "move" in odds["men"].lower() else odds["men"]
    squares = _removed(f"{giver} {men}")
    names = " and ".join(map(chess.square_name, squares))
    message = f"by the custom of these odds, the man on {names} is taken off the board"
    note = Remark(Severity.NOTE, "odds", message, Span(*odds.span()))
    return Start(_without(squares), remarks=(note,)) if squares else Start()


def sets_odds(page: Page, span: Span) -> bool:
    return span.end - span.start > len("Remove") and bool(_REMOVE.search(page.text, *span))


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
            # A scanner reads a closing bracket as J.
            elif (guess := guesses(word.removesuffix("J") or word)[0]).cost < 0.8:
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
