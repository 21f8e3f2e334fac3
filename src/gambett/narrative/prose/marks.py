"""What can be seen of a clause and of its move, as the marks that the rules in YAML ask for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise

from gambett.lexicon.token import UNKNOWN, Form
from gambett.model.description import Direction, Kind
from gambett.parse.prose.clauses import Clause
from gambett.parse.prose.conditions import Condition, marks_of
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import IT
from gambett.parse.prose.verbs import VERBLESS, verb_classes
from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

_FORMS = frozenset(f"-{form}" for form in Form)
_GOES = ("GOAL", "DISTANCE", "COUNT", "AHEAD", "LIKE", "CLAIM")


def those_that_hold(qualities: Mapping[str, object]) -> set[str]:
    return {mark for mark, holds in qualities.items() if holds}


def of_another(prefix: str, marks: Iterable[str]) -> set[str]:
    return {prefix + mark for mark in marks}


def links(section: str, marks: set[str]) -> set[str]:
    """The names of the rules in one section of `links.yaml` that hold."""
    known = set(marks)
    for name, condition in _rules(section):
        if condition.holds(known):
            known.add(name)
    return known - marks


def of_the_form(clause: Clause) -> set[str]:
    loose = [
        phrase.head for phrase in clause.phrases if not phrase.parsed or phrase.kind == "THING"
    ]
    words = set[str]().union(*map(marks_of, (*clause.leads, *clause.helpers, *loose))) - _FORMS
    words |= of_another("lead:", (lead.terminal for lead in clause.leads))
    if clause.verb:
        words |= {clause.verb.word, f"-{clause.verb.form}"}
    houses = clause.having("GOAL", "LOCATION", "NEIGHBOUR")
    at = houses and all(house.head.terminal != "TO" for house in houses)
    return words | those_that_hold(
        {
            "<finite>": clause.is_finite,
            "<gerund>": clause.is_gerund,
            "<infinitive>": clause.is_infinitive,
            "<verbless>": clause.verb is None,
            "<helped>": clause.helpers,
            "<bare>": not (clause.verb or clause.helpers),
            "<inverted>": clause.rule == "inverted",
            "<passive>": clause.is_passive,
            "<subject>": clause.subject,
            "<noun>": clause.subject and clause.subject.value.is_noun,
            "<objects>": clause.objects,
            "<object>": any(part.value.may_be_a_man for part in clause.objects),
            "<man-and-man>": clause.subject
            and clause.subject.value.kind
            and any(part.value.name for part in clause.objects),
            "<person>": any(part.head.terminal == "PERSON" for part in clause.objects),
            "<with>": any(part.value.may_be_a_man for part in clause.having("INSTRUMENT")),
            "<lead>": clause.leads,
            "<pause>": clause.pause,
            "<colon>": clause.pause == "COLON",
            "<brackets>": clause.in_brackets,
            "<question>": clause.asks,
            "<runs-on>": clause.runs_on and clause.rule == "gapped" and not clause.objects,
            "<goes>": clause.having(*_GOES),
            "<at>": at,
            "<to>": clause.having("DISTANCE") or (houses and not at),
            "<illegible>": _is_illegible(clause),
            "<ways>": any(
                a.terminal in ("NUMBER", "COUNT") and b.terminal == "MANNER"
                for a, b in pairwise(clause.tokens)
            ),
            "<after-a-noun>": any(
                a.kind == "THING" and clause.verb and b.head.span == clause.verb.span
                for a, b in pairwise(clause.parts)
            ),
            "<ends-in-a-check>": clause.parts[-1].kind == "CLAIM",
            "<after-a-man>": clause.follows_a_man,
            "<same>": clause.having("LIKE"),
            "<sided>": clause.having("WING", "BESIDE"),
        }
    )


def _is_illegible(clause: Clause) -> bool:
    """One unknown word between two pauses is too common to suggest a move, but for "if"."""
    words = [token for part in clause.parts[len(clause.leads) :] for token in part.tokens]
    unknown = all(each.terminal in ("WORD", UNKNOWN) and each.value == UNKNOWN for each in words)
    return (
        len(words) > (not (clause.led_by("IF") or clause.in_brackets))
        and unknown
        and words[-1].printed.islower()
    )


def of_the_verb(verb: str) -> set[str]:
    roles = verb_classes()[verb]
    vague = roles.object in ("mover", "either") and not roles.says and verb not in (VERBLESS, "WIN")
    return {verb} | those_that_hold(
        {"<moves>": roles.moves, "<agent>": roles.object == "agent", "<vague>": vague}
    )


def of_the_move(told: Telling) -> set[str]:
    mover, facts = told.mover, told.facts
    named = (told.mover, told.either, None if told.mover else told.victim)
    any_named = told.kind or (told.either and told.either.kind)
    crowns = facts.promotion or facts.promotes or told.crowned
    return those_that_hold(
        {
            "<man>": mover and mover.name and not mover.player,
            "<pawns>": mover
            and mover.plural
            and mover.name
            and mover.name.kinds[1:] == (Kind.PAWN,),
            "<pronoun>": mover and mover.pronoun,
            "<way>": told.has_a_way,
            "<house>": told.place,
            "<back>": facts.direction is Direction.BACK,
            "<takes>": told.victim,
            "<victim>": told.victim and told.victim.name,
            "<complete>": told.is_complete,
            "<whole>": told.is_complete or told.like,
            "<lacks-a-man>": told.victim is IT or (told.has_a_way and not mover),
            "<claim>": told.claims,
            "<mate>": facts.mate,
            "<only-claims>": not told.is_complete and (crowns or (told.claims and not any_named)),
            "<castles>": facts.castles,
            "<covers>": facts.covers,
            "<like>": told.like,
            "<exchange>": told.exchange,
            "<open>": facts.open,
            "<promotes>": facts.promotes or facts.promotion,
            "<either>": told.either and told.either.kind,
            "<indefinite>": any(m and m.name and m.name.owner.determiner == "a" for m in named),
        }
    )


@cache
def _rules(section: str) -> list[tuple[str, Condition]]:
    rules = load_shipped(GRAMMAR_DIR / "links.yaml")[section]
    return [(name, Condition(entries)) for name, entries in rules.items()]
