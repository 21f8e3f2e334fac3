# Model-labelled. A game bears the name of the last of these positions that it reaches.
format_version: 1
openings:
  - name: Petrov's Defence, Damiano Variation
    moves: 1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4
  - name: Giuoco Piano
    moves: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5
  - name: Damiano Defence
    moves: 1. e4 e5 2. Nf3 f6
  - name: Queen's Gambit Accepted
    moves: 1. d4 d5 2. c4 dxc4
  - name: King's Pawn Game, at the odds of a pawn
    fen: rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1
    moves: 1... e5
  - name: King's Pawn Game, at the odds of pawn and move
    fen: rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    moves: 1. e4
  - name: King's Pawn Game, at the odds of a Knight for a pawn
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1
    moves: 1... e5
  - name: King's Pawn Game, at the odds of a Knight
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1
    moves: 1... e5
