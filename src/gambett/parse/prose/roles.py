"""Gives the men of one clause the roles that its verb has for them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from gambett.model.description import Bearing, Description, Direction, Kind, Wing
from gambett.parse.prose.clauses import Clause
from gambett.parse.prose.phrases import Phrase
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import IT, Neighbour, Thing
from gambett.parse.prose.verbs import VERBLESS, VerbClass, verb_classes
from gambett.parse.prose.ways import with_its_way
from gambett.parse.terms import NO_FACTS
from gambett.records import replace

_FACTS_OF_WORDS = {
    "PASSING": "en_passant",
    "BETWEEN": "covers",
    "UTMOST": "farthest",
    "ANYWHERE": "open",
}
_AIMS = (Bearing.GUARDS, Bearing.ATTACKS, Bearing.PINS)
_CASTLERS = {Kind.KING, Kind.ROOK}
_NO_OFFICER = (None, Kind.PAWN, Kind.KING)


def telling_of(clause: Clause, verb: str, subject: Thing | None, antecedent: Thing = IT) -> Telling:
    """`verb` and `subject` may be carried over. `antecedent` is whom a "which" would mean."""
    return _Roles(clause, verb, subject, antecedent).telling()


def verb_of(clause: Clause) -> str:
    """To have a man is to win him, and to chase one to a house is to force him there."""
    has_a_man = any(part.value.may_be_a_man for part in clause.objects)
    if clause.verb is None:
        has = clause.helpers and clause.helpers[-1].terminal == "HAVE"
        if has and has_a_man and (clause.having("INSTRUMENT") or not clause.having("GOAL")):
            return "WIN"
        return VERBLESS
    to = any(goal.head.terminal == "TO" for goal in clause.having("GOAL"))
    drives = clause.verb.terminal == "ATTACK" and has_a_man and to
    return "FORCE" if drives and not clause.having("INSTRUMENT") else clause.verb.terminal


class _Roles:
    def __init__(self, clause: Clause, verb: str, subject: Thing | None, antecedent: Thing) -> None:
        self._clause = clause
        self._claims = list(_claims_made(clause, verb_classes()[verb]))
        self._verb = _class_in_use(clause, verb, claims=bool(self._claims))
        self._subject = subject if subject and subject.may_be_a_man else None
        self._object = _object_of(clause, self._verb, subject, antecedent)
        self._tool = _tool_of(clause, self._verb)
        # "The Pawns are met" has no other player.
        mutual = self._verb.object == "attacks" and subject and subject.plural and not self._tool
        passive = clause.is_passive and self._verb.object != "promotion" and not mutual
        suffers = self._verb.yields or passive
        if suffers:
            lost = self._object if self._verb.yields else None
            self._object, self._subject = lost or self._subject or self._object, None

    def telling(self) -> Telling:
        clause, verb = self._clause, self._verb
        like = verb.says == "same" or bool(clause.having("LIKE", "LIKEWISE", "DO_SO"))
        aims = tuple(Neighbour(Bearing.ATTACKS, man) for man in self._aimed_at())
        told = Telling(self._tool or self._subject, aims=aims, facts=self._facts(), like=like)
        told = with_its_way(self._with_the_object(told), clause, verb)
        told = self._with_a_mover(told) if told.has_a_way or like else self._with_a_hint(told)
        return self._as_a_castling(told)

    def _facts(self) -> Description:
        clause, says = self._clause, self._verb.says
        facts: dict[str, Any] = dict.fromkeys(self._claims, True)
        facts |= (
            {says: True} if says in Description.__slots__ and says not in ("takes", "same") else {}
        )
        if clause.verb and clause.verb.value in tuple(Direction):
            facts["direction"] = Direction(clause.verb.value)
        for phrase in clause.phrases:
            if phrase.kind in _FACTS_OF_WORDS:
                facts[_FACTS_OF_WORDS[phrase.kind]] = True
            elif phrase.kind == "WAY":
                facts["direction"] = Direction(phrase.value)
            elif phrase.kind in ("WING", "LENGTH") and phrase.value:
                facts["castle_wing"] = Wing(phrase.value)
        return Description(**facts) if facts else NO_FACTS

    def _aimed_at(self) -> list[Thing]:
        """ "Upon the Knight", "against her"."""
        besides = (
            p
            for p in self._clause.having("BESIDE")
            if "AT" in (p.head.terminal, p.head.value.upper())
        )
        return [
            p.value for p in besides if _is_a_named_man(p.value) and p.value is not self._object
        ]

    def _with_the_object(self, told: Telling) -> Telling:
        role, thing, tool = self._verb.object, self._object, self._tool
        if role == "victim" or (tool and self._clause.having("CAPTURE")):
            return self._with_a_victim(told)
        if thing is None:
            aims = role in _AIMS and tool and not (told.claims or self._clause.objects)
            return replace(told, aims=(*told.aims, Neighbour(Bearing(role)))) if aims else told
        if role == "promotion" and thing.kind not in _NO_OFFICER:
            return replace(told, facts=replace(told.facts, promotion=thing.kind))
        if role == "partner" or (
            self._verb.moves and tool and {thing.kind, tool.kind} == _CASTLERS
        ):
            return replace(told, facts=replace(told.facts, castles=True))
        if role in _AIMS:
            royal = thing.kind is Kind.KING or thing.player or (told.claims and not thing.kind)
            return (
                told if royal else replace(told, aims=(*told.aims, Neighbour(Bearing(role), thing)))
            )
        by_a_man = tool or (self._subject and not self._subject.player)
        if role == "either" or (self._verb.moves and told.kind and thing.kind):
            return replace(told, mover=told.mover if by_a_man else None, either=thing)
        if role != "mover" or (tool and (tool.kind or not thing.kind or self._verb.says)):
            return told
        covered = told.facts.covers and thing.kind in (None, Kind.KING)
        return (
            told
            if covered or (thing.pronoun == "self" and self._subject)
            else replace(told, mover=thing)
        )

    def _with_a_victim(self, told: Telling) -> Telling:
        """ "He takes snuff" and "takes his place" take no man."""
        clause, thing, exchange = self._clause, self._object, self._verb.says == "exchange"
        noun = any(part.head.terminal == "WORD" for part in clause.having("THING")[:1])
        if thing is None and (noun or clause.objects):
            definite = any(map(_is_definite, clause.objects))
            if not (self._tool or told.kind or definite):
                return told
            if clause.having("GOAL", "DISTANCE"):
                return replace(told, either=IT)
        idioms = (part.head.terminal for part in clause.having("SITE", "LIKE", "ROOM"))
        if (thing is None and any(head not in ("AT", "WITH") for head in idioms)) or (
            thing and thing.kind is Kind.KING and not exchange
        ):
            return told
        if self._verb.yields and not (self._tool or thing):
            return Telling()
        return replace(
            told, victim=thing if thing and thing.pronoun != "self" else IT, exchange=exchange
        )

    def _with_a_mover(self, told: Telling) -> Telling:
        """A way is the way of some man, whatever role the verb would give him."""
        clause, thing = self._clause, self._object
        moved = told.either or (
            thing if self._verb.object in ("", "agent") and not told.claims else None
        )
        if told.either and told.kind and not self._verb.moves:
            return told  # "The Queen gathers up the Pawn in the third house".
        if (
            moved
            and not self._tool
            and (moved.kind or not told.mover or self._verb.object == "agent")
        ):
            return replace(told, mover=moved, either=None)
        if told.mover:
            return told
        if thing and thing.kind and not (told.claims or clause.is_passive or told.victim):
            return replace(
                told, mover=thing, aims=tuple(a for a in told.aims if a.thing is not thing)
            )
        # "By a single remove of his Pawn", "as much for his Knight", "to White's Bishop to".
        besides = (
            part for part in clause.having("BESIDE") if part.head.terminal in ("OF", "FOR", "TO")
        )
        return replace(told, mover=next((part.value for part in besides if part.value.name), None))

    def _with_a_hint(self, told: Telling) -> Telling:
        """With no way, another man who is named may be taken, and "a Queen" may be a new one."""
        if told.is_complete:
            return told
        parts = (*self._clause.objects, *self._clause.having("BESIDE"))
        men = [p.value for p in parts if p.head.terminal != "OF" and p.value is not told.mover]
        new = (p.value for p in parts if p.head.terminal != "PREPOSITION" and p.value.name)
        kinds = (man.kind for man in new if man.name.owner.determiner == "a")
        told = replace(told, crowned=next((k for k in kinds if k not in _NO_OFFICER), None))
        other = next(
            (man for man in men if _is_a_named_man(man) and man.kind is not Kind.KING), None
        )
        vague = not (
            told.either
            or told.claims
            or self._verb.says
            or self._verb.object in (*_AIMS, "promotion")
        )
        acts = told.kind or self._tool or self._verb.object == "either"
        return replace(told, either=other) if vague and acts else told

    def _as_a_castling(self, told: Telling) -> Telling:
        """To change King and Rook is to castle."""
        men = [man for man in (self._subject, self._object, self._tool) if man and man.kind]
        kinds = [man.kind for man in men]
        with_a_rook = kinds.count(Kind.ROOK) == 1 and (Kind.KING in kinds or self._tool)
        changes = with_a_rook or told.facts.castle_wing
        if not (told.facts.castles or (told.exchange and changes and {*kinds} <= _CASTLERS)):
            swaps = self._object and self._object.kind
            return (
                replace(told, victim=None, exchange=False) if told.exchange and not swaps else told
            )
        # "Black on that of the King".
        names = (part.value.name for part in self._clause.having("BESIDE") if not part.value.kind)
        wings = (Wing(name.kinds[0]) for name in names if name and name.kinds[0] in tuple(Wing))
        facts = replace(
            told.facts, castles=True, castle_wing=told.facts.castle_wing or next(wings, None)
        )
        rook = next((man for man in men if man.kind is Kind.ROOK), None)
        return replace(
            told, mover=None, victim=None, either=None, exchange=False, partner=rook, facts=facts
        )


def _is_definite(noun: Phrase) -> bool:
    """ "The intruder" and "my Lord's" may be men, unlike "his leave"."""
    return noun.head.value == "the" or noun.tokens[-1].printed[0].isupper()


def _is_a_named_man(thing: Thing) -> bool:
    return bool(thing.kind) or thing.pronoun == "her"


def _claims_made(clause: Clause, verb: VerbClass) -> Iterator[str]:
    """A check that is covered, feared or escaped is not given."""
    acts = clause.objects and (verb.moves or verb.object in ("victim", "either"))
    for phrase in clause.having("CLAIM"):
        manner = phrase.head.terminal == "WITH" or (
            phrase.head.terminal == "BY" and verb.says != "covers"
        )
        if verb.claims or manner or (acts and len(phrase.tokens) == 1):
            yield from phrase.value


def _class_in_use(clause: Clause, verb: str, *, claims: bool) -> VerbClass:
    """ "He gives the King check" checks him, and "he takes his King to the third" conveys him."""
    classes, goals, tools = verb_classes(), clause.having("GOAL"), clause.having("INSTRUMENT")
    moves_too = clause.having("DISTANCE") or (verb == VERBLESS and goals and not tools)
    if claims and verb in (VERBLESS, "GIVE", "MAKE") and not moves_too:
        return classes["CHECK"]._replace(says="")
    if classes[verb].says == "takes" and not tools and any(g.head.terminal == "TO" for g in goals):
        return classes["CONVEY"]
    return classes[verb]


def _object_of(
    clause: Clause, verb: VerbClass, subject: Thing | None, antecedent: Thing
) -> Thing | None:
    things: list[Thing] = [part.value for part in clause.objects if part.value.may_be_a_man]
    if clause.subject and clause.subject.value is not subject:
        things.append(clause.subject.value)  # "Nothing but his Queen".
    if things:
        return things[-1]
    if clause.led_by("WHICH") and clause.subject and not (clause.objects or clause.is_passive):
        return antecedent
    # "He pushes on his Pawn".
    follows = (
        b for a, b in pairwise(clause.parts) if clause.verb and a.head.span == clause.verb.span
    )
    phrasal: list[Thing] = [p.value for p in follows if p.kind == "BESIDE" and p.head.value == "on"]
    moves = (verb.moves or verb.object == "either") and not (subject and subject.kind)
    return next((thing for thing in phrasal if moves and thing.may_be_a_man), None)


def _tool_of(clause: Clause, verb: VerbClass) -> Thing | None:
    """ "With his Pawn", "a check from the Queen", "a step of his Pawn", "lost to the Knight"."""

    def names_it(before: Phrase, part: Phrase) -> bool:
        checks = before.kind == "CLAIM" and part.head.terminal == "FROM"
        checks |= before.kind in ("CLAIM", "DISTANCE") and part.head.terminal == "OF"
        wins = verb.yields and part.head.terminal == "TO"
        return part.kind == "BESIDE" and bool(part.value.kind) and (checks or wins)

    tools = [part.value for part in clause.having("INSTRUMENT") if part.value.may_be_a_man]
    tools += [part.value for before, part in pairwise(clause.parts) if names_it(before, part)]
    return next(iter(tools), None)
