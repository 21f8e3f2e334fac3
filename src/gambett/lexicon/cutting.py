"""Cuts the text of any dialect into pieces, each with its place and the gap before it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count

from gambett.lexicon.token import Gap, LexiconEntry, Token
from gambett.model.document import GAP, JOINER, Span

_LETTER = rf"(?:[^\W\d_]|{GAP})"
WORD = rf"{_LETTER}(?>(?:[^\W\d_]+|[{GAP}\u0300-\u036f{JOINER}]|'(?={_LETTER}))*)"

Piece = tuple[str, int, bool, tuple[int, Gap]]
"""What is printed, its start, whether a full stop follows, and the line ends and gap before it."""
Phrases = Sequence[tuple[tuple[str, ...], LexiconEntry]]
"""The entries of several words that begin with one word: their other words, longest first."""


class Cutter:
    """Words and numbers are cut alike in every dialect. Each has its own `signs`, a pattern that
    is tried first; whatever else is printed is passed over."""

    def __init__(self, signs: str, ordinal_endings: Iterable[str]) -> None:
        ordinal = rf"\s?(?i:{'|'.join(ordinal_endings)})\b"
        self._pieces = re.compile(
            rf"(?=\S)(?:({signs})|({WORD}|\d{{1,6}}(?:{ordinal})?)(\.(?!\.))?)"
        )

    def pieces(self, text: str, span: Span) -> Iterator[Piece]:
        """The first piece counts as the beginning of a paragraph."""
        end = 0
        for match in self._pieces.finditer(text, *span):
            sign, word, stop = match.groups()
            start = match.start()
            yield sign or word, start, bool(stop), _gap(text[end:start]) if end else (2, Gap.NONE)
            end = match.end()


@lru_cache(maxsize=2000)
def _gap(between: str) -> tuple[int, Gap]:
    if breaks := between.count("\n"):
        return breaks, Gap.LINE
    if "   " in between or "\t" in between:
        return 0, Gap.COLUMN
    return 0, Gap.SPACE if between else Gap.NONE


def with_phrases(
    text: str, tokens: list[Token], keys: list[str], phrases: Mapping[str, Phrases]
) -> list[Token]:
    """Makes one token of "en passant" and its like. `keys` spell the tokens as the phrases do."""
    joined, done = list[Token](), 0
    for at in compress(count(), map(phrases.get, keys[:-1])):
        following = keys[at + 1]
        for tail, entry in phrases[keys[at]] if at >= done else ():
            if tail[0] == following and tuple(keys[at + 1 : at + 1 + len(tail)]) == tail:
                first, end = tokens[at], tokens[at + len(tail)].end
                printed = text[first.start : end]
                joined += tokens[done:at]
                joined.append(Token(*entry, printed, first.start, end, first.breaks, first.gap))
                done = at + 1 + len(tail)
                break
    return joined + tokens[done:]
