"""Blanks Markdown's marks in plain text.

Chess books use the same signs for footnotes, for Black's men and for the borders of diagrams. So a
sign is a mark only in a whole construct: a pair round words, a list of two items, a table's head.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from gambett.model.document import Span
from gambett.source.cleaning import filled

_QUOTE = re.compile(r"^ {0,3}(?>(?:> ?)+)(?=[ \w*#|`\[(-]|$)", re.MULTILINE)
_FENCE = re.compile(r"^ {0,3}```[\w-]* *$", re.MULTILINE)
_HEADING = re.compile(r"^ *+(#{1,6}) +(?=[^\n]*\w\w)([^#\n][^\n]{0,100}?)( +#+)? *$", re.MULTILINE)
_BULLET = re.compile(r"^ *+([-+*•]) {1,3}(?=[*_`]{0,3}\w)(?![^\n]* \1(?:  |$| \1))", re.MULTILINE)
_BETWEEN_ITEMS = re.compile(r"[^\n]*(?:\n {2,}\S[^\n]*)*\n(?P<blank>\s+)?")
_TABLE_RULE = re.compile(r"\n *+\|?(?>(?: *+:?-{2,}+:? *+\|)+)(?: *+:?-{2,}+:?)? *+(?=\n)")
_BORDER = re.compile(r"[-=_]{3}")
_WITHIN = r"(?:(?!\1)[^\n]|\n(?! *\n))"
_REACH = {r"\*\*\*": 2000, r"\*\*": 2000, "__": 2000, "`": 300, r"\*": 300, "_": 600}
"""How far each mark may stand from its twin."""
_PAIRS = tuple(
    re.compile(
        rf"({mark})(?<![^\s(\[\"'*_—–|.-]{mark})(?=[*_`(\[\"']{{0,3}}[\w.…])"
        rf"{_WITHIN}{{1,{reach}}}(?<![\s|])(\1)(?![^\W_])"
    )
    for mark, reach in _REACH.items()
)
_STRUCK_OUT = re.compile(r"~~(?<!\S~~)\w[^~\n]{0,200}(?<! )~~")
_LINK = re.compile(r"(\[)(?<!!\[)[^\[\]\n]{1,200}(\]\((?:https?://|#|\.{0,2}/)[^\s()]*\))")
_ESCAPE = re.compile(r"\\(?<=\d\\)(?=\. )")
_CLOSING_PUNCTUATION = re.compile(r"[*_`\\]{0,4}+([.,;:!?)]++|'s\b)")


def without_markdown(clean: str, text: str) -> tuple[str, list[Span]]:
    """The text less its marks, and the lines that were marked as headings.

    `text` shows which of the apostrophes in `clean` were backticks.
    """
    ticks = [Span(*tick.span()) for tick in re.finditer("`", text)]
    clean = filled(clean, (tick for tick in ticks if clean[tick.start] == "'"), "`")
    for whole in (_QUOTE, _FENCE, _STRUCK_OUT):
        clean = filled(clean, (Span(*mark.span()) for mark in whole.finditer(clean)))
    headings = list(_HEADING.finditer(clean))
    hashes = (Span(*line.span(group)) for line in headings for group in (1, 3) if line[group])
    clean = filled(clean, [*hashes, *_bullets(clean), *_table_rules(clean)])
    links = (Span(*link.span(group)) for link in _LINK.finditer(clean) for group in (1, 2))
    clean = _without_inline_marks(filled(clean, links))
    return clean.replace("`", "'"), [Span(*line.span()) for line in headings]


def _bullets(clean: str) -> Iterator[Span]:
    items = list(_BULLET.finditer(clean))
    for one, other in itertools.pairwise(items):
        between = _BETWEEN_ITEMS.fullmatch(clean, one.end(), other.start())
        # Paragraphs that each begin with a star are footnotes.
        if between and one[1] == other[1] and not (between["blank"] and one[1] in "*•"):
            yield from (Span(*one.span(1)), Span(*other.span(1)))


def _table_rules(clean: str) -> Iterator[Span]:
    """A table has one rule, under its first row. A diagram has one above and below each rank."""
    for rule in _TABLE_RULE.finditer(clean):
        above = clean[max(rule.start() - 400, 0) : rule.start()].split("\n")[-2:]
        below = clean[rule.end() + 1 : rule.end() + 400].split("\n")[:2]
        if "|" in above[-1] and not _BORDER.search(f"{above[0]} {below[-1]}"):
            yield Span(*rule.span())


def _without_inline_marks(clean: str) -> str:
    """Punctuation is moved up over a closing mark, so that `**1**.` is read as `1.`."""
    marked = clean
    ends = [escape.start() for escape in _ESCAPE.finditer(clean)]
    clean = _ESCAPE.sub(" ", clean)
    for pattern in _PAIRS:
        pairs = list(pattern.finditer(clean))
        ends += (pair.start(2) for pair in pairs)
        clean = filled(clean, (Span(*pair.span(group)) for pair in pairs for group in (1, 2)))
    pieces: list[str] = []
    done = 0
    for end in sorted(ends):
        closing = _CLOSING_PUNCTUATION.match(marked, end)
        if closing and end >= done and clean[end : closing.start(1)].isspace():
            pieces += clean[done:end], closing[1].ljust(len(closing[0]))
            done = closing.end()
    return "".join([*pieces, clean[done:]])
