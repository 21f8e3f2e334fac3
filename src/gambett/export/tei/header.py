"""The header of a text that has none, and what is added to every header."""

from __future__ import annotations

from collections.abc import Mapping

from lxml import etree

from gambett.export.tei.elements import TEI, Names, tei
from gambett.source.markup import Element
from gambett.version import __version__

_IMPRINT = {"title": "title", "author": "author", "place": "pubPlace", "date": "date"}


def header_for(title: str, metadata: Mapping[str, str] | None = None) -> Element:
    known = metadata or {}
    author = tei("author", known["author"]) if "author" in known else None
    imprint = [tei(tag, known[key]) for key, tag in _IMPRINT.items() if key in known]
    identity = tei("idno", known["id"]) if "id" in known else None
    file = tei(
        "fileDesc",
        tei("titleStmt", tei("title", title), author),
        tei("publicationStmt", tei("p", "Not published. ", identity)),
        tei("sourceDesc", tei("bibl", *imprint or [tei("title", title)])),
    )
    header = tei("teiHeader", file)
    etree.indent(header)
    header.tail = "\n"
    return header


def add_credits(root: Element, names: Names) -> None:
    """Who is behind each `resp`, and which release. No line is added to the file."""
    titles = root.find(f"{{{TEI}}}teiHeader/{{{TEI}}}fileDesc/{{{TEI}}}titleStmt")
    assert titles is not None
    titles.append(_credit("Moves read by", f"Gambett {__version__}", names.program))
    for editor, id_ in names.editors.items():
        titles.append(_credit("Moves decided by", editor or "an editor who is not named", id_))
    program = tei("application", tei("label", "Gambett"), ident="Gambett", version=__version__)
    file = next(titles.iterancestors())
    file.addnext(tei("encodingDesc", tei("appInfo", program), id=names.id("release")))


def _credit(deed: str, name: str, id_: str) -> Element:
    return tei("respStmt", tei("resp", deed), tei("name", name), id=id_)
