"""The names by which a text calls its players, before any has a colour."""

from __future__ import annotations

from gambett.parse.prose.clauses import Clause
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import Thing, player_of
from gambett.parse.prose.verbs import verb_classes

PERSONS = frozenset({"you", "me", "he", "she"})
COLOURS = frozenset({"white", "black"})
PAIRS = (PERSONS, COLOURS, frozenset({"first", "second"}))
"""Two names of one set are two players."""
VAGUE = frozenset({"", "other", "both"})
_COMMON = frozenset[str]().union(*PAIRS)
_NOT = "!"


def opponent(player: str) -> str:
    if player in VAGUE:
        return player
    return bare(player) if player.startswith(_NOT) else _NOT + player


def bare(player: str) -> str:
    return player.removeprefix(_NOT)


def is_common(player: str) -> bool:
    """Whether any text may call a player so. Other names are only known by their use."""
    return bare(player) in _COMMON


def are_one(first: str, second: str) -> bool | None:
    """Whether two names are one player's. None if they do not show it."""
    names = {bare(first), bare(second)}
    agree = first.startswith(_NOT) == second.startswith(_NOT)
    if names & VAGUE:
        return None
    if len(names) == 1:
        return agree
    apart = any(names <= pair for pair in PAIRS) or names & _COMMON <= {"me"}
    return not agree if apart else None


def in_a_speech(player: str, speaker: str) -> str:
    """In a dialogue, "I" and "you" change with the speaker."""
    if speaker and player in ("me", "you"):
        return speaker if player == "me" else opponent(speaker)
    return player


def player_in(
    clause: Clause, verb: str, subject: Thing | None, told: Telling, speaker: str
) -> tuple[str, bool]:
    """Who moves, and whether the clause itself says so."""
    roles = verb_classes()[verb]
    if roles.object == "agent" and told.has_a_way and clause.objects:
        return "", False  # "He drives the Knight to the third house".
    besides = (part for part in clause.having("BESIDE") if part.head.terminal == "FOR")
    if colour := next((part.value.player for part in besides if part.value.player in COLOURS), ""):
        return colour, True
    doer = in_a_speech((subject and subject.player) or _owner(subject), speaker)
    tools = clause.having("INSTRUMENT")
    if roles.yields or (clause.is_passive and roles.flips and (tools or roles.says)):
        agents = (p.value.player for p in tools if p.head.terminal == "BY" or not p.value.is_noun)
        doer = in_a_speech(next(filter(None, agents), ""), speaker) or opponent(doer)
    # "His" and "her" may be anybody's, unless the words are said to "you" or by "me".
    owner = _owner(told.mover)
    if owner and (
        owner not in ("he", "she") or not doer or (doer in ("you", "me") and not clause.subject)
    ):
        return in_a_speech(owner, speaker), True
    loser = _owner(told.victim)
    return doer or opponent(in_a_speech(loser * (loser != "she"), speaker)), bool(
        doer and clause.subject
    )


def _owner(man: Thing | None) -> str:
    return player_of(man.name.owner) if man and man.name else ""
