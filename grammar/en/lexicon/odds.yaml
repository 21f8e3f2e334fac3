# The terminals of odds.lark that a word has only where odds are told: TERMINAL value: [headwords].
# Any other word keeps its meaning from moves.yaml or discourse.yaml.
format_version: 1

REMOVE: [remove]
TAKE: [take]
OFF: [off, away]
BOARD: [board, chessboard]
GIVE: [give, concede, concedes, conceding, yield]
RECEIVE: [receive]
RECEIVE has: [have, has, hath, hast, having]
WITHOUT: [without]
ODDS: [odds]
# This may also say only who stands better.
ADVANTAGE: [advantage, vantage]
MOVES: [move]
PERSON he: [him]
PIECE knight: [n]
PIECE rook: [castle]
