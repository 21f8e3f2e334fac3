format_version: 1
games:
  - passage: opening
    opening: Open Game
    commentary: Black copies White.
    moves:
      - san: e4
        words: playeth his own Pawn into the fourth house before himself
      - san: e5
        words: doth the like
