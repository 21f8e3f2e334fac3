"""Reads one clause as a move, in the way that its verb calls for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from gambett.lexicon.token import UNKNOWN, Form
from gambett.model.description import Description, Direction, Kind
from gambett.narrative.prose.meaning.claims import claim, makes_a_claim, with_effects
from gambett.narrative.prose.meaning.destination import with_destination
from gambett.narrative.prose.meaning.referents import KING, LAST_MOVED
from gambett.narrative.prose.meaning.roles import IT, Roles, is_man
from gambett.narrative.prose.meaning.telling import Telling, is_complete
from gambett.narrative.prose.mood.frame import Mood
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.terminals import MOTIONS
from gambett.parse.castling import are_castlers, castled
from gambett.parse.prose import ELIDED, Thing
from gambett.parse.terms import Name, Told, with_facts

_ANY_MOVE = Told(facts=Description(open=True))


def tell(roles: Roles) -> Telling | None:
    """None if the clause tells no move."""
    clause = roles.clause
    action = "TAKE" if clause.refuses else clause.action
    telling = (claim if makes_a_claim(clause) else _READERS.get(action, _other_verb))(roles)
    if telling is not None:
        telling.told = with_effects(telling.told, roles.frame)
    elif roles.frame.led_by("HOWSOEVER") and clause.verb and roles.in_check:
        return Telling(_ANY_MOVE)
    return telling


def _motion(roles: Roles) -> Telling | None:
    verb, thing = roles.clause.verb, _man_moved(roles)
    if verb and verb.word == "shift" and roles.tool and thing is not roles.tool:
        return _change(roles)
    telling = roles.moving(thing)
    told = _with_mirror(_with_direction(telling.told, roles.clause), thing, roles.clause)
    if thing is None and _means_the_king(roles, told):
        told = replace(told, movers=(KING,))
    if thing is None and _makes_any_move(roles.clause):
        told = with_facts(told, open=True)
    definite = is_complete(told) or told.facts.open or told.facts.direction
    if not (definite or any(name.kind or name.last_moved for name in told.movers)):
        return None
    if not (definite or told.places):
        # "And so puttest her to flight".
        theirs = thing and thing.pronoun == "her" and roles.referents.side_of_queen() != roles.side
        return None if theirs else replace(telling, told=told, yields=not roles.tool)
    return replace(telling, told=told)


def _man_moved(roles: Roles) -> Thing | None:
    named, caused = roles.first_object, roles.frame.caused
    if named and named.pronoun == "self" and roles.actor not in (None, IT):
        return roles.actor
    return named or (caused if caused and is_man(caused) else roles.tool or roles.actor)


def _with_mirror(told: Told, thing: Thing | None, clause: Clause) -> Told:
    """ "You play your King's Pawn two houses, and he his"."""
    pawns = thing and thing.pronoun == ELIDED and [name.kind for name in told.movers] == [Kind.PAWN]
    alone = all(part.kind in ("THING", "COMMA", "COLON") for part in clause.parts)
    return with_facts(told, same=True) if pawns and alone and not clause.negated else told


def _with_direction(told: Told, clause: Clause) -> Told:
    way, word = (clause.verb.value, clause.verb.word) if clause.verb else ("", "")
    if way == "back" and word not in ("fly", "flee") and not told.places:
        return with_facts(told, direction=Direction.BACK)
    if way == "forward" and told.facts.distance:
        return with_facts(told, direction=Direction.FORWARD)
    return told


def _means_the_king(roles: Roles, told: Told) -> bool:
    """ "He retireth", with no man named, is said of a player as if he were his King."""
    subject, clause = roles.frame.subject, roles.clause
    if told.facts.same or clause.passive or clause.having("PLAIN", UNKNOWN):
        return roles.in_check and bool(told.places)
    moves_himself = bool(subject and subject.name and (told.places or told.facts.distance))
    return roles.in_check or moves_himself


def _makes_any_move(clause: Clause) -> bool:
    """ "If he play some idle draught"."""
    words = [token.word for part in clause.parts for token in part.tokens][:4]
    vague = bool(words) and words[0] in ("some", "any", "another")
    return vague and not {"draught", "move", "remove", "thing"}.isdisjoint(words)


def _compulsion(roles: Roles) -> Telling | None:
    """ "His King is forced into the second house"."""
    telling = roles.moving(roles.actor if roles.clause.passive else roles.first_object)
    if not telling.told.movers and roles.in_check:
        telling.told = replace(telling.told, movers=(KING,))
    return telling if _goes_to(roles.clause) and is_complete(telling.told) else None


def _goes_to(clause: Clause) -> bool:
    return any(part.head.terminal == "TO" for part in clause.having("GOAL"))


def _capture(roles: Roles) -> Telling | None:
    clause = roles.clause
    if clause.passive:
        victim, mover = roles.actor, roles.tool
        if mover is None and not any(part.value.player for part in clause.having("INSTRUMENT")):
            return None
    else:
        victim = next((thing for thing in roles.objects if not thing.player), None)
        mover = roles.tool or roles.actor or roles.frame.caused
    again = clause.verb is not None and clause.verb.word.startswith("re")
    victims = roles.victims(victim) if victim else (LAST_MOVED if again else Name(),)
    named = mover or any(name.kind or name.last_moved for name in victims)
    whole = victim or roles.tool or again or clause.having(UNKNOWN)
    if not (named and whole) and not (roles.frame.mood is Mood.DENIED and not clause.parts[1:]):
        return None
    for man, place in pairwise(part for part in clause.parts if part.kind != "COMMA"):
        if man.value is victim and place.kind == "LOCATION":
            victims = tuple(replace(name, at=place.value) for name in victims)
    telling = roles.moving(mover)
    return replace(telling, told=replace(telling.told, victims=victims))


def _gain(roles: Roles) -> Telling | None:
    """ "Recover it with your Queen" is a capture if it comes in turn, and else a prospect."""
    telling = _capture(roles) if roles.tool and roles.objects else None
    if telling is None or roles.clause.verb is None:
        return None
    doubt = f'the verb "{roles.clause.verb.word}" is taken to tell a capture'
    return replace(telling, told=replace(telling.told, doubt=doubt), yields=True)


def _cover(roles: Roles) -> Telling | None:
    if roles.clause.passive and not roles.tool:
        return None
    men = [thing for thing in roles.objects if thing.name and thing.name.kind is not Kind.KING]
    mover = roles.tool or (None if roles.clause.passive else roles.actor)
    if mover is None and men and roles.in_check:
        mover = men.pop()
    telling = roles.moving(mover, covers=roles.in_check or not (men or roles.objects))
    if not (telling.told.movers or telling.told.places):
        telling.told = with_facts(telling.told, open=True)
    return telling


def _men_named(roles: Roles) -> list[Name]:
    return [each.name for each in (*roles.objects, roles.tool, roles.actor) if each and each.name]


def _castling(roles: Roles) -> Telling:
    return Telling(with_destination(castled(Told(), _men_named(roles)), roles.frame))


def _change(roles: Roles) -> Telling | None:
    clause, men = roles.clause, _men_named(roles)
    plural = any(p.tokens[-1].form is Form.S and len(p.tokens) <= 2 for p in clause.having("THING"))
    if are_castlers(men) and not plural and not clause.having("FOR_THING"):
        return _castling(roles) if men or not clause.having("PLAIN") else None
    return _exchange(roles)


def _exchange(roles: Roles) -> Telling | None:
    thing = roles.actor if roles.clause.passive else roles.first_object
    if thing is None or thing.name is None or thing.name.kind is None:
        return None
    if roles.tool and roles.clause.action == "SPOIL":
        return _capture(roles)
    if price := roles.clause.having("FOR_THING"):
        told = Told(roles.movers(thing), victims=roles.victims(price[0].value))
    else:
        both = Name(kinds=(thing.name.kind,))
        told = Told(roles.movers(roles.tool) or (both,), victims=(both,))
    return Telling(told, exchange=True)


def _engagement(roles: Roles) -> Telling | None:
    """ "Guard it with the Pawn" moves the Pawn; "save him in the second house" moves him."""
    if roles.clause.passive or roles.actor:
        return None
    men = sorted(roles.objects, key=lambda thing: thing.name is None)
    telling = roles.moving(roles.tool or next(iter(men), None))
    if not (roles.tool or is_complete(telling.told)):
        return None
    return replace(telling, yields=not is_complete(telling.told))


def _making(roles: Roles) -> Telling | None:
    names = [thing.name for thing in roles.objects if thing.name]
    made = [name for name in names if name.owner.determiner in ("a", "") and len(name.kinds) == 1]
    if made and made[-1].kind not in (Kind.PAWN, Kind.KING, None):
        pawn = next((name for name in names if name.kind is Kind.PAWN), None)
        facts = Description(promotes=True, promotion=made[-1].kind)
        told = Told((pawn or Name(kinds=(Kind.PAWN,)),), facts=facts)
        return Telling(with_destination(told, roles.frame), by_pronoun=pawn is None)
    if not names and _makes_any_move(roles.clause):
        return Telling(_ANY_MOVE)
    made_of = (part.value for part in roles.clause.having("BESIDE") if part.head.word == "of")
    telling = roles.moving(roles.first_object or roles.tool or next(made_of, None))
    return telling if is_complete(telling.told) else None


def _named_man(roles: Roles) -> Thing | None:
    """The likeliest mover, where the verb does not show which he is."""
    men = [thing for thing in roles.objects if thing.name and not thing.player]
    men.sort(key=lambda thing: bool(thing.pronoun))
    acts = roles.clause.verb and roles.clause.action != "ANSWER"
    return (
        roles.tool or next(iter(men), None) or (roles.actor if acts else None) or roles.first_object
    )


def _no_verb(roles: Roles) -> Telling | None:
    """ "And he his Knight to the third house", "he beginneth with his Pawn two houses"."""
    frame, thing = roles.frame, _named_man(roles)
    telling = roles.moving(thing)
    if frame.led_by("INSTEAD") and thing and thing.name:
        return telling
    if frame.clause.subject and not frame.clause.auxiliaries:
        telling.told = _with_mirror(telling.told, thing, frame.clause)
    # "He hath no other draught but the third house".
    excepted = frame.led_by("BUT") and frame.inherits_subject and roles.in_check
    if excepted and not telling.told.movers and telling.told.places:
        telling.told = replace(telling.told, movers=(KING,))
    whole = is_complete(telling.told) or telling.told.facts.open
    glosses = frame.leads == {"WHICH"} and not (frame.subject or roles.clause.verb)
    telling.adds_only = glosses and thing in (None, IT)
    bare = excepted or roles.clause.action == "ANSWER"
    return telling if whole or (bare and roles.tool) else None


def _conveyance(roles: Roles) -> Telling | None:
    telling = roles.moving(_named_man(roles))
    return telling if is_complete(telling.told) and telling.told.movers else None


def _other_verb(roles: Roles) -> Telling | None:
    clause, verb = roles.clause, roles.clause.verb
    if verb is None or not (verb.value == UNKNOWN or clause.having("DISTANCE") or _goes_to(clause)):
        return None
    if telling := _conveyance(roles):
        telling.told = replace(
            telling.told, doubt=f'the verb "{verb.word}" is taken to tell a move'
        )
    return telling


_READERS: dict[str, Callable[[Roles], Telling | None]] = {
    **dict.fromkeys(MOTIONS, _motion),
    **dict.fromkeys(("", "BEGIN", "ANSWER"), _no_verb),
    **dict.fromkeys(("LOSE", "HOLD", "STAND"), lambda _: None),
    "GIVE": lambda roles: _conveyance(roles) if roles.clause.having("DISTANCE") else None,
    "TAKE": _capture,
    "WIN": _gain,
    "COVER": _cover,
    "CASTLE": _castling,
    "CHANGE": _change,
    "SPOIL": _exchange,
    "ENGAGE": _engagement,
    "MAKE": _making,
    "GOVERN": _compulsion,
    "CONVEY": _conveyance,
    "NEGLECT": lambda _: Telling(_ANY_MOVE, yields=True),
}
