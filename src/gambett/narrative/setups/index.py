"""Finds the positions from which some moves may start."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span, starting_in
from gambett.model.setup import DIAGRAM, PROBLEM, Setup

_FARTHEST_DIAGRAM = 30_000
_FARTHEST_UNNAMED, _A_CAPTION, _A_WORD_OR_TWO = 5_000, 300, 16
_A_REFERENCE = 40
_MOST_OF_A_NUMBER = 4


class Setups:
    """All the positions of one document, in order."""

    def __init__(self, setups: Sequence[Setup], document: Document, lexicon: Lexicon) -> None:
        self.all = tuple(setups)
        self._document = document
        self._lexicon = lexicon
        self._numbers = {setup.number for setup in setups} - {None}

    def within(self, start: int, end: int) -> Sequence[Setup]:
        """A picture that stands at `end` is before the words there."""
        return starting_in(Span(start, end + 1), self.all)

    def for_moves_after(self, intro: Span) -> tuple[Setup, ...]:
        """Those that the words name by number, or else that just above. The likeliest is first."""
        above = self.within(*intro)[-1:] or self._just_above(intro.start)
        named = self._named(Span(max([intro.start, *(it.span.end for it in above)]), intro.end))
        return (*named, *(setup for setup in above if setup not in named))

    def is_solved_at(self, start: int) -> bool:
        """Whether the words just before this offset name a problem by its number."""
        named = self._named(Span(max(start - _A_REFERENCE, 0), start))
        return any(setup.kind == PROBLEM for setup in named)

    def around(self, moves: Span) -> tuple[Setup, ...]:
        """The last two before the moves and the first after, if no words lead to any."""
        before = self.within(moves.start - _FARTHEST_UNNAMED, moves.start)[::-1]
        return (*before[:2], *self.within(moves.start + 1, moves.end + _A_CAPTION)[:1])

    def _just_above(self, heading: int) -> Sequence[Setup]:
        """One that stands over a heading with no sentence between."""
        last = starting_in(Span(heading - _FARTHEST_UNNAMED, heading), self.all)[-1:]
        end = max([it.span.end for it in last] + [it.task.end for it in last if it.task], default=0)
        between = self._document.clean[end:heading] if last else ""
        return last if sum(map(str.islower, between)) < _A_WORD_OR_TWO else ()

    def _named(self, words: Span) -> list[Setup]:
        if not self._numbers:
            return []
        from gambett.narrative.setups.captions import last_reference  # Slow to load.

        caption = last_reference(self._document.clean, words, self._lexicon)
        if caption is None:
            return []
        alike = [setup for setup in self.all if setup.number == caption.number]
        if caption.kind == DIAGRAM:
            alike = [it for it in alike if it.kind in (DIAGRAM, "")]
            alike = [it for it in alike if abs(it.span.start - words.end) < _FARTHEST_DIAGRAM]
        else:
            alike = [it for it in alike if it.kind != DIAGRAM and it.span.start < words.end]
            alike = [it for it in alike if it.kind == (caption.kind or PROBLEM)] or alike
        return sorted(alike, key=lambda it: abs(it.span.start - words.end))[:_MOST_OF_A_NUMBER]
