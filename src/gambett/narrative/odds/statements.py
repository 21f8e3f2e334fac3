"""Finds what a text says of odds, and tells it from talk of moves in the same words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PUNCTUATION, Form
from gambett.model.description import Kind
from gambett.model.document import Span
from gambett.narrative.odds.words import in_odds, is_of_odds, mended
from gambett.narrative.words import span_of
from gambett.parse.odds import Odds, parse_odds

_REMOVALS = ("REMOVE", "TAKE")
_GIFTS = ("GIVE", "RECEIVE", "WITHOUT", "ODDS", "ADVANTAGE")
_ENDS_A_CLAUSE = PUNCTUATION | {"AND", "WHICH"}
_PERSONS = ("PERSON", "COLOUR", "ADVERSARY")
_COUNTED_MEN = ["OF", "NUMBER", "PIECE"]
_LONGEST_CLAUSE = 8
_LONGEST_STATEMENT = 32


class Players(NamedTuple):
    """What a dialect knows of the players before it reads their odds."""

    sides: Mapping[str, bool | None]
    """The colour of "you", "his", "first" and the like, by their values in the lexicon."""
    giver: bool
    """Who gives a piece, if the words do not say."""
    customary: bool
    """The book is modern enough for "the odds of a Knight" to mean the Queen's."""

    @classmethod
    def of_a_score(cls, first: bool) -> Players:
        """By custom the player who gives a piece moves first."""
        return cls({"first": first, "second": not first}, first, customary=True)

    def side(self, word: str) -> bool | None:
        return {"white": True, "black": False, **self.sides}.get(word)


class Statement(NamedTuple):
    tokens: Sequence[Token]
    odds: Odds | None
    """None if men are to be taken off, and the words do not show which."""
    giver: bool | None = None

    @property
    def removes(self) -> bool:
        return self.tokens[0].terminal in _REMOVALS

    @property
    def names_a_kind(self) -> bool:
        return self.odds is not None and any(man.kind for man in self.odds.men)

    @property
    def span(self) -> Span:
        return span_of(self.tokens)


def statements_in(
    tokens: Sequence[Token], lexicon: Lexicon, players: Players
) -> Iterator[Statement]:
    """All that the words say of odds, in order."""
    end = 0
    for at, token in enumerate(map(in_odds, tokens)):
        if token.terminal not in (*_REMOVALS, *_GIFTS) or token.start < end:
            continue
        clause = _clause_before(tokens, at)
        if any(each.terminal in ("NOT", "WOULD", "CAN") for each in clause):
            continue
        if token.terminal in _REMOVALS and token.form is not Form.BASE:
            continue
        words = list(mended(tokens[at : at + _LONGEST_STATEMENT], lexicon))
        read = _removal if token.terminal in _REMOVALS else _gift
        if statement := read(words, clause, players):
            end = statement.span.end
            yield statement


def without_odds(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """Leaves out the odds, where "White's Queen's Rook" would begin a listed move."""
    dropped: set[Span] = set()
    of_odds = list(map(is_of_odds, tokens))
    for at, token in enumerate(tokens):
        if token.terminal == "COLOUR" and any(
            of_odds[max(at - _LONGEST_CLAUSE, 0) : at + _LONGEST_CLAUSE]
        ):
            words = tokens[max(at - _LONGEST_CLAUSE, 0) : at + _LONGEST_STATEMENT]
            dropped.update(each.span for each in _words_of_odds(words, lexicon))
    return [token for token in tokens if not dropped or token.span not in dropped]


def _words_of_odds(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Token]:
    for statement in statements_in(tokens, lexicon, Players.of_a_score(True)):
        odds, verb = statement.odds, statement.tokens[0]
        if odds and (odds.called or odds.men[0].owner.colour or verb.terminal == "WITHOUT"):
            yield from _clause_before(tokens, [it.span for it in tokens].index(verb.span))
            yield from (token for token in tokens if token.span.overlaps(statement.span))


def _clause_before(tokens: Sequence[Token], at: int) -> list[Token]:
    """The earlier words of a token's clause, nearest first."""
    start = at
    while start > max(at - _LONGEST_CLAUSE, 0) and tokens[start].breaks < 2:
        if tokens[start - 1].terminal in _ENDS_A_CLAUSE:
            break
        start -= 1
    return list(reversed(tokens[start:at]))


def _removal(words: list[Token], before: list[Token], players: Players) -> Statement | None:
    odds, length = parse_odds([word.symbol for word in words])
    verb, rest = words[0], words[length:]
    ordered = not before or verb.printed[0].isupper()
    coloured = bool(odds and odds.men[0].owner.colour)
    if verb.guessed and not (coloured and ordered):
        return None
    if odds and verb.terminal == "TAKE" and not odds.off_the_board:
        # "Take that of the King's Bishop" can only say more of a gift.
        return Statement(words[:length], odds) if _ends(rest) and not players.customary else None
    if odds and (odds.off_the_board or (coloured and ordered)) and _ends(rest):
        # What follows "and" may be another man, or "place his Pawn at the third".
        more = rest and rest[0].terminal == "AND" and not odds.off_the_board
        return Statement(words, None) if more else Statement(words[:length], odds)
    a_move = any(word.terminal in ("HOUSE", "ORDINAL", "PLACE", "STEP") for word in words)
    unclear = verb.terminal == "REMOVE" and verb.printed[0].isupper() and not verb.guessed
    if unclear and players.customary and not a_move:
        return Statement(words, None)
    return None


def _gift(words: list[Token], before: list[Token], players: Players) -> Statement | None:
    odds, length = parse_odds([word.symbol for word in words])
    verb = words[0]
    if odds is None:
        # "Odds of two Knights".
        of_men = verb.terminal == "ODDS" and [it.terminal for it in words[1:4]] == _COUNTED_MEN
        return Statement(words[:4], None) if of_men else None
    persons = (it.value or "he" for it in before if it.terminal in _PERSONS)
    subject = players.side(next(persons, ""))
    if odds.called == "ADVANTAGE" and verb.terminal != "GIVE" and players.customary:
        return None
    if not odds.called and not (_is_plainly_given(verb, odds, before) and _ends(words[length:])):
        return None
    passive = verb.form is Form.PAST and any(token.terminal == "BE" for token in before[:2])
    if subject is not None and verb.terminal not in ("ODDS", "ADVANTAGE"):
        giver: bool | None = subject != (passive or verb.terminal == "RECEIVE")
    else:
        receiver = players.side(odds.receiver)
        giver = None if receiver is None else not receiver
    return Statement(words[:length], odds, giver)


def _is_plainly_given(verb: Token, odds: Odds, before: list[Token]) -> bool:
    """With no word for odds: "gives his Queen's Rook", but not "gives a Pawn", as a gambit does."""
    man = odds.men[0]
    if man.kind in (None, Kind.KING) or verb.value:
        return False
    if verb.terminal == "WITHOUT":
        return any(token.terminal == "PLAY" for token in before[:2])
    a_piece = man.kind is not Kind.PAWN and man.owner.determiner != "a" and not odds.price
    return bool(odds.receiver) or odds.with_the_move or a_piece or len(man.kinds) > 1


def _ends(rest: Sequence[Token]) -> bool:
    """Whether the men just named are not the beginning of something longer."""
    if not rest or rest[0].terminal in (*PUNCTUATION, "AND", "BEFORE"):
        return True
    # An abbreviation has taken the sentence's full stop, or a name follows "to".
    return any(word.printed[0].isupper() for word in rest[:2]) or bool(rest[0].breaks)
