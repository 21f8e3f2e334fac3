"""Keeps the entry that would settle a stand-off move, for a reader who lacks the book."""

from __future__ import annotations

from dataclasses import fields

import yaml

from gambett.corpus.formats.games import AnnotatedGame, RecordedEntry, every_move
from gambett.corrections.locate import Locator
from gambett.corrections.suggest import EntryWriter, suggested
from gambett.model.document import Span
from gambett.model.reading import Game, Move, Reading, walk

_KEYS = [field.name for field in fields(RecordedEntry) if field.compare]


class EntryRecorder:
    """The corpus may not quote a stand-off passage, so an entry's `text` is cut to one word."""

    def __init__(self, reading: Reading) -> None:
        self._writer, self._locator = EntryWriter(reading), Locator(reading.document)

    def entry(self, game: Game, move: Move) -> RecordedEntry | None:
        if not (written := self._writer.for_move(game, move)):
            return None
        (keys,) = yaml.load(written, yaml.BaseLoader)
        keys = {key: int(it) if it.isdigit() and key != "text" else it for key, it in keys.items()}
        line, occurrence = keys["line"], keys.get("occurrence", 1)
        words = self._locator.matches(line, keys["text"])[occurrence - 1]
        for word in keys["text"].split():
            places = self._locator.matches(line, word)
            nth = next((n for n, it in enumerate(places, 1) if self._is_only_of(words, it)), None)
            if nth:
                keys |= {"text": word, "occurrence": nth if len(places) > 1 else None}
                return RecordedEntry(**{key: keys[key] for key in _KEYS if key in keys})
        return None

    def _is_only_of(self, words: Span, word: Span) -> bool:
        """In prose, the words of two moves may overlap."""
        others = (span for span in self._writer.told if span != words)
        return word.overlaps(words) and not any(word.overlaps(span) for span in others)


class RecordedEntries:
    """Gives the entries back, for the games as they are replayed."""

    def __init__(self, games: dict[str, AnnotatedGame]) -> None:
        self._games = games

    def for_move(self, game: Game, move: Move) -> str:
        own = (each for each in walk(game.moves) if not each.inherited)
        recorded = zip(own, every_move(self._games[game.source].moves), strict=True)
        entry = next(annotated.entry for each, annotated in recorded if each is move)
        keys = {key: getattr(entry, key) for key in _KEYS} if entry else {}
        return suggested({key: value for key, value in keys.items() if value is not None})
