# Without it, the Dutch Knight would be taken for the English Pawn.
format_version: 1
name: Dutch
grammars: [common/algebraic]

men:
  king: [K]
  queen: [D]
  rook: [T]
  bishop: [L]
  knight: [P]

words:
  check: [schaak]
  mate: [mat]

around:
  game: [partij]
  white: [wit]
  black: [zwart]
  resigns: [geeft op, opgegeven]
  wins: [wint]
  drawn: [remise]
  if: [indien]
  better: [beter]
  threatening: [dreigt]

examples:
  - text: 1. e4 - e5 2. Pf3 - Pc6 3. Lb5 - a6
    moves: e4 e5 Nf3 Nc6 Bb5 a6
