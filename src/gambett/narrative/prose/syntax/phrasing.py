"""Turns the tokens of prose into phrases."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PLAIN, UNKNOWN, Form
from gambett.narrative.prose.syntax.senses import by_context
from gambett.narrative.prose.syntax.terminals import BEFORE_A_NOUN
from gambett.parse.prose import PHRASES, Thing, Turn
from gambett.parse.terms import Link

_LONGEST_PHRASE = 24
_NEVER_IN_A_PHRASE = frozenset({PLAIN, UNKNOWN, "COMMA", "STOP", "COLON", "AND", "SHALL", "TAKE"})
_BINDS_TO_THE_LEFT = frozenset({"BEFORE", "OF", "AT"})
_BINDS_TO_THE_RIGHT = frozenset({"TO", "AT", "OF", "BEFORE", "WITH", "CONTRARY", "OWN"})
_OTHER_NOUNS = frozenset({PLAIN, UNKNOWN, "DRAUGHT", "MANNER", "ODDS", "GAME", "MEN", "SIDE"})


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
    words, left_out = _without_padding(list(by_context(tokens, lexicon)))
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
    pairs = zip(phrases, [*phrases[1:], None], strict=False)
    return list(_with_verbs_for_nouns([_as_possessor(*pair) for pair in pairs]))


def _with_verbs_for_nouns(phrases: list[Phrase]) -> Iterator[Phrase]:
    """ "By a single remove of his Pawn" is "by removing his Pawn one house"."""
    for phrase in phrases:
        if phrase.kind != "REMOVAL":
            yield phrase
            continue
        distance, thing = phrase.value
        of = next(at for at, token in enumerate(phrase.tokens) if token.terminal == "OF")
        by, *nouns = phrase.tokens[:of]
        verb = nouns[-1]._replace(terminal="MOVE", form=Form.ING)
        yield Phrase("BY", "", [by._replace(terminal="BY")])
        yield Phrase("MOVE", "", [verb, *nouns[:-1]])
        yield Phrase("THING", thing, phrase.tokens[of:], phrase.unknown)
        if distance:
            yield Phrase("DISTANCE", distance, phrase.tokens[-1:])


def _as_possessor(phrase: Phrase, following: Phrase | None) -> Phrase:
    """ "His purpose" and "the King's assault" name no man, nor "the last article" a house."""
    last = phrase.tokens[-1]
    bare = phrase.kind == "GOAL" and phrase.value.link is Link.NONE and phrase.value.rank
    bare = bare and last.terminal == "ORDINAL" and last.value.isdecimal()
    if bare and phrase.head.word == "in" and phrase.head.printed == "In":
        return phrase._replace(kind=PLAIN)  # "In the second, he began".
    if bare and phrase.head.word == "at":
        # "At his fourth" leaves out "draught".
        phrase = phrase._replace(kind="TURN", value=Turn(phrase.value.rank, phrase.value.owner))
    if phrase.kind in ("GOAL", "ORIGIN", "LOCATION") and last.terminal == "ORDINAL":
        counts_another = following is not None and following.kind in _OTHER_NOUNS - {UNKNOWN}
        return (
            phrase._replace(kind=PLAIN) if counts_another or not last.value.isdecimal() else phrase
        )
    if phrase.kind == "TURN" and last.terminal == "ORDINAL" and following:
        return phrase._replace(kind=PLAIN) if following.kind in _OTHER_NOUNS - {UNKNOWN} else phrase
    if phrase.kind not in ("THING", "INSTRUMENT", "BESIDE"):
        return phrase
    possessive = last.terminal in ("DETERMINER", "OWN", "OTHER") or is_possessive(last)
    owns = possessive and following is not None and following.kind in _OTHER_NOUNS
    return phrase._replace(kind=PLAIN) if owns or phrase.value == Thing() else phrase


def is_possessive(token: Token) -> bool:
    """A side has one King and one Queen, so their -s is no plural."""
    return "'" in token.printed or (token.form is Form.S and token.value in ("king", "queen"))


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
    adjective = token.terminal in (PLAIN, UNKNOWN, "NUMBER") and (
        previous.terminal in BEFORE_A_NOUN
        or (previous.terminal == "PIECE" and is_possessive(previous))
    )
    return adjective and following.terminal == "PIECE"
