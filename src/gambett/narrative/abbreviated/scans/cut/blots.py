"""Finds the cells whose letters are like no move, by their place in a score."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from gambett.narrative.abbreviated.scans.cut.surroundings import colours_among
from gambett.narrative.abbreviated.scans.cut.words import Word
from gambett.parse.abbreviated.vocabulary import MAN, cues

_NUMBER = re.compile(r"[\dl]\d{0,2}")
_A_NAME = re.compile("[A-Z]{5}|[A-Z][a-z]{4}")
_LONG_WORD = re.compile("[a-z]{5}")
_LONGEST_BLOT = 13


def with_blots(
    cuts: Sequence[tuple[range, float]], words: Sequence[Word]
) -> Iterator[tuple[range, float]]:
    """Letters that are like no move still are one, where a numbered row lacks its other half."""
    bounds = [0, *(edge for cut, _ in cuts for edge in (cut.start, cut.stop)), len(words)]
    taken = 0
    for (cut, clarity), floor, ceiling in zip(cuts, bounds[::2], bounds[3::2], strict=False):
        line = words[cut.start].line
        before = [at for at in range(max(floor, taken), cut.start) if words[at].line == line]
        after = [at for at in range(cut.stop, ceiling) if words[at].line == line]
        numbers = [at for at in before if _NUMBER.fullmatch(words[at].letters)]
        above = [at for at in range(max(floor, taken), cut.start) if words[at].line == line - 1]
        between = floor and words[floor - 1].line == line - 2 and above
        if between and (blot := _lone_blot(above, words)):
            yield blot, 0
        if numbers and (blot := _blot(range(numbers[-1] + 1, cut.start), words)):
            yield blot, 0
        yield cut, clarity
        if numbers[-1:] != [cut.start - 1]:
            continue
        if after and words[after[0]].letters == words[cut.start - 1].letters:
            del after[0]  # The reply is numbered too.
        own = list(takewhile(lambda at: not _NUMBER.fullmatch(words[at].letters), after))
        alone = own != after or ceiling == len(words) or words[ceiling].line != line
        if own and alone and (blot := _blot(range(own[0], own[-1] + 1), words)):
            yield blot, 0
            taken = blot.stop


def _lone_blot(line: Sequence[int], words: Sequence[Word]) -> range | None:
    """A line of a column that is like no move, but is no number and no head."""
    numbered = bool(_NUMBER.fullmatch(words[line[0]].letters))
    blot = _blot(range(line[0] + numbered, line[-1] + 1), words)
    own = [words[at].letters for at in blot or ()]
    printed = "".join(own)
    is_a_head = colours_among([*own, printed]) or _A_NAME.search(printed)
    return blot if re.search(MAN, printed) and len(printed) > 2 and not is_a_head else None


def _blot(stretch: range, words: Sequence[Word]) -> range | None:
    own = [at for at in stretch if words[at].letters[0] not in "([{*†;:"]
    blot = range(own[0], own[-1] + 1) if own else range(0)
    printed = " ".join(words[at].letters for at in blot)
    talks = cues("row_endings").search(printed) or _LONG_WORD.search(printed)
    brief = 1 < sum(map(str.isalnum, printed)) <= len(printed) <= _LONGEST_BLOT
    return blot if brief and not talks else None
