# Stand-off: these passages point to lines of the OCR files and quote nothing.
format_version: 1
passages:
  - id: game-1
    title: Game 1
    source: philidor-1777-ocr.txt
    lines: 4-229
    tells_game: true
    note: The file lacks the pages of notes to moves 8 to 40.

  - id: game-1-back-1
    title: Game 1, back game 1
    source: philidor-1777-ocr.txt
    lines: 238-352
    tells_game: true

  - id: game-1-back-2
    title: Game 1, back game 2
    source: philidor-1777-ocr.txt
    lines: 355-398
    tells_game: true

  - id: game-2
    title: Game 2
    source: philidor-1777-second-party.txt
    lines: 5-287
    tells_game: true

  - id: game-2-back-1
    title: Game 2, back game 1
    source: philidor-1777-second-party.txt
    lines: 294-372
    tells_game: true

  - id: game-2-back-2
    title: Game 2, back game 2
    source: philidor-1777-second-party.txt
    lines: 373-426
    tells_game: true

  - id: game-2-back-3
    title: Game 2, back game 3
    source: philidor-1777-second-party.txt
    lines: 427-466
    tells_game: true

  - id: queen-wins
    title: Queen against Rook and pawn, won
    source: philidor-1777-endings.txt
    lines: 4-196
    tells_game: true

  - id: queen-wins-back-1
    title: Queen against Rook and pawn, back game 1
    source: philidor-1777-endings.txt
    lines: 202-233
    tells_game: true

  - id: queen-draws
    title: Queen against Rook and pawn, drawn
    source: philidor-1777-endings.txt
    lines: 240-271
    tells_game: true

  - id: rook-draws
    title: Rook and pawn against Rook, drawn
    source: philidor-1777-endings.txt
    lines: 277-325
    tells_game: true
    note: The file ends before the game does.
