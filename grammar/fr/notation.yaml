format_version: 1
name: French
grammars: [common/descriptive, common/algebraic]

men:
  king: [R, roi]
  queen: [D, dame, reine]
  rook: [T, tour]
  bishop: [F, fou]
  knight: [C, cavalier]
  pawn: [P, pion]

words:
  takes: [pr, prend]
  check: [éch, ech, éc, échec, echec]
  mate: [mat, échec et mat, éch. et mat]
  discovered: [déc, à la découverte]
  double: [double]
  becomes: [fait, et fait, devient, et devient]
  in passing: [en passant, en pass]
  castles: [roq, roque, roquent]
  castles short: [petit roque]
  castles long: [grand roque]
  square: [c, case]
  steps: [pas]
  1: [première, un]
  2: [seconde, deuxième, deux]
  3: [troisième]
  4: [quatrième]
  5: [cinquième]
  6: [sixième]
  7: [septième]
  8: [huitième]
  fillers: [à, au, de, du, la, le, sa, son, e, me, re, ᵉ]

around:
  game: [partie]
  "no": [n°, nº, numéro]
  white: [blancs]
  black: [noirs]
  resigns: [abandonne, abandonnent]
  wins: [gagne, gagnent]
  drawn: [nulle, remise]
  and: [et]
  if: [si]
  then: [alors]
  better: [mieux, meilleur]
  instead: [au lieu]
  threatening: [menace, menaçant]
  followed by: [suivi de]
  variation: [variante]
  diagram: [diagramme]

writes:
  officer: "{piece}{royal}"
  pawn: "{pawn}{file}"
  house: "{rank}{file}"
  move: "{man}{house}"
  check: +
  mate: " mat"
  in passing: " e.p."

examples:
  - text: 1. P 4 R P 4 R 2. C 3 F R C 3 F D 3. F 4 F D F 4 F D 4. P 4 C D F pr. P C 5. Roq. P 3 D
    moves: e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 O-O d6
  - text: 1. P4R P4R 2. P4FR PxP 3. F4F D5T éch. 4. R c. F
    moves: e4 e5 f4 exf4 Bc4 Qh4+ Kf1
  - fen: 7k/P7/6K1/8/8/8/8/8 w - - 0 1
    text: 1. P 8e T fait D, échec et mat
    moves: a8=Q#
  - text: 1. e4 e5 2. Cf3 Cc6 3. Fb5 a6 4. Fxc6 dxc6
    moves: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6
