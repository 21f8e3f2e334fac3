"""Finds a file's encoding, and turns away what is not text."""

from __future__ import annotations

import codecs
import re

from gambett.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(
    rb"""(?:<\?xml[^>]{0,80}encoding|<meta[^>]{0,80}charset)\s*=\s*["']?([\w-]+)""", re.IGNORECASE
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_NOT_ASCII = re.compile("[^\x00-\x7f]")

# Windows-1252, with Latin-1 for the five bytes that it leaves undefined.
_WESTERN = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    if advice := _other_format(data):
        raise InputError(f"{name}: {advice}")
    encoding = encoding or _marked_encoding(data)
    text = _decode_as(data, name, encoding) if encoding else _decode_unmarked(data, name)
    sample = text[:65536]
    if len(_CONTROL.findall(sample)) > max(len(sample) // 20, 2 * sample.isascii()):
        raise InputError(f"{name}: is a binary file, not text; give plain text, TEI or HTML")
    return text


def check_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise InputError(
            f"there is no encoding called {encoding!r}; try utf-8, utf-16, latin-1 or cp1252"
        ) from error


def _other_format(data: bytes) -> str | None:
    if data.startswith(b"\xd0\xcf\x11\xe0") and "EncryptedPackage".encode("utf-16-le") in data:
        return "is locked; save a copy that needs no password"
    if data.startswith((b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        return "is an RTF or old Word file; save it as .docx or as plain text"
    if data.startswith((b"\x1f\x8b", b"\xfd7zXZ", b"BZh91AY")):
        return "is compressed; unpack it first"
    if data.startswith(b"AT&TFORM"):
        return "is a DjVu file; give its PDF or its DjVu XML, which `djvutoxml` writes"
    if data.startswith(b"GIF8"):
        return "is a GIF; for OCR, save it as PNG"
    return None


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # English in UTF-16 has a zero in every other byte.
    even, odd = data[0:4096:2], data[1:4096:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) * 0.6 and low.count(0) < len(low) * 0.05:
            return encoding
    return None


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    check_encoding(encoding)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if _ends_early(error):
            raise _cut_off(name) from error
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name}:{line}: is not {encoding} text at byte {error.start}; "
            "name the right encoding with --encoding"
        ) from error
    except UnicodeError as error:
        raise InputError(f"{name}: is not {encoding} text") from error


def _decode_unmarked(data: bytes, name: str) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        # One last odd byte after plain ASCII is as likely to be a Latin-1 letter.
        if _ends_early(error) and not data[:-1].isascii():
            raise _cut_off(name) from error
    if declared := _declared_text(data):
        return declared
    text = data.decode("utf-8", "surrogateescape")
    strays = len(_ESCAPED_BYTE.findall(text))
    if len(_NOT_ASCII.findall(text)) >= 2 * strays:
        # UTF-8, with a few bytes pasted in from an older file.
        return _ESCAPED_BYTE.sub(lambda stray: _WESTERN[ord(stray[0]) - 0xDC00], text)
    return data.decode("latin-1").translate(_WESTERN)


def _declared_text(data: bytes) -> str | None:
    declared = _DECLARED.search(data[:2048])
    if not declared:
        return None
    try:
        encoding = codecs.lookup(declared[1].decode()).name
        # As in browsers, a page that says Latin-1 means Windows-1252.
        wrong = encoding == "iso8859-1" or encoding.startswith("utf")
        return None if wrong else data.decode(encoding)
    except (LookupError, ValueError):
        return None


def _ends_early(error: UnicodeDecodeError) -> bool:
    return error.reason in ("unexpected end of data", "truncated data")


def _cut_off(name: str) -> InputError:
    return InputError(f"{name}: is cut off: it ends in the middle of a character")
