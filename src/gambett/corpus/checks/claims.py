"""Tests an author's claims on the board, reading his men and houses with the grammar."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import chess

from gambett.corpus.formats.claims import Claim, Counts, Guards, Play, Turn
from gambett.errors import GambettError
from gambett.movetext import parse_line
from gambett.narrative.single import parse_move
from gambett.parse.phrases import parse_house, parse_man
from gambett.resolve.board.names import men_fitting, squares_of
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.loose_senses import fitting_moves

MAX_POSITIONS = 100_000
"""For one claim. Three turns of any move at all stay within it."""

_Line = tuple[chess.Move, ...]
_SIDES = {"white": [chess.WHITE], "black": [chess.BLACK], "either": chess.COLORS}
_INNER = chess.SquareSet(~(chess.BB_BACKRANKS | chess.BB_FILE_A | chess.BB_FILE_H) & chess.BB_ALL)


class UntestableError(GambettError):
    """A claim's phrases or moves do not make a test."""


@dataclass(frozen=True)
class Verdict:
    holds: bool
    evidence: str
    """What the board shows, in a sentence."""


def judge(claim: Claim) -> Verdict:
    """Raises a `GambettError` if the claim cannot be put to the board."""
    judge = _Judge(claim)
    if claim.guards:
        return judge.guards(claim.guards)
    if claim.counts:
        return judge.counts(claim.counts)
    assert claim.play
    return judge.play(claim.play)


def quoted_phrases(claim: Claim) -> tuple[str, ...]:
    """The names of men and houses, which must stand in the claim's passage."""
    if claim.guards:
        return claim.guards.man, *claim.guards.men, *claim.guards.houses
    return (claim.counts.man,) if claim.counts else ()


class _Judge:
    def __init__(self, claim: Claim) -> None:
        self._read_as = claim.read_as
        self._parse_move = cache(parse_move)
        self._positions = 0
        self._lines = 0
        self._failing: _Line = ()

    def _spelled_out(self, phrase: str) -> str:
        return self._read_as.get(phrase, phrase)

    def guards(self, claim: Guards) -> Verdict:
        played = Position.of_played(parse_line(claim.after))
        findings = []
        for colour in _SIDES[claim.side]:
            position = played.with_turn(colour)
            square = self._man(claim.man, position)
            named = chess.SquareSet(
                [self._man(phrase, position) for phrase in claim.men]
                + [self._house(phrase, position) for phrase in claim.houses]
            )
            guarded = position.board.attacks(square)
            man = f"the {chess.piece_name(position.board.piece_type_at(square) or 0)}"
            man += f" on {chess.square_name(square)}"
            if missed := named - guarded:
                return Verdict(False, f"{man} does not guard {_names(missed)}")
            if claim.only and guarded != named:
                return Verdict(False, f"{man} also guards {_names(guarded - named)}")
            findings.append(f"{man} guards {_names(named)}")
        return Verdict(True, "; ".join(findings))

    def _man(self, phrase: str, position: Position) -> chess.Square:
        return _only(self._men(phrase, position), phrase, "men")

    def _men(self, phrase: str, position: Position) -> list[chess.Square]:
        man = parse_man(self._spelled_out(phrase))
        return men_fitting(man, position, position.board.turn)

    def _house(self, phrase: str, position: Position) -> chess.Square:
        house = parse_house(self._spelled_out(phrase))
        return _only(squares_of(house, position.board.turn), phrase, "houses")

    def counts(self, claim: Counts) -> Verdict:
        start = Position.from_fen()
        homes = self._men(claim.man, start)
        pieces = {start.board.piece_at(home) for home in homes}
        if len(pieces) != 1:
            raise UntestableError(f"{claim.man!r} does not name one kind of man")
        piece = pieces.pop()
        squares = homes if claim.standing == "in-his-first-house" else _INNER
        counts = {square: _nearest_houses(piece, square) for square in squares}
        wrong = [square for square, count in counts.items() if count != claim.houses]
        if not wrong:
            where = (
                f"each of the {len(_INNER)} inner houses" if squares is _INNER else _names(homes)
            )
            return Verdict(True, f"{claim.houses} from {where}")
        return Verdict(
            False,
            f"{claim.houses} from {len(counts) - len(wrong)} of {len(counts)} such houses; "
            f"from {chess.square_name(wrong[0])} it is {counts[wrong[0]]}",
        )

    def play(self, claim: Play) -> Verdict:
        start = Position.of_played(parse_line(claim.after))
        if not self._goes(start, claim.then, ()):
            line = start.board.variation_san(self._failing).replace("...", "... ")
            return Verdict(False, f"it fails after {line}" if line else "no move does so")
        if not self._lines:
            raise UntestableError("no line of play fits its turns, so it would hold of nothing")
        lines = f" in each of {self._lines:,} lines" if self._lines > 1 else ""
        return Verdict(True, f"it is so{lines}")

    def _goes(self, position: Position, turns: tuple[Turn, ...], line: _Line) -> bool:
        self._positions += 1
        if self._positions > MAX_POSITIONS:
            raise UntestableError(f"it needs more than {MAX_POSITIONS:,} positions")
        if not turns:
            self._lines += 1
            return True
        turn, rest = turns[0], turns[1:]
        moves = self._moves(turn.every or turn.some or turn.no, position)
        self._failing = (*line, *moves[:1]) if turn.no else line
        if turn.no:
            return not moves and self._goes(position, (), line)
        outcomes = (self._goes(position.after(move), rest, (*line, move)) for move in moves)
        return all(outcomes) if turn.every else any(outcomes)

    def _moves(self, told: str, position: Position) -> list[chess.Move]:
        if told == "any":
            return list(position.board.legal_moves)
        try:
            return list(filter(None, [position.board.parse_san(told)]))
        except chess.IllegalMoveError:
            return []
        except chess.AmbiguousMoveError:
            raise UntestableError(f"{told} could be more than one move") from None
        except chess.InvalidMoveError:
            return fitting_moves(self._parse_move(self._spelled_out(told)), position)


def _nearest_houses(piece: chess.Piece | None, square: chess.Square) -> int:
    """The old books count a Queen's eight directions as eight houses, so hem the man in."""
    board = chess.BaseBoard("/".join(["p" * 8] * 8))
    board.set_piece_at(square, piece)
    return len(board.attacks(square))


def _only(squares: list[chess.Square], phrase: str, what: str) -> chess.Square:
    if len(squares) != 1:
        raise UntestableError(f"{phrase!r} names {len(squares)} {what}, not one")
    return squares[0]


def _names(squares: chess.SquareSet | list[chess.Square]) -> str:
    return ", ".join(map(chess.square_name, squares))
