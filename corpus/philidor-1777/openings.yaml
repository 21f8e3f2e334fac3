# Model-labelled. A game bears the name of the last of these positions that it reaches.
format_version: 1
openings:
  - name: Bishop's Opening, Philidor Variation
    moves: 1. e4 e5 2. Bc4 Bc5 3. c3
  - name: Bishop's Opening, Philidor Counterattack
    moves: 1. e4 e5 2. Bc4 c6
  - name: An ending, Queen against Rook and pawn
    fen: 8/4k3/3p4/4r3/5K2/3Q4/8/8 w - - 0 1
  - name: An ending, Queen against Rook and pawn
    fen: 3k4/3p4/4r3/3K4/8/1Q6/8/8 w - - 0 1
  - name: An ending, Rook and pawn against Rook (Philidor's position)
    fen: 4k3/7R/r7/5K2/4P3/8/8/8 w - - 0 1
