# Stand-off: these passages point to lines of the EEBO-TCP file and quote nothing.
# In the games at odds the reader holds White, as chapter 2 lays down.
format_version: 1
passages:
  - id: 2a
    chapter: 2
    title: The King's pawn, answered by the King's Knight
    source: rowbothum-1562.xml
    lines: 328-382
    tells_game: true
    note: This holds the trap that Saul tells in his chapter XVIII.

  - id: 2b
    chapter: 2
    title: The King's pawn, answered by the Queen's Knight
    source: rowbothum-1562.xml
    lines: 383-393
    tells_game: true

  - id: 2c
    chapter: 2
    title: Three ways to guard the King's pawn
    source: rowbothum-1562.xml
    lines: 394-433
    tells_game: true

  - id: 3
    chapter: 3
    title: The Queen's pawn
    source: rowbothum-1562.xml
    lines: 434-467
    tells_game: true

  - id: 4
    chapter: 4
    title: At the odds of a pawn
    source: rowbothum-1562.xml
    lines: 468-533
    tells_game: true
    note: The chapter says that by custom the pawn given is the King's Bishop's.

  - id: 5
    chapter: 5
    title: At the odds of pawn and move
    source: rowbothum-1562.xml
    lines: 534-562
    tells_game: true
    note: The pawn is not named, and is taken to be the customary one of chapter 4.

  - id: 6
    chapter: 6
    title: At the odds of a Knight for a pawn
    source: rowbothum-1562.xml
    lines: 563-608
    tells_game: true
    note: The Knight is not named. Black plays his King's Knight, so it must be the Queen's.

  - id: 7
    chapter: 7
    title: A second game at the odds of a Knight for a pawn
    source: rowbothum-1562.xml
    lines: 609-643
    tells_game: true
    note: The Knight is not named. Black plays his King's Knight, so it must be the Queen's.

  - id: 8
    chapter: 8
    title: At the odds of a Knight
    source: rowbothum-1562.xml
    lines: 644-670
    tells_game: true
    note: The Knight is not named. Black plays his King's Knight, so it must be the Queen's.
