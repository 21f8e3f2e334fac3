"""Gives words the meanings that they have where odds are told, and mends spoiled ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.loading import word_lists
from gambett.lexicon.token import UNKNOWN, LexiconEntry
from gambett.records import replace

_NAMING = ("PIECE", "COLOUR")
_LONGEST_ABBREVIATIONS = 5


@cache
def _meanings() -> dict[str, list[str]]:
    lists = word_lists("odds").items()
    return {word: [*symbol.split(), ""][:2] for symbol, words in lists for word in words}


def in_odds(token: Token) -> Token:
    """The token with its terminal in `odds.lark`."""
    if meaning := _meanings().get(token.word):
        return replace(token, terminal=meaning[0], value=meaning[1])
    if token.terminal == UNKNOWN and (verb := _spoiled_verb(token.word)):
        return token.read_as(LexiconEntry("REMOVE", "", verb))
    return token


def is_of_odds(token: Token) -> bool:
    """A cheap look for a word that odds need, unlike "give" and "take", which moves use too."""
    return token.word in _words_of_odds()


@cache
def _words_of_odds() -> set[str]:
    needed = ("REMOVE", "OFF", "ODDS", "ADVANTAGE", "WITHOUT")
    return {word for word, (terminal, _) in _meanings().items() if terminal in needed}


def may_remove(text: str, lexicon: Lexicon) -> bool:
    """A cheap look for a word that takes men off the board."""
    return any(
        _meanings().get(entry.word, [""])[0] in ("REMOVE", "OFF")
        or (entry.terminal == UNKNOWN and _spoiled_verb(entry.word))
        for entry in lexicon.entries_in(text)
    )


@lru_cache(maxsize=50_000)
def _spoiled_verb(word: str) -> str:
    """Half its letters will do, since the word counts only before a colour and a man."""
    from rapidfuzz.distance import OSA

    verbs = word_lists("odds")["REMOVE"]
    return next((verb for verb in verbs if 2 * OSA.distance(word, verb) <= len(word)), "")


def mended(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Token]:
    """The words after a word of odds, as the grammar takes them, to the end of their sentence."""
    for at, token in enumerate(map(in_odds, tokens)):
        before, after = tokens[max(at - 1, 0)], tokens[min(at + 1, len(tokens) - 1)]
        if at and (token.breaks > 1 or token.terminal in ("STOP", "COLON", "CLOSE")):
            return
        if token.printed.isdecimal() and after.terminal == "STOP":
            return  # It numbers the first move.
        if token.terminal == "COMMA" and after.terminal in ("AND", "FOR", "INSTEAD"):
            continue
        if token.terminal == "COLOUR" and after.terminal == "DETERMINER" and at == 1:
            yield replace(token, terminal="PERSON")
        elif not _is_a_speck(token, before):
            men = _guessed(token, lexicon) if token.terminal == UNKNOWN else ()
            yield from map(token.read_as, men) if men else (token,)


def _is_a_speck(token: Token, before: Token) -> bool:
    """What a scanner leaves of a possessive: the end of "Q*8", or of "B s"."""
    joined = token.start == before.end and before.terminal == "SIGN"
    stray = token.terminal in ("SIGN", UNKNOWN) and not token.printed.isupper()
    return len(token.printed) == 1 and (stray or joined)


def _guessed(token: Token, lexicon: Lexicon) -> Sequence[LexiconEntry]:
    if len(token.word) <= _LONGEST_ABBREVIATIONS:
        # "QKt" is two men, and "Q'a" is one with a spoiled ending.
        for letters in (token.word, token.word[:-1]):
            if token.printed[0].isupper() and (men := _abbreviations(letters, lexicon)):
                return men
    guesses = [it for it in lexicon.guesses(token.printed) if it[0].terminal in _NAMING]
    return guesses[0] if len(guesses) == 1 else ()


def _abbreviations(letters: str, lexicon: Lexicon) -> list[LexiconEntry]:
    for length in (2, 1):
        meaning = _meanings().get(letters[:length]) or lexicon.meaning(letters[:length])
        if meaning and meaning[0] == "PIECE":
            man, rest = LexiconEntry("PIECE", meaning[1], meaning[1]), letters[length:]
            others = _abbreviations(rest, lexicon) if rest else []
            if others or not rest:
                return [man, *others]
    return []
