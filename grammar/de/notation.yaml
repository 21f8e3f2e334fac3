format_version: 1
name: German
grammars: [common/algebraic]

men:
  king: [K]
  queen: [D]
  rook: [T]
  bishop: [L]
  knight: [S, Sp]
  pawn: [B]

words:
  takes: [nimmt, "n"]
  check: [schach]
  mate: [matt]
  in passing: [en passant, im vorübergehen]
  castles: [rochade, rochiert, rochirt]
  castles short: [kurze rochade]
  castles long: [lange rochade]

around:
  game: [partie]
  white: [weiß, weiss]
  black: [schwarz]
  resigns: [aufgegeben, gibt auf, giebt auf, gab auf]
  wins: [gewinnt]
  drawn: [remis]
  and: [und]
  if: [wenn, falls]
  then: [dann, folgt]
  better: [besser]
  instead: [statt, anstatt]
  threatening: [droht, drohend]
  followed by: [nebst]
  variation: [variante]
  diagram: [diagramm]

examples:
  - text: "1. e2-e4 d7-d5 2. e4-d5: Dd8-d5: 3. Sb1-c3 Dd5-e5† 4. Lf1-e2"
    moves: e4 d5 exd5 Qxd5 Nc3 Qe5+ Be2
  - text: "1. e 2—e 4  e 7—e 5  2. S g 1—f 3  S b 8—c 6  3. d 2—d 4  e 5 : d 4"
    moves: e4 e5 Nf3 Nc6 d4 exd4
  - text: "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lc6: dc 5. Rochade"
    moves: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O
