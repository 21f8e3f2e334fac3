"""Reads what stands before each move for signs of a note, a heading or the end of a line."""

from __future__ import annotations

import re
from functools import cache
from itertools import zip_longest

from gambett.model.document import Span
from gambett.narrative.abbreviated.layout.entry import Form, Lead, ScoreEntry
from gambett.narrative.abbreviated.layout.forms import is_adjacent
from gambett.narrative.abbreviated.layout.page import BLANK_LINE, HEADER, RULE, Page
from gambett.parse.abbreviated.vocabulary import any_of, cues

_SENTENCE_END = re.compile(r"(?<![A-Z]t)(?<![A-Z])(?<!ch)(?<!sq)[.!?]\s+(?=[A-Z][a-z]|[AI] )")
_INTRODUCES = re.compile(r"(?:[:;—-]|\b(?:if|thus|follows|e\.\s?[gq]|suppose)\b)[\W_]{0,6}$", re.I)
_RESUMES = re.compile(
    r"\b(?:game|play) (?:then |now )?(?:continue[ds]|went on|goes on|proceed(?:ed|s)|end(?:ed|s)"
    r"|conclude[ds]|finishe[ds])|\breturn(?:ing)? to\b|\bback to the\b|\bresum|\bactual"
    r"|\bthere followed|\bremaining moves",
    re.IGNORECASE,
)
_BUT_PLAYED = re.compile(
    r"\b(?:but|however|instead)\b[\s,]*(?:instead\s+)?(?:he|she|I|white|black)\s+(?:\w+ly\s+)?"
    r"(?:played|preferred|chose|continued|replied|answered)(?:\s+(?:with|instead))?\W*$",
    re.IGNORECASE,
)
_BRANCH_LABEL = re.compile(
    r"^[^\w\n]{0,60}\(\s?(?![ce][hkb])\w{1,2}\s?[.,]?\s?\)\W{0,3}$", re.MULTILINE
)
_JUDGED = re.compile(r"[ ,.]*\s(?:is|was|would|might|could|seems|loses|fails|looks|leads)\b")
_CLOSED_ASIDE = re.compile(r"\([^()]{12,}\)")
_SHORT_OPENING = re.compile(r"\b(?:Not|Or|If|Nor|Had) +$")
_WHITES_COLUMN = re.compile(r"WHITE\W+\([^\n]*\s*$")
_CAPTION = re.compile(r"\bWHITE\.? *\n\s*\n")
_SPECK = re.compile(r"^ *[^\s\d|+]\S{0,3}(?: +\S{1,4})* *$", re.MULTILINE)
_SPECKS_OF_A_DIAGRAM = 3
_RESIGNS = re.compile(r"[\W\d_]{0,80}+(?:and )?(?:white |black )?resign(?:s|ed)", re.IGNORECASE)
_NEAR = 400
_A_FEW_WORDS = 24


@cache
def _plan() -> re.Pattern[str]:
    return re.compile(rf"{any_of('plans')}\s+$", re.IGNORECASE)


@cache
def _verdict() -> re.Pattern[str]:
    return re.compile(
        rf"[\W_]{{0,80}}(?:(?:and|with|winning|white|black|even|equal|drawn)\b[^\n]{{0,60}}?)?"
        rf"{any_of('verdicts')}",
        re.IGNORECASE,
    )


def candidates_for_games(page: Page, entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """The entries that may be moves of a game. A bare move in a sentence is only talk."""
    outside = [entry for entry in entries if entry.form is not Form.ASIDE]
    found: list[ScoreEntry] = []
    for entry, after in zip_longest(outside, outside[1:]):
        counted = entry.numbered or entry.numbers or entry.form is not Form.SENTENCE
        leads_up = after and after.form is Form.SENTENCE and _leads_up_to(page, entry, after)
        if counted or leads_up or (found and _trails(page, found[-1], entry)):
            found.append(entry)
    return found


def _trails(page: Page, before: ScoreEntry, entry: ScoreEntry) -> bool:
    """A score may go on after a word or two, or end in words."""
    between = page.text[before.end : entry.start]
    return (
        len(between) < _A_FEW_WORDS
        and not BLANK_LINE.search(between)
        and last_sentence(between) == between
    )


def _leads_up_to(page: Page, entry: ScoreEntry, after: ScoreEntry) -> bool:
    return (
        after.numbered
        and "\n\n" not in page.text[entry.end : after.start][:50]
        and is_adjacent(page.text, entry, after)
        and not (entry.worded and has_full_stop(page, entry, after))
    )


def set_leads(page: Page, entries: list[ScoreEntry]) -> None:
    previous: ScoreEntry | None = None
    reached = page.start
    for entry in entries:
        start = min(reached, entry.start)
        entry.follows = previous is not None and entry.is_next_after(previous)
        if previous and (start == entry.start or _is_bare(page, previous, entry)):
            entry.lead = (
                Lead.PROSE if _parts_note_and_score(page, previous, entry) else Lead.NOTHING
            )
        else:
            _read_gap(page, start, entry)
            below_a_note = previous and previous.form is Form.SENTENCE and entry.lead is Lead.NOISE
            if previous and below_a_note and _parts_note_and_score(page, previous, entry):
                entry.lead = Lead.PROSE
            # A note's line has a verdict of its own, which says nothing of the game.
            in_a_note = previous and (
                previous.supposed or previous.form is Form.SENTENCE != entry.form
            )
            entry.after_verdict &= not in_a_note
        if previous and _starts_afresh(page, previous, entry):
            entry.lead = Lead.PROSE
        if previous and _ends_a_threat(page, previous, entry):
            entry.lead, entry.follows = Lead.NOISE, False
        entry.supposed = _is_supposed(page, previous, entry)
        in_a_block = previous and previous.introduced and entry.lead in (Lead.NOTHING, Lead.NOISE)
        entry.introduced = entry.supposed and bool(entry.lead is Lead.COLON or in_a_block)
        previous, reached = entry, max(reached, entry.end)
    _suppose_subjects(page, entries)
    _resume_before_resignations(page, entries)


def _starts_afresh(page: Page, previous: ScoreEntry, entry: ScoreEntry) -> bool:
    """After a resignation, rows from move 1 are another game, whatever words lead to them."""
    opens = entry.number == 1 and entry.form is not Form.SENTENCE and entry.lead is Lead.SUPPOSITION
    return opens and bool(_RESIGNS.match(page.text, previous.end))


def _ends_a_threat(page: Page, previous: ScoreEntry, entry: ScoreEntry) -> bool:
    """In `3 Q-R5 threatening QxP P-Kt3`, the score goes on after the one move threatened."""
    if previous.numbered or entry.lead is not Lead.NOTHING or previous.lead is not Lead.SUPPOSITION:
        return False
    lead_in = page.text[max(previous.start - _A_FEW_WORDS, 0) : previous.start]
    return page.text[previous.end : entry.start].isspace() and bool(_plan().search(lead_in))


def _is_bare(page: Page, previous: ScoreEntry, entry: ScoreEntry) -> bool:
    if entry.partner is previous:
        return True
    near = entry.start - previous.end < _NEAR and not page.setups.within(previous.end, entry.start)
    return near and is_adjacent(page.text, previous, entry) and not _has_rule(page, previous, entry)


def _parts_note_and_score(page: Page, previous: ScoreEntry, entry: ScoreEntry) -> bool:
    """A note may begin with a move, or end in one and the score go on below it."""
    if entry.form is Form.SENTENCE and previous.form is not Form.SENTENCE:
        return bool(re.search(r"\n *\n", page.text[previous.end : entry.start]))
    if previous.form is not Form.SENTENCE or entry.form is Form.SENTENCE:
        return False
    # The move's own words may have taken the dash in, as a speck.
    if entry.follows and re.search(r"[:—]", page.text[previous.end - 1 : entry.start][:9]):
        return False
    introduced = _INTRODUCES.search(page.text, max(previous.start - 12, 0), previous.start)
    if introduced and entry.follows and previous.lead is not Lead.NOTHING:
        return False
    return bool(re.search(r"\n *\n|\n  ", page.text[previous.end : entry.start]))


def _has_rule(page: Page, previous: ScoreEntry, entry: ScoreEntry) -> bool:
    return bool(RULE.search(page.text, previous.end, entry.start))


def _read_gap(page: Page, start: int, entry: ScoreEntry) -> None:
    text, end = page.text, entry.start
    entry.after_diagram = page.shows_a_position(start, end)
    entry.after_header = bool(HEADER.search(text, max(start, end - 200), end))
    prose = list(page.prose(start, end))
    if entry.form is Form.SENTENCE and (
        opening := _SHORT_OPENING.search(text, max(start, end - 12), end)
    ):
        prose += [Span(*opening.span())] if not prose or prose[-1].end <= opening.start() else []
    brief = bool(prose) and prose[0].end - prose[0].start < 90
    verdict = _verdict().match(text, start, end) if brief else None
    entry.after_verdict = verdict is not None and not cues("suppositions").search(verdict[0])
    last_end = prose[-1].end if prose else start
    if any(page.headings(start, end)) or RULE.search(text, start, end):
        entry.lead = Lead.HEADING
    elif _BRANCH_LABEL.search(text, max(last_end - 8, end - 100, start), end):
        entry.lead = Lead.SUPPOSITION
    elif not prose:
        entry.lead = Lead.NOISE
    else:
        words = text[max(prose[-1].start, last_end - _NEAR) : last_end]
        in_sentence = entry.form is Form.SENTENCE and not text[last_end:end].strip()
        entry.lead = _lead_of(words, in_sentence)
        if _is_a_wrecked_diagram(text[last_end:end]):
            entry.lead = Lead.PROSE
        if entry.number == 1 and _WHITES_COLUMN.search(text, max(start, end - 80), end):
            entry.lead, entry.after_header = Lead.PROSE, True


def _is_a_wrecked_diagram(words: str) -> bool:
    """What a scanner leaves of a picture. A colon above it leads to that, not to the moves."""
    return bool(_CAPTION.search(words)) or len(_SPECK.findall(words)) >= _SPECKS_OF_A_DIAGRAM


def last_sentence(words: str) -> str:
    return _SENTENCE_END.split(words)[-1]


def _lead_of(words: str, in_sentence: bool) -> Lead:
    sentence = last_sentence(_CLOSED_ASIDE.sub("", words)).rstrip()
    supposes = bool(cues("suppositions").search(sentence)) and not _BUT_PLAYED.search(
        sentence[-80:]
    )
    if in_sentence:
        return Lead.SUPPOSITION if supposes and not sentence.endswith(".") else Lead.PROSE
    if not _INTRODUCES.search(sentence[-30:]):
        return Lead.PROSE
    if re.search(r"\bdiagram|\bposition", sentence[-70:]) or _RESUMES.search(sentence):
        return Lead.COLON if supposes else Lead.PROSE
    return Lead.SUPPOSITION if supposes else Lead.COLON


def _is_supposed(page: Page, previous: ScoreEntry | None, entry: ScoreEntry) -> bool:
    if entry.lead in (Lead.SUPPOSITION, Lead.COLON):
        return entry.lead is Lead.SUPPOSITION or entry.form is Form.ROW
    if previous is None or not previous.supposed or entry.lead is Lead.HEADING:
        return False
    if entry.form is not Form.SENTENCE or entry.lead is Lead.NOISE:
        return entry.lead in (Lead.NOTHING, Lead.NOISE) and entry.follows
    between = page.text[previous.span.end - 1 : entry.start]
    if entry.lead is not Lead.NOTHING:
        ended = _SENTENCE_END.search(between) or re.search(r"^\.\s+[A-Z]|[a-z]{3}\.\W+$", between)
        return not ended and not _BUT_PLAYED.search(between[-80:])
    if has_full_stop(page, previous, entry):
        entry.lead = Lead.PROSE
        return False
    return entry.follows


def has_full_stop(page: Page, previous: ScoreEntry, entry: ScoreEntry) -> bool:
    """In `P-K4. 6. R-K1` the stop ends a sentence; in `P. to K's 4th.` it need not."""
    start, end = previous.span
    return "." in page.text[end - 1 : entry.start] and "." not in page.text[start : end - 1]


def _resume_before_resignations(page: Page, entries: list[ScoreEntry]) -> None:
    """Nobody resigns in a variation: rows that end so were played, whatever leads to them."""
    block: list[ScoreEntry] = []
    for entry in entries:
        tight = entry.lead in (Lead.NOTHING, Lead.NOISE)
        block = block if tight else []
        block.append(entry)
        if entry.form is not Form.SENTENCE and _RESIGNS.match(page.text, entry.end):
            for played in block:
                played.supposed = played.after_verdict = False
            if block[0].lead in (Lead.COLON, Lead.SUPPOSITION):
                block[0].lead = Lead.PROSE


def _suppose_subjects(page: Page, entries: list[ScoreEntry]) -> None:
    """A short run that is judged after it is told, as in "5. P-Q4 is better", was not played."""
    for index, entry in enumerate(entries):
        if entry.form is Form.SENTENCE and _JUDGED.match(page.text, entry.end):
            for at in range(index, max(index - 9, -1), -1):
                earlier = entries[at]
                earlier.supposed = earlier.supposed or earlier.form is Form.SENTENCE
                if (
                    at
                    and earlier.lead is Lead.NOTHING
                    and has_full_stop(page, entries[at - 1], earlier)
                ):
                    earlier.lead = Lead.PROSE
                if earlier.lead is not Lead.NOTHING or not earlier.follows:
                    break
