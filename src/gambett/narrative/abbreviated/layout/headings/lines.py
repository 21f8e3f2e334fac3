"""The lines that look like a heading, each by its own words alone."""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.headings.names import (
    COLOUR,
    TITLE,
    Pair,
    broken_pair,
    one_of,
    pair_in,
)
from gambett.narrative.abbreviated.layout.headings.words import likest, listed, number_of
from gambett.parse.abbreviated.vocabulary import any_of, cues
from gambett.workers import spread

PAIR, OCCASION, LABELS = "pair", "occasion", "labels"
"""The series of the headings that name players."""


class Kind(Enum):
    GAME = auto()
    EXAMPLE = auto()
    """Such as "No. 37", which may head a game, a position or a diagram."""
    PLAYERS = auto()
    BRANCH = auto()
    DIVISION = auto()


class Form(NamedTuple):
    kind: Kind
    word: str
    """What the headings of one series have in common."""
    number: int | None = None
    doubt: int = 0
    """At 1 the page or the book's habit must bear the heading out, and at more both must."""


class Line(NamedTuple):
    span: Span
    form: Form


_LINE = re.compile(r"^ *[^\w\s(\[]{0,3} *(?P<words>\S[^\n]{0,200})", re.MULTILINE)
_LITTER = re.compile(r"[(\[]|\S{1,2} +")
_WORD = re.compile(
    rf"(?![a-z\d])(?P<word>(?i:{any_of('headings')})|\S{{2,10}}?)"
    rf"(?:[.,]? +|[.-](?=\d)|\W*$)(?i:{any_of('number_signs')}[.,]? *)?"
)
_NUMBER = re.compile(
    rf"(?i:{one_of('the')} +)?(?P<number>[^\s.,:;—–-]{{1,12}}(?:-[^\W\d]{{3,8}}\b)?)(?P<rest>.*)"
)
_SPOILED_NUMBER = re.compile(r"(?=.*[\dIVXL])(?!.*[a-z]{3})\S{1,8}")
_ORDINAL_FIRST = re.compile(
    rf"(?![a-z])(?i:{one_of('the')} +)?(?P<number>\S{{2,16}}) +"
    rf"(?P<word>(?i:{any_of('games')})|[^\s.,:]{{3,9}}(?![^\s.,:]))(?P<rest>.*)"
)
_BRANCH = re.compile(rf"(?P<word>(?i:{any_of('branches')})|\S{{7,10}}[^\Ws]\b)(?P<rest>.*)")
_LINK = re.compile(rf" +(?i:{any_of('links')})")
_OCCASION = re.compile(
    rf"(?=[A-Z])(?i:{any_of('occasions')}) (?=.*[A-Z])(?!.*{any_of('in_talk_of_moves')})"
)
_LABELLED = re.compile(rf"{COLOUR} ?: *(?:{TITLE}|[A-Z]\.|[A-Z]\w{{3}})(?!.*\d)")
_SECTION = re.compile(r"\d{1,3}\. +[A-Z]{3}[A-Z' ,\-\"]{8,}$")
_ROMAN_ALONE = re.compile(r"(?!I\b)([IVXLC]+)\. *$")
_GOES_ON = re.compile(r" +[a-z]")
BEFORE_A_PAIR = re.compile(r"(?:\(?\d{1,3}[.)]+|[a-z]{1,2}(?= +[A-Z]\.)) +")
"""The number of the game, or a speck."""
_A_SURNAME = re.compile(r"[A-Z^](?:[^\W\d]{3}|[a-z]{2})")
_MOST_DOUBT = 3
_A_STRETCH = 40_000


def lines_like_headings(text: str) -> list[Line]:
    starts = range(0, len(text), _A_STRETCH)
    found = spread(partial(_in_a_stretch, text), starts, "Finding the headings")
    return [line for some in found for line in some]


def _in_a_stretch(text: str, start: int) -> list[Line]:
    found = []
    for line, following in pairwise(chain(_LINE.finditer(text, start), [None])):
        if line is None or line.start() >= start + _A_STRETCH:
            break
        if form := _form_of(line["words"]):
            found.append(Line(Span(*line.span()), form))
        elif following and _names_two(broken_pair(line["words"], following[0])):
            span = Span(line.start(), following.end())
            found.append(Line(span, Form(Kind.PLAYERS, PAIR, doubt=1)))
    return found


def _form_of(words: str) -> Form | None:
    if form := _numbered(words) or _ordinal_first(words) or _branch(words) or _players(words):
        return form
    if _SECTION.match(words):
        return Form(Kind.DIVISION, "")
    if roman := _ROMAN_ALONE.match(words):
        return Form(Kind.EXAMPLE, "", number_of(roman[1]), doubt=2)
    if (litter := _LITTER.match(words)) and (form := _numbered(words[litter.end() :])):
        doubt = form.doubt + (1 if form.kind is Kind.GAME else 2)
        return form._replace(doubt=doubt) if doubt <= _MOST_DOUBT else None
    return None


def _kind_of(word: str) -> Kind:
    if word in listed("games"):
        return Kind.GAME
    if word in listed("branches"):
        return Kind.BRANCH
    return Kind.DIVISION if word in listed("divisions") else Kind.EXAMPLE


def _numbered(words: str) -> Form | None:
    """As in "Game XIV.", "No. 37" and "GAME THE FIRST"."""
    head = _WORD.match(words)
    like = head and likest(" ".join(head["word"].split()), listed("headings", "number_signs"))
    if not head or not like:
        return None
    kind, signed = _kind_of(like.word), like.word in listed("number_signs")
    # "GAMES. 61" is the head of a page, and "(game 3)" part of a sentence.
    is_a_word = head["word"].lower() == f"{like.word}s" or head["word"][1:] == like.word
    if like.faults and (is_a_word or kind is Kind.DIVISION):
        return None
    # "Game, 341" is a line of an index.
    doubt = like.faults * (1 + signed) + (not signed and words[head.end("word") :][:1] == ",")
    after = _NUMBER.match(words, head.end())
    if kind is Kind.GAME and not like.faults:
        if cues("occasions").match(words, head.end()):
            return Form(Kind.PLAYERS, OCCASION, doubt=1)
        if not any(map(str.isalnum, words[head.end() :])):
            return Form(kind, like.word, doubt=2)
    if after is None:
        return None
    number, rest = number_of(after["number"]), after["rest"]
    if number is None or (signed and not after["number"].isdecimal()):
        if not _SPOILED_NUMBER.fullmatch(after["number"]) or rest.strip()[:1].isalpha():
            return None
        doubt += 1
    if _GOES_ON.match(rest.removeprefix(",") if signed else rest):
        if not cues("occasions").match(rest.lstrip(", ")):
            return None
        doubt += 1
    return Form(kind, like.word, number, doubt) if doubt <= _MOST_DOUBT else None


def _ordinal_first(words: str) -> Form | None:
    """As in "Third game" and "Another game"."""
    found = _ORDINAL_FIRST.match(words)
    like = found and likest(found["word"], listed("games"), 1)
    if not found or not like:
        return None
    doubt = like.faults + 2 * bool(_GOES_ON.match(found["rest"]))
    if found["number"].lower() in listed("others"):
        return Form(Kind.EXAMPLE, like.word, doubt=doubt)
    # "12 GAMES" is the head of a page.
    number = None if found["number"].isdecimal() else number_of(found["number"])
    return Form(Kind.GAME, like.word, number, doubt) if number else None


def _branch(words: str) -> Form | None:
    """As in "Second back game," and "Variation at White's 5th move"."""
    first, _, others = words.partition(" ")
    if not first[0].isupper():
        return None
    named = _BRANCH.match(words)
    if cues("branches").match(others.lstrip()) and (
        first.lower() in listed("others") or number_of(first)
    ):
        named = _BRANCH.match(others.lstrip())
    like = named and likest(" ".join(named["word"].split()), listed("branches"))
    if not named or not like:
        return None
    # A spoiled word alone may be another word: "Variations."
    linked = _LINK.match(named["rest"])
    ends = named["rest"].strip()[:1] in ".,:" or like.word.upper() == first
    return Form(Kind.BRANCH, like.word) if linked or (ends and not like.faults) else None


def _players(words: str) -> Form | None:
    """As in "Ashby v. Dunn", "Between Messrs. Ashby and Dunn" and "White: Ashby"."""
    if _OCCASION.match(words):
        return Form(Kind.PLAYERS, OCCASION)
    if _LABELLED.match(words):
        return Form(Kind.PLAYERS, LABELS, doubt=1)
    before = BEFORE_A_PAIR.match(words)
    pair = pair_in(words[before.end() if before else 0 :])
    if pair and _names_two(pair) and (pair.opposed or pair.titled):
        return Form(Kind.PLAYERS, PAIR, doubt=0 if pair.plain and not before else 1)
    return None


def _names_two(pair: Pair | None) -> bool:
    """As "Kt t. P" does not."""
    return pair is not None and all(map(_A_SURNAME.search, pair[:2]))
