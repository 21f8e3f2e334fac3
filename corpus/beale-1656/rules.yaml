# Beale's rules. The topics, and today's law on each, are in ../topics.yaml.
format_version: 1
rules:
  - topic: first-move
    says: >-
      The players settle it as they agree, and the winner of a game begins the next. It goes with
      neither colour: Black begins many of the gambetts.
    passage: vi-first-remove
    words: when a game is ended he is to have it, who winneth it

  - topic: setting
    says: A white corner is at the right hand, and each King stands on the other colour.
    passage: ii-king
    words: with the white corner to the right hand
  - topic: setting
    says: The Queen stands beside her King, on her own colour.
    passage: ii-queen
    words: alwayes in her owne colour
  - topic: setting
    says: Beside them stand a Bishop, a Knight, and in the corner a Rook.
    passage: ii-noblemen
    words: next to him the Knight, and in the corner of the field
  - topic: setting
    says: Each has his own pawn before him.
    passage: ii-pawns
    words: before each Great man standeth their particular pawne

  - topic: pawn
    says: He goes one house straight forward, and takes aslope.
    passage: iii-pawn
    words: only one house at a time streight forward in his owne file
  - topic: pawn
    says: His first draught may be of two houses.
    passage: iii-first-draught
    words: every pawne for his first draught, may remove two houses forward
  - topic: knight
    says: He skips over any man, to the next house but one of the other colour.
    passage: iv-knight
    words: to the next save one of another colour
  - topic: bishop
    says: He goes aslope as far as the way is clear, and keeps to one colour.
    passage: iv-bishop
    words: forward and backward aslope as far as you please
  - topic: rook
    says: He goes any distance along a rank or a file.
    passage: v-rook
    words: walk forward, backward, and side-wayes in any rank and file
  - topic: queen
    says: She goes any distance, straight or aslope.
    passage: v-queen
    words: Her remove being forward, backward, side-waye, and aslope
  - topic: king
    says: He goes one house, never into check, and never next to the other King.
    passage: v-king
    words: The King removeth but one house at a time

  - topic: passing
    says: A pawn may pass an enemy pawn's guard, but may then be taken as if he had moved one house.
    passage: iii-passing
    words: he may take him as if he had removed but one
    sets: {passing_a_guard: taken-in-passing}

  - topic: promotion
    says: >-
      A pawn in the last rank becomes a Queen, or a piece that is already lost. Abroad, and among
      the best players, a side may have two or three Queens.
    passage: iii-promotion
    words: you may immediately make him a Queen, or what piece you have already lost
    sets: {promotion: queen-or-lost-piece}

  - topic: castling
    says: >-
      The King goes two houses towards a Rook, if they have not moved and nothing stands between
      them. He may do so after he has been checked.
    passage: v-change
    words: this may he doe at any time before check, or after check
  - topic: castling
    says: In France the Rook goes into the house that the King has left.
    passage: v-change
    words: In France the Rook when the King changeth, goeth into the Kings house
    sets: {french_castling: true}
  - topic: castling
    says: The King may not change into check (law 5).
    passage: laws

  - topic: stalemate
    says: The player who gives a stale loses.
    passage: vii-stale
    words: he that giveth it to the distressed King loseth the Game
    sets: {stalemate: giver-loses}

  - topic: blind-mate
    says: A mate that its giver does not see still counts, but is a disgrace.
    passage: vii-blind-mate
    words: it is neverthelesse a Mate, though a disgracefull one

  - topic: dead-game
    says: >-
      The game is dead when only the Kings are left. Most players also draw the stakes when one side
      has a single Knight or Bishop besides.
    passage: vii-dead-game
    words: A dead Game is when only the two Kings are left
    sets: {dead_game: lone-minor-piece}

  - topic: worth
    says: The Queen equals any two pieces.
    passage: v-queen
    words: the Queen is in value equall to any two pieces
  - topic: worth
    says: A Rook equals a Bishop and a Knight together.
    passage: v-rook
    words: a Rookes worth is as great as both a Bishops and a Knights
  - topic: worth
    says: Players differ on the Bishop and the Knight, but most prefer the Knight.
    passage: iv-worth
    words: Knights are more esteemed

  - topic: touch-move
    says: A man touched must be played, and a man set down stays there (law 1).
    passage: laws

  - topic: penalties
    says: >-
      An illegal move stands once it has been answered (laws 2 and 3). If the men were set wrongly,
      the other player chooses whether to begin again (law 4). A check that is not announced may be
      ignored for that draught (law 6). No fine is named.
    passage: laws

  - topic: wagers
    says: Games are played for stakes, which the players take back in a dead game.
    passage: vii-dead-game
    words: most Gamesters will draw the stakes
