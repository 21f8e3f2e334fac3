"""What the outputs say in words about a move or a game."""

from __future__ import annotations

from gambett.model.move import Move, Status

MOST_CANDIDATES = 12
"""A longer list is summed up: it means little more than "any move"."""

MEANINGS = {
    Status.STATED: "The words fit one legal move.",
    Status.INFERRED: "Several moves fit the words; the rest of the passage leaves one.",
    Status.AMBIGUOUS: "Several moves still fit the words.",
    Status.SUPPLIED: "The author does not give this move; a legal one stands in.",
    Status.EMENDED: "As printed, the words cannot be true.",
    Status.DECIDED: "A corrections file chose this move.",
}


def move_number(ply: int) -> str:
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"


def sentence(text: str) -> str:
    text = text.strip()
    ended = not text or text.rstrip("\"'”’)").endswith((".", "!", "?"))
    return text if ended else f"{text}."


def standing(move: Move) -> str:
    """Why a bracketed move is bracketed, and what else it might be. Empty for the others."""
    if move.status.certain:
        return ""
    note = f"{move.status.capitalize()}: {sentence(move.explanation or MEANINGS[move.status])}"
    others = [san for san in move.candidates if san != move.san]
    if len(others) > MOST_CANDIDATES and move.status is Status.SUPPLIED:
        return f"{note} {len(others)} other moves would do."
    return f"{note} Also possible: {', '.join(others)}." if others else note


def cut_short(moves: tuple[Move, ...]) -> str:
    if any(move.variations for move in moves):
        return "Cut short: the game or a variation stops at words that could not be read."
    return "Cut short: the words that follow could not be read."
