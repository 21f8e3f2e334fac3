"""Proposes words for a damaged one. The grammar, and then the board, accept or refuse them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from gambett.lexicon.spelling import letters
from gambett.lexicon.token import LexiconEntry
from gambett.lexicon.vocabulary import Vocabulary
from gambett.model.document import GAP

Guess = tuple[LexiconEntry, ...]
"""One word, or two that the printer ran together."""

_LONGEST_WORD = 20
_LETTERS_FOR_EACH_SLIP = 3
_ORNAMENTAL_CAPITAL = re.compile("^[A-Z]{2,3}(?=[a-zſ]{3})")


def guesses(
    printed: str, vocabulary: Vocabulary, spellings: Mapping[str, LexiconEntry]
) -> list[Guess]:
    """The likeliest words among `spellings`: those of the first method that finds any."""
    word = letters(printed)
    if len(word) > _LONGEST_WORD or not word.strip(GAP):
        return []
    attempts = (
        _filling_gaps(word, spellings),
        _with_long_s(word, vocabulary),
        _run_together(word, spellings),
        _within(1, word, spellings),
        _filling_gaps(letters(_ORNAMENTAL_CAPITAL.sub(GAP, printed)), spellings),
        _within(2, word, spellings),
        _within(3, word, spellings),
    )
    for attempt in attempts:
        found = {tuple(entry[:2] for entry in guess): guess for guess in attempt}
        if found:
            return list(found.values())
    return []


def _filling_gaps(word: str, spellings: Mapping[str, LexiconEntry]) -> Iterator[Guess]:
    if GAP in word:
        # A transcriber's count of lost letters is itself a guess.
        pattern = re.compile(".{0,4}".join(map(re.escape, re.split(f"{GAP}+", word))))
        fitting = [spelling for spelling in spellings if pattern.fullmatch(spelling)]
        for spelling in sorted(fitting, key=lambda spelling: abs(len(spelling) - len(word))):
            yield (spellings[spelling],)


def _with_long_s(word: str, vocabulary: Vocabulary) -> Iterator[Guess]:
    """OCR takes the long s for f."""
    for index, letter in enumerate(word[:-1]):
        if letter == "f" and (entry := vocabulary.find(f"{word[:index]}s{word[index + 1 :]}")):
            yield (entry,)


def _within(slips: int, word: str, spellings: Mapping[str, LexiconEntry]) -> Iterator[Guess]:
    if len(word) < slips * _LETTERS_FOR_EACH_SLIP:
        return
    from rapidfuzz import distance, process

    scorer = distance.OSA.distance
    near = process.extract(word, list(spellings), scorer=scorer, score_cutoff=slips, limit=None)
    for spelling, slips_away, _ in near:
        if slips_away and len(spelling) > 2:
            yield (spellings[spelling],)


def _run_together(word: str, spellings: Mapping[str, LexiconEntry]) -> Iterator[Guess]:
    for cut in range(2, len(word) - 1):
        if word[:cut] in spellings and word[cut:] in spellings:
            yield spellings[word[:cut]], spellings[word[cut:]]
