"""One part of one reading, as it is set on a page, with what each of its ids stands for."""

from __future__ import annotations

import secrets
from collections.abc import Iterator

import chess

from gambett.corrections.suggest import EntryWriter
from gambett.errors import InputError
from gambett.export.html.page import Edition
from gambett.model.reading import Diagnostic, Game, Reading
from gambett.model.setup import PrintedPosition
from gambett.review.parts import Parts
from gambett.review.target import Target

_NEAR = 3000


class Sheet:
    def __init__(self, whole: Reading, parts: Parts, part: int) -> None:
        self.name = secrets.token_hex(6)
        self.whole, self.parts, self.part = whole, parts, part
        reading = parts.reading_of(part)
        self.edition = Edition([reading])
        self.entries = EntryWriter(reading)
        self.targets = dict(self._targets())
        self.doubts = self.edition.books[0].doubts()

    def target(self, id: str) -> Target:
        if id not in self.targets:
            raise InputError("the page has no such move or doubt")
        return self.targets[id]

    def id_of(self, old: Target) -> str | None:
        """That of a target of another sheet, if nothing about it has changed."""
        alike = (id for id, it in self.targets.items() if it.span == old.span)
        return next((id for id in alike if self.targets[id].likeness == old.likeness), None)

    def doubt_from(self, offset: int, step: int = 1) -> str | None:
        """The first that begins there or later, or with -1 the last that begins there or before."""
        onward = (id for id in self.doubts[::step] if (self._start(id) - offset) * step >= 0)
        return next(onward, None)

    def nearest(self, offset: int) -> str | None:
        """Of those that begin at the same place, a doubt, or else a move."""

        def distance(id: str) -> tuple[int, bool, bool]:
            return abs(self._start(id) - offset), id not in self.doubts, not self.targets[id].move

        own = (id for id, it in self.targets.items() if not (it.move and it.move.inherited))
        return min(own, key=distance, default=None)

    def _start(self, id: str) -> int:
        return self.targets[id].span.start

    def _targets(self) -> Iterator[tuple[str, Target]]:
        book = self.edition.books[0]
        for score in book.scores:
            game, position = score.game, self._start_of(score.game)
            yield score.id, Target(span=game.span, game=game, position=position)
            for node in score.nodes:
                move = node.move
                yield node.id, Target(span=move.span, game=game, move=move, position=position)
        for note in book.notes:
            it = note.diagnostic
            yield note.id, Target(span=it.span, diagnostic=it, position=self._subject_of(it))

    def _start_of(self, game: Game) -> PrintedPosition | None:
        here = [it for it in self.whole.positions if game.setup and it.span == game.setup.span]
        placement = chess.Board(game.fen).board_fen()
        return next(
            (it for it in here if it.fen.startswith(f"{placement} ")), next(iter(here), None)
        )

    def _subject_of(self, diagnostic: Diagnostic) -> PrintedPosition | None:
        """Boards side by side begin at one place, and only their messages tell them apart."""
        here = [it for it in self.whole.positions if it.span.start == diagnostic.span.start]
        named = (it for it in here if it.doubt and diagnostic.message.endswith(it.doubt))
        return next(named, next(iter(here), None)) or self._blamed_for(diagnostic)

    def _blamed_for(self, diagnostic: Diagnostic) -> PrintedPosition | None:
        """A move may be illegal only because the diagram before it is misread."""
        start = diagnostic.span.start
        near = [it for it in self.whole.positions if 0 < start - it.span.start < _NEAR]
        return near[-1] if near and diagnostic.code == "illegal-move" else None
