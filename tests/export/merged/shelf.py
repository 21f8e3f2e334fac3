"""Three small books whose games overlap, transpose and differ in what is sure."""

from gambett.model.reading import Status
from gambett.records import replace
from tests.export.made import game, line, reading


def doubted(moves, index, why="either pawn fits"):
    moves[index] = replace(moves[index], status=Status.AMBIGUOUS, explanation=why)
    return moves


def told(title, moves, book, **fields):
    moves = line(moves) if isinstance(moves, str) else moves
    return game(*moves, title=title, metadata=book, **fields)


OLD = {"title": "The Old Primer", "author": "Olde, John", "date": "[1600?]"}
NEW = {"title": "A New Treatise", "author": "Newe", "date": "1750"}

_italian = line("e4 e5 Nf3 Nc6 Bc4")
_italian[3] = replace(_italian[3], variations=(tuple(line("e4 e5 Nf3 d6 d4")[3:]),))
PLAYERS = {"White": "Ashby", "Black": "Dunn", "Date": "1748.??.??"}

SHELF = [
    reading(
        told("Gambit", "e4 e5 f4 exf4", NEW, tags=PLAYERS),
        told("Bishop first", "e4 e5 Bc4 Nc6 Nf3 Bc5", NEW),
        told("Quiet", "e4 e5 Nf3 Nf6", NEW),
    ),
    reading(
        told("First play", _italian, OLD),
        told("Second play", doubted(line("e4 e5 f4 exf4"), 2), OLD),
        told("Third play", doubted(line("d4 d5"), 0, "the word is torn"), OLD),
    ),
    reading(told("A letter", "e4 c5", {})),
]
GAMES = [each for book in SHELF for each in book]
