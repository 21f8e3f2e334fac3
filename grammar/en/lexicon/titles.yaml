# The words by which a heading names a game, and the place from which it goes on, in the layout
# of moves.yaml. Numbers, colours and prepositions mean there what they do in a move.
format_version: 1

particles:
  BACK: [back]
  AFTER: [after]
  SAME: [same, foregoing, above, previous]
  # These may follow a game's name in its heading.
  LINK: [with, beginning, commencing, starting, branching, differing, varying, wherein, being, or]

nouns:
  GAME:
    game: [game, party, partie, example, opening, lesson, number]
    gambit: [gambett, gambit]
  BRANCH:
    back: [backgame, variation, variant, deviation]
    sequel: [sequel, supplement, continuation, conclusion]
  # "Another defence" heads a branch, and "The Sicilian defence" does not.
  WAY: [defence, defense, way, method, mode]
  TURN: [move, couplet, draught, coup]

verbs:
  REPLAY: [play]
