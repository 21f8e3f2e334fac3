format_version: 1
openings:
  - {name: Open Game, moves: 1. e4 e5}
  - {name: Russian Game, moves: 1. Nf3 Nf6 2. e4 e5}
