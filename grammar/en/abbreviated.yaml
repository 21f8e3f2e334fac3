# The vocabulary of abbreviated descriptive notation. Case, full stops and possessive endings
# are ignored. Every value is read as a string.
format_version: 1

# terminal of abbreviated.lark -> value -> spellings
words:
  ROYAL:
    king: [k, king, kg, ♔, ♚]
    queen: [q, queen, qu, ♕, ♛]
  PIECE:
    rook: [r, rook, rk, ♖, ♜]
    bishop: [b, bishop, bish, ♗, ♝]
    knight: [kt, n, knight, knt, ♘, ♞]
  PAWN:
    pawn: [p, pawn, ♙, ♟]
  RANK:
    1: [1st, first]
    2: [2d, 2nd, second]
    3: [3d, 3rd, third]
    4: [4th, fourth]
    5: [5th, fifth]
    6: [6th, sixth]
    7: [7th, seventh]
    8: [8th, eighth]
  COUNT:
    1: [one]
    2: [two]
    3: [three]
    4: [four]
    5: [five]
    6: [six]
    7: [seven]
    8: [eight]
  SQUARE: {square: [sq, square, sqr, squares, sqs, sqrs, corner]}
  HOME: {home: [home]}
  STEPS: {steps: [step, steps]}
  TO: {to: [to, "-"]}
  TAKES: {takes: [x, ×, takes, tks, tk, tkes, take, captures, retakes, recaptures, taking,
                  takes it, takes him]}
  MOVES: {moves: [moves, move, advances, retires, retreats, removes, goes, plays, pushes,
                  returns]}
  ATTACKS: {attacks: [attacks, pins]}
  AT: {at: [at, "on"]}
  FROM: {from: [from, fr]}
  WITH: {with: [with]}
  OWN: {own: [his, her, its]}
  SIDE:
    enemy: [adv, ad, adverse, adversary, opponent]
    white: [white, wh]
    black: [black, bl]
  THE: {the: [the]}
  ARTICLE: {a: [a]}
  CASTLES:
    either: [castles, castle, castled, castling, cas, casts, cstls]
    king: [oo]
    queen: [ooo]
  FLANK: {side: [side, wing, flank]}
  LENGTH:
    king: [short, kingside]
    queen: [long, queenside]
  SAME: {same: [same, ditto, do, same move]}
  ANYTHING: {anything: [anything, any, any move, anything else]}
  CHECK:
    check: [ch, +, ++, check, checks, checking, chg, chk, chks, chs, ck, d ch, giving check, giving ch,
            gives check, with check, and checks, eh, cb, cli]  # the last three as scanners read "ch"
  MATE:
    mate: [mate, "#", mates, mating, checkmate, checkmates, checkmating, check mate, giving mate,
           gives mate, and mate, and mates, giving checkmate, gives checkmate]
  STALEMATE: {stalemate: [stalemate, stalemates]}
  INTERPOSES: {covers: [interposes, interposed, interp, covers, interposing, covers check, covers the check]}
  DISCOVERED: {discovery: [dis, disc, discov, discovered, discovering, discovers, by disc,
                           by dis, by discovery]}
  DOUBLE: {double_check: [dbl, dble, double, db, doub, dou]}
  EN_PASSANT: {en_passant: [ep, e p, en passant, en pass, en pas, in passing, i p]}
  BECOMES:
    becomes: ["=", becomes, becoming, bec, and becomes, making, makes, and makes, claiming,
              and claims, promotes to]
  QUEENS: {queen: [queening, and queens]}
  PRAISE: {praise: ["!", "?", best, forced, must, seems best]}
  RESIGNS: {resigns: [resigns, resigned, resign]}
  OPEN: {"": ["("]}
  CLOSE: {"": [")"]}
  SLASH: {"": [/]}
  STOP: {",": [","], ";": [";"], ":": [":"], "|": ["|"]}

# How a compact score prints the men.
initials: {royal: [K, Q], piece: [Kt, R, B, N], pawn: [P]}

# The words that may run together, as in KtxQBP. Each must come before those that begin it.
glued: [kt, mate, ch, sq, takes, tks, to, dis, dbl, ep, k, q, r, b, p, "n", x]

# A word of a lexicon file is read as the one of these that means in prose what it does.
stand_ins: [king, queen, rook, bishop, knight, pawn, square, step, to, at, takes, moves, plays,
            advances, retires, castles, check, mate, stalemate, covers, discovered, becomes,
            in passing, adversary, adverse, own, side, same]
# Where the word is printed as an abbreviation, a man is read as his initial.
stand_in_initials: {king: K, queen: Q, rook: R, bishop: B, knight: Kt, pawn: P}

# After these, "mate" is a sentence's word and not the move's.
after_a_mate_in_talk: [in, is, was, follows, next, by, can, cannot, would, will]

# These are the notation's only where they end a cell of a score.
only_in_a_score: [any, do]

# Words that narrow nothing down which a description can hold.
fillers: [either, doubled, gambit, own, back, anywhere]

# Words that may follow a move on its own row without making the row a sentence.
row_endings: [and, with, or, "&c", etc, winning, wins, won, having, followed, then, drawn, draw,
              draws, drawing, resigns, threatening, attacking, defending, equal, even]

# Between two houses, to either of which a man may go.
choices: [or]

# Words by which a note supposes a line that was not played.
suppositions: [if, had, would, should, could, might, instead, better, stronger, preferable,
               suppose, supposing, threatening, threatens, threat, threatened, alternative,
               variation, "not", because, otherwise, or, example, instance, e.g]

# What the words before a move in a note say of its line.
# It answers the move before.
replies: [then, because, because of, on account of, answered, answer, answers, reply, replies,
          replied, met by, met with, meets, prevent, prevents, when, whereupon, after which,
          against which, to which, and after, since, for, follows, follow, would play, plays, comes, can play, could play]
# A reply that may open a new sentence.
sequels: [then, whereupon, thereupon]
# It is set against a move already told.
alternatives: [if, or, instead, "not", nor, unless, best, better, otherwise]
# It leaves the note's line for the game.
contrasts: [now, text move, text, as played, in the game, actual, actually, as it is]
# It might have been played instead of the move commented on.
regrets: [have played, have been, had played, instead of this, should play, ought to have,
          have tried, have continued, have replied, best, better, stronger, preferable,
          right move, correct, proper]
# "White" or "Black" before one of these says whose move it is.
playing: [play, plays, played, reply, replies, replied, answer, answers, answered,
          continue, continues, continued, try, tries, tried]
# It is the same player's next, with no reply between.
plans: [followed by, threatening, threatens, threat, threatened, intending, intention, menacing,
        with a view, in order to, preparing, prepare, to be followed, follow with, follow up,
        followed up, follow it up, following it up, later, plan, plan is, intends to,
        menaces, hoping for]
# It is one more move of the same plan.
additions: [and, and then, or, as well as, and also, and later]
# A move may be told here in words that the grammar does not know.
worded_moves: [take, takes, taking, retake, retakes, retaking, capture, captures, capturing,
               recapture, recapturing, retire, retires, retiring, retreat, retreats, retreating,
               exchange, exchanges, exchanging, advance, advances, advancing]

# Words that bring a line of play to its end.
verdicts: [wins, win, winning, won, "&c", etc, resigns, resigned, drawn, draw, draws, mates, mate in,
           even, equal, advantage, better game, superior game, good game, fine game]

# Words that begin a heading above a game.
headings: [game, party, example, problem, variation, ending, end-game, endgame, position, study, partie,
           illustrative game, consultation game, match game, exercise, table, board, solution,
           chapter, part, book, section]
number_signs: ["no", nr]
# Under these there has to be a game.
games: [game, party, partie, illustrative game, consultation game, match game]
# These head no game of their own.
divisions: [chapter, part, book, section]
# These stand for a number: "Another game".
others: [another, last, final]
# These begin a line that says by whom or where a game was played, unless it talks of moves.
occasions: [between, played between, played at, played in, played on, played by, played during]
in_talk_of_moves: [move, Pawn, to]
# These begin the heading of a game that goes on from another, alone or before one of the links.
branches: [variation, back game, back-game, sequel, supplement, continuation]
links: [of, "on", to, at, from, beginning, commencing]
# After one of these, "Game 12." ends a sentence.
before_a_reference: [in, of, to, see, vide, with, from, and, also]
# A line with one of these names an opening or a page, and no player.
openings: [gambit, opening, defence, defense, game, games, attack, variation, declined, accepted,
           refused, evaded, counter, irregular, sicilian, giuoco, piano, ruy, knights, chess,
           tournament, congress, match, notes, diagram, position, round, resigns, drawn]
# So does a line with one of these, unless a title or an initial stands before it.
eponyms: [lopez, petroff, philidor, evans, french, scotch, vienna, english, dutch, centre, muzio,
          allgaier, ponziani, fianchetto, caro, kann, falkbeer, hampe]
rounds: [round]
within_dates: [the, of, and, "&", "no"]
# These may stand on a line that gives the round or the day of several games.
beside_dates: [played, "on", day, games, monday, tuesday, wednesday, thursday, friday, saturday,
               sunday]
# The letters that can be only one figure.
figures_of_a_date: {l: "1", I: "1", L: "1", O: "0"}
ordinal_endings: [st, nd, rd, th, d]
numbers:
  1: [one, first]
  2: [two, second]
  3: [three, third]
  4: [four, fourth]
  5: [five, fifth]
  6: [six, sixth]
  7: [seven, seventh]
  8: [eight, eighth]
  9: [nine, ninth]
  10: [ten, tenth]
  11: [eleven, eleventh]
  12: [twelve, twelfth]
  13: [thirteen, thirteenth]
  14: [fourteen, fourteenth]
  15: [fifteen, fifteenth]
  16: [sixteen, sixteenth]
  17: [seventeen, seventeenth]
  18: [eighteen, eighteenth]
  19: [nineteen, nineteenth]
  20: [twenty, twentieth]
  30: [thirty, thirtieth]
  40: [forty, fortieth]
  50: [fifty, fiftieth]

# What a scanner prints across the foot of a page.
watermarks: [digitized by, digitised by, univ calif, original from]
