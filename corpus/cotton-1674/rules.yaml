# Cotton's rules, in the corpus's own words. The topics are in ../topics.yaml.
format_version: 1
rules:
  - topic: first-move
    says: >-
      To begin is an advantage, so lots are drawn with a man hidden in each hand. Afterwards the
      last winner begins. It goes with neither colour.
    passage: first-move

  - topic: setting
    says: >-
      Each King stands on the other colour, with his Queen beside him on her own. Outward from them
      stand Bishop, Knight and Rook, and each has a pawn in front.
    passage: setting

  - topic: pawn
    says: He steps one house ahead, never back, and takes one house diagonally ahead.
    passage: pawn
  - topic: pawn
    says: His first step may be double.
    passage: double-step
  - topic: knight
    says: He leaps to a house of the other colour, two away. His check cannot be covered.
    passage: knight
  - topic: bishop
    says: He goes any distance along an open diagonal, and so keeps to one colour.
    passage: bishop
  - topic: rook
    says: He goes any distance along an open rank or file.
    passage: rook
  - topic: queen
    says: She moves like every other man but the Knight.
    passage: queen
  - topic: king
    says: He takes one step, never into check, and the Kings never stand side by side.
    passage: king

  - topic: passing
    says: >-
      A pawn needs permission to make his double step past an enemy pawn (law 6). Like Saul, and
      unlike Beale, Cotton has no taking in passing.
    passage: laws
    sets: {passing_a_guard: needs-leave}

  - topic: promotion
    says: >-
      A pawn in the last rank becomes a Queen if she has been taken; while she is on the board, he
      becomes any piece that has been. The translator does not warn of a second Queen.
    passage: promotion
    sets: {promotion: queen-or-lost-piece}

  - topic: castling
    says: >-
      The King goes two houses towards either Rook, who comes round to his other side, as today.
      Neither may have moved, and the rank must be clear. Nothing is said of check.
    passage: castling
    sets: {french_castling: false}
  - topic: castling
    says: The King's house is fixed, though some players would choose it freely (law 7).
    passage: laws

  - topic: stalemate
    says: The player who gives a stale loses.
    passage: stale
    sets: {stalemate: giver-loses}

  - topic: blind-mate
    says: >-
      Whoever mates and calls only a check forfeits the game and the stake, unless the players have
      agreed otherwise. Saul and Beale let him win.
    passage: blind-mate

  - topic: mate-names
    says: A mate by a pawn has a name of its own.
    passage: pawn
  - topic: mate-names
    says: A mate by discovery is ranked above all others.
    passage: discovery
    sets:
      mate_names:
        pawn: a pawn-mate
        discovery: a mate by discovery, which ranks above all others

  - topic: dead-game
    says: The game is dead when only the Kings are left, and each player keeps his stake.
    passage: dead-game
    sets: {dead_game: bare-kings}

  - topic: worth
    says: >-
      The Queen outweighs any two pieces, and a Rook outweighs a pair of Bishops or of Knights.
      Bishops are rated above Knights, yet early in a game Cotton would sooner part with a Bishop.
    passage: worth
  - topic: worth
    says: >-
      Of the pawns the King's Bishop's comes first, then the King's, the Queen's, the Knights' and
      the Rooks'.
    passage: worth-of-pawns

  - topic: touch-move
    says: A man touched must be played if he can be, and stays where he is put down (law 1).
    passage: laws

  - topic: penalties
    says: >-
      To lift an enemy's man and put him back costs the game, unless pardon is asked (law 2). An
      illegal move stands once it has been answered (laws 3 and 4). If the men were set wrongly, the
      other player chooses whether to start afresh (law 5). A check that was overlooked may be
      called at any later time (law 8).
    passage: laws

  - topic: wagers
    says: >-
      A bet that one will win is lost if the game is dead, though the stake is not (law 9). To break
      off without the other player's agreement forfeits the stake (law 10).
    passage: laws
