"""Finds the clauses that have no verb of their own: "and he the same"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gambett.lexicon.token import PLAIN, UNKNOWN
from gambett.narrative.prose.syntax.phrasing import Phrase
from gambett.narrative.prose.syntax.terminals import AUXILIARIES, LEADS, VERBS, WAYS

_ENDS_A_MOVE = frozenset({"GOAL", "DISTANCE", "FARTHEST", "SAME", "INSTRUMENT"})
_NOT_YET_A_CLAUSE = LEADS | {"COMMA", "COLON", "RATHER", "LIKEWISE"}
_AHEAD = 6


def cuts_in(phrases: Sequence[Phrase]) -> Iterator[int]:
    """Where such clauses begin, among the phrases that follow one verb."""
    verb = max((at for at, phrase in enumerate(phrases) if phrase.kind in VERBS), default=-1)
    start, begun = 0, False
    for index, phrase in enumerate(phrases):
        own = phrases[max(start, index - 4 * _AHEAD) : index]
        if begun and index > verb and _begins(own, phrases[index : index + _AHEAD]):
            yield index
            start, begun = index, False
        begun = begun or phrase.kind not in _NOT_YET_A_CLAUSE


def _begins(own: Sequence[Phrase], ahead: Sequence[Phrase]) -> bool:
    phrase, previous, following = ahead[0], own[-1], ahead[:2][-1]
    paused = previous.kind in ("COMMA", "COLON")
    if previous.kind in AUXILIARIES or (phrase.kind == "FOR" and not paused):
        return False
    if paused and following.kind in AUXILIARIES and phrase.kind in ("THING", PLAIN):
        return True
    if paused and (phrase.kind, following.kind) == ("LIKEWISE", "THING") and following.value.player:
        return True  # "..., and so does he".
    if phrase.kind == "THING" and phrase.value.player:
        return paused or (phrase.head.word in ("he", "thou") and previous.kind not in VERBS)
    if paused and (_tells_another(own, ahead) or (phrase.kind, following.kind) == ("BE", "COMMA")):
        return True
    if {phrase.kind, following.kind} == {"THING", UNKNOWN} or phrase.kind == "THEN":
        # The unknown word may be a verb.
        return paused and (phrase.kind == "THEN" or any(p.kind in _ENDS_A_MOVE for p in own))
    return phrase.kind in LEADS or previous.kind == "COLON"


def _tells_another(own: Sequence[Phrase], ahead: Sequence[Phrase]) -> bool:
    """A man and his way, after words that have had their own man or way."""
    kinds = [phrase.kind for phrase in ahead if phrase.kind != "COMMA"]
    if kinds[:1] == ["TURN"]:
        kinds = [kind for kind in kinds[1:] if kind not in AUXILIARIES]
    elif kinds[:1] and kinds[0] in AUXILIARIES:
        # "..., there had been no danger".
        return any(phrase.kind in (*WAYS, "NUMBER") for phrase in own)
    man, way = [*kinds, "", ""][:2]
    if man == "INSTRUMENT" and way == "GOAL" and any(p.kind == "INSTRUMENT" for p in own):
        return True  # "..., out with your Queen to the fourth house".
    if man != "THING" or way not in (*WAYS, "NUMBER"):
        return False
    if any(phrase.kind in (*WAYS, "ANYWHERE") for phrase in own):
        return True
    # "The other, to chase her, his Knight to the third house".
    before = " ".join("VERB" if phrase.kind in VERBS else phrase.kind for phrase in own)
    reason = own[0].kind in ("FOR", "SUBORDINATE") and "VERB" not in before
    return reason or ("TO VERB " in before and not before.endswith("TO VERB COMMA"))
