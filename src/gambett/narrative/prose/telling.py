"""Reads one clause as a move: who moves, whither, and with what effect."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gambett.lexicon.token import UNKNOWN, Form
from gambett.model.description import Description, Direction, Kind
from gambett.narrative.prose.clause import Clause
from gambett.narrative.prose.frame import Frame, Mood
from gambett.narrative.prose.phrasing import Phrase
from gambett.narrative.prose.referents import KING, LAST_MOVED, Referents
from gambett.narrative.prose.terminals import MOTIONS, WAYS
from gambett.narrative.prose.whither import with_destination
from gambett.parse.prose import Thing
from gambett.parse.terms import Name, Told

_IT = Thing(pronoun="it")
_FLAGS: dict[str, dict[str, Any]] = {
    "A_CHECK": {"check": True},
    "A_MATE": {"mate": True},
    "A_STALE": {"stalemate": True},
    "A_DISCOVERY": {"check": True, "discovery": True},
    "A_DOUBLE_CHECK": {"check": True, "double_check": True},
    "PASSING": {"en_passant": True},
}
_NOT_GIVEN = frozenset({"without", "from", "out of", "against", "for"})
_PRESENT = (["is"], ["are"], ["was"])
_EFFECTS = [kind for kind in _FLAGS if kind.startswith("A_")]
_CLAIMS = {"CHECK": "A_CHECK", "MATE": "A_MATE", "STALE": "A_STALE"}


@dataclass
class Telling:
    told: Told
    by_pronoun: bool = False
    """The mover is only "him" or "it"."""
    yields: bool = False
    """It is a move only if the same player's next words do not tell another."""
    exchange: bool = False
    """The other player takes in return."""
    adds_only: bool = False
    """ "And he is mated" says something of the last move, or nothing."""


def with_facts(told: Told, **facts: Any) -> Told:
    return replace(told, facts=replace(told.facts, **facts))


def is_complete(told: Told) -> bool:
    """Whether the words say what the man does, and not only that he moves."""
    facts = told.facts
    how = facts.distance or facts.farthest or facts.same or facts.castles
    how = how or facts.direction is Direction.FORWARD
    return bool(how or told.victims or any(place.rank for place in told.places))


class Teller:
    """Reads the clause of one frame, for the side that moves in it."""

    def __init__(self, frame: Frame, side: bool, referents: Referents, *, in_check: bool) -> None:
        self._frame = frame
        self._clause = frame.clause
        self._side = side
        self._referents = referents
        self._in_check = in_check
        self._names: dict[int, tuple[Name, ...]] = {}
        self._objects = [part.value for part in self._clause.having("THING") if _is_man(part.value)]
        tools = [part.value for part in frame.having("INSTRUMENT") if _is_man(part.value)]
        self._tool: Thing | None = next((t for t in tools if not t.player), None)
        subject = frame.subject
        self._actor = subject if subject and not subject.player else None
        if frame.subject is None and frame.led_by("WHICH") and not frame.imperative:
            self._actor = _IT
        elif frame.led_by("WHICH") and not self._objects:
            self._objects = [_IT]

    def tell(self) -> Telling | None:
        self._resolve_ellipses()
        readers: dict[str, Callable[[], Telling | None]] = {
            "TAKE": self._capture,
            "COVER": self._cover,
            "CASTLE": self._castling,
            "CHANGE": self._change,
            "SPOIL": self._exchange,
            "ENGAGE": self._engagement,
            "MAKE": self._making,
            "GOVERN": self._compulsion,
            "NEGLECT": lambda: Telling(Told(facts=Description(open=True)), yields=True),
        }
        action = "TAKE" if self._clause.refuses else self._clause.action
        telling = readers.get(action, self._motion if action in MOTIONS else self._other)()
        if telling is None and self._frame.led_by("HOWSOEVER") and self._clause.verb:
            return Telling(Told(facts=Description(open=True))) if self._in_check else None
        if telling is None:
            return None
        for part in _asserted(self._frame):
            # "He covereth the check" gives none.
            if action not in ("COVER", "ENGAGE") or part.head.terminal in ("WITH", "PASSING"):
                telling.told = with_facts(telling.told, **_FLAGS[part.kind])
        return telling

    def _resolve_ellipses(self) -> None:
        """In the order of the words, since "thine" takes the noun that was heard last."""
        for phrase in self._clause.phrases:
            thing = phrase.value
            if isinstance(thing, Thing) and not thing.player:
                names = self._referents.victims(thing, not self._side)
                if thing.name or thing.pronoun == "her":
                    self._names[id(thing)] = names
                self._referents.heard(names[0]) if names else None

    def _movers(self, thing: Thing | None) -> tuple[Name, ...]:
        if thing is None:
            return ()
        known = self._names.get(id(thing))
        names = known or self._referents.mover(thing, self._side, in_check=self._in_check)
        return tuple(self._referents.particular(name, self._side) for name in names)

    def _victims(self, thing: Thing) -> tuple[Name, ...]:
        names = self._names.get(id(thing)) or self._referents.victims(thing, not self._side)
        names = tuple(self._referents.particular(name, not self._side) for name in names)
        return self._referents.in_return(thing, names)

    def _moving(self, thing: Thing | None, **facts: Any) -> Telling:
        told = Told(self._movers(thing), facts=Description(**facts))
        by_pronoun = thing is not None and thing.name is None and thing.pronoun != "her"
        told = replace(with_destination(told, self._frame), mover_surmised=by_pronoun)
        return Telling(told, by_pronoun=by_pronoun)

    def _motion(self) -> Telling | None:
        clause, caused = self._clause, self._frame.caused
        named = self._objects[0] if self._objects else None
        named = (
            self._actor
            if named and named.pronoun == "self" and self._actor not in (None, _IT)
            else named
        )
        thing = named or (caused if caused and _is_man(caused) else self._tool or self._actor)
        if clause.verb and clause.verb.word == "shift" and self._tool and (named or self._actor):
            return self._change()
        telling = self._moving(thing)
        told = telling.told
        if clause.verb and clause.verb.value == "back" and clause.verb.word not in ("fly", "flee"):
            told = told if told.places else with_facts(told, direction=Direction.BACK)
        if thing is None and self._means_the_king(told):
            told = replace(told, movers=(KING,))
        if clause.verb and clause.verb.value == "forward" and told.facts.distance:
            told = with_facts(told, direction=Direction.FORWARD)
        if thing is None and _makes_any_move(clause):
            told = with_facts(told, open=True)
        known_man = any(name.kind or name.last_moved for name in told.movers)
        if not (known_man or is_complete(told) or told.facts.open or told.facts.direction):
            return None
        if not (is_complete(told) or told.facts.open or told.facts.direction or told.places):
            # "And so puttest her to flight".
            theirs = (
                thing and thing.pronoun == "her" and self._referents.side_of_queen() != self._side
            )
            return None if theirs else replace(telling, told=told, yields=not self._tool)
        if len({thing.name for thing in self._objects if thing.name and not thing.player}) > 1:
            told = replace(told, doubt="the words name two men for one move")
        return replace(telling, told=told)

    def _compulsion(self) -> Telling | None:
        """ "His King is forced into the second house"."""
        goals = [part for part in self._clause.having("GOAL") if part.head.terminal == "TO"]
        thing = self._actor if self._clause.passive else next(iter(self._objects), None)
        telling = self._moving(thing)
        if not telling.told.movers and self._in_check:
            telling.told = replace(telling.told, movers=(KING,))
        return telling if goals and is_complete(telling.told) else None

    def _means_the_king(self, told: Told) -> bool:
        """ "He retireth", with no man named, is said of a player as if he were his King."""
        subject = self._frame.subject
        if told.facts.same or self._clause.passive or self._clause.having("PLAIN", UNKNOWN):
            return self._in_check and bool(told.places)
        moves_himself = bool(subject and subject.name and (told.places or told.facts.distance))
        return self._in_check or moves_himself

    def _capture(self) -> Telling | None:
        clause = self._clause
        if clause.passive:
            victim, mover = self._actor, self._tool
            if mover is None and not any(p.value.player for p in clause.having("INSTRUMENT")):
                return None
        else:
            victim = next((thing for thing in self._objects if not thing.player), None)
            mover = self._tool or self._actor or self._frame.caused
        again = clause.verb is not None and clause.verb.word.startswith("re")
        victims = self._victims(victim) if victim else (LAST_MOVED if again else Name(),)
        named = mover or any(name.kind or name.last_moved for name in victims)
        whole = victim or self._tool or again or clause.having(UNKNOWN)
        if not (named and whole) and not (self._frame.mood is Mood.DENIED and not clause.parts[1:]):
            return None
        telling = self._moving(mover)
        return replace(telling, told=replace(telling.told, victims=victims))

    def _cover(self) -> Telling | None:
        if self._clause.passive and not self._tool:
            return None
        men = [thing for thing in self._objects if thing.name and thing.name.kind is not Kind.KING]
        mover = self._tool or (None if self._clause.passive else self._actor)
        if mover is None and men and self._in_check:
            mover = men.pop()
        telling = self._moving(mover, covers=self._in_check or not (men or self._objects))
        if not (telling.told.movers or telling.told.places):
            telling.told = with_facts(telling.told, open=True)
        return telling

    def _castling(self) -> Telling:
        things = [*self._objects, self._tool, self._actor]
        names = [thing.name for thing in things if thing and thing.name]
        rook = next((name for name in names if name.kind is Kind.ROOK), None)
        told = Told(partner=rook, facts=Description(castles=True))
        return Telling(with_destination(told, self._frame))

    def _change(self) -> Telling | None:
        things = [*self._objects, *filter(None, [self._tool, self._actor])]
        kinds = {thing.name.kind for thing in things if thing.name}
        plural = any(_is_plural(part) for part in self._clause.having("THING"))
        if kinds <= {Kind.KING, Kind.ROOK} and not plural and not self._clause.having("FOR_THING"):
            return self._castling() if kinds or not self._clause.having("PLAIN") else None
        return self._exchange()

    def _exchange(self) -> Telling | None:
        thing = self._actor if self._clause.passive else next(iter(self._objects), None)
        if thing is None or thing.name is None or thing.name.kind is None:
            return None
        if self._tool and self._clause.action == "SPOIL":
            return self._capture()
        if price := self._clause.having("FOR_THING"):
            told = Told(self._movers(thing), victims=self._victims(price[0].value))
        else:
            both = Name(kinds=(thing.name.kind,))
            told = Told(self._movers(self._tool) or (both,), victims=(both,))
        return Telling(told, exchange=True)

    def _engagement(self) -> Telling | None:
        """ "Guard it with the Pawn" moves the Pawn; "save him in the second house" moves him."""
        if self._clause.passive or self._actor:
            return None
        men = sorted(self._objects, key=lambda thing: thing.name is None)
        telling = self._moving(self._tool or next(iter(men), None))
        if not (self._tool or is_complete(telling.told)):
            return None
        return replace(telling, yields=not is_complete(telling.told))

    def _making(self) -> Telling | None:
        names = [thing.name for thing in self._objects if thing.name]
        made = [n for n in names if n.owner.determiner in ("a", "") and len(n.kinds) == 1]
        if made and made[-1].kind not in (Kind.PAWN, Kind.KING, None):
            pawn = next((name for name in names if name.kind is Kind.PAWN), None)
            facts = Description(promotes=True, promotion=made[-1].kind)
            told = Told((pawn or Name(kinds=(Kind.PAWN,)),), facts=facts)
            return Telling(with_destination(told, self._frame), by_pronoun=pawn is None)
        if not names and _makes_any_move(self._clause):
            return Telling(Told(facts=Description(open=True)))
        tools = [part.value for part in self._clause.having("BESIDE") if part.head.word == "of"]
        telling = self._moving(
            next(iter([*self._objects, *filter(None, [self._tool]), *tools]), None)
        )
        return telling if is_complete(telling.told) else None

    def _other(self) -> Telling | None:
        clause = self._clause
        claim = _CLAIMS.get(clause.action)
        # "Which is mate" is a claim, and "it is a scholar's mate" only a name.
        states = clause.verb is None and not clause.having("PLAIN", UNKNOWN, "TURN", *WAYS)
        states = states and not (clause.phrases[0].kind in _EFFECTS and clause.helped_by("BE"))
        if claim or ((clause.action == "GIVE" or states) and clause.having(*_EFFECTS)):
            if clause.passive and not self._tool:
                now = claim and [auxiliary.word for auxiliary in clause.auxiliaries] in _PRESENT
                told = Told(facts=Description(**_FLAGS[claim])) if claim else Told()
                return Telling(told, adds_only=True) if now else None
            actor = None if clause.passive or self._actor is _IT else self._actor
            telling = self._moving(self._tool or actor, **_FLAGS[claim] if claim else {})
            return replace(telling, adds_only=states and not telling.told.movers)
        if clause.action in ("WIN", "LOSE", "HOLD", "STAND", "GIVE"):
            return None
        men = [thing for thing in self._objects if thing.name and not thing.player]
        men.sort(key=lambda thing: bool(thing.pronoun))
        actor = [self._actor] if self._actor and clause.verb and clause.action != "ANSWER" else []
        telling = self._moving(self._tool or next(iter(men or actor or self._objects), None))
        if clause.action in ("", "BEGIN", "ANSWER"):
            excepted = self._frame.led_by("BUT") and self._frame.inherits_subject
            if excepted and self._in_check and not telling.told.movers and telling.told.places:
                telling.told = replace(telling.told, movers=(KING,))
            if self._frame.led_by("INSTEAD") and men:
                return telling
            bare = (excepted and self._in_check) or clause.action == "ANSWER"
            whole = is_complete(telling.told) or telling.told.facts.open
            return telling if whole or (bare and self._tool) else None
        goes = clause.having("DISTANCE") or any(
            g.head.terminal == "TO" for g in clause.having("GOAL")
        )
        if clause.action == "CONVEY":
            return telling if is_complete(telling.told) and telling.told.movers else None
        if (
            clause.verb
            and (goes or clause.verb.value == UNKNOWN)
            and is_complete(telling.told)
            and telling.told.movers
        ):
            doubt = f'the verb "{clause.verb.word}" is taken to tell a move'
            return replace(telling, told=replace(telling.told, doubt=doubt))
        return None


def _asserted(frame: Frame) -> Iterator[Phrase]:
    """The checks and mates that are given, as none is "without fear of a check"."""
    feared = False
    for part in (*frame.carried, *frame.clause.parts):
        feared = part.head.word in _NOT_GIVEN or (feared and part.kind != "COMMA")
        if part.kind in _FLAGS and not feared:
            yield part


def _makes_any_move(clause: Clause) -> bool:
    """ "If he play some idle draught"."""
    words = [token.word for part in clause.parts for token in part.tokens][:4]
    vague = bool(words) and words[0] in ("some", "any", "another")
    return vague and not {"draught", "move", "remove", "thing"}.isdisjoint(words)


def _is_man(thing: Thing) -> bool:
    return bool(thing.name or thing.pronoun)


def _is_plural(phrase: Phrase) -> bool:
    return phrase.tokens[-1].form is Form.S and len(phrase.tokens) <= 2
