# Stand-off: these passages point to lines of the EEBO-TCP file and quote nothing.
format_version: 1
passages:
  - id: setting
    title: The men, and how they are set
    source: cotton-1674.xml
    lines: 1941-1990

  - id: pawn
    title: How the pawn moves
    source: cotton-1674.xml
    lines: 1995-2022

  - id: rook
    title: How the Rook moves
    source: cotton-1674.xml
    lines: 2023-2035

  - id: knight
    title: How the Knight moves
    source: cotton-1674.xml
    lines: 2036-2049

  - id: bishop
    title: How the Bishop moves
    source: cotton-1674.xml
    lines: 2050-2059

  - id: queen
    title: How the Queen moves
    source: cotton-1674.xml
    lines: 2060-2072

  - id: king
    title: How the King moves
    source: cotton-1674.xml
    lines: 2073-2093

  - id: guards
    title: What each man guards
    source: cotton-1674.xml
    lines: 2094-2161

  - id: worth
    title: What the pieces are worth
    source: cotton-1674.xml
    lines: 2162-2208

  - id: worth-of-pawns
    title: What the pawns are worth
    source: cotton-1674.xml
    lines: 2209-2248

  - id: castling
    title: The King's shift
    source: cotton-1674.xml
    lines: 2249-2282

  - id: double-step
    title: The pawn's first move
    source: cotton-1674.xml
    lines: 2296-2307

  - id: promotion
    title: The pawn in the last rank
    source: cotton-1674.xml
    lines: 2308-2321

  - id: first-move
    title: Who begins
    source: cotton-1674.xml
    lines: 2328-2338

  - id: traps
    title: Traps for a Queen or a Rook
    source: cotton-1674.xml
    lines: 2455-2509

  - id: fork
    title: The fork
    source: cotton-1674.xml
    lines: 2510-2523

  - id: discovery
    title: The check by discovery
    source: cotton-1674.xml
    lines: 2547-2576
    tells_game: true

  - id: scholars-mate
    title: The scholar's mate
    source: cotton-1674.xml
    lines: 2598-2627
    tells_game: true
    note: Cotton names no colours. The reader begins, and is given White here.

  - id: fools-mate
    title: The shortest mate
    source: cotton-1674.xml
    lines: 2628-2638
    tells_game: true
    note: Cotton names no colours. The loser begins, and is given White here.

  - id: blind-mate
    title: The blind mate
    source: cotton-1674.xml
    lines: 2639-2647

  - id: stale
    title: The stale
    source: cotton-1674.xml
    lines: 2648-2669

  - id: dead-game
    title: The dead game
    source: cotton-1674.xml
    lines: 2670-2687

  - id: laws
    title: The ten laws
    source: cotton-1674.xml
    lines: 2688-2746
