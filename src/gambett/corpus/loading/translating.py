"""Has the translator read a work's stand-off passages, and records the moves without the text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import chess

from gambett.corpus.formats.decoding import needed_to_translate
from gambett.corpus.formats.games import ANY, AnnotatedGame, AnnotatedMove, Notice, RecordedEntry
from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.entries import EntryRecorder
from gambett.corpus.loading.quotation import span_of
from gambett.corpus.loading.replay import starting_board
from gambett.corpus.loading.work import Work
from gambett.corrections.editor import load_corrections
from gambett.model.document import Document, Span
from gambett.model.notes import MOST_CANDIDATES
from gambett.model.passage import Severity
from gambett.model.reading import Game, Move, Reading, Status, walk
from gambett.pipeline import Options, read_document

_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”')


class Translation(NamedTuple):
    """What the translator makes of one stand-off passage today."""

    passage: Passage
    reading: Reading
    """Only the passage's games and diagnostics."""


def stand_off(work: Work) -> list[Passage]:
    return [passage for passage in work.passages if passage.tells_game and not passage.text]


def translate_quoted(corpus: Collection, work: Work, passage: Passage) -> Reading:
    return _read(corpus, work, work.document(passage), passage)


def translate_stand_off(corpus: Collection, work: Work) -> list[Translation] | None:
    """None unless every source that is needed is at hand."""
    whole: dict[str, Reading] = {}
    translations = []
    for passage in stand_off(work):
        # Games go on from one another, so a passage is read alone only for its own position.
        if passage.fen or passage.source not in whole:
            lines = passage.lines if passage.fen else None
            document = corpus.sources.document(work, work.source_of(passage), lines)
            if document is None:
                return None
            reading = _read(corpus, work, document, passage)
            if not passage.fen:
                whole[passage.source] = reading
        else:
            reading = whole[passage.source]
        translations.append(Translation(passage, _within(passage, reading)))
    return translations


def _read(corpus: Collection, work: Work, document: Document, passage: Passage) -> Reading:
    path = work.path("corrections")
    with needed_to_translate(path):
        corrections = load_corrections(path) if path.exists() and not passage.text else None
    start = starting_board(passage.fen, work.path("passages"), passage.at)
    options = Options(
        fen=start.fen() if passage.fen else None,
        rules=work.rules_in_force,
        corrections=corrections,
        lexicon=None if work.is_shipped else corpus.lexicon,
        apparatus=False,
    )
    return read_document(document, options)


def _within(passage: Passage, reading: Reading) -> Reading:
    def first_line(game: Game) -> int:
        own = (move.line for move in game.moves if not move.inherited)
        return next(own, reading.document.locate(game.span.start)[0])

    return Reading(
        tuple(game for game in reading.games if passage.lines.holds(first_line(game))),
        tuple(each for each in reading.diagnostics if passage.lines.holds(each.line)),
        reading.document,
        reading.coverage.within(span_of(reading.document, passage.lines)),
    )


def record(translations: list[Translation]) -> list[AnnotatedGame]:
    """The games as readings.yaml holds them."""
    games: list[AnnotatedGame] = []
    told_in: dict[tuple[str, Span], str] = {}
    titles = {game.title: passage.title for passage, reading in translations for game in reading}
    for passage, reading in translations:
        recorder = EntryRecorder(reading)
        for part, game in enumerate(reading.games, 1):
            entry_for = partial(recorder.entry, game)
            inherited = [move for move in game.moves if move.inherited]
            parent = told_in.get((game.source, inherited[-1].span), "") if inherited else ""
            men, turn, *rest = game.fen.split()
            usual = men == chess.STARTING_BOARD_FEN and rest == chess.STARTING_FEN.split()[2:]
            annotated = AnnotatedGame(
                passage=passage.id,
                part=part,
                first="black" if usual and turn == "b" else "white",
                fen="" if usual else game.fen,
                result=game.result,  # type: ignore[arg-type]
                complete=game.complete,
                parent=passage.id if "ContinuedFrom" in game.tags else parent,
                inherited=" ".join(move.san for move in inherited),
                notices=tuple(_notices(reading, titles)) if part == 1 else (),
                moves=tuple(_move(it, titles, entry_for) for it in game.moves if not it.inherited),
            )
            games.append(annotated)
            for move in walk(game.moves):
                told_in.setdefault((game.source, move.span), annotated.id)
    return games


def _move(
    move: Move, titles: Mapping[str, str], entry_for: Callable[[Move], RecordedEntry | None]
) -> AnnotatedMove:
    candidates = () if move.status.certain or len(move.candidates) < 2 else move.candidates
    if move.status is Status.SUPPLIED and len(candidates) > MOST_CANDIDATES:
        candidates = ANY
    return AnnotatedMove(
        san=move.san,
        status=move.status,
        line=move.line,
        page=move.page or "",
        candidates=candidates,
        note="" if move.status.certain else without_text(move.explanation, titles),
        entry=None if move.status.certain or move.status is Status.DECIDED else entry_for(move),
        variations=tuple(
            tuple(_move(each, titles, entry_for) for each in line) for line in move.variations
        ),
    )


def _notices(reading: Reading, titles: Mapping[str, str]) -> Iterator[Notice]:
    moves = (move for game in reading.games for move in walk(game.moves))
    explained = {move.span for move in moves if not move.status.certain}
    for diagnostic in reading.diagnostics:
        told = diagnostic.span in explained and diagnostic.severity is Severity.WARNING
        if diagnostic.severity is not Severity.NOTE and not told:
            note = without_text(diagnostic.message, titles)
            yield Notice(code=diagnostic.code, line=diagnostic.line, note=note)


def without_text(explanation: str, titles: Mapping[str, str]) -> str:
    """Leaves out what an explanation quotes of the book. A single word is a fact, and stays.

    `titles` has the corpus's own name for each of the book's headings.
    """

    def stand_in(quoted: re.Match[str]) -> str:
        words = quoted[0][1:-1]
        if len(words.split()) == 1:
            return quoted[0]
        begins = explanation[: quoted.start()].rstrip()[-1:] in ("", ".")
        return titles.get(words, f"{'The' if begins else 'the'} printed phrase")

    return _QUOTATION.sub(stand_in, explanation)
