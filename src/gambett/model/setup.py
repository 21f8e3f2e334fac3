"""A position that a book prints: as a list of men, in a notation, or as a diagram."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import chess

from gambett.model.document import Document, Span
from gambett.model.move import Decision, Status

PROBLEM, DIAGRAM = "problem", "diagram"
"""Two of the kinds that a caption may give."""


@dataclass(frozen=True)
class Setup:
    """The men as their reader found them, before any move is tied to them."""

    span: Span
    """Its words. A picture's is the empty span at the place where it stands."""
    placement: str
    """The first field of a FEN."""
    image: str | None = None
    """The picture, as the file names it."""
    turn: chess.Color | None = None
    """Who is to move, if that is stated."""
    doubts: Mapping[chess.Square, tuple[chess.Piece | None, ...]] = field(default_factory=dict)
    """Each square in doubt, with what else may stand there, the likeliest first. None is no man."""
    doubt: str = ""
    """Why it is not certain, in a clause."""
    inferred: bool = False
    """The laws of chess or the book's moves have settled what the print left open."""
    rivals: tuple[str, ...] = ()
    """If they are few, all the other placements that it may have. The moves may choose."""
    in_words: bool = False
    """It is a list or a notation, and no diagram."""
    fields: str = ""
    """The later fields of its FEN, if they are printed."""
    title: str = ""
    kind: str = ""
    """What its caption calls it: a problem, a diagram or an example."""
    number: int | None = None
    task: Span | None = None
    """The words that set a task, or only say who is to move."""
    mate_in: int | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    """For the games that start from it."""
    decision: Decision | None = None
    """An editor has set some of its squares."""

    @property
    def in_doubt(self) -> bool:
        return bool(self.doubts or self.doubt)

    @property
    def status(self) -> Status:
        if self.in_doubt:
            return Status.AMBIGUOUS
        if self.decision:
            return Status.DECIDED
        return Status.INFERRED if self.inferred else Status.STATED

    @property
    def reason(self) -> str:
        """What is in doubt, in words."""
        squares = ", ".join(map(chess.square_name, sorted(self.doubts)))
        return f"{self.doubt} ({squares})" if self.doubt and squares else self.doubt or squares

    def board(self) -> chess.Board:
        """White moves unless Black is said to. Kings and rooks at home may castle."""
        board = chess.Board(f"{self.placement} {self.fields or 'w KQkq'}")
        board.turn = self.turn is not chess.BLACK
        board.castling_rights = board.clean_castling_rights()
        return board


@dataclass(frozen=True, kw_only=True)
class PrintedPosition:
    """A diagram or a list of men, whether or not moves follow it."""

    source: str
    line: int
    span: Span
    page: str | None
    image: str | None
    """The picture, as the file names it."""
    fen: str
    status: Status
    """`stated` or `inferred` only if nothing is in doubt."""
    doubts: tuple[str, ...]
    """The squares in doubt, by name."""
    doubt: str = ""
    """What is in doubt, in words."""
    decision: Decision | None = None


def printed(setup: Setup, document: Document, fen: str | None = None) -> PrintedPosition:
    """`fen` is the position as a game has it, which also shows who is to move."""
    return PrintedPosition(
        source=document.name,
        line=document.locate(setup.span.start)[0],
        span=setup.span,
        page=document.page_at(setup.span.start),
        image=setup.image,
        fen=fen or setup.board().fen(),
        status=setup.status,
        doubts=tuple(map(chess.square_name, sorted(setup.doubts))),
        doubt=setup.reason,
        decision=setup.decision,
    )
