format_version: 1
claims:
  - id: bishop
    passage: laws
    words: guardeth the King's Pawn
    says: At home the King's Bishop guards the King's pawn.
    holds: true
    guards:
      man: The King's Bishop
      men: [the King's Pawn]
