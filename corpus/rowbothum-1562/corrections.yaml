# Corrections to The Pleasaunt and Wittie Playe of the Cheasts Renewed (1562), for
#     gambett translate A19788.xml --corrections rowbothum-1562
# They stand off from the text: the lines are those of the EEBO-TCP file A19788.xml.
# The book has no errata. Every entry is editorial and model-labelled, and checked by replay.
format_version: 1
source: A19788
by: Gambett's corpus (model-labelled)
corrections:

  # THE ODDS, where the book does not say which man is given. The reader holds White throughout.

  - line: 535
    text: Chapter
    fen: rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    reason: The pawn given is taken to be the King's Bishop's, which chapter 4 calls the custom.
  - line: 565
    text: Chapter
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1
    reason: Black plays his King's Knight, so the Knight given is the Queen's.
  - line: 611
    text: Chapter
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1
    reason: Black plays his King's Knight, so the Knight given is the Queen's.
  - line: 645
    text: Chapter
    fen: r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1
    reason: Black plays his King's Knight, so the Knight given is the Queen's.

  # THE BOOK'S SLIPS.

  - line: 374
    text: thirde
    read: fourth
    reason: From a5 the Queen reaches c5, not c6, to which the next pawn move drives her.
  - line: 444
    text: shal take
    read: shal loose
    reason: The pawn, on a4, is Black's own, and the men brought against it are White's.
  - line: 485
    text: his kinges Knighte
    read: thy kinges Knighte
    reason: The Knight goes on to take the Rook on h1, so he stands on g3.
  - line: 497
    text: of his knight
    read: of his bishop
    reason: From e7 the King can reach f7, but not g7.
  - line: 501
    text: not checke with his
    read: checke with his
    reason: "The check is given: the King answers it, and the Knight takes the Rook from f2."
  - line: 541
    text: thy kinges Bishoppe
    read: his kinges Bishoppe
    reason: Black's Knight leaves home for f6, and cannot reach f3.
  - line: 541
    text: house of his Queene
    read: house of thy Queene
    reason: White's Bishop goes to d3, from which he is later driven to c2.
  - line: 593
    text: "or his queenes Bishoppe to the thyrd house of the Kynge"
    read: ""
    reason: >-
      The author gives one answer to this 6... Be6 and to 6... Nf6. It is shown after the Knight's
      move, because it later drives the King to e6.
  - line: 599
    text: Kyng in his thyrde
    read: Kyng in his seconde
    reason: The King steps to e7, and reaches his third house only after the next check.
  - line: 599
    text: set hys
    after_ply: 12
    reason: The King's step is made instead of the Bishop's cover.
  - line: 599
    text: >-
      hys Queene into the fourth house of his queenes Rooke, for to auoyde the checke, whiche thou
      wouldest geue him with
    read: where he will, thou shalte geue him checke with
    reason: >-
      A "not" is lost. The check that the Queen's move would avoid is given, and the next paragraph
      has him make that move.
  - line: 604
    text: take not hys Quene from thence
    read: playe where he will
    reason: Black makes some move, and leaves his Queen where she is.
  - line: 636
    text: other kynges Knight
    read: Paune of his kynges Knight
    reason: It is the Knight's pawn that goes two steps and drives the Bishop from h4.
  - line: 654
    text: Rooke one steppe
    read: Rookes Paune one steppe
    reason: The pawn on h6 keeps the Bishop from g5, and later goes one step more to guard g4.
  - line: 654
    text: his kynges Knighte
    read: thy kynges Knighte
    reason: Black's Bishop goes to g4, where the Rook's pawn attacks him; g5 is of the other colour.
