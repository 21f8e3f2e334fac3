"""The listed dialect: one move after another, each under the name of its colour."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.lexicon import Lexicon
from gambett.model.document import Document, Span
from gambett.model.passage import Findings
from gambett.narrative.listed.games import ListedBook
from gambett.narrative.listed.items import listings_in
from gambett.narrative.regions import promising, unclaimed
from gambett.narrative.setups import Setups

_BLOCKS_OF_NOTES = 4
_OF_A_LIST = frozenset({"COLOUR", "SIGN", "HOUSE", "STEP", "MOVE", "TAKE"})


def find(document: Document, lexicon: Lexicon, claimed: Sequence[Span], setups: Setups) -> Findings:
    # Games before the window are read too, since those within it may go on from them.
    regions = [
        region
        for stretch in (Span(0, document.window.start), document.window)
        for span in unclaimed(stretch, claimed)
        for region in promising(document, span, lexicon, _may_list_moves, _BLOCKS_OF_NOTES)
    ]
    book = ListedBook(document, lexicon, setups)
    for region, listing in zip(regions, listings_in(regions, document, lexicon), strict=True):
        book.read(listing, region.end)
    return Findings(
        tuple(book.passages),
        claimed=tuple(book.claimed),
        spoken_of=tuple(book.spoken_of),
        unread=tuple(book.unread),
    )


def _may_list_moves(terminals: set[str], men: set[str]) -> bool:
    # "W." for White is spelt like one of the signs. A numbered list may name no colour.
    return bool(men) and not terminals.isdisjoint(_OF_A_LIST)
