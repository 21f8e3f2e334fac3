"""A row for each move, in a form that spreadsheets open rightly."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

import chess

from gambett.export.movetext import bracketed, move_number
from gambett.model.reading import Game, Move
from gambett.text import one_line

COLUMNS = (
    *("source", "game", "title", "white", "black", "variation", "line_of_play", "ply", "side"),
    *("san", "uci", "mark", "fen", "status", "words", "page", "line", "inherited"),
    *("candidates", "explanation", "comment", "decided_by"),
)
Row = Mapping[str, object]

_SIGNS = "=+\\-@＝＋－＠"
_FORMULA = re.compile(f"[{_SIGNS}]")
# Where the comma is the decimal point, a spreadsheet begins a cell at each semicolon.
_BEGINS_A_CELL = re.compile(f';(?="*[{_SIGNS}])')
_LIKE_A_DATE = re.compile(r"\d+(?:[-/]\d+)+|\d+[eE]\d+|0\d+")


def write_csv(games: Iterable[Game]) -> str:
    rows = (row for number, game in enumerate(games, 1) for _, row in rows_of(game, number))
    return write_table(COLUMNS, rows)


def write_table(columns: Sequence[str], rows: Iterable[Row]) -> str:
    """Without the byte order mark, Excel does not take the file for UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    words = _BEGINS_A_CELL.sub("; ", one_line(value))
    return f"'{words}" if _FORMULA.match(words) or _LIKE_A_DATE.fullmatch(words) else words


def rows_of(game: Game, number: int) -> Iterator[tuple[Move, Row]]:
    """The main line, and then each variation in turn."""
    about = {
        "source": game.source,
        "game": number,
        "title": game.title,
        "white": game.tags.get("White"),
        "black": game.tags.get("Black"),
    }
    variations = count()

    def line(moves: tuple[Move, ...], board: chess.Board, told: str) -> Iterator[tuple[Move, Row]]:
        place, forks = {"variation": next(variations)}, []
        for move in moves:
            forks += [(it, board.copy(stack=False), told) for it in move.variations if it]
            numbered = f"{move_number(board.ply())} " if board.turn or not told else ""
            told = f"{told} {numbered}{bracketed(move)}".lstrip()
            side = chess.COLOR_NAMES[board.turn]
            board.push(chess.Move.from_uci(move.uci))
            reached = {"line_of_play": told, "ply": board.ply(), "side": side, "fen": board.fen()}
            yield move, {**about, **place, **reached, **_move(move)}
        for fork in forks:
            yield from line(*fork)

    return line(game.moves, chess.Board(game.fen), "")


def _move(move: Move) -> Row:
    return {
        "san": move.san,
        "uci": move.uci,
        "mark": move.mark,
        "status": move.status.value,
        "words": "" if move.omitted else move.text,
        "page": move.page,
        "line": move.line,
        "inherited": int(move.inherited),
        "candidates": " ".join(move.candidates),
        "explanation": move.explanation,
        "comment": move.comment,
        "decided_by": move.decision and move.decision.by,
    }
