"""Turns each move as told into a slot: what it costs to play in each way, and to skip."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.lexicon.token import UNKNOWN, Token
from gambett.model.costs import Cost, Costs
from gambett.model.document import Document
from gambett.model.passage import Option, Remark, Severity, Slot, options_for
from gambett.narrative.prose.branching import placed
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.descriptions import descriptions_of
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.players import are_one, is_common
from gambett.narrative.prose.referents import ANYONE, Referents
from gambett.narrative.words import guess_notes, quoted_list, unused_doubt
from gambett.parse.naming import NoSuchManError
from gambett.parse.prose.clauses import Clause
from gambett.parse.prose.telling import ConflictError, Telling
from gambett.parse.prose.things import Thing
from gambett.parse.terms import Name, Owner
from gambett.records import replace

_SURELY_TALK, _NEVER_TALK = 8, -16
_PROMISE = -5
_A_DENIAL, _TELLS_ENOUGH = 40, -12
_WORTH_A_WARNING = {"<way>": 14, "<complete>": 6}
"""Below these weights, a move that is skipped is reported."""
_VAGUE_BUT_LIKELY = -3
_ONLY_A_HINT = "the words only hint at a move, and name neither a man nor a house"
_LEFT_OPEN = "the words leave the house open, and yet name one"
_NO_SUCH_MAN = "the words name a man or a house that the board does not have"


def slots_of(events: Sequence[Event], cast: Cast, document: Document) -> Iterator[Slot]:
    played: list[Event] = []
    since: list[Event] = []
    for event in events:
        if event.evidence:
            slot = slot_of(event, cast, document, played)
            yield placed(slot, event, played, since, cast) if played else slot
        since = [] if event.is_likely else [*since, event]
        played += [event] if event.is_likely and not event.says_more else []


def slot_of(event: Event, cast: Cast, document: Document, played: Sequence[Event] = ()) -> Slot:
    """`played` holds the moves told so far that are likely to be played."""
    tokens = [token for frame in event.frames for token in frame.clause.tokens]
    slot = Slot(
        event.span,
        options_for((), cast.guesses[event], costs=_playing(event)),
        skip=_skipping(event),
        cues=tuple(each.cue for each in event.evidence),
        loosely_worded=True,
        gap=Cost.UNSEEN_MOVE if event.after_other_words else Cost.UNTOLD_MOVE,
        numbers=(event.number,) if event.number else (),
        remarks=(*guess_notes(tokens, document), *_unknown_verb(event, document)),
    )
    if "<illegible>" in event.head.marks:
        problem = f"this may be a move, but has unknown words: {quoted_list(tokens, document)}"
        return replace(slot, problem=problem)
    try:
        return replace(slot, options=_options(event, cast, played), doubt=_doubt(event, document))
    except NoSuchManError:
        return replace(slot, problem=_NO_SUCH_MAN)


def _options(event: Event, cast: Cast, played: Sequence[Event]) -> tuple[Option, ...]:
    """Each player who may be meant has his own descriptions, since "his" and "thy" change sides."""
    options = []
    for side, of_side in _sides(event, cast):
        referents = Referents(event, side, cast, played)
        for told, of_telling in _tellings(event):
            costs = (*_playing(event), *of_side, *of_telling)
            found = descriptions_of(told, referents)
            options += [Option(each, side, (*costs, *_weighed(own, event))) for each, own in found]
    last = next((each for each in reversed(played) if each.weight < 0), None)
    if last and (event.says_more or _may_retell(last, event)):
        again = () if event.says_more else (Cost.SAYS_MORE,)
        referents = Referents(event, cast.guesses[event], cast, played)
        found = descriptions_of(_as_said_again(event.telling), referents)
        options += [Option(each, None, (*again, *own), extends=True) for each, own in found]
    return tuple(options)


def _weighed(costs: Costs, event: Event) -> Costs:
    """Where the words tell little, one guess at their sense is nearly as good as another."""
    if any(each.cue.points <= _TELLS_ENOUGH for each in event.evidence):
        return costs
    return tuple(Cost.LESS_LIKELY if cost is Cost.OTHER_MAN else cost for cost in costs)


def _sides(event: Event, cast: Cast) -> Iterator[tuple[bool, Costs]]:
    guess = cast.guesses[event]
    yield guess, ()
    # "He takes it" may be said of a Bishop of either side.
    of_a_man = event.player in ("he", "she") and not event.telling.kind
    if cast.side(event.player) is None and not (event.number and not event.player):
        yield not guess, (Cost.BY_THE_TURN,)
    elif of_a_man or not (event.stated and is_common(event.player)):
        yield not guess, (Cost.OTHER_PLAYER,)
    elif event.player in ("he", "she"):
        yield not guess, (Cost.OTHER_PLAYER,) * 2


def _tellings(event: Event) -> Iterator[tuple[Telling, Costs]]:
    """With the clauses that may say more of it, without them, and by its own clause alone."""
    told, first = event.telling, event.head.telling
    alone = (Cost.MOVES_AGAIN,) if event.says_more else ()
    if event.fuller:
        yield event.fuller, ()
    yield told, (*alone, Cost.SAYS_LESS) if event.fuller else alone
    added = (first.victim, first.place, first.facts.mate) != (
        told.victim,
        told.place,
        told.facts.mate,
    )
    if first.is_complete and added and not event.second_half:
        yield first, (Cost.LOOSE_CLAUSE,)


def _may_retell(last: Event, event: Event) -> bool:
    if are_one(last.player, event.player) is False or event.second_half or event.telling.like:
        return False
    try:
        replace(last.telling, victim=None).joined(event.telling)
    except ConflictError:
        return False
    return not event.telling.victim or bool(last.telling.victim or not last.telling.is_complete)


def _as_said_again(told: Telling) -> Telling:
    """Who moved last is not asked, since the move is already made."""
    name = told.mover.name if told.mover and told.kind else None
    mover = Thing(Name(Owner(described=True), name.kinds)) if name else ANYONE
    named = told.victim is None or told.victim.kind
    return replace(told, mover=mover, victim=told.victim if named else ANYONE)


def _playing(event: Event) -> Costs:
    """Only the balance of the evidence counts, and the choice that goes against it pays it."""
    denied = any(each.cue.points >= _A_DENIAL for each in event.evidence)
    if event.weight > Cost.ONLY_TALK.points and event.telling.has_a_way and not denied:
        return (Cost.ONLY_TALK,)
    cues = tuple(each.cue for each in event.evidence) if event.weight > 0 else ()
    return (*cues, Cost.TALK_PLAYED) if event.weight >= _SURELY_TALK else cues


def _skipping(event: Event) -> Costs:
    told, weight, marks = event.telling, event.weight, event.marks
    if weight < 2 - Cost.STRAY_MOVE.points:
        return (Cost.STRAY_MOVE,)
    cues = tuple(it.cue._replace(points=-it.cue.points) for it in event.evidence if weight < 0)
    if weight <= _NEVER_TALK:
        return (*cues, Cost.LEFT_OUT)
    if (
        told.facts.mate
        and weight < _PROMISE
        and not (told.is_complete or told.kind or event.number)
    ):
        return (Cost.PROMISED_MATE,)
    least = next((it for mark, it in _WORTH_A_WARNING.items() if mark in marks), _VAGUE_BUT_LIKELY)
    costs = (*cues, Cost.PASSED_OVER if weight < least else Cost.SPOKEN_OF)
    unexplained = event.head.talk < _SURELY_TALK and event.head.clause.verb and not event.says_more
    return (*costs, Cost.MAY_BE_A_MOVE) if unexplained else costs


def _doubt(event: Event, document: Document) -> str:
    told = event.telling
    if told.unused:
        return unused_doubt(told.unused, document)
    if unknown := _before_the_verb(event.head.clause):
        return f"{quoted_list(unknown, document)} is not in the lexicon, and may change the sense"
    if told.facts.open and told.place:
        return _LEFT_OPEN
    says = event.marks & {"<either>", "<whole>", "<claim>", "<open>", "<covers>"}
    return event.doubt if told.kind or says else _ONLY_A_HINT


def _before_the_verb(clause: Clause) -> list[Token]:
    """The unknown words that stand where a "not" would."""
    if not (clause.helpers and clause.verb):
        return []
    start, end = clause.helpers[-1].end, clause.verb.start
    loose = (part.head for part in clause.phrases if part.head.value == UNKNOWN)
    return [token for token in loose if start <= token.start < end]


def _unknown_verb(event: Event, document: Document) -> Iterator[Remark]:
    verb = event.frames[0].clause.verb
    if verb and verb.terminal == UNKNOWN:
        message = (
            f'"{document.quote(verb.span)}" is not in the lexicon, and is taken to tell a move'
        )
        yield Remark(Severity.NOTE, "unknown-word", message, verb.span)
