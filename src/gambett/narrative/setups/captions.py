"""Reads the words around a position: its number, its author, its stipulation, who is to move."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.setup import DIAGRAM, PROBLEM, Setup
from gambett.narrative.words import span_of
from gambett.parse.setups.phrases import Caption, Phrase, Task, first_phrase, phrases_in
from gambett.parse.setups.words import any_of, spellings, tokenise
from gambett.records import replace

_ABOVE, _BELOW, _LONGEST_REFERENCE = 260, 220, 40
_END_OF_A_NAME = re.compile(r"\n|--|[—(\[|]|(?<=[^\W\d]{4})\.|$")
_SENTENCE = re.compile(r"[^.:;\d\n\]]{0,120}(?=[.\n\]]|$)")


def with_captions(setups: Sequence[Setup], document: Document, lexicon: Lexicon) -> Iterator[Setup]:
    """Words between two positions are the first's, unless it already has their like above it."""
    text, floor = document.clean, 0
    for setup, following in zip(setups, [*setups[1:], None], strict=False):
        start, end = setup.span
        top = max(floor, text.rfind("\n", 0, max(start - _ABOVE, 0)) + 1, start - 2 * _ABOVE)
        bottom = min(following.span.start if following else len(text), end + _BELOW)
        above = _phrases(document, Span(min(top, start), start), lexicon)
        below = _phrases(document, Span(end, max(bottom, end)), lexicon)
        below = [*takewhile(_tells_no_move, below)]
        caption = _caption(above, below, text)
        if caption in above:
            above = above[above.index(caption) :]
        else:
            moves = [at for at, phrase in enumerate(above) if not _tells_no_move(phrase)]
            above = above[moves[-1] + 1 :] if moves else above
        others = (at for at, it in enumerate(below) if it is not caption and heads(it, text))
        below = below[: next(others, len(below))]
        tasks = [*filter(_is_a_task, above)] or [*filter(_is_a_task, below)]
        setup = _with_task(setup, tasks, document)
        if caption and isinstance(caption.meaning, Caption):
            setup = _with_caption(setup, caption, caption.meaning, document)
        floor = max([end, *(it.tokens[-1].end for it in (*tasks[:1], caption) if it)])
        yield setup


def _phrases(document: Document, span: Span, lexicon: Lexicon) -> list[Phrase]:
    return list(phrases_in(tokenise(document.clean, span, lexicon)))


def _tells_no_move(phrase: Phrase) -> bool:
    return phrase.meaning is not None or phrase.tokens[0].terminal != "PIECE"


def _is_a_task(phrase: Phrase) -> bool:
    task = phrase.meaning
    return isinstance(task, Task) and (
        task.has_turn or bool(task.mate_in) or len(phrase.tokens) > 3
    )


def heads(phrase: Phrase, text: str) -> bool:
    """Whether it is a caption that begins its line, and no sentence goes on from it."""
    start, end = span_of(phrase.tokens)
    if not isinstance(phrase.meaning, Caption):
        return False
    before = text[max(start - _ABOVE, 0) : start].rpartition("\n")[2]
    return not any(map(str.isalpha, before)) and not re.match(r",? +[a-z]{3}", text[end : end + 9])


def _caption(above: Sequence[Phrase], below: Sequence[Phrase], text: str) -> Phrase | None:
    """A problem's stands above it. A diagram's may stand below."""

    def kind(phrase: Phrase) -> str | None:
        caption = phrase.meaning
        return caption.kind if isinstance(caption, Caption) and not caption.solves else None

    over = [it for it in above if heads(it, text) and kind(it) is not None][-1:]
    under = [it for it in below if heads(it, text)][:1]
    if under and kind(under[0]) == DIAGRAM and not (over and kind(over[0]) in ("", PROBLEM)):
        return over[0] if over and kind(over[0]) == DIAGRAM else under[0]
    return over[0] if over else None


def _with_task(setup: Setup, phrases: Sequence[Phrase], document: Document) -> Setup:
    """ "White to move wins, and Black to move draws" leaves the turn to the moves."""
    tasks = [phrase.meaning for phrase in phrases if isinstance(phrase.meaning, Task)]
    sides = {task.side for task in tasks} - {None}
    if not tasks or len(sides) > 1:
        return setup
    if setup.turn is None and sides:
        setup = replace(setup, turn=sides.pop())
    span = span_of(phrases[0].tokens)
    before = document.clean[max(span.start - _ABOVE, 0) : span.start].rstrip(" ")
    if before[-1:].isalpha() or before.endswith(",") or phrases[0].tokens[0].printed.islower():
        return setup  # It is part of a sentence, which may make it hang on anything.
    tags = {"Stipulation": document.quote(span)} if tasks[0].has_aim else {}
    return replace(setup, task=span, mate_in=tasks[0].mate_in, tags={**setup.tags, **tags})


def _with_caption(setup: Setup, phrase: Phrase, caption: Caption, document: Document) -> Setup:
    span, tags = span_of(phrase.tokens), dict(setup.tags)
    kind = caption.kind or (PROBLEM if "Stipulation" in tags else "")
    if kind == PROBLEM:
        tags["Problem"] = str(caption.number)
        if setup.task and (sentence := _SENTENCE.match(document.clean, setup.task.end)):
            # It may set conditions that the grammar does not know.
            tags["Stipulation"] = document.quote(Span(setup.task.start, sentence.end()))
        ends = (it.start for it in (setup.span, setup.task) if it and it.start >= span.end)
        tags["Composer"] = _author(Span(span.end, min(ends, default=span.end)), document)
    return replace(
        setup,
        title=document.quote(span),
        kind=kind,
        number=caption.number,
        tags={tag: value for tag, value in tags.items() if value},
    )


def _author(span: Span, document: Document) -> str:
    by = re.compile(rf"\b(?i:{any_of(spellings('BY'))}) +(?=[A-Z]|\w+ [A-Z])")
    found = by.search(document.clean, *span)
    end = found and _END_OF_A_NAME.search(document.clean, found.end(), span.end)
    return document.quote(Span(found.end(), end.start())).rstrip(" .,;:") if found and end else ""


@cache
def _naming() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(spellings('KIND', 'NUMBER_SIGN', 'SOLUTION'))}\b", re.IGNORECASE)


def last_reference(text: str, words: Span, lexicon: Lexicon) -> Caption | None:
    """The last of these words that name a position by its number."""
    last, reached = None, 0
    for word in _naming().finditer(text, words.start, max(words)):
        span = Span(word.start(), word.start() + _LONGEST_REFERENCE)
        if word.start() >= reached:
            phrase = first_phrase(tokenise(text, span, lexicon))
            caption, reached = phrase.meaning, phrase.tokens[-1].end
            if isinstance(caption, Caption) and (
                caption.kind or caption.solves or heads(phrase, text)
            ):
                last = caption
    return last
