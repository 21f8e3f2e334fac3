"""The keys by which an entry finds a reading's words, moves and positions, and its YAML."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import NamedTuple

from gambett.corrections.locate import Locator
from gambett.model.document import Span
from gambett.model.reading import Game, Move, Reading
from gambett.model.setup import PrintedPosition
from gambett.resolve.report.mirror import in_source_colours

Keys = dict[str, str | int | Mapping[str, str]]
_BARE = ("move", "insert", "accept", "suggestion")
"""Their values never need quotes."""


class MoveInGame(NamedTuple):
    game: Game
    move: Move
    before: tuple[Move, ...]
    """The moves that lead to it."""


def _own_moves(
    game: Game, line: tuple[Move, ...], before: tuple[Move, ...] = ()
) -> Iterator[MoveInGame]:
    for move in line:
        if not move.inherited:
            yield MoveInGame(game, move, before)
        for variation in move.variations:
            yield from _own_moves(game, variation, before)
        before = (*before, move)


class Citer:
    """Each method gives no keys at all where there is nothing to tie an entry to."""

    def __init__(self, reading: Reading, name_source: bool = False) -> None:
        self._document = reading.document
        self._positions = reading.positions
        self._locator = Locator(reading.document)
        self._source: Keys = {"source": _short_name(reading.document.name)} if name_source else {}
        self.told: dict[Span, list[MoveInGame]] = {}
        for game in reading.games:
            for told in _own_moves(game, game.moves):
                self.told.setdefault(told.move.span, []).append(told)
        self._spans = sorted(self.told)
        self._worded = [span for span in self._spans if span.start < span.end]

    def at_line(self, line: int) -> Keys:
        return {**self._source, "line": line}

    def at_words(self, span: Span) -> Keys:
        if not self._document.quote(span):
            return {}
        span = self._locator.whole_words(Span(next(self._locator.letters(span.start)), span.end))
        text, line = self._document.quote(span), self._document.locate(span.start)[0]
        starts = [match.start for match in self._locator.matches(line, text)]
        if span.start not in starts:
            return {}
        which: Keys = {"occurrence": starts.index(span.start) + 1} if len(starts) > 1 else {}
        return {**self.at_line(line), "text": text, **which}

    def at_position(self, position: PrintedPosition) -> Keys:
        keys = self.at_line(position.line)
        alike = [it for it in self._positions if it.line == position.line]
        if position.image:
            keys["image"] = position.image
            alike = [it for it in alike if it.image == position.image]
        if len(alike) > 1:
            keys["occurrence"] = next(at for at, it in enumerate(alike, 1) if it is position)
        return keys

    def at_missing_move(self, offset: int, nth: int) -> Keys:
        """The `nth` of those that a score lacks at this place. It goes by the words before it."""
        at = bisect_left(self._worded, offset, key=lambda span: span.start)
        if not at or not (keys := self.at_words(words := self._worded[at - 1])):
            return {}
        near = self._spans[bisect_left(self._spans, words) : bisect_left(self._spans, (offset,))]
        earlier = (it for it in near if it == words or words.end <= it.start == it.end)
        return {**keys, "part": sum(self.parts(span) for span in earlier) + nth}

    def playing(self, game: Game, move: Move, san: str) -> Keys:
        """With the ruling that plays `san`, in the game's colours, in the place of the move."""
        san, span = in_source_colours(san, game), move.span
        if move.omitted:
            if span.start == span.end and (following := self.next_move(span, worded=True)):
                span = following.move.span
            keys = self.at_words(span)
            return keys and {**keys, "insert": san}
        if span.start == span.end:
            keys = self.at_missing_move(span.start, move.part)
        elif (keys := self.at_words(span)) and move.part > 1:
            keys["part"] = move.part
        return keys and {**keys, "move": san}

    def parts(self, span: Span) -> int:
        """How many moves the words have been found to tell."""
        told = (it.move for it in self.told.get(span, ()))
        return max((move.part for move in told if not move.omitted), default=0)

    def next_move(self, span: Span, *, worded: bool = False) -> MoveInGame | None:
        """The move in whose words the span begins, or else the first one after it."""
        spans = self._worded if worded else self._spans
        index = bisect_left(spans, span.start, key=lambda other: other.start)
        if index and spans[index - 1].end > span.start:
            index -= 1
        return self.told[spans[index]][-1] if index < len(spans) else None


def entry_text(keys: Keys, *last_lines: str) -> str:
    """An entry, indented as it stands under `corrections:`."""
    lines = [f"{key}: {_written(key, value)}" for key, value in keys.items()]
    return "  - " + "\n    ".join([*lines, *last_lines]) + "\n"


def _written(key: str, value: str | int | Mapping[str, str]) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{square}: {man}" for square, man in value.items()) + "}"
    return quoted(value) if isinstance(value, str) and key not in _BARE else str(value)


def _short_name(source: str) -> str:
    """Enough to tell it from its namesakes, and little enough to outlast a move of the folder."""
    path = PurePath(source)
    return "/".join(part for part in path.parts[-2:] if part not in (path.anchor, ".."))


def quoted(text: str) -> str:
    """A YAML string: JSON's, with every character that YAML or a terminal minds escaped."""
    return "".join(
        letter if letter.isprintable() else f"\\U{ord(letter):08x}"
        for letter in json.dumps(text, ensure_ascii=False)
    )
