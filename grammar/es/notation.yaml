format_version: 1
name: Spanish
grammars: [common/descriptive, common/algebraic]

men:
  king: [R, rey]
  queen: [D, dama, reina]
  rook: [T, torre]
  bishop: [A, alfil]
  knight: [C, caballo]
  pawn: [P, peón, peon]

words:
  takes: [toma, t, por, come]
  check: [j, jq, jaq, jaque]
  mate: [mate, jaque mate]
  discovered: [desc, descubierto]
  double: [dbl, doble]
  becomes: [pide, y pide, corona, y corona, hace, y hace]
  in passing: [a.p., al paso]
  castles: [enroque, enroca, enrocan, enr]
  short: [corto]
  long: [largo]
  square: [c, cas, casilla]
  steps: [paso, pasos]
  1: [primera, un]
  2: [segunda, dos]
  3: [tercera]
  4: [cuarta, quarta]
  5: [quinta]
  6: [sexta]
  7: [séptima, sétima]
  8: [octava]
  fillers: [a, á, al, de, del, la, el, su, ª, º]

around:
  game: [partida, juego]
  "no": [núm, nº, n.º, número]
  white: [blancas, blanco]
  black: [negras, negro]
  resigns: [abandona, abandonan, abandonaron, rinde, rinden]
  wins: [gana, ganan]
  white wins: [ganan blancas, ganan las blancas, ganaron las blancas]
  black wins: [ganan negras, ganan las negras, ganaron las negras]
  white resigns: [abandonan blancas, abandonan las blancas, rinden blancas, rinden las blancas]
  black resigns: [abandonan negras, abandonan las negras, rinden negras, rinden las negras]
  drawn: [tablas]
  and: ["y"]
  if: [si]
  then: [entonces, seguiría, sigue]
  better: [mejor]
  instead: [en lugar, en vez]
  threatening: [amenaza, amenazando, amenazaba]
  followed by: [seguido de, seguida de]
  variation: [variante]
  diagram: [diagrama]

writes:
  officer: "{piece}{royal}"
  pawn: "{pawn}{file}"
  house: "{rank}{file}"
  move: "{man}{house}"
  check: +
  mate: " mate"
  in passing: " a.p."

examples:
  - text: 1. P4R P4R 2. C3AR C3AD 3. A5C P3TD 4. AxC PDxA 5. 0-0 P3A 6. P4D PxP 7. CxP
    moves: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4
  - text: 1.P4R,P3R; 2.P5R,P4D; 3.PxP a.p.,AxP; 4.C3AR,C3AR; 5.A2R,O-O; 6.O-O,CD2D
    moves: e4 e6 e5 d5 exd6 Bxd6 Nf3 Nf6 Be2 O-O O-O Nbd7
  - text: 1.- P-4R P-4R 2.- A-4A A-4A 3.- D-5T C-3AR 4.- D×PA++
    moves: e4 e5 Bc4 Bc5 Qh5 Nf6 Qxf7#
  - text: 1. p4d p4d 2. p4ad pxp 3. d4t+ a2d 4. dxpad
    moves: d4 d5 c4 dxc4 Qa4+ Bd7 Qxc4
  - text: 1. P. 4 R. P. 4 R. 2. C. R. 3 A. C. D. 3 A. 3. A. R. 4 A. D. C. 3 A. 4. Enroca C. toma P.
    moves: e4 e5 Nf3 Nc6 Bc4 Nf6 O-O Nxe4
  - text: 1. Peón a la 4ª del Rey, Peón a la 4ª del Rey; 2. Rey a su 2ª casilla del Rey
    moves: e4 e5 Ke2
  - fen: r3k3/8/8/8/8/8/R7/R3K3 b q - 0 1
    text: 1... Enroque largo 2. T(1)1C T1R j. 3. R2D T1D+ 4. R3A R2A 5. T2-2CD
    moves: O-O-O Rb1 Re8+ Kd2 Rd8+ Kc3 Kc7 Rab2
  - fen: 1n2k3/P6P/8/8/3p4/1N3N2/8/4K3 w - - 0 1
    text: 1. C3AxP R2D 2. PxC=T R2A 3. P8T(D) R3D 4. C(4D)5A+ R4D 5. D4D+
    moves: Nfxd4 Kd7 axb8=R Kc7 h8=Q Kd6 Nf5+ Kd5 Qd4+
  - fen: 4k3/8/8/2p1p3/3B4/8/8/R3K3 w Q - 0 1
    text: 1. AxP(5R) R2R 2. Enr. (TD) P5A 3. T4D R3R 4. Tx4AD RxA4R
    moves: Bxe5 Ke7 O-O-O c4 Rd4 Ke6 Rxc4 Kxe5
  - fen: 4k3/8/8/8/8/8/4K3/R6R w - - 0 1
    text: 1. T(TR)1D R2R 2. T/1T c A
    moves: Rhd1 Ke7 Rac1
  - text: 1. P. R. dos pasos, P. R. 2 pasos. 2. C. R. á la tercera del A., C. 3 A. D. 3. A. 4 A.
    moves: e4 e5 Nf3 Nc6 Bc4
  - text: 1-P4R P4R 2-P4AR PXP 3-A4A D5T J 4-R1A P4CD 5-P4CR PXP AP
    moves: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 b5 g4 fxg3
  - text: 1.—P 4 R  P 4 R  2.—C 3 A R
    moves: e4 e5 Nf3
  - text: P4R, P4R; C3AR, C3AR; A4A, A4A; 00, 00; C*P
    moves: e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O Nxe5
  - text: 1. e4 e5 2. Cf3 Cc6 3. Ab5 a6 4. Re2
    moves: e4 e5 Nf3 Nc6 Bb5 a6 Ke2
