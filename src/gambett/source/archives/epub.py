"""Reads an EPUB as one web page, made of its chapters in their order."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lxml import etree

from gambett.errors import InputError
from gambett.limits import MAX_FILE_BYTES
from gambett.model.document import Document
from gambett.records import replace
from gambett.source.archives.archive import Archive, linked
from gambett.source.decoding import decode
from gambett.source.html import html_document
from gambett.source.markup import Element, text_of
from gambett.source.plain import line_origins

CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"
_NOT_XML = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#(?:x0*1?[\da-f]|0*[12]?\d|0*3[01]);", re.I
)
_EMPTY_ELEMENT = re.compile(r"<(?!(?:br|hr|img)\b)([\w:]+)(\s[^<>]*)?/>")


def epub_document(archive: Archive) -> Document:
    root = archive.xml(CONTAINER).find(".//{*}rootfile")
    path = "" if root is None else root.get("full-path")
    package = archive.xml(path or "content.opf")
    chapters = list(dict.fromkeys(_chapters(package, path or "")))
    if _ENCRYPTION in archive:  # Fonts alone may be encrypted, in a book that is free to read.
        hidden = archive.xml(_ENCRYPTION).iter("{*}CipherReference")
        if {linked("", each.get("URI") or "") for each in hidden} & set(chapters):
            raise archive.locked()
    source = ""
    for chapter in chapters:
        content = archive.read(chapter)
        if len(source) + len(content) > MAX_FILE_BYTES:
            limit = MAX_FILE_BYTES // 2**20
            raise InputError(f"{archive.name}: holds more text than the limit of {limit} MB")
        source += _body(decode(content, f"{archive.name}: {chapter}"), chapter)
    document = html_document(f"<html><body>{source}</body></html>", archive.name)
    pictures = (replace(each, load=archive.picture(each.name)) for each in document.pictures)
    return replace(
        document,
        origins=line_origins(document.text),
        pictures=tuple(pictures),
        metadata=_metadata(package),
    )


def _chapters(package: Element, path: str) -> Iterator[str]:
    items = {item.get("id"): item for item in package.iter("{*}item")}
    for reference in package.iter("{*}itemref"):
        item = items.get(reference.get("idref"))
        if item is not None and "html" in (item.get("media-type") or "html"):
            yield linked(path, item.get("href") or "")


def _body(source: str, chapter: str) -> str:
    """As HTML, with each picture named from the top of the archive."""
    # To a reader of HTML, XHTML's `<title/>` opens a title that never ends.
    source = _EMPTY_ELEMENT.sub(r"<\1\2></\1>", _NOT_XML.sub(" ", source))
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    root = etree.fromstring(f"{source}<p></p>".encode(), parser)
    body = None if root is None else root.find("body")
    if body is None:
        return ""
    for image in body.iter("img"):
        image.set("src", linked(chapter, image.get("src") or ""))
    for element in body.iter("span", "a", "div"):
        if "pagebreak" in f"{element.get('epub:type')} {element.get('role')}":
            element.set("class", "pagenum")
            element.text = element.text or element.get("title") or element.get("aria-label")
    body.tag = "section"
    return etree.tostring(body, method="html", encoding="unicode")


def _metadata(package: Element) -> dict[str, str]:
    """Not the date, which is that of the file."""
    found = {"title": package.find(".//{*}title"), "author": package.find(".//{*}creator")}
    words = {key: text_of(each).split() for key, each in found.items() if each is not None}
    return {key: " ".join(value) for key, value in words.items() if value}
