"""The tags of an input that is PGN in all but its moves."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from gambett.model.document import Document, Span
from gambett.model.game import carried
from gambett.model.passage import Passage
from gambett.records import replace

_PAIR = re.compile(r'\[([A-Za-z0-9]\w{0,63}) +"([^\n]{0,1000}?)(?<!\\)" *\]', re.ASCII)
_BLOCK = re.compile(
    rf"^ *+{_PAIR.pattern}(?>(?: *+\n? *+{_PAIR.pattern})*)", re.ASCII | re.MULTILINE
)
_ESCAPE = re.compile(r'\\(["\\])')
_COMMENT = re.compile(r"\{[^{}]*\}|^;.*", re.MULTILINE)
_PARTING = re.compile(r"\w\s*\n\s*\n")


class TagBlock(NamedTuple):
    span: Span
    tags: dict[str, str]


def tag_blocks(document: Document) -> list[TagBlock]:
    clean = document.clean
    if '"]' not in clean:
        return []
    blocks = []
    for block in _BLOCK.finditer(clean):
        pairs = _PAIR.finditer(clean, *block.span())
        tags = {it[1]: _ESCAPE.sub(r"\1", document.quote(Span(*it.span(2)))) for it in pairs}
        blocks.append(TagBlock(Span(*block.span()), carried(tags)))
    return blocks


def with_their_tags(
    passages: Sequence[Passage], blocks: Sequence[TagBlock], text: str
) -> list[Passage]:
    """A block belongs to the moves that follow it at once, or after a comment."""
    tagged = list(passages)
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        at = bisect_left(passages, block.span.end, key=lambda passage: passage.span.start)
        if at == len(passages) or (following and following.span.start < passages[at].span.start):
            continue
        if not _PARTING.search(_COMMENT.sub("", text[block.span.end : passages[at].span.start])):
            passage = passages[at]
            # An earlier game's position is not this one's.
            setups = tuple(it for it in passage.setups if it.span.end > block.span.start)
            tagged[at] = replace(passage, tags={**passage.tags, **block.tags}, setups=setups)
    return tagged
