"""Cuts abbreviated notation into the tokens of grammar/abbreviated.lark."""

from __future__ import annotations

import re
import unicodedata
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from gambett.model.document import GAP, JOINER
from gambett.parse.abbreviated.vocabulary import spellings, vocabulary
from gambett.parse.engine import Symbol

NAMES = frozenset({"ROYAL", "PIECE", "PAWN"})
EFFECTS = frozenset(
    {"CHECK", "MATE", "STALEMATE", "DISCOVERED", "DOUBLE", "EN_PASSANT", "BECOMES", "QUEENS"}
) | {"PRAISE"}
UNREAD = frozenset({"WORD", "NUMBER", "STOP", "DOTS", "OTHER", "LOST", "RESIGNS"})
"""Terminals that are no part of a move."""

DASHES = "-‐‑‒–—―−"
_DASH = f"[{DASHES}{JOINER}]"
_AND_O = rf"\.?\s{{0,9}}{_DASH}{{1,9}}\s{{0,9}}[Oo0]"
_PIECES = re.compile(
    rf"""(?P<castles>(?<![^\W_])[Oo0]{_AND_O}(?P<long>{_AND_O})?
            (?!\d|(?!ch|mate|CH)[^\W_])\.?)
      | (?P<mark>(?<!8)\([a-z]\)|\(_[a-z]_\)|\[\w{{1,2}}\]
              |(?:Kt|[KQRBNP])[-x][a-h][1-8])
      | (?P<word>(?:[A-Za-z]{{0,8}}P(?=e\.\ ?p)
              |[1-8](?i:st|nd|rd|th|d)(?!is|bl)
              |[^\W\d_]+(?:{JOINER}+[^\W\d_]+)*(?:'[sS]|"[s8](?!\w))?)
            (?:\.'[sS])?)(?:\.(?!\.))?
      | (?P<number>\d+)(?:\.(?!\.))?
      | (?P<dots>\.(?:\ ?\.)+|…[….]*)
      | (?P<lost>{GAP}[{GAP}{JOINER}]*(?:\.?'s)?)\.?
      | (?P<dash>{_DASH}+)
      | (?P<sign>\+\+?|[^\s."_])""",
    re.VERBOSE,
)
_GLUED = re.compile(r"(?i:kt|mate|ch|sq|takes|tks|to|dis|dbl|ep|[kqrbpnx])|S")
_TYPED_ONE = re.compile(r"([KQ]?(?:Kt|[KQRBN]))[lIi](ch)?(?!\w| \d(?![\d.]| [KQRBNPCO]))")
"""Typists wrote `R-Kl` for `R-K1`."""
_FLANK = re.compile(r"[KQ]\S{0,6} ?(?:R\b|Rook|side)(?![.' s]{0,3}(?:[-x×–—(]|t[oak]|P\b))")
_SHOUTED = re.compile(r" (?:TO|TAKES) ")
_NOT_A_MATE = re.compile(r"\s*(?:in|is|was|follows|next|by|can|cannot|would|will)\b", re.I)
_PROMOTED = re.compile(r" ?[KQRBNS♔-♟qrbn](?![a-z]*\.? ?[-x×–—] ?[KQRBNP])")
_ROUTE = re.compile(rf"(?:{_DASH}(?:Kt|[KQRBN]){{1,2}}[1-8])+(?!\w)")
_ORIGIN = re.compile(rf"(?:Kt|[KQRBNP])\.[KQ]?(?:Kt|[KQRBN])[1-8](?:{_DASH}|[x×])")
_SPOILED_CHECK = re.compile(r"[ce]\w{1,2}\b")
_TALK_GOES_ON = re.compile(r"\s+[a-z]{2}|\s+a ")
_SIGNS: dict[str, Symbol] = {
    "(": ("OPEN", ""),
    ")": ("CLOSE", ""),
    "/": ("SLASH", ""),
    "×": ("TAKES", "takes"),
    "=": ("BECOMES", "becomes"),
    "+": ("CHECK", "check"),
    "++": ("CHECK", "check"),
    "#": ("MATE", "mate"),
    "!": ("PRAISE", "praise"),
    "?": ("PRAISE", "praise"),
    ",": ("STOP", ","),
    ";": ("STOP", ";"),
    ":": ("STOP", ":"),
    "|": ("STOP", "|"),
}
_KNIGHT = ("PIECE", "knight")
_WORD = (("WORD", ""),)


class Gap(IntEnum):
    """What stands between a token and the one before it."""

    NONE = 0
    SPACE = 1
    LINE = 2
    COLUMN = 3


class Token(NamedTuple):
    terminal: str
    value: str
    start: int
    end: int
    gap: Gap


@cache
def _phrase_openers() -> frozenset[str]:
    return frozenset(phrase.split()[0] for phrase in spellings() if " " in phrase)


@lru_cache(maxsize=50_000)
def word_symbols(word: str, shouted: bool = False) -> tuple[Symbol, ...]:
    """What one word stands for: several symbols if it is glued, like `KtxQBP`."""
    known = spellings()
    plain = unicodedata.normalize("NFKC", word.replace(JOINER, ""))
    stem = re.sub(r"""\.?'[sS]$|"[s8]$""", "", plain)
    lower = stem.lower()
    if lower in known:
        return (known[lower],)
    if lower == "s":
        return (_KNIGHT,) if stem == "S" else ()
    if lower in vocabulary()["fillers"]:
        return ()
    if stem[-1:] == "s" or (
        stem[-1:] == "S" and (shouted or (len(stem) > 3 and lower[:-1] in known))
    ):
        owner = known.get(lower[:-1])
        if owner and owner[0] in NAMES | {"SIDE"}:
            return (owner,)
    if JOINER in word:
        before, _, after = word.partition(JOINER)
        halves = (*word_symbols(before), ("TO", "to"), *word_symbols(after.lstrip(JOINER)))
        return _WORD if _WORD[0] in halves else halves
    parts = _GLUED.findall(stem)
    # `Bb5` is algebraic notation.
    if len(stem) > 14 or "".join(parts) != stem or re.fullmatch("[KQRBN]x?b", stem):
        return _WORD
    return tuple(_KNIGHT if part == "S" else known[part.lower()] for part in parts)


def tokenise(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """The tokens of `text[start:end]`, each with its place in the whole text."""
    end = len(text) if end is None else end
    shouted = bool(_SHOUTED.search(text, start, end))
    tokens: list[Token] = []
    words: list[str] = []
    position = start
    for match in _PIECES.finditer(text, start, end):
        first, last = match.span()
        gap = _gap(text[position:first]) if first > position else Gap.NONE
        position = last
        word = match["word"]
        symbols = _symbols_in_place(match, gap, shouted) if word else (_symbol(match),)
        if not symbols and tokens:
            tokens[-1] = tokens[-1]._replace(end=last)
        for terminal, value in symbols:
            tokens.append(Token(terminal, value, first, last, gap))
            words.append(word.lower() if word else "")
            gap = Gap.NONE
    return _unbracketed(_in_context(text, _with_phrases(tokens, words)))


def _symbols_in_place(match: re.Match[str], gap: Gap, shouted: bool) -> tuple[Symbol, ...]:
    word, text = match["word"], match.string
    symbols = word_symbols(word, shouted)
    if symbols is _WORD:
        typed = _TYPED_ONE.match(text, match.start()) if word[0] in "KQRBN" else None
        if typed and text[max(match.start() - 3, 0) : match.start()].rstrip()[-1:] in tuple(DASHES):
            return (*word_symbols(typed[1]), ("DIGIT", "1"), *word_symbols(typed[2] or "s"))
    elif word == "s" and text[match.end() : match.end() + 1] in tuple(DASHES):
        return (_KNIGHT,)
    elif len(symbols) > 1 and gap and word.islower():
        # Small letters glued together after a space, as in "bq." and "P xq", are a blot.
        dotted = symbols[0][0] in NAMES and "x" not in word and match[0][-1] == "."
        if dotted or (word[0] == "x" and not text[match.start() - 2].islower()):
            return _WORD
    return symbols


def _gap(between: str) -> Gap:
    if between == " ":
        return Gap.SPACE
    if "\n" in between:
        return Gap.LINE
    return Gap.COLUMN if "   " in between or "\t" in between else Gap.SPACE


def _symbol(match: re.Match[str]) -> Symbol:
    if number := match["number"]:
        return ("DIGIT" if len(number) == 1 and "1" <= number <= "8" else "NUMBER", number)
    if match["castles"]:
        return ("CASTLES", "queen" if match["long"] else "king")
    if match["dash"]:
        return ("TO", "to")
    if match["mark"]:
        return ("OTHER", match["mark"])
    if match["lost"]:
        return ("LOST", "")
    if match["dots"]:
        return ("DOTS", "")
    sign = match["sign"]
    return _SIGNS.get(sign) or spellings().get(sign) or ("OTHER", sign)


def _with_phrases(tokens: list[Token], words: list[str]) -> list[Token]:
    """Makes one token of "en passant" and its like."""
    openers, known = _phrase_openers(), spellings()
    merged: list[Token] = []
    resume = 0
    for index, token in enumerate(tokens):
        if index < resume:
            continue
        if words[index] in openers:
            for length in (3, 2):
                phrase = words[index : index + length]
                if len(phrase) == length and (symbol := known.get(" ".join(phrase))):
                    resume = index + length
                    token = Token(*symbol, token.start, tokens[resume - 1].end, token.gap)
                    break
        elif words[index] == "queens" and _is_verb(tokens, index):
            token = token._replace(terminal="QUEENS")
        merged.append(token)
    return merged


def _is_verb(tokens: list[Token], index: int) -> bool:
    """Tells "P. Queens" from "Queens Pawn" with its apostrophe lost."""
    before = tokens[index - 1].terminal if index else ""
    near = index + 1 < len(tokens) and tokens[index + 1].gap is not Gap.COLUMN
    after = tokens[index + 1].terminal if near else ""
    arrived = index > 0 and tokens[index - 1].value == "8"
    owns = not arrived and after in {"PIECE", "PAWN", "FLANK", "RANK", "SQUARE"}
    return not owns and before in {"PAWN", "PIECE", "RANK", "DIGIT", "SQUARE", "OPEN", "STOP"}


def _in_context(text: str, tokens: list[Token]) -> list[Token]:
    """Settles the signs and words whose sense hangs on their neighbours."""
    settled: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        before = settled[-1] if settled else token
        if before.value == "route" and token.start < before.end:
            continue
        if token.terminal in EFFECTS and _is_talk(text, token, after):
            token = token._replace(terminal="WORD", value="")
        elif before.terminal == "DIGIT" and (route := _route(text, settled, token)):
            token = token._replace(terminal="PRAISE", value="route", end=route.end())
        elif before.end == token.start and _ORIGIN.match(text, before.start) and settled:
            settled.append(token._replace(terminal="SLASH", value=""))
        elif text[token.start] == "=" and not _PROMOTED.match(text, token.end):
            token = token._replace(terminal="OTHER", value="=")
        elif (
            settled
            and before.terminal in ("STOP", "OTHER")
            and _is_within_a_move(text, settled, token)
        ):
            settled.pop()
        elif before.value in (":", "*") and _is_between_names(settled, token):
            settled[-1] = before._replace(terminal="TAKES", value="takes")
        elif before.terminal == "TO" and _is_spare_dash(settled, token):
            settled.pop()
        elif before.value == "8" and _is_new_piece(settled, token):
            settled.append(token._replace(terminal="BECOMES", value="becomes"))
        settled.append(token)
    return settled


def _is_talk(text: str, effect: Token, after: Token | None) -> bool:
    """As in "P-K4 must be met", "discovering an attack" and "mate in two"."""
    if effect.terminal == "MATE":
        return bool(_NOT_A_MATE.match(text, effect.end))
    if after is None or not text[effect.end - 1].isalpha() or after.gap is Gap.COLUMN:
        return False
    if effect.terminal == "CHECK":
        return after.terminal in ("THE", "OWN") and text[effect.start : effect.end].endswith("ing")
    vague = effect.terminal in ("PRAISE", "DISCOVERED", "DOUBLE")
    return (
        vague
        and after.terminal in ("WORD", "THE", "OWN", "ARTICLE")
        and bool(
            _TALK_GOES_ON.match(text, effect.end) and not _SPOILED_CHECK.match(text, after.start)
        )
    )


def _route(text: str, settled: list[Token], token: Token) -> re.Match[str] | None:
    """In `Kt-Q2-B1-Kt3` the first step is the move, and the rest is a plan."""
    moved = any(each.terminal == "TO" for each in settled[-4:])
    return _ROUTE.match(text, token.start) if moved and token.gap is Gap.NONE else None


def _unbracketed(tokens: list[Token]) -> list[Token]:
    """Drops the brackets round what a move does: `(ch.)`, `(becoming a Q.)`."""
    kept: list[Token] = []
    inside = False
    for token in tokens:
        if kept and kept[-1].terminal == "OPEN" and token.terminal in EFFECTS:
            bracket = kept.pop()
            token, inside = token._replace(start=bracket.start, gap=bracket.gap), True
        elif inside and token.terminal == "CLOSE":
            kept[-1], inside = kept[-1]._replace(end=token.end), False
            continue
        elif token.terminal in UNREAD:
            inside = False
        kept.append(token)
    return kept


def _is_within_a_move(text: str, settled: list[Token], token: Token) -> bool:
    """The comma of `Q-K2, check`, or the mark of `BxP[A] (ch.)`, before this token."""
    if settled[-1].value == ",":
        return token.terminal in EFFECTS or _is_castling_flank(text, settled, token)
    return len(settled[-1].value) > 2 and text.startswith(("ch", "(ch"), token.start)


def _is_new_piece(settled: list[Token], token: Token) -> bool:
    """The Queen of `P-K8Q`."""
    glued = token.gap is Gap.NONE and token.terminal in NAMES
    return glued and len(settled) > 1 and settled[-2].terminal in NAMES


def _is_castling_flank(text: str, settled: list[Token], token: Token) -> bool:
    castles = len(settled) > 1 and settled[-2][:2] == ("CASTLES", "either")
    return castles and bool(_FLANK.match(text, token.start))


def _is_between_names(settled: list[Token], token: Token) -> bool:
    """Some printers write a capture as `P:P`."""
    return (
        len(settled) > 1
        and settled[-1].gap is token.gap is Gap.NONE
        and {settled[-2].terminal, token.terminal} <= NAMES
        and (settled[-1].value == ":" or (token.value == "pawn" and settled[-2].value == "pawn"))
    )


def _is_spare_dash(settled: list[Token], token: Token) -> bool:
    """The second dash of `P-K-4` or `P-Q-B4`, or the first of `P- -K4`."""
    if token.terminal == "TO":
        return bool(settled)
    before = [each.terminal for each in settled[-4:-1]]
    after_a_file = "TO" in before and NAMES.issuperset(before[before.index("TO") + 1 :] or [""])
    glued = bool(settled) and settled[-1].gap is token.gap is Gap.NONE
    # In `R-K B-N5` the dash is the next move's.
    one_word = len(settled) > 1 and (settled[-2].gap is Gap.NONE or before[-2:-1] == ["TO"])
    ends_the_house = token.terminal == "DIGIT" or (token.terminal == "PIECE" and one_word)
    return after_a_file and glued and ends_the_house
