"""Sets down all that the grammars and the rules saw in each clause of a game, for the network."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

import chess

from gambett.lexicon import Token
from gambett.lexicon.spelling import skeleton
from gambett.model.description import File, Kind, Man, Wing
from gambett.model.outline import Outline, Part, Sketch
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.colours import colour_evidence
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.frames import Frame
from gambett.narrative.prose.players import COLOURS, are_one, bare
from gambett.parse.naming import NoSuchManError, Viewpoint, men_named
from gambett.parse.prose.phrases import Phrase
from gambett.parse.prose.things import Neighbour, Thing, player_of
from gambett.parse.terms import Distance, Name, Place
from gambett.records import parts_of, replace

_VIEW = Viewpoint(his_is_the_man=False)
_WEIGHT_STEP = 6


def outline_of(
    frames: Sequence[Frame], game: Sequence[Event], cast: Cast, tokens: Sequence[Token]
) -> Outline:
    """`tokens` has every word, with those that the grammars pass over."""
    events = {frame: event for event in game[::-1] if event.evidence for frame in event.frames}
    twice = {frame for event in game if event.second_half for frame in event.frames}
    beginner, words = cast.guesses[game[0]], _Words(tokens)
    clauses = []
    for last, frame in pairwise((frames[0], *frames)):
        event = events.get(frame)
        marks = (
            *sorted(frame.marks),
            *(f"cue:{each.cue.label}" for each in frame.cues),
            *_of_its_event(frame, event, twice=frame in twice),
            f"rule:{frame.clause.rule}",
            f"pause:{frame.clause.pause}",
            f"same-player:{are_one(last.player, frame.player)}",
            *["before the game"] * (frame.clause.span.end <= game[0].span.start),
            *["stated"] * frame.stated,
        )
        whole = _of_a_player(Part(marks), event.player if event else frame.player, cast)
        parts = (_part(phrase, frame, cast, words.of(phrase)) for phrase in frame.clause.parts)
        clause, slot = frame.clause, event.span if event else None
        clauses.append(Sketch(clause.span, (whole, *parts), frame.player, clause.sentence, slot))
    known = beginner if cast.colours_stated else chess.WHITE
    colours = colour_evidence(frames, game, cast)
    return Outline(tuple(clauses), beginner, tuple(chess.COLORS) if colours else (known,), colours)


class _Words:
    """Gives each phrase in turn its words, and those that were passed over since the last."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens = tokens
        self._starts = [token.start for token in tokens]
        self._reached: int | None = None

    def of(self, phrase: Phrase) -> Iterator[str]:
        own = {token.start for token in phrase.tokens}
        first, end = (bisect_left(self._starts, at) for at in (min(own), max(own) + 1))
        for token in self._tokens[first if self._reached is None else self._reached : end]:
            yield from [] if token.start in own else [f"passed:{token.word}"]
        self._reached = end
        for token in phrase.tokens:
            yield from (f"word:{skeleton(token.word)}", f"is:{token.terminal}:{token.value}")
        head, last = phrase.head, phrase.tokens[-1]
        yield from (f"head:{head.terminal}", f"last:{last.terminal}", f"form:{last.form}")
        yield from ["capital"] * last.printed[:1].isupper()


def _of_its_event(frame: Frame, event: Event | None, *, twice: bool) -> Iterator[str]:
    if event is None:
        return
    yield f"event:{'head' if frame is event.head else 'more'}:{int(event.weight // _WEIGHT_STEP)}"
    yield f"event:{event.evidence[0].cue.label}"
    yield f"event:{frame is event.frames[0]}:{frame is event.frames[-1]}"
    yield from ["event:says-more"] * event.says_more + ["event:twice"] * twice
    yield from ["event:doubt"] * bool(event.doubt or event.telling.unused)


def _part(phrase: Phrase, frame: Frame, cast: Cast, words: Iterator[str]) -> Part:
    clause, told, value = frame.clause, frame.telling, phrase.value
    marks = [f"phrase:{phrase.kind}", *words]
    marks += ["subject"] * (phrase is clause.subject) + ["object"] * (phrase in clause.objects)
    roles = {"mover": told.mover, "victim": told.victim, "either": told.either}
    marks += (f"role:{role}" for role, man in roles.items() if man and man is value)
    if isinstance(value, Neighbour):
        value = value.thing
    name, owner, player = None, None, ""
    rank, distance = (_number(phrase, each) for each in ("ORDINAL", "NUMBER"))
    if isinstance(value, Distance):
        distance = value.houses
    elif isinstance(value, Place):
        name, rank = value.of, value.rank
        owners = (value.owner, *([value.of.owner] if value.of else []))
        owner = next((each for each in owners if player_of(each)), owners[-1])
        marks += (f"link:{value.link}", f"rank:{value.rank}")
    elif isinstance(value, Thing):
        name, player = value.name, value.player
        owner = value.name.owner if value.name else None
    part = Part((), rank=rank, distance=distance)
    if name and name.kinds != (None,):
        possessive = isinstance(value, Thing) and value.plural and name.kind is not Kind.PAWN
        men = (*_men(name.kinds), *(_men((*name.kinds, None)) if possessive else ()))
        part = replace(part, men=men, file=_file(name.kinds))
        marks += (f"kind:{name.kind}", f"kinds:{len(name.kinds)}:{possessive}")
    if owner:
        player = player or player_of(owner)
        marks += (f"owner:{name}" for name, said in parts_of(owner).items() if said)
    player = frame.named(player)
    marks += [f"its-player:{are_one(player, frame.player)}"] * bool(player)
    return _of_a_player(replace(part, marks=tuple(dict.fromkeys(marks))), player, cast)


def _of_a_player(part: Part, player: str, cast: Cast) -> Part:
    side, by_colour = cast.side(player), bare(player) in COLOURS
    marks = (*part.marks, f"sided:{side is not None}:{by_colour}")
    return replace(part, marks=marks, side=side, by_colour=by_colour)


def _number(phrase: Phrase, terminal: str) -> int | None:
    values = (token.value for token in phrase.tokens if token.terminal == terminal)
    return next((int(value) for value in values if value.isdecimal()), None)


def _men(kinds: tuple[Kind | None, ...]) -> list[Man]:
    """ "The Queen's" may be her Pawn, or any piece on her side."""
    named = kinds if kinds[-1] else (*kinds[:-1], Kind.PAWN)
    wings = [Man(wing=wing) for wing in Wing if kinds == (Kind(wing), None)]
    try:
        return [*men_named(Name(kinds=named), _VIEW), *wings]
    except NoSuchManError:
        return [Man(named[-1])]


def _file(kinds: tuple[Kind | None, ...]) -> File | None:
    """Any man may lend his name to a house, in words that the grammar does not know."""
    owners = tuple(kind for kind in kinds if kind not in (None, Kind.PAWN))
    return _men((*owners, Kind.PAWN))[0].file
