format_version: 1
name: Portuguese
grammars: [common/descriptive, common/algebraic]

men:
  king: [R, rei]
  queen: [D, dama, rainha]
  rook: [T, torre]
  bishop: [B, bispo]
  knight: [C, cavalo, cavallo]
  pawn: [P, peão, pião]

words:
  takes: [toma, t, por]
  check: [xq, xeq, xeque, ch, cheque]
  mate: [mate, xeque mate, xeque-mate]
  discovered: [desc, descoberto]
  double: [duplo]
  becomes: [faz, e faz, pede, e pede]
  in passing: [a.p., en passant, ao passar, na passagem]
  castles: [roque, roca, roq]
  short: [pequeno, menor, curto]
  long: [grande, maior]
  square: [c, casa]
  steps: [passo, passos]
  1: [primeira, um]
  2: [segunda, dois]
  3: [terceira]
  4: [quarta]
  5: [quinta]
  6: [sexta]
  7: [sétima]
  8: [oitava]
  fillers: [a, à, de, do, da, ª, º]

around:
  game: [partida]
  "no": [nº, n.º, número]
  white: [brancas]
  black: [pretas, negras]
  resigns: [abandona, abandonam]
  wins: [ganha, ganham]
  white wins: [ganham as brancas]
  black wins: [ganham as pretas]
  white resigns: [abandonam as brancas]
  black resigns: [abandonam as pretas]
  drawn: [empate, empatada]
  if: [se]
  then: [então, seguiria]
  better: [melhor]
  instead: [em vez, em lugar]
  threatening: [ameaça, ameaçando]
  followed by: [seguido de]
  variation: [variante]
  diagram: [diagrama]

writes:
  officer: "{piece}{royal}"
  pawn: "{pawn}{file}"
  house: "{rank}{file}"
  move: "{man}{house}"
  check: +
  mate: " mate"
  in passing: " e.p."

examples:
  - text: 1. P4R P4R 2. C3BR C3BD 3. B5C C3B 4. O-O B2R 5. T1R P3D 6. BxC xq. PxB
    moves: e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Be7 Re1 d6 Bxc6+ bxc6
  - text: 1. P4R P3R 2. P5R P4BR 3. PxP e.p. CxP 4. B3D B3D 5. C3BR Roque
    moves: e4 e6 e5 f5 exf6 Nxf6 Bd3 Bd6 Nf3 O-O
  - text: 1. d4 d5 2. Cf3 Bf5 3. Dd3 Rd7
    moves: d4 d5 Nf3 Bf5 Qd3 Kd7
