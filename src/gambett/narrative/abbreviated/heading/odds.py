"""Where to look above a score for the odds at which it is played."""

from __future__ import annotations

from gambett.lexicon import standard_lexicon
from gambett.model.document import Span
from gambett.narrative.abbreviated.heading.players import first_column
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.odds import Players, Start, start_above, statements_in
from gambett.narrative.odds.words import may_remove


def odds_in(page: Page, intro: Span) -> Start:
    """The usual position, less the men that the words above a score take off."""
    return start_above(page.document, intro, standard_lexicon(), first_column(page, intro))


def sets_odds(page: Page, span: Span) -> bool:
    """Whether the words take men off the board, so that a new game must follow."""
    lexicon = standard_lexicon()
    if not may_remove(page.text[span.start : span.end], lexicon):
        return False
    found = statements_in(lexicon.cut(page.text, span), lexicon, Players.of_a_score(True))
    return any(statement.removes for statement in found)
