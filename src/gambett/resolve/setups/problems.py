"""Holds a problem and its printed solution to the stipulation."""

from __future__ import annotations

import chess

from gambett.model.passage import Remark, Severity
from gambett.model.reading import Game
from gambett.model.setup import Setup
from gambett.records import replace
from gambett.resolve.setups.mates import LONGEST_CHECKED, MateSearch, TooLongError


def checked(setup: Setup, game: Game) -> tuple[Setup, Game, list[Remark]]:
    """A problem with no solution at all is likelier misprinted or misread than unsound."""
    board, moves = chess.Board(game.fen), setup.mate_in
    if not moves or moves > LONGEST_CHECKED or setup.turn not in (None, board.turn):
        return setup, game, []
    search, first = MateSearch(board), next(iter(game.moves), None)
    try:
        holds = first is not None and search.forces(chess.Move.from_uci(first.uci), moves)
        key = None if holds else search.key(moves)
    except TooLongError:
        return setup, game, []
    remarks = []
    if not (holds or key):
        verdict = f"there is no mate in {moves}, though the text says so"
        if setup.in_doubt or not setup.decision:
            doubt = "; ".join(filter(None, (setup.doubt, verdict)))
            setup = replace(setup, doubt=doubt, doubts=dict.fromkeys(setup.doubts, ()))
    elif key and first:
        verdict = f"{first.san} does not force mate in {moves}, but {board.san(key)} does"
        remarks = [Remark(Severity.WARNING, "wrong-key", verdict, first.span)]
    else:
        verdict = f"{board.san(key) if key else game.moves[0].san} forces mate in {moves}"
    return setup, replace(game, tags={**game.tags, "StipulationCheck": verdict}), remarks
