"""Tells from a file's first bytes whether it is more than a text."""

from __future__ import annotations

import re
from enum import Enum, auto

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".jp2")
HEAD_BYTES = 16384


class Format(Enum):
    PDF = auto()
    PICTURE = auto()
    ZIP = auto()
    HOCR = auto()
    ALTO = auto()
    DJVU_XML = auto()


OCR_MARKUP = (Format.HOCR, Format.ALTO, Format.DJVU_XML)

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"II+\0", b"\0\0\0\x0cjP  ")
_ROOT = re.compile(r"<(?![?!])(?:\w+:)?(\w+)")
_HOCR_PAGE = r"""<\w+\s[^<>]*\bclass\s*=\s*["']?(?:[\w-]+ +)*ocr_page\b"""


def format_of(head: bytes) -> Format | None:
    if head[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-"):
        return Format.PDF
    if head.startswith(_PICTURES):
        return Format.PICTURE
    if head.startswith(b"PK\x03\x04"):
        return Format.ZIP
    # Without its zeros and its mark, English in any encoding is ASCII.
    start = head[:HEAD_BYTES].replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    if not start.startswith("<") or not (root := _ROOT.search(start)):
        return None
    if re.search(_HOCR_PAGE, start):
        return Format.HOCR
    return {"alto": Format.ALTO, "djvuxml": Format.DJVU_XML}.get(root[1].lower())
