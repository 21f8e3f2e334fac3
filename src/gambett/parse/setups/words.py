"""Cuts the words of a position into the tokens of `setup.lark`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.cutting import Cutter
from gambett.lexicon.loading import word_lists
from gambett.lexicon.spelling import letters
from gambett.lexicon.token import UNKNOWN, Form, Gap, LexiconEntry
from gambett.model.document import Span

_COORDINATE = r"[a-h][1-8](?![^\W_])"
_ROMAN = re.compile(r"[IVXLC]+")
_SHORTEST_GUESSED = 4


def listed(section: str) -> list[str]:
    return word_lists("setups")[section]


def spellings(*terminals: str) -> list[str]:
    """The words of these terminals, whatever their values."""
    return [word for word, entry in _entries().items() if entry.terminal in terminals]


def any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


@cache
def fen_letters() -> dict[str, str]:
    """A man's letter in a FEN, by his letters in print. Both are in capitals for White."""
    white = dict(map(str.split, listed("letters")))
    return white | {printed.lower(): letter.lower() for printed, letter in white.items()}


def tokenise(text: str, span: Span, lexicon: Lexicon) -> list[Token]:
    """Less the comma of "The King, at ...", and the marks of notes."""
    tokens = list(_tokens(text, span, lexicon))
    triples = enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False))
    idle: set[int] = set()
    for at, (one, two, three) in triples:
        if two.terminal == "COMMA" and (one.terminal, three.terminal) == ("PIECE", "AT"):
            idle.add(at + 1)
        elif one.terminal == "OPEN" and three.terminal == "CLOSE" and _is_a_mark(two.printed):
            idle |= {at, at + 1, at + 2}
    return [token for at, token in enumerate(tokens) if at not in idle]


def _is_a_mark(printed: str) -> bool:
    return len(printed) == 1 and printed.islower()


def _tokens(text: str, span: Span, lexicon: Lexicon) -> Iterator[Token]:
    for printed, start, stop, (breaks, gap) in _cutter().pieces(text, span):
        end = start + len(printed)
        for at, entry in enumerate(_meanings(printed, lexicon)):
            if entry.terminal != "FILLER":
                yield Token(*entry, printed, start, end, *((0, Gap.NONE) if at else (breaks, gap)))
            if stop and entry.terminal == "COLOUR":  # It is a label, and no part of a name.
                yield Token(*_entries()[":"], ".", end, end, 0, Gap.NONE)


@cache
def _entries() -> dict[str, LexiconEntry]:
    lists = {symbol: words for symbol, words in word_lists("setups").items() if symbol[0].isupper()}
    return {
        word: LexiconEntry(symbol.partition(" ")[0], symbol.partition(" ")[2], word)
        for symbol, words in lists.items()
        for word in words
    }


@cache
def _cutter() -> Cutter:
    signs = any_of(word for word in _entries() if not word.isalpha())
    before_a_square = rf"{any_of(filter(str.istitle, fen_letters()))}(?={_COORDINATE})"
    return Cutter(rf"{signs}|{before_a_square}|{_COORDINATE}", listed("ordinal_endings"))


@lru_cache(maxsize=20_000)
def _meanings(printed: str, lexicon: Lexicon) -> tuple[LexiconEntry, ...]:
    if re.fullmatch(_COORDINATE, printed):
        return (LexiconEntry("COORDINATE", printed, printed),)
    if figures := re.match(r"\d+", printed):
        return (
            LexiconEntry("DIGIT" if printed.isdecimal() else "ORDINAL", str(int(figures[0])), ""),
        )
    if _ROMAN.fullmatch(printed):
        return (LexiconEntry("ROMAN", printed, printed),)
    if printed in listed("plural_endings"):  # It has lost its apostrophe.
        return ()
    word = letters(printed)
    if entry := _entries().get(word):
        return (entry,)
    for ending in listed("plural_endings"):
        if word.endswith(ending) and (entry := _entries().get(word.removesuffix(ending))):
            return (entry if "'" in printed else entry.in_form(Form.S),)
    return _glued(printed) or (_from_the_lexicon(printed, lexicon),)


def _glued(printed: str) -> tuple[LexiconEntry, ...]:
    stem = printed.partition("'")[0]
    parts = re.findall(any_of(listed("glued")), stem)
    return tuple(_entries()[part.lower()] for part in parts) if "".join(parts) == stem else ()


def _from_the_lexicon(printed: str, lexicon: Lexicon) -> LexiconEntry:
    """A scanner reads the long s as f. No other guess is safe, since no board checks it."""
    entry = lexicon.entry(printed)
    if entry is None and len(printed) >= _SHORTEST_GUESSED:
        mended = (f"{printed[: f.start()]}s{printed[f.end() :]}" for f in re.finditer("f", printed))
        known = (_entries().get(letters(word)) or lexicon.entry(word) for word in mended)
        entry = next(filter(None, known), None)
    if entry is None:
        return LexiconEntry(UNKNOWN, "", printed)
    if entry.word in _entries():
        return _entries()[entry.word]
    terminal = dict(map(str.split, listed("borrowed"))).get(entry.terminal)
    return (
        LexiconEntry(terminal, entry.value, entry.word)
        if terminal
        else LexiconEntry(UNKNOWN, "", printed)
    )
