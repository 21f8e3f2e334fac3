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
    gentleman: [the gentleman]
    # Whoever's turn it is.
    other: [they, one of them, the other player, the other gamester]
    both: [
      both of you, each of you, you both, you have both, either of you, each player, both players,
      both gamesters, each gamester, both parties, each party, each side, both sides, both kings,
      both the kings, each king, they both, either side, either party, each of them, both of them, either of them, each of us,
      white and black, you and he, both of us, we both, we each, they each,
    ]
  BOTH: [both, each, on both sides, on either side, on each side, respectively, respective, alike, mutually,
         apiece]
  # A full stop after one of these ends no sentence.
  TITLE: [
    mr, mrs, messrs, dr, miss, sir, capt, col, rev, revd, st, lieut, monsieur, mons, signor, herr,
    don, madam, madame, mistress, prof, professor,
  ]
  POSSESSIVE:
    your: [thine, yours]
    my: [mine, ours]
    her: [hers]
    its: [theirs, the corresponding pawn, the corresponding knight, the corresponding bishop]
  # What follows is played, as it is after "shall".
  SHALL: [
    shall needs, must needs, would needs, ought, oughtest, did, didst, doest, cannot but, can not but,
    cannot choose but, can not choose but, canst not choose but, could not but, could but, can but,
    could only, can only, cannot do better than, could not do better than, could not choose but,
    cannot help, could not help, could not resist, cannot resist, could not forbear, lose no time,
    loses no time, lost no time, makes no scruple of, made no scruple of, do not fail,
  ]
  MAY: [may, mayest, mayst, maist]
  # What follows is only thought of.
  WOULD: [
    would, wouldest, wouldst, could, couldest, couldst, might, mightest, dare, dares, dareth, durst,
    dared, need, needs, needeth,
  ]
  SHOULD:
    should: [should, shouldest, shouldst]
    better: [
      had done better, had better, had much better, had been better, hadst done better,
      best had been, had been best, ought to have, oughtest to have, would do better,
      would be better, were better, it were better,
    ]
  CAN: [can, canst]
  HAVE:
    have: [have, has, hath, hast]
    ing: [having]
    had: [had, hadst]
  NOT: [
    not, no, never, neither, nor, none, non, cannot, nothing, hardly, scarcely, scarce, ne, nat,
    nought, naught, by no means, in no wise, in no case, nowise,
  ]
  IF:
    if: [
      if, in case, in case that, if so be, if so be that, put case, put the case, provided,
      provided that, so be it,
    ]
    suppose: [suppose, supposing, imagine, admit, admitting, grant that, put the case that]
  BUT: [
    but, howbeit, nevertheless, notwithstanding, not withstanding, whereas, however, in fact,
  ]
  THEN:
    then: [
      then, afterward, afterwards, after this, after that done, after which, this done, that done,
      which done, this being done, that being done, which being done, thereupon, hereupon,
      whereupon, upon this, upon which, in which case, in this case, in that case, 
      lastly, finally, in the next place,
      on which, at which, thereafter, while,
      whilst, meanwhile, in the meanwhile, in the first place, in the second place,
    ]
    2: [secondly]
    3: [thirdly]
    4: [fourthly]
    5: [fifthly]
    6: [sixthly]
    7: [seventhly]
    so: [
      therefore, wherefore, so then, for this cause, whereof, whereunto, whereto, to which,
      of the which, of which, which check,
    ]
  THEREBY: [
    whereby, thereby, and so, and thus, by which means, by that means, by this means,
    by means whereof, in so doing, so doing, wherewith, withal, therewith, by which,
    in doing which,
  ]
  WHERE: [where, wherein, whereon]
  WHENCE: [whence, from whence, from which]
  NAMELY: [viz, videlicet, namely, to wit, that is to wit, that is to say, that is, id est, I mean]
  WHICH: [which, who, whom, the which, all which]
  THAT: [that]
  RESULT: [so that, so as, in such sort, in such sort that, in such wise that, insomuch that]
  SUBORDINATE:
    reason: [
      for that, because, because that, by reason, by reason that, for as much as, forasmuch as, since,
      seeing that, according as, inasmuch as,
    ]
    aim: [
      to the end, to the end that, to the intent, to the intent that, in order that, in order,
      in hope, in hopes, in the hope, with a view, with the view, with intent, so as to,
      for the purpose, for the sake,
    ]
    fear: [lest, least, for fear, for fear that, for fear lest, unless, except, otherwise, ere]
    granted: [albeit, albeit that, although, though, until, till]
    thought: [as if, as though, whether, what, how, why]
  HOWSOEVER: [
    howsoever, whatsoever, whatever, wheresoever, wherever, whichsoever, how so ever,
    what so ever, which way soever, do what he can, do what you can,
  ]
  WHEN: [no sooner, not till, not until, when, after, after that, as soon as, so soon as, when as, whenever, once that]
  INSTEAD: [
    instead of, in stead of, in the stead of, in steed of, in the steed of, insteed of, in lieu of,
    in place of, rather than, rather then, sooner then, in preference to,
  ]
  RATHER: [
    rather, instead, instead of which, in stead of which, in place of which, instead whereof,
    in stead, instead thereof, in stead thereof, instead of that, instead of this,
    in stead of that, in stead of this, in place of that, in steed of that, in steed of this,
    in steed thereof, in lieu thereof, in lieu of that, of another fashion, on the contrary,
  ]
  FOR: [for]
  AS: [as]
  FAR: [far]
  UTMOST: [to the utmost, to the uttermost, full extent, full stretch, his full length]
  # "He playeth his Pawn also": the same move, if the words name no other.
  # After a move that is only spoken of, "he doth so" plays that move.
  DO_SO: [do so, doth so, does so, did so, dost so, done so, doing so]
  LIKEWISE: [
    likewise, also, like wise, as much, as many, no further, no farther,
    so do, so doth, so does, and so do, and so doth, and so does, his example, your example,
    after the same fashion, after the same manner, after the same sort, after the like manner,
    answerably, as did, as does, as doth, so did, and so did, follow suit, follows suit,
    followed suit, following suit, in kind, similarly, correspondingly, just as far, equally,
    to the same extent, abreast, side by side, by its side, to its side, cheek by jowl, cheek by cheek,
    in equal measure, the same way, no less, the example, their example, my example, her example,
  ]
  ALWAYS: [always, alway, throughout, henceforth, henceforward]
  # In castling, the Rook goes to the King's house.
  FRENCH: [
    after the french manner, after the french fashion, in the french manner, in the french fashion,
    the french way, as the french do, as they do in france, as in france,
  ]
  THERE: [there, thither]
  TOGETHER: [together]
  LENGTH:
    king: [short]
    queen: [long]
  NEAR:
    behind: [behind, in the rear of, at the back of]
    beside: [beside, close to, close by, hard by, by the side of, alongside,
             alongside of, at the side of, adjoining, cheek by jowl with, cheek by cheek with,
             side by side with, abreast of, abreast with]
  # "Next to his King", but "he went next to the third house".
  NEXT: [next to, next unto]
  PREPOSITION:
    at: [against, toward, towards, over against]
    past: [beyond, above, below, beneath, under, over, near, between, betwixt, short of]
    other: [besides, through, within, without, about, out of, among, across, off from]
  MEN: [forces, army, colour, part, troops, host]
  # Words that may stand anywhere in a clause and change no move.
  FILLER: [
    thence, from thence, from that place, from that house, from there, and last, for example, as for example, for instance, a new,
    aslope, sideways, in all likelihood, no doubt, without doubt, without fail,
    without delay, without more ado, for the most part, as it were, as before, as aforesaid,
    we will suppose, we suppose, I suppose, ten to one, at the first, in the end, by and by,
    of course, by oversight, by chance, a second time, a third time, once more, once again, anew,
    afresh, forth, out, up, away, off, abroad, down, along, on the other part, on his part,
    on your part, on thy part, for his part, for your part, now, yet, still, thus, so, here,
    hence, only, even, just, first of all, at first, at last, at once, once, straight,
    straightway, forthwith, anon, soon, well, perhaps, peradventure, perchance, haply, of force,
    perforce, of necessity, indeed, else, incontinent, more, very, quite, right, too, all,
    in answer, in return, in his turn, in your turn, in like case, next after, at length, ever,
    either, no more, already, carelessly, heedlessly, presently,
    boldly, directly, immediately, easily, readily, safely, quickly, suddenly, speedily, instantly,
    wisely, warily, unwarily, foolishly, unadvisedly, rashly, surely, certainly, necessarily,
    commonly, usually, probably, possibly, likely, happily, freely, merely, plainly, cunningly,
    nothing better than, no better than, no farther than, no further than,
    remedilessly, let, lets, letteth, aside, in turn, in reply, at least,
    in consequence, for all that, after all, with all speed, in haste, out of hand, on the spot,
    accordingly, not only, at a stroke, in good time, betimes, forthright, eftsoons, incontinently, thereat, almost,
    to be sure, as usual, as a matter of course, in my turn, in her turn, on my part,
    on her part, for my part, for her part, as it happened, some what, somewhat, clean,
  ]

nouns:
  COLOUR:
    white: [argent, ivory]
    black: [sable, ebony]
  # Common words by which an author may call a man, for variety. They are no terms of the game.
  EPITHET:
    king: [monarch, sovereign, husband]
    queen: [consort, dame, ladyship, vizier, visier]
    rook: [chariot, turret, rukh, roque]
    bishop: [prelate, ecclesiastic, fool, elephant, camel, chaplain, aufyn, alfil, alphil]
    pawn: [foot soldier]
    knight: [cavalier, steed, charger]
  MANNER: [manner, order, sort, fashion, kind, wise, way, distance, length, course, method, terms,
    quantity, extent]
  ODDS: [advantage, odds, vantage]
