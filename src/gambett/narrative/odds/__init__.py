"""From the words above a game at odds to its first position, in every dialect."""

from gambett.narrative.odds.position import Start, start_above, start_at_odds
from gambett.narrative.odds.statements import Players, statements_in, without_odds

__all__ = ["Players", "Start", "start_above", "start_at_odds", "statements_in", "without_odds"]
