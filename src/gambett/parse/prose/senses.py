"""Gives each word of prose the terminal that `lexicon/senses.yaml` finds for it in its place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from functools import cache, lru_cache
from operator import attrgetter

from msgspec import Struct

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.spelling import skeleton
from gambett.lexicon.token import PUNCTUATION, UNKNOWN, Form, Gap
from gambett.parse.prose.conditions import Condition, Index, marks_of
from gambett.parse.prose.nicknames import with_nicknames, with_ordinal_players
from gambett.parse.prose.verbs import verb_classes
from gambett.records import replace
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

_PASSED_OVER = ("FILLER", "ASIDE")
_NOUNS = frozenset({"PIECE", "HOUSE", "STEP", "FILE", "DRAUGHT", "ORDINAL", "COLOUR"})
_MEASURES = frozenset({"HOUSE", "STEP", "FILE"})
_OWNERS = frozenset({"DETERMINER", "OWN", "OTHER", "CONTRARY", "COLOUR", "ORDINAL", "PIECE"})
_EDGE = Token("STOP", "", "", Form.BASE, "", 0, 0, 0, Gap.NONE)
_SHORTEST_GUESSED = 5
_SOON = 4
_as_read = attrgetter("terminal", "value", "word", "form", "printed")


class _Sense(Struct, frozen=True):
    word: Condition
    after: Condition
    before: Condition
    soon: Condition
    terminal: str
    value: str | None
    form: Form | None

    def fits(self, after: Set[str], ahead: Sequence[Set[str]]) -> bool:
        beside = self.after.holds(after) and self.before.holds(ahead[0])
        return beside and any(map(self.soon.holds, ahead))

    def of(self, token: Token) -> Token:
        if self.terminal == "same":
            return token
        if self.terminal == "verb":
            return replace(token, terminal="VERB", value=token.terminal)
        value = token.value if self.value is None else self.value
        return replace(token, terminal=self.terminal, value=value, form=self.form or token.form)


def in_context(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """The words in their senses, without those that say nothing. No paragraph's start is lost."""
    words = list(_mended(with_nicknames(_without_fillers(tokens)), lexicon))
    found: list[Token] = []
    breaks = 0
    for at, token in enumerate(words):
        if senses := _senses_of(*_as_read(token)):
            after = _marks(*_as_read(found[-1] if found else _EDGE))
            ahead = [_marks(*_as_read(it)) for it in words[at + 1 : at + 1 + _SOON] or [_EDGE]]
            fitting = (sense for sense in senses if sense.fits(after, ahead))
            token = next((sense.of(token) for sense in fitting), token)
        breaks = max(breaks, token.breaks)
        if token.terminal not in _PASSED_OVER:
            found.append(token if token.breaks == breaks else replace(token, breaks=breaks))
            breaks = 0
    return with_ordinal_players(found)


def is_genitive(token: Token) -> bool:
    return "<genitive>" in _marks(*_as_read(token))


def _without_fillers(tokens: Sequence[Token]) -> list[Token]:
    kept, breaks = [], 0
    for token in tokens:
        breaks = max(breaks, token.breaks)
        if token.terminal not in _PASSED_OVER:
            kept.append(token if token.breaks == breaks else replace(token, breaks=breaks))
            breaks = 0
    return kept


def _mended(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Token]:
    """A sound word is taken for a misprint only where a noun of chess is called for."""
    for previous, token in zip([_EDGE, *tokens], tokens, strict=False):
        guesses = []
        if token.terminal == UNKNOWN and not token.word.isalpha():
            guesses = lexicon.guesses(token.printed)
        elif token.terminal == UNKNOWN and previous.terminal in _OWNERS:
            long = len(token.word) >= _SHORTEST_GUESSED
            guesses = [
                guess
                for guess in (lexicon.guesses(token.printed) if long else ())
                if guess[-1].terminal in _called_for(previous)
                and _is_close(token.word, guess[-1].word)
            ]
        yield from map(token.read_as, guesses[0]) if len(guesses) == 1 else [token]


def _called_for(previous: Token) -> frozenset[str]:
    """ "The Squire" is no square, though "the third squire" is."""
    return _NOUNS if previous.terminal in ("ORDINAL", "PIECE") else _NOUNS - _MEASURES


def _is_close(printed: str, word: str) -> bool:
    from rapidfuzz.distance import OSA

    return printed[0] == word[0] and OSA.distance(skeleton(printed), skeleton(word)) <= 1 + (
        skeleton(printed)[-1] == "s"
    )


@lru_cache(maxsize=20_000)
def _marks(terminal: str, value: str, word: str, form: Form, printed: str) -> frozenset[str]:
    marks = marks_of(
        replace(_EDGE, terminal=terminal, value=value, word=word, form=form, printed=printed)
    )
    marks |= {ending for ending in _endings() if word.endswith(ending[1:]) and len(word) > 4}
    # Old print has no apostrophe, but a man's name in -s is seldom a plural.
    genitive = printed.endswith(("'s", "'S")) or (
        form is Form.S and terminal in ("PIECE", "ADVERSARY")
    )
    qualities = {
        "<verb>": terminal in verb_classes() and terminal != UNKNOWN,
        "<genitive>": genitive and value not in ("pawn", "man"),
        "<capital>": printed[:1].isupper() and not printed.isupper(),
        "<end>": terminal in PUNCTUATION,
    }
    return frozenset(marks | {mark for mark, holds in qualities.items() if holds})


@lru_cache(maxsize=20_000)
def _senses_of(terminal: str, value: str, word: str, form: Form, printed: str) -> list[_Sense]:
    marks = _marks(terminal, value, word, form, printed)
    return _by_their_words().holding(marks)


@cache
def _by_their_words() -> Index[_Sense]:
    return Index((sense.word, sense) for sense in _senses())


@cache
def _senses() -> list[_Sense]:
    return [
        _Sense(
            **{part: Condition(rule.get(part, ())) for part in ("word", "after", "before", "soon")},
            terminal=rule["is"].split()[0],
            value=rule["is"].partition(" ")[2] or None,
            form=Form(rule["form"]) if "form" in rule else None,
        )
        for rule in load_shipped(GRAMMAR_DIR / "lexicon" / "senses.yaml")["senses"]
    ]


@cache
def _endings() -> set[str]:
    return {mark for sense in _senses() for mark in sense.word.marks if mark[0] == "*"}
