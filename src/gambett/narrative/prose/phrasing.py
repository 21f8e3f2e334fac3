"""Turns the tokens of prose into phrases."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.spelling import skeleton
from gambett.lexicon.token import PLAIN, UNKNOWN, Entry, Form
from gambett.parse.prose import PHRASES, Thing

VERBS = frozenset(
    [
        "PLAY",
        "MOVE",
        "PLACE",
        "TAKE",
        "CHECK",
        "MATE",
        "STALE",
        "GIVE",
        "COVER",
        "CASTLE",
        "CHANGE",
        "MAKE",
        "WIN",
        "LOSE",
        "BEGIN",
        "ANSWER",
        "ENGAGE",
        "SPOIL",
        "NEGLECT",
        "STAND",
        "HOLD",
        "GOVERN",
        "ROUND",
        "VERB",
    ]
)
AUXILIARIES = frozenset({"SHALL", "MAY", "WOULD", "SHOULD", "CAN", "HAVE", "BE"})

_LONGEST_PHRASE = 24
_NEVER_IN_A_PHRASE = frozenset({PLAIN, UNKNOWN, "COMMA", "STOP", "COLON", "AND", "SHALL", "TAKE"})
_BINDS_TO_THE_LEFT = frozenset({"BEFORE", "OF", "AT"})
_BINDS_TO_THE_RIGHT = frozenset({"TO", "AT", "OF", "BEFORE", "WITH", "CONTRARY", "OWN"})
_BEFORE_A_NOUN = frozenset({"DETERMINER", "OWN", "OTHER", "CONTRARY", "COLOUR", "ORDINAL"})
_NOUNS = frozenset({"PIECE", "HOUSE", "STEP", "FILE", "DRAUGHT", "ORDINAL"})
_BEFORE_AN_ADVERB = frozenset({"SHALL", "NOT", "PLAY", "MOVE"})
_OTHER_NOUNS = frozenset(
    {PLAIN, UNKNOWN, "DRAUGHT", "MANNER", "ODDS", "GAME", "MEN", "SIDE", "NUMBER"}
)
_HER = Entry("PRONOUN", "her", "her")
_ROOK = Entry("PIECE", "rook", "rook")
_YOU = Entry("PERSON", "you", "you")


class Phrase(NamedTuple):
    """What the grammar made of some tokens, or one token that it left, under its terminal."""

    kind: str
    value: Any
    tokens: Sequence[Token]
    unknown: Sequence[Token] = ()
    """Words within it that were left out."""

    @property
    def head(self) -> Token:
        return self.tokens[0]


def phrases_in(tokens: Sequence[Token], lexicon: Lexicon) -> list[Phrase]:
    words, left_out = _without_padding(list(_by_context(tokens, lexicon)))
    symbols = [word.symbol for word in words]
    phrases, index = [], 0
    while index < len(words):
        end = index
        limit = min(len(words), index + _LONGEST_PHRASE)
        while end < limit and words[end].terminal not in _NEVER_IN_A_PHRASE:
            end += 1
        meaning, length = PHRASES.longest(symbols[index:end])
        own = words[index : index + max(length, 1)]
        unknown = [token for word in own for token in left_out.get(word.span.start, ())]
        kind, value = meaning or (own[0].terminal, own[0].value)
        phrases.append(Phrase(kind, value, own, unknown))
        index += len(own)
    return [_as_possessor(*pair) for pair in zip(phrases, [*phrases[1:], None], strict=False)]


def _as_possessor(phrase: Phrase, following: Phrase | None) -> Phrase:
    """ "His purpose" and "the King's assault" name no man, nor "the last article" a house."""
    last = phrase.tokens[-1]
    if phrase.kind in ("GOAL", "ORIGIN", "LOCATION") and last.terminal == "ORDINAL":
        counts_another = following is not None and following.kind in _OTHER_NOUNS - {UNKNOWN}
        return (
            phrase._replace(kind=PLAIN) if counts_another or not last.value.isdecimal() else phrase
        )
    if phrase.kind not in ("THING", "INSTRUMENT", "BESIDE"):
        return phrase
    possessive = last.terminal in ("DETERMINER", "OWN", "OTHER") or "'" in last.printed
    owns = possessive and following is not None and following.kind in _OTHER_NOUNS
    return phrase._replace(kind=PLAIN) if owns or phrase.value == Thing() else phrase


def _by_context(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Token]:
    """Settles the words whose meaning depends on their neighbours."""
    for index, token in enumerate(tokens):
        previous = tokens[index - 1] if index else None
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if token.printed.lower() == "ye" and _is_you(previous, following):
            yield Token(*_YOU, token.printed, token.span, token.breaks)
        elif token.terminal == "CASTLE" and previous and _possesses(previous):
            yield Token(*_ROOK, token.printed, token.span, token.breaks)
        elif token.word == "her" and following and following.terminal == "NUMBER":
            yield Token(*_HER, token.printed, token.span, token.breaks)
        elif token.word == "otherwise" and previous and previous.terminal in _BEFORE_AN_ADVERB:
            yield token._replace(terminal=PLAIN)
        elif token.terminal == UNKNOWN:
            yield from _mended(token, previous, following, lexicon)
        elif token.word == "forth" and following and following.terminal == "HOUSE":
            yield token.read_as(Entry("ORDINAL", "4", "fourth"))
        else:
            yield token


def _is_you(previous: Token | None, following: Token | None) -> bool:
    """Printers wrote "the" as "ye" too."""
    if following is None or following.terminal in ("PLACE", "CHECK", "MATE"):
        return previous is not None and previous.terminal in AUXILIARIES | {"IF"}
    return following.terminal in VERBS | AUXILIARIES | {"NOT"}


def _possesses(token: Token) -> bool:
    if token.terminal == "PIECE":
        return token.form is Form.S
    return token.terminal in ("DETERMINER", "OWN", "CONTRARY")


def _mended(
    token: Token, previous: Token | None, following: Token | None, lexicon: Lexicon
) -> Iterator[Token]:
    """Prose is full of words that the lexicon lacks, so a guess needs a place that calls for it."""
    if token.word.endswith(("ly", "lie", "lye")) and len(token.word) > 4:
        yield token._replace(terminal="FILLER", value=UNKNOWN)
        return
    after_owner = previous is not None and previous.terminal in _BEFORE_A_NOUN | {"PIECE", "NUMBER"}
    before_noun = following is not None and following.terminal in _NOUNS
    damaged = not token.word.isalpha()
    if damaged or (len(token.word) > 3 and (after_owner or before_noun)):
        guesses = [
            guess
            for guess in lexicon.guesses(token.printed)
            if damaged
            or (guess[-1].terminal in _NOUNS | {"COLOUR"} and _is_close(token, guess[-1]))
        ]
        if len(guesses) == 1:
            yield from map(token.read_as, guesses[0])
            return
    yield _as_verb(token, previous)


def _as_verb(token: Token, previous: Token | None) -> Token:
    """An unknown word that shows itself a verb gets a clause, and spoils no other."""
    before = previous.terminal if previous else "STOP"
    key = skeleton(token.word)
    if key.endswith("ing") and before in ("COMMA", "AT", "BY", "FOR"):
        return token._replace(terminal="VERB", value=UNKNOWN, form=Form.ING)
    if key.endswith("eth") and before not in _BEFORE_A_NOUN:
        return token._replace(terminal="VERB", value=UNKNOWN, form=Form.S)
    follows_subject = previous is not None and previous.word in ("he", "thou")
    if follows_subject or before in ("SHALL", "MAY"):
        return token._replace(terminal="VERB", value=UNKNOWN)
    return token


def _is_close(token: Token, guess: Entry) -> bool:
    return token.word[0] == guess.word[0] and abs(len(token.word) - len(guess.word)) <= 2


def _without_padding(tokens: list[Token]) -> tuple[list[Token], dict[int, list[Token]]]:
    """Leaves out adverbs, adjectives and commas that stand within a phrase."""
    kept: list[Token] = []
    left_out: dict[int, list[Token]] = {}
    breaks = 0
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        previous = kept[-1] if kept else None
        if token.terminal in ("FILLER", "ASIDE") or _is_padding(previous, token, following):
            breaks = max(breaks, token.breaks)
            if UNKNOWN in (token.terminal, token.value) and previous:
                left_out.setdefault(previous.span.start, []).append(token)
        else:
            kept.append(token._replace(breaks=breaks) if breaks > token.breaks else token)
            breaks = 0
    return kept, left_out


def _is_padding(previous: Token | None, token: Token, following: Token | None) -> bool:
    if previous is None or following is None:
        return False
    if token.terminal == "COMMA":
        return previous.terminal in _BINDS_TO_THE_RIGHT or (
            following.terminal in _BINDS_TO_THE_LEFT and previous.terminal in ("HOUSE", "PLACE")
        )
    adjective = token.terminal in (PLAIN, UNKNOWN) and previous.terminal in _BEFORE_A_NOUN
    return adjective and following.terminal == "PIECE"
