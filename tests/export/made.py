"""Readings made by hand, so that the writers are tested apart from the translator."""

import chess

from gambett.model.document import Span
from gambett.model.passage import Remark, Severity
from gambett.model.reading import Game, Move, Reading, Status, diagnose
from gambett.records import replace
from gambett.source import text_document

BLACK_BEGINS = chess.STARTING_FEN.replace(" w ", " b ")

TEXT = """CHAP. I. A short mate.

Black plays his King's pawn one house. White answers with a Rook's pawn. Black brings
out his Queen, and White plays as he likes. Then comes the Bishop; White forgets to guard
(he should have pushed his King's pawn, and met the Knight), and the Queen gives mate.

CHAP. II. A game that breaks off.

White begins with the Queen's pawn, and Black frobs the wizard.
"""


def span_of(words, text=TEXT):
    start = text.index(words)
    return Span(start, start + len(words))


def move(san, uci, words="", status="stated", **fields):
    span = span_of(words)
    fields = {"candidates": (san,), "text": " ".join(words.split()), **fields}
    line = TEXT.count("\n", 0, span.start) + 1
    return Move(san=san, uci=uci, status=Status(status), line=line, span=span, **fields)


def game(*moves, **fields):
    usual = {"source": "book.txt", "title": "", "fen": chess.STARTING_FEN, "result": "*"}
    span = moves[0].span.through(moves[-1].span) if moves else Span(0, 0)
    return Game(moves=moves, span=span, dialect="prose", **usual | fields)


def line(sans, fen=chess.STARTING_FEN):
    board = chess.Board(fen)
    return [move(san, board.push_san(san).uci()) for san in sans.split()]


def reading(*games, remarks=(), text=TEXT):
    document = text_document(text, "book.txt")
    return Reading(games, tuple(diagnose(remark, document) for remark in remarks), document)


DEFENCE = (move("e3", "e2e3", "pushed his King's pawn"), move("Nc6", "b8c6", "met the Knight"))
MATE = game(
    move("e6", "e7e6", "Black plays his King's pawn one house"),
    move(
        "a3",
        "a2a3",
        "White answers with a Rook's pawn",
        "ambiguous",
        candidates=("a3", "h3"),
        explanation="either Rook's pawn fits",
    ),
    move("Qf6", "d8f6", "Black brings\nout his Queen", "inferred"),
    move("b3", "b2b3", "White plays as he likes", "supplied", explanation="any move will do"),
    move("Bc5", "f8c5", "Then comes the Bishop", comment="A strong post"),
    move("h3", "h2h3", "White forgets to guard", "supplied", variations=(DEFENCE,)),
    move("Qxf2#", "f6f2", "the Queen gives mate", ruling="This is a gracious mate."),
    title="CHAP. I. A short mate.",
    fen=BLACK_BEGINS,
    result="0-1",
)
BROKEN = game(
    move("d4", "d2d4", "White begins with the Queen's pawn"),
    title="CHAP. II. A game that breaks off.",
    complete=False,
)
UNREAD = Remark(Severity.ERROR, "unread-move", "no move is read", span_of("Black frobs the wizard"))
SAMPLE = reading(MATE, BROKEN, remarks=[UNREAD])

HOSTILE = (
    '} 9. Qh8 { "q" \\ [%clk 0:01] [ %eval 9]\n\n%skip\n[Event "x"] ; $3 \x1b[31m\x00\x9b\u202e'
    "</script><script>document.title='taken'</script><img src=x onerror=alert(1)> &amp; {{ 7*7 }}"
)


def saying(words):
    """A game that has these words wherever a book's words can stand."""
    first, second = line("e4 e5")
    first = replace(first, text=words, comment=words, status=Status.EMENDED, explanation=words)
    book = dict.fromkeys(("title", "author", "date", "place", "id"), words)
    return game(first, second, title=words, source=words, tags={"White": words}, metadata=book)
