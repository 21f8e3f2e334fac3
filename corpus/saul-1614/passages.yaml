# Quoted exactly, slips included. Titles and notes are the editor's.
format_version: 1
passages:
  - id: i
    chapter: I
    title: The scholar's mate
    source: saul-1614-modernised.txt
    lines: 186
    tells_game: true
    text: >-
      Imagine that the black King for his first draft playeth his own Pawn into the third house in
      his own file, and that the white King entertaineth another purpose, not coming into the
      field in such manner as the black King doth, but playeth his Queen's Dukes pawn into the
      third house in his own file, than the black King for his second draft brings forth his
      Queen, and placeth her in the third house, in the front of his Bishop's pawn, intending at
      his fourth draft to give mate to the white King, all which the white King seethe, & yet for
      his second draft playeth carelessly somewhere else, and doth not seem to take knowledge what
      the black King intendeth to do: the black King for more assurance of prevailing bringeth
      forth his own Bishop into the fourth house, before his Queen's bishop; all which is as much
      as nothing: for that the white King by playing his own pawn into the third house in his own
      file, the black King by such play shall fail of his purpose: but if the white King shall
      forget to hinder the black King's assault at his third draft, than the black King shall give
      mate at his fourth draft to the white King by taking the white King's bishops pawn with his
      Queen, who shall be guarded with his own Bishop, so that it is a scholars mate, but there is
      no man of judgement in Chess-play will take such a mate;

  - id: xi
    chapter: XI
    title: The mate at two draughts
    source: saul-1614-modernised.txt
    lines: 243
    tells_game: true
    text: >-
      FIrst, take the Board, and all the men, and when you have placed them right, then let the
      black King, for his first draft, advance his Bishop's Pawn into the third house, before his
      own Bishop; then cause the white King for his first draft to play his own Pawn into the
      third house before himself: then the black King for his second draft shall play his Knights
      Pawn into the fourth house, before his own Knight, and then the white King for his second
      draft shall play his Queen into the fift house, before his own Duke, where she shall give
      check and mate to the black King. Here you may see a Mate may be given at two draughts; but
      seldom or never shall you see a good player receive such a Mate.

  - id: xviii
    chapter: XVIII
    title: The play that no man can prevent
    source: saul-1614-modernised.txt
    lines: 265
    tells_game: true
    text: >-
      FIrst take your board and the men, and after you have set up the men, then play thus: let
      the white King for his first draft advance his own Pawn into the fourth house in his own
      file, than the black King shall advance his Pawn as far forth in the same manner, than the
      white King for his second draft playeth his own Knight into the third house, before his own
      Bishop, and the black King for his second draft shall bring forth his own Knight in the same
      order: then the white King for his third draft, with his Knight taketh the black King's
      Pawn, and the black King at his third draft, with his Knight taketh the white King's Pawn;
      then the white King at his fourth draft bringeth forth his Queen, which he placeth in the
      second house in his own file, this being perceived by the black King at his fourth draft,
      his Knight to retreat into some place of more safety for fear of the white King's Queen; the
      white King at his fift draft shall advance his Knight into the third house, before the black
      King's Queens Bishop, and so giveth check by discovery to the black King, with the white
      King's Queen, which check the black King howsoever he covereth it, yet he shall lose his
      Queen remedilessly, for the white King's Knight at his sixth draft shall overthrow the black
      King's Queen, who cannot be played out of the Knights guard howsoever the check be covered,
      this being the play which is so hard to be prevented, I shall show you three several ways to
      make this easy even at to draughts.

  - id: xix
    chapter: XIX
    title: The first defence
    source: saul-1614-modernised.txt
    lines: 268
    tells_game: true
    text: >-
      IMagine the white King for his first draft playeth his own pawn into the fourth house before
      himself, and the black King for his first draft playeth his Pawn in the like manner; then
      the white King shall play for his second draft, his own Knight, into the third house before
      his own Bishop, and the black King to hinder the coming on of the white King's Knight, for
      his second draft advanceth his Queen's Pawn into the third house, before his Queen for to
      guard his own Pawn, so that the white King's purpose this way is made frustrate.

  - id: xx
    chapter: XX
    title: The second defence
    source: saul-1614-modernised.txt
    lines: 271
    tells_game: true
    text: >-
      SEcondly, imagine the white King for his first draft, playeth forth his own Pawn into the
      fourth house before himself, and that the black King doth the like for his first draft, than
      the white King commands his own Knight into the third house before his own Bishop, than you
      shall play the black King's Knight in the same order, than the white King with his Knight
      taketh away the black King's Pawn, and the black King with his Knight at his third draft
      taketh away the white King's Pawn, than the white King at his fourth draft advanceth his
      Queen's Pawn into the third house before his Queen, whereby the black King's Knight shall be
      forced to fly: after this the white King for his fift draft may cover his King, as he will,
      for the game is equal, and this is also the second defence for the play spoken of before.

  - id: xxi
    chapter: XXI
    title: The third defence
    source: saul-1614-modernised.txt
    lines: 274
    tells_game: true
    text: >-
      IMagine the black King for his first draft advanceth his Pawn into the fourth house before
      himself, then shall you play the white Kings Pawn for his first draft in the same order,
      than the black King for his second draft playeth his own Knight into the third house before
      his own Bishop, after this the white King shall place his Queen in the second house before
      himself, for his second draft: So than the black King dares not meddle with the white King's
      Pawn, for fear of losing his Knight, by reason the white Queen guardeth the Pawn, and this
      is done at two draughts: I could show you also other plays for the same; but this shall
      suffice.

  - id: verse-pawn
    title: The verses, on the pawn
    source: saul-1614-modernised.txt
    lines: 49-56
    text: |-
      First, for the Pawns here understand
      their march is right forth still,
      And who so doth before them stand,
      they have no power to kill.
      But as they march who so they find
      do in their colour stand,
      Such may they kill or check a slope,
      to the right or left hand.

  - id: verse-promotion
    title: The verses, on the pawn that reaches the last rank
    source: saul-1614-modernised.txt
    lines: 65-72
    text: |-
      And coming at the last in place,
      where Knights and Lords did dwell,
      Their King shall give to them like grace,
      because they served him well.
      Thus being Bishops, Knights, or Dukes,
      their Kings they'll better steed
      The Kings may make of them a Queen,
      if they have any need.

  - id: verse-bishop
    title: The verses, on the Bishop
    source: saul-1614-modernised.txt
    lines: 77-84
    text: |-
      The Bishops that attend the Kings
      a slope do use to fight,
      The one in black doth help the King,
      the other in the white.
      Their check in field extends as far
      as any of the rest,
      What colours they are placed in,
      there must they do their best.

  - id: verse-duke
    title: The verses, on the Duke
    source: saul-1614-modernised.txt
    lines: 93-100
    text: |-
      The Duke in value is half a Queen
      and half her draughts hath he,
      Right forth and back and from each side,
      he can give check for thee.
      Through all the colours of the field
      in such wise may he check,
      And also when occasion serves
      relieve the King with neck.

  - id: verse-knight
    title: The verses, on the Knight
    source: saul-1614-modernised.txt
    lines: 101-104
    text: |-
      Like to a horseman doth the Knight
      assist the King always,
      And over rank or file he leaps,
      his honour for to raise.

  - id: verse-queen
    title: The verses, on the Queen
    source: saul-1614-modernised.txt
    lines: 113-116
    text: |-
      Like all the men within the field,
      the Queen may aid the King,
      Yet like a Knight no aid at all,
      she can unto him bring.

  - id: verse-king
    title: The verses, on the King
    source: saul-1614-modernised.txt
    lines: 129-132
    text: |-
      The King in Majesty doth march,
      one step at once he goes,
      Further no time can he go forth,
      for fear of foreign foes.

  - id: i-lot
    chapter: I
    title: The lot for the first draught
    source: saul-1614-modernised.txt
    lines: 187-190
    text: |-
      If on your man you fight,
      The first draft shall you play,
      If not 'tis mine by right,
      At first to lead the way.

  - id: ii-kings
    chapter: II
    title: The places of the Kings and Queens
    source: saul-1614-modernised.txt
    lines: 193
    text: >-
      THe board standing here as thou seest thou shalt place the black King in the fourth house
      being white, and the white King you shall place in a black house being the fourth house on
      the other side, just opposite against the black King; then place the white Queen next her
      King in a white house, which is the fourth house on that side of the field; Likewise you
      shall place the black Queen in a black house next to her king, which shall also be the
      fourth house on the black King's side.

  - id: ii-noblemen
    chapter: II
    title: The places of the other men
    source: saul-1614-modernised.txt
    lines: 194
    text: >-
      then shall you place on the other side of the Kings, first a Bishop, than a Knight, and next
      to the Knight you shall place a Duke, whose place is in the first house of the field:

  - id: ii-pawns
    chapter: II
    title: The places of the pawns
    source: saul-1614-modernised.txt
    lines: 194
    text: >-
      The Pawns stand before the Noblemen from one corner of the field to the other,

  - id: iii-touch
    chapter: III
    title: Touching a man
    source: saul-1614-modernised.txt
    lines: 197
    text: >-
      for by the taking up of a man in such a fashion and not to play it, some a judge the player
      for his punishment, to kiss the foot of the man which he so taketh up, but indeed of right
      he ought to lose half his stake that at any time useth such play, and if a man touch a man
      of his own, and will not play him, than he ought directly to lose the game, and it is known
      unto all men that can play, that if you touch any of your own men you must play him, and
      look what colour you touch with your man so taken up, in the same colour or house shall he
      stand; and if at any time the player which so playeth refueth so to do, the other may
      lawfully take up his own stake and play no further of that game.

  - id: iii-silence
    chapter: III
    title: Silence at the board
    source: saul-1614-modernised.txt
    lines: 200
    text: >-
      they will be talking, or singing, or using some apish tricks to trouble the mind of him whom
      they play against, this is held also very fowl play, and ought not to be used at this game,
      upon pain of losing the third part of his stake, that useth it,

  - id: iii-wager
    chapter: III
    title: A wager to give the mate
    source: saul-1614-modernised.txt
    lines: 203
    text: >-
      the party aggrieved upon this offereth a crown more, that he will win the Mate, now here is
      a condition, which if he perform not he looseth both his first and last stake: The way for
      him that taketh any man upon such condition, is still to change, and to bring it unto a dead
      game, and so shall he this way win the stakes, by reason the other had tied himself by
      obligation to give the Mate,

  - id: iv
    chapter: IV
    title: How the men guard each other
    source: saul-1614-modernised.txt
    lines: 207
    text: >-
      The King, whether he be black or white, giveth guard to five persons before he goeth forth,
      and being once advanced forward into the field, although it be but into the second house, he
      then, and still after, in all his march giveth guard to eight houses, till he come to one
      side or other of the field again. Now those five whom he guardeth before he goeth forth are
      these: first of all he guardeth his Queen, on whom his greatest care dependeth: secondly his
      own Bishop: thirdly his own Pawn: four his Queen's Pawn; and lastly his Bishop's Pawn. The
      Queen protecteth her King, her Bishop, her own Pawn, her King's Pawn, and her Bishop's Pawn:
      by this you see the Queen guardeth as many as the King, before she goeth forth, and after
      till the field be won or lost: the King's Duke giveth guard to his own Pawn, and the King's
      Knight, and to no more, till he be from the side of the field, and then he giveth guard to
      four houses, and in like sort is the power of the Queen's Duke: the King's Bishop giveth
      guard to the King's Pawn, and the King's Knights Pawn: the Queen's Bishop giveth guard to
      the Queen's Pawn, and the Queen's knights Pawn, the Knights giveth guard but to three houses
      before they go forth, and after they are from the side of the field, they give guard to as
      many houses as the King or the Queen doth. Now those houses whom the Knights guard ere they
      go forth, are these, the King's Knight giveth guard to the King's Pawn, and to the third
      house in the front of the King's Bishops Pawn, and to the third house in the front of the
      King's Duke's Pawn: the Queen's Knight giveth guard to her own Pawn, and to the third house
      in the front of her Bishop's Pawn, as also to the third house in the front of her own Duke:
      The Bishops of either side are tied to one only colour, out of the which they may not go,
      the white Bishops have the command of the white field, and the black Bishops the command of
      the black field, and they march sloping forward or backward if way be made for them, and can
      endanger or give check from one corner of the field to the other: The Pawns who stand in
      rank before the King and the Nobility, I shall show you their manner of guard which they
      give before they be advanced or moved off their places: The King's Pawn giveth guard to the
      third house before the Queen, and the third house before the King's Bishop: the Queen's Pawn
      giveth guard to the third house before the King, & the third house before her own Bishop,
      the King's Bishops Pawn giveth guard to the third house before the King, and the third house
      before the King's Knight: the Queen's Bishops Pawn giveth guard to the third house before
      the Queen, and the third house before the Queen's Knight, the King's Knights Pawn giveth
      guard to the third house before the King's Bishop, and to the third house before the King's
      Duke: the Queen's Knights Pawn giveth guard to the third house before the Queen's Bishop,
      and to the third house before the Queen's Duke: the King's Duke's Pawns, and the Queen's
      Duke's Pawns giveth but one guard a piece, and that is to the third houses before the
      Knights, by reason they stand on the side of the field:

  - id: v-passing
    chapter: V
    title: Passing the guard of a pawn
    source: saul-1614-modernised.txt
    lines: 210
    text: >-
      so than if the King, who hath advanced a Pawn into the fift house, will suffer you to pass
      you may, because there is power in him to deny you such a favour, as well as to grant you
      the privilege of such a liberty: and thus much for the reader's satisfaction, that you may
      not pass the guard of a Pawn that is advanced into the fift house without leave.

  - id: v-exchange
    chapter: V
    title: Exchanging with the Duke
    source: saul-1614-modernised.txt
    lines: 210
    text: >-
      so long as the checked King can cover the check given him, and not remove to avoid the
      check, nor hath not moved before upon no occasion he hath still the benefit of exchanging
      with any of his Dukes, but if he be once removed from his place, whither it be for the
      relieving of one of his men, or upon compulsion for the avoiding of a check, he shall then
      after such time lose the benefit of exchanging with the Duke.

  - id: vi
    chapter: VI
    title: The advantage of the first draught
    source: saul-1614-modernised.txt
    lines: 213
    text: >-
      it is certain there is advantage by playing first,

  - id: vii-queen
    chapter: VII
    title: The worth of the Queen and the Duke
    source: saul-1614-modernised.txt
    lines: 218
    text: >-
      if the white King should in the taking the black King's Queen lose two of his Noblemen, as
      his two Dukes, or his two Bishops, or his two Knights, yet the white King shall have the
      better, for his loss is not so great as the black Kings, who hath lost his Queen. Some that
      writ of Chess-play calleth the Queen the Amazon, because the Amazonites go to war as
      familiarly as the men. Next to the Queen for value is a Duke, for by how much a Queen is
      more in worth than a Duke, by so much a Duke is more in value then a Bishop or a Knight, for
      a Duke is worth two Bishops or two Knights, by reason he can give a Mate himself with the
      help of the King, which a Bishop or a Knight cannot do.

  - id: vii-knight
    chapter: VII
    title: The worth of the Bishop and the Knight
    source: saul-1614-modernised.txt
    lines: 218
    text: >-
      and for the Bishops they are better than the Knights, by reason they can give a Mate with
      the King, when no other men are left to help them, which the Knights cannot do, and
      therefore they are counted better than the Knights; but I had rather lose a Bishop at any
      time than a Knight, for his check is more dangerous than a Bishops: the Bishop is tied to
      one colour in the field, out of the which he may not pass, the Knight passeth into all the
      houses in the field: the Bishop's check may be covered, the Knight's check cannot: there is
      cover for all the checks in the field that may be given, from the Queen to the Pawn, the
      Knights only excepted, for whose check there is no cover:

  - id: viii-pawns
    chapter: VIII
    title: The worth of the pawns
    source: saul-1614-modernised.txt
    lines: 221
    text: >-
      thus much shall suffice for the worth of the King's Bishops Pawn, the King's Pawn is next
      unto him in worth, than the Queen's Pawn after the Knights Pawn, and last of all the Duke's
      Pawns, for they give guard but to one house in the field:

  - id: viii-mates
    chapter: VIII
    title: The diversity of mates
    source: saul-1614-modernised.txt
    lines: 224-234
    text: |-
      THe Mate with a Queen, a loving mate.
      A Mate with the Bishop, a gentle mate.
      The Mate given with a Duke, a gracious mate.
      A Mate with the Knight, an honourable mate.
      The Mate given with a Pawn, a disgraceful mate.
      A Mate by discovery, the worthiest of all.
      The Mate given in a corner of the field, was Alexander's mate.
      A Mate in the Midea of the field, an unfortunate fortunate Mate.
      The Mate given on the side of the field, a foolish Mate.
      A blind Mate, a shameful mate.
      The Stolen, a dishonourable mate.

  - id: xiii
    chapter: XIII
    title: No limit of fifty draughts
    source: saul-1614-modernised.txt
    lines: 249
    text: >-
      if the one King cannot Mate the other at fifty draughts, he may prove a hundredth more, for
      he is not to be tied to any certain number of draughts:

  - id: xiv
    chapter: XIV
    title: The blind mate
    source: saul-1614-modernised.txt
    lines: 252
    text: >-
      A Dark Mate, or a blind-Mate is all one, for if a Mate be given, and he which giveth it
      seethe it not, you may say it was dark, he wanted light, or he was blind, otherwise he would
      have seen it. When two playeth earnestly, and that one of them followeth the check upon the
      other, and if it fall out that one of the checks be also a Mate, and he that giveth it
      seethe it not, as I have said before, then is such a Mate called a blind-Mate: and for as
      much as there are some which stand upon this, that a blind-Mate should be a lost game, know
      this, it may not be so; for if a man hath a horse that falleth blind, the owner thereof
      shall have his former right in him, which he had before he was blind, and shall be esteemed
      for a horse for all his blindness, so he which giveth a blind-Mate shall not lose the Mate,
      but shall notwithstanding win.

  - id: xv
    chapter: XV
    title: The stale
    source: saul-1614-modernised.txt
    lines: 255
    text: >-
      first, you shall understand a stolen is a lost game by him that giveth it, and no question
      to be made further thereof:

  - id: xxii
    chapter: XXII
    title: The two Kings
    source: saul-1614-modernised.txt
    lines: 280
    text: >-
      The Kings, what danger soever they are in, may not press one upon another, for there must be
      always one house free between them, neither can they check one another:
