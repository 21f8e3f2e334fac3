# What each rule of each grammar reads. tests/parse/test_examples.py runs them all.
#
#   grammar:
#     rule:
#       what the words mean: one wording | another
#
# A meaning lists the facts that the words give, and leaves out what they do not say. Men and houses
# are written as in a score, with N for a Knight: QN is a man, KBP a Pawn, "own KB6" a house, and
# "own ?5" one of no known file. "B*" is a Bishop's file on the mover's own wing. " / " parts readings.
# A phrase's meaning begins with its kind, and a clause's with its rule.

core:
  owner:
    determiner his, own: his own | hys proper
    determiner the, contrary: the contrary | the adversary's
    determiner your, other, colour white: thy other white
    determiner the, said: the aforesaid
  name:
    owner his, kinds queen rook pawn: his Queen's Duke's Pawn | his Queenes Rookes Paune
    owner the, kinds king knight: the King's own Knight
  man:
    kinds bishop: Archer
    owner your, kinds queen bishop pawn: the Pawn of thy Queen's Bishop
  named_house:
    rank 4, link man, of the contrary king: the contrary King's fourth house
    rank 3, link man, of her rook: her Rook's third
    rank 1, link man, of his bishop: his Bishop's house | his Bishop's own place
  bare_house:
    owner his, rank 2: his second house | his 2d
    owner her own, rank 1: her own home
  related_house:
    owner the, rank 3, link man, of his own bishop: the third house before his own Bishop
    owner the, rank 1, link man, of your queen: the seat of thy Queen
    owner the, rank 2, link man, of the king: the house before the King
    owner the, rank 4, link self, of her: the fourth house before herself
  counted_house:
    rank 3, link man, of the bishop: three houses from the Bishop
  house:
    rank 5, link man, of queen: Queen's fifth square
    owner the, rank 8: the last house
  mans_file:
    the white, king, own, file: the white King's own file
  distance:
    houses 2: two houses | 2 steps | two draughts
    houses 1, direction forward: one pace further | one forward
    houses 2, of_a_pawn: a double remove
  wing:
    queen: the Queen's side
    king: his King's wing

phrase:
  start:
    THING, name his queen pawn: his Queen's Pawn | hys Queenes Paune
  figure:
    THING, name your knight: thy Knight | your Knight
    THING, name the described bishop: the luckless Bishop
  thing:
    THING, player he: he
    THING, pronoun it: it
    THING, player black: Black
    THING, name your rook None: that of thy Rook
  matter:
    THING, player white, is_noun: White's move
  instrument:
    INSTRUMENT, name his rook: with his Rook | by his Rook
  beside:
    BESIDE, name the queen: against the Queen | from the Queen
    BESIDE: from the check
  holding:
    HOLDING, white: with the white men
    HOLDING, black: the black men
  filed_house:
    GOAL, owner the, rank 5, link file, of the rook: to the fifth house in the Rook's file
  own_house:
    GOAL, owner the, rank 3, link man, of his king: to the third house from his King
    GOAL, owner your, rank 4, counted: to the fourth house of yours
  sided_house:
    GOAL, owner your, rank 4, link side: to the fourth house on your side | to your fourth rank
  figured_house:
    GOAL, rank 4, link man, of king: to King 4
  file:
    GOAL, owner the, rank 6, link file, of his queen: to the sixth house of his Queen's file
    GOAL, owner the, rank 3, link own file, of his own: to the third house in his own file
  goal:
    GOAL, rank 3, link man, of his bishop: to his Bishop's third house | at his Bishop's third square
    GOAL, owner the, rank 2, link man, of the king: into the second house before the King
  some_house:
    ANYWHERE: to any one house
  corner:
    GOAL, rank 1, link man, of rook: into the corner
  site:
    SITE, rank 4, link man, of the queen: the Queen's fourth house
  ahead:
    AHEAD, rank 2, link man, of his king: before his King
    NEIGHBOUR, bearing before: before it
  origin:
    ORIGIN, rank 2, link man, of his king: from his King's second house
  location:
    LOCATION, rank 5, link man, of your king: which stands at your King's fifth house
  gloss:
    GOAL, rank 3, link man, of the rook: namely to the Rook's third house | which is the Rook's third house
  along:
    GOAL, link file, of the queen: on the Queen's file
  flank:
    WING, queen: on the Queen's side | to his Queen's wing
    WING, king: on his own side
  neighbour:
    NEIGHBOUR, bearing behind, thing his pawn: behind his Pawn
    NEIGHBOUR, bearing beside, thing the king: beside the King | next to the King
  vacated:
    NEIGHBOUR, bearing vacated, thing the bishop: where the Bishop stood
      | to the house where the Bishop stood
  whence:
    NEIGHBOUR, bearing returns: whence he came | to the house from whence it came
  steps:
    DISTANCE, houses 2: two houses
    DISTANCE, houses 1, direction forward: one step forward
    DISTANCE, houses 2, of_a_pawn: a double remove
  either_distance:
    DISTANCE, direction forward: one or two houses | a single or a double remove
  farthest:
    UTMOST: as far as it may
  same:
    LIKE: the like | in the same manner
  turn:
    TURN, 3 he: for his third draught | at his third move
    TURN, 2 white: at the second move of White
  claim:
    CLAIM, check: with check | with a check
    CLAIM, mate: with checkmate
    CLAIM, check double_check: with a double check
    CLAIM, discovery: by discovery
  deed:
    CAPTURE: the capture

clause:
  start:
    finite, subject White, verb castles: White castles
    GOAL: to the Queen's fourth house
  leads:
    finite, leads but if, subject he, verb take, object it: but if he take it
    subjectless, leads to, verb guard, object the Pawn: to guard the Pawn
  finite:
    finite, subject he, helpers shall, verb take, object it, INSTRUMENT: he shall take it with his Pawn
    finite, subject the Queen, helpers is, verb taken: the Queen is taken
  inverted:
    inverted, helpers shalt, subject thou, verb play, object thy Rook: shalt thou play thy Rook
    inverted, helpers had, subject he, verb taken, object it: had he taken it
  subjectless:
    subjectless, verb play, object your Pawn, DISTANCE: play your Pawn two houses
    subjectless, verb taking, object it: taking it
  gapped:
    gapped, subject he, object his Queen's Pawn, DISTANCE: he his Queen's Pawn one house
    gapped, subject the Knight, GOAL: the Knight to the King's second house
  denial:
    denial, NOT, object the Bishop: not the Bishop
    denial, NOT, GOAL: not to the third house
  subject:
    finite, subject the black Knight, verb takes, object the Pawn: the black Knight takes the Pawn
    finite, subject you, TURN, verb move, object your Rook: you for your second draught move your Rook
  helpers:
    finite, subject he, helpers would have, verb lost, object his Queen: he would have lost his Queen
    finite, subject he, helpers may, NOT, verb take, object her: he may not take her
  verb:
    finite, subject he, verb playeth, object his King: he playeth his King
  objects:
    subjectless, verb give, object him, object the Pawn: give him the Pawn
    subjectless, verb bring, object your Bishop, GOAL: bring your Bishop to the King's third house

listed:
  start:
    man KP, distance 2: Kings pawn two houses | The king's pawn, two squares
    man N, takes P: Knight takes Pawn
  movers:
    man B, takes Q / man R, takes Q: Bishop or Rook takes Queen
  doubled_pawn:
    man P foremost, distance 1: The first of the doubled Pawns one square | The foremost Pawn one square
    man KBP hindmost, takes P: The King's Bishop's second Pawn takes the Pawn
    man B, takes P either: Bishop takes the doubled Pawn | Bishop takes one of the two doubled Pawns
  motion:
    man QP, distance 1: Move Queen's Pawn one square | Queen's Pawn goes one house
    man KP, distance 2, direction forward, quiet: King's Pawn advances two houses forward
  same:
    same: The same | Plays the like
  steps:
    man QBP, distance 1: Queen's Bishop's Pawn one house | Queen's Bishop's Pawn first house
      | Q. B. P. one
  destination:
    man KN, to KB3: King's Knight to King's Bishop's third house
      | King's Knight at the third square of the King's Bishop
    man Q, to enemy KR4: Queen to the contrary King's Rook's fourth house
  numbered_house:
    man P, to K4: Pawn to King Four | P. to K. 4
  own_side:
    man K, castles, castle_wing king: King castles on his own side
  choice:
    man K, to N1 / man K, to B1: King to the Knight's or Bishop's house
  unfinished:
    man R, to Q?, doubtful: Rook to the Queen's
  lost_verb:
    man B, takes N, doubtful: The Bishop the Knight
    man R, to Q2: The Rook the Queen's second house
  capture:
    man P, takes QBP: Pawn takes the Queen's Bishop's Pawn
    man Q, takes any: Queen takes him | The Queen retakes
  giving:
    man Q, check: Queen gives check | Queen gives a check
  check:
    man N, takes P, check: Knight takes Pawn and checks | Knight takes Pawn, check
  manner:
    man N, check, discovery: Knight checks by discovery
    man N, check, double_check: Knight gives double check
  mate:
    man R, mate: Rook gives checkmate | Rook mates
    man Q, stalemate: Queen gives a stale
  cover:
    man B, covers: Bishop covers the check | Bishop interposes
  castling:
    man K, castles: King castles | King changes
    man K, castles, castle_wing queen: King castles Queen's side | King changes with the Queen's Rook
  another_man:
    man N, check, aims attacks R: Knight checks the King and Rook
    man N, check, aims attacks R + attacks Q: Knight gives check to the King and to the Rook and Queen
    man K, to KN1, castles, rook_to KB1:
      King to King's Knight's house and Rook to King's Bishop's house
  promotion:
    man P, promotes, promotion queen: Pawn makes a Queen | Pawn is made a Queen
  instrument:
    man N, takes B: Takes the Bishop with the Knight
  passing:
    man P, takes P, en_passant: Pawn takes Pawn in passing | Pawn takes Pawn en passant
  anywhere:
    man K, open: King where he pleases | King removes anywhere
  victory:
    man R, takes Q: Rook takes Queen and wins | Rook takes Queen and must win the game

abbreviated:
  start:
    man P, to own K4, quiet: P-K4 | P - K 4 | P—K4 | P–K 4. | P--K4 | p-k4 | P to K4 | P-K-4 | ♙-K4
      | P. to K's 4th. | P. to K. fourth | Pawn to King's fourth square
  move_of_man:
    man Q, check: Q. checks | Q ch | Q (ch)
  move_from_place:
    man R at own Q5, to own Q3, quiet: R(Q5)-Q3 | R (Q 5) - Q 3 | R/Q5-Q3 | R (from Q5) to Q3
      | R. at Q's 5th to Q's 3d
  move_from_rank:
    man N at own ?5, takes P: N5xP
  quiet_move_of_man:
    man B, quiet: B. pins Kt. | B. attacks the Q.
  advance:
    man KP, distance 2, quiet: K. P. two | K P 2 | K's P. two squares | King's Pawn advances two steps
  any_move_of_man:
    man K, open: K. moves | K-any | K any | K moves anywhere
  castling:
    castles: Castles | K. castles
    castles, castle_wing king: O-O | 0-0 | O — O
    castles, castle_wing queen: O-O-O | 0-0-0
  the_same:
    same: The same | Ditto
  anything:
    open: Anything | Any move
  goes:
    man N, to own KB6, quiet: Kt-KB6 | N-KB6 | S-KB6 | KT-KB6 | Kt.-K.B.6 | Knt to K B 6
      | Kt. to K. B's 6th. | Kt. back to K. B. 6th | Knight to King's Bishop's sixth
  goes_home:
    man K, to own K1, quiet: K. home
  takes:
    man B, takes N: BxKt | B x N | B×Kt | BXN | B:Kt | B. takes Kt. | B tks Kt | B. retakes Kt.
  takes_on_square:
    man P, to own Q5, takes any: PxQ5
  distance:
    man QP, distance 1, quiet: Q. P. one | Q. P. 1 sq.
  man:
    man B, takes P: The B. takes P.
  victim:
    man B, takes N: Bishop captures the Knight | B. takes adv. Kt.
  piece:
    man QR, to own K1, quiet: QR-K1 | Q R - K 1 | Q. R. to K's sq. | Q's R. to K.
  pawn:
    man Q, takes QNP: QxQKtP | Q x Q N P | Q. takes Q. Kt's P.
  officer:
    man Q, to own QN3, quiet: Q-QKt3 | Q—QN3 | Q. to her Kt's 3d.
  house:
    man R, to own Q1, quiet: R-Q1 | R-Ql
  first_house:
    man R, to own Q1, quiet: R-Q
  square:
    man Q, to own Q2, quiet: Q-Q2 | Q to Q's 2nd
    man K, to own K1, quiet: K-K1 | K. to his sq.
  owner:
    man Q, to own Q2, quiet: Q. to her 2d. | Q. to her own second square
    man N, to own B*3, quiet: Kt. to his B's 3d
    man R, to enemy K2, quiet: R. to adv. K's 2d
  rank:
    man R, to own Q1, quiet: R-Qsq | R-Q sq. | R. to Q's sq. | R. to Q. square
  bracketed_place:
    man N at own ?5, takes P: N(5)xP | N/5xP
    # Some books count a taken man's house from his own side.
    man B, takes P at own N2 / man B, takes P at enemy N2: BxP(Kt2)
    man P, to own K8, quiet, promotes, promotion queen: P-K8(Q) | P-K8/Q
    man P, takes R, promotes, promotion knight: PxR(N)
  further_queen:
    man P, to own K8, quiet, promotes, promotion queen: P to K 8 (a Q) | P. to K's 8th (2d Q.)
  spoken_place:
    man N, to own K5: Kt. at K's 5th
  castling_side:
    castles, castle_wing king: Castles (K. R.)
    castles, castle_wing queen: Castles (Q)
  flank:
    castles, castle_wing king: Castles KR | Castles on K's side | Castles, K side | Castles short
    castles, castle_wing queen: Castles with his Q. R. | Castles on the Queen's side
  effects:
    man P, takes R, check, promotes, promotion knight: PxR=Kt ch!
  result:
    man N, to own KB6, quiet, check: Kt-KB6ch | N-KB6+ | Kt-KB6 (ch.) | Kt-KB6 (ck) | Kt-KB6, checking
      | Kt. to K. B's 6th (check) | Kt. to K. B. sixth and checks | Kt-KB6, giving ch.
    man N, to own KB6, quiet, mate: Kt-KB6 mate | N-KB6# | Kt-KB6 (checkmate.) | Kt-KB6, and mates
    man QB, covers: Q. B. interposes | Q B covers
  manner:
    man N, to own KB6, quiet, check, discovery: Kt-KB6 dis. ch. | N-KB6 (dis ch) | N-KB6 disch
    man N, to own KB6, quiet, check, double_check: Kt-KB6 dbl.ch. | Kt-KB6 (double check)
    man P, takes P, en_passant: PxP e.p. | PxPep | PxPe.p. | P x P (e. p.)
      | P. takes P. (in passing) | P. takes P., en passant
  promotion:
    man P, to own K8, quiet, promotes, promotion queen: P-K8=Q | P-K8Q | P-K8 Q | P-K8 (Queens)
      | P-K8 (bec. Q) | P. to K's 8th, becoming a Queen
    man P, takes R, promotes, promotion knight: PxR=Kt
    man P, promotes, promotion queen: P. Queens | P=Q
  praise:
    man P, to own K4, quiet: P-K4!? | P-K4 (best)

odds:
  start:
    men queen rook: Remove Queen's Rook | without Queen's Rook
  removal:
    men white queen knight: Remove White's Q's Kt.
    men black king bishop pawn, off_the_board: Take off Black's K. B. P.
      | Remove Black's King's Bishop's Pawn from the board
  that_of:
    men the king bishop pawn: take that of the King's Bishop
  gift:
    men a knight, receiver you, called ODDS: gives you the odds of a Knight
    men the rook, called ADVANTAGE: receives the advantage of the Castle | vantage of the Rook
    men his queen: without his Queen
  men:
    men queen rook + king knight: gives Queen's Rook and King's Knight | yields Q. R., K. Kt.
  moves:
    men pawn, with_the_move, called ODDS: odds of Pawn and move | odds of Pawn and two moves
  price:
    men the rook, price the knight: gives the Rook for the Knight

reference:
  start:
    game 3: Play the third to this mark
  title:
    kind back, number 1: First back-game | The first variation
    kind game, number 4: Game the fourth
    kind gambit, number 14, numeral: Gambett 14
    kind back: Another defence | A variation
    kind sequel: Sequel | Supplement
  parent:
    title game 2: of the second party | to the second example
    title game 3 numeral: on Game 3
    title gambit: of the same gambit
  game:
    title back 2: to the second back game
  to_sign:
    game 2, sign o: Play the second to this mark o | Play the 2 Gambett to this make o
    sign *: Play the last game to this mark *
  from_move:
    number 12, colour black: from the 12th move of the Black | at the twelfth move of Black
    number 5: from the fifth move | on the fifth couplet | at move 5
    number 3, colour white, after: after White's third move
  count:
    game 21: Play the one and twentieth to this mark | Play the twenty first to this mark
    game 84: Play the 84 to this mark

setup:
  start:
    king e1: K at K1
  placing:
    knight f3: Kt. at K. B. 3d | Kts on KB3 | a Knight stands upon the King's Bishop's third square
    pawn h2: K. R. P. unmoved | the Pawn of the King's Rook at its square
    king g1: Kg1 | The King, at his Knight's square
  further:
    another d4: Q. 4 | at Q's 4th
  man:
    rook a1: Queen's Rook at its own square
  owner:
    queen c6: Q at adv. Q. B. 3rd | Queen at the black Queen's Bishop's third house
  house_of_a_man:
    rook h3 a3: R at R3
  counted_house:
    king f4: King at the fourth square of his Bishop
    king e2: K. at his 2nd
  coordinate:
    bishop c4: Bishop on c4
  home:
    king e1: The King at his home | K at home
  rank:
    queen d1: Q at Q sq | Q at Q1 | Queen at her first square
  label:
    colour false: Black | Situation of the Black | The black men
  tally:
    men 7: 7 men | (7) | (seven pieces)
    men 7, black 5: (7 + 5) | (7 + 5 = 12 men)
  task:
    side true, mate_in 3, has_aim true, has_turn true: White to play and mate in three moves
  turn:
    side false, has_aim false, has_turn true: Black to move | Black having the move | Black plays first
  aim:
    side true, has_aim true, has_turn true: White to play and win | White, playing first, draws
  mate:
    mate_in 2, has_aim true, has_turn false: Mate in two | Checkmate in 2 moves
  caption:
    kind problem, number 12, solves false: Problem No. 12 | ENIGMA XII
    kind problem, number 3, solves true: Solution of Problem 3
    number 7, solves false: No. 7
