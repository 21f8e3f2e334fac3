"""Gives the author's lettered notes, which may stand pages later, to the moves that they mark."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.lexicon import Token
from gambett.model.document import Document
from gambett.model.passage import Slot
from gambett.narrative.words import span_of
from gambett.records import replace

_SCANNED_AS = {"6": "b", "1": "l", "0": "o", "9": "q"}
_SHORTEST_NOTE = 6


class Notes:
    """The marks that still wait for their notes, in one game."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._waiting: list[tuple[str, int]] = []

    def attach(self, slots: list[Slot], tokens: Sequence[Token]) -> None:
        """`tokens` follow the last of `slots`, which is changed in place."""
        marks = marks_among(tokens)
        if marks and marks[0] <= 2 and not tokens[marks[0]].breaks > 1:
            self._waiting.append((_letter(tokens[marks.pop(0) + 1]), len(slots) - 1))
        marks = [index for index in marks if tokens[index].breaks]
        if not marks:
            self._comment(slots, len(slots) - 1, tokens[_first_word(tokens) :])
        for start, end in zip(marks, [*marks[1:], len(tokens)], strict=False):
            self._comment(slots, self._marked(tokens[start + 1], slots), tokens[start:end])

    def _marked(self, mark: Token, slots: list[Slot]) -> int:
        """Notes come in the order of their marks, so a misread letter takes the next one."""
        waiting = [item for item in self._waiting if item[0] == _letter(mark)] or self._waiting
        if not waiting:
            return len(slots) - 1
        self._waiting.remove(found := waiting[0])
        return found[1]

    def _comment(self, slots: list[Slot], index: int, tokens: Sequence[Token]) -> None:
        words = [at for at, token in enumerate(tokens) if len(token.printed) > 2]
        if len(words) >= _SHORTEST_NOTE:
            text = self._document.quote(span_of(tokens[: words[-1] + 2]))
            slots[index] = replace(slots[index], comment=f"{slots[index].comment} {text}".strip())


def marks_among(tokens: Sequence[Token]) -> list[int]:
    opened = [at for at, token in enumerate(tokens) if token.terminal == "OPEN"]
    return [at for at in opened if is_mark(tokens[at : at + 3])]


def is_mark(tokens: Sequence[Token]) -> bool:
    """Whether the tokens are "(a)" or "[12]"."""
    if len(tokens) != 3 or (tokens[0].terminal, tokens[2].terminal) != ("OPEN", "CLOSE"):
        return False
    return len(tokens[1].printed) == 1 or (
        tokens[1].printed.isdecimal() and not tokens[0].breaks > 1
    )


def _letter(mark: Token) -> str:
    return _SCANNED_AS.get(mark.printed, mark.printed)


def _first_word(tokens: Sequence[Token]) -> int:
    return next((at for at, token in enumerate(tokens) if token.printed.isalpha()), len(tokens))
