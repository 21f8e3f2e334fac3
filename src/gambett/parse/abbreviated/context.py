"""Settles the tokens of abbreviated notation whose sense hangs on their neighbours."""

from __future__ import annotations

import re
from itertools import pairwise

from gambett.lexicon.token import Gap, Token
from gambett.parse.abbreviated.vocabulary import (
    DASH,
    EFFECTS,
    FILE,
    MAN,
    NAMES,
    UNREAD,
    any_of,
    vocabulary,
)
from gambett.records import replace

_VERB = rf"(?:{DASH}|[x×])"
_FLANK = re.compile(rf"[KQ]\S{{0,6}} ?(?:R\b|Rook|side)(?![.' s]{{0,3}}(?:{_VERB}|\(|t[oak]|P\b))")
_NOT_A_MATE = re.compile(rf"\s*{any_of('after_a_mate_in_talk')}", re.IGNORECASE)
_PROMOTED = re.compile(rf" ?(?>(?i:{MAN})|[S♔-♟])(?![a-z]*\.? ?{_VERB} ?{MAN})")
_ROUTE = re.compile(rf"(?:{DASH}{FILE}[1-8])+(?!\w)")
_ORIGIN = re.compile(rf"{MAN}\.{FILE}[1-8]{_VERB}")
_TALK_GOES_ON = re.compile(r"\s+(?![ce]\w{1,2}\b)(?:[a-z]{2}|a )")
"""Another word, unless it may be a spoiled "ch"."""
_BEFORE_A_CELLS_END = NAMES | {"DIGIT", "NUMBER", "TO", "DOTS"}


def settled(text: str, tokens: list[Token]) -> list[Token]:
    done: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        before = done[-1] if done else token
        if before.value == "route" and token.start < before.end:
            continue
        token = _between(text, before, token, after)
        if not done:
            pass
        elif before.terminal in ("STOP", "OTHER"):
            if _is_within_a_move(text, done, token):
                done.pop()
            elif _is_between_names(done, token):
                done[-1] = replace(before, terminal="TAKES", value="takes")
        elif before.terminal == "TO":
            if _is_spare_dash(done, token):
                done.pop()
        elif token.terminal in NAMES:
            done += _unprinted(text, done, token, after)
        elif token.terminal == "TO":
            token = _with_route(text, done, token)
        done.append(token)
    return _unbracketed(done)


def _between(text: str, before: Token, token: Token, after: Token | None) -> Token:
    """What a word is between these two."""
    if token.terminal in EFFECTS:
        return _as_effect(text, token, after)
    if token.value == "queen" and _is_a_verb(before, token, after):
        return replace(token, terminal="QUEENS")
    if token.terminal in ("ANYTHING", "SAME") and _is_only_english(before, token, after):
        return replace(token, terminal="WORD", value="")
    return token


def _as_effect(text: str, effect: Token, after: Token | None) -> Token:
    """It is only talk in "P-K4 must be met", "discovering an attack" and "mate in two"."""
    following = after.terminal if after and after.gap is not Gap.COLUMN else ""
    if effect.printed == "=":
        promotes = _PROMOTED.match(text, effect.end)
        return effect if promotes else replace(effect, terminal="OTHER", value="=")
    if effect.terminal == "MATE":
        talk = text[effect.end - 1] != "." and bool(_NOT_A_MATE.match(text, effect.end))
    elif effect.terminal == "CHECK":
        talk = following in ("THE", "OWN") and text.endswith("ing", *effect.span)
    else:
        vague = effect.terminal in ("PRAISE", "DISCOVERED", "DOUBLE")
        goes_on = following in ("WORD", "THE", "OWN", "ARTICLE") and text[effect.end - 1].isalpha()
        talk = vague and goes_on and bool(_TALK_GOES_ON.match(text, effect.end))
    return replace(effect, terminal="WORD", value="") if talk else effect


def _is_a_verb(before: Token, token: Token, after: Token | None) -> bool:
    """Tells "P. Queens" from "Queens Pawn" with its apostrophe lost."""
    if token.printed.lower() != "queens":
        return False
    near = after.terminal if after and after.gap is not Gap.COLUMN else ""
    owns = before.value != "8" and near in {"PIECE", "PAWN", "FLANK", "RANK", "SQUARE"}
    moved = before.terminal in {"PAWN", "PIECE", "RANK", "DIGIT", "SQUARE", "OPEN", "STOP"}
    return moved and not owns


def _ends_a_cell(after: Token | None) -> bool:
    if after is None or after.gap is Gap.COLUMN or after.terminal in ("STOP", "NUMBER"):
        return True
    return after.terminal == "DIGIT" and (after.breaks > 0 or after.end > after.start + 1)


def _is_only_english(before: Token, token: Token, after: Token | None) -> bool:
    """Tells "what can he do" and "any pawn" from `2. do.` and `K-any`."""
    notation = before.terminal in _BEFORE_A_CELLS_END and not before.printed.islower()
    in_a_score = (notation or before.terminal in ("CHECK", "RANK", "SQUARE")) and _ends_a_cell(
        after
    )
    return token.printed.lower() in vocabulary()["only_in_a_score"] and not in_a_score


def _unprinted(text: str, done: list[Token], token: Token, after: Token | None) -> list[Token]:
    """The sign that is left out before the Queen of `P-K8Q`, or the origin of `N.B3-Q2`."""
    if done[-1].value == "8" and len(done) > 1 and done[-2].terminal in NAMES:
        by_a_pawn = ("PAWN", "TO") in pairwise(each.terminal for each in done[-5:])
        alone = _ends_a_cell(after) or (after is not None and after.terminal in ("CHECK", "MATE"))
        if token.gap is Gap.NONE or (token.gap is Gap.SPACE and by_a_pawn and alone):
            return [replace(token, terminal="BECOMES", value="becomes")]
    is_origin = done[-1].end == token.start and _ORIGIN.match(text, done[-1].start)
    return [replace(token, terminal="SLASH", value="")] if is_origin else []


def _with_route(text: str, done: list[Token], token: Token) -> Token:
    """In `Kt-Q2-B1-Kt3` the first step is the move, and the rest is a plan."""
    arrived = done[-1].terminal == "DIGIT" and any(each.terminal == "TO" for each in done[-4:])
    if arrived and (route := _ROUTE.match(text, token.start)):
        return replace(token, terminal="PRAISE", value="route", end=route.end())
    return token


def _is_within_a_move(text: str, done: list[Token], token: Token) -> bool:
    """The comma of `Q-K2, check` or `Castles, K side`, or the mark of `BxP[A] (ch.)`."""
    if done[-1].value != ",":
        return len(done[-1].value) > 2 and text.startswith(("ch", "(ch"), token.start)
    castles = len(done) > 1 and done[-2].symbol == ("CASTLES", "either")
    return token.terminal in EFFECTS or (castles and bool(_FLANK.match(text, token.start)))


def _is_between_names(done: list[Token], token: Token) -> bool:
    """Some printers write a capture as `P:P` or `P*P`."""
    if len(done) < 2 or not (done[-1].gap is token.gap is Gap.NONE):
        return False
    man, sign = done[-2:]
    named = {man.terminal, token.terminal} <= NAMES
    return named and (
        sign.value == ":" or (sign.value == "*" and man.value == token.value == "pawn")
    )


def _is_spare_dash(done: list[Token], token: Token) -> bool:
    """The second dash of `P-K-4` or `P-Q-B4`, or the first of `P- -K4`."""
    if token.terminal == "TO":
        return True
    if token.terminal not in ("DIGIT", "PIECE") or not (done[-1].gap is token.gap is Gap.NONE):
        return False
    before = [each.terminal for each in done[-4:-1]]
    after_a_file = "TO" in before and NAMES.issuperset(before[before.index("TO") + 1 :] or [""])
    # In `3.- B-N5` the first dash is the number's.
    pairs = pairwise(each.terminal for each in done[-5:-1])
    after_a_file &= not {("DIGIT", "TO"), ("NUMBER", "TO")} & {*pairs}
    # In `R-K B-N5` the dash is the next move's.
    return after_a_file and (token.terminal == "DIGIT" or not done[-2].gap or before[-2] == "TO")


def _unbracketed(tokens: list[Token]) -> list[Token]:
    """Drops the brackets round what a move does: `(ch.)`, `(becoming a Q.)`."""
    kept: list[Token] = []
    inside = False
    for token in tokens:
        if token.terminal in EFFECTS and kept and kept[-1].terminal == "OPEN":
            bracket, inside = kept.pop(), True
            token = replace(token, start=bracket.start, breaks=bracket.breaks, gap=bracket.gap)
        elif inside and token.terminal == "CLOSE":
            kept[-1], inside = replace(kept[-1], end=token.end), False
            continue
        elif token.terminal in UNREAD:
            inside = False
        kept.append(token)
    return kept
