"""Makes what can be made of a word of prose that the lexicon lacks."""

from __future__ import annotations

from collections.abc import Iterator

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.spelling import skeleton
from gambett.lexicon.token import UNKNOWN, Entry, Form
from gambett.narrative.prose.syntax.terminals import BEFORE_A_NOUN, VERBS

_NOUNS = frozenset({"PIECE", "HOUSE", "STEP", "FILE", "DRAUGHT", "ORDINAL"})


def mended(
    token: Token, previous: Token | None, following: Token | None, lexicon: Lexicon, firm: Token
) -> Iterator[Token]:
    """A guess needs a place that calls for it. `firm` is the last word that is no adverb."""
    if token.word.endswith(("ly", "lie", "lye")) and len(token.word) > 4:
        yield token._replace(terminal="FILLER", value=UNKNOWN)
        return
    after_owner = previous is not None and previous.terminal in BEFORE_A_NOUN | {"PIECE", "NUMBER"}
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
    yield _as_verb(token, firm, following)


def _as_verb(token: Token, previous: Token, following: Token | None) -> Token:
    """An unknown word that shows itself a verb gets a clause, and spoils no other."""
    before = previous.terminal
    key = skeleton(token.word)
    if key.endswith("ing") and before in ("COMMA", "AT", "BY", "FOR"):
        return token._replace(terminal="VERB", value=UNKNOWN, form=Form.ING)
    if key.endswith("eth") and before not in BEFORE_A_NOUN:
        return token._replace(terminal="VERB", value=UNKNOWN, form=Form.S)
    has_object = following is not None and following.terminal == "DETERMINER"
    follows_subject = previous.word in ("he", "she", "thou", "i") or (
        has_object and before in ("PERSON", "ADVERSARY", "TO")
    )
    before_a_verb = following is not None and following.terminal in VERBS
    if (follows_subject or before in ("SHALL", "MAY")) and not before_a_verb:
        return token._replace(terminal="VERB", value=UNKNOWN)
    return token


def _is_close(token: Token, guess: Entry) -> bool:
    return token.word[0] == guess.word[0] and abs(len(token.word) - len(guess.word)) <= 2
