"""Settles the words whose meaning depends on their neighbours."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PLAIN, UNKNOWN, Entry, Form
from gambett.model.document import Span
from gambett.narrative.prose.syntax.terminals import AUXILIARIES, VERBS
from gambett.narrative.prose.syntax.unknown_words import mended

_EDGE = Token("STOP", "", "", Form.BASE, "", Span(0, 0), 0)
_OPENS_A_CLAUSE = frozenset({"STOP", "COLON", "BUT", "AND"})
_SUBJECTS = frozenset({"PERSON", "DETERMINER", "COLOUR"})
_FILLER = Entry("FILLER", "", "")
_ROOK = Entry("PIECE", "rook", "rook")
_HOUSE = Entry("HOUSE", "", "house")
_KING = Entry("PIECE", "king", "king")
_PLAYERS = {"his": "he", "your": "you", "my": "me"}


class Context(NamedTuple):
    """A word and its neighbours. Adverbs are passed over, but for `adjacent`."""

    adjacent: Token
    before: Token
    word: Token
    after: Token
    later: Token


def by_context(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Token]:
    tokens = list(_joining_numbers(tokens))
    firm = [_EDGE, *(token for token in tokens if token.terminal != "FILLER"), _EDGE, _EDGE]
    at = 0
    for index, token in enumerate(tokens):
        previous = tokens[index - 1] if index else None
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        before = firm[at]
        at += token.terminal != "FILLER"
        if token.terminal == UNKNOWN:
            yield from mended(token, previous, following, lexicon, before)
        elif token.word.endswith(" kings") and following and following.terminal == "PIECE":
            # "Both the King's Pawns".
            yield from (token, Token(*_KING, token.printed, token.span, 0))
        elif token.word == "corner":
            nouns = (_ROOK, _HOUSE) if firm[at + 1].terminal != "HOUSE" else (_ROOK,)
            yield from (Token(*noun, token.printed, token.span, token.breaks) for noun in nouns)
        elif token.terminal == "PIECE" and before.word == "which" and firm[at + 1].terminal == "IF":
            continue  # "Which Pawn if he take".
        elif token.word == "forth" and following and following.terminal == "HOUSE":
            yield token.read_as(Entry("ORDINAL", "4", "fourth"))
        elif (rule := _RULES.get(token.word)) and (
            sense := rule(Context(previous or _EDGE, before, token, firm[at + 1], firm[at + 2]))
        ):
            yield Token(*sense, token.printed, token.span, token.breaks)
        else:
            yield token


def _joining_numbers(tokens: Sequence[Token]) -> Iterator[Token]:
    """ "Twenty first" and "one and twentieth"."""
    index = 0
    while index < len(tokens):
        token, length = tokens[index], 1
        if token.terminal == "NUMBER":
            ahead = tokens[index + 1 : index + 3]
            last = next((each for each in ahead if each.terminal != "AND"), _EDGE)
            if last.terminal == "ORDINAL" and last.value.isdecimal():
                units, tens = sorted((int(token.value), int(last.value)))
                if units < 10 < tens and tens % 10 == 0:
                    length = 2 + ahead.index(last)
                    span, value = token.span.through(last.span), str(tens + units)
                    token = last._replace(value=value, span=span, breaks=token.breaks)
        yield token
        index += length


def _ye(c: Context) -> Entry | None:
    """Printers wrote "the" as "ye" too."""
    if c.word.printed.lower() != "ye":
        return None
    if c.after.terminal in ("PLACE", "CHECK", "MATE", "STOP"):
        is_you = c.before.terminal in AUXILIARIES | {"IF"}
    else:
        is_you = c.after.terminal in VERBS | AUXILIARIES | {"NOT"}
    return Entry("PERSON", "you", "you") if is_you else None


def _castle(c: Context) -> Entry | None:
    """ "The King's Castle" is a Rook."""
    owned = c.adjacent.terminal == "PIECE" and c.adjacent.form is Form.S
    named = owned or c.adjacent.terminal in ("DETERMINER", "OWN", "CONTRARY")
    return _ROOK if named else None


def _her(c: Context) -> Entry | None:
    """ "Remove her one house"."""
    return Entry("PRONOUN", "her", "her") if c.after.terminal == "NUMBER" else None


def _him(c: Context) -> Entry | None:
    """ "Let him play", "suppose him to play"."""
    plays = c.adjacent.word in ("let", "lets", "letteth") or c.adjacent.terminal == "IF"
    return Entry("PERSON", "he", "he") if plays else None


def _possessive(c: Context) -> Entry | None:
    """ "Upon his taking it" and "his the same" name a player."""
    acting = _is_gerund(c.after) and (c.before.terminal == "WHEN" or c.before.word in _UPON)
    alone = c.before.terminal in _OPENS_A_CLAUSE | {"COMMA", "IF"} and (
        "BE" in (c.after.terminal, c.later.terminal if c.after.terminal == "TO" else "")
        or c.after.terminal == "COMMA"
        or (c.after.word, c.later.terminal) == ("the", "SAME")
    )
    player = _PLAYERS.get(c.word.value)
    return Entry("PERSON", player, player) if player and (acting or alone) else None


def _upon(c: Context) -> Entry | None:
    acting = c.after.terminal == "DETERMINER" and c.after.value in _PLAYERS and _is_gerund(c.later)
    if c.word.word == "upon" and c.later.terminal in ("SINGLE", "DOUBLE"):
        return Entry("BY", "", "by")  # "Upon the double draught of your Pawn".
    onward = c.word.word == "on" and (c.before.value == "forward" or c.after.terminal in _AFTER_ON)
    return Entry("WHEN", "", "when") if acting else _FILLER if onward else None


def _is_gerund(token: Token) -> bool:
    return token.word == "doing" or (token.terminal in VERBS and token.form is Form.ING)


def _step(c: Context) -> Entry | None:
    counted = c.before.terminal in ("NUMBER", "DETERMINER", "SINGLE", "DOUBLE", "ORDINAL", PLAIN)
    verb = not counted and c.after.terminal in ("WITH", "TO", "WAY", "NUMBER")
    return Entry("PLAY", "any", "step", c.word.form) if verb else None


def _thereby(c: Context) -> Entry | None:
    """ "Discovering thereby a check" is one clause."""
    return _FILLER if c.before.terminal in VERBS | AUXILIARIES else None


def _suppose(c: Context) -> Entry | None:
    """ "As suppose into the fourth house"."""
    return _FILLER if c.after.terminal in ("TO", "WITH") and c.later.terminal not in VERBS else None


def _as(c: Context) -> Entry | None:
    return _FILLER if c.after.word == "suppose" else None


def _otherwise(c: Context) -> Entry | None:
    adverb = c.before.terminal in ("SHALL", "NOT", "PLAY", "MOVE")
    if "IF" in (c.after.terminal, c.later.terminal if c.after.terminal == "COMMA" else ""):
        return Entry("OR", "", "or")
    return Entry(PLAIN, "", "otherwise") if adverb else None


def _next_to(c: Context) -> Entry | None:
    """ "Meaning at the next to take it"."""
    return Entry("TO", "to", "to") if c.after.terminal in VERBS else None


def _save(c: Context) -> Entry | None:
    """ "Any house save the third"."""
    return Entry("NOT", "", "not") if c.before.terminal in ("HOUSE", "PLACE", "ANYWHERE") else None


def _but(c: Context) -> Entry | None:
    """ "Do you but carry", "but one house": it means "only"."""
    only = c.before.terminal == "PERSON" and c.after.terminal in VERBS
    only |= c.after.terminal == "NUMBER" and c.before.terminal in (
        "PIECE",
        "DETERMINER",
        "POSSESSIVE",
    )
    return _FILLER if only else None


def _a(c: Context) -> Entry | None:
    """ "A house further"."""
    one = c.after.terminal in ("HOUSE", "PLACE") and c.later.terminal == "WAY"
    return Entry("NUMBER", "1", "one") if one else None


def _each(c: Context) -> Entry | None:
    acts = c.after.terminal in VERBS | AUXILIARIES | {"FOR", "AT"} or c.after.word == "his"
    return Entry("PERSON", "both", "each") if acts else None


def _himself(c: Context) -> Entry | None:
    return _FILLER if c.before.terminal == "BE" else None


def _should(c: Context) -> Entry | None:
    """ "Should he take it" supposes, but "then should he take it" does not."""
    subjects = {"PERSON"} if c.before.terminal == "AND" else _SUBJECTS
    inverted = c.before.terminal in _OPENS_A_CLAUSE and c.after.terminal in subjects
    return Entry("IF", "if", c.word.word) if inverted else None


def _say(c: Context) -> Entry | None:
    supposes = c.before.terminal in _OPENS_A_CLAUSE and c.after.terminal in ("PERSON", "THAT")
    return Entry("IF", "suppose", "say") if supposes and c.word.form is Form.BASE else None


def _to(c: Context) -> Entry | None:
    """ "He ought to have taken" is one verb, and ", to be taken" only a prospect."""
    if c.before.terminal == "COMMA" and c.after.word == "be" and c.later.terminal in VERBS:
        return Entry("SUBORDINATE", "", "to")
    return _FILLER if c.after.word == "have" and c.later.terminal in VERBS else None


def _do(c: Context) -> Entry | None:
    """ "When he hath done the like" tells a move."""
    imitates = c.after.terminal == "LIKEWISE" or c.later.terminal == "SAME"
    imitates = imitates and (c.word.word != "do" or c.before.terminal == "TO")
    form = {"done": Form.PAST, "doing": Form.ING}.get(c.word.word, Form.BASE)
    return Entry("PLAY", "any", c.word.word, form) if imitates else None


def _that(c: Context) -> Entry | None:
    """ "To hinder that, he playeth"."""
    if c.after.terminal == "CHECK" and c.before.terminal in VERBS:
        return Entry("DETERMINER", "the", "the")
    if c.after.terminal in ("ORDINAL", "PIECE") and c.before.terminal in (
        "AT",
        "OF",
        "TO",
        "BEFORE",
    ):
        return Entry("DETERMINER", "the", "that")
    finite = c.after.terminal in VERBS and c.after.form is Form.S
    is_object = c.before.terminal in ("ENGAGE", "VERB") and (finite or c.after.terminal == "COMMA")
    is_object |= c.before.terminal == "PERSON" and c.after.terminal == "WITH"
    is_object |= c.before.terminal == "TAKE" and c.after.terminal not in ("OF", "PIECE", "WHICH")
    return Entry("PRONOUN", "it", "that") if is_object else None


def _second(c: Context) -> Entry | None:
    """ "If he second it with a Pawn"."""
    verb = c.before.terminal in ("PERSON", "SHALL") and c.after.terminal in (
        "PRONOUN",
        "DETERMINER",
    )
    return Entry("ENGAGE", "", "second") if verb else _player(c)


def _player(c: Context) -> Entry | None:
    """ "The first draws his Queen" names a player, and counts no draught."""
    verb = c.later if c.after.terminal == "THEN" else c.after
    acts = verb.terminal in VERBS and verb.form in (Form.S, Form.PAST) and c.later.terminal != "OF"
    return Entry("PERSON", c.word.word, c.word.word) if acts and c.before.word == "the" else None


def _first(c: Context) -> Entry | None:
    """ "First advance your Pawn" counts no draught."""
    verb = c.after.terminal in ("PLAY", "MOVE") and c.later.terminal == "DETERMINER"
    bare = c.before.terminal not in ("DETERMINER", "PIECE", "COLOUR", "ADVERSARY")
    return Entry("THEN", "first", "first") if verb and bare else _player(c)


_AFTER_ON = ("TO", "WITH", "COMMA", "NUMBER")
_UPON = ("upon", "on")
_RULES: dict[str, Callable[[Context], Entry | None]] = {
    "the": _ye,
    "castle": _castle,
    "her": _her,
    "him": _him,
    **dict.fromkeys(("his", "your", "thy", "yours", "thine", "mine"), _possessive),
    **dict.fromkeys(_UPON, _upon),
    "step": _step,
    **dict.fromkeys(("thereby", "withal", "therewith"), _thereby),
    "suppose": _suppose,
    "as": _as,
    "otherwise": _otherwise,
    "next to": _next_to,
    **dict.fromkeys(("save", "except"), _save),
    "but": _but,
    "a": _a,
    "each": _each,
    **dict.fromkeys(("himself", "herself", "itself"), _himself),
    "should": _should,
    "had": _should,
    "say": _say,
    "to": _to,
    **dict.fromkeys(("do", "done", "doing"), _do),
    "that": _that,
    "second": _second,
    "first": _first,
}
