# The words of which moves are made, in modern spelling: TERMINAL: {value: [words]}.
# Nouns also take -s, and verbs -s, -eth, -est, -ed and -ing. Old spellings follow by rule.
# A damaged word is only ever guessed to be one of the words in this file.
format_version: 1

particles:
  DETERMINER:
    the: [the, this, one of his, one of your, one of thy, one of the]
    a: [a, an, another, any, some]
    his: [his]
    her: [her]
    its: [its, their]
    your: [your, thy]
    my: [my, our]
  PRONOUN:
    him: [him]
    it: [it]
    them: [them]
  OWN: [own, proper]
  OTHER: [other]
  SAID: [said, aforesaid, foresaid]
  CONTRARY: [contrary, adverse, opposite, opposing, hostile]
  SAME: [same, like, selfsame, self same, similar, corresponding, identical]
  SELF:
    his: [himself, him self, his self, itself, it self, in person, in his own person]
    her: [herself, her self]
    your: [yourself, your self, thyself, thy self]
    my: [myself, my self]
  ORDINAL:
    1: [first]
    2: [second]
    3: [third]
    4: [fourth]
    5: [fifth]
    6: [sixth]
    7: [seventh]
    8: [eighth]
    9: [ninth]
    10: [tenth]
    11: [eleventh]
    12: [twelfth]
    13: [thirteenth]
    14: [fourteenth]
    15: [fifteenth]
    16: [sixteenth]
    17: [seventeenth]
    18: [eighteenth]
    19: [nineteenth]
    20: [twentieth]
    30: [thirtieth]
    40: [fortieth]
    50: [fiftieth]
    60: [sixtieth]
    70: [seventieth]
    80: [eightieth]
    90: [ninetieth]
    last: [last, former, preceding]
    next: [next]
  NUMBER:
    1: [one]
    2: [two]
    3: [three]
    4: [four]
    5: [five]
    6: [six]
    7: [seven]
    8: [eight]
    9: [nine]
    10: [ten]
    20: [twenty]
    30: [thirty]
    40: [forty]
    50: [fifty]
    60: [sixty]
    70: [seventy]
    80: [eighty]
    90: [ninety]
  SINGLE: [single]
  DOUBLE: [double]
  TO:
    to: [to]
    into: [
      into, unto, in to, onto, as far as to, as far as unto, as far as into, so far as to,
      so far as unto, so far as into,
    ]
  AT: [at, in, on, upon]
  OF: [of]
  BEFORE: [before, afore, in front of, in the front of, right before, just before, directly before]
  FROM: [from]
  WITH: [with, by means of, by the advance of, with the advance of, by an advance of, by the march of]
  BY: [by]
  AND: [and]
  OR: [or, or else]
  BE: [is, be, are, was, were, being, been, shalbe, wilbe]
  WAY:
    forward: [forward, forwards, forwarder, further, farther, onward, straight forward]
    back: [back, backward, backwards]
  PASSING: [
    in passing, in passing by, en passant, as he passeth, as he passes, as it passeth,
    as it passes, as it passed, as he passed,
    in his passage,
  ]
  ANYWHERE:
    - anywhere
    - any where
    - everywhere
    - every where
    - elsewhere
    - else where
    - somewhere
    - some where
    - somewhere else
    - some where else
    - where he can
    - where he will
    - where he pleases
    - where he pleaseth
    - where he please
    - where you will
    - where you please
    - what he will
    - what he pleaseth
    - what he pleases
    - what he please
    - what you will
    - what you please
    - as he will
    - as he pleaseth
    - as he pleases
    - as he please
    - as you will
    - as you please
    - with what man he will
    - with what he will
    - with what he can
    - which way he will
    - how he will
    - how he can
    - how you will
    - how you can
    - how thou wilt
    - where thou wilt
    - what thou wilt
    - as he can
    - as best he can
    - as well as he can
    - where he list
    - what he list
    - at pleasure
    - at his pleasure
    - at your pleasure
    - at random
    - at adventure
    - whither he will
    - whither she will
    - where she will
    - as he thinketh good
    - as he thinks fit
    - as she pleases
    - as he likes
    - where he likes
    - what he likes
    - some other move
    - some move or other
  ASIDE: [in his way, in its way, in the mean time, at the same time, again, having but one place]
  SHALL: [shall, will, shalt, wilt, must, doth, do, does, dost]
  OR_THUS: [or thus, or else thus, or otherwise thus]

nouns:
  COLOUR:
    white: [white]
    black: [black]
  PIECE:
    king: [king, his majesty]
    queen: [queen, amazon, fers, lady, her majesty]
    rook: [rook, duke, tower]
    bishop: [bishop, archer, alfin]
    knight: [knight, horse, horseman]
    pawn: [pawn, footman, soldier, gambett pawn]
    man: [man, piece, nobleman, chessman]
  ADVERSARY: [
    adversary, enemy, opponent, antagonist, contrary party, adverse party, other party, foe, fellow,
    rival, competitor, playfellow, play fellow, contrary player, adverse player, contrary gamester,
    adverse gamester, fellow gamester,
  ]
  HOUSE: [house, square, room, seat, lodging, home, station, chequer]
  STEP: [pace, space]
  DRAUGHT: [draught]
  RANK: [rank]
  FILE: [file, row, line, column]
  SIDE: [side, wing, quarter]
  MARK: [mark, sign]
  GAME: [game, party, gambett]

verbs:
  PLACE: [place]
  STEP: [step, stride]
  MOVE: [move, remove]
  PLAY:
    any: [
      play, set, put, bring, command, march, go, come, draw, lead, send, leap, skip, jump, plant,
      post, carry, shift, enter, descend, sally, transfer, seat himself, fly,
    ]
    forward: [advance, push, thrust]
    back: [retire, retreat, withdraw, return, flee]
  TAKE: [
    take, retake, accept, capture, recapture, overthrow, kill, slay, seize, surprise, snap,
    put to death, carry off, carry away, fetch off, pick up, cut off, snatch, destroy, devour,
    make prize of, lay hold on, eat, swallow, gobble, grab, annex, pocket, whip off,
    sweep off, pick off, cut down, strike down, knock off, lay hands on, make prisoner, avenge,
    smite off, ride down, run through, knock down, knock over, gather up, catch up, put to the sword,
    revenge, requite, make away with, do away with, help himself to, help herself to, help yourself to, help myself to,
  ]
  DISCOVERY: [discovery, discover]
  CHECK: [check]
  MATE: [mate, checkmate, check mate, check and mate]
  STALE: [stale, stalemate, stale mate]
  GIVE: [give, say, cry, deliver]
  COVER: [cover, interpose, neck, intercept, screen]
  CASTLE: [castle]
  CHANGE: [change, exchange]
  MAKE: [make, become, create, crown, promote]
  WIN: [win, gain, regain, recover, receive, apprehend]
  LOSE: [lose, forfeit, perish]
