# What every language prints alike, in the layout of a notation.yaml.
format_version: 1

men:
  king: [♔, ♚]
  queen: [♕, ♛]
  rook: [♖, ♜]
  bishop: [♗, ♝]
  knight: [♘, ♞]
  pawn: [♙, ♟]

words:
  takes: [x, X, ×, ":", "*"]
  # Some books mean mate by "++", and others double check. Either is a check.
  check: [+, ++, †]
  mate: ["#", ‡, ≠]
  becomes: ["="]
  in passing: [e.p., ep]
  castles short: [O-O, 0-0, o-o, OO, "00", oo]
  castles long: [O-O-O, 0-0-0, o-o-o, OOO, "000", ooo]
