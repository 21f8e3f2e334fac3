"""One move as a passage tells it, in one clause or several."""

from __future__ import annotations

from dataclasses import dataclass, field

from gambett.lexicon import Token
from gambett.model.costs import Cost, Costs
from gambett.narrative.prose.mood.frame import Frame
from gambett.parse.terms import Told

_ADVERBS = ("secondly", "thirdly", "fourthly", "fifthly", "sixthly", "seventhly")
_ORDINAL_ADVERBS = {word: number for number, word in enumerate(_ADVERBS, start=2)}


@dataclass(eq=False)
class Event:
    side: bool
    frames: list[Frame]
    tellings: list[Told]
    """Several are the author's "or". None: the words look like a move, and were not read."""
    yields: bool = False
    possible: bool = False
    instead_of: list[Told] = field(default_factory=list)
    after: list[tuple[bool, Told]] = field(default_factory=list)
    side_line: bool = False
    """The text glances at it, and goes on from the move before."""
    rival: Event | None = None
    """The first of the several ways that the text has announced, of which this is another."""
    of_both: bool = False
    mirrors: bool = False
    """The second half of what both players are said to do."""
    follows_aside: bool = False
    """It goes on with the side line before it."""
    glosses: list[Frame] = field(default_factory=list)
    """Clauses that say how the move is made, in words that were not understood."""
    other_side: Cost | None = None
    """The cost of giving the move to the other player, if the words leave room for that."""
    may_extend: bool = False
    """The words may only say more of the move before."""
    talk: Costs | None = None
    """If the move seems to be only spoken of, the cost of playing it all the same."""
    spoken_before: list[Event] = field(default_factory=list)
    """Such moves, since the last that seems to be played."""
    after_silence: bool = False
    """No clause that is understood stands between it and the move before."""

    @property
    def told(self) -> Told:
        return self.tellings[0] if self.tellings else Told()

    def led_by(self, *terminals: str) -> bool:
        return self.frames[0].led_by(*terminals)

    def shares_sentence(self, frame: Frame) -> bool:
        return self.frames[-1].clause.sentence == frame.clause.sentence

    @property
    def rather(self) -> bool:
        return any(frame.having("RATHER") or frame.led_by("RATHER") for frame in self.frames)

    @property
    def concludes(self) -> bool:
        return self.led_by("THEREFORE", "BUT")

    @property
    def paragraph(self) -> int:
        return self.frames[0].clause.paragraph

    @property
    def number(self) -> int | None:
        turns = (part.value for frame in self.frames for part in frame.having("TURN"))
        leads = (_ORDINAL_ADVERBS.get(lead.word) for lead in self.frames[0].clause.leads)
        return next(filter(None, (*(turn.number for turn in turns), *leads)), None)

    @property
    def tokens(self) -> list[Token]:
        return [token for frame in self.frames for token in frame.clause.tokens]
