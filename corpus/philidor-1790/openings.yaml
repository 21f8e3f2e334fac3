# Model-labelled. A game bears the name of the last of these positions that it reaches.
format_version: 1
openings:
  - name: King's Gambit Accepted, Philidor Gambit
    moves: 1. e4 e5 2. f4 exf4 3. Nf3 g5 4. Bc4 Bg7 5. h4
  - name: King's Gambit Accepted, Kieseritzky Gambit
    moves: 1. e4 e5 2. f4 exf4 3. Nf3 g5 4. h4 g4 5. Ne5
  - name: King's Gambit Accepted, Salvio Gambit
    moves: 1. e4 e5 2. f4 exf4 3. Nf3 g5 4. Bc4 g4 5. Ne5
