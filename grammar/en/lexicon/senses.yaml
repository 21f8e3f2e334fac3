# The terminal that a word of prose has where its neighbours decide it. The first rule that fits holds.
#   word, after, before, soon: the word, the one before it, the next, and one of the next four.
#   Any one entry of a list will do, and all the marks of an entry must hold. `!` denies a mark.
# A word's marks are its TERMINAL, TERMINAL:value and headword; its form (-base, -s, -ing, -past);
# its ending (*ly); and <verb>, <genitive>, <capital>, <end>. FILLER words are passed over.
format_version: 1

owners: &owners [DETERMINER !her, OWN, CONTRARY, OTHER, SAID, <genitive> !COLOUR]
houses: &houses [HOUSE, PLACE, STEP, MOVE -base, DRAUGHT, FILE, RANK]

senses:
  # "Mr. Lowther", "Lady Anne", "Miss B."
  - {word: [STOP], after: [WORD:title <capital>, WORD:title !sir], is: FILLER}
  - {word: [TITLE], is: WORD title}
  - {word: [PIECE, <verb> <capital>], after: [WORD:title], is: WORD}
  - {word: [lady <capital>, duke <capital>, dame], before: [UNKNOWN <capital>], is: WORD title}
  - {word: [WOULD <capital>, MAY <capital>, will <capital>], before: [<end>, <verb> -s, <verb> -past], is: WORD}
  - {word: [DETERMINER:a <capital>], before: [<verb> -s, <verb> -past, COMMA, UNKNOWN *ed], is: WORD}
  - {word: [WOULD <genitive>, MAY <genitive>, SHALL <genitive>], is: WORD}
  - {word: [WOULD <capital>, will <capital>], after: ["!<end>"], is: WORD}
  - {word: [lady, soldier, horseman], after: [WORD], before: ["!PIECE"], is: WORD}

  - {word: [latter], after: [the], before: [UNKNOWN, <verb>], is: PERSON latter}
  - {word: [EPITHET], after: ["!DETERMINER:a"], is: PIECE}
  - {word: [EPITHET], is: WORD}

  # "His one and twentieth draught", "his twenty first".
  - {word: [NUMBER], after: [DETERMINER], before: [AND, ORDINAL], soon: [DRAUGHT, MOVE -base], is: COMPOUND}
  - {word: [AND], after: [COMPOUND], is: FILLER}

  # "The foremost Pawn", "the second of his doubled Pawns".
  - {word: [foremost, ORDINAL:1], before: [OF, doubled], soon: [doubled], is: ORDER foremost}
  - {word: [hindmost, hinder, ORDINAL:2], before: [OF, doubled], soon: [doubled], is: ORDER hindmost}
  - {word: [OF], after: [ORDER], before: [DETERMINER], is: AMONG}
  - {word: [foremost], before: [PIECE], is: ORDER foremost}
  - {word: [hindmost, rearmost], before: [PIECE], is: ORDER hindmost}
  - {word: [doubled], before: [PIECE], is: ORDER either}

  # Words that the lexicon lacks show their part of speech by their ending and their place.
  - {word: [UNKNOWN *ly, UNKNOWN *lie, UNKNOWN *lye], before: ["!PIECE"], is: FILLER}
  - {word: [UNKNOWN *ing], after: [PIECE <genitive>], before: [TO, WITH, DETERMINER, PRONOUN], is: UNKNOWN, form: ing}
  - {word: [berth, post, quarters, chamber, lodge -base], after: [PIECE <genitive>], is: HOUSE}
  - {word: [UNKNOWN, PLAIN, MARK, GAME, ODDS], after: [PIECE <genitive>], is: NOUN}
  - {word: [UNKNOWN, PLAIN], after: [ORDINAL:2, ORDINAL:3, ORDINAL:4, ORDINAL:5, ORDINAL:6, ORDINAL:7], before: [OF], soon: [PIECE, EPITHET], is: HOUSE}
  - {word: [point], after: [DETERMINER:a], before: [WAY, <end>], is: HOUSE}
  - {word: [point, case, cell], after: [NUMBER:1, NUMBER:2], is: HOUSE}
  - {word: [OTHER], before: [NUMBER], after: ["!DETERMINER"], is: FILLER}
  - {word: [home], after: [<verb>, WAY, PIECE !<genitive>, PRONOUN, her], before: ["!TO"], is: WAY back}
  - {word: [post -base, point, spot, field, quarters, chamber], after: [ORDINAL, NUMBER, OWN, SAME], is: HOUSE}
  - {word: [thine, mine], before: [ADVERSARY, OWN, OTHER, UNKNOWN !*ed !*eth !*s, PIECE, ease], is: DETERMINER}
  - {word: [her], after: [<verb>], before: [NUMBER], is: PERSON she}
  - {word: [respective], after: [DETERMINER], is: FILLER}
  - {word: [SINGLE, DOUBLE], before: [PIECE], is: WORD}
  - {word: [man], before: [OF], soon: [UNKNOWN, PLAIN], is: WORD}
  - {word: [lady -s, soldier -s], before: ["!PIECE !HOUSE !ORDINAL"], is: WORD}
  - {word: [ANSWER -base], after: [SAME], is: MANNER}
  - {word: [THERE], after: ["!PIECE !PRONOUN !her"], is: FILLER}
  - {word: [lodging, home, seat, station, room], after: [DETERMINER:a], is: WORD}
  - {word: [corner], after: [DETERMINER], is: CORNER}
  - {word: [original, native], before: *houses, is: OWN}
  - {word: [doing], is: SHALL ing}
  - {word: [UNKNOWN, PLAIN], after: *owners, is: WORD}
  - {word: [UNKNOWN *ing !<capital>, UNKNOWN *ynge, UNKNOWN *inge], is: UNKNOWN, form: ing}
  - {word: [UNKNOWN *ed !<capital>], is: UNKNOWN, form: past}
  - {word: [UNKNOWN *eth, UNKNOWN *est], is: UNKNOWN, form: s}
  - word: [UNKNOWN *s !<genitive> !<capital>]
    after: [PERSON, PIECE, COLOUR, ADVERSARY, WHICH, WORD <capital>, AND]
    is: UNKNOWN
    form: s
  - word: [UNKNOWN !<capital>, PLAIN !<capital>]
    after: [he, she, thou, i, we, PERSON:first, PERSON:second, PERSON:former, PERSON:latter, SHALL, MAY, WOULD, SHOULD, CAN]
    before: ["!<verb>"]
    is: UNKNOWN
  - {word: [UNKNOWN !<genitive>, PLAIN], after: [STOP, COLON], before: &objects [DETERMINER, PRONOUN, this, THAT], is: UNKNOWN}
  - {word: [UNKNOWN !<capital>, PLAIN !<capital>], after: [TO, you, AND, THEN, COMMA], before: *objects, is: UNKNOWN}
  - word: [UNKNOWN !<capital>, PLAIN !<capital>]
    after: [PIECE !<genitive>, COLOUR, ADVERSARY, WORD <capital>]
    before: [DETERMINER, PRONOUN]
    is: UNKNOWN
    form: past
  - {word: [UNKNOWN !<capital>], after: [COMMA, AND, PIECE !<genitive>, POSSESSIVE], before: [TO], soon: [ORDINAL, HOUSE, PIECE], is: UNKNOWN}
  - {word: [UNKNOWN], is: WORD UNKNOWN}
  - {word: [PLAIN, MARK, GAME, ODDS, SIGN, ETC, OR_THUS], is: WORD}

  # Nouns that are verbs too.
  - {word: [ye], before: [SHALL, MAY, WOULD, HAVE], is: PERSON you}
  - {word: [ye], before: [TAKE, PLAY !play, COVER, GIVE, GUARD !guard, CONVEY, LOSE, VERB], is: PERSON you}
  - {word: [ye], after: [SHALL, MAY], before: [<verb>], is: PERSON you}
  - {word: [NAMELY], before: [<verb> -past], is: WHICH}
  - {word: [castle -s], after: [AT, OF], is: WORD}
  - {word: [exchange -base, capture -base, recapture -base], after: [the, this], is: DEED}
  - {word: [being], is: BE ing}
  - {word: [was], is: BE past}
  - {word: [castle -base, castle -s], after: *owners, is: PIECE rook}
  - {word: [castle], before: [pawn, ORDINAL, HOUSE], after: [TO, WITH, PIECE], is: PIECE rook}
  - {word: [queen], after: [PERSON !me, SHALL], before: [<end>, WITH], is: PROMOTE}
  - {word: [queen -s], after: [AND], before: [<end>, WITH], is: PROMOTE}
  - {word: [back], after: [i, he, she, thou, we], before: [PRONOUN, DETERMINER], is: GUARD}
  - {word: [PLACE -s, STEP -s, MOVE -s], after: [NUMBER !NUMBER:1, SINGLE, DOUBLE], is: same}
  - {word: [PLACE -s], after: [ORDINAL], before: ["!DETERMINER"], is: same}
  - {word: [PLACE !-base, STEP !-base, MOVE !-base], is: PLAY}
  - {word: [MOVE], after: [COLOUR !<genitive>], before: [DETERMINER], is: PLAY}
  - {word: [PLACE], after: [PIECE !<genitive>, COLOUR, ADVERSARY !<genitive>], is: PLAY}
  - {word: [play -base], after: [SAID], is: WORD}
  - {word: [play -base, ANSWER -base], after: [ORDINAL, SAME], before: ["!DETERMINER"], is: MOVE}
  - {word: [turn -base], after: [ORDINAL], is: MOVE}
  - {word: [leap -base, advance -base, march -base], after: [SINGLE, DOUBLE], is: STEP}
  - {word: [leap -s], after: [NUMBER], is: STEP}
  - {word: [CHECK -base, MATE -base], after: [TO, SHALL, MAY, WOULD, SHOULD, CAN], is: verb}
  - {word: [CHECK -base, MATE -base], after: [AND, THEN, <end>], before: [PRONOUN, DETERMINER, thee], is: verb}
  - {word: [CHECK -base, MATE -base, STALE -base, DISCOVERY -base, PLACE, STEP, MOVE], is: same}
  - {word: [DISCOVERY], before: [CHECK, MATE], is: same}
  - {word: [DISCOVERY], before: ["!DETERMINER !UNKNOWN"], is: VERB}
  - {word: [<verb> <capital> !CHECK !MATE !CASTLE], after: ["!<end>"], is: WORD}
  - {word: [CHECK, MATE, STALE], after: *owners, before: [PIECE], is: WORD}
  - {word: [CHECK -s, MATE -s], after: [NUMBER, DETERMINER !her], is: WORD}
  - {word: [CHECK, MATE, STALE, DISCOVERY], is: verb}
  - {word: [<verb> -ing], after: [DETERMINER !DETERMINER:the !DETERMINER:a, <genitive>], before: [DETERMINER, PRONOUN, WITH, TO, WAY, <end>], is: same}
  - {word: [PLAY -base], after: [PIECE <genitive>], before: [TO, NUMBER], is: same}
  - {word: [<verb> !-past], after: [PIECE <genitive>], is: NOUN}
  - {word: [<verb>], after: [DETERMINER !her !his, <genitive> !PIECE], is: WORD}
  - {word: [<verb> -s], after: [NUMBER], is: WORD}
  - {word: [remain -ing], before: [PIECE], is: OTHER}
  - {word: [<verb> -base, <verb> -ing], after: [his, OWN], is: WORD}
  - {word: [<verb> -base], after: [WORD !<capital>], before: [PREPOSITION, OF, BE], is: WORD}
  - {word: [<verb> -past], after: [his, her, OWN], before: [PIECE], is: WORD}

  # "That Pawn", "the same Knight", "two Pawns", "the white men".
  - {word: [PERSON:both *kings], before: [PIECE], is: PIECE king}
  - {word: [PERSON:both *kings], after: [OF], is: PIECE king, form: s}
  - {word: [NUMBER:1], before: [AND], soon: [SAME], is: FILLER}
  - {word: [NUMBER:1], after: [this], before: ["!HOUSE !PLACE !STEP"], is: FILLER}
  - {word: [THAT], after: [WORD, VERB, THINK], before: [COLOUR], is: same}
  - {word: [this, THAT, SAME], before: [PIECE, SAME, COLOUR], is: SAID}
  - {word: [this], before: [UNKNOWN, PLAIN, CHECK, MATE, MOVE -base, MANNER, play -base], is: SAID}
  - {word: [this, THAT], before: *houses, is: SAID}
  - {word: [this], is: PRONOUN it}
  - {word: [SAME], before: [FILE, UNKNOWN, PLAIN], after: [DETERMINER], is: SAID}
  - {word: [SAME], after: [DETERMINER], before: [OF], is: WORD}
  - {word: [opposite], after: ["!DETERMINER"], before: ["!PIECE"], is: FILLER}
  - {word: [WAY], after: [DETERMINER:the, DETERMINER:a], is: WORD}
  - {word: [like], after: ["!DETERMINER !AT"], is: PREPOSITION other}
  - {word: [man -s, PIECE:man -s, men], after: [COLOUR], is: MEN}
  - {word: [PIECE:man -s, men, chessmen], is: WORD}
  - {word: [NUMBER:2], after: [DETERMINER], before: [PIECE, remain, OTHER], is: FILLER}
  - {word: [NUMBER:1], after: [DETERMINER:the], before: [<end>, AND, TO, <verb>], is: WORD}
  - {word: [DOUBLE], after: [TO], before: [DETERMINER], is: WORD}
  - {word: [NUMBER], before: [PIECE], is: DETERMINER a}
  - {word: [NUMBER], after: [FOR, OF, WITH, PREPOSITION, AT upon], before: [UNKNOWN, PLAIN], is: DETERMINER a}
  - {word: [NUMBER], after: [PIECE !pawn], before: ["!HOUSE !PLACE !STEP !MOVE !DRAUGHT !WAY !UNKNOWN !PLAIN", sq], is: FIGURE}
  - {word: [BOTH], before: [HOUSE -s, PLACE -s, STEP -s], is: NUMBER 2}
  - {word: [both], after: [SHALL, MAY, CAN, TO], is: FILLER}
  - {word: [both], before: ["!<verb> !SHALL !HAVE !THEN !UNKNOWN"], is: FILLER}
  - {word: [each], after: ["!PERSON !COLOUR"], before: [OTHER, UNKNOWN, PLAIN, MOVE -base], is: FILLER}
  - {word: [another], before: [HOUSE, PLACE, STEP], is: NUMBER 1}

  # Ordinals that are adverbs.
  - {word: [ORDINAL], before: [CHECK], after: ["!PIECE"], is: WORD}
  - {word: [ORDINAL], before: *houses, is: same}
  - {word: [ORDINAL:next], before: [DETERMINER], after: [PRONOUN, PIECE, HOUSE, PLACE], is: NEAR beside}
  - {word: [former], after: [the], before: [UNKNOWN, <verb>], is: PERSON former}
  - {word: [former], after: [the], is: WORD}
  - {word: [ORDINAL:next, ORDINAL:last], is: FILLER}
  - {word: [NUMBER:1], after: [AT !on], before: ["!HOUSE !PLACE !STEP !MOVE"], is: WORD}
  - {word: [ORDINAL:1], after: ["!DETERMINER !PIECE !OWN !COMPOUND", pawn], is: FILLER}
  - {word: [ORDINAL], before: [PIECE], after: ["!PIECE"], is: WORD}
  - {word: [ORDINAL:1], after: [the], before: &deeds [his, each, LIKEWISE, <verb>, THEN, SHALL, MAY, WOULD, HAVE, UNKNOWN], is: PERSON first}
  - {word: [ORDINAL:2], after: [the], before: *deeds, is: PERSON second}
  - {word: [LENGTH], after: ["!CASTLE"], is: WORD}

  - {word: [THEN:then], after: ["!<end> !AND !BUT !OR"], is: FILLER}
  - {word: [therefore, however, nevertheless, notwithstanding], after: ["!<end> !AND !BUT"], is: ADVERB}

  # "He pushes on his Pawn", "it goes on a step".
  - {word: [on], before: [DETERMINER:a, NUMBER], soon: [HOUSE, STEP, PLACE], after: [PIECE, PRONOUN, <verb>], is: FILLER}
  - {word: [on], is: AT on}

  - {word: [between, betwixt], before: [<end>, AND, WHICH], is: BETWEEN}

  # Commas within a phrase.
  - {word: [COMMA], after: [HOUSE, PLACE], before: [BEFORE, OF], is: FILLER}
  - {word: [COMMA], after: [TO, AT !on, OF, WITH, CONTRARY], before: [DETERMINER], is: FILLER}
