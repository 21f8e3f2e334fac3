"""Makes slots of the moves in notes, with what the words between them say of their lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from gambett.model.costs import Cost, Costs
from gambett.model.passage import Anchor, Slot
from gambett.narrative.abbreviated.entry import Entry, Form
from gambett.narrative.abbreviated.layout import is_adjacent
from gambett.narrative.abbreviated.leads import last_sentence
from gambett.narrative.abbreviated.page import BLANK_LINE, Page
from gambett.narrative.abbreviated.slots import Slots
from gambett.parse.abbreviated.vocabulary import any_of

_FARTHEST_CUE = 160
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def note_slots(page: Page, entries: list[Entry], slots: Slots) -> Iterator[Slot]:
    """`entries` are in the order of the page. A line goes on after an aside in brackets."""
    text, position = page.text, entries[0].start
    outer: list[Entry | None] = []
    before: Entry | None = None
    planned: set[Entry] = set()
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        resumes = opens = False
        for sign in re.findall(r"[()]|\n *\n", text[position : entry.start]):
            if sign == "(":
                outer.append(before)
            elif sign != ")":
                outer.clear()
            elif outer:
                resumes |= before is not outer[-1]
                before = outer.pop()
            opens = sign == "("
        position = max(position, entry.end)
        if following and entry.number is None and is_adjacent(text, entry, following):
            _number_from_the_next(entry, following)
        if before and not opens and is_adjacent(text, before, entry) and _is_next(before, entry):
            entry.take_number_from(before)
            slot = _in_a_run(slots.of(entry), before if resumes else None)
            planned |= {entry} if before in planned else set()
        else:
            words = _words_before(text, before, entry)
            slot = _after_words(slots.of(entry), entry, words, opens, before if resumes else None)
            planned |= {entry} if _ends_in("plans", words.last) else set()
        yield _only_planned(slot) if entry in planned or not entry.readings else slot
        before = entry


class _Words:
    """What stands before a move, since the one before it."""

    def __init__(self, between: str, *, continues: bool) -> None:
        self.last = last_sentence(between)
        self.same_sentence = continues and self.last == between and not BLANK_LINE.search(between)


def _words_before(text: str, before: Entry | None, entry: Entry) -> _Words:
    start = max(before.span.end - 1 if before else 0, entry.start - _FARTHEST_CUE)
    near = before is not None and start < before.span.end
    return _Words(_ASIDE.sub("", text[start : entry.start]), continues=near)


@cache
def _cues(section: str) -> re.Pattern[str]:
    return re.compile(any_of(section), re.IGNORECASE)


def _has(section: str, words: str) -> bool:
    return bool(_cues(section).search(words))


def _ends_in(section: str, words: str) -> bool:
    """Whether the cue stands within a few words of the move."""
    return _has(section, " ".join(words.split()[-4:]))


def _in_a_run(slot: Slot, resumed: Entry | None) -> Slot:
    skip = Cost.NOTE_LINE if slot.numbers else Cost.MAY_BE_SPOKEN_OF
    if resumed is None:
        return replace(slot, skip=(skip,), bond=Cost.LOOSE_RUN)
    anchor = Anchor(beside=resumed.span)
    return replace(slot, skip=(skip,), onward=(Cost.OUT_OF_THE_LINE,), branch=(), anchor=anchor)


def _after_words(
    slot: Slot, entry: Entry, words: _Words, opens: bool, resumed: Entry | None
) -> Slot:
    replies, parts = _has("replies", words.last), _has("alternatives", words.last)
    points_back = opens or replies or parts or words.same_sentence
    anchor = Anchor(
        beside=resumed.span if resumed and not parts else None,
        within=points_back and not _has("contrasts", words.last),
        replaces=_has("regrets", words.last),
    )
    if entry.number is not None:
        return replace(slot, skip=(Cost.MAY_BE_SPOKEN_OF,), branch=(), anchor=anchor)
    if (
        replies
        and not (opens or anchor.replaces)
        and (words.same_sentence or _has("sequels", words.last))
    ):
        return replace(
            slot, skip=(Cost.MAY_BE_SPOKEN_OF,), branch=() if resumed else None, anchor=anchor
        )
    skip = Cost.MAY_BE_SPOKEN_OF if anchor.replaces else Cost.SPOKEN_OF
    onward: Costs = (Cost.BREAK_IN_A_NOTE,)
    return replace(slot, skip=(skip,), onward=onward, branch=(Cost.UNNUMBERED_LINE,), anchor=anchor)


def _only_planned(slot: Slot) -> Slot:
    """A threat or a plan leaves out the other side's move, so it is no line of play."""
    return replace(slot, skip=(Cost.SPOKEN_OF,), onward=(Cost.SUPPOSED,), branch=None, bond=None)


def _number_from_the_next(entry: Entry, after: Entry) -> None:
    """In "If R-Kt1; 28 KtxP", the first move is Black's 27th."""
    if after.numbered and after.number and (after.number > 1 or after.first is False):
        entry.first = after.first is False
        entry.numbers = (after.number - (not entry.first),)


def _is_next(before: Entry, entry: Entry) -> bool:
    if before.form is Form.ROW and entry.form is Form.SENTENCE:
        return False
    if entry.number is None or before.number is None:
        return entry.number is None
    return entry.is_next_after(before)
