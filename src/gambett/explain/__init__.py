"""Shows how a text is read: one phrase against a position, or a passage choice by choice."""

from __future__ import annotations

from collections.abc import Iterable

from gambett.errors import PhraseError
from gambett.explain.passage import passage_lines
from gambett.explain.phrase import phrase_lines, word_lines
from gambett.lexicon import Lexicon, standard_lexicon
from gambett.lexicon.token import UNKNOWN
from gambett.model.document import Document
from gambett.model.rules import MODERN, Rules
from gambett.movetext import parse_line
from gambett.narrative import find_passages
from gambett.narrative.single import moves_told
from gambett.resolve.board.position import Position
from gambett.source import text_document
from gambett.text import printable, shorten

__all__ = ["NoMoveError", "explain", "explain_document"]

_LONGEST_LIST = 400


class NoMoveError(PhraseError):
    def __init__(self, message: str, words: str) -> None:
        super().__init__(message)
        self.words = words
        """What each word was taken for, which is most needed when no move comes of them."""


def explain(
    text: str, after: str = "", *, fen: str | None = None, lexicon: Lexicon | None = None
) -> str:
    return explain_document(text_document(text), after, fen=fen, lexicon=lexicon)


def explain_document(
    document: Document,
    after: str = "",
    *,
    fen: str | None = None,
    lexicon: Lexicon | None = None,
    rules: Rules = MODERN,
) -> str:
    """`after` gives in SAN the moves that come before the text's, from `fen` if there is one."""
    lexicon = lexicon or standard_lexicon()
    board = parse_line(after, fen)
    start = board.fen() if after else fen
    found = find_passages(document, lexicon, fen=start).passages
    passages = [each for each in found if each.slots and each.span.overlaps(document.window)]
    slots = moves_told(passages, document, lexicon)
    if not slots:
        raise _no_move(document, lexicon)
    if len(slots) > 1 or any(each.continues for each in passages):
        return _shown(passage_lines(found, document, lexicon, rules, board, fen))
    (dialect, slot), position = slots[0], Position.of_played(board)
    if slot.side is not None and not after:
        position = position.with_turn(slot.side)
    return _shown(phrase_lines(document, lexicon, dialect, slot, position))


def _no_move(document: Document, lexicon: Lexicon) -> NoMoveError:
    unknown = [t for t in lexicon.tokens(document, document.window) if t.terminal == UNKNOWN]
    named = ", ".join(dict.fromkeys(f'"{token.printed}"' for token in unknown))
    cause = f"; unknown words: {shorten(named, _LONGEST_LIST)}" if named else ""
    words = _shown(word_lines(document, lexicon, "prose"))
    return NoMoveError(f"the text tells no move that Gambett can read{cause}", words)


def _shown(lines: Iterable[str]) -> str:
    return "\n".join(map(printable, lines))
