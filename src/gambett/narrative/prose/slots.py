"""Turns a move as told into a slot for the decoder, with all that makes it doubtful."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from gambett.lexicon import Token
from gambett.lexicon.token import PUNCTUATION, UNKNOWN
from gambett.model.costs import Cost
from gambett.model.description import Description, Man
from gambett.model.document import Document, Span
from gambett.model.passage import Option, Remark, Severity, Slot, options_for
from gambett.narrative.prose.meaning.players import Cast
from gambett.narrative.prose.meaning.telling import is_complete
from gambett.narrative.prose.story.event import Event
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.phrasing import Phrase
from gambett.narrative.prose.syntax.terminals import LEADS, MOTIONS
from gambett.narrative.words import guess_notes, or_any_move, quoted_list, span_of, unused_doubt
from gambett.parse.naming import NoSuchManError, readings
from gambett.parse.prose import Thing
from gambett.parse.terms import Told, with_facts
from gambett.parse.usage import unused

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
_AIMING = frozenset({"against", "toward", "towards", "without"})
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
        options_for((), None if event.other_side else event.side),
        skip=(Cost.NOISE if event.talk is None else Cost.SPOKEN_OF,),
        numbers=(event.number,) if event.number else (),
        remarks=guess_notes(event.tokens, document),
    )
    if not event.tellings:
        return replace(slot, problem=f"this looks like a move, but has unknown words: {named}")
    doubt = next((told.doubt for told in event.tellings if told.doubt), "")
    spoilt = False
    if unused := _unused_words(event):
        doubt = doubt or unused_doubt(unused, document)
    if unknown:
        message = f"unknown words within this move are left out: {named}"
        harmless = all(token.terminal == "FILLER" for token in unknown)
        severity = Severity.NOTE if harmless else Severity.WARNING
        remark = Remark(severity, "unknown-word", message, unknown[0].span)
        slot = replace(slot, remarks=(*slot.remarks, remark))
        spoilt = not (harmless or _stands_without(event, unknown))
        doubt = doubt or (message if spoilt else "")
    try:
        options = _options(event, cast, alike=bool(doubt))
    except NoSuchManError:
        return replace(slot, problem="the words name a man or a house that the board does not have")
    options = or_any_move(options) if spoilt and event.talk is None else options
    return replace(slot, options=options, doubt=doubt, skip=(_cost_of_skipping(event),))


def _options(event: Event, cast: Cast, *, alike: bool) -> tuple[Option, ...]:
    """Each player who may be meant has his own descriptions, since "his" and "thy" change sides."""

    def of(side: bool, tellings: list[Told], *costs: Cost) -> tuple[Option, ...]:
        found = [descriptions_of(told, side, cast) for told in tellings]
        readings = tuple(dict.fromkeys(each for some, _ in found for each in some))
        even = alike or len(found) > 1 or found[0][1]
        return options_for(readings, side, alike=even, costs=(*(event.talk or ()), *costs))

    options = of(event.side, event.tellings)
    if event.other_side:
        unnamed = [replace(t, movers=()) if t.mover_surmised else t for t in event.tellings]
        options += of(not event.side, unnamed, event.other_side)
    if event.may_extend:
        options += tuple(
            replace(each, costs=(*each.costs, Cost.SAYS_MORE), extends=True) for each in options
        )
    return options


def _cost_of_skipping(event: Event) -> Cost:
    if event.talk is not None:
        return Cost.SPOKEN_OF
    if (event.yields or event.possible) and not event.number:
        return Cost.ONLY_POSSIBLE
    return Cost.PROMISED_MATE if _promises(event) else Cost.STRAY_MOVE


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


def _unused_words(event: Event) -> list[Token]:
    found: list[Token] = []
    for frame in () if event.told.facts.open or event.mirrors else (*event.frames, *event.glosses):
        core = _core(frame.clause)
        own = {token for phrase in _of_the_move(frame.clause) for token in phrase.tokens}
        words = [token for token in dict.fromkeys(core) if token in own]
        found += (words[at] for at in unused([word.symbol for word in words], event.tellings))
    return found


def _of_the_move(clause: Clause) -> Iterator[Phrase]:
    """Not the players, the draught's number, or a man whom the move is only aimed at."""
    guards = clause.action not in (*MOTIONS, "TAKE", "")
    after_a_house = False
    for part in clause.parts:
        player = isinstance(part.value, Thing) and part.value.player
        beside = part.kind == "BESIDE" and (part.head.word in _AIMING or not after_a_house)
        aim = beside or part.kind == "FOR_THING" or (guards and part.kind == "THING")
        adverb = part.kind == "ORDINAL" and part.head.word == "first"
        if not (player or aim or adverb or part.kind == "TURN"):
            yield part
        house = part.kind == "GOAL" or part.tokens[-1].terminal == "HOUSE"
        after_a_house = (house and part.kind != "DISTANCE") or (
            after_a_house and part.kind == "WAY"
        )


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
