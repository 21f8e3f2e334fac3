# Saul's rules. The topics, and today's law on each, are in ../topics.yaml.
format_version: 1
rules:
  - topic: first-move
    says: >-
      Either colour may begin. A verse seems to settle it by lot, if its "fight" is read as "light"
      (the first letter is illegible in the EEBO-TCP file). Black begins three of Saul's six games.
    passage: i-lot
    words: The first draft shall you play
  - topic: first-move
    says: To play first is an advantage.
    passage: vi
    words: there is advantage by playing first

  - topic: setting
    says: Each King stands on the other colour, and each Queen next to him on her own.
    passage: ii-kings
    words: place the white Queen next her King in a white house
  - topic: setting
    says: Beside them stand a Bishop, a Knight, and in the corner a Duke.
    passage: ii-noblemen
    words: first a Bishop, than a Knight, and next to the Knight you shall place a Duke
  - topic: setting
    says: The pawns stand in a rank before them.
    passage: ii-pawns
    words: The Pawns stand before the Noblemen

  - topic: pawn
    says: >-
      He goes straight forward and takes aslope. The verses leave out the double first step, which
      chapter V and the games take for granted.
    passage: verse-pawn
    words: their march is right forth still
  - topic: knight
    says: He leaps over rank or file. Chapter IV names the houses that he reaches from his first.
    passage: verse-knight
    words: And over rank or file he leaps
  - topic: bishop
    says: He goes aslope, any distance, and keeps to one colour.
    passage: verse-bishop
    words: a slope do use to fight
  - topic: rook
    says: The Duke goes forward, back and sideways, over houses of either colour.
    passage: verse-duke
    words: Right forth and back and from each side
  - topic: queen
    says: She moves like every other man but the Knight.
    passage: verse-queen
    words: Yet like a Knight no aid at all
  - topic: king
    says: He goes one step at a time.
    passage: verse-king
    words: one step at once he goes
  - topic: king
    says: The Kings never stand side by side.
    passage: xxii
    words: there must be always one house free between them

  - topic: passing
    says: >-
      A pawn may not use his double step to pass the guard of an enemy pawn in the fifth house,
      unless the other player gives leave. Saul knows no taking in passing.
    passage: v-passing
    words: you may not pass the guard of a Pawn that is advanced into the fift house without leave
    sets: {passing_a_guard: needs-leave}

  - topic: promotion
    says: A pawn in the last rank becomes a Bishop, Knight or Duke, or at need a Queen.
    passage: verse-promotion
    words: The Kings may make of them a Queen
    sets: {promotion: any}

  - topic: castling
    says: >-
      The King may exchange with either Duke until he has moved. A check that he has covered does
      not take the right away. Saul does not say on which houses the two men land.
    passage: v-exchange
    words: he hath still the benefit of exchanging with any of his Dukes
    sets: {french_castling: false}

  - topic: stalemate
    says: The player who gives a stale loses.
    passage: xv
    words: a stolen is a lost game by him that giveth it
    sets: {stalemate: giver-loses}

  - topic: blind-mate
    says: A mate that its giver does not see still wins, though some held that it should lose.
    passage: xiv
    words: he which giveth a blind-Mate shall not lose the Mate, but shall notwithstanding win

  - topic: mate-names
    says: A mate is praised or blamed by the man who gives it, and by where the King stands.
    passage: viii-mates
    words: A Mate by discovery, the worthiest of all.
    sets:
      mate_names:
        queen: a loving mate, given with the Queen
        bishop: a gentle mate, given with a Bishop
        rook: a gracious mate, given with a Duke
        knight: an honourable mate, given with a Knight
        pawn: a disgraceful mate, given with a pawn
        discovery: a mate by discovery, the worthiest of all
        corner: Alexander's mate, in a corner of the field
        middle: an unfortunate mate, in the middle of the field
        side: a foolish mate, on the side of the field
        stalemate: a dishonourable mate

  - topic: dead-game
    says: >-
      Exchanges can bring about a dead game, in which no mate is given. Saul does not say what men
      are left in it, so today's test stands in.
    passage: iii-wager
    words: is still to change, and to bring it unto a dead game
    sets: {dead_game: insufficient-material}

  - topic: fifty-moves
    says: There is no limit, though some would end a game after fifty draughts.
    passage: xiii
    words: he is not to be tied to any certain number of draughts

  - topic: worth
    says: The Queen is worth more than two Dukes, and a Duke is worth two Bishops or two Knights.
    passage: vii-queen
    words: a Duke is worth two Bishops or two Knights
  - topic: worth
    says: Bishops are counted better than Knights, yet Saul would rather lose a Bishop.
    passage: vii-knight
    words: I had rather lose a Bishop at any time than a Knight
  - topic: worth
    says: The best pawn is the King's Bishop's, then the King's; the Dukes' pawns are the least.
    passage: viii-pawns
    words: the King's Pawn is next unto him in worth

  - topic: touch-move
    says: A man touched must be played, and stays on the first house that he is set on.
    passage: iii-touch
    words: if you touch any of your own men you must play him

  - topic: penalties
    says: >-
      To lift an enemy's man and not take it costs half the stake; to touch one's own and not play
      it costs the game.
    passage: iii-touch
    words: he ought to lose half his stake
  - topic: penalties
    says: To talk, sing or otherwise trouble the other player costs a third of the stake.
    passage: iii-silence
    words: upon pain of losing the third part of his stake

  - topic: wagers
    says: A player who wagers that he will give mate loses both stakes if the game is drawn.
    passage: iii-wager
    words: if he perform not he looseth both his first and last stake
