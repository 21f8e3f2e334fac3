"""Finds the lists of men in a text: "White: K. at K. sq., Pawns at ...; Black: ..."."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import UNKNOWN
from gambett.model.document import Document, Span
from gambett.model.setup import Setup
from gambett.narrative.setups.columns import column_by_column
from gambett.narrative.setups.men import SEPARATORS, Men
from gambett.narrative.setups.squares import begins_with_its_man, files_of
from gambett.parse.setups.phrases import Label, Phrase, Placing, Tally, Task, first_phrase
from gambett.parse.setups.words import tokenise
from gambett.records import replace

_LONGEST_GAP = 10
_MOST_UNKNOWN = 2
_OF_A_PLACE = frozenset({"PIECE", "AT", "SQUARE", "COORDINATE", "ORDINAL", "DIGIT", "ADVERSE"})
_OF_OTHER_MATTER = frozenset({"TO", "MOVING", "KIND", "NUMBER_SIGN", "SOLUTION"})


def listed_setups(regions: Sequence[Span], document: Document, lexicon: Lexicon) -> Iterator[Setup]:
    for region in regions:
        tokens = column_by_column(tokenise(document.clean, region, lexicon), document.clean)
        at = 0
        while at < len(tokens):
            men, length = _list_from(tokens, at, document)
            setup = men.setup() if men else None
            yield from [setup] if setup else ()
            at += length if setup else 1


def _list_from(tokens: Sequence[Token], start: int, document: Document) -> tuple[Men | None, int]:
    """The men of the list that begins with this token, and how many tokens it has."""
    if not any(token.terminal == "COLOUR" for token in tokens[start : start + 4]):
        return None, 0
    men, at, end = Men(document), start, start
    gap: list[Token] = []
    while at < len(tokens) and len(_words(gap)) <= _LONGEST_GAP:
        phrase = _mended_phrase(tokens, at)
        if _is_of_a_list(phrase, men, gap, tokens[at + len(phrase.tokens) :][:1]):
            if men.is_ended_by(phrase):
                break
            men.pass_over(gap, before=phrase)
            men.add(phrase)
            gap, end = [], at + len(phrase.tokens)
        elif (
            at == start
            or _tells_a_move(phrase)
            or (men.has_both_kings and _is_other_matter(phrase))
        ):
            break
        else:
            gap += phrase.tokens
        at += len(phrase.tokens)
    men.pass_over(_tail(tokens[end : end + 3 * _LONGEST_GAP], document.clean))
    return men, end - start


def _mended_phrase(tokens: Sequence[Token], at: int) -> Phrase:
    """With an unknown word or two left out, the rest may still tell where a man stands."""
    phrase = first_phrase(tokens[at : at + 30])
    if isinstance(phrase.meaning, Placing | Task) or tokens[at].terminal in SEPARATORS:
        return phrase
    cell = [tokens[at], *takewhile(_is_in_the_cell, tokens[at + 1 : at + 2 * _LONGEST_GAP])]
    known = [token for token in cell if token.terminal != UNKNOWN]
    if known and cell[0].terminal == UNKNOWN and cell[1].terminal == "AT":
        known.insert(0, replace(cell[0], terminal="PIECE"))
    mended = first_phrase(known) if known and known[0].span == cell[0].span else phrase
    own = [token for token in cell if token.start <= mended.tokens[-1].start]
    placed = isinstance(mended.meaning, Placing) and mended.meaning.man
    few = len(own) - len(mended.tokens) <= _MOST_UNKNOWN
    return Phrase(mended.meaning, own) if placed and few else phrase


def _is_in_the_cell(token: Token) -> bool:
    return token.terminal not in SEPARATORS and not token.breaks


def _is_of_a_list(phrase: Phrase, men: Men, gap: list[Token], after: Sequence[Token]) -> bool:
    match phrase.meaning:
        case Label(colour):
            return colour is not None
        case Tally(_, black):
            return men.awaits_a_tally or black is not None
        case Placing(house, None) if house.bare:  # It may as well be a move's or a page's number.
            joined = bool(gap) and gap[-1].terminal in ("COMMA", "AND") and not _words(gap)
            alone = not after or after[0].terminal in SEPARATORS or after[0].breaks > 0
            return men.may_go_on and joined and alone
        case Placing(house, None):
            # A speck may cut a house in two, so the next must be set apart or named in full.
            apart = bool(gap) or len(files_of(house.name.kinds)) == 1 or house.square is not None
            follows = (men.may_go_on and apart) or begins_with_its_man(house)
            return follows and not _is_other_matter(Phrase(None, gap))
        case Placing():
            return True
    return False


def _tells_a_move(phrase: Phrase) -> bool:
    return (
        phrase.meaning is None
        and phrase.tokens[0].terminal in ("TO", "MOVING")
        and phrase.tokens[0].printed.isalpha()
    )


def _is_other_matter(phrase: Phrase) -> bool:
    terminals = (token.terminal for token in phrase.tokens)
    first_move = any(token.breaks and token.symbol == ("DIGIT", "1") for token in phrase.tokens)
    return (
        isinstance(phrase.meaning, Task) or first_move or not _OF_OTHER_MATTER.isdisjoint(terminals)
    )


def _words(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.terminal not in SEPARATORS]


def _tail(tokens: Sequence[Token], text: str) -> list[Token]:
    """The words after the last man that was read, if they may place one more."""
    tail: list[Token] = []
    for at, token in enumerate(tokens):
        new_sentence = (
            _after_a_stop(token, text) and token.printed.istitle() and token.terminal == UNKNOWN
        )
        if at and (token.breaks or new_sentence):
            break
        if token.terminal == "COLOUR" or isinstance(first_phrase(tokens[at:]).meaning, Task):
            break
        tail.append(token)
    words = _words(tail)
    if not words or _is_other_matter(Phrase(None, tail)):
        return []
    first, terminals = words[0], [token.terminal for token in words]
    places = sum(terminal in _OF_A_PLACE for terminal in terminals)
    if first.breaks > 1:  # A web page may give each man a paragraph.
        return tail if "AT" in terminals[:2] and places > 1 and len(words) <= _LONGEST_GAP else []
    runs_on = first is tail[0] and not first.breaks and not _after_a_stop(first, text)
    return tail if runs_on or places > 1 or first.terminal == "PIECE" else []


def _after_a_stop(token: Token, text: str) -> bool:
    return "." in text[max(token.start - 3, 0) : token.start]
