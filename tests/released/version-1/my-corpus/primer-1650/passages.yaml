format_version: 1
passages:
  - id: opening
    title: The King's pawns
    source: primer.txt
    lines: 1
    tells_game: true
    text: >-
      The white King playeth his own Pawn into the fourth house before himself,
      and the black King doth the like.
  - id: laws
    title: Guards and stales
    source: primer.txt
    lines: 2
    text: The King's Bishop guardeth the King's Pawn. He that giveth a stale loseth.
  - id: gambit
    title: The Queen's gambit
    source: primer.txt
    lines: 4
    tells_game: true
