"""Turns annotated games into games as the translator gives them, by playing them on a board."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from pathlib import Path

import chess

from gambett.corpus.formats.decoding import CorpusError
from gambett.corpus.formats.games import ANY, AnnotatedGame, AnnotatedMove
from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.openings import Openings
from gambett.corpus.loading.quotation import find_words
from gambett.corpus.loading.work import Work
from gambett.errors import InputError
from gambett.export.movetext import move_number
from gambett.fen import checked_fen
from gambett.model.document import Span
from gambett.model.reading import Game, Move
from gambett.resolve.board.laws import apply_rules


class Replayer:
    """Replays the games of one work. Raises `CorpusError` at the first fault of a game."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._played: dict[str, Game] = {}

    @cached_property
    def _openings(self) -> Openings:
        return Openings(self._work)

    def game(self, annotated: AnnotatedGame) -> Game:
        if annotated.id not in self._played:
            self._played[annotated.id] = self._replay(annotated)
        return self._played[annotated.id]

    def _replay(self, annotated: AnnotatedGame) -> Game:
        work = self._work
        path = work.path("games" if annotated in work.games else "readings")
        passage = work.cited(annotated.passage, path, annotated.at)
        board = starting_board(annotated.fen, path, annotated.at)
        if not annotated.fen:
            board.turn = annotated.first == "white"
        fen = board.fen()
        inherited = self._inherited(annotated, board, path)
        own = _Line(passage, path).play(board, annotated.moves)
        opening = annotated.opening or self._openings.name(fen, (*inherited, *own))
        named_by = opening and work.bibliography.layers.get("openings", "")
        tags = {"Opening": opening, "OpeningSource": named_by, "Parent": annotated.parent}
        if inherited:
            number = move_number(chess.Board(fen).ply() + len(inherited) - 1)
            tags["BranchPoint"] = f"after {number} {inherited[-1].san}"
            tags["InheritedPlies"] = str(len(inherited))
        game = Game(
            source=f"{work.id}/{annotated.id}",
            title=work.heading(passage),
            fen=fen,
            result=annotated.result,
            moves=(*inherited, *own),
            span=Span(0, len(passage.text)),
            dialect="",
            complete=annotated.complete,
            tags={tag: value for tag, value in tags.items() if value},
            metadata=work.metadata,
        )
        ruled, _ = apply_rules(game, work.rules_in_force)
        if ruled.result != annotated.result:
            cause = f"the result is given as {annotated.result}, but the board says {ruled.result}"
            raise CorpusError("wrong-result", path, annotated.at, cause)
        return ruled

    def _inherited(self, annotated: AnnotatedGame, board: chess.Board, path: Path) -> list[Move]:
        """The parent's own moves, so that one in doubt there is in doubt here."""
        if not (annotated.parent or annotated.inherited):
            return []
        every = self._work.all_games
        earlier = {game.id: game for game in every[: every.index(annotated)]}
        if annotated.parent not in earlier:
            cause = f"the parent {annotated.parent!r} is not an earlier game of this work"
            raise CorpusError("unknown-parent", path, annotated.at, cause)
        parent = self.game(earlier[annotated.parent])
        sans = annotated.inherited.split()
        moves = follow(parent.moves, sans) if parent.fen == board.fen() or not sans else None
        if moves is None:
            cause = f"the inherited moves are not a line of {annotated.parent}"
            raise CorpusError("not-inherited", path, annotated.at, cause)
        for move in moves:
            board.push(chess.Move.from_uci(move.uci))
        return [replace(move, inherited=True, variations=()) for move in moves]


def follow(line: tuple[Move, ...], sans: list[str]) -> list[Move] | None:
    """The moves of a tree that these SANs pick out, if it has them."""
    for index, san in enumerate(sans):
        if index == len(line):
            return None
        if line[index].san != san:
            branches = (follow(other, sans[index:]) for other in line[index].variations)
            rest = next(filter(None, branches), None)
            return [*line[:index], *rest] if rest else None
    return list(line[: len(sans)])


def starting_board(fen: str, path: Path, line: int) -> chess.Board:
    try:
        return chess.Board(checked_fen(fen or chess.STARTING_FEN))
    except InputError as error:
        raise CorpusError("bad-position", path, line, str(error)) from None


class _Line:
    def __init__(self, passage: Passage, path: Path) -> None:
        self._passage, self._path = passage, path

    def play(self, board: chess.Board, line: tuple[AnnotatedMove, ...]) -> tuple[Move, ...]:
        return tuple(self._move(board, annotated) for annotated in line)

    def _move(self, board: chess.Board, annotated: AnnotatedMove) -> Move:
        move = self._legal(board, annotated.san, annotated.at)
        candidates = self._candidates(board, annotated)
        variations = tuple(self.play(board.copy(stack=False), v) for v in annotated.variations)
        span, line = self._place(annotated)
        board.push(move)
        return Move(
            san=annotated.san,
            uci=move.uci(),
            status=annotated.status,
            candidates=candidates,
            text=" ".join(self._passage.text[span.start : span.end].split()),
            line=line,
            span=span,
            page=annotated.page or None,
            explanation=annotated.note,
            variations=variations,
        )

    def _legal(self, board: chess.Board, san: str, at: int) -> chess.Move:
        try:
            move = board.parse_san(san)
        except ValueError:
            move = chess.Move.null()
        if not move:
            cause = f"{san} is not a legal move for {chess.COLOR_NAMES[board.turn].title()} here"
            raise CorpusError("illegal-move", self._path, at, cause)
        if (proper := board.san(move)) != san:
            raise CorpusError("wrong-san", self._path, at, f"{san} is written {proper} here")
        return move

    def _candidates(self, board: chess.Board, annotated: AnnotatedMove) -> tuple[str, ...]:
        san, listed = annotated.san, annotated.candidates
        if not listed or (listed == ANY and not annotated.status.certain):
            return (san,)
        if annotated.status.certain or san not in listed or len(listed) < 2:
            cause = "only a move in doubt has candidates: two or more, itself among them"
            raise CorpusError("wrong-candidates", self._path, annotated.at, cause)
        for candidate in listed:
            self._legal(board, candidate, annotated.at)
        return tuple(dict.fromkeys((san, *listed)))

    def _place(self, annotated: AnnotatedMove) -> tuple[Span, int]:
        passage, at = self._passage, annotated.at
        if passage.text:
            span = find_words(passage, annotated.words, self._path, at, once=True)
            return span, passage.lines.first + passage.text.count("\n", 0, span.start)
        if annotated.line is None or not passage.lines.holds(annotated.line):
            cause = f"a stand-off move needs a 'line' within its passage, {passage.lines}"
            raise CorpusError("line-outside-passage", self._path, at, cause)
        return Span(0, 0), annotated.line
