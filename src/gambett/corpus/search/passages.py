"""Finds passages by a word, or by a position that their games reach."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import chess

from gambett.corpus.formats.decoding import CorpusError
from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.quotation import text_on
from gambett.corpus.loading.work import Work
from gambett.corpus.search.words import WordFinder
from gambett.errors import InputError
from gambett.export.san import san_line
from gambett.model.document import Span
from gambett.model.reading import Game, Move
from gambett.movetext import parse_line

_CONTEXT = 32
_OTHER_SIDE = str.maketrans("12345678", "87654321")


@dataclass(frozen=True, kw_only=True)
class Hit:
    """A passage that has the word, or reaches the position, or both."""

    reference: str
    title: str
    excerpts: tuple[str, ...] = ()
    """Each use of the word, between a little of what stands beside it."""
    moves: str = ""
    """The passage's own way to the position, in SAN."""
    colours_swapped: bool = False
    """The other colour began, so the position is the mirror of the one asked for."""
    in_variation: bool = False
    ends_there: bool = False


def search(corpus: Collection, word: str | None, after: str | None) -> list[Hit]:
    if word is not None and not any(map(str.isalnum, word)):
        raise InputError(f"{word!r} is not a word to search for")
    if word is None and after is None:
        raise InputError("give a word to search for, or the moves that lead to a position")
    target = None if after is None else parse_line(after)
    finder = WordFinder(corpus.lexicon, corpus.known_terms)
    hits = []
    for work in corpus.works:
        for passage in work.passages:
            excerpts = tuple(_excerpts(corpus, work, passage, finder, word)) if word else ()
            if word and not excerpts:
                continue
            hit = Hit(reference=f"{work.id}/{passage.id}", title=work.heading(passage))
            found = hit if target is None else _reaching(corpus, work, passage, target, hit)
            if found:
                hits.append(replace(found, excerpts=excerpts))
    return hits


def same_games(corpus: Collection, game: Game) -> list[str]:
    """The other games with the same main line, whichever colour began them."""
    line, same = _main_line(game), []
    for work in corpus.works:
        # A fault in another work is for `check` to report, and no reason to refuse this one.
        with suppress(CorpusError):
            same += [each.source for each in corpus.games(work.id) if _main_line(each) == line]
    return [source for source in same if source != game.source]


def _main_line(game: Game) -> tuple[str, ...]:
    """As if White had begun."""
    men, turn, *_ = game.fen.split()
    if turn == "w":
        return men, *(move.uci for move in game.moves)
    mirrored = "/".join(reversed(men.swapcase().split("/")))
    return mirrored, *(move.uci.translate(_OTHER_SIDE) for move in game.moves)


def _excerpts(
    corpus: Collection, work: Work, passage: Passage, finder: WordFinder, word: str
) -> Iterator[str]:
    text = passage.text
    if not text and (document := corpus.sources.document(work, work.source_of(passage))):
        text = text_on(document, passage.lines)
    text = " ".join(text.split())
    if spans := finder.find(word, text):
        yield from (_around(text, span) for span in spans)
        return
    games = [game for game in work.games if game.passage == passage.id]
    labels = [
        ("title", passage.title),
        *(("opening", game.opening) for game in games),
        *(("commentary", game.commentary) for game in games),
    ]
    for label, note in labels:
        yield from (f"({label}) {_around(note, span)}" for span in finder.find(word, note)[:1])


def _around(text: str, span: Span) -> str:
    start, end = max(span.start - _CONTEXT, 0), span.end + _CONTEXT
    before, after = text[start : span.start], text[span.end : end]
    if start:
        before = "..." + before.split(" ", 1)[-1]
    if end < len(text):
        after = after.rsplit(" ", 1)[0] + "..."
    return f"{before}*{text[span.start : span.end]}*{after}"


def _reaching(
    corpus: Collection, work: Work, passage: Passage, target: chess.Board, hit: Hit
) -> Hit | None:
    for _, game in corpus.games_in(work, passage):
        board = chess.Board(game.fen)
        swapped = board.turn != target.root().turn
        path = _path_to(target.mirror() if swapped else target, board, game.moves)
        if path is not None:
            main = all(a is b for a, b in zip(path, game.moves, strict=False))
            bare = tuple(replace(move, variations=()) for move in path)
            return replace(
                hit,
                moves=san_line(replace(game, moves=bare)),
                colours_swapped=swapped,
                in_variation=not main,
                ends_there=main and len(path) == len(game.moves),
            )
    return None


def _path_to(target: chess.Board, board: chess.Board, line: tuple[Move, ...]) -> list[Move] | None:
    """The moves that lead there, by the line itself if it can, and else by a variation."""
    branches = []
    for index in range(len(line) + 1):
        if board.turn == target.turn and chess.BaseBoard.__eq__(board, target):
            return list(line[:index])
        if index < len(line):
            branches += [(index, board.copy(stack=False), v) for v in line[index].variations]
            board.push(chess.Move.from_uci(line[index].uci))
    for index, start, variation in branches:
        if (path := _path_to(target, start, variation)) is not None:
            return [*line[:index], *path]
    return None
