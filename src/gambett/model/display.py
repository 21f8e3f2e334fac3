"""How a game and a reading show themselves in a notebook, which may strip scripts and styles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape

import chess
import chess.svg

from gambett.model.move import Move, walk
from gambett.model.notes import cut_short, move_number, standing
from gambett.text import one_line, shorten

MOST_ROWS = 10
_NO_MATHEMATICS = 'class="tex2jax_ignore mathjax_ignore"'
_LEFT = 'style="text-align: left"'
_LONGEST_CELL = 70


def game_html(heading: str, fen: str, moves: tuple[Move, ...], result: str, complete: bool) -> str:
    """The position at which the main line ends, the moves, and why any is bracketed."""
    board = chess.Board(fen)
    ply = board.ply()
    for move in moves:
        board.push(chess.Move.from_uci(move.uci))
    diagram = chess.svg.board(board, size=280, lastmove=board.peek() if moves else None)
    doubts = [f"[{move.san}] {standing(move)}" for move in walk(moves) if not move.status.certain]
    notes = [*_first(doubts, "in brackets"), *[cut_short(moves)] * (not complete)]
    return (
        f'<div {_NO_MATHEMATICS} style="display: flex; flex-wrap: wrap; gap: 1em">{diagram}'
        f'<div style="flex: 1 1 18em"><p><b>{_text(heading)}</b></p>'
        f"<p>{' '.join(_line(moves, ply))} {_text(result)}</p>"
        f"{''.join(f'<p><small>{_text(note)}</small></p>' for note in notes)}</div></div>"
    )


def table_html(caption: str, heads: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """The first rows, and a count of the rest."""

    def row(tag: str, cells: Sequence[object]) -> str:
        texts = (_text(shorten(str(cell), _LONGEST_CELL)) for cell in cells)
        return f"<tr>{''.join(f'<{tag} {_LEFT}>{text}</{tag}>' for text in texts)}</tr>"

    body = "".join(row("td", cells) for cells in rows[:MOST_ROWS])
    table = f"<table><thead>{row('th', heads)}</thead><tbody>{body}</tbody></table>" if rows else ""
    rest = f"<p>And {len(rows) - MOST_ROWS:,} more.</p>" if len(rows) > MOST_ROWS else ""
    return f"<div {_NO_MATHEMATICS}><p>{_text(caption)}</p>{table}{rest}</div>"


def _first(notes: list[str], what: str) -> list[str]:
    rest = len(notes) - MOST_ROWS
    return [*notes[:MOST_ROWS], f"And {rest:,} more {what}."] if rest > 0 else notes


def _line(moves: tuple[Move, ...], first: int) -> Iterator[str]:
    interrupted = True
    for ply, move in enumerate(moves, first):
        number = f"{move_number(ply)}&nbsp;" if interrupted or ply % 2 == 0 else ""
        shown = _text(move.san) if move.status.certain else f"<b>[{_text(move.san)}]</b>"
        yield f'{number}<span title="{_text(move.text)}">{shown}{_text(move.mark)}</span>'
        yield from (f"({' '.join(_line(variation, ply))})" for variation in move.variations)
        interrupted = bool(move.variations)


def _text(words: str) -> str:
    return escape(one_line(words))
