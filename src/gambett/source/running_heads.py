"""Blanks the running heads and page numbers that a copy of a book has kept between its lines.

To blank a move or a real heading would do more harm than to keep a running head, so a line must
both look like a title and give some sign of belonging to the page.
"""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from gambett.model.document import Span
from gambett.source.cleaning import filled
from gambett.source.headings import may_tell_a_move, names_a_man

_APART = re.compile(r"\n(?P<blank> *+\n)? *+(?=\S)(?P<words>[^\n]{1,120}+)(?=\n *+\n)")
_PARTS = re.compile(
    r"(?:[\[(]?(?P<before>\d{1,3})[\])]?(?P<lead> +|$))?(?P<title>\D*?)"
    r"(?:(?P<trail> +)[\[(]?(?P<after>\d{1,3})[\])]?)?"
)
_WORD = re.compile(r"[^\W\d_]+(?:['*^][^\W\d_]+)?")
_NOTATION = re.compile(r"(?:kt|[kqrbnpx]|to|sq|ch)+(?<!^to)(?:\W?s)?|o", re.IGNORECASE)
_OF_A_GAME = re.compile(
    r"\b(?:v?v?[wv]hite|blacke?|[sſ]ame|ditto|ca[sſ]tl\w+|re[sſ]ign\w*|w[io]ns?|draws?|drawn|mates?"
    r"|check\w*|mo[uv]es?|remove|odds|variation|diagram|illustration|position|solution|notes?"
    r"|between|played|vs?|versus|another|back|continued|lost|loses)\b",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"(?:^\W*(?:the +)?(?:\w+(?:st|nd|rd|th) +)?(?:game|gambett?e?|gambit|chap(?:ter)?|cap|part"
    r"|booke?|section|lesson|example|problem|ending|fig(?:ure)?|study|round|table|party)\W*"
    r"|\b(?:no|number)\W*)$|^\W*(?:chap(?:ter)?|game|gambett?|part|booke?)\W+(?:[ivxlcj]+|the)\b",
    re.IGNORECASE,
)
_OF_CHESS = re.compile(r"\bche[sſf]{1,2}[et]?s?(?:\b|play)", re.IGNORECASE)
_OF_A_BOOK = re.compile(
    r"\b(?:games?|gambits?|gambetts?|openings?|defen[cs]e|tournament|match|treatise)\b",
    re.IGNORECASE,
)
_GAME_BEGINS = re.compile(r"\W*(?:[1Il]\b|game\b|white\W*(?:black\W*)?$|between\b)", re.IGNORECASE)
_ROW = re.compile(r"\W{0,2}(\d{1,3})\b")
_SENTENCE_ENDS = re.compile(r"[.!?:][\"')\]]*$")
_LONGEST_TITLE = 60
_WIDE_GAP = 3
_RECURRING = 3
_REACH = 400


class _Line(Struct, frozen=True):
    """A line that stands between blank ones and holds a title, a number, or both."""

    span: Span
    title: str
    number: int | None
    number_first: bool
    gap: int
    """The spaces between the number and the title."""

    @property
    def key(self) -> str:
        return "".join(filter(str.isalpha, self.title.lower()))

    @property
    def is_capitalised(self) -> bool:
        """As a title is and a sentence is not. Old titles leave an epithet in small letters."""
        words = [word for word in _WORD.findall(self.title) if len(word) > 3]
        return self.title[0].isupper() and 2 * sum(w[0].isupper() for w in words) > len(words)

    @property
    def is_of_a_book(self) -> bool:
        return bool(_OF_CHESS.search(self.title) or _OF_A_BOOK.search(self.title))


class _Gap(Struct, frozen=True):
    """The white space and the lines between two lines of the text proper."""

    span: Span
    above: str
    below: str
    is_double_spaced: bool

    @property
    def splits_a_sentence(self) -> bool:
        unfinished = re.search(r"[a-zſ]{2}[,;-]?$", self.above)
        return bool(unfinished and re.match("[a-zſ]{2}", self.below))

    @property
    def splits_a_list(self) -> bool:
        return may_tell_a_move(self.above) and may_tell_a_move(self.below)

    @property
    def splits_a_score(self) -> bool:
        above, below = _ROW.match(self.above), _ROW.match(self.below)
        return bool(above and below and int(below[1]) - int(above[1]) == 1)

    @property
    def parts_paragraphs(self) -> bool:
        if self.below[:1].islower():
            return False
        if self.is_double_spaced:
            return True
        if _ROW.match(self.above) and not re.search(r"[a-z]{3},?$", self.above):
            return not _ROW.match(self.below)
        return bool(_SENTENCE_ENDS.search(self.above)) and not self.splits_a_score


def without_running_heads(clean: str, text: str, headings: list[Span]) -> str:
    """What a head parted is closed up, so that a sentence or a list runs on across the page.

    `text` has the form feeds. `headings` are lines that the file itself calls so, and they stay.
    """
    ends = {heading.end for heading in headings}
    lines = [line for line in _lines_apart(clean, text) if line.span.end not in ends]
    evidence = _Evidence(lines)
    heads: list[Span] = []
    for run in _runs(lines, clean):
        gap = _gap_round(run[0].span.through(run[-1].span), clean)
        found = [line.span for line in run if evidence.is_head(line, gap)]
        closes = len(found) == len(run) and not gap.parts_paragraphs
        heads += [gap.span] if closes else found
    return filled(clean, heads)


class _Evidence:
    """What the whole book shows of each title."""

    def __init__(self, lines: list[_Line]) -> None:
        numbered = [line for line in lines if line.title and line.number is not None]
        self._times = Counter(line.key for line in lines)
        self._times_numbered = Counter(line.key for line in numbered)
        self._first = {line.key: line for line in reversed(lines)}
        # Pages put their numbers at each end in turn. Numbered headings count up at one end.
        self._in_series = {
            line
            for one, other in itertools.pairwise(numbered)
            if one.number_first == other.number_first and (one.number or 0) + 1 == other.number
            for line in (one, other)
        }

    def is_head(self, line: _Line, gap: _Gap) -> bool:
        if not line.title:
            return gap.splits_a_sentence
        if not (gap.above and gap.below):
            return False
        if line.number is None:
            return self._is_unnumbered_head(line, gap)
        recurs = self._times_numbered[line.key] >= _RECURRING
        # A scanner reads small capitals as small letters.
        if line.is_capitalised or len(line.title.split()) <= 2:
            wide = line.gap >= _WIDE_GAP and line.is_capitalised
            is_title = recurs or wide or line.title.isupper() or line.is_of_a_book
        else:
            is_title = recurs or (bool(_OF_CHESS.search(line.title)) and line.gap > 1)
        if not is_title:
            return False
        set_off = line.number_first or line.gap > 1 or line.title[-1] in ".,]"
        if gap.splits_a_sentence or gap.splits_a_score:
            return set_off or line.title.isupper()
        is_heading = line in self._in_series or (_GAME_BEGINS.match(gap.below) and not recurs)
        return set_off and not is_heading

    def _is_unnumbered_head(self, line: _Line, gap: _Gap) -> bool:
        recurs = self._times[line.key] >= _RECURRING
        if gap.splits_a_sentence:
            return line.title.isupper() or line.is_of_a_book or recurs
        if gap.splits_a_score:
            return line.is_of_a_book
        # An opening's name recurs as a real heading too. Only a book is named for chess itself.
        if _GAME_BEGINS.match(gap.below) or not _OF_CHESS.search(line.title):
            return False
        if gap.splits_a_list and not gap.parts_paragraphs:
            return True
        return recurs and line is not self._first[line.key]


def _lines_apart(clean: str, text: str) -> Iterator[_Line]:
    for line in _APART.finditer(clean):
        if not line["blank"] and "\f" not in text[line.start() : line.start("words")]:
            continue
        parts = _PARTS.fullmatch(line["words"].rstrip())
        if not parts or (parts["before"] and parts["after"]):
            continue
        title, number = " ".join(parts["title"].split()), parts["before"] or parts["after"]
        if not title or _is_title(title):
            gap = len(parts["lead"] or parts["trail"] or "")
            page = int(number) if number else None
            found = _Line(Span(*line.span("words")), title, page, bool(parts["before"]), gap)
            if number or (title and found.is_capitalised):
                yield found


def _is_title(title: str) -> bool:
    words = _WORD.findall(title)
    if len(title) > _LONGEST_TITLE or not any(len(word) > 3 for word in words):
        return False
    if any(map(_NOTATION.fullmatch, words)) or re.search("[a-z][A-Z]", title):
        return False
    if may_tell_a_move(title) or _OF_A_GAME.search(title) or _LABEL.search(title):
        return False
    return not names_a_man(title) or bool(_OF_A_BOOK.search(title))


def _runs(lines: list[_Line], clean: str) -> Iterator[list[_Line]]:
    """Lines with only white space between them, as when the number stands above the title."""
    run: list[_Line] = []
    for line in lines:
        if run and not clean[run[-1].span.end : line.span.start].isspace():
            yield run
            run = []
        run.append(line)
    if run:
        yield run


def _gap_round(span: Span, clean: str) -> _Gap:
    before = clean[max(span.start - _REACH, 0) : span.start]
    after = clean[span.end : span.end + _REACH]
    above, below = before.rstrip().split("\n"), after.lstrip().split("\n")
    last_break = after.rindex("\n", 0, len(after) - len(after.lstrip()))
    return _Gap(
        Span(span.start - len(before) + len(before.rstrip()), span.end + last_break),
        above[-1].strip(),
        below[0].strip(),
        all(len(side) > 2 and not side[1].strip() for side in (above[::-1], below)),
    )
