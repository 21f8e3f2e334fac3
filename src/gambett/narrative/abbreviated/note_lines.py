"""Makes slots of the moves in notes, with what the words between them say of their lines."""

from __future__ import annotations

import re
from collections.abc import Iterator

import chess

from gambett.model.costs import Cost, Costs
from gambett.model.passage import Anchor, Slot
from gambett.narrative.abbreviated.layout.entry import Form, ScoreEntry
from gambett.narrative.abbreviated.layout.forms import is_adjacent
from gambett.narrative.abbreviated.layout.page import BLANK_LINE, Page
from gambett.narrative.abbreviated.layout.words_before import has_full_stop, last_sentence
from gambett.narrative.abbreviated.slots import Slots
from gambett.parse.abbreviated.vocabulary import cues
from gambett.records import replace

_FARTHEST_CUE, _WORDS_OF_A_CUE = 160, 11
_SUBJECT = re.compile(
    r"\b(White|Black)((?:\s+(?!White|Black|[Hh]im\b|opponent)[A-Za-z]+){1,8})\s*$"
)
_AFTER_WORDS = "this may answer a move that the words before it tell, and that was not read"
_NUMBER = re.compile(r"\b(?!Kt)[A-Za-z][a-z] (\d\d?)\.? +$")
"""After a short word, as in "On 9 Q-Q2", a number is easily taken for part of a spoiled move."""
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def note_slots(page: Page, entries: list[ScoreEntry], slots: Slots) -> Iterator[Slot]:
    """`entries` are in the order of the page."""
    text, planned = page.text, set[ScoreEntry]()
    entries = _copies([entry for entry in entries if entry.readings or entry.form is Form.ROW])
    for entry in (entry for entry in entries if not entry.numbers):
        if number := _NUMBER.search(text, max(entry.start - 12, 0), entry.start):
            entry.numbered, entry.numbers = True, (int(number[1]),)
    followers = [*entries[1:], None][: len(entries)]
    for (entry, before, opens, resumes), following in zip(
        _with_asides(text, entries), followers, strict=True
    ):
        leads_on = following is not None and _runs_into(page, entry, following)
        if following and leads_on and entry.number is None:
            _number_from_the_next(entry, following)
        resumed = before if resumes else None
        if before and not opens and _runs_into(page, before, entry) and _is_next(before, entry):
            entry.take_number_from(before)
            slot = _in_a_run(entry, resumed, slots)
            planned |= {entry} if before in planned else set()
        else:
            words = _words_before(text, before, entry)
            slot = slots.of(entry, None if entry.numbers else _mover_named(words.last))
            slot = _after_words(slot, words, opens, resumed)
            slot = replace(slot, skip=(Cost.NOTE_LINE,)) if leads_on and slot.numbers else slot
            listed = before in planned and words.same_sentence and _is_only("additions", words.last)
            planned |= {entry} if listed or _ends_in("plans", words.last) else set()
        yield _only_planned(slot) if entry in planned or not entry.readings else slot


def _copies(entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """They are given numbers here, and two games may share a note."""
    copies = {entry: replace(entry) for entry in entries}
    for copy in copies.values():
        copy.partner = copy.partner and copies.get(copy.partner, copy.partner)
    return list(copies.values())


def _with_asides(
    text: str, entries: list[ScoreEntry]
) -> Iterator[tuple[ScoreEntry, ScoreEntry | None, bool, bool]]:
    """Each with the entry before it in its line, and whether an aside opens or closes between."""
    outer: list[ScoreEntry | None] = []
    before, position = None, entries[0].start if entries else 0
    for entry in entries:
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
        yield entry, before, opens, resumes
        before, position = entry, max(position, entry.span.start)


def _runs_into(page: Page, entry: ScoreEntry, following: ScoreEntry) -> bool:
    if not is_adjacent(page.text, entry, following):
        return False
    parted = BLANK_LINE.search(page.text, entry.end, following.start)
    # A line may be printed with a stop after each pair, but then it is numbered from the first.
    ended = not entry.numbers and has_full_stop(page, entry, following)
    return entry.form is Form.ROW or not (parted or ended)


class _Words:
    """What stands before a move, since the one before it."""

    def __init__(self, between: str, *, continues: bool) -> None:
        self.last = last_sentence(between)
        self.same_sentence = continues and self.last == between and not BLANK_LINE.search(between)


def _words_before(text: str, before: ScoreEntry | None, entry: ScoreEntry) -> _Words:
    start = max(before.span.end - 1 if before else 0, entry.start - _FARTHEST_CUE)
    near = before is not None and start < before.span.end
    return _Words(_ASIDE.sub("", text[start : entry.start]), continues=near)


def _has(section: str, words: str) -> bool:
    return bool(cues(section).search(words))


def _last(section: str, words: str) -> int:
    """Where the last such cue ends, or -1. Of two cues, the nearer to the move counts."""
    return max((cue.end() for cue in cues(section).finditer(words)), default=-1)


def _is_only(section: str, words: str) -> bool:
    return bool(cues(section).fullmatch(" ".join(re.findall(r"[^\W\d_]{2,}", words))))


def _mover_named(words: str) -> chess.Color | None:
    """As in "White could have played"."""
    subject = _SUBJECT.search(words)
    if subject and _ends_in("playing", subject[2], within=2):
        return subject[1] == "White"
    return None


def _ends_in(section: str, words: str, within: int = 4) -> bool:
    """Whether the cue stands within a few words of the move."""
    return _has(section, " ".join(words.split()[-within:]))


def _in_a_run(entry: ScoreEntry, resumed: ScoreEntry | None, slots: Slots) -> Slot:
    skip = (Cost.NOTE_LINE if entry.numbers else Cost.MAY_BE_SPOKEN_OF,)
    if resumed is None:
        return slots.of(entry, skip=skip, bond=Cost.LOOSE_RUN)
    slot = slots.of(entry, skip=skip, onward=(Cost.OUT_OF_THE_LINE,))
    return replace(slot, branch=(), anchor=Anchor(beside=resumed.span))


def _after_words(slot: Slot, words: _Words, opens: bool, resumed: ScoreEntry | None) -> Slot:
    near = " ".join(words.last.split()[-_WORDS_OF_A_CUE:])
    reply, alternative = (_last(cue, near) for cue in ("replies", "alternatives"))
    replaces, parts = _last("regrets", near) > reply, alternative > reply
    named = reply >= 0 and slot.side is not None and not slot.numbers
    replies = (reply > alternative or named) and not (opens or replaces)
    points_back = opens or words.same_sentence or replies or (parts and bool(slot.numbers))
    anchor = Anchor(
        beside=resumed.span if resumed and alternative < 0 else None,
        within=points_back and not _has("contrasts", words.last),
        replaces=replaces,
        answers=replies,
    )
    if replies and _last("worded_moves", words.last) >= 0 and not slot.doubt:
        slot = replace(slot, doubt=_AFTER_WORDS)
    if slot.numbers:
        # "Or" offers another move, and answers none.
        another = (Cost.BREAK_IN_A_NOTE,) * _ends_in("choices", near, within=1)
        return replace(
            slot, skip=(Cost.MAY_BE_SPOKEN_OF,), onward=another, branch=(), anchor=anchor
        )
    if replies and (words.same_sentence or _has("sequels", words.last)):
        branch = () if resumed else None
        return replace(slot, skip=(Cost.MAY_BE_SPOKEN_OF,), branch=branch, anchor=anchor)
    skip = Cost.MAY_BE_SPOKEN_OF if replaces or (opens and parts) else Cost.SPOKEN_OF
    onward: Costs = (Cost.BREAK_IN_A_NOTE,)
    return replace(slot, skip=(skip,), onward=onward, branch=(Cost.UNNUMBERED_LINE,), anchor=anchor)


def _only_planned(slot: Slot) -> Slot:
    """A threat or a plan leaves out the other side's move, so it is no line of play."""
    dear = (Cost.SUPPOSED,)
    return replace(slot, skip=(Cost.SPOKEN_OF,), onward=dear, branch=dear, bond=None)


def _number_from_the_next(entry: ScoreEntry, after: ScoreEntry) -> None:
    """In "If R-Kt1; 28 KtxP", the first move is Black's 27th."""
    if after.numbered and after.number and (after.number > 1 or after.first is False):
        entry.first = after.first is False
        entry.numbers = (after.number - (not entry.first),)


def _is_next(before: ScoreEntry, entry: ScoreEntry) -> bool:
    if before.form is Form.ROW and entry.form is Form.SENTENCE:
        return False
    if entry.number is None or before.number is None:
        return entry.number is None
    return entry.is_next_after(before)
