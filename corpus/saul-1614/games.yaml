# Saul's six games. A move is `stated` unless it says otherwise.
format_version: 1
games:
  - passage: i
    opening: Scholar's mate, played by Black
    first: black
    result: 0-1
    commentary: >-
      Saul tells the mate to show that one move can stop an attack by two men. He twice leaves
      White's move open, since any careless one will do, and he gives the defence before the mate
      that follows without it. The Queen comes out on the Bishop's file; in Beale's version she comes
      out on the Rook's.
    moves:
      - san: e6
        words: for his first draft playeth his own Pawn into the third house in his own file
      - san: a3
        words: playeth his Queen's Dukes pawn into the third house in his own file
        note: Here "his own file" is the pawn's, not the King's.
      - san: Qf6
        words: >-
          brings forth his Queen, and placeth her in the third house, in the front of his Bishop's
          pawn
        note: Two verbs tell one move. The mate that Black intends is no move yet.
      - san: a4
        status: supplied
        words: playeth carelessly somewhere else
        candidates: [any]
        note: Any move will do that leaves the mate possible.
      - san: Bc5
        words: bringeth forth his own Bishop into the fourth house, before his Queen's bishop
      - san: a5
        status: supplied
        words: shall forget to hinder the black King's assault at his third draft
        candidates: [any]
        note: Any move will do that does not stop the mate.
        variations:
          - - san: e3
              words: by playing his own pawn into the third house in his own file
              note: The defence. The pawn cuts the Bishop off from f2.
      - san: Qxf2#
        words: by taking the white King's bishops pawn with his Queen

  - passage: xi
    opening: Fool's mate, with Black to begin
    first: black
    result: 1-0
    commentary: >-
      The shortest mate. Black begins, so White mates at his second draught. Beale prints the same
      four moves in 1656. Saul counts White's houses on to the fifth, where Beale names the same
      house from Black's side.
    moves:
      - san: f6
        words: advance his Bishop's Pawn into the third house, before his own Bishop
      - san: e3
        words: play his own Pawn into the third house before himself
      - san: g5
        words: play his Knights Pawn into the fourth house, before his own Knight
      - san: Qh5#
        words: play his Queen into the fift house, before his own Duke

  - passage: xviii
    opening: Petrov's Defence, Damiano Variation
    commentary: >-
      Black copies White's moves and loses his Queen to a discovered check. Saul does not name the
      author who held that the play cannot be prevented; it stands in Rowbothum's English Damiano
      of 1562. The trap does work against every retreat. Black need not retreat, though: after
      4... Qe7 5. Qxe4 d6 he wins the Knight back. Saul does not mention this.
    moves:
      - san: e4
        words: advance his own Pawn into the fourth house in his own file
      - san: e5
        words: advance his Pawn as far forth in the same manner
      - san: Nf3
        words: playeth his own Knight into the third house, before his own Bishop
      - san: Nf6
        words: bring forth his own Knight in the same order
      - san: Nxe5
        words: with his Knight taketh the black King's Pawn
      - san: Nxe4
        words: with his Knight taketh the white King's Pawn
      - san: Qe2
        words: bringeth forth his Queen, which he placeth in the second house in his own file
      - san: Nf6
        status: supplied
        words: his Knight to retreat into some place of more safety
        candidates: [Nf6, Nd6, Nc5, Ng5]
        note: Saul names no house, and the Knight has four retreats.
      - san: Nc6+
        words: advance his Knight into the third house, before the black King's Queens Bishop
        note: The house is counted from Black's side. The check is the Queen's, by discovery.
      - san: Be7
        status: supplied
        words: howsoever he covereth it
        candidates: [Be7, Qe7, Ne4]
        otherwise: [Ne6]
        note: Any cover will do. From c5 or g5 the Knight could also cover on e6.
      - san: Nxd8
        words: shall overthrow the black King's Queen
        otherwise: [Nxe7]
        note: If the Queen herself has covered, the Knight takes her on e7.

  - passage: xix
    opening: Philidor Defence
    commentary: >-
      The first of three answers to the play of chapter XVIII. Black guards his pawn instead of
      attacking White's, so the Knight cannot take it. The defence now bears the name of Philidor,
      who was born more than a century later.
    moves:
      - san: e4
        words: playeth his own pawn into the fourth house before himself
      - san: e5
        words: playeth his Pawn in the like manner
      - san: Nf3
        words: his own Knight, into the third house before his own Bishop
      - san: d6
        words: advanceth his Queen's Pawn into the third house, before his Queen
        note: To hinder the Knight and to guard the pawn are purposes, not moves.

  - passage: xx
    opening: Petrov's Defence, Damiano Variation
    commentary: >-
      Saul offers this as a second defence, but it is White who varies, by driving the Knight with a
      pawn instead of the Queen. Black is given nothing new. Saul judges the game equal and leaves
      the last move of each side to the reader.
    moves:
      - san: e4
        words: playeth forth his own Pawn into the fourth house before himself
      - san: e5
        words: doth the like
      - san: Nf3
        words: commands his own Knight into the third house before his own Bishop
      - san: Nf6
        words: you shall play the black King's Knight in the same order
      - san: Nxe5
        words: with his Knight taketh away the black King's Pawn
      - san: Nxe4
        words: with his Knight at his third draft taketh away the white King's Pawn
      - san: d3
        words: advanceth his Queen's Pawn into the third house before his Queen
      - san: Nf6
        status: supplied
        optional: true
        words: the black King's Knight shall be forced to fly
        candidates: [any]
        note: The Knight must fly, but Saul does not say where.
      - san: Be2
        status: supplied
        optional: true
        words: may cover his King, as he will
        candidates: [any]
        note: No check has been given, so to cover is here to close the open King's file.

  - passage: xxi
    opening: King's Pawn Game, 2. Nf3 Qe7 (the Gunderam Defence), with the colours reversed
    first: black
    commentary: >-
      The third defence. The colours are changed, so that Black is the assailant and White defends.
      The Queen guards the pawn from behind, and the Knight cannot take it without being taken.
    moves:
      - san: e5
        words: advanceth his Pawn into the fourth house before himself
      - san: e4
        words: play the white Kings Pawn for his first draft in the same order
      - san: Nf6
        words: playeth his own Knight into the third house before his own Bishop
      - san: Qe2
        words: place his Queen in the second house before himself
        note: That Black dares not meddle with the pawn is no move.
