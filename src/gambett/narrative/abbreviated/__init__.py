"""Finds the games of a book in abbreviated descriptive notation, from `K. Kt. to B's 3d` on."""

from __future__ import annotations

from collections.abc import Mapping

from gambett.lexicon import Lexicon
from gambett.model.document import Document
from gambett.model.passage import Findings
from gambett.model.told import Told
from gambett.narrative.abbreviated.layout import typography
from gambett.narrative.abbreviated.moves.glance import uses_the_notation
from gambett.narrative.abbreviated.notations.glance import unlike_ours
from gambett.narrative.setups import Setups


def find(
    document: Document, lexicon: Lexicon, setups: Setups, language: str | None = None
) -> Findings:
    if lexicon.own is None:
        return _in_any_notation(document, lexicon, setups, language)
    from gambett.parse.abbreviated.respelling import respelled

    respelling = respelled(document, lexicon)
    moved = Setups(respelling.carry(setups.all), respelling.rewritten, lexicon)
    found = _in_any_notation(respelling.rewritten, lexicon, moved, language)
    findings: Findings = respelling.restore(found)
    return findings


def _in_any_notation(
    document: Document, lexicon: Lexicon, setups: Setups, language: str | None
) -> Findings:
    if not (parts := unlike_ours(document.clean, document.window)):
        return _find(document, setups, {})
    from gambett.narrative.abbreviated.notations.transcript import Transcript

    transcript = Transcript(document, parts, language)
    if not transcript.is_needed:
        return _find(document, setups, {})
    moved = Setups(transcript.carry(setups.all), transcript.rewritten, lexicon)
    return transcript.as_printed(_find(transcript.rewritten, moved, transcript.told))


def _find(document: Document, setups: Setups, told: Mapping[int, Told]) -> Findings:
    if not uses_the_notation(typography.plain(document.clean), document.window):
        return Findings()
    # A text in another dialect should not pay for loading all that reads this one.
    from gambett.narrative.abbreviated.layout.page import Page
    from gambett.narrative.abbreviated.moves.draft import Draft

    page = Page(document, setups, told)
    draft = Draft(page)
    # Whole words are this dialect's only in a numbered score.
    if all(entry.worded and not entry.numbered for entry in draft.entries):
        return Findings()
    from gambett.narrative.abbreviated.book import AbbreviatedBook

    return AbbreviatedBook(page, draft).findings()
