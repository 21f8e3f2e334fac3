"""The corpus's passages as readings, which every exporter takes."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from itertools import groupby
from typing import TYPE_CHECKING

from gambett.corpus.checks.agreement import reading_difference
from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection, Selection
from gambett.corpus.loading.entries import RecordedEntries
from gambett.corpus.loading.quotation import span_of
from gambett.corpus.loading.translating import record, translate_stand_off
from gambett.corpus.loading.work import Work
from gambett.corpus.views import notes
from gambett.corrections.suggest import EntryWriter, with_suggestions
from gambett.errors import InputError
from gambett.export import render
from gambett.model.document import Document, Span
from gambett.model.reading import Coverage, Game, Move, Reading, walk

if TYPE_CHECKING:
    from gambett.export.html.page import Edition

_OPENING = ("Opening", "OpeningSource")


def export(corpus: Collection, selection: Selection, format: str) -> str:
    work, passages = selection.work, selection.passages
    if format != "html":
        passages = tuple(passage for passage in passages if passage.tells_game)
        if not passages:
            raise InputError(f"there is no game there to write as {format}")
        return render(readings_of(corpus, work, passages), format)
    return edition_of(corpus, work, passages, readings_of(corpus, work, passages)).render()


def edition_of(
    corpus: Collection, work: Work, passages: tuple[Passage, ...], readings: list[Reading]
) -> Edition:
    """`readings` are those of the passages."""
    from gambett.export.html import Annotation
    from gambett.export.html.page import Edition

    annotations = [Annotation(*note) for note in notes.on_work(work)]
    for passage, reading in zip(passages, readings, strict=True):
        name, window = reading.document.name, reading.document.window
        annotations += [
            Annotation(*note, source=name, span=Span(window.start, _last_letter(reading)))
            for note in notes.on_passage(corpus, work, passage)
        ]
    joined = [_joined(list(run)) for _, run in groupby(readings, lambda r: r.document.name)]
    quoted = {f"{work.id}/{passage.id}": bool(passage.text) for passage in passages}
    recorded = RecordedEntries({f"{work.id}/{game.id}": game for game in work.all_games})

    def entries(reading: Reading) -> RecordedEntries | EntryWriter:
        """A source file is not named, since the reader's copy may have another name."""
        name = reading.document.name
        return EntryWriter(reading, name in quoted) if quoted.get(name, True) else recorded

    return Edition(map(with_suggestions, joined), work.bibliography.title, annotations, entries)


def _last_letter(reading: Reading) -> int:
    return len(reading.document.text[: reading.document.window.end].rstrip())


def _joined(readings: list[Reading]) -> Reading:
    """Passages of one file make one text."""
    document = readings[0].document
    window = reduce(Span.through, (reading.document.window for reading in readings))
    return Reading(
        tuple(game for reading in readings for game in reading.games),
        tuple(each for reading in readings for each in reading.diagnostics),
        replace(document, window=window),
        sum((reading.coverage for reading in readings), Coverage()),
    )


def readings_of(corpus: Collection, work: Work, passages: tuple[Passage, ...]) -> list[Reading]:
    """The recorded games with the best text at hand: the quotation, the source, or line numbers."""
    fresh = {} if all(passage.text for passage in passages) else _from_source(corpus, work)
    readings = []
    for passage in passages:
        games = tuple(game for _, game in corpus.games_in(work, passage))
        if passage.text:
            readings.append(_recorded(games, work.document(passage)))
        elif passage.id in fresh:
            readings.append(_with_openings(fresh[passage.id], games))
        elif not games and (source := corpus.sources.document(work, work.source_of(passage))):
            readings.append(Reading((), (), replace(source, window=span_of(source, passage.lines))))
        else:
            readings.append(_outline(work, passage, games))
    return readings


def _recorded(games: tuple[Game, ...], document: Document) -> Reading:
    """The corpus records only the phrases that are played."""
    moves = (move for game in games for move in walk(game.moves))
    played = {move.span for move in moves if not (move.inherited or move.untold)}
    return Reading(games, (), document, Coverage(played=tuple(sorted(played))))


def _with_openings(reading: Reading, recorded: tuple[Game, ...]) -> Reading:
    games = (
        replace(game, tags={**game.tags, **{k: v for k, v in it.tags.items() if k in _OPENING}})
        for game, it in zip(reading.games, recorded, strict=True)
    )
    return replace(reading, games=tuple(games))


def _from_source(corpus: Collection, work: Work) -> dict[str, Reading]:
    """Only the translator knows which words tell a stand-off move, so it must still agree."""
    translations = translate_stand_off(corpus, work) or []
    stored = {game.id: game for game in work.all_games}
    fresh = {game.id: game for game in record(translations)}
    changed = {
        game.passage
        for game in (*stored.values(), *fresh.values())
        if reading_difference(stored.get(game.id), fresh.get(game.id))
    }
    readings = {}
    for passage, reading in translations:
        if passage.id not in changed:
            window = span_of(reading.document, passage.lines)
            readings[passage.id] = replace(
                reading, document=replace(reading.document, window=window)
            )
    return readings


def _outline(work: Work, passage: Passage, games: tuple[Game, ...]) -> Reading:
    """In place of the text, the line on which each move is told."""
    text = f"The corpus does not quote this passage. See {passage.source}, lines {passage.lines}.\n"
    own = (move for game in games for move in walk(game.moves) if not move.inherited)
    spans = {}
    for move in sorted(own, key=lambda move: move.line):
        row = f"line {move.line}"
        spans[id(move)] = Span(len(text) + 1, len(text) + 1 + len(row))
        text += f"\n{row}"

    def placed(line: tuple[Move, ...]) -> tuple[Move, ...]:
        return tuple(
            replace(
                move,
                span=spans.get(id(move), move.span),
                variations=tuple(map(placed, move.variations)),
            )
            for move in line
        )

    games = tuple(replace(g, moves=placed(g.moves), span=Span(0, len(text))) for g in games)
    return _recorded(games, work.document(replace(passage, text=text)))
