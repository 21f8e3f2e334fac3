# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
format_version: 2
games:
  - passage: gambit-1
    moves:
      - {san: e4, line: 9}
      - {san: e5, line: 10}
      - {san: f4, line: 12}
      - {san: exf4, line: 13}
      - {san: Nf3, line: 15}
      - {san: g5, line: 16}
      - {san: Bc4, line: 18}
      - {san: Bg7, line: 19}
      - {san: h4, line: 21}
      - {san: h6, line: 22}
      - {san: d4, line: 60}
      - {san: d6, line: 61}
      - san: c3
        status: decided
        line: 62
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The word for a single step is spoiled.'
      - {san: c6, line: 63}
      - {san: Qe2, line: 70}
      - {san: Bg4, line: 71}
      - {san: g3, line: 105}
      - {san: fxg3, line: 106}
      - {san: hxg5, line: 108}
      - {san: hxg5, line: 109}
      - {san: Rxh8, line: 111}
      - {san: Bxh8, line: 112}
      - {san: Bxg5, line: 114}
      - {san: Bf6, line: 115}
      - {san: Bxf6, line: 117}
      - {san: Qxf6, line: 118}
      - {san: Nbd2, line: 119}
      - {san: Nd7, line: 120}
      - {san: O-O-O, line: 122}
      - {san: O-O-O, line: 123}
      - {san: Rg1, line: 125}
      - {san: Qf4, line: 126}
      - {san: Qg2, line: 129}
      - {san: f5, line: 130}
      - {san: Qxg3, line: 132}
      - {san: Qxg3, line: 133}
      - san: Rxg3
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: fxe4
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Bxg8
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Bxf3
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Nxf3
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: exf3
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Bf7
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Rf8
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Rxf3
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Kc7
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Kd2
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: c5
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Bh5
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Rxf3
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
      - san: Bxf3
        status: decided
        line: 153
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled this page''s lines. The move numbers and the board give their order.'
  - passage: gambit-1-back-1
    parent: gambit-1
    inherited: e4 e5 f4 exf4 Nf3 g5
    moves:
      - {san: h4, line: 209}
      - {san: g4, line: 210}
      - {san: Ne5, line: 212}
      - {san: h5, line: 213}
      - {san: Bc4, line: 215}
      - {san: Rh7, line: 216}
      - {san: d4, line: 218}
      - {san: d6, line: 219}
      - {san: Nd3, line: 220}
      - {san: Qe7, line: 221}
      - {san: Nc3, line: 223}
      - {san: Nf6, line: 224}
      - {san: Qe2, line: 226}
      - {san: f3, line: 227}
      - {san: gxf3, line: 229}
      - {san: gxf3, line: 230}
      - san: Qxf3
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Bg4
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Qe3
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Bh6
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Nf4
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: c6
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Bd2
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Bxf4
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Qxf4
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: d5
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Bd3
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Nxe4
        status: decided
        line: 234
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR has shuffled and cut this page''s lines. The board supplies the lost men.'
      - san: Nxe4
        status: ambiguous
        line: 257
        candidates: [Nxe4, Bxe4]
        note: The words fit Nxe4 and Bxe4, and nothing later decides. No colour is named, and
          words before these were not read.
        entry: {line: 257, text: The, occurrence: 1, move: Nxe4}
      - san: f5
        status: ambiguous
        line: 258
        note: No colour is named, and words before these were not read.
        entry: {line: 258, text: The, move: f5}
  - passage: gambit-1-back-2
    parent: gambit-1
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4
    moves:
      - san: g4
        status: supplied
        line: 267
        note: This cannot be read as a move (the words are known, but not their order), so g4
          stands in for it.
        entry: {line: 267, text: Bl., move: g4}
      - {san: Ne5, line: 269}
      - {san: Qh4+, line: 271}
      - {san: Kf1, line: 273}
      - {san: Nh6, line: 274}
      - {san: d4, line: 276}
      - {san: d6, line: 277}
      - {san: Nd3, line: 279}
      - {san: f3, line: 280}
      - {san: g3, line: 282}
      - {san: Qh3+, line: 283}
      - {san: Kf2, line: 285}
      - {san: Qg2+, status: inferred, line: 286}
      - {san: Ke3, line: 291}
      - {san: Ng8, line: 292}
      - {san: Nf4, line: 294}
      - {san: Bh6, line: 295}
      - {san: Bf1, line: 297}
      - {san: Qxh1, line: 299}
      - {san: Bb5+, line: 301}
  - passage: gambit-1-back-4
    parent: gambit-1
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 Bg7 h4 h6
    moves:
      - {san: d4, line: 310}
      - {san: c6, line: 311}
      - {san: e5, line: 313}
      - {san: b5, line: 314}
      - {san: Bb3, line: 316}
      - {san: a5, line: 317}
      - {san: a4, line: 319}
      - {san: b4, line: 320}
      - {san: Nbd2, line: 322}
      - san: Ba6
        status: decided
        line: 323
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          The OCR''s E is a B: no other letter of a man is like it.'
      - {san: Ne4, line: 325}
      - san: Qb6
        status: ambiguous
        line: 326
        note: The author allows any other move.
        entry: {line: 326, text: The, move: Qb6}
      - {san: Nd6+, line: 329}
  - passage: gambit-1-back-5
    parent: gambit-1
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 Bg7 h4 h6 d4 d6
    notices:
      - code: unknown-word
        line: 355
        note: the words the printed phrase were not understood
    moves:
      - {san: c3, line: 342}
      - {san: Bg4, line: 343}
      - {san: Qb3, line: 346}
      - {san: Bh5, line: 347}
      - {san: hxg5, line: 349}
      - {san: hxg5, line: 350}
      - {san: Rxh5, line: 352}
      - {san: Rxh5, line: 353}
      - san: Bxf7+
        status: ambiguous
        line: 355
        note: The words the printed phrase were not understood.
        entry: {line: 355, text: The, occurrence: 1, move: Bxf7+}
