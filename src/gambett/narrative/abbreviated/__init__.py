"""Finds the games of a book in abbreviated descriptive notation, from `K. Kt. to B's 3d` on."""

from __future__ import annotations

from gambett.lexicon import Lexicon
from gambett.model.document import Document
from gambett.model.passage import Findings
from gambett.narrative.abbreviated.layout import typography
from gambett.narrative.abbreviated.moves.glance import uses_the_notation
from gambett.narrative.setups import Setups


def find(document: Document, lexicon: Lexicon, setups: Setups) -> Findings:
    if lexicon.own is None:
        return _find(document, setups)
    from gambett.parse.abbreviated.respelling import Respelling

    respelling = Respelling(document, lexicon)
    moved = Setups(respelling.carry(setups.all), respelling.rewritten, lexicon)
    findings: Findings = respelling.restore(_find(respelling.rewritten, moved))
    return findings


def _find(document: Document, setups: Setups) -> Findings:
    if not uses_the_notation(typography.plain(document.clean), document.window):
        return Findings()
    # A text in another dialect should not pay for loading all that reads this one.
    from gambett.narrative.abbreviated.layout.page import Page
    from gambett.narrative.abbreviated.moves.draft import Draft

    page = Page(document, setups)
    draft = Draft(page)
    # Whole words are this dialect's only in a numbered score.
    if all(entry.worded and not entry.numbered for entry in draft.entries):
        return Findings()
    from gambett.narrative.abbreviated.book import Book

    return Book(page, draft).findings()
