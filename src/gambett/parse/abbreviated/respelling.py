"""Puts the notation's words in the place of a researcher's, before a score is looked for.

The layout, headings, results and notes of a score are all read from its letters. So the text is
respelled once, and none of their readers needs to know of a lexicon file.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from gambett.lexicon import Lexicon, Token, standard_lexicon
from gambett.lexicon.loading import word_lists, words_around_scores
from gambett.lexicon.spelling import letters
from gambett.lexicon.token import OWN_WORD, UNKNOWN, Form
from gambett.lexicon.vocabulary import Vocabulary
from gambett.model.document import Document, Span
from gambett.model.passage import Passage
from gambett.parse.abbreviated.vocabulary import DASH, MAN, NAMES, SPELLINGS, vocabulary
from gambett.parse.abbreviated.words import tokenise
from gambett.records import replace
from gambett.source.rewriting import Change, Rewriting

_LONGEST_INITIAL = 2
_LONGEST_CAPTION = 1500
_POSSESSIVE = re.compile(r"'[sS]$")
_ABBREVIATED = re.compile(rf"\w\w?\b|\w{{3}}'|\w{{3,5}}(?:\.(?!\s+[A-Z][a-z]{{2}})|{DASH}|[×\d])")
"""`Kn`, `Cav's`, `Sprg.` and `Cav-B3`, but not a short word that ends a sentence."""
_TITLED = re.compile(rf"\b(?:{'|'.join(word_lists('headings')['titles'])})\.? $")
_COLUMN = re.compile(" {3,}")
_INITIALS: dict[str, str] = vocabulary()["stand_in_initials"]
_GLUE = [it.title() if re.fullmatch(MAN, it.title()) else it for it in vocabulary()["glued"]]
"""What may be glued to a researcher's word. Men are in capitals, or any word might be a move."""
_QUOTED = re.compile(r'(?<=")[^"]+(?=")')


class Respelling(Rewriting):
    def __init__(self, document: Document, changes: list[Change]) -> None:
        super().__init__(document, list(_keeping_columns(document.clean, changes)))

    def tokens(self) -> list[Token]:
        """The notation's tokens, each with its place in the printed text."""
        spans = ((it, self.back(it.span)) for it in tokenise(self.rewritten.clean))
        return [replace(token, start=start, end=end) for token, (start, end) in spans]

    def restore(self, value: Any) -> Any:
        """A passage's title, tags and quoted words get their printed letters back too."""
        restored = super().restore(value)
        if not isinstance(value, Passage):
            return restored
        caption = Span(max(value.span.start - _LONGEST_CAPTION, 0), value.span.start)
        return replace(
            restored,
            title=self._as_printed(value.title, caption),
            tags={tag: self._as_printed(words, caption) for tag, words in value.tags.items()},
            missing_position=_QUOTED.sub(
                lambda words: self._as_printed(words[0], caption), value.missing_position
            ),
        )

    def _as_printed(self, words: str, caption: Span) -> str:
        spaced = r"\s+".join(map(re.escape, words.split()))
        found = re.compile(rf"(?<!\w){spaced}(?!\w)").finditer(self.rewritten.clean, *caption)
        changed = [span for it in found if words and self.changes_in(span := Span(*it.span()))]
        return self.printed.quote(self.back(changed[-1])) if changed else words


def respelled(document: Document, lexicon: Lexicon) -> Respelling:
    return Respelling(document, list(_changes(document.clean, lexicon.own)) if lexicon.own else [])


def _changes(text: str, own: Vocabulary) -> Iterator[Change]:
    glued = _glued_words(own)
    parts = re.compile("|".join(sorted([*glued, *_GLUE], key=len, reverse=True)))
    end = 0
    for token in Lexicon(own, {}).cut(text, Span(0, len(text))):
        stem = _POSSESSIVE.sub("", token.printed)
        span = Span(token.start, token.start + len(stem))
        if token.terminal not in (OWN_WORD, UNKNOWN) or stem.lower() in SPELLINGS:
            continue
        if token.terminal == OWN_WORD and _is_meant(stem, token.word):
            # "Mr. Springer" is no Knight.
            if _TITLED.search(text, max(span.start - 12, 0), span.start):
                continue
            change = _respelled(text, span, token) if token.value else _left_out(text, span, end)
            end = change.old.end
            yield change
        elif "".join(found := parts.findall(stem)) == stem and glued.keys() & found:
            end = span.end
            yield Change(span, "".join(glued.get(part, part) for part in found))


def _is_meant(printed: str, word: str) -> bool:
    """With `Kn` in the file, `KN` is still the King's Knight; with `cav`, "cause" is English."""
    if printed == word:
        return True
    if printed.isupper() and re.fullmatch(f"{MAN}+", printed):
        return False
    if letters(printed) == letters(word):
        return True
    known = standard_lexicon().entry(printed)
    return len(word) > _LONGEST_INITIAL + 1 and (known is None or known.word == letters(word))


def _respelled(text: str, span: Span, token: Token) -> Change:
    """A whole word stays one, since whole words may be left to the other dialects."""
    printed = text[span.start : span.end]
    inflected = token.form is not Form.BASE and printed == token.printed
    word = _stand_in(token.value)
    if word in _INITIALS and _ABBREVIATED.match(text, span.start):
        return Change(span, _INITIALS[word])
    if inflected and token.form is not Form.S and word not in SPELLINGS:
        # "Wins" states a result, and "winning" does not.
        return Change(span, printed)
    if inflected and token.form is Form.S and (word in _INITIALS or f"{word}s" in SPELLINGS):
        word += "s"
    if printed.isupper() and len(printed) > _LONGEST_INITIAL:
        return Change(span, word.upper())
    return Change(span, word[0].upper() + word[1:] if printed[0].isupper() else word)


def _left_out(text: str, span: Span, floor: int) -> Change:
    """One space goes with the word, and so does a full stop that would make two."""
    start, end = span
    if start > floor and re.fullmatch(r"\S ", text[max(start - 2, 0) : start]):
        doubled = text[start - 2] == "." and text.startswith(".", end)
        return Change(Span(start - 1, end + doubled), "")
    return Change(Span(start, end + bool(re.match(r" \S", text[end : end + 2]))), "")


def _stand_in(word: str) -> str:
    """The notation's word for one of prose, as "knight" is for "horse"; else the word itself."""
    if notation := SPELLINGS.get(word.lower()):
        return notation.value if notation.terminal in NAMES else word.lower()
    entry = None if letters(word) in words_around_scores() else standard_lexicon().entry(word)
    usual = _stand_ins().get(entry[:2], word) if entry else word
    return f"{usual}s" if entry and entry.form is Form.S and usual in _INITIALS else usual


@cache
def _stand_ins() -> dict[tuple[str, ...] | None, str]:
    return {standard_lexicon().meaning(word): word for word in reversed(vocabulary()["stand_ins"])}


def _glued_words(own: Vocabulary) -> dict[str, str]:
    """How the file's words are printed within `KnxQP`, and what they stand for there."""
    glued = {}
    for plain, entry in own.exact.items():
        word = _stand_in(entry.value) if entry.value and plain not in SPELLINGS else ""
        if word in _INITIALS:
            glued[entry.word[0].upper() + entry.word[1:]] = _INITIALS[word]
        elif word in SPELLINGS:
            alike = (it for it in vocabulary()["glued"] if SPELLINGS[it][:2] == SPELLINGS[word][:2])
            if usual := next(alike, ""):
                glued[entry.word] = usual
    return glued


def _keeping_columns(text: str, changes: list[Change]) -> Iterator[Change]:
    """Widens or narrows the gaps of a row, so that its columns stay where they were printed."""
    owed = 0
    for change, following in zip(changes, [*changes[1:], None], strict=False):
        yield change
        old = change.old
        owed += old.end - old.start - len(change.new)
        line, newline, _ = text[old.end : following and following.old.start].partition("\n")
        if owed and (gap := _COLUMN.search(line)):
            width = max(len(gap[0]) + owed, 3)
            yield Change(Span(old.end + gap.start(), old.end + gap.end()), " " * width)
            owed -= width - len(gap[0])
        owed = 0 if newline else owed
