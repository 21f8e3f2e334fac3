"""Classes of terminals that play one part in a sentence."""

VERBS = frozenset(
    {"PLAY", "MOVE", "PLACE", "TAKE", "CHECK", "MATE", "STALE", "GIVE", "COVER", "CASTLE"}
    | {"CHANGE", "MAKE", "WIN", "LOSE", "BEGIN", "ANSWER", "ENGAGE", "SPOIL", "NEGLECT"}
    | {"STAND", "HOLD", "GOVERN", "ROUND", "CONVEY", "VERB"}
)
MOTIONS = ("PLAY", "MOVE", "PLACE")
AUXILIARIES = frozenset({"SHALL", "MAY", "WOULD", "SHOULD", "CAN", "HAVE", "BE"})
LEADS = frozenset(
    {"IF", "BUT", "AND", "OR", "THEN", "THEREBY", "WHICH", "THAT", "RESULT", "SUBORDINATE"}
    | {"HOWSOEVER", "WHEN", "INSTEAD", "FOR", "AS"}
)
"""Words that begin a clause."""
BEFORE_A_NOUN = frozenset({"DETERMINER", "OWN", "OTHER", "CONTRARY", "COLOUR", "ORDINAL"})
WAYS = ("GOAL", "AHEAD", "DISTANCE", "FARTHEST", "SAME")
"""Phrases that say where a man goes."""
