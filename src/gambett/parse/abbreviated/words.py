"""Gives the pieces of abbreviated notation their meanings in grammar/en/abbreviated.lark."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from gambett.lexicon.cutting import Cutter, with_phrases
from gambett.lexicon.loading import word_lists
from gambett.lexicon.token import Gap, LexiconEntry, Token
from gambett.model.document import GAP, JOINER, Span
from gambett.parse.abbreviated.context import settled
from gambett.parse.abbreviated.vocabulary import (
    DASH,
    DASHES,
    FILE,
    MAN,
    NAMES,
    PHRASES,
    SPELLINGS,
    vocabulary,
)
from gambett.records import replace

_AND_O = rf"\.?\s{{0,9}}{DASH}{{1,9}}\s{{0,9}}[Oo0]"
_CASTLING = rf"(?<![^\W_])[Oo0](?:{_AND_O}){{1,2}}(?!\d|(?!ch|mate|CH)[^\W_])\.?"
_FOOTNOTE_MARK = r"(?<!8)\([a-z]\)|\(_[a-z]_\)|\[\w{1,2}\]"
_ALGEBRAIC = rf"{MAN}[-x][a-h][1-8]"
_POSSESSIVE = r"""(?<=[^\W\d_]|\.)(?:'[sS]|"[s8](?!\w))(?:\.(?!\.))?"""
_BEFORE_AN_EFFECT = r"[A-Za-z]{0,8}P(?=e\. ?p)|[1-8](?= d\b)"
"""The ends of `PxP` in `PxPe.p.`, and of `B-B4` in `B-B4 d.ch.`."""
_CUTTER = Cutter(
    rf"{_CASTLING}|{_FOOTNOTE_MARK}|{_ALGEBRAIC}|{_POSSESSIVE}|{_BEFORE_AN_EFFECT}"
    rf"""|\.(?: ?\.)+|…[….]*|{DASH}+|\+\+|[^\w\s."{GAP}]""",
    word_lists("marks")["ordinal_endings"],
)
_GLUED = re.compile(rf"(?i:{'|'.join(vocabulary()['glued'])})|S")
_LONGEST_GLUED = 14
_TYPED_ONE = re.compile(rf"({FILE})[lIi](ch)?(?!\w| \d(?![\d.]| (?:{MAN}|[CO])))")
"""Typists wrote `R-Kl` for `R-K1`."""
_SHOUTED = re.compile(r" (?:TO|TAKES) ")
_KNIGHT = SPELLINGS["kt"]
_LOST = LexiconEntry("LOST", "", GAP)
_WORD = (LexiconEntry("WORD", "", ""),)


def tokenise(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """The tokens of `text[start:end]`, each with its place in the whole text.

    A full stop or a possessive ending is within the span of the token before it. The tokens of a
    glued word, like `KtxQBP`, share one span.
    """
    window = Span(start, len(text) if end is None else end)
    shouted = bool(_SHOUTED.search(text, *window))
    tokens: list[Token] = []
    for printed, first, stop, (breaks, gap) in _CUTTER.pieces(text, window):
        entries = _entries(printed, shouted)
        if printed[0].isupper() if entries is _WORD else len(entries) != 1 and printed.islower():
            entries = _in_place(text, Span(first, first + len(printed)), gap, entries)
        last = first + len(printed) + stop
        if not entries and tokens and not printed[0].isupper():
            tokens[-1] = replace(tokens[-1], end=last)
        for terminal, value, word, form in entries:
            tokens.append(Token(terminal, value, word, form, printed, first, last, breaks, gap))
            breaks, gap = 0, Gap.NONE
    keys = [token.printed.lower() for token in tokens]
    return settled(text, with_phrases(text, tokens, keys, PHRASES))


@lru_cache(maxsize=50_000)
def _entries(printed: str, shouted: bool = False) -> tuple[LexiconEntry, ...]:
    """What one piece stands for, wherever it is."""
    if printed.isdecimal():
        is_rank = len(printed) == 1 and "1" <= printed <= "8"
        return (LexiconEntry("DIGIT" if is_rank else "NUMBER", printed, printed),)
    if re.fullmatch(_CASTLING, printed):
        return (SPELLINGS["o" * len(re.findall("[Oo0]", printed))],)
    if re.fullmatch(f"{DASH}+", printed):
        return (SPELLINGS["-"],)
    if printed[0] in ".…":
        return (LexiconEntry("DOTS", "", printed),)
    if printed[0] in "'\"" and len(printed) > 1:
        return ()
    if (printed[0].isalnum() or printed[0] == GAP) and not re.fullmatch(_ALGEBRAIC, printed):
        return _word_entries(printed, shouted)
    return (SPELLINGS.get(printed) or LexiconEntry("OTHER", printed, printed),)


def _word_entries(word: str, shouted: bool = False) -> tuple[LexiconEntry, ...]:
    # A scanner makes any small letter of the possessive "s".
    stem = re.sub(r"'[a-zS]$|\s", "", unicodedata.normalize("NFKC", word.replace(JOINER, "")))
    lower = stem.lower()
    if lower in SPELLINGS:
        return (SPELLINGS[lower],)
    if lower in ("", "s") or lower in vocabulary()["fillers"]:
        return (_KNIGHT,) if stem == "S" else ()
    owner = SPELLINGS.get(lower[:-1])
    owns = stem[-1] == "s" or (stem[-1] == "S" and (shouted or len(stem) > 3))
    if owns and owner and owner.terminal in NAMES | {"SIDE"}:
        return (owner,)
    if GAP in stem:
        parts = re.split(f"{GAP}+", stem)
        return tuple(each for part in parts for each in (_LOST, *_word_entries(part)))[1:]
    if JOINER in word and len(stem) <= _LONGEST_GLUED:
        # What was taken for the hyphen of a split word was the dash of a move.
        before, after = re.split(f"{JOINER}+", word, maxsplit=1)
        halves = (*_word_entries(before), SPELLINGS["-"], *_word_entries(after))
        return _WORD if _WORD[0] in halves else halves
    parts = _GLUED.findall(stem)
    # `Bb5` is algebraic notation.
    if len(stem) > _LONGEST_GLUED or "".join(parts) != stem or re.fullmatch(f"{MAN}x?b", stem):
        return _WORD
    return tuple(_KNIGHT if part == "S" else SPELLINGS[part.lower()] for part in parts)


def _in_place(
    text: str, span: Span, gap: Gap, entries: tuple[LexiconEntry, ...]
) -> tuple[LexiconEntry, ...]:
    """The few words whose sense hangs on the letters beside them."""
    start, end = span
    if entries is _WORD:
        typed = _TYPED_ONE.match(text, start)
        if typed and text[max(start - 3, 0) : start].rstrip()[-1:] in tuple(DASHES):
            return (*_entries(typed[1]), *_entries("1"), *_word_entries(typed[2] or ""))
    elif not entries and text[start:end] == "s" and text[end : end + 1] in tuple(DASHES):
        return (_KNIGHT,)
    elif len(entries) > 1 and gap:
        # Small letters glued together after a space, as in "bq." and "P xq", are a blot.
        terminals = [entry.terminal for entry in entries]
        dotted = terminals[0] in NAMES and "TAKES" not in terminals and text.startswith(".", end)
        if dotted or (text[start] == "x" and not text[start - 2].islower()):
            return _WORD
    return entries
