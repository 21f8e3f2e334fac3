# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
format_version: 1
games:
  - passage: 2a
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
            - {san: dxe5, line: 357}
            - {san: Nd7, line: 357}
            - {san: Nc3, line: 357}
            - {san: fxe5, line: 357}
            - {san: Nd5, line: 357}
            - {san: Qd6, line: 357}
            - {san: fxe5, line: 357}
            - san: Nxe5
              line: 362
              variations:
                - - san: Qe6
                    status: ambiguous
                    line: 379
                    note: The line is shown after 11. fxe5, but fits as well after 12. Bf4.
                  - san: Nxc7+
                    status: ambiguous
                    line: 379
                    candidates: [Nxc7+, Nf6+]
                    note: The words fit Nxc7+ and Nf6+, and nothing later decides.
                - - san: Qg6
                    status: ambiguous
                    line: 379
                    note: The line is shown after 11. fxe5, but fits as well after 12. Bf4.
                  - {san: Qxg6+, line: 381}
                  - {san: hxg6, line: 381}
                  - {san: Nxc7+, line: 381}
                - - {san: Qxe5, line: 350}
                  - {san: Qxe5+, line: 350}
                  - {san: Nxe5, line: 350}
                  - {san: Nxc7+, line: 350}
                - - {san: Qc6, line: 354}
                  - san: Bb5
                    status: ambiguous
                    line: 367
                    note: The text seems out of order, and this is taken to answer line 354's
                      "if".
                  - {san: Qxb5, line: 367}
                  - {san: Nxc7+, line: 367}
                  - san: Kd8
                    status: supplied
                    line: 367
                    candidates: [Kd8, Kf7, Ke7]
                    note: The text tells no move of Black's before this, so one stands in for
                      it.
                  - {san: Nxb5, line: 367}
                - - {san: Qc5, line: 371}
                  - {san: Be3, line: 371}
                  - {san: Qa5+, line: 374}
                  - {san: Bd2, line: 374}
                  - san: Qc5
                    status: emended
                    line: 374
                    candidates: [Qc5, Qc3]
                    note: 'The printed phrase is read as Qc5: the house is the fourth, not the
                      third; as printed, no legal move fits. The words fit Qc5 and Qc3, and nothing
                      later decides.'
                  - {san: b4, line: 374}
                  - {san: Qc6, line: 374}
                  - {san: Bb5, line: 374}
                  - {san: Qxb5, line: 374}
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
      - san: Na5
        status: ambiguous
        line: 388
        note: This is taken to go on with the line, but may replace the move last supposed.
      - {san: Bxf7+, line: 388}
      - san: Kf8
        status: supplied
        line: 388
        candidates: [Kf8, Ke7]
        note: The text tells no move of Black's before this, so one stands in for it.
      - {san: Qa4, line: 388}
      - san: Kxf7
        line: 388
        variations:
          - - {san: c6, line: 388}
            - {san: b4, line: 388}
            - {san: Kxf7, line: 388}
            - {san: Qxa5, line: 388}
            - {san: Qxa5, line: 388}
      - {san: Qxa5, line: 388}
  - passage: 2c
    notices:
      - code: passed-over
        line: 400
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 405
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - {san: e4, line: 398}
      - {san: e5, line: 398}
      - {san: Nf3, line: 398}
      - {san: f6, status: inferred, line: 400}
      - {san: Nxe5, line: 400}
      - {san: fxe5, line: 400}
      - {san: Qh5+, line: 400}
      - san: g6
        line: 405
        variations:
          - - {san: Ke7, line: 412}
            - {san: Qxe5+, line: 412}
            - {san: Kf7, line: 414}
            - {san: Bc4+, line: 414}
            - san: Kg6
              line: 418
              variations:
                - - {san: d5, line: 425}
                  - {san: Bxd5+, line: 425}
                  - {san: Kg6, line: 425}
                  - {san: h4, line: 427}
                  - {san: h6, status: inferred, line: 427}
                  - {san: Bxb7, line: 427}
                  - san: Bxb7
                    line: 427
                    variations:
                      - - {san: Bd7, line: 427}
                        - {san: Qa5, line: 427}
                        - san: a6
                          status: supplied
                          line: 427
                          candidates: [any]
                          note: The text tells no move of Black's before this, so one stands in
                            for it.
                        - {san: Bxa8, line: 427}
                  - {san: Qf5#, line: 427}
            - {san: Qf5+, line: 418}
            - {san: Kh6, line: 418}
            - {san: d3+, line: 418}
            - {san: g5, line: 418}
            - {san: h4, line: 418}
            - {san: d5, line: 418}
            - {san: hxg5+, line: 418}
            - {san: Kg7, line: 420}
            - {san: Qe5+, line: 420}
            - {san: Nf6, line: 420}
            - {san: gxf6+, line: 420}
            - {san: Qxf6, line: 420}
            - {san: Qxf6+, line: 420}
            - {san: Kxf6, line: 420}
            - {san: Bxd5, line: 420}
      - {san: Qxe5+, line: 405}
      - {san: Qe7, line: 405}
      - {san: Qxh8, line: 407}
      - {san: Qxe4+, line: 407}
      - {san: Kd1, line: 407}
      - {san: Ne7, line: 407}
      - {san: Qxh7, line: 407}
  - passage: '3'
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
                  - san: g6
                    status: supplied
                    line: 463
                    candidates: [any]
                    note: The text tells no move of Black's before this, so one stands in for
                      it.
                  - san: Bxc6
                    status: ambiguous
                    line: 463
                    note: The words fit another move if 11... g6, which is not certain, is changed.
                  - san: Qxc6
                    status: ambiguous
                    line: 463
                    note: The words fit another move if 11... g6, which is not certain, is changed.
                  - san: Qxa7
                    status: ambiguous
                    line: 463
                    note: The words fit another move if 11... g6, which is not certain, is changed.
                  - san: Kd8
                    status: ambiguous
                    line: 463
                    note: The words fit another move if 11... g6, which is not certain, is changed.
                  - {san: Nge2, line: 463}
            - {san: Qxb5+, line: 455}
            - {san: Qd7, line: 455}
      - {san: Bxc4, line: 444}
      - san: Qxd4
        status: emended
        line: 444
        note: 'The printed phrase is read as Qxd4: the man taken is the Queen''s pawn, not the
          Knight''s pawn; as printed, no legal move fits.'
      - {san: Nc3, line: 444}
  - passage: '4'
    fen: rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1
    complete: false
    notices:
      - code: illegal-move
        line: 497
        note: 'understood as: the King moves to the second square of the Knight''s file; but his
          King, on e7, cannot reach b7 or g7; too little bears out a repair: 6... Kf7, if the
          file is the Bishop''s, not the Knight''s'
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
                  - san: Qe7
                    status: emended
                    line: 509
                    note: 'The printed phrase is read as Qe7: the house is counted from the other
                      side of the board; as printed, no legal move fits.'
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
                        - {san: Nf3, line: 521}
                        - {san: g4, line: 521}
                        - {san: Nd4, line: 521}
                        - {san: Bxe5, line: 522}
                        - {san: Nf5, line: 524}
                        - {san: Qf6, line: 524}
                        - {san: Bxf4, line: 524}
                        - {san: Qxf5, line: 524}
                        - {san: Bxe5, line: 524}
                        - {san: Rg8, line: 524}
                        - {san: Bd6+, line: 524}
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
                              - san: Qd8
                                status: ambiguous
                                line: 528
                                candidates: [Qd8, Qf7, Qg7, Qb6, Qh8, Qf8, Qd6, Qg6, Qg5, Qh6,
                                  Qe6, Qc6, Qe7, Qe5, Qd4, Qf5, Qh4+, Qc3+]
                                note: The words fit Qd8, Qf7, Qg7, Qb6, Qh8, Qf8, Qd6 and 11 others,
                                  and nothing later decides.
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
      - {san: Qh5+, line: 479}
      - {san: g6, line: 479}
      - {san: Qxe5+, line: 481}
      - {san: Qe7, line: 481}
      - {san: Qxh8, line: 481}
      - san: Ng3+
        status: emended
        line: 485
        note: 'The printed phrase is read as Ng3+: the house is counted from the other side of
          the board; as printed, no legal move fits.'
        variations:
          - - {san: Qh4+, line: 501}
            - {san: Kd1, line: 501}
            - san: Qxh2
              status: supplied
              line: 501
              candidates: [Qxh2, Nf2+]
              note: The text leaves the move open, and Qxh2 stands in for it.
            - {san: Ke2, line: 501}
            - san: Qxh1
              status: ambiguous
              line: 501
              note: The words fit another move if 7... Qxh2, which is not certain, is changed.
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
    moves:
      - {san: e4, line: 541}
      - {san: d6, line: 541}
      - {san: d4, line: 541}
      - san: Nf6
        status: emended
        line: 541
        note: 'The printed phrase is read as Nf6: the house is counted from the other side of
          the board; as printed, no legal move fits.'
      - {san: Nc3, line: 541}
      - {san: e5, line: 541}
      - {san: dxe5, line: 541}
      - {san: dxe5, line: 541}
      - {san: Qxd8+, line: 541}
      - {san: Kxd8, line: 541}
      - san: Bd3
        status: emended
        line: 541
        note: 'The printed phrase is read as Bd3: the house is counted from the other side of
          the board; as printed, no legal move fits.'
      - {san: c6, line: 541}
      - {san: Nge2, line: 541}
      - {san: Kc7, line: 541}
      - {san: Ng3, line: 543}
      - {san: Be6, line: 543}
      - {san: Ke2, line: 543}
      - {san: Bg4+, line: 543}
      - {san: f3, line: 543}
      - san: Be6
        status: supplied
        line: 543
        candidates: [Be6, Bf5, Ng8, Ne8, Kc8, Kd8]
        note: The text leaves the move open, and Be6 stands in for it.
      - {san: h3, line: 543}
      - {san: Nbd7, line: 543}
      - {san: Be3, line: 543}
      - {san: Bb4, line: 543}
      - {san: Nd1, line: 543}
      - {san: c5, line: 543}
      - {san: c3, line: 545}
      - {san: Ba5, line: 545}
      - {san: Nf2, line: 546}
      - {san: c4, line: 546}
      - {san: Bc2, line: 546}
      - {san: b5, line: 551}
      - {san: a3, line: 551}
      - {san: h5, line: 556}
      - {san: h4, line: 556}
      - {san: Bb6, line: 558}
      - {san: Nh3, line: 558}
      - {san: Bxh3, line: 558}
      - {san: Rxh3, line: 558}
  - passage: '6'
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1
    notices:
      - code: passed-over
        line: 606
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - {san: e5, line: 569}
      - {san: e3, line: 569}
      - {san: d5, line: 569}
      - {san: d4, line: 569}
      - san: exd4
        line: 574
        variations:
          - - {san: e4, line: 582}
            - {san: c4, line: 582}
            - {san: c6, line: 582}
            - {san: cxd5, line: 584}
            - {san: cxd5, line: 584}
            - {san: Nc3, line: 584}
            - san: Bd6
              line: 588
              variations:
                - - san: Nf6
                    status: ambiguous
                    line: 593
                    candidates: [Nf6, Be6]
                    note: The words fit Nf6 and Be6, and nothing later decides.
                  - {san: Bb5+, line: 595}
                  - san: Bd7
                    line: 599
                    variations:
                      - - san: Ke7
                          status: emended
                          line: 599
                          note: 'The printed phrase is read as Ke7: the house is the second, not
                            the third; as printed, no legal move fits.'
                        - {san: b3, line: 599}
                        - {san: Qa5, line: 599}
                        - san: Ba3+
                          line: 599
                          variations:
                            - - {san: Bd2, line: 604}
                              - san: a6
                                status: supplied
                                line: 604
                                candidates: [any]
                                note: The text leaves the move open, and a6 stands in for it.
                              - {san: Nxd5+, line: 604}
                        - san: Ke6
                          status: ambiguous
                          line: 599
                          note: The words fit another move if 6... Nf6, which is not certain,
                            is changed.
                        - {san: Bxf8, line: 599}
                  - {san: Qa4, line: 599}
            - {san: Nxd5, line: 588}
            - {san: Qh4+, line: 588}
            - {san: Kd2, line: 588}
            - {san: Bxh2, line: 588}
            - {san: Nc7+, line: 588}
      - {san: exd4, line: 574}
      - {san: Qh4+, line: 575}
      - {san: g3, line: 575}
      - {san: Qe4+, line: 577}
      - {san: Qe2, line: 577}
      - {san: Qxe2+, line: 577}
      - san: Nxe2
        status: ambiguous
        line: 577
        candidates: [Nxe2, Bxe2, Kxe2]
        note: The words fit Nxe2, Bxe2 and Kxe2, and nothing later decides.
  - passage: '7'
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1
    complete: false
    notices:
      - code: unplaced-line
        line: 626
        note: this line fits after none of the moves told before it
    moves:
      - {san: e5, line: 615}
      - {san: d3, line: 615}
      - san: f5
        line: 615
        variations:
          - - {san: d5, line: 622}
            - san: Nf3
              line: 622
              variations:
                - - {san: Nf3, line: 622}
                  - san: Bd6
                    status: ambiguous
                    line: 632
                    note: The line does not fit where the text puts it, but does after 3. Nf3.
                  - {san: e4, line: 632}
                  - {san: c6, line: 632}
                  - {san: c4, line: 632}
                  - {san: d4, line: 633}
                  - {san: Bg5, line: 633}
                  - {san: f6, line: 635}
                  - {san: Bh4, line: 635}
                  - san: Ne7
                    status: ambiguous
                    line: 636
                    candidates: [Ne7, Nh6]
                    note: The words fit Ne7 and Nh6, and nothing later decides.
                  - {san: Bg3, line: 636}
                  - {san: f5, line: 636}
                  - {san: exf5, line: 636}
                  - {san: Bxf5, line: 636}
                  - {san: Nbd2, line: 636}
                  - san: e4
                    status: supplied
                    line: 638
                    note: The text tells no move of Black's before this, so one stands in for
                      it.
                  - {san: dxe4, line: 638}
                  - san: Bxe4
                    line: 638
                    variations:
                      - - san: a6
                          status: supplied
                          line: 638
                          candidates: [any]
                          note: The text leaves the move open, and a6 stands in for it. The line
                            is shown after 11. dxe4, but fits as well after 9. exf5.
                        - {san: Nxd4, line: 638}
                  - {san: Nxe4, line: 638}
      - {san: e4, line: 615}
      - {san: fxe4, line: 616}
      - {san: Qh5+, line: 616}
      - {san: g6, line: 616}
      - {san: Qxe5+, line: 616}
      - {san: Qe7, line: 616}
      - san: Qxe4
        status: ambiguous
        line: 616
        candidates: [Qxe4, Qxc7, dxe4]
        note: The words fit Qxe4, Qxc7 and dxe4, and nothing later decides.
        variations:
          - - san: Qxh8
              status: ambiguous
              line: 616
              note: The text says only that this move may be played.
  - passage: '8'
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1
    moves:
      - {san: e5, line: 651}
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
      - {san: Rg8, line: 654}
      - {san: Nf3, line: 654}
      - san: Bg4
        status: emended
        line: 654
        note: 'The printed phrase is read as Bg4: the house is counted from the other side of
          the board; as printed, no legal move fits.'
      - san: h3
        status: ambiguous
        line: 654
        candidates: [h3, a3]
        note: The words fit h3 and a3, and nothing later decides.
      - {san: Bh5, line: 654}
      - {san: g4, line: 654}
      - san: Nxg4
        line: 659
        variations:
          - - san: Bxg4
              status: ambiguous
              line: 661
              note: The line does not fit where the text puts it, but does after 10. g4.
            - san: Rg1
              status: ambiguous
              line: 661
              candidates: [Rg1, Rb1]
              note: The words fit Rg1 and Rb1, and nothing later decides. The reading makes no
                use of "Biſhoppe".
            - san: h6
              status: ambiguous
              line: 661
              candidates: [h6, a6]
              note: The words fit h6 and a6, and nothing later decides.
            - {san: Qd3, line: 661}
