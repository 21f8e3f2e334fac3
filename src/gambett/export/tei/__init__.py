"""TEI: the source's text with anchors round each move's words, and the moves standing off."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from gambett.errors import InputError
from gambett.export.tei.elements import TEI, Names, tei
from gambett.export.tei.header import add_credits, header_for
from gambett.export.tei.kept import kept_tei
from gambett.export.tei.lines import written
from gambett.export.tei.standoff import StandOff
from gambett.export.tei.transcript import transcribed
from gambett.model.reading import Reading
from gambett.source.markup import Element
from gambett.source.tei_own import XML_ID

__all__ = ["write_tei"]


def write_tei(readings: Iterable[Reading]) -> str:
    """Several readings make a `teiCorpus`."""
    every = list(readings)
    if not every:
        raise InputError("there is no text to write as TEI")
    if len(every) == 1:
        return written(_edition(every[0], Names()))
    editions = [_edition(reading, Names(number)) for number, reading in enumerate(every, 1)]
    corpus = tei("teiCorpus", header_for("Texts translated by Gambett"), *editions)
    for child in corpus:
        child.tail = "\n"
    ids = Counter(element.get(XML_ID) for element in corpus.iter("{*}*"))
    if clash := next((name for name, count in ids.items() if name and count > 1), None):
        raise InputError(
            f"the inputs cannot share a TEI file, since the id {clash!r} would stand in it twice: "
            "use --output-dir"
        )
    return written(corpus)


def _edition(reading: Reading, names: Names) -> Element:
    stand_off = StandOff(reading, names)
    root = kept_tei(reading.document, names.anchors)
    if root is None:
        root = transcribed(reading, names.anchors)
    add_credits(root, names)
    # After the text, so that the text's lines keep their numbers.
    *_, text = root.iterfind(f".//{{{TEI}}}teiHeader/../{{{TEI}}}text")
    text.addnext(stand_off.element)
    return root
