# Italian descriptive notation (P. 4 R., C. 3 A. R., A. pr. C.) and Italian algebraic (Cf3, Af1-b5).
format_version: 1
name: Italian
grammars: [common/descriptive, common/algebraic]
men:
  king: [R, re]
  queen: [D, donna, regina]
  rook: [T, torre, rocco]
  bishop: [A, alfiere, alfiero, alf]
  knight: [C, cavallo, cav]
  pawn: [P, pedone, pedona, ped]
words:
  takes: [pr, prende, piglia, mangia]
  check: [sc, scacco, dà scacco]
  mate: [matto, scacco matto, scaccomatto, sc matto]
  discovered: [scop, scoperto, di scoperta]
  double: [dopp, doppio]
  becomes: [fa, diventa, diviene]
  in passing: [al passo, al varco, di passaggio]
  castles: [arrocca, si arrocca, s'arrocca, arrocco, arroccamento, arr]
  short: [corto, dal lato di re, dal lato del re, dalla parte del re]
  long: [lungo, dal lato di donna, dal lato della donna, dalla parte della donna]
  square: [c, casa, casella]
  steps: [passo, passi]
  1: [prima, un]
  2: [seconda, due]
  3: [terza]
  4: [quarta]
  5: [quinta]
  6: [sesta]
  7: [settima]
  8: [ottava]
  fillers: [il, la, lo, al, alla, di, del, della, dello, dell, "dell'", suo, sua, a, ª]
around:
  game: [partita, giuoco, gioco]
  variation: [variante]
  problem: [problema]
  ending: [finale]
  position: [posizione]
  solution: [soluzione]
  chapter: [capitolo]
  white: [bianco, il bianco, bianchi]
  black: [nero, il nero, neri]
  resigns: [abbandona, abbandonano, si arrende]
  wins: [vince, vincono]
  loses: [perde, perdono]
  drawn: [patta]
  and: [e, ed]
  if: [se]
  or: [oppure, ovvero]
  instead: [invece]
  better: [meglio, migliore]
  then: [allora]
  because: [perché, perchè]
  threatening: [minacciando, minaccia]
  followed by: [seguito da, seguita da]
  etc: [ecc]
writes:
  officer: "{piece}{royal}"
  pawn: "{pawn}{file}"
  house: "{rank}{file}"
  move: "{man}{house}"
  check: "+"
  mate: " matto"
  in passing: " al passo"
examples:
  - text: 1. P. 4 R. P. 4 R. 2. C. 3 A. R. C. 3 A. D. 3. A. 5 C. P. 3 T. D. 4. A. pr. C. P. D. pr. A. 5. Arrocca
    moves: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O
  - text: 1. P4R P4R 2. A4A C3AD 3. D5T C3A 4. D prende PA scacco matto
    moves: e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#
  - text: 1. P4R P3R 2. P5R P4D 3. P pr. P al passo A pr. P 4. A5C sc.
    moves: e4 e6 e5 d5 exd6 Bxd6 Bb5+
  - text: 1. P. alla 4 del R. P. alla 4 del R. 2. C. del R. alla 3 c. del suo A.
    moves: e4 e5 Nf3
  - text: 1. P8T fa Donna R2D
    fen: 8/P7/4k3/8/8/8/8/4K3 w - - 0 1
    moves: a8=Q Kd7
  - text: 1. Arrocca lungo Arrocca corto 2. R1C
    fen: r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1
    moves: O-O-O O-O Kb1
  - text: 1. e4 e5 2. Cf3 Cc6 3. Ab5 a6 4. A:c6 d:c6 5. 0-0 Dd6
    moves: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O Qd6
  - text: 1. e2-e4 d7-d6 2. Af1-b5 sc. Ac8-d7
    moves: e4 d6 Bb5+ Bd7
  - text: 1. P. 4 R. P. 4 R. 2. C. alla 3ª dell'A. del R. C. a 3 A. D.
    moves: e4 e5 Nf3 Nc6
