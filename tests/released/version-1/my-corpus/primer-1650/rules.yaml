format_version: 1
rules:
  - topic: stalemate
    says: The player who gives a stale loses.
    passage: laws
    words: He that giveth a stale loseth
    sets: {stalemate: giver-loses}
