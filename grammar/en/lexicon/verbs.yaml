# The verbs of prose, in classes. Those that lists use too have their words in moves.yaml.
format_version: 1

# TERMINAL: the roles of its phrases. The subject, or the man after "with", is the mover.
#   object   mover | victim | either (of those two) | guards | attacks | pins | promotion |
#            partner (the Rook in castling) | agent (the subject of the verb that follows)
#   says     what the verb itself says of the move
#   moves    with a man alone, it tells a move of that man
#   flips    in the passive, the other player moves: "he is mated", "was answered by"
#   yields   so it does in the active, with the man after "to": "he loses it to the Knight"
#   acts_from "from the third house" says where the man goes, not whence
#   claims   a check that follows is given, not only spoken of
#   carries  a clause with no verb after it has the same
# A verb that is in no class has the roles of UNKNOWN, and a clause with none those of VERBLESS.
roles:
  PLAY: &motion {object: mover, moves: true, carries: true}
  MOVE: *motion
  PLACE: *motion
  STEP: *motion
  BEGIN: *motion
  VERBLESS: {object: mover, claims: true}
  CONVEY: {object: either}
  UNKNOWN: {object: either, flips: true}
  ANSWER: {object: attacks, flips: true, claims: true}
  IMITATE: {says: same, flips: true}
  OFFER: {object: mover}
  TAKE: {object: victim, says: takes, flips: true, carries: true}
  WIN: {object: either}
  SPOIL: &exchange {object: victim, says: exchange}
  CHANGE: *exchange
  CASTLE: {object: partner, says: castles, carries: true}
  CHECK: {object: attacks, says: check, flips: true, acts_from: true}
  MATE: {says: mate, flips: true, acts_from: true}
  STALE: {says: stalemate, flips: true}
  DISCOVERY: {says: discovery, claims: true}
  GIVE: {object: mover, claims: true, acts_from: true}
  COVER: {object: mover, says: covers, flips: true}
  MAKE: {object: promotion, claims: true}
  PROMOTE: {object: mover, says: promotes}
  GUARD: {object: guards, acts_from: true}
  ATTACK: {object: attacks, flips: true, acts_from: true}
  PIN: {object: pins, flips: true, acts_from: true}
  HINDER: {flips: true}
  FORCE: {object: agent}
  CAUSE: {object: agent}
  CHOOSE: {claims: true}
  THINK: {}
  FAIL: {}
  NEGLECT: {says: open}
  STAND: {}
  LEAVE: {}
  LOSE: {object: victim, yields: true}
  HOLD: {}
  VERB: {}

verbs:
  BEGIN: [begin, commence, open, start, lead off, set out, move first, play first, have the move, have the lead,
    go first, go foremost, go formost, has the move, hath the move, had the move]
  CONVEY: [
    slide, clap, convey, conduct, lodge, settle, fix, issue, walk, run, pass, travel, shove, mount,
    ascend, fall, light, land, arrive, reach, get, drop, throw, cast, produce, direct, dispatch,
    despatch, detach, employ, translate, transport, raise, approach, repair, betake, escape, slip,
    steal, creep, rush, stir, bear, guide, lay, wheel, recall, recoil, recede, retract, fetch,
    dispose, present, range, press, call, turn, develop, fling, spring, ride, strike, occupy,
    sweep, shrink, smite, catch,
  ]
  ANSWER: [answer, reply, respond, follow, rejoin, retort, continue, meet, encounter, counter]
  IMITATE: [imitate, copy, mimic, echo, match, return the compliment, conform,
    follow him, follow her, follow me, follow thee, follow you]
  OFFER: [offer, expose, sacrifice, hazard, proffer, tender]
  SPOIL: [spoil, swap, truck, trade]
  PROMOTE: [enqueen]
  GUARD: [
    guard, defend, save, succour, protect, support, secure, relieve, rescue, sustain, shield, keep,
    preserve, maintain, strengthen, fortify, prop, reinforce, uphold, back up, bolster,
  ]
  ATTACK: [
    assault, attack, assail, oppose, confront, repulse, pursue, chase, dislodge, drive away,
    beat back, fork, threaten, menace, aim, frighten, challenge, harass, endanger, hit, question,
    drive off, drive back, hunt,
  ]
  PIN: [pin, bind, nail]
  HINDER: [stop, block, hinder, prevent, avoid, parry, ward, resist, withstand, shun, forestall]
  # The verb that follows tells a move.
  FORCE: [force, enforce, constrain, compel, oblige, drive, suffer, induce, reduce]
  CAUSE: [cause, bid, allow, permit]
  CHOOSE: [
    behove, chance, happen, choose, please, proceed, venture, resolve, go about, think fit,
    think good, think proper, think best, think it best, be fain, be sure, be content, be best,
    think meet, were best, do well, do best, hasten, prefer, decide, elect, determine, contrive, advise,
    recommend, counsel, content himself, content herself, content yourself, content myself,
    contented himself, contented herself, contented myself, contents himself, contents herself,
    content themselves,
  ]
  # The verb that follows tells none.
  THINK: [
    think, intend, mean, purpose, hope, seek, endeavour, attempt, try, prepare, expect, suspect,
    fear, doubt, beware, forbid, seem, appear, wish, desire, like to, plan, meditate, fancy,
    believe, dream, promise, pretend, dread, enable, invite, wait, want, design,
  ]
  FAIL: [fail, cease, stick, spare, not let, refuse, decline, forbear, hesitate, scruple, disdain]
  NEGLECT: [forget, neglect, omit, overlook]
  STAND: [stand, lie, remain, stay, sit]
  LEAVE: [leave, vacate, quit, void, depart, forsake, abandon]
  HOLD: [hold, use, govern, manage]
  # These tell no move.
  VERB: [
    see, perceive, find, know, mind, observe, note, consider, regard, heed, show, shew, tell, speak,
    declare, teach, learn, understand, remember, presume, meddle, break, hurt, harm, entrap,
    serve, suffice, lack, entertain, prevail, overcome, surmount, offend, free, clear, yield, end,
    finish, help, touch, assure, repent, look, deceive, discern, espy, spy, enjoy, care,
    beat, confine, conclude, term,
  ]
