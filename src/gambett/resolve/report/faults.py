"""Says why a line stops: what was understood, why no move fits, and what might mend it."""

from __future__ import annotations

import chess

from gambett.model.costs import MARGIN, Cost
from gambett.model.description import Description, Man
from gambett.model.document import Document
from gambett.model.passage import Remark, Severity, Slot
from gambett.model.rules import Rules
from gambett.model.wording import colour_name, describe, listing, man_name
from gambett.records import replace
from gambett.resolve.board.fit import claims_something, names_a_move
from gambett.resolve.board.names import house_mask, men_mask
from gambett.resolve.board.position import Position
from gambett.resolve.decoder.loose_senses import fitting_moves
from gambett.resolve.decoder.rivals import Outcome
from gambett.resolve.decoder.script import MOST_OPEN_IN_A_ROW, is_ruled
from gambett.resolve.decoder.slips import without_claims
from gambett.resolve.decoder.step import Edge, Step
from gambett.resolve.report.verdicts import Judge

_MOST_SUGGESTIONS = 5
_NO_REPAIRS = frozenset({Cost.MISPRINTED, Cost.MISREAD})
_FAR_BACK = 8
_NOT_THERE = "the moves in `after` lead to no place of the game from which this line replays"
_UNPLACED = "this line fits after none of the moves told before it"


def stop_remark(stop: Step, outcome: Outcome, judge: Judge, document: Document) -> Remark:
    """The error for the first slot that is not read. The judge is told of the moves suspected."""
    script, before = outcome.edges.script, stop.before
    slot = script.slots[stop.slot]
    assert before is not None
    if slot.anchor.path is not None:
        return Remark(Severity.ERROR, "illegal-correction", _NOT_THERE, slot.span)
    if slot.onward is None and slot.readings and not is_ruled(slot):
        return Remark(Severity.ERROR, "unplaced-line", _UNPLACED, slot.span)
    if stop.slot in script.too_open:
        message = f"more than {MOST_OPEN_IN_A_ROW} moves in a row are left open"
        return Remark(Severity.ERROR, "search-limit", message, slot.span)
    if slot.numbers and slot.numbers[0] > (due := script.number_due(before)) + 1:
        message = f"the numbers jump from {due} to {slot.numbers[0]}: too many moves are missing"
        return Remark(Severity.ERROR, "unread-move", message, slot.span)
    code, message = _fault(slot, before.position, script.setting.rules)
    repairs = _repairs(before, outcome, judge) if slot.readings else []
    for repair in repairs:
        judge.suspect(repair, slot)
    if words := list(dict.fromkeys(_suggest(r, stop, script.slots, document) for r in repairs)):
        lead = "no one repair stands out" if len(words) > 1 else "too little bears out a repair"
        message += f"; {lead}: {'; or '.join(words)}"
    here = (r.fit.san for r in repairs if r.fit and r.slot == stop.slot and r.edge is Edge.PLAY)
    return Remark(Severity.ERROR, code, message, slot.span, tuple(dict.fromkeys(here)))


def _repairs(before: Step, outcome: Outcome, judge: Judge) -> list[Step]:
    """Where each of the cheapest ways past the slot leaves the path shown."""
    past = outcome.search.ways_past(before) if outcome.search else []
    ways = [way for way in past if _NO_REPAIRS.isdisjoint(way.costs)]
    forcing = any(map(claims_something, outcome.edges.slots[before.index].readings))
    near = [way for way in ways if way.total <= ways[0].total + Cost.FAR_SIDE.points + MARGIN]
    firsts = (judge.own_steps(way)[0] for way in near)
    # A change long before, for the sake of a move that claims nothing, is far-fetched.
    likely = [
        step
        for step in firsts
        if step.fit
        and _NO_REPAIRS.isdisjoint(step.costs)
        and (forcing or before.index - step.slot < _FAR_BACK)
    ]
    return likely[:_MOST_SUGGESTIONS]


def _fault(slot: Slot, position: Position, rules: Rules) -> tuple[str, str]:
    board, decision = position.board, slot.decision
    mover = colour_name(board.turn)
    if decision and decision.san is not None:
        return "illegal-correction", f"the correction {decision.san} is no legal move for {mover}"
    if not slot.readings:
        return "unread-move", slot.problem or Cost.ILLEGIBLE.words
    understood = f"understood as: {describe(slot.readings[0])}"
    if not any(board.generate_legal_moves()):
        end = "mate" if board.is_check() else "stalemate"
        return "illegal-move", f"{understood}; but the game has already ended in {end}"
    if slot.side not in (None, board.turn):
        other = colour_name(not board.turn)
        return "out-of-turn", f"the text gives this move to {other}, but it is {mover}'s turn"
    if fitting_moves(slot.readings[0], position, rules):
        return "unread-move", f"{understood}; but too much that follows is lost or does not replay"
    code, why = why_not(slot.readings[0], position, rules)
    return "illegal-correction" if is_ruled(slot) else code, f"{understood}; but {why}"


def _suggest(repair: Step, stop: Step, slots: list[Slot], document: Document) -> str:
    fit = repair.fit
    assert fit is not None
    mover = colour_name(fit.before.board.turn)
    if repair.edge is Edge.GAP:
        words = f"a move of {mover}'s is left out"
    else:
        change = f"the move is {mover}'s" if Cost.WRONG_SIDE in repair.costs else fit.change.words
        words = f"{fit.numbered}, if {change}" if change else fit.numbered
    if repair.slot == stop.slot:
        return words
    return f"{words} (line {document.locate(slots[repair.slot].span.start)[0]})"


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
