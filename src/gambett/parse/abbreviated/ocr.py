"""Reads a move whose letters a scanner has spoiled, by the likeness of letters."""

from __future__ import annotations

import heapq
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, pairwise, product
from typing import Any, NamedTuple

from gambett.model.description import Description
from gambett.parse.abbreviated.meaning import Readings, takes_on_a_square
from gambett.parse.abbreviated.moves import read_symbols, read_without_verb
from gambett.parse.abbreviated.vocabulary import (
    DASHES,
    EFFECTS,
    MAN,
    NAMES,
    SPELLINGS,
    UNREAD,
    vocabulary,
)
from gambett.parse.abbreviated.words import tokenise
from gambett.parse.engine import Symbol

MOST_COST = 3.2
"""A dearer repair is a guess, not a reading."""

_SYMBOLS = {word: (entry.terminal, entry.value) for word, entry in SPELLINGS.items()}
_MARGIN = 0.45
_MOST_TRIALS = 80
_MOST_READINGS = 8
_SURE = 0.25
_UNLIKE = 1.0
_LOST_NAME = ("LOST_NAME", "")
_LOST_RANK = ("LOST_RANK", "")
_RANKS = frozenset({"RANK", "DIGIT", "LOST_RANK"})
_ORDINALS = {"2": "nd", "3": "rd", "4": "th", "5": "th", "6": "th", "7": "th", "8": "th"}
_APOSTROPHES = "'*^»"
_OWNER = re.compile(r"\w{1,3}\.?['*^](?:s|f[lt])")
_EDGES = ".,;:'\"*•■^»«„-—_!?()[]{}<>/\\|"


class Guess(NamedTuple):
    cost: float
    symbols: tuple[Symbol, ...]
    unsure: bool = False
    """A man, a file or a rank was guessed at."""


class Repair(NamedTuple):
    readings: Readings
    cost: float
    unsure: bool


@cache
def likeness() -> dict[tuple[str, str], int]:
    """The cost of taking a plainly printed letter or rank for another."""
    rows = _scanning()["likeness"]
    return {(printed, meant): int(cost) for printed, meant, cost in rows}


def read_number(word: str) -> tuple[int, ...]:
    """The move numbers that a word such as `2L` or `SO.` may stand for."""
    core = word.strip(".,;:'\"*•■^»«„-—_()")
    digits = _scanning()["digits"]
    choices = [letter if letter in "0123456789" else digits.get(letter, "") for letter in core]
    if not 0 < len(core) <= 3:
        return ()
    numbers = [int("".join(choice)) for choice in product(*choices)]
    if len(core) == 3 and core[-1] in "Ll":
        numbers += read_number(core[:-1])
    return tuple(number for number in numbers if 0 < number < 300)


@lru_cache(maxsize=20_000)
def is_like_no_word(word: str) -> bool:
    """Whether a word is too long for a speck, and too unlike any of the notation's to be mended."""
    return len(word) > 3 and guesses(word)[0].cost >= _UNLIKE


@lru_cache(maxsize=20_000)
def repair(words: tuple[str, ...]) -> Repair | None:
    """The likeliest moves that some spoiled words were meant to tell."""
    found: list[tuple[Guess, Description]] = []
    best = MOST_COST
    for guess in islice(_cheapest_first([guesses(word) for word in words]), _MOST_TRIALS):
        if guess.cost > best + _MARGIN:
            break
        for whole, readings in _completions(guess):
            best = min(best, whole.cost) if readings else best
            found += [(whole, reading) for reading in readings]
    found.sort(key=lambda pair: pair[0].cost)
    if not found or found[0][0].cost > MOST_COST:
        return None
    near: dict[tuple[object, ...], Description] = {}
    for guess, reading in found:
        if guess.cost <= best + _MARGIN:
            near.setdefault((reading.man, reading.to, reading.takes, reading.castle_wing), reading)
    readings = tuple(near.values())[:_MOST_READINGS]
    return Repair(readings, best, found[0][0].unsure or len(readings) > 1)


def _cheapest_first(choices: Sequence[Sequence[Guess]]) -> Iterator[Guess]:
    """One guess for each word, in order of the total cost."""
    queue = [(sum(guesses[0].cost for guesses in choices), (0,) * len(choices), 0)]
    while queue:
        cost, picks, first = heapq.heappop(queue)
        chosen = [guesses[pick] for guesses, pick in zip(choices, picks, strict=True)]
        symbols = tuple(symbol for guess in chosen for symbol in guess.symbols)
        yield Guess(cost, symbols, any(guess.unsure for guess in chosen))
        for place in range(first, len(picks)):
            if picks[place] + 1 < len(choices[place]):
                extra = choices[place][picks[place] + 1].cost - chosen[place].cost
                following = (*picks[:place], picks[place] + 1, *picks[place + 1 :])
                heapq.heappush(queue, (cost + extra, following, place))


def _is_worth_parsing(terminals: list[str]) -> bool:
    """Spares the parser most of the guesses that it would refuse."""
    named = not NAMES.isdisjoint(terminals) or "CASTLES" in terminals
    if not named or terminals[0] in _RANKS or terminals.count("TO") + terminals.count("TAKES") > 1:
        return False
    return not any(
        before in _RANKS and (after in _RANKS or after in NAMES or after == "LOST_NAME")
        for before, after in pairwise(terminals)
    )


def _completions(guess: Guess) -> Iterator[tuple[Guess, Readings]]:
    """The guess as it stands, or with one lost word put back."""
    symbols = guess.symbols
    terminals = [terminal for terminal, _ in symbols]
    if not _is_worth_parsing(terminals):
        return
    if "TO" in terminals and not {*terminals} & {"RANK", "DIGIT", "SQUARE", "LOST_RANK", "CASTLES"}:
        # A lost rank is likelier on a spoiled row than a first rank left unsaid.
        cut = len(symbols) - (terminals[-1] == "CHECK")
        symbols = (*symbols[:cut], _LOST_RANK, *symbols[cut:])
        guess = Guess(guess.cost + 1.3, symbols, True)
    if terminals[0] in ("TO", "TAKES"):
        guess = Guess(guess.cost + 1.3, (_LOST_NAME, *symbols), True)
    if readings := read_symbols(guess.symbols):
        if takes_on_a_square(readings[0]):
            return
        if readings[0].to and not readings[0].to.file:
            guess = Guess(guess.cost + 0.8, guess.symbols, True)
        yield guess, readings
    elif readings := read_without_verb(guess.symbols):
        yield guess._replace(cost=guess.cost + 0.9), readings


@lru_cache(maxsize=20_000)
def guesses(word: str) -> tuple[Guess, ...]:
    """What a word may stand for, the cheapest first. The last resort is a blot to pass over."""
    letters = sum(letter.isalnum() for letter in word)
    if not letters:
        verb = (
            [Guess(0, (("TO", "to"),))] if not word.strip("." + DASHES) and word.strip(".") else []
        )
        verb += [Guess(0, (("TAKES", "takes"),))] if word == "×" else []
        return (*verb, Guess(0.05, ()))
    found = [*_whole_word(word), *_split_word(word)]
    bracketed = word[0] in "({[" or word.rstrip(".,;*")[-1:] in (")", "}", "]")
    speck = letters == 1 and not word.strip(_EDGES).isupper()
    named = bool(_OWNER.fullmatch(word))
    blot = 0.8 + 0.3 * letters if letters < 4 and not named else MOST_COST + 1
    found.append(Guess(0.8, ()) if bracketed else Guess(blot, (), not speck))
    if letters <= 4 and not bracketed:
        found += [Guess(1.4, (_LOST_NAME,), True), Guess(1.5, (_LOST_RANK,), True)]
    opening = (("OPEN", ""),) * word.startswith("(")
    closing = (("CLOSE", ""),) * word.rstrip(".,;").endswith(")")
    for guess in found[:] if opening or closing else ():
        if guess.symbols and guess.symbols[0][0] not in EFFECTS:
            found.append(Guess(guess.cost, opening + guess.symbols + closing, guess.unsure))
    cheapest: dict[tuple[Symbol, ...], Guess] = {}
    for guess in sorted(found):
        cheapest.setdefault(guess.symbols, guess)
    return tuple(cheapest.values())[:9]


@lru_cache(maxsize=50_000)
def _whole_word(word: str) -> tuple[Guess, ...]:
    core = word.strip(_EDGES)
    if not core:
        return ()
    plain = [token.symbol for token in tokenise(core)]
    found = [*_as_name(word.lstrip(_EDGES)), *_as_rank(core), *_as_keyword(core, word)]
    found += _as_long_word(core)
    if not any(terminal in UNREAD or terminal == "ARTICLE" for terminal, _ in plain):
        # Small letters glued together, as in `kb`, are likelier a blot than two names.
        strange = core.islower() and len(core) <= 2 and any(t in NAMES for t, _ in plain)
        strange = (strange and core != "p") or "S" in core
        found.append(Guess(0.5 if strange else 0, tuple(plain), strange))
    return tuple(found)


def _split_word(word: str) -> Iterator[Guess]:
    """Words that have run together, such as `toK'ssq` or `Kt-KBS`."""
    if len(word) > 14 or any(guess.cost == 0 for guess in _whole_word(word)):
        return
    compact = not re.search(r"['*^]|[a-z]{3}", word)
    for cut in range(1, len(word)):
        left, right = word[:cut], word[cut:]
        if left[-1] in DASHES and right[0] in DASHES:
            continue
        if _is_possessive(left[-1], right) or _is_possessive(right[0], right[1:]):
            continue
        verb = (("TO", "to"),) if left[-1] in DASHES else ()
        # Compact notation is glued by design; whole words seldom run together.
        price = 0.05 if left[-1] in _EDGES or compact else 0.45
        rest = _whole_word(right) if len(right) < 2 else guesses(right)
        for first, second in product(_whole_word(left), rest):
            cost = first.cost + second.cost
            if first.symbols and second.symbols and cost < 1.1:
                symbols = first.symbols + verb + second.symbols
                yield Guess(cost + price, symbols, first.unsure or second.unsure)


def _is_possessive(sign: str, ending: str) -> bool:
    """The end of `K*8` or `Q'b`, which is no rank and no Bishop."""
    letter = ending.rstrip(".,")
    return sign in _APOSTROPHES and len(letter) == 1 and letter in _scanning()["possessives"]


@cache
def _scanning() -> dict[str, Any]:
    found: dict[str, Any] = vocabulary()["scanning"]
    return found


def _as_name(word: str) -> Iterator[Guess]:
    scanning = _scanning()
    for length in (3, 2, 1):
        stem, ending = word[:length], word[length:]
        letters = ending.strip(_EDGES)
        if len(stem) < length or len(letters) > 2 or letters.strip(scanning["possessives"]):
            continue
        marked = ending[:1] in _EDGES
        if stem == "K" and ending[:1] == "f":
            continue
        cost = 0.0 if letters in ("", "s") else 0.1 if marked else 0.35 * len(letters)
        if not marked and letters.isdigit():
            cost += 0.4
        if stem != "N" and re.fullmatch(MAN, stem):
            yield Guess(cost + 0.02, (_SYMBOLS[stem.lower()],), cost > _SURE)
            for (printed, meant), price in likeness().items():
                if printed == stem and price == 1:
                    yield Guess(cost + 0.8, (_SYMBOLS[meant.lower()],), True)
        for name, price in scanning["names"].get(stem, {}).items():
            total = cost + float(price)
            yield Guess(total, (_SYMBOLS[name],), total > _SURE)


def _as_rank(core: str) -> Iterator[Guess]:
    from rapidfuzz.distance import Levenshtein

    head, ending = core[0], core[1:].lower()
    alike = _scanning()["digits"].get(head, "")
    if not ending:
        digits = "" if head == "s" else alike
        # Typists wrote `l` for the figure one; it is no slip.
        cost, unsure = (0.15, False) if digits == "1" else (0.5, True)
        yield from (Guess(cost, (("DIGIT", d),), unsure) for d in digits if "1" <= d <= "8")
        return
    if len(ending) > 4 or ending.isdigit():
        return
    for digit, suffix in _ORDINALS.items():
        slips = min(
            Levenshtein.distance(ending, suffix), Levenshtein.distance(ending[-2:], suffix) + 0.5
        )
        digit_cost = (
            0 if head == digit else 0.3 if digit in alike else 0.8 if head.isdigit() else 0.7
        )
        cost = digit_cost + slips * (0.15 if head == digit else 0.45)
        if cost < 1.25:
            settled = head == digit or (digit in alike and not slips and suffix != "th")
            yield Guess(cost, (("RANK", digit),), not settled)


def _as_long_word(core: str) -> Iterator[Guess]:
    """A whole word with a wrong letter or two, such as `Fawn` or `Oueen's`."""
    from rapidfuzz.distance import Levenshtein

    stem = re.sub(r"\W[s8a]$", "", core.lower())
    for word, symbol in _long_words().items() if len(stem) > 3 else ():
        slips = Levenshtein.distance(stem, word, score_cutoff=2)
        if slips <= 1 + (len(word) > 5):
            yield Guess(0.35 * slips + 0.05, (symbol,), slips > 0 and symbol[0] not in EFFECTS)


@cache
def _long_words() -> dict[str, Symbol]:
    telling = NAMES | {"RANK", "SQUARE", "CHECK"}
    return {
        word: symbol
        for word, symbol in _SYMBOLS.items()
        if len(word) > 3 and symbol[0] in telling and " " not in word
    }


def _as_keyword(core: str, word: str) -> Iterator[Guess]:
    from rapidfuzz.distance import Levenshtein

    lower = re.sub(r"\W", "", core.lower())
    in_brackets = word[0] in "({[/" or ")" in word
    if lower in ("s", "8") or (in_brackets and len(lower) < 4 and lower.startswith("e")):
        # The end of a possessive, or the first half of "en passant".
        yield Guess(0.3, ())
    if lower in ("10", "t0"):
        yield Guess(0.3, (("TO", "to"),))
    if len(lower) == 1 and core.isupper() and not in_brackets:
        return
    for keyword, symbol in _keywords(in_brackets).items():
        slips = Levenshtein.distance(lower, keyword)
        if slips <= _most_slips(keyword, lower):
            cost = slips * (0.25 if in_brackets or len(keyword) > 3 else 0.5)
            yield Guess(cost, (symbol,), keyword == "queen" and slips > 0)


@cache
def _keywords(in_brackets: bool) -> dict[str, Symbol]:
    scanning = _scanning()
    words = scanning["keywords"] + (scanning["bracketed_keywords"] if in_brackets else [])
    verbs = {"passant": ("EN_PASSANT", "en_passant"), "queens": ("QUEENS", "queen")}
    return {word: verbs.get(word) or _SYMBOLS[word] for word in words}


def _most_slips(keyword: str, printed: str) -> int:
    if keyword == "takes" and len(printed) < 7 and not printed.startswith("to"):
        return 3
    if keyword == "ch" and printed[:1] in ("c", "e") and len(printed) > 1:
        return 2
    return max(len(keyword) // 2, 1)
