"""Gathers the evidence on which colour begins, from the first words that name one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice

from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.episodes import may_open_a_game
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.frames import Frame
from gambett.narrative.prose.players import COLOURS, VAGUE, are_one, bare, is_common
from gambett.parse.prose.phrases import Phrase
from gambett.parse.prose.things import Thing, player_of

Parts = Sequence[tuple[Frame, Phrase]]
Evidence = tuple[str, float]

_MENTIONS, _NEAR, _FIRST_MOVES = 2, 8, 8
_WORDS = 0.6
"""Words count for less than players, since they are many and the examples few."""


def colour_evidence(frames: Sequence[Frame], game: Sequence[Event], cast: Cast) -> dict[str, float]:
    """Each mark counts above 0 where it is of White, or of White as the beginner's colour."""
    parts = [(frame, phrase) for frame in frames for phrase in frame.clause.parts]
    named = (
        (at, 1 if token.value == "white" else -1)
        for at, (_, phrase) in enumerate(parts)
        for token in phrase.tokens
        if token.terminal == "COLOUR"
    )
    found: dict[str, float] = {}
    rules = 2 if cast.guesses[game[0]] else -2
    game = [*dropwhile(lambda event: not may_open_a_game(event), game)] or game
    for nth, (at, sign) in enumerate(islice(named, _MENTIONS)):
        for mark, value in dict(_around(parts, at, game, cast)).items():
            found[mark] = found.get(mark, 0) + sign * value / (1 + nth)
    return {**found, "any": 1, "rules": rules} if found else {}


def _around(parts: Parts, at: int, game: Sequence[Event], cast: Cast) -> Iterator[Evidence]:
    frame, phrase = parts[at]
    early = frame.clause.span.start < game[0].span.end
    yield f"named:{early}", 1
    words = (token for token in frame.clause.tokens if early and token.terminal != "COLOUR")
    yield from ((f"word:{token.word}", _WORDS) for token in words)
    own = True
    for other, later in parts[at + 1 : at + _NEAR]:
        own = own and (other.subject is frame.subject or other.clause.subject is None)
        own = own and _player(later) in ("", frame.player)
        if other.clause.span.start < game[0].span.start:
            yield from ((f"then:{own}:{token.word}", _WORDS) for token in later.tokens)
    moves = [event for event in game if _is_played(event)]
    if move := next((it for it in moves if it.span.end > phrase.head.start), None):
        begins = 1 if cast.guesses[move] == cast.guesses[moves[0]] else -1
        near = "in" if frame in move.frames else move.head.clause.sentence == frame.clause.sentence
        same = are_one(move.player, frame.player)
        yield from ((f"move:{near}:{mark}", begins) for mark in (early, same, f"{early}:{same}"))
    yield from _of_its_holder(parts, at, game)


def _of_its_holder(parts: Parts, at: int, game: Sequence[Event]) -> Iterator[Evidence]:
    """Whether he begins, for each player who may be said to have the colour."""
    frame, phrase = parts[at]
    verb = frame.clause.verb.terminal if frame.clause.verb else "none"
    holders = {"subject": [frame.player]}
    for where, near in (("before", parts[: at + 1][::-1]), ("after", parts[at:])):
        same = [it for it in near[:_NEAR] if it[0].clause.sentence == frame.clause.sentence]
        holders[where] = [each.named(_player(part)) for each, part in same]
        holders[f"{where} within"] = [frame.named(_player(p)) for each, p in same if each is frame]
    holders["nearest"] = [*holders["subject"], *holders["before"], *holders["after"]]
    for where, players in holders.items():
        if begins := next(filter(None, (_begins(it, game) for it in players)), 0):
            yield from ((f"{where}:{mark}", begins) for mark in ("", verb, phrase.kind))


def _player(phrase: Phrase) -> str:
    thing = phrase.value
    if not isinstance(thing, Thing):
        return ""
    if thing.name and not thing.player:
        return player_of(thing.name.owner)
    return thing.player if is_common(thing.player) or phrase.tokens[-1].printed.istitle() else ""


def _begins(player: str, game: Sequence[Event]) -> float:
    """From 1 if the player makes the first move, to -1 if he makes the second."""
    if bare(player) in COLOURS | VAGUE:
        return 0
    moves = [event for event in game if _is_played(event)][:_FIRST_MOVES]
    votes = [
        (1 if one == (ply % 2 == 0) else -1) / (1 + ply // 4)
        for ply, move in enumerate(moves)
        if (one := are_one(player, move.player)) is not None
    ]
    return sum(votes) / (sum(map(abs, votes)) + 0.5)


def _is_played(event: Event) -> bool:
    return event.weight < 0 and not event.says_more
