"""A work or a passage as the terminal shows it: text beside moves, a board, and the notes."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator

import chess

from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.work import Work
from gambett.corpus.views import notes
from gambett.corpus.views.exporting import readings_of
from gambett.export.movetext import bracketed, first_ply, move_number
from gambett.export.san import san_line
from gambett.model.document import Document, Span
from gambett.model.notes import cut_short, sentence, standing
from gambett.model.reading import Game, Move

WIDTH = 88
_MOVE_COLUMN = 18


def wrapped(text: str, label: str = "", indent: int = 0) -> str:
    """The text in a column of its own, with the label beside its first line."""
    label = f"{label} ".ljust(indent) if label else " " * indent
    lines = textwrap.wrap(
        " ".join(text.split()),
        WIDTH,
        initial_indent=label,
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
        break_long_words=False,
    )
    return "\n".join(lines) or label.rstrip()


def show_work(corpus: Collection, work: Work) -> str:
    blocks = [work.id, *_notes(notes.on_work(work))]
    if games := list(_family(corpus, work)):
        related = any(game.parent for game in work.all_games)
        heading = "Games, each under the one from which it goes on:" if related else "Games:"
        blocks.append("\n".join([heading, *games]))
    if others := [passage for passage in work.passages if not passage.tells_game]:
        rows = (wrapped(work.heading(each), f"  {each.id}", 22) for each in others)
        blocks.append("\n".join(["Other passages:", *rows]))
    return "\n\n".join(blocks) + "\n"


def _family(corpus: Collection, work: Work) -> Iterator[str]:
    lineages: dict[str, tuple[int, ...]] = {"": ()}
    rows = {}
    for index, annotated in enumerate(work.all_games):
        game = corpus.replay(work, annotated)
        lineage = lineages[annotated.id] = (*lineages.get(annotated.parent, ()), index)
        label = "  " * len(lineage) + annotated.id
        rows[lineage] = wrapped(game.title + notes.branch_point(game), label, 22)
    return (rows[lineage] for lineage in sorted(rows))


def show_passage(corpus: Collection, work: Work, passage: Passage) -> str:
    (reading,) = readings_of(corpus, work, (passage,))
    lines = "line" if passage.lines.first == passage.lines.last else "lines"
    place = f"{notes.citation(work)}; {passage.source}, {lines} {passage.lines}"
    blocks = [f"{work.id}/{passage.id}: {work.heading(passage)}\n{wrapped(place)}"]
    if passage.text and reading.games:
        blocks.append("\n".join(_text_beside_moves(reading.document, reading.games)))
    elif not reading.games:
        document = reading.document
        text = passage.text or document.quote(document.window)
        blocks.append("\n".join(wrapped(line, indent=4) for line in text.split("\n")))
    for game in reading.games:
        if not passage.text:
            blocks.append("\n".join(_lines_beside_moves(game)))
        blocks += [wrapped(_score(game)), board_after(game), *_notes(_on_moves(game))]
    blocks += _notes(notes.on_passage(corpus, work, passage))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _notes(every: Iterable[notes.Note]) -> list[str]:
    def paragraphs(note: notes.Note) -> str:
        if "\n\n" not in note.text:
            return wrapped(f"{note.heading}: {note.text}")
        parts = (wrapped(part, "  -", 4) for part in note.text.split("\n\n"))
        return "\n".join([f"{note.heading}:", *parts])

    return [paragraphs(note) for note in every]


def _score(game: Game) -> str:
    ending = "" if game.complete else f" {cut_short(game.moves)}"
    return f"{san_line(game)} {game.result}{ending}"


def _numbered(line: tuple[Move, ...], ply: int, depth: int = 0) -> Iterator[tuple[str, Move]]:
    for offset, move in enumerate(line, ply):
        label = f"{move_number(offset)} {bracketed(move)}"
        if not move.inherited:
            yield f"{'(' * min(depth, 3)}{label}{')' * min(depth, 3)}", move
        for variation in move.variations:
            yield from _numbered(variation, offset, depth + 1)


def _text_beside_moves(document: Document, games: tuple[Game, ...]) -> Iterator[str]:
    """The whole passage in its own order, cut after the words of each move."""
    moves = [pair for game in games for pair in _numbered(game.moves, first_ply(game))]
    text, start = document.text, 0
    for label, move in sorted(moves, key=lambda pair: pair[1].span):
        words = Span(max(move.span.start, start), max(move.span.end, start))
        end = len(text) - len(text[words.end :].lstrip(".,;:"))
        marked = f"{text[start : words.start]}*{document.quote(words)}*{text[words.end : end]}"
        yield wrapped(marked, label, _MOVE_COLUMN)
        start = end
    if text[start:].strip():
        yield wrapped(text[start:], indent=_MOVE_COLUMN)


def _lines_beside_moves(game: Game) -> Iterator[str]:
    for label, move in _numbered(game.moves, first_ply(game)):
        page = f", page {move.page}" if move.page else ""
        yield wrapped(f"line {move.line}{page}  {move.text}", label, _MOVE_COLUMN)


def _on_moves(game: Game) -> Iterator[notes.Note]:
    for label, move in _numbered(game.moves, first_ply(game)):
        said = (standing(move) or sentence(move.explanation), move.ruling)
        if any(said):
            yield notes.Note(label, " ".join(filter(None, said)))


def board_after(game: Game) -> str:
    """The last position. Letters read alike on a dark terminal and a light one; figures do not."""
    board = chess.Board(game.fen)
    for move in game.moves:
        board.push(chess.Move.from_uci(move.uci))
    ranks = (f"    {8 - index}  {row}" for index, row in enumerate(str(board).split("\n")))
    return "\n".join([*ranks, f"       {' '.join(chess.FILE_NAMES)}    (White in capitals)"])
