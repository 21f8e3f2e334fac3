"""Says why a line stops: what was understood, why no move fits, and what might mend it."""

from __future__ import annotations

from dataclasses import replace

import chess

from gambett.model.description import Description, Man
from gambett.model.document import Document
from gambett.model.passage import Remark, Severity, Step
from gambett.model.rules import Rules
from gambett.resolve.branch import Branch, Place
from gambett.resolve.fit import claims_something, fitting_moves, names_a_move
from gambett.resolve.names import house_mask, men_mask
from gambett.resolve.position import Position
from gambett.resolve.script import MOST_OPEN_IN_A_ROW, is_ruled, stated_colour
from gambett.resolve.search import Mend
from gambett.resolve.slips import without_claims
from gambett.resolve.solution import Solution, Suggestion
from gambett.resolve.wording import colour_name, describe, listing, man_name


def stop_remark(branch: Branch, document: Document) -> Remark:
    solution, position = branch.solution, Place(branch, len(branch.path)).position
    index = branch.path[-1].next_index if branch.path else 0
    step = solution.script.steps[index]
    code, message = _fault(solution, step, position)
    if solution.suggestions:
        repairs = [_suggest(each, index, solution, document) for each in solution.suggestions]
        lead = "no one repair stands out" if len(repairs) > 1 else "too little bears out a repair"
        message += f"; {lead}: {'; or '.join(repairs)}"
    here = [fit for _, fit in solution.suggestions if fit.index == index and not fit.untold]
    candidates = tuple(dict.fromkeys(fit.before.san(fit.move) for fit in here))
    return Remark(Severity.ERROR, code, message, step.span, candidates)


def _fault(solution: Solution, step: Step, position: Position) -> tuple[str, str]:
    board, decision = position.board, step.decision
    mover = colour_name(board.turn)
    if decision and decision.san is not None:
        return "illegal-correction", f"the correction {decision.san} is no legal move for {mover}"
    if not step.readings:
        return "unread-move", step.problem or "these words could not be read as a move"
    if not solution.misfit:
        return "search-limit", f"more than {MOST_OPEN_IN_A_ROW} moves in a row are left open"
    understood = f"understood as: {describe(step.readings[0])}"
    if not any(board.generate_legal_moves()):
        end = "mate" if board.is_check() else "stalemate"
        return "illegal-move", f"{understood}; but the game has already ended in {end}"
    if stated_colour(step) not in (None, board.turn):
        other = colour_name(not board.turn)
        return "out-of-turn", f"the text gives this move to {other}, but it is {mover}'s turn"
    code, why = why_not(step.readings[0], position, solution.script.setting.rules)
    return "illegal-correction" if is_ruled(step) else code, f"{understood}; but {why}"


def _suggest(suggestion: Suggestion, stop: int, solution: Solution, document: Document) -> str:
    mend, fit = suggestion
    mover = colour_name(fit.before.board.turn)
    if mend is Mend.UNTOLD:
        words = f"a move of {mover}'s is left out"
    else:
        change = fit.change.words if mend is Mend.WORDS else f"the move is {mover}'s"
        words = f"{fit.before.numbered(fit.move)}, if {change}"
    if fit.index == stop:
        return words
    return f"{words} (line {document.locate(solution.script.steps[fit.index].span.start)[0]})"


def why_not(told: Description, position: Position, rules: Rules) -> tuple[str, str]:
    plain = without_claims(told)
    if claims_something(told) and (moves := fitting_moves(plain, position, rules)):
        claim = "stalemate" if told.stalemate else "mate" if told.mate else "that check"
        code = "false-mate" if told.mate or told.stalemate else "false-check"
        if not names_a_move(told):
            return code, f"no move of his {man_name(told.man)} gives {claim}"
        return code, f"{listing([position.san(move) for move in moves])} does not give {claim}"
    if told.castles:
        return "illegal-move", _why_no_castling(told, position, rules)
    return "illegal-move", _why_no_move(told, position)


def _why_no_castling(told: Description, position: Position, rules: Rules) -> str:
    board = position.board
    if fitting_moves(told, position, replace(rules, french_castling=True)):
        return f"the {rules.name} rules allow no castling to those squares (see --rules)"
    if not board.has_castling_rights(board.turn):
        return "his King or his Rooks have moved"
    if board.is_check():
        return "his King is in check"
    if any(board.generate_castling_moves()):
        return "he cannot castle in that way"
    return "a man stands between King and Rook, or the King's way is attacked"


def _why_no_move(told: Description, position: Position) -> str:
    board = position.board
    turn = board.turn
    men = men_mask(told.man, position, turn, turn)
    if not men:
        return f"{colour_name(turn)} has no {_sought(told.man)}"
    targets = house_mask(told.to, turn) if told.to else chess.BB_ALL
    if told.same and position.last:
        targets &= 1 << chess.square_mirror(position.last.to_square)
    aim = f"reach {_squares(targets)}" if 0 < targets.bit_count() <= 8 else "move in that way"
    if told.takes:
        victims = men_mask(told.takes, position, not turn, turn)
        if not victims & targets:
            where = f" on {_squares(targets)}" if victims and targets else ""
            return f"{colour_name(not turn)} has no {_sought(told.takes)}{where}"
        targets &= victims
        name = man_name(told.takes)
        aim = (
            f"take a {name}"
            if targets.bit_count() > 2
            else f"take the {name} on {_squares(targets)}"
        )
    if men.bit_count() > 2:
        return _obstacle(told, board, men, targets) or f"no {man_name(told.man)} of his can {aim}"
    return (
        _obstacle(told, board, men, targets)
        or f"his {man_name(told.man)}, on {_squares(men)}, cannot {aim}"
    )


def _obstacle(told: Description, board: chess.Board, men: int, targets: int) -> str:
    if told.covers and not board.is_check():
        return "there is no check to cover"
    if any(board.generate_legal_moves(men, targets)):
        if told.quiet and targets & board.occupied_co[not board.turn]:
            return f"a man stands on {_squares(targets & board.occupied)}, and none is taken"
        return ""
    if any(board.generate_pseudo_legal_moves(men, targets)):
        return "that would leave his King in check"
    return ""


def _sought(man: Man) -> str:
    return man_name(man) + (" in the place stated" if man.at or man.last_moved else "")


def _squares(mask: chess.Bitboard) -> str:
    return listing([chess.square_name(square) for square in chess.scan_forward(mask)])
