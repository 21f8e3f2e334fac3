"""Short ways to say what a text was read as."""

import re

import gambett


def games(text, **choices):
    """Each game as SAN without numbers: variations in parentheses, doubtful moves in brackets."""
    return [_line(game.moves) for game in gambett.translate(text, **choices)]


def game(text, **choices):
    (only,) = games(text, **choices)
    return only


def shape(text, **choices):
    """The one game, with `[?]` for each doubtful move, whichever is shown."""
    return re.sub(r"\[[^]]*]", "[?]", game(text, **choices))


def faults(text, **choices):
    return [d for d in gambett.translate(text, **choices).diagnostics if d.severity != "note"]


def _line(moves):
    words = []
    for move in moves:
        words.append(move.san if move.status.certain else f"[{move.san}]")
        words += (f"({_line(variation)})" for variation in move.variations)
    return " ".join(words)
