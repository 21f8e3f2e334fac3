"""A verb, with what leads to it, its subject and its parts."""

from __future__ import annotations

from dataclasses import dataclass, field

from gambett.lexicon import Token
from gambett.lexicon.token import Form
from gambett.narrative.prose.syntax.phrasing import Phrase
from gambett.parse.prose import Thing


@dataclass(eq=False)
class Clause:
    phrases: list[Phrase] = field(default_factory=list)
    leads: list[Token] = field(default_factory=list)
    subject: Thing | None = None
    auxiliaries: list[Token] = field(default_factory=list)
    negated: bool = False
    excludes: bool = False
    """It denies some part, which is left out of `parts`."""
    preposition: Token | None = None
    """Before the verb: the "to" of an infinitive, the "in" of "in taking"."""
    verb: Token | None = None
    parts: list[Phrase] = field(default_factory=list)
    sentence: int = 0
    member: int = 0
    """How many colons come before its verb, in the whole passage."""
    paragraph: int = 0
    after_pause: bool = False
    opening: Token | None = None
    """The first word of its sentence."""
    closes: bool = False
    """It is the last of its sentence."""
    asks: bool = False
    """Its sentence is a question."""
    aside: bool = False
    """It stands in brackets."""

    def led_by(self, *terminals: str) -> bool:
        return any(lead.terminal in terminals for lead in self.leads)

    def helped_by(self, *terminals: str) -> bool:
        return any(auxiliary.terminal in terminals for auxiliary in self.auxiliaries)

    def having(self, *kinds: str) -> list[Phrase]:
        return [part for part in self.parts if part.kind in kinds]

    @property
    def action(self) -> str:
        return self.verb.terminal if self.verb else ""

    @property
    def infinitive(self) -> bool:
        return bool(self.verb and self.preposition and self.preposition.word == "to")

    @property
    def gerund(self) -> bool:
        return bool(self.verb and self.verb.form is Form.ING and not self.auxiliaries)

    @property
    def passive(self) -> bool:
        if not self.verb or not self.helped_by("BE"):
            return False
        return self.verb.form is Form.PAST or self.verb.word in ("set", "put", "thrust", "come")

    @property
    def refuses(self) -> bool:
        """ "If he refuse the Bishop" is "if he take him not"."""
        declines = self.verb is not None and self.verb.word in ("refuse", "decline", "forbear")
        return declines and bool(self.having("THING"))

    @property
    def tokens(self) -> list[Token]:
        return [token for phrase in self.phrases for token in phrase.tokens]
