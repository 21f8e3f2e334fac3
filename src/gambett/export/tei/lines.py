"""Keeps each line of a TEI file at its number, so that corrections and citations still hold.

lxml forgets the line breaks within a tag and before the root.
"""

from __future__ import annotations

import re
from typing import cast

from lxml import etree

from gambett.source.markup import Element

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
_BREAKS = "gambett-breaks"
_START_TAG = re.compile(
    r"<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>"
    r"""|(?P<tag><[^\W\d](?>(?:"[^"<]*+"|'[^'<]*+'|[^<>"'/]++)*))(?=/?>)""",
    re.DOTALL,
)
_COUNTED = re.compile(rf' {_BREAKS}="(\d+)"(?=/?>)')


def with_breaks_counted(source: str) -> str:
    """Each tag that runs over several lines says how many, until it is written."""

    def counted(found: re.Match[str]) -> str:
        breaks = (found["tag"] or "").count("\n")
        return f'{found[0]} {_BREAKS}="{breaks}"' if breaks else found[0]

    return _START_TAG.sub(counted, source)


def written(root: Element) -> str:
    whole = etree.tostring(root.getroottree(), encoding="unicode")
    start = whole.index(etree.tostring(root, encoding="unicode"))
    line = (cast("int | None", root.sourceline) or 2) - int(root.get(_BREAKS, "0"))
    above = "\n" * (line - 1 - whole.count("\n", 0, start))
    elements = _COUNTED.sub(lambda found: "\n" * int(found[1]), whole[start:])
    return f"{_DECLARATION}{whole[:start]}{above}{elements}\n"
