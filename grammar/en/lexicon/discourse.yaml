# The words that hold running prose together, in the layout of moves.yaml.
format_version: 1

particles:
  PERSON:
    he: [he]
    she: [she]
    you: [you, thou, thee]
    me: [i, me, we]
    first: [
      the first player, the first gamester, the assailant, the beginner, he who has the first move,
      he that hath the first draught, he that plays first, he that plaies first,
      he that playeth first, he that beginneth,
    ]
    second: [the second player, the second gamester, the defendant]
    # Whoever's turn it is.
    other: [my lord, my friend, the gentleman, one of them, the other player, the other gamester]
    both: [
      both of you, each of you, you both, you have both, either of you, each player, both players,
      both gamesters, each gamester, both parties, each party, each side, both sides, both kings,
      both the kings, each king, they both,
    ]
  POSSESSIVE:
    your: [thine, yours]
    my: [mine, ours]
    her: [hers]
  # What follows is played, as it is after "shall".
  SHALL: [
    shall needs, must needs, ought, oughtest, did, didst, doest, cannot but, can not but,
    cannot choose but, can not choose but, canst not choose but,
  ]
  MAY: [may, mayest, mayst, maist]
  # What follows is only thought of.
  WOULD: [
    would, wouldest, wouldst, could, couldest, couldst, might, mightest, had, hadst, dare, dares,
    dareth, durst, need, needs, needeth,
  ]
  SHOULD:
    should: [should, shouldest, shouldst]
    better: [
      had done better, had better, had much better, had been better, hadst done better,
      best had been, had been best,
    ]
  CAN: [can, canst]
  HAVE: [have, has, hath, hast, having]
  NOT: [
    not, no, never, neither, nor, none, non, cannot, nothing, hardly, scarcely, scarce, ne, nat,
    nought, naught, by no means, in no wise, in no case, nowise,
  ]
  IF:
    if: [
      if, in case, in case that, if so be, if so be that, put case, put the case, provided,
      provided that, so be it,
    ]
    suppose: [suppose, supposing, imagine, admit, admitting, grant that]
  BUT: [but, howbeit, nevertheless, notwithstanding, not withstanding, whereas]
  THEN:
    then: [
      then, afterward, afterwards, after this, after that done, after which, this done, that done,
      which done, this being done, that being done, which being done, thereupon, hereupon,
      whereupon, upon this, upon which, in which case, in this case, in that case, secondly,
      thirdly, fourthly, fifthly, sixthly, seventhly, lastly, finally, in the next place,
    ]
    so: [
      therefore, wherefore, so then, for this cause, whereof, whereunto, whereto, to which,
      of the which, of which, which check,
    ]
  THEREBY: [
    whereby, thereby, and so, and thus, by which means, by that means, by this means,
    by means whereof, in so doing, so doing, where, whence, from whence, wherewith, withal,
    therewith,
  ]
  NAMELY: [viz, videlicet, namely, to wit, that is to wit, that is to say, that is, id est]
  WHICH: [which, who, whom, the which, all which]
  THAT: [that]
  RESULT: [so that, so as, in such sort, in such sort that, in such wise that, insomuch that]
  # The clause that follows gives an aim, a reason or a likeness, and tells no move.
  SUBORDINATE:
    - because
    - because that
    - by reason
    - by reason that
    - to the end
    - to the end that
    - to the intent
    - to the intent that
    - in order that
    - lest
    - least
    - for fear
    - for fear that
    - for fear lest
    - albeit
    - albeit that
    - although
    - though
    - as if
    - as though
    - for as much as
    - forasmuch as
    - unless
    - except
    - until
    - till
    - ere
    - otherwise
    - whether
    - since
    - seeing that
    - according as
    - what
    - how
    - rather than
    - in hope
    - in hopes
  HOWSOEVER: [
    howsoever, however, whatsoever, whatever, wheresoever, wherever, whichsoever, how so ever,
    what so ever, which way soever, do what he can, do what you can,
  ]
  WHEN: [when, after, after that, as soon as, so soon as, when as, whenever, once that]
  INSTEAD: [
    instead of, in stead of, in the stead of, in steed of, in the steed of, insteed of, in lieu of,
    in place of,
  ]
  RATHER: [
    rather, instead, in stead, instead thereof, in stead thereof, instead of that, instead of this,
    in stead of that, in stead of this, in place of that, in steed of that, in steed of this,
    in steed thereof, in lieu thereof, in lieu of that, of another fashion, on the contrary,
  ]
  FOR: [for, for that]
  AS: [as]
  FAR: [far]
  # "He playeth his Pawn also": the same move, if the words name no other.
  LIKEWISE: [
    likewise, also, like wise, accordingly, as much, as many, do so, doth so, does so, did so,
    so do, so doth, so does, and so do, and so doth, and so does, his example, your example,
    after the same fashion, after the same manner, after the same sort, after the like manner,
    answerably,
  ]
  ALWAYS: [always, alway, throughout, henceforth, henceforward]
  # In castling, the Rook goes to the King's house.
  FRENCH: [
    after the french manner, after the french fashion, in the french manner, in the french fashion,
    the french way, as the french do, as they do in france, as in france,
  ]
  TOGETHER: [together]
  THENCE: [thence, from thence, from that place, from that house, from there]
  PREPOSITION: [
    against, above, behind, beside, besides, near, over, under, toward, towards, through, within,
    without, between, betwixt, about, beyond, out of, next to, next unto, among,
  ]
  MEN: [forces, army, colour, part]
  # Words that may stand anywhere in a clause and change no move.
  FILLER: [
    on both sides, on either side, and last, for example, as for example, for instance, a new,
    aslope, sideways, side by side, in all likelihood, no doubt, without doubt, without fail,
    without delay, without more ado, for the most part, as it were, as before, as aforesaid,
    we will suppose, we suppose, I suppose, ten to one, at the first, in the end, by and by,
    of course, by oversight, by chance, a second time, a third time, once more, once again, anew,
    afresh, forth, out, up, away, off, abroad, down, along, on the other part, on his part,
    on your part, on thy part, for his part, for your part, now, yet, still, thus, so, here, there,
    hence, thither, only, even, just, first of all, at first, at last, at once, once, straight,
    straightway, forthwith, anon, soon, well, perhaps, peradventure, perchance, haply, of force,
    perforce, of necessity, indeed, else, incontinent, more, very, quite, right, too, both, all,
    in answer, in return, in his turn, in your turn, in like case, next after, at length, ever,
    either, no more, meanwhile, in the meanwhile, already, carelessly, heedlessly, presently,
    boldly, directly, immediately, easily, readily, safely, quickly, suddenly, speedily, instantly,
    wisely, warily, unwarily, foolishly, unadvisedly, rashly, surely, certainly, necessarily,
    commonly, usually, probably, possibly, likely, happily, freely, merely, plainly, cunningly,
    remedilessly, let, lets, letteth,
  ]

nouns:
  MANNER: [manner, order, sort, fashion, kind, wise, way]
  ODDS: [advantage, odds, vantage]

verbs:
  ROUND: [turn]
  BEGIN: [begin, commence, open, start]
  ANSWER: [answer, reply, respond, follow, imitate]
  # With "with" and a man, these tell a move of that man.
  ENGAGE: [
    guard, defend, save, succour, protect, support, secure, relieve, rescue, sustain, assault,
    attack, assail, oppose, stop, block, hinder, prevent, avoid, shield, keep, meet, encounter,
    confront, preserve, maintain, strengthen, fortify, parry, ward, resist, withstand, repulse,
    pursue, chase, dislodge, drive away, beat back, offer, expose, sacrifice, hazard,
  ]
  # These tell a move only where a man and his way are named.
  CONVEY: [
    slide, clap, convey, conduct, lodge, settle, fix, issue, walk, run, pass, travel, stride, hop,
    mount, ascend, fall, light, land, arrive, reach, get, drop, throw, cast, produce, direct,
    dispatch, despatch, detach, employ, translate, transport, raise, approach, repair, betake,
    escape, slip, steal, creep, rush, stir, bear, guide, lay, wheel, recall, recoil, recede,
    retract, fetch, dispose, present, range, hasten, press, call,
  ]
  SPOIL: [spoil, swap, truck]
  NEGLECT: [forget, neglect, omit, overlook]
  STAND: [stand, lie, remain]
  HOLD: [hold, use, govern, manage]
  # These pass their subject, or their object, on to the verb that follows.
  GOVERN:
    must: [
      force, enforce, constrain, compel, oblige, drive, behove, chance, happen, choose, please,
      proceed, venture, resolve, go about, think fit, think good, be fain, be sure, be content,
      be best, were best, do well, do best,
    ]
    fail: [fail, cease, stick, spare, not let, refuse, decline, forbear]
    cause: [cause, bid, suffer]
  # These tell no move, but each has a clause of its own.
  VERB: [
    see, perceive, find, know, think, intend, mean, purpose, hope, threaten, menace, aim, seek,
    endeavour, attempt, try, prepare, expect, suspect, fear, doubt, mind, observe, note, consider,
    regard, heed, beware, forbid, seem, appear, show, shew, tell, speak, declare, teach, learn,
    understand, remember, presume, meddle, break, hurt, harm, endanger, entrap, catch, serve,
    suffice, stay, leave, want, lack, entertain, prevail, overcome, surmount, offend, free, clear,
    yield, end, finish, help, touch, assure, repent, look, wait, desire, wish, like to, deceive,
    discern, espy, spy, receive, enjoy, care, beat, confine, pin, fork, conclude, continue, allow,
    permit,
  ]
