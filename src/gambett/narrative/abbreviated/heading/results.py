"""The result that the words after a score state. Its words are in `lexicon/verdicts.yaml`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

import chess

from gambett.lexicon import Token
from gambett.lexicon.loading import topic_lexicon, word_lists
from gambett.lexicon.token import PUNCTUATION, UNKNOWN
from gambett.model.document import Span
from gambett.narrative.abbreviated.heading.players import first_player
from gambett.narrative.abbreviated.layout.headings.names import TITLE, stands_for
from gambett.narrative.abbreviated.layout.headings.words import likest
from gambett.narrative.abbreviated.layout.page import Page

_REACH = 400
_LONGEST_VERDICT, _A_CAPTION = 160, 300
_A_BARE_VERDICT = _LONGEST_NAME = 5
_DRAW = "1/2-1/2"
_SCORED = re.compile(r"\W{0,4}(1 ?[-–—] ?0|0 ?[-–—] ?1|(?:½|1/2) ?[-–—] ?(?:½|1/2))")
_FOOTNOTE_MARK = re.compile(r"\[\w\]|\(\w\.?\)")
_WORDS_OR_MOVE = re.compile(r"[^\W\d]{3}|[A-Z]t? ?[-x×–—] ?[A-Z]|[A-Z]t?\. \w\w ")
_SENTENCE_END = re.compile(r"(?<=[a-z]{3})[.;](?: |$)")
_CLAUSE_END = re.compile(r"[\n()\[\]—;]|--|(?<=[\dIVXL])[.,] |(?<=[a-z]{5})[.,] ")
_PRINTED_WORD = re.compile(r"[^\s.,()]{3,}")
_TITLE = re.compile(TITLE)
_IDLE = PUNCTUATION | {"AND", "FILLER", "BE", "NUMBER", "ETC", "SIGN"}
"""Terminals that may stand before a verdict and be no part of its subject."""
_COMMENT = ("COMMA", "BECAUSE")
_OPENERS = frozenset({"AND", "FILLER", "VERDICT", "COLOUR", "PLAYER", "GAME"})


class _Cast(NamedTuple):
    """What tells the sides apart, at the end of one game."""

    page: Page
    end: int
    last_mover: chess.Color
    tags: dict[str, str]

    def side(self, token: Token, before: Token | None) -> chess.Color | None:
        titled = before is not None and _TITLE.fullmatch(before.printed)
        # "Mr. White" and "Blake" are no colours.
        if token.terminal == "COLOUR" and not titled and token.word in token.printed.lower():
            return token.value == "white"
        if token.terminal == "PLAYER":
            return first_player(self.page, self.end) == (token.value == "first")
        sides = [
            tag == "White"
            for tag in ("White", "Black")
            if (name := self.tags.get(tag))
            and (stands_for(token.printed, name) or (titled and stands_for(name, token.printed)))
        ]
        is_a_name = token.printed[0].isupper() and len(token.printed) > 2
        return sides[0] if is_a_name and len(sides) == 1 else None

    def sides(self, tokens: Sequence[Token]) -> set[chess.Color | None]:
        """Everyone whom the words name, with None for one whose side is not known."""
        words = [token for token in tokens if token.terminal != "STOP"]
        named = {self.side(token, words[at - 1] if at else None) for at, token in enumerate(words)}
        vague = any(token.terminal == "SOMEBODY" for token in words)
        return named | {None} if vague else named - {None}


def result_of(
    page: Page, after: Span, last_mover: chess.Color, tags: dict[str, str], *, spoiled: bool
) -> str:
    """The result stated in the first words of `after`; "*" if none is, or its winner is unclear."""
    window = Span(after.start, min(after.end, after.start + _REACH))
    if scored := _SCORED.match(page.text, *window):
        return {"1-0": "1-0", "0-1": "0-1"}.get(re.sub(r"\D+", "-", scored[1]), _DRAW)
    cast, tokens = _Cast(page, after.start, last_mover, tags), _sentence(page, window, spoiled)
    verdicts = [at for at in range(len(tokens)) if _ends_the_game(tokens[at:])]
    if not verdicts or not _opens_a_verdict(tokens, cast):
        return "*"
    at = verdicts[0]
    stated = _before_comment(tokens, at)
    terminals = [token.terminal for token in stated]
    if "HEDGE" in terminals[:at] or "IF" in terminals:
        return "*"
    # "The game was abandoned as drawn."
    if drawn := [it for it in verdicts if it < len(stated) and tokens[it].value == "draws"]:
        return "*" if "HEDGE" in terminals[: drawn[0]] else _DRAW
    winner = _winner(stated[:at], stated[at], stated[at + 1 :], cast)
    return "*" if winner is None else "1-0" if winner else "0-1"


def result_in_heading(page: Page, intro: Span, tags: dict[str, str], *, spoiled: bool) -> str:
    """That of "Won by Mr. Dunn" or "Drawn game", where it stands alone in a game's caption."""
    if not any(page.headings(intro.start, intro.start + 1)):
        return "*"
    cast = _Cast(page, intro.end, chess.WHITE, tags)
    for clause in _CLAUSE_END.split(page.text[intro.start : intro.end][:_A_CAPTION]):
        words = _mended(clause) if spoiled else clause
        tokens = topic_lexicon("verdicts").cut(words, Span(0, len(words)))
        tokens = [token for token in tokens if token.terminal not in PUNCTUATION | {"GAME"}]
        if len(tokens) == 1 and tokens[0].value == "draws":
            return _DRAW
        if len(tokens) > 2 and (tokens[0].value, tokens[1].terminal) == ("wins", "BY"):
            sides = cast.sides(tokens[2 : 2 + _LONGEST_NAME])
            if sides in ({chess.WHITE}, {chess.BLACK}):
                return "1-0" if sides.pop() else "0-1"
    return "*"


def _mended(words: str) -> str:
    """A short sentence with "Resigns" for "Resigus". In a long one, the word may be another."""
    if len(words.split()) > _A_BARE_VERDICT:
        return words
    return _PRINTED_WORD.sub(lambda found: _mended_word(found[0]), words)


def _mended_word(printed: str) -> str:
    lists = word_lists("verdicts")
    if printed.lower() in lists["never_mended"] or topic_lexicon("verdicts").entry(printed):
        return printed
    like = likest(printed, tuple(lists["often_spoiled"]), 1 + (len(printed) > 6))
    return like.word if like else printed


def _sentence(page: Page, window: Span, spoiled: bool) -> list[Token]:
    """The first sentence, past any marks and pictures."""
    paragraphs = (_FOOTNOTE_MARK.sub("", page.quote(each)) for each in page.paragraphs(*window))
    words = next(filter(_WORDS_OR_MOVE.search, paragraphs), "")[:_LONGEST_VERDICT]
    # No title's full stop ends a sentence.
    ends = (it.start() for it in _SENTENCE_END.finditer(words) if not _ends_in_title(words, it))
    words = words[: next(ends, len(words))]
    if spoiled:
        # With its stop lost, a verdict ends at its line's end.
        line = page.text[window.start : window.end].lstrip(" .,\n").partition("\n")
        alone = len(line[0].split()) <= 2 and not line[2].lstrip()[:1].islower()
        words = _mended(line[0] if alone and _WORDS_OR_MOVE.search(line[0]) else words)
    tokens = topic_lexicon("verdicts").cut(words, Span(0, len(words)))
    return list(dropwhile(lambda token: not token.printed[0].isalpha(), tokens))


def _ends_in_title(words: str, stop: re.Match[str]) -> bool:
    return bool(_TITLE.fullmatch(words[: stop.start()].rpartition(" ")[2]))


def _ends_the_game(tokens: Sequence[Token]) -> bool:
    """Whether the words begin with a verdict: "wins the game", but not "wins the Queen"."""
    verb, *rest = tokens[:6]
    if verb.terminal != "VERDICT" or verb.value in ("mates", "resigns") or not rest:
        return verb.terminal == "VERDICT"
    if rest[0].terminal not in ("DETERMINER", "MATERIAL", "NUMBER"):
        return True
    return any(token.terminal == "GAME" for token in rest[:2])


def _opens_a_verdict(tokens: Sequence[Token], cast: _Cast) -> bool:
    """A note may speak of winning too, but it does not begin as a verdict does."""
    first = next(token for token in tokens if token.terminal != "DETERMINER")
    named = _TITLE.fullmatch(first.printed) or cast.side(first, None) is not None
    return first.terminal in _OPENERS or bool(named)


def _before_comment(tokens: Sequence[Token], verdict: int) -> Sequence[Token]:
    pairs = enumerate(pairwise(tokens[verdict:]), verdict)
    ends = (at for at, (one, other) in pairs if (one.terminal, other.terminal) == _COMMENT)
    return tokens[: next(ends, len(tokens))]


def _winner(
    before: Sequence[Token], verb: Token, after: Sequence[Token], cast: _Cast
) -> chess.Color | None:
    acts_and_wins = verb.value in ("wins", "mates")
    clause = list(takewhile(lambda it: it.terminal not in ("AND", "COMMA"), before[::-1]))[::-1]
    if any(token.terminal == "BE" for token in clause[-2:]):
        if verb.value == "mates":
            acts_and_wins = False
        elif after and after[0].terminal == "BY":
            before = clause = list(takewhile(lambda it: it.terminal != "COMMA", after[1:]))
        elif verb.value != "resigns":
            return None
    by_turn = _by_turn(before, verb, cast.last_mover)
    if all(token.terminal in _IDLE for token in before):
        subject = by_turn
    else:
        # "White queens the Pawn, and wins" has its subject in the clause before.
        own = any(token.terminal not in _IDLE for token in clause)
        sides = cast.sides(clause if own else before) or _spoiled_colours(clause) & {by_turn}
        subject = sides.pop() if len(sides) == 1 else None
    return None if subject is None else subject == acts_and_wins


def _by_turn(before: Sequence[Token], verb: Token, last_mover: chess.Color) -> chess.Color | None:
    """The subject of a bare verb: "and" joins it to the last move, and "Resigns" is the next."""
    if verb.value in ("resigns", "yields"):
        return None if [token.terminal for token in before] == ["AND"] else not last_mover
    joined = any(token.terminal == "AND" for token in before)
    return last_mover if joined or verb.value == "wins" else None


def _spoiled_colours(tokens: Sequence[Token]) -> set[chess.Color | None]:
    """A word like "Blaek" may be a name, so it counts only where the turn agrees."""
    unknown = (token.printed for token in tokens if token.terminal == UNKNOWN)
    guesses = (guess[0] for word in unknown for guess in topic_lexicon("verdicts").guesses(word))
    return {entry.value == "white" for entry in guesses if entry.terminal == "COLOUR"}
