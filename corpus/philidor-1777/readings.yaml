# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
format_version: 2
games:
  - passage: game-1
    moves:
      - {san: e4, line: 9, page: '2'}
      - {san: e5, line: 10, page: '2'}
      - {san: Bc4, line: 12, page: '2'}
      - {san: Bc5, line: 14, page: '2'}
      - {san: c3, line: 16, page: '2'}
      - {san: Nf6, line: 17, page: '2'}
      - {san: d4, line: 20, page: '2'}
      - {san: exd4, line: 21, page: '2'}
      - {san: cxd4, line: 24, page: '2'}
      - {san: Bb6, line: 25, page: '2'}
      - {san: Nc3, line: 29, page: '2'}
      - {san: O-O, line: 31, page: '2'}
      - {san: Nge2, line: 33, page: '2'}
      - {san: c6, line: 36, page: '2'}
      - {san: Bd3, line: 84, page: '4'}
      - {san: d5, line: 86, page: '4'}
      - {san: e5, line: 88, page: '4'}
      - {san: Ne8, line: 89, page: '4'}
      - {san: Be3, line: 91, page: '4'}
      - {san: f6, line: 93, page: '4'}
      - {san: Qd2, line: 95, page: '4'}
      - {san: fxe5, line: 96, page: '4'}
      - {san: dxe5, line: 99, page: '4'}
      - {san: Be6, line: 100, page: '4'}
      - {san: Nf4, line: 108, page: '6'}
      - {san: Qe7, line: 110, page: '6'}
      - {san: Bxb6, line: 112, page: '6'}
      - {san: axb6, line: 114, page: '6'}
      - {san: O-O, line: 116, page: '6'}
      - {san: Nd7, line: 117, page: '6'}
      - {san: Nxe6, line: 120, page: '6'}
      - {san: Qxe6, line: 121, page: '6'}
      - {san: f4, line: 123, page: '6'}
      - {san: Nc7, line: 124, page: '6'}
      - {san: Rae1, line: 129, page: '6'}
      - {san: g6, line: 130, page: '6'}
      - {san: h3, line: 132, page: '6'}
      - {san: d4, line: 133, page: '6'}
      - {san: Ne4, line: 135, page: '6'}
      - {san: h6, line: 136, page: '6'}
      - {san: b3, line: 139, page: '6'}
      - {san: b5, line: 140, page: '6'}
      - {san: g4, line: 148, page: '8'}
      - {san: Nd5, line: 149, page: '8'}
      - {san: Ng3, line: 152, page: '8'}
      - {san: Ne3, line: 154, page: '8'}
      - {san: Rxe3, line: 157, page: '8'}
      - {san: dxe3, line: 158, page: '8'}
      - {san: Qxe3, line: 160, page: '8'}
      - {san: Rxa2, line: 161, page: '8'}
      - {san: Re1, line: 164, page: '8'}
      - {san: Qxb3, line: 165, page: '8'}
      - {san: Qe4, line: 168, page: '8'}
      - {san: Qe6, line: 169, page: '8'}
      - {san: f5, line: 171, page: '8'}
      - {san: gxf5, line: 172, page: '8'}
      - {san: gxf5, line: 174, page: '8'}
      - {san: Qd5, line: 175, page: '8'}
      - {san: Qxd5+, line: 182, page: '10'}
      - {san: cxd5, line: 183, page: '10'}
      - {san: Bxb5, line: 185, page: '10'}
      - {san: Nb6, line: 186, page: '10'}
      - {san: f6, line: 188, page: '10'}
      - {san: Rb2, line: 189, page: '10'}
      - {san: Bd3, line: 192, page: '10'}
      - {san: Kf7, line: 193, page: '10'}
      - {san: Bf5, line: 197, page: '10'}
      - {san: Nc4, line: 199, page: '10'}
      - {san: Nh5, line: 202, page: '10'}
      - {san: Rg8+, line: 204, page: '10'}
      - {san: Bg4, status: inferred, line: 206, page: '10'}
      - {san: Nd2, line: 207, page: '10'}
      - {san: e6+, line: 211, page: '10'}
      - {san: Kg6, line: 212, page: '10'}
      - {san: f7, line: 219, page: '12'}
      - {san: Rf8, line: 220, page: '12'}
      - {san: Nf4+, line: 222, page: '12'}
      - {san: Kg7, line: 224, page: '12'}
      - {san: Bh5, line: 226, page: '12'}
      - san: b6
        status: supplied
        line: 228
        page: '12'
        candidates: [any]
        note: The text leaves the move open, and b6 stands in for it.
        entry: {line: 228, text: B., move: b6}
  - passage: game-1-back-1
    result: 1-0
    parent: game-1
    inherited: e4 e5 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb6 Nc3 O-O Nge2 c6 Bd3 d5 e5 Ne8 Be3 f6 Qd2
      fxe5 dxe5
    moves:
      - {san: Bxe3, line: 243, page: '13'}
      - {san: Qxe3, line: 246, page: '13'}
      - {san: Be6, line: 247, page: '13'}
      - {san: Nf4, line: 250, page: '13'}
      - {san: Qe7, line: 252, page: '13'}
      - {san: Nxe6, line: 254, page: '13'}
      - {san: Qxe6, line: 255, page: '13'}
      - {san: O-O, line: 257, page: '13'}
      - {san: Nd7, line: 258, page: '13'}
      - {san: f4, line: 262, page: '13'}
      - {san: g6, line: 263, page: '13'}
      - {san: h3, line: 265, page: '13'}
      - {san: Ng7, line: 266, page: '13'}
      - {san: g4, line: 268, page: '13'}
      - {san: c5, line: 269, page: '13'}
      - {san: Ne2, line: 276, page: '14'}
      - {san: d4, line: 277, page: '14'}
      - {san: Qd2, line: 279, page: '14'}
      - {san: Nb6, line: 280, page: '14'}
      - {san: Ng3, line: 282, page: '14'}
      - {san: Nd5, line: 284, page: '14'}
      - {san: Rae1, line: 287, page: '14'}
      - {san: Ne3, line: 288, page: '14'}
      - {san: Rxe3, line: 291, page: '14'}
      - {san: dxe3, line: 292, page: '14'}
      - {san: Qxe3, line: 294, page: '14'}
      - {san: Qxa2, line: 295, page: '14'}
      - {san: f5, line: 298, page: '14'}
      - {san: Qxb2, line: 299, page: '14'}
      - {san: f6, line: 301, page: '14'}
      - {san: Ne8, line: 302, page: '14'}
      - {san: g5, line: 304, page: '14'}
      - {san: Qd4, line: 305, page: '14'}
      - {san: Qxd4, line: 315, page: '15'}
      - {san: cxd4, line: 316, page: '15'}
      - {san: e6, line: 318, page: '15'}
      - {san: Nd6, line: 319, page: '15'}
      - {san: Ne4, line: 321, page: '15'}
      - {san: Nf5, line: 322, page: '15'}
      - {san: Rxf5, line: 325, page: '15'}
      - {san: gxf5, line: 326, page: '15'}
      - {san: Nd6, line: 328, page: '15'}
      - san: f4
        status: ambiguous
        line: 330
        page: '15'
        note: The author allows any other move.
        entry: {line: 330, text: B., move: f4}
      - {san: e7, line: 333, page: '15'}
      - {san: Rfb8, status: inferred, line: 334, page: '15'}
      - {san: Bc4+, line: 336, page: '15'}
      - {san: Kh8, line: 337, page: '15'}
      - {san: Nf7+, line: 339, page: '15'}
      - san: Kg8
        status: supplied
        line: 340
        page: '15'
        note: The text leaves the move open, and Kg8 stands in for it.
        entry: {line: 340, text: B., move: Kg8}
      - {san: Nd8+, line: 347, page: '16'}
      - san: Kh8
        status: supplied
        line: 349
        page: '16'
        note: The text leaves the move open, and Kh8 stands in for it.
        entry: {line: 349, text: B., move: Kh8}
      - {san: e8=Q#, line: 351, page: '16'}
  - passage: game-1-back-2
    parent: game-1
    inherited: e4 e5 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb6 Nc3 O-O Nge2 c6 Bd3 d5 e5 Ne8 Be3 f6 Qd2
      fxe5 dxe5 Be6 Nf4 Qe7 Bxb6 axb6 O-O Nd7 Nxe6 Qxe6 f4 Nc7 Rae1 g6 h3 d4 Ne4 h6 b3 b5 g4 Nd5
      Ng3 Ne3 Rxe3 dxe3 Qxe3 Rxa2 Re1 Qxb3 Qe4 Qe6 f5 gxf5 gxf5 Qd5 Qxd5+ cxd5 Bxb5 Nb6 f6 Rb2
      Bd3 Kf7 Bf5 Nc4 Nh5 Rg8+ Bg4 Nd2
    moves:
      - {san: e6+, line: 360, page: '16'}
      - {san: Kf8, line: 361, page: '16'}
      - {san: Ra1, line: 363, page: '16'}
      - {san: Rb1+, line: 364, page: '16'}
      - {san: Rxb1, line: 367, page: '16'}
      - {san: Nxb1, line: 368, page: '16'}
      - {san: Kh2, line: 370, page: '16'}
      - {san: Nc3, line: 371, page: '16'}
      - {san: Nf4, line: 379, page: '17'}
      - {san: Ne4, line: 381, page: '17'}
      - {san: Nxd5, line: 384, page: '17'}
      - {san: Rg5, line: 385, page: '17'}
      - {san: e7+, line: 388, page: '17'}
      - {san: Kf7, line: 391, page: '17'}
      - {san: Be6+, line: 393, page: '17'}
      - {san: Kxe6, line: 395, page: '17'}
      - {san: e8=Q+, line: 397, page: '17'}
  - passage: game-2
    moves:
      - {san: e4, line: 10, page: '18'}
      - {san: e5, line: 11, page: '18'}
      - {san: Bc4, line: 13, page: '18'}
      - {san: c6, line: 15, page: '18'}
      - {san: d4, line: 17, page: '18'}
      - {san: exd4, line: 18, page: '18'}
      - {san: Qxd4, line: 20, page: '18'}
      - {san: d6, line: 21, page: '18'}
      - {san: f4, line: 23, page: '18'}
      - {san: Be6, line: 24, page: '18'}
      - {san: Bd3, line: 27, page: '18'}
      - {san: d5, line: 29, page: '18'}
      - {san: e5, line: 31, page: '18'}
      - {san: c5, line: 32, page: '18'}
      - {san: Qf2, line: 65, page: '20'}
      - {san: Nc6, line: 67, page: '20'}
      - {san: c3, line: 70, page: '20'}
      - {san: g6, line: 71, page: '20'}
      - {san: h3, line: 73, page: '20'}
      - {san: h5, line: 74, page: '20'}
      - {san: g3, line: 76, page: '20'}
      - {san: Nh6, line: 77, page: '20'}
      - {san: Nf3, line: 80, page: '20'}
      - {san: Be7, line: 82, page: '20'}
      - {san: a4, line: 85, page: '20'}
      - {san: Nf5, line: 86, page: '20'}
      - {san: Kf1, line: 89, page: '20'}
      - {san: h4, line: 90, page: '20'}
      - {san: g4, line: 92, page: '20'}
      - {san: Ng3+, line: 93, page: '20'}
      - {san: Kg2, line: 139, page: '22'}
      - {san: Nxh1, line: 140, page: '22'}
      - {san: Kxh1, line: 142, page: '22'}
      - {san: Qd7, line: 143, page: '22'}
      - {san: Qg1, line: 145, page: '22'}
      - {san: a5, line: 147, page: '22'}
      - {san: Be3, line: 149, page: '22'}
      - {san: b6, line: 151, page: '22'}
      - {san: Na3, line: 153, page: '22'}
      - {san: O-O-O, line: 155, page: '22'}
      - {san: Ba6+, line: 157, page: '22'}
      - {san: Kc7, line: 158, page: '22'}
      - {san: Nc2, line: 161, page: '22'}
      - {san: Ra8, line: 163, page: '22'}
      - {san: Bb5, line: 165, page: '22'}
      - {san: Qd8, line: 167, page: '22'}
      - {san: b4, line: 214, page: '24'}
      - {san: Qf8, line: 215, page: '24'}
      - {san: bxc5, line: 217, page: '24'}
      - {san: bxc5, line: 219, page: '24'}
      - {san: Nd2, line: 222, page: '24'}
      - {san: c4, line: 224, page: '24'}
      - {san: Nf3, line: 226, page: '24'}
      - {san: f6, line: 228, page: '24'}
      - {san: Bb6+, line: 230, page: '24'}
      - {san: Kb7, line: 231, page: '24'}
      - {san: Bxc6+, line: 234, page: '24'}
      - {san: Kxc6, line: 236, page: '24'}
      - {san: Nfd4+, line: 238, page: '24'}
      - {san: Kd7, line: 239, page: '24'}
      - {san: f5, line: 241, page: '24'}
      - {san: Bg8, line: 242, page: '24'}
      - {san: e6+, line: 273, page: '26'}
      - {san: Ke8, line: 274, page: '26'}
      - {san: Nb5, line: 276, page: '26'}
      - {san: Bd6, line: 278, page: '26'}
      - {san: Qd4, line: 281, page: '26'}
      - san: g5
        status: supplied
        line: 282
        page: '26'
        candidates: [any]
        note: The text leaves the move open, and g5 stands in for it.
        entry: {line: 282, text: B., move: g5}
  - passage: game-2-back-1
    parent: game-2
    inherited: e4 e5 Bc4 c6
    moves:
      - {san: d4, line: 298, page: '27'}
      - {san: d5, line: 299, page: '27'}
      - {san: exd5, line: 301, page: '27'}
      - {san: cxd5, line: 302, page: '27'}
      - {san: Bb5+, line: 305, page: '27'}
      - {san: Bd7, line: 306, page: '27'}
      - {san: Bxd7+, line: 308, page: '27'}
      - {san: Nxd7, line: 309, page: '27'}
      - {san: dxe5, line: 311, page: '27'}
      - {san: Nxe5, line: 312, page: '27'}
      - {san: Qe2, line: 314, page: '27'}
      - {san: Qe7, line: 315, page: '27'}
      - {san: Nc3, line: 317, page: '27'}
      - {san: O-O-O, line: 319, page: '27'}
      - {san: Bf4, line: 321, page: '27'}
      - {san: Nc6, line: 323, page: '27'}
      - {san: O-O-O, line: 331, page: '28'}
      - {san: Qxe2, line: 332, page: '28'}
      - {san: Ngxe2, line: 334, page: '28'}
      - {san: d4, line: 335, page: '28'}
      - {san: Ne4, line: 337, page: '28'}
      - {san: f6, line: 339, page: '28'}
      - {san: h4, line: 341, page: '28'}
      - {san: h5, line: 342, page: '28'}
      - {san: Rh3, line: 344, page: '28'}
      - {san: Nh6, line: 345, page: '28'}
      - {san: Bxh6, line: 348, page: '28'}
      - {san: Rxh6, line: 349, page: '28'}
      - {san: Rhd3, line: 351, page: '28'}
      - {san: Re8, line: 353, page: '28'}
      - {san: Nxd4, line: 355, page: '28'}
      - {san: Nb4, line: 356, page: '28'}
      - {san: Re3, line: 359, page: '28'}
      - {san: Nxa2+, line: 360, page: '28'}
      - {san: Kb1, line: 368, page: '29'}
      - san: Nb4
        status: ambiguous
        line: 369
        page: '29'
        candidates: [Nb4, Nc1]
        note: The words fit Nb4 and Nc1, and nothing later decides.
        entry: {line: 369, text: B., move: Nb4}
      - {san: Nd6+, line: 371, page: '29'}
  - passage: game-2-back-2
    parent: game-2
    inherited: e4 e5 Bc4 c6 d4 exd4 Qxd4 d6 f4 Be6 Bd3 d5 e5 c5
    moves:
      - {san: Qf2, line: 376, page: '29'}
      - {san: c4, line: 378, page: '29'}
      - {san: Be2, line: 380, page: '29'}
      - {san: d4, line: 382, page: '29'}
      - {san: c3, line: 384, page: '29'}
      - {san: d3, line: 385, page: '29'}
      - {san: Bf3, line: 387, page: '29'}
      - {san: Bd5, line: 388, page: '29'}
      - {san: b3, line: 391, page: '29'}
      - {san: b5, line: 392, page: '29'}
      - {san: a4, line: 394, page: '29'}
      - {san: cxb3, line: 395, page: '29'}
      - {san: axb5, line: 397, page: '29'}
      - {san: Bxf3, line: 398, page: '29'}
      - {san: Nxf3, line: 406, page: '30'}
      - {san: Nd7, line: 407, page: '30'}
      - {san: Be3, line: 410, page: '30'}
      - {san: Rb8, line: 412, page: '30'}
      - {san: c4, line: 414, page: '30'}
      - {san: Nb6, line: 415, page: '30'}
      - {san: Nbd2, line: 417, page: '30'}
      - {san: Bb4, line: 419, page: '30'}
      - san: O-O
        status: ambiguous
        line: 422
        page: '30'
        candidates: [O-O, O-O-O]
        note: The words fit O-O and O-O-O, and nothing later decides.
        entry: {line: 422, text: W., move: O-O}
  - passage: game-2-back-3
    parent: game-2
    inherited: e4 e5 Bc4 c6 d4 exd4 Qxd4 d6 f4 Be6 Bd3 d5 e5 c5 Qf2 Nc6 c3 g6 h3 h5 g3 Nh6 Nf3
      Be7 a4 Nf5 Kf1 h4 g4 Ng3+ Kg2 Nxh1 Kxh1 Qd7 Qg1 a5 Be3 b6 Na3 O-O-O Ba6+ Kc7 Nc2 Ra8 Bb5
      Qd8 b4 Qf8 bxc5 bxc5
    moves:
      - {san: Nd2, line: 431, page: '30'}
      - {san: f6, line: 433, page: '30'}
      - {san: Nb3, line: 440, page: '31'}
      - {san: c4, line: 442, page: '31'}
      - {san: Bb6+, line: 444, page: '31'}
      - {san: Kb7, line: 445, page: '31'}
      - {san: Nc5+, line: 448, page: '31'}
      - {san: Bxc5, line: 450, page: '31'}
      - {san: Bxc5, line: 452, page: '31'}
      - {san: Qc8, line: 453, page: '31'}
      - {san: Rb1, line: 455, page: '31'}
      - {san: Kc7, line: 456, page: '31'}
      - {san: Bd6+, line: 459, page: '31'}
      - {san: Kd8, line: 461, page: '31'}
      - {san: Qb6+, line: 463, page: '31'}
      - san: Ke8
        status: ambiguous
        line: 465
        page: '31'
        note: The author allows any other move.
        entry: {line: 465, text: B., move: Ke8}
  - passage: queen-wins
    fen: 8/4k3/3p4/4r3/5K2/3Q4/8/8 w - - 0 1
    moves:
      - {san: Qh7+, line: 15, page: '261'}
      - {san: Ke6, line: 17, page: '261'}
      - {san: Qg8+, line: 35, page: '262'}
      - {san: Ke7, line: 37, page: '262'}
      - {san: Qc8, line: 39, page: '262'}
      - {san: Rc5, line: 41, page: '262'}
      - {san: Qb7+, line: 44, page: '262'}
      - {san: Ke6, line: 46, page: '262'}
      - {san: Qg7, line: 48, page: '262'}
      - {san: Re5, line: 50, page: '262'}
      - {san: Qc7, line: 52, page: '262'}
      - {san: Rc5, line: 54, page: '262'}
      - {san: Qd8, line: 57, page: '262'}
      - {san: Re5, line: 58, page: '262'}
      - {san: Qe8+, line: 60, page: '262'}
      - {san: Kd5, line: 62, page: '262'}
      - {san: Qc8, line: 64, page: '262'}
      - {san: Re4+, status: inferred, line: 66, page: '262'}
      - {san: Kf5, line: 101, page: '264'}
      - {san: Re5+, status: inferred, line: 103, page: '264'}
      - {san: Kf6, line: 105, page: '264'}
      - {san: Re4, line: 107, page: '264'}
      - {san: Qf5+, line: 110, page: '264'}
      - {san: Re5, line: 112, page: '264'}
      - {san: Qd3+, line: 114, page: '264'}
      - {san: Kc5, line: 116, page: '264'}
      - {san: Qd2, line: 119, page: '264'}
      - {san: Kc6, line: 120, page: '264'}
      - {san: Qd4, line: 123, page: '264'}
      - {san: Kd7, line: 124, page: '264'}
      - {san: Qc4, line: 126, page: '264'}
      - {san: Rc5, line: 127, page: '264'}
      - {san: Qf7+, line: 130, page: '264'}
      - {san: Kc6, line: 132, page: '264'}
      - {san: Ke7, line: 161, page: '266'}
      - {san: Re5+, line: 164, page: '266'}
      - {san: Kd8, line: 166, page: '266'}
      - {san: Rc5, line: 167, page: '266'}
      - {san: Qd7+, line: 170, page: '266'}
      - {san: Kd5, line: 172, page: '266'}
      - san: Ke7
        status: ambiguous
        line: 174
        page: '266'
        candidates: [Ke7, Qe7]
        note: Another reading of the game, nearly as likely, has another move here.
        entry: {line: 174, text: W., move: Ke7}
      - {san: Rc6, line: 176, page: '266'}
      - san: Qf5+
        status: emended
        line: 179
        page: '266'
        note: 'The printed phrase is read as Qf5+: the file is the King''s Bishop''s, not the
          King''s; as printed, no legal move fits.'
        entry: {line: 179, text: W., move: Qf5+}
      - {san: Kc4, line: 181, page: '266'}
      - {san: Kd7, line: 184, page: '266'}
      - {san: Rc5, line: 186, page: '266'}
      - san: Qe4+
        status: decided
        line: 189
        page: '266'
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          A stray mark that splits the last move in two.'
  - passage: queen-wins-back-1
    fen: 8/4k3/3p4/4r3/5K2/3Q4/8/8 w - - 0 1
    parent: queen-wins
    inherited: Qh7+ Ke6 Qg8+ Ke7 Qc8 Rc5 Qb7+ Ke6 Qg7 Re5 Qc7 Rc5 Qd8 Re5 Qe8+ Kd5
    notices:
      - code: unknown-word
        line: 223
        note: the words the printed phrase were not understood
    moves:
      - {san: Qc8, line: 206, page: '267'}
      - {san: Rh5, line: 208, page: '267'}
      - {san: Qa8+, line: 211, page: '267'}
      - {san: Kc4, line: 213, page: '267'}
      - {san: Qa4+, line: 216, page: '267'}
      - {san: Kc3, line: 218, page: '267'}
      - {san: Qa3+, line: 221, page: '267'}
      - san: Kd4
        status: supplied
        line: 223
        page: '267'
        candidates: [Kd4, Kc4, Kd2, Kc2]
        note: The text leaves the move open, and Kd4 stands in for it. The words the printed phrase
          were not understood.
        entry: {line: 223, text: B., move: Kd4}
  - passage: queen-draws
    fen: 3k4/3p4/4r3/3K4/8/1Q6/8/8 w - - 0 1
    moves:
      - {san: Qb8+, line: 251, page: '274'}
      - {san: Ke7, line: 253, page: '274'}
      - {san: Qg8, line: 255, page: '274'}
      - {san: Rc6, line: 257, page: '274'}
      - {san: Ke5, line: 260, page: '274'}
      - {san: Re6+, line: 262, page: '274'}
      - {san: Kd5, line: 265, page: '274'}
  - passage: rook-draws
    fen: 4k3/7R/r7/5K2/4P3/8/8/8 w - - 0 1
    moves:
      - san: e5
        status: decided
        line: 293
        page: '275'
        note: 'The corrections file settles the position, on the authority of Gambett''s corpus
          (model-labelled): The words that were not understood are stray marks in the margin.'
      - {san: Rb6, line: 294, page: '275'}
      - {san: Ra7, line: 311, page: '276'}
      - {san: Rc6, line: 313, page: '276'}
      - {san: e6, line: 316, page: '276'}
      - {san: Rc1, line: 317, page: '276'}
      - {san: Kf6, line: 321, page: '276'}
      - {san: Rf1+, line: 324, page: '276'}
