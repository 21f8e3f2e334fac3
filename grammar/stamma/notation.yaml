format_version: 1
name: Stamma's letters
grammars: [stamma/letters]

men:
  pawn: [p, P]

words:
  castles: [castles]

examples:
  - text: 1. p e 4 p e 5 2. g f 3 b c 6 3. f b 5 p d 6 4. f c 6 + p c 6 5. Castles
    moves: e4 e5 Nf3 Nc6 Bb5 d6 Bxc6+ bxc6 O-O
