# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
format_version: 2
games:
  - passage: 2a
    notices:
      - code: passed-over
        line: 352
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 357
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - {san: e4, line: 330}
      - {san: e5, line: 330}
      - {san: Nf3, line: 330}
      - {san: Nf6, line: 332}
      - {san: Nxe5, line: 332}
      - {san: Nxe4, line: 332}
      - {san: Qe2, line: 332}
      - san: Nf6
        line: 336
        variations:
          - - {san: Qe7, line: 357}
            - {san: Qxe4, line: 357}
            - {san: d6, line: 357}
            - {san: d4, line: 357}
            - {san: f6, line: 357}
            - {san: f4, line: 357}
            - {san: dxe5, line: 357}
            - san: dxe5
              status: ambiguous
              line: 357
              candidates: [dxe5, fxe5]
              note: The words fit dxe5 and fxe5, and nothing later decides.
              entry: {line: 357, text: thou, occurrence: 5, move: dxe5}
            - {san: Nd7, line: 357}
            - {san: Nc3, line: 357}
            - {san: fxe5, line: 357}
            - {san: Nd5, line: 357}
            - {san: Qd6, line: 357}
            - san: fxe5
              status: ambiguous
              line: 357
              note: The words fit another move if 8. dxe5, which is not certain, is changed.
              entry: {line: 357, text: thou, occurrence: 7, move: fxe5}
            - san: Nxe5
              line: 362
              variations:
                - - {san: Qxe5, line: 350}
                  - {san: Qxe5+, line: 350}
                  - {san: Nxe5, line: 350}
                  - {san: Nxc7+, line: 350}
                - - {san: Qc6, line: 354}
                  - san: Bb5
                    status: ambiguous
                    line: 367
                    note: The text seems out of order, and this is taken to answer an earlier
                      "if".
                    entry: {line: 367, text: Thou, occurrence: 1, move: Bb5}
                  - {san: Qxb5, line: 367}
                  - {san: Nxc7+, line: 367}
                  - san: Kd8
                    status: supplied
                    line: 367
                    candidates: [Kd8, Kf7, Ke7]
                    note: Gambett makes out no move of Black's before this, so one stands in for
                      it.
                    entry: {line: 367, text: ſhalt, occurrence: 2, insert: Kd8}
                  - {san: Nxb5, line: 367}
                - - {san: Qc5, line: 371}
                  - {san: Be3, line: 371}
                  - {san: Qa5+, line: 374}
                  - {san: Bd2, line: 374}
                  - san: Qc5
                    status: decided
                    line: 374
                    note: 'The corrections file decides it, on the authority of Gambett''s corpus
                      (model-labelled): From a5 the Queen reaches c5, not c6, to which the next
                      pawn move drives her.'
                  - {san: b4, line: 374}
                  - {san: Qc6, line: 374}
                  - {san: Bb5, line: 374}
                  - {san: Qxb5, line: 374}
                - - san: Qe6
                    status: ambiguous
                    line: 379
                    note: The line is shown after 11. fxe5, but fits as well after 15. Bb5.
                    entry: {line: 379, text: he, occurrence: 1, after: e4 e5 Nf3 Nf6 Nxe5 Nxe4
                        Qe2 Qe7 Qxe4 d6 d4 f6 f4 dxe5 dxe5 Nd7 Nc3 fxe5 Nd5 Qd6 fxe5}
                  - san: Nxc7+
                    status: ambiguous
                    line: 379
                    candidates: [Nxc7+, Nf6+]
                    note: The words fit Nxc7+ and Nf6+, and nothing later decides.
                    entry: {line: 379, text: thou, move: Nxc7+}
                - - san: Qg6
                    status: ambiguous
                    line: 379
                    note: The line is shown after 11. fxe5, but fits as well after 15. Bb5.
                    entry: {line: 379, text: he, occurrence: 2, after: e4 e5 Nf3 Nf6 Nxe5 Nxe4
                        Qe2 Qe7 Qxe4 d6 d4 f6 f4 dxe5 dxe5 Nd7 Nc3 fxe5 Nd5 Qd6 fxe5}
                  - {san: Qxg6+, line: 381}
                  - {san: hxg6, line: 381}
                  - {san: Nxc7+, line: 381}
            - {san: Bf4, line: 362}
      - {san: Nc6+, line: 336}
  - passage: 2b
    moves:
      - {san: e4, line: 386}
      - {san: e5, line: 386}
      - {san: Nf3, line: 386}
      - {san: Nc6, line: 386}
      - {san: Bc4, line: 386}
      - {san: Bc5, line: 386}
      - {san: c3, line: 386}
      - {san: Nf6, line: 386}
      - {san: d3, line: 386}
      - {san: d6, line: 386}
      - {san: Rf1, line: 386}
      - {san: Bg4, line: 386}
      - {san: Qb3, line: 386}
      - {san: Na5, line: 388}
      - {san: Bxf7+, line: 388}
      - san: Kf8
        status: supplied
        line: 388
        candidates: [Kf8, Ke7]
        note: Gambett makes out no move of Black's before this, so one stands in for it.
        entry: {line: 388, text: ſhalte, occurrence: 1, insert: Kf8}
      - {san: Qa4, line: 388}
      - san: Kxf7
        line: 388
        variations:
          - - san: c6
              status: ambiguous
              line: 388
              note: The line is shown after 9. Qa4, but fits as well after 8. Qa4.
              entry: {line: 388, text: plaieth, after: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 Rf1
                  Bg4 Qb3 Na5 Bxf7+ Kf8 Qa4}
            - {san: b4, line: 388}
            - {san: Kxf7, line: 388}
            - {san: Qxa5, line: 388}
            - {san: Qxa5, line: 388}
            - {san: bxa5, line: 388}
      - {san: Qxa5, line: 388}
  - passage: 2c
    notices:
      - code: passed-over
        line: 407
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 418
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 420
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 420
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - {san: e4, line: 398}
      - {san: e5, line: 398}
      - {san: Nf3, line: 398}
      - san: f6
        line: 400
        variations:
          - - {san: Nc6, line: 400}
          - - san: d6
              status: ambiguous
              line: 400
              note: The text may only mention this move, for no line goes on from it.
              entry: {line: 400, text: ſauing, move: d6}
      - {san: Nxe5, line: 400}
      - {san: fxe5, line: 400}
      - {san: Qh5+, line: 400}
      - san: g6
        status: ambiguous
        line: 405
        note: In another reading of the game, nearly as likely, this move is not played.
        entry: {line: 405, text: He, occurrence: 1, move: g6}
        variations:
          - - {san: Ke7, line: 405}
            - {san: Qxe5+, line: 412}
            - {san: Kf7, line: 414}
            - {san: Bc4+, line: 414}
            - san: Kg6
              line: 418
              variations:
                - - san: d5
                    status: ambiguous
                    line: 418
                    note: The text may only mention this move, for no line goes on from it.
                    entry: {line: 418, text: couer, occurrence: 1, move: d5}
                  - {san: Bxd5+, line: 425}
                  - {san: Kg6, line: 425}
                  - {san: h4, line: 427}
                  - san: h6
                    status: ambiguous
                    line: 427
                    note: The words fit another move too, and the moves that decide it are not
                      all understood.
                    entry: {line: 427, text: He, occurrence: 2, move: h6}
                  - {san: Bxb7, line: 427}
                  - san: Bxb7
                    line: 427
                    variations:
                      - - san: Bd7
                          status: ambiguous
                          line: 427
                          candidates: [Bd7, Nd7, Qd7]
                          note: The words fit Bd7, Nd7 and Qd7, and nothing later decides.
                          entry: {line: 427, text: play, occurrence: 2, move: Bd7}
                        - {san: Qa5, line: 427}
                        - san: Nc6
                          status: supplied
                          line: 427
                          candidates: [Nc6, Nf6, Bd6, c6, c5, Ne7, Be7, Bc6, h5]
                          note: The text tells no move of Black's before this, so one stands in
                            for it.
                          entry: {line: 427, text: ſhalte, occurrence: 3, insert: Nc6}
                        - {san: Bxa8, line: 427}
                  - {san: Qf5#, line: 427}
            - san: Qg3+
              status: ambiguous
              line: 418
              candidates: [Qg3+, Qf5+, Qe8+, Qf6+, Qe6+]
              note: The words fit Qg3+, Qf5+, Qe8+, Qf6+ and Qe6+, and nothing later decides.
              entry: {line: 418, text: thou, occurrence: 1, move: Qg3+}
            - san: Kh6
              status: ambiguous
              line: 418
              note: Another reading of the game, nearly as likely, has another move here.
              entry: {line: 418, text: remouinge, move: Kh6}
            - san: d3+
              status: ambiguous
              line: 418
              note: Words before it that look like a move are left out, so its place is not certain.
              entry: {line: 418, text: thou, occurrence: 2, move: d3+}
            - {san: g5, line: 418}
            - san: h4
              status: ambiguous
              line: 418
              note: The words name no house, and a player would hardly make this move.
              entry: {line: 418, text: thou, occurrence: 3, move: h4}
            - {san: d5, line: 418}
            - {san: hxg5+, line: 418}
            - {san: Kg7, line: 420}
            - {san: Qe5+, line: 420}
            - {san: Nf6, line: 420}
            - {san: gxf6+, line: 420}
            - {san: Qxf6, line: 420}
            - {san: Qxf6+, status: inferred, line: 420}
            - {san: Kxf6, line: 420}
            - {san: Bxd5, line: 420}
      - {san: Qxe5+, line: 405}
      - {san: Qe7, line: 405}
      - {san: Qxh8, line: 407}
      - {san: Qxe4+, line: 407}
      - {san: Kd1, line: 407}
      - san: Ne7
        status: ambiguous
        line: 407
        note: Words before it that look like a move are left out, so its place is not certain.
        entry: {line: 407, text: He, occurrence: 4, move: Ne7}
      - san: Qxh7
        status: ambiguous
        line: 407
        note: Another reading of the game, nearly as likely, has another move here.
        entry: {line: 407, text: thou, occurrence: 3, move: Qxh7}
  - passage: '3'
    notices:
      - code: passed-over
        line: 455
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 463
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - {san: d4, line: 442}
      - {san: d5, line: 442}
      - {san: c4, line: 442}
      - {san: dxc4, line: 444}
      - {san: e4, line: 444}
      - {san: b5, line: 444}
      - {san: a4, line: 444}
      - san: bxa4
        line: 444
        variations:
          - - {san: c6, status: inferred, line: 449}
            - {san: axb5, line: 449}
            - {san: cxb5, line: 449}
            - {san: b3, line: 449}
            - {san: cxb3, line: 451}
            - {san: Bxb5+, line: 451}
            - {san: Bd7, line: 451}
            - {san: Qxb3, line: 451}
            - san: Bxb5
              line: 455
              variations:
                - - {san: Nc6, line: 460}
                  - {san: Be3, line: 460}
                  - {san: Rb8, line: 462}
                  - {san: Qa4, line: 462}
                  - {san: Qb6, line: 462}
                  - {san: Nc3, line: 462}
                  - san: e6
                    status: supplied
                    line: 463
                    candidates: [any]
                    note: The text tells no move of Black's before this, so one stands in for
                      it.
                    entry: {line: 463, text: thy, occurrence: 1, insert: e6}
                  - san: Bxc6
                    status: ambiguous
                    line: 463
                    note: The words fit another move if 11... e6, which is not certain, is changed.
                    entry: {line: 463, text: thy, occurrence: 1, move: Bxc6}
                  - san: Qxc6
                    status: ambiguous
                    line: 463
                    note: The words fit another move if 11... e6, which is not certain, is changed.
                    entry: {line: 463, text: his, occurrence: 2, move: Qxc6}
                  - san: Qxa7
                    status: ambiguous
                    line: 463
                    note: The words fit another move if 11... e6, which is not certain, is changed.
                    entry: {line: 463, text: thy, occurrence: 3, move: Qxa7}
                  - san: Ke7
                    status: ambiguous
                    line: 463
                    candidates: [Ke7, Kd8]
                    note: The words fit Ke7 and Kd8, and nothing later decides.
                    entry: {line: 463, text: fall, move: Ke7}
                  - san: Nge2
                    status: ambiguous
                    line: 463
                    note: Words before it that look like a move are left out, so its place is
                      not certain.
                    entry: {line: 463, text: thou, move: Nge2}
            - {san: Qxb5+, line: 455}
            - {san: Qd7, line: 455}
      - {san: Bxc4, line: 444}
      - san: Nc6
        status: supplied
        line: 444
        candidates: [any]
        note: Gambett makes out no move of Black's before this, so one stands in for it.
        entry: {line: 444, text: playing, insert: Nc6}
      - {san: Nc3, line: 444}
  - passage: '4'
    fen: rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1
    notices:
      - code: passed-over
        line: 521
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 521
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 524
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: false-mate
        line: 528
        note: no move gives mate at once, so these words are taken to foretell a later one
      - code: passed-over
        line: 528
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 528
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: false-mate
        line: 528
        note: no move gives mate at once, so these words are taken to foretell a later one
    moves:
      - {san: e5, line: 474}
      - {san: e4, line: 474}
      - {san: Nf6, line: 474}
      - {san: f4, line: 474}
      - san: Nxe4
        line: 479
        variations:
          - - {san: exf4, line: 490}
            - {san: d4, line: 490}
            - san: Nxe4
              line: 495
              variations:
                - - {san: g5, line: 507}
                  - {san: e5, line: 509}
                  - {san: Qe7, line: 509}
                  - {san: Qe2, line: 509}
                  - {san: Nd5, line: 509}
                  - {san: c4, line: 509}
                  - san: Qb4+
                    line: 509
                    variations:
                      - - {san: Nb4, line: 520}
                        - {san: d5, line: 520}
                        - {san: Bg7, line: 520}
                        - {san: a3, line: 520}
                        - san: N4a6
                          status: ambiguous
                          line: 521
                          candidates: [N4a6, N8a6]
                          note: The words fit N4a6 and N8a6, and nothing later decides.
                          entry: {line: 521, text: his, occurrence: 1, move: N4a6}
                        - {san: Nf3, line: 521}
                        - {san: g4, line: 521}
                        - {san: Nd4, line: 521}
                        - san: Bxe5
                          status: ambiguous
                          line: 522
                          note: Words before it that look like a move are left out, so its place
                            is not certain.
                          entry: {line: 522, text: he, move: Bxe5}
                        - {san: Nf5, line: 524}
                        - {san: Qf6, line: 524}
                        - {san: Bxf4, line: 524}
                        - {san: Qxf5, line: 524}
                        - {san: Bxe5, line: 524}
                        - {san: Rg8, line: 524}
                        - san: Bd6+
                          status: ambiguous
                          line: 524
                          note: The move does not agree with all that the sentence says of it.
                            Words before it that look like a move are left out, so its place is
                            not certain.
                          entry: {line: 524, text: ſhall, occurrence: 3, move: Bd6+}
                        - {san: Kf7, line: 524}
                        - {san: Qe7+, line: 526}
                        - {san: Kg6, line: 526}
                        - {san: Qe3, line: 526}
                        - san: cxd6
                          status: inferred
                          line: 526
                          variations:
                            - - {san: Qg5, line: 526}
                              - {san: Bd3+, line: 526}
                              - {san: Kh5, line: 526}
                              - {san: Bf4, line: 526}
                              - {san: Qf6, line: 528}
                              - {san: Rf1, line: 528}
                              - san: Qg7
                                status: ambiguous
                                line: 528
                                candidates: [Qg7, Qf7, Qh8, Qh4+, Qb6, Qf8, Qd8, Qe7, Qh6, Qg6,
                                  Qf5, Qe6, Qd6, Qc6, Qg5, Qe5, Qd4, Qc3+]
                                note: The words fit Qg7, Qf7, Qh8, Qh4+, Qb6, Qf8, Qd8 and 11
                                  others, and nothing later decides.
                                entry: {line: 528, text: he, occurrence: 2, move: Qg7}
                        - {san: Bd3, line: 526}
                  - {san: Kf2, line: 514}
                  - {san: Ne7, line: 514}
                  - {san: Qh5+, line: 514}
                  - {san: Kd8, line: 516}
                  - {san: Qxg5, line: 516}
            - {san: Qh5+, line: 495}
            - san: g6
              line: 495
              variations:
                - - {san: Ke7, line: 497}
                  - {san: Qe5+, line: 497}
                  - san: Kf7
                    status: decided
                    line: 497
                    note: 'The corrections file decides it, on the authority of Gambett''s corpus
                      (model-labelled): From e7 the King can reach f7, but not g7.'
      - {san: Qh5+, line: 479}
      - {san: g6, line: 479}
      - {san: Qxe5+, line: 481}
      - {san: Qe7, line: 481}
      - {san: Qxh8, line: 481}
      - san: Ng3+
        status: decided
        line: 485
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The Knight goes on to take the Rook on h1, so he stands on g3.'
        variations:
          - - san: Qh4+
              status: ambiguous
              line: 501
              note: The line does not fit where the text puts it, but does after 6. Qxh8.
              entry: {line: 501, text: geue, occurrence: 1, after: e5 e4 Nf6 f4 Nxe4 Qh5+ g6 Qxe5+
                  Qe7 Qxh8}
            - {san: Kd1, line: 501}
            - san: Nf2+
              status: decided
              line: 501
              note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
                The check is given: the King answers it, and the Knight takes the Rook from f2.'
            - {san: Ke2, line: 501}
            - {san: Nxh1, line: 501}
            - {san: Qe5+, line: 501}
      - {san: Be2, line: 485}
      - {san: Nxh1, line: 485}
      - {san: Qe5, line: 485}
      - {san: Qxe5, line: 485}
      - {san: fxe5, line: 485}
  - passage: '5'
    fen: rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    notices:
      - code: passed-over
        line: 545
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 545
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - san: e4
        status: decided
        line: 541
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The pawn given is taken to be the King''s Bishop''s, which chapter 4 calls the custom.'
      - {san: d6, line: 541}
      - {san: d4, line: 541}
      - san: Nf6
        status: decided
        line: 541
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          Black''s Knight leaves home for f6, and cannot reach f3.'
      - {san: Nc3, line: 541}
      - {san: e5, line: 541}
      - {san: dxe5, line: 541}
      - {san: dxe5, line: 541}
      - {san: Qxd8+, line: 541}
      - {san: Kxd8, line: 541}
      - san: Bd3
        status: decided
        line: 541
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          White''s Bishop goes to d3, from which he is later driven to c2.'
      - {san: c6, line: 541}
      - {san: Nge2, line: 541}
      - {san: Kc7, line: 541}
      - {san: Ng3, line: 543}
      - {san: Be6, line: 543}
      - {san: Ke2, line: 543}
      - {san: Bg4+, line: 543}
      - {san: f3, line: 543}
      - san: Be6
        status: ambiguous
        line: 543
        candidates: [Be6, Kd8, Ng8]
        note: The words fit Be6, Kd8 and Ng8, and nothing later decides.
        entry: {line: 543, text: 'retyre,', move: Be6}
      - {san: h3, line: 543}
      - {san: Nbd7, line: 543}
      - {san: Be3, line: 543}
      - {san: Bb4, line: 543}
      - {san: Nd1, line: 543}
      - {san: c5, line: 543}
      - {san: c3, line: 545}
      - san: Ba5
        status: ambiguous
        line: 545
        note: Words before it that look like a move are left out, so its place is not certain.
        entry: {line: 545, text: he, occurrence: 2, move: Ba5}
      - {san: Nf2, line: 546}
      - {san: c4, line: 546}
      - {san: Bc2, line: 546}
      - {san: b5, line: 551}
      - {san: a3, line: 551}
      - {san: h5, line: 556}
      - {san: h4, line: 556}
      - {san: Bb6, line: 558}
      - san: Nh3
        line: 558
        variations:
          - - san: Kd2
              status: supplied
              line: 558
              candidates: [any]
              note: Gambett makes out no move of White's before this, so one stands in for it.
              entry: {line: 558, text: he, occurrence: 2, insert: Kd2}
            - san: Bxe3+
              status: ambiguous
              line: 558
              note: The words may only speak of this move, and one beside it is supplied.
              entry: {line: 558, text: he, occurrence: 2, move: Bxe3+}
            - san: Kxe3
              status: ambiguous
              line: 558
              note: Another reading of the game, nearly as likely, has another move here.
              entry: {line: 558, text: thou, occurrence: 1, move: Kxe3}
      - {san: Bxh3, line: 558}
      - {san: Rxh3, line: 558}
  - passage: '6'
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1
    notices:
      - code: passed-over
        line: 588
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 593
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - san: e5
        status: decided
        line: 569
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          Black plays his King''s Knight, so the Knight given is the Queen''s.'
      - {san: e3, line: 569}
      - {san: d5, line: 569}
      - {san: d4, line: 569}
      - san: exd4
        line: 574
        variations:
          - - {san: e4, line: 582}
            - {san: c4, line: 582}
            - {san: c6, line: 582}
            - san: cxd5
              status: supplied
              line: 584
              note: Gambett makes out no move of White's before this, so one stands in for it.
              entry: {line: 584, text: he, insert: cxd5}
            - san: cxd5
              status: ambiguous
              line: 584
              note: It takes a man whom only an uncertain move has brought there.
              entry: {line: 584, text: he, move: cxd5}
            - {san: Nc3, line: 584}
            - san: Nf6
              line: 593
              variations:
                - - {san: Bd6, line: 588}
                  - {san: Nxd5, line: 588}
                  - {san: Qh4+, line: 588}
                  - {san: Kd2, line: 588}
                  - {san: Bxh2, line: 588}
                  - {san: Nc7+, line: 588}
                  - {san: Bxc7, line: 588}
            - {san: Bb5+, line: 595}
            - san: Bd7
              line: 599
              variations:
                - - san: Ke7
                    status: decided
                    line: 599
                    note: 'The corrections file decides it, on the authority of Gambett''s corpus
                      (model-labelled): The King steps to e7, and reaches his third house only
                      after the next check.'
                  - {san: b3, line: 599}
                  - san: Bf5
                    status: supplied
                    line: 599
                    candidates: [any]
                    note: 'The corrections file decides it, on the authority of Gambett''s corpus
                      (model-labelled): A "not" is lost. The check that the Queen''s move would
                      avoid is given, and the next paragraph has him make that move. The text
                      leaves the move open, and Bf5 stands in for it.'
                    entry: {line: 599, text: he, occurrence: 3, move: Bf5}
                    variations:
                      - - {san: Qa5, line: 604}
                        - {san: Bd2, line: 604}
                        - san: Ng4
                          status: supplied
                          line: 604
                          candidates: [any]
                          note: 'The corrections file decides it, on the authority of Gambett''s
                            corpus (model-labelled): Black makes some move, and leaves his Queen
                            where she is. The text leaves the move open, and Ng4 stands in for
                            it.'
                          entry: {line: 604, text: he, occurrence: 2, move: Ng4}
                        - san: Nxd5+
                          status: ambiguous
                          line: 604
                          note: Too much before it is not understood for the board to show which
                            move the words mean.
                          entry: {line: 604, text: thou, occurrence: 2, move: Nxd5+}
                  - san: Ba3+
                    status: decided
                    line: 599
                    note: 'The corrections file decides it, on the authority of Gambett''s corpus
                      (model-labelled): A "not" is lost. The check that the Queen''s move would
                      avoid is given, and the next paragraph has him make that move.'
                  - san: Ke6
                    status: ambiguous
                    line: 599
                    note: The words fit another move if 8... Bf5, which is not certain, is changed.
                    entry: {line: 599, text: ſet, occurrence: 2, move: Ke6}
                  - san: Bxf8
                    status: ambiguous
                    line: 599
                    note: The words fit another move if 8... Bf5, which is not certain, is changed.
                    entry: {line: 599, text: ye, move: Bxf8}
                  - san: Qxf8
                    status: ambiguous
                    line: 599
                    candidates: [Qxf8, Rxf8]
                    note: The words fit Qxf8 and Rxf8, and nothing later decides.
                    entry: {line: 599, text: ye, part: 2, move: Qxf8}
            - {san: Qa4, line: 599}
      - {san: exd4, line: 574}
      - {san: Qh4+, line: 575}
      - {san: g3, line: 575}
      - {san: Qe4+, line: 577}
      - {san: Qe2, line: 577}
      - san: Qxe2+
        status: ambiguous
        line: 577
        note: Words before it that look like a move are left out, so its place is not certain.
        entry: {line: 577, text: ye, move: Qxe2+}
  - passage: '7'
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1
    notices:
      - code: passed-over
        line: 616
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 618
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: stray-move
        line: 626
        note: this move has no place in the game, and is left out
    moves:
      - san: e5
        status: decided
        line: 615
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          Black plays his King''s Knight, so the Knight given is the Queen''s.'
      - {san: d3, line: 615}
      - san: f5
        line: 615
        variations:
          - - {san: d5, line: 622}
            - {san: Nf3, line: 622}
            - san: e4
              status: supplied
              line: 626
              note: Gambett makes out no move of Black's before this, so one stands in for it.
              entry: {line: 626, text: thy, occurrence: 2, insert: e4}
              variations:
                - - {san: Bd6, line: 632}
                  - {san: e4, line: 632}
                  - {san: c6, line: 632}
                  - {san: c4, line: 632}
                  - {san: d4, line: 633}
                  - {san: Bg5, line: 633}
                  - {san: f6, line: 635}
                  - {san: Bh4, line: 635}
                  - san: g5
                    status: decided
                    line: 636
                    note: 'The corrections file decides it, on the authority of Gambett''s corpus
                      (model-labelled): It is the Knight''s pawn that goes two steps and drives
                      the Bishop from h4.'
                  - {san: Bg3, line: 636}
                  - {san: f5, line: 636}
                  - {san: exf5, line: 636}
                  - {san: Bxf5, line: 636}
                  - {san: Nbd2, line: 636}
                  - san: e4
                    status: supplied
                    line: 638
                    note: The text leaves the move open, and e4 stands in for it. The words only
                      hint at a move, and name neither a man nor a house.
                    entry: {line: 638, text: he, occurrence: 1, move: e4}
                  - san: dxe4
                    status: ambiguous
                    line: 638
                    note: It takes a man whom only an uncertain move has brought there.
                    entry: {line: 638, text: thou, occurrence: 1, move: dxe4}
                  - {san: Bxe4, line: 638}
                  - {san: Nxe4, line: 638}
                  - san: g4
                    status: supplied
                    line: 638
                    candidates: [any]
                    note: Gambett makes out no move of Black's before this, so one stands in for
                      it.
                    entry: {line: 638, text: thou, occurrence: 3, insert: g4}
                  - san: Nxd4
                    status: ambiguous
                    line: 638
                    note: Too much before it is not understood for the board to show which move
                      the words mean.
                    entry: {line: 638, text: thou, occurrence: 3, move: Nxd4}
            - san: dxe4
              status: ambiguous
              line: 626
              note: It takes a man whom only an uncertain move has brought there.
              entry: {line: 626, text: thy, occurrence: 2, move: dxe4}
            - {san: dxe4, line: 626}
            - {san: Qxd8+, line: 626}
            - {san: Kxd8, line: 626}
            - {san: Ng5, line: 626}
            - san: Bf5
              status: ambiguous
              line: 626
              note: Words before it that look like a move are left out, so its place is not certain.
              entry: {line: 626, text: he, occurrence: 3, move: Bf5}
              variations:
                - - {san: Nf6, line: 626}
                  - {san: Nxf7+, line: 626}
      - {san: e4, line: 615}
      - {san: fxe4, line: 616}
      - {san: Qh5+, line: 616}
      - {san: g6, line: 616}
      - {san: Qxe5+, line: 616}
      - {san: Qe7, line: 616}
      - san: Qxc7
        status: ambiguous
        line: 616
        candidates: [Qxc7, Qxe4]
        note: The words fit Qxc7 and Qxe4, and nothing later decides.
        entry: {line: 616, text: thou, occurrence: 4, move: Qxc7}
  - passage: '8'
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1
    notices:
      - code: passed-over
        line: 654
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 654
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - san: e5
        status: decided
        line: 651
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          Black plays his King''s Knight, so the Knight given is the Queen''s.'
      - {san: e4, line: 651}
      - {san: Nf6, line: 651}
      - {san: Nc3, line: 651}
      - {san: Bc5, line: 651}
      - {san: Bc4, line: 651}
      - {san: c6, line: 651}
      - {san: Bb3, line: 651}
      - {san: d5, line: 651}
      - {san: d3, line: 651}
      - {san: dxe4, line: 651}
      - {san: dxe4, line: 651}
      - san: h6
        status: decided
        line: 654
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The pawn on h6 keeps the Bishop from g5, and later goes one step more to guard g4.'
      - {san: Nf3, line: 654}
      - san: Bg4
        status: decided
        line: 654
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          Black''s Bishop goes to g4, where the Rook''s pawn attacks him; g5 is of the other colour.'
      - {san: h3, status: inferred, line: 654}
      - {san: Bh5, line: 654}
      - {san: g4, line: 654}
      - san: Nxg4
        status: ambiguous
        line: 659
        note: Words before it that look like a move are left out, so its place is not certain.
        entry: {line: 659, text: taking, move: Nxg4}
      - {san: hxg4, line: 659}
      - {san: Bxg4, line: 661}
      - san: Rb1
        status: ambiguous
        line: 661
        candidates: [Rb1, Rg1]
        note: The words fit Rb1 and Rg1, and nothing later decides. The reading makes no use of
          "in", "the", "roume", "of", "ſayde", "Biſhoppe".
        entry: {line: 661, text: thou, occurrence: 1, move: Rb1}
      - san: h5
        status: ambiguous
        line: 661
        candidates: [h5, a6]
        note: The words fit h5 and a6, and nothing later decides.
        entry: {line: 661, text: he, occurrence: 2, move: h5}
      - san: Qd3
        status: ambiguous
        line: 661
        candidates: [Qd3, Qd6]
        note: The words fit Qd3 and Qd6, and nothing later decides.
        entry: {line: 661, text: thou, occurrence: 2, move: Qd3}
