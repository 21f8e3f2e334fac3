"""Makes a slot of each entry of a score, with what the layout says of its being the game's move."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

import chess

from gambett.model.costs import Cost, Costs
from gambett.model.passage import Slot, options_for
from gambett.narrative.abbreviated.layout.entry import Form, Lead, ScoreEntry
from gambett.narrative.abbreviated.layout.page import Page
from gambett.narrative.abbreviated.moves.marks import mark_of
from gambett.narrative.abbreviated.scores import Score
from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.abbreviated.moves import read_symbols
from gambett.parse.abbreviated.vocabulary import NAMES, any_of
from gambett.parse.abbreviated.words import tokenise
from gambett.records import replace

_AND = re.compile(r"[\s,;]*(?:and|&)\s+(?:then\s+)?")


@cache
def _or() -> re.Pattern[str]:
    return re.compile(rf",? +{any_of('choices')} +")


class Slots:
    """`opener` is the colour of the first column.

    A `dotted` book writes `4...P-K4` for the second player, so a bare number is the first's.
    """

    def __init__(self, page: Page, opener: chess.Color, *, scanned: bool, dotted: bool) -> None:
        self._page = page
        self._opener = opener
        self._scanned = scanned
        self._dotted = dotted

    def side_at(self, ply: int) -> chess.Color:
        return self._opener == (ply % 2 == 0)

    def of(
        self,
        entry: ScoreEntry,
        side: bool | None = None,
        *,
        skip: Costs = (Cost.STRAY_MOVE,),
        onward: Costs = (),
        bond: Cost | None = None,
    ) -> Slot:
        """The entry's words and number. The costs are those of its place among the others."""
        if entry.colour is not None and not self._scanned:
            side = entry.colour
        elif side is None and entry.first is not None:
            side = self._opener == entry.first
        elif side is None and self._dotted and entry.numbered and entry.form is not Form.ROW:
            side = self._opener
        readings, doubt = self._readings(entry)
        partners = entry.partner.numbers if entry.partner and entry.numbers else ()
        own = entry.numbered and not entry.blurred
        in_prose = entry.form in (Form.SENTENCE, Form.ASIDE)
        return Slot(
            entry.span,
            options_for(readings, side, alike=bool(doubt) or entry.span.start in self._page.told),
            skip=skip,
            onward=onward,
            bond=bond,
            numbers=tuple(dict.fromkeys((*entry.numbers, *partners))),
            misnumbered=Cost.WRONG_NUMBER if own else Cost.BLURRED_NUMBER,
            doubt=doubt,
            mark=mark_of(self._page.text, entry.span, spoiled=self._scanned, in_sentence=in_prose),
        )

    def of_the_game(self, score: Score) -> Iterator[Slot]:
        if score.slots:
            for slot in score.slots:
                mark = mark_of(self._page.text, slot.span, spoiled=True, in_sentence=False)
                yield replace(slot, mark=mark) if mark else slot
            return
        first = score.entries[0]
        yield self.of(first, self.side_at(score.first_ply))
        doubled = {entry for entry in score.entries if self._page.is_doubled(entry.start)}
        for before, entry in zip(score.entries, score.entries[1:], strict=False):
            if self._ends_the_sentence(before, entry):
                slot = self.of(entry)
                # "And the Knight mates" tells the last move, or tells it again.
                more = (replace(option, extends=True) for option in slot.options)
                yield replace(slot, options=(*slot.options, *more), skip=(Cost.MAY_BE_SPOKEN_OF,))
            elif entry in doubled:
                yield self.of(entry, skip=(Cost.REPEAT,))
            else:
                onward, skip = _of_playing(entry, score), _of_skipping(entry, score)
                bond = None if before in doubled else _bond(entry)
                yield self.of(entry, skip=skip, onward=onward, bond=bond)

    def _readings(self, entry: ScoreEntry) -> tuple[Readings, str]:
        """In a scan, `R. to B's` has likelier lost its rank than left the first unsaid."""
        move = entry.readings[0] if entry.readings and self._scanned and not entry.doubt else None
        words = self._page.text[slice(*entry.span)]
        if move and move.to and move.to.rank == 1 and not re.search(r"[q1]|first", words):
            anywhere = replace(move, to=replace(move.to, rank=None))
            return (move, anywhere), "its rank may have been lost"
        if others := self._with_another_house(entry):
            return (*entry.readings, *others), entry.doubt or "the text offers two houses"
        return entry.readings, entry.doubt

    def _with_another_house(self, entry: ScoreEntry) -> Readings:
        """As in "K to R 1 or to R 2"."""
        text = self._page.text
        link = _or().match(text, entry.end)
        if link is None:
            return ()
        own = [token.symbol for token in tokenise(text, *entry.span)]
        man = [*takewhile(lambda symbol: symbol[0] in NAMES, own)]
        rest = tokenise(text, link.end(), self._page.line_end(link.end()))
        house = [token.symbol for token in rest[bool(rest) and rest[0].terminal == "TO" :]]
        rank = next((at for at, symbol in enumerate(house) if symbol[0] not in NAMES), 0)
        return read_symbols([*man, ("TO", "to"), *house[: rank + 1]]) if rank else ()

    def _ends_the_sentence(self, before: ScoreEntry, entry: ScoreEntry) -> bool:
        mates = bool(entry.readings) and entry.readings[0].mate and not entry.numbered
        return (
            mates
            and not before.supposed
            and bool(_AND.fullmatch(self._page.text, before.end, entry.start))
        )


def _is_tight(entry: ScoreEntry) -> bool:
    return entry.follows and entry.lead is Lead.NOTHING


def _bond(entry: ScoreEntry) -> Cost | None:
    if _is_tight(entry) and entry.numbers and (entry.readings or entry.partner):
        return Cost.SAME_RUN
    return Cost.LOOSE_RUN if entry.follows and entry.lead in (Lead.NOTHING, Lead.NOISE) else None


def _of_playing(entry: ScoreEntry, score: Score) -> Costs:
    in_sentence = entry.form is Form.SENTENCE
    costs = (Cost.IN_A_SENTENCE,) if in_sentence and not score.inline else ()
    if _is_tight(entry):
        return costs
    in_place = entry.lead in (Lead.NOTHING, Lead.NOISE) or (
        entry.first is False and not in_sentence
    )
    supposed = entry.lead is Lead.SUPPOSITION or (in_sentence and entry.supposed)
    return (
        *costs,
        *(Cost.SUPPOSED,) * supposed,
        *(Cost.AFTER_A_VERDICT,) * entry.after_verdict,
        *(Cost.UNNUMBERED,) * (not (entry.numbers or entry.numbered or in_place)),
    )


def _of_skipping(entry: ScoreEntry, score: Score) -> Costs:
    if not score.is_firm(entry):
        return (Cost.SPOKEN_OF if entry.form is Form.SENTENCE else Cost.SUPPOSED_ROW,)
    if not entry.readings:
        # A section's number may happen to be the next of the game.
        return (Cost.SPOKEN_OF if entry.lead is Lead.HEADING else Cost.NOISE,)
    begins_a_block = (
        not _bond(entry) and not entry.after_verdict and entry.form is not Form.SENTENCE
    )
    unmarked = begins_a_block and entry.numbered and entry.lead is not Lead.COLON
    return (Cost.SPARE_ROW, Cost.UNMARKED_NOTE) if unmarked else (Cost.SPARE_ROW,)
