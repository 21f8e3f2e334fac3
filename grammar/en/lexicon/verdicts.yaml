# The words that state a result after a game's last move, in the layout of moves.yaml.
# Each form is listed, since "wins" states a result and "winning" only an opinion.
format_version: 1

# In a scan's short verdict, a word that is nearly one of these is taken for it. A spoiled colour
# is not mended so: it may be a name.
often_spoiled: [resigns, resigned, drawn, game, wins, won, mates, and]
never_mended: [designs, designed, resists, remains, remained, regains, regained, reigns, draws, dawn,
               brawn, drown, same, came, name, tame, gave, wing, wings, pins, wits, son, own, makes,
               dates, rates, any, end, add, aid]

particles:
  VERDICT:
    wins: [wins, win, won]
    loses: [loses, lose, lost]
    # These state a result only if what is given up is the game.
    yields: [abandons, abandon, abandoned, surrenders, surrender, surrendered, gives up, gave up,
             given up]
    resigns: [resigns, resign, resigned]
    mates: [
      mates, mated, checkmates, checkmated, gives mate, gives checkmate, gave mate, gave checkmate,
      announces mate, announces checkmate, announced mate, announced checkmate, forces mate,
      forces checkmate, forced mate, delivers mate, delivered mate,
    ]
    draws: [draws, draw, drew, drawn, a draw, a drawn game, stalemate, agreed to draw,
            consented to draw]
  # Before a verdict, these make it a prospect or deny it.
  HEDGE: [
    would, should, might, could, can, cannot, may, had, must, ought, not, never, or, nearly, almost,
    threatens, threatening, offers, offered, declines, declined, refuses, refused, avoids, avoided,
    to win, a win, a won, a lost, to lose, to draw, for a draw,
  ]
  IF: [if, unless]
  # What follows these is comment.
  BECAUSE: [for, as, because, since, though, although, but]
  COLOUR:
    white: [white]
    black: [black]
  PLAYER:
    first: [first player]
    second: [second player]
  # Somebody or something whose side the words do not give.
  SOMEBODY: [he, she, they, you, i, we, it, this, which, adversary, opponent]
  DETERMINER: [the, a, an, his, her, their, your, its, another, both, one, two, three, back]
  GAME: [game, games, match, battle, contest, partie, party, ending, struggle, day]
  BE: [is, was, are, were, be, been, gets]
  BY: [by]
  AND: [and]
  # These may stand before a verdict and say nothing of who wins.
  FILLER: [
    then, now, here, so, thus, soon, shortly, finally, eventually, ultimately, speedily, easily,
    afterwards, whereupon, at once, at last, of course, will, has, on this move, at this point,
    after a few moves, after a few more moves, in a few moves, etc,
  ]

nouns:
  # What may be won or lost short of the game.
  MATERIAL: [
    king, queen, rook, bishop, knight, pawn, piece, k, q, r, b, kt, p, material, time, ground, tempo,
  ]
