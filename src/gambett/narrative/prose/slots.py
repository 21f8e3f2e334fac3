"""Turns a move as told into a slot for the decoder, with all that makes it doubtful."""

from __future__ import annotations

from dataclasses import replace

from gambett.lexicon import Token
from gambett.lexicon.token import PUNCTUATION, UNKNOWN
from gambett.model.costs import Cost
from gambett.model.description import Description, Man
from gambett.model.document import Document, Span
from gambett.model.passage import Remark, Severity, Slot, options_for
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.clause import Clause
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.telling import is_complete
from gambett.narrative.prose.terminals import LEADS
from gambett.narrative.words import guess_notes, quoted_list, span_of
from gambett.parse.naming import NoSuchManError, readings
from gambett.parse.terms import Told, with_facts

OF_THE_MOVE = frozenset(
    [
        "THING",
        "INSTRUMENT",
        "GOAL",
        "AHEAD",
        "ORIGIN",
        "LOCATION",
        "WING",
        "DISTANCE",
        "FARTHEST",
        "SAME",
        "ANYWHERE",
        "TURN",
        "A_CHECK",
        "A_MATE",
        "A_STALE",
        "A_DISCOVERY",
        "A_DOUBLE_CHECK",
        "PASSING",
        "FRENCH",
    ]
)
_BEFORE_NO_VERB = frozenset({"BE", "AT", "OF", "WITH", "BY", "PREPOSITION"})
_STRAY = frozenset({"HOUSE", "FILE", "STEP"})


def descriptions_of(told: Told, side: bool, cast: Cast) -> tuple[tuple[Description, ...], bool]:
    facts = told.facts
    if facts.discovery and told.movers and not (told.checker or is_complete(told)):
        # "Check by discovery with thy Queen" names the man who stays.
        told = replace(told, movers=(), checker=told.movers[0])
    settled = is_complete(told) or facts.check or facts.mate or facts.promotes
    leaves_open = not settled and (facts.open or not (facts.covers or told.movers))
    told = with_facts(told, open=leaves_open)
    found, alike = readings(told, cast.viewpoint(side))
    if told.mover_surmised and told.movers and told.places and not alike:
        return (*found, *readings(replace(told, movers=()), cast.viewpoint(side))[0]), False
    if (facts.check or facts.mate) and not (is_complete(told) or told.places or facts.covers):
        # "Give check with thy Knight" does not say that he takes nothing.
        return (*found, *(replace(each, takes=Man()) for each in found)), True
    return found, alike


def slot_of(event: Event, cast: Cast, document: Document) -> Slot:
    span, unknown = span_of_event(event), _unknown_words(event)
    named = quoted_list(unknown, document)
    slot = Slot(
        span,
        options_for((), event.side),
        skip=(Cost.NOISE,),
        numbers=(event.number,) if event.number else (),
        remarks=guess_notes(event.tokens, document),
    )
    if not event.tellings:
        return replace(slot, problem=f"this looks like a move, but has unknown words: {named}")
    try:
        found = [descriptions_of(told, event.side, cast) for told in event.tellings]
    except NoSuchManError:
        return replace(slot, problem="the words name a man or a house that the board does not have")
    doubt = next((told.doubt for told in event.tellings if told.doubt), "")

    if unknown:
        message = f"unknown words within this move are left out: {named}"
        harmless = all(token.terminal == "FILLER" for token in unknown)
        severity = Severity.NOTE if harmless else Severity.WARNING
        remark = Remark(severity, "unknown-word", message, unknown[0].span)
        slot = replace(slot, remarks=(*slot.remarks, remark))
        doubt = doubt or ("" if harmless or _stands_without(event, unknown) else message)
    descriptions = tuple(dict.fromkeys(each for some, _ in found for each in some))
    options = options_for(
        descriptions, event.side, alike=len(found) > 1 or found[0][1] or bool(doubt)
    )
    skip = Cost.PROMISED_MATE if _promises(event) else Cost.STRAY_MOVE
    return replace(slot, options=options, doubt=doubt, skip=(skip,))


def _promises(event: Event) -> bool:
    told = event.told
    bare = not (told.movers or told.places or is_complete(told) or event.number)
    return told.facts.mate and bare and event.frames[0].clause.verb is not None


def span_of_event(event: Event) -> Span:
    tokens = [token for frame in event.frames for token in _core(frame.clause)]
    return span_of(sorted(tokens or event.tokens, key=lambda token: token.span))


def _core(clause: Clause) -> list[Token]:
    """A clause's words, from the first after its leads up to the pause after the move's last."""
    phrases = clause.phrases
    own = [at for at, p in enumerate(phrases) if p.kind in OF_THE_MOVE or p.head is clause.verb]
    end = own[-1] + 1 if own else len(phrases)
    while end < len(phrases) and phrases[end].kind not in PUNCTUATION | LEADS:
        end += 1
    tokens = [token for phrase in phrases[:end] for token in phrase.tokens]
    while tokens and tokens[0].terminal in LEADS | PUNCTUATION:
        del tokens[0]
    while tokens and tokens[-1].terminal in PUNCTUATION:
        del tokens[-1]
    return tokens


def _unknown_words(event: Event) -> list[Token]:
    found = []
    for frame in event.frames:
        core = _core(frame.clause)
        found += [token for token in core if UNKNOWN in (token.terminal, token.value)]
        found += [t for p in frame.clause.phrases if p.head in core for t in p.unknown]
    return sorted(dict.fromkeys(found), key=lambda token: token.span)


def _stands_without(event: Event, unknown: list[Token]) -> bool:
    """Leaving a word out only loosens a whole move, unless it is, or may overrule, the verb."""
    told = event.told
    if not is_complete(told) or not (told.movers or told.facts.same or told.facts.castles):
        return False
    return not any(_may_overrule(frame.clause, unknown) for frame in event.frames)


def _may_overrule(clause: Clause, unknown: list[Token]) -> bool:
    adjectives = [token for phrase in clause.phrases for token in phrase.unknown]
    if any(token.terminal == UNKNOWN for token in adjectives) or clause.having(*_STRAY):
        return True
    core = _core(clause)
    verb = core.index(clause.verb) if clause.verb in core else None
    commas = [at for at, token in enumerate(core[:verb]) if token.terminal == "COMMA"]
    start = commas[-1] if commas and verb is not None else 0
    return any(
        token in unknown
        and token.terminal == UNKNOWN
        and not (at and core[at - 1].terminal in _BEFORE_NO_VERB)
        for at, token in list(enumerate(core))[start:verb]
    )
