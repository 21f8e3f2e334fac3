"""What a reader may try on the board at a doubt: the words as printed, and each rival."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any

import chess

from gambett.export.html.tree import Node
from gambett.model.costs import Cost
from gambett.model.description import Description
from gambett.model.evidence import Evidence, OtherStart
from gambett.model.reading import Game, Move, Status
from gambett.model.rules import MODERN
from gambett.model.wording import listing
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.names import house_mask, men_mask
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.slips import slips
from gambett.resolve.report.mirror import in_source_colours

Trial = dict[str, Any]
"""Its `kind` and `name`, what it `says`, and a move (`uci`), squares (`marks`) or a `fen`."""

_MOST_RIVALS = 8
_MOST_MARKS = 8


class Trials:
    """Works in the book's colours, as the words do, and answers in the game's."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._positions: dict[Node | None, Position] = {}

    def instead_of(self, node: Node) -> list[Trial]:
        """The move as read comes first. Empty if there is nothing else to try."""
        move, position = node.move, self._after(node.parent)
        evidence = move.evidence or Evidence()
        trials = self.after(node.parent, map(self._turned, move.candidates))
        if move.decision and (before := move.decision.before):
            says = "This is read here without the corrections."
            uncorrected = self.after(node.parent, before.candidates)
            trials += (
                it | {"kind": "uncorrected", "says": says}
                for it in uncorrected
                if it["uci"] != move.uci
            )
        if move.status is Status.EMENDED and move.text:
            printed = self._as_printed(evidence, position, move)
            literal = {trial.get("uci") for trial in printed}
            trials = [trial for trial in trials if trial["uci"] not in literal] + printed
        if move.status in (Status.EMENDED, Status.AMBIGUOUS):
            rivals = _rivals(evidence, position, move.status)
            tried = {trial.get("uci") for trial in trials}
            found: dict[str, Trial] = {}
            for rival, says in rivals:
                trial = self._playing("rival", position, rival, says)
                if trial["uci"] not in tried:
                    found.setdefault(trial["uci"], trial)
            trials += islice(found.values(), _MOST_RIVALS)
        trials += self.starts_of(node)
        return trials if len(trials) > 1 else []

    def after(self, node: Node | None, sans: Iterable[str]) -> list[Trial]:
        """Those of the moves, in the book's colours, that can be played there."""
        position, trials = self._after(node), []
        for san in sans:
            with suppress(ValueError):
                trials.append(self._playing("candidate", position, position.board.parse_san(san)))
        return trials

    def starts_of(self, first: Node) -> list[Trial]:
        """The other positions from which the line that begins with this move might go on."""
        return [
            {
                "kind": "printed" if start.printed else "rival",
                "name": start.words,
                "fen": self._turned_fen(start.fen),
                "says": _where(start),
            }
            for start in (first.move.evidence or Evidence()).starts
        ]

    def _as_printed(self, evidence: Evidence, position: Position, shown: Move) -> list[Trial]:
        told, turn = evidence.description, position.board.turn
        side = turn if evidence.side is None else evidence.side
        fitting = literal_moves(told, position, MODERN) if told and side == turn else []
        says = "The words fit this move as they stand."
        trials = [self._playing("printed", position, move, says) for move in fitting]
        if trials := [trial for trial in trials if trial["uci"] != shown.uci][:_MOST_RIVALS]:
            return trials
        if told is None or fitting:
            return [
                {"kind": "printed", "name": "no move", "says": "The position before the words."}
            ]
        return [self._impossible(told, position, side)]

    def _impossible(self, told: Description, position: Position, side: chess.Color) -> Trial:
        named = [chess.SquareSet(mask) for mask in _named(told, position, side)]
        men, aims = (
            [self._turned(chess.square_name(at)) for at in squares if len(squares) <= _MOST_MARKS]
            for squares in named
        )
        says = [
            "The man to move is not on the board." * (not named[0]),
            "The man to be taken is not on the board." * bool(told.takes and not named[1]),
            f"The man to move is on {listing(men, 'or')}." if men else "",
            f"The words point to {listing(aims, 'or')}." if aims else "",
        ]
        trial = {"kind": "printed", "name": "no legal move", "marks": men + aims}
        is_one_move = len(men) == len(aims) == 1 and men != aims
        barred = {"barred": men[0] + aims[0]} if is_one_move else {}
        return trial | barred | {"says": " ".join(filter(None, says))}

    def _playing(self, kind: str, position: Position, move: chess.Move, says: str = "") -> Trial:
        san = position.board.san(move)
        trial = {"kind": kind, "name": self._turned(san), "uci": self._turned(move.uci())}
        return trial | {"inSource": san} | ({"says": says} if says else {})

    def _after(self, node: Node | None) -> Position:
        known = self._positions
        if not known:
            known[None] = Position.from_fen(self._turned_fen(self._game.fen))
        unknown = list(takewhile(lambda each: each not in known, node.lineage())) if node else []
        for each in reversed(unknown):
            known[each] = known[each.parent].after(chess.Move.from_uci(self._turned(each.move.uci)))
        return known[node]

    def _turned(self, move_or_square: str) -> str:
        """From the book's colours to the game's, or back."""
        return in_source_colours(move_or_square, self._game)

    def _turned_fen(self, fen: str) -> str:
        return chess.Board(fen).mirror().fen() if "ColoursSwapped" in self._game.tags else fen


def _where(start: OtherStart) -> str:
    game = f', in "{start.game}"' if start.game else ""
    if start.printed:
        return f"The text puts the line here{game}."
    return f"The text may mean this place{game}." if game else "The line fits here too."


def _named(told: Description, position: Position, side: chess.Color) -> tuple[int, int]:
    """The men who might move, and the houses or the men at which they might aim."""
    men = men_mask(told.man, position, side, side)
    if told.to:
        return men, house_mask(told.to, side)
    return men, men_mask(told.takes, position, not side, side) if told.takes else 0


def _rivals(evidence: Evidence, at: Position, status: Status) -> Iterator[tuple[chess.Move, str]]:
    """The moves that the words allow here, though the game as a whole is against them."""
    told = evidence.description
    if told is None or told.open:
        return
    if status is not Status.EMENDED:
        says = "The words fit this too, but it suits the rest of the text less well."
        yield from ((move, says) for move in literal_moves(told, at, MODERN))
        if evidence.unsure and told.man.kind:
            says = "The man whom the words name could also go here."
            loosely = Description(man=told.man, open=True)
            yield from ((move, says) for move in literal_moves(loosely, at, MODERN))
        return
    for price, changes in slips(told).items():
        for change in changes if price <= Cost.SLIP.points else ():
            says = f"The words fit this if {change.words}; it suits the rest less well."
            yield from ((move, says) for move in literal_moves(change.description, at, MODERN))
