"""Where TEI gives several readings of one place: which is the text, or that none is sure."""

from __future__ import annotations

from collections.abc import Iterator

from gambett.source.markup import Element, attribute, tag_of, text_of

FORKS = {"choice", "app", "unclear"}
GROUPS = {"choice", "app", "rdggrp", "subst"}
"""Elements that hold only other elements."""

_THE_TEXT = {"sic", "orig", "abbr", "lem", "ex"}
"""The printer's reading, the edition's own, or the letters that a sign stands for."""
_NO_READING = {"", "note", "wit", "witdetail", "certainty", "am", "pb", "lb", "cb"}


def chosen_among(fork: Element) -> tuple[Element | None, list[Element]]:
    """The reading to translate, and the others."""
    if tag_of(fork) == "unclear":
        return None, []
    readings = list(_readings(fork))
    if attribute(fork, "from"):  # An apparatus that points at words which stand elsewhere.
        return None, readings
    ranked = sorted(readings, key=lambda reading: tag_of(reading) not in _THE_TEXT)
    return (ranked[0] if ranked else None), ranked[1:]


def undecided_words(fork: Element, chosen: Element | None, others: list[Element]) -> str:
    """The rival readings as `[kings / queens]`, if they differ and the file prefers none."""
    if tag_of(fork) == "unclear":
        words = _words(fork)
        is_lost = not words and not len(fork)
        return f"[{words}?]" if is_lost or (words and _is_doubted(fork)) else ""
    if chosen is None:
        return ""
    kind = tag_of(chosen)
    if _is_doubted(fork) or _is_doubted(chosen) or kind not in {*_THE_TEXT, "corr", "reg", "expan"}:
        rivals = others
    else:
        rivals = [other for other in others if tag_of(other) == kind]
    spellings = {_words(each).casefold(): _words(each) for each in (chosen, *rivals)}
    return f"[{' / '.join(spellings.values())}]" if len(spellings) > 1 else ""


def _readings(fork: Element) -> Iterator[Element]:
    for child in fork:
        if tag_of(child) == "rdggrp":
            yield from _readings(child)
        elif tag_of(child) not in _NO_READING:
            yield child


def _words(element: Element) -> str:
    return " ".join(text_of(element).split())


def _is_doubted(element: Element) -> bool:
    return attribute(element, "cert") in ("low", "unknown")
