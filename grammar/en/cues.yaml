# What makes a clause of prose likelier to be played, or only spoken of. The points are on the
# decoder's scale, on which a move that the text lacks costs 18. They are evidence: the board decides.
#
# `when` lists marks as lexicon/senses.yaml does. A clause has those of its leading words, helpers,
# verb and loose words, and these:
#   its form     <finite> <gerund> <infinitive> <verbless> <bare> (nor any helper) <passive>
#   its parts    <subject> <player> <objects> <object> (a man) <with> <lead> <at> <to>
#   its place    <pause> (punctuation before it), <first> (in its sentence), <brackets>, <question>
#   its move     <man> <way> <house> <takes> <victim> <claim> <castles> <covers> <like> <either>
#                (a man who may move or be taken), <whole>, <tells> (the evidence is for it)
# narrative/prose/marks.py has the rarer ones, and links.yaml adds its own.
format_version: 1

# What the words tell. The first that fits counts, and a clause that none fits tells no move.
for:
  man-and-house: {points: 22, when: [<man> <way> !<exchange>]}
  castling: {points: 20, when: [<castles>]}
  capture-in-full: {points: 20, when: [<takes> <man> <victim>, <takes> <with>]}
  house: {points: 18, when: [<way> !<verbless> !<exchange>, <way> <subject> !<exchange>, <house> <claim>, <house> <only>]}
  cover: {points: 18, when: [<covers> <man>]}
  pawns-meet: {points: 16, when: [<pawns> <subject> ANSWER !<objects>]}
  the-like: {points: 14, when: [<like> <player> <verbless> !<pronoun>, DO_SO, <like> <moves> !<passive>, <like> <man> !<verbless>, <like> ANSWER, IMITATE !-base, IMITATE <player>]}
  capture: {points: 17, when: [<takes> !<exchange> <object>, <takes> !<exchange> <man> !<bare>]}
  players-capture: {points: 12, when: [<takes> !<exchange> <player>]}
  bare-capture: {points: 7, when: [<takes> !<exchange>]}
  check-with-a-man: {points: 12, when: [<claim> <man>]}
  left-open: {points: 9, when: [<open> !<either> !NEGLECT, NEGLECT IF]}
  promotion: {points: 6, when: [<promotes>]}
  the-same: {points: 8, when: [<same> <finite> !BE !HAVE, <same> <gerund> !<verbless>]}
  exchange: {points: 3, when: [<exchange>]}
  check: {points: 4, when: [<claim> !<verbless>, <claim> <player>]}
  bare-cover: {points: 4, when: [<covers>]}
  deed-with-a-man: {points: 8, when: [<with> <man> !<verbless>, <with> <man> <finite>, <with> <man> <player>]}
  man-upon-man: {points: 6, when: [<man> <either> <finite> <object>]}
  man-in-motion: {points: 5, when: [<moves> <man> <finite>, <moves> <back> <finite>, CONVEY <back> <finite>, <moves> <man> <urged>, <man> ANSWER <subject>, <man> OFFER <finite>, <man> OFFER <subject>]}
  like-move: {points: 10, when: [<like> <subject> <verbless> !<man> !<pronoun> !BE !HAVE]}
  supposed-motion: {points: 3, when: [IF <moves> <player> <finite> !<objects> !RATHER]}
  deed: {points: 1, when: [<either> <finite> <subject>, <object> <finite> <subject> <vague>]}
  bare-house: {points: -2, when: [<house>]}
  illegible: {points: -4, when: [<illegible>]}
  hint: {points: -4, when: [<either>, <moves> <man>, OFFER <objects> <finite>, <moves> <object>, <man> <with>, <man> OFFER, <like> <subject>, <man> CONVEY, <man> <numbered>, <object> <back>, <man> <passive>, <object> <vague>, <man> <subject> <object> <finite>, <man> <subject> <sided> <bare>]}

# Each that fits counts, but of one `group` only the strongest. `reach` carries it on to the clauses
# that hang on this one (dependents), to the end of the sentence, or to the next plain tense (mood).
# `means` tells the decoder where the line belongs:
#   supposed, unfulfilled   the move begins, or is in, a line that may not have been played
#   replaced, recalled      the next move stands instead of this one, or after it
#   contrast                the next move is set against an earlier one
#   adds                    the clause may only say more of the move before
against:
  numbered: {points: -6, when: [<numbered> <tells>]}
  in-sequence: {points: -3, when: [SHALL <tells> <player>, THEN:then <tells> <finite>]}

  denied: {points: 44, reach: dependents, means: replaced, when: [NOT !FAIL !HINDER]}
  unhindered: {points: 44, when: [NOT HINDER]}
  refused: {points: 44, reach: dependents, when: [FAIL !NOT, NEGLECT !NOT !<open>, without <gerund>]}
  instead-of: {points: 44, reach: dependents, means: replaced, when: [INSTEAD, than <compares>]}
  feared: {points: 42, reach: dependents, when: [SUBORDINATE:fear, beware, forbid]}
  thought-of: {points: 28, reach: dependents, when: [SUBORDINATE:thought, SUBORDINATE:aim]}
  intended:
    points: 24
    reach: dependents
    group: governed
    when: [after:THINK <infinitive> !<pause>, after:THINK THAT, after:THINK !<pause> !<lead>, after:threaten <infinitive>]
  purpose:
    points: 25
    reach: dependents
    group: governed
    when:
      - <infinitive> FOR
      - <infinitive> after:<whole> !main:<unfinished> !after:<urges> !after:CHOOSE !after:THINK
      - <infinitive> after:<tells> !after:<finite> !main:<unfinished> !after:<urges> !after:CHOOSE !after:THINK
      - <infinitive> after:<with> after:<tells>
      - <infinitive> !after:<finite> !after:<gerund> !after:<infinitive> !after:<subject> !after:NAMELY !NAMELY
      - <infinitive> <pause> !main:<unfinished> !after:NAMELY !NAMELY !after:<urges> !after:CHOOSE !after:BE
  # "He goes on to take" and "he brings his Queen to take" look alike.
  purpose-or-deed:
    points: 15
    reach: dependents
    group: governed
    when:
      - <infinitive> after:<moves> !main:<unfinished> !after:BEGIN !after:<subject>
      - <infinitive> after:<tells> !main:<unfinished> !after:<urges> !after:CHOOSE !after:THINK
  governed:
    points: 4
    reach: dependents
    group: governed
    when: [<infinitive> !after:SHOULD !FOR !after:<tells> !after:<urges> !after:CHOOSE !after:FAIL !after:THINK]
  hindered: {points: 23, reach: dependents, when: [<gerund> FOR !<subject> !BY, <gerund> lead:OF, <gerund> lead:FROM !after:NOT, <gerund> lead:BEFORE, <gerund> lead:PREPOSITION]}
  result: {points: 12, reach: dependents, when: [RESULT]}
  reason: {points: 10, group: reason, reach: dependents, when: [SUBORDINATE:reason !IF, FOR <finite> !IF]}
  argument: {points: 12, group: reason, reach: sentence, means: unfulfilled, when: [FOR IF !HAVE:had, SUBORDINATE:reason IF !HAVE:had, FOR BY <gerund>, BY <gerund> after:SUBORDINATE:reason !after:<finite>]}
  objection: {points: 12, group: reason, means: unfulfilled, when: [BUT THEN:then main:WOULD]}
  granted: {points: 14, when: [SUBORDINATE:granted]}
  possible: {points: 16, reach: dependents, when: [MAY]}
  able: {points: 22, reach: dependents, when: [CAN, dare, need]}
  conceivable: {points: 8, reach: dependents, when: [could, might]}
  question: {points: 20, when: [<question>]}
  state: {points: 22, when: [VERB <at> !<with>, threaten <at> !<with> !<objects>, THINK <at> !<with>, STAND !<to> !SHALL, LEAVE !<to>, HAVE <verbless> <at> !<claim> !<with>, BE <verbless> <at>, AND <bare> <at> !<house> !<with>]}
  no-motion: {points: 12, group: state, when: [HOLD, VERB, THINK]}
  stands-there: {points: 19, when: [<runs-on> <at>]}
  describes-a-man: {points: 18, reach: dependents, when: [WHICH <brackets> <subject>, WHICH !<pause> !<subject>, THAT !<pause> !<subject> <finite>, THAT <subject> -past !<helped> after:<object> !after:IF, THAT !<pause> after:<ends-in-a-check>, WHICH GUARD <passive> !<way>]}
  any-such-man: {points: 12, when: [<indefinite> !<with>, <indefinite> !<player>]}
  takes-a-thing: {points: 9, when: [TAKE <objects> !<object> !<with> !<man>]}
  loss: {points: 17, when: [LOSE !<with> !<man>]}
  foretold: {points: 12, when: [LOSE !<with> <helped> !<passive>]}
  named: {points: 12, when: [call <passive> !<to>, term, know <passive>]}
  a-rook: {points: 20, when: [castle -base AND !<pause> <after-a-man>]}
  expected: {points: 14, reach: dependents, when: [SHOULD THAT]}
  maxim: {points: 8, when: [ALWAYS]}
  aside: {points: 3, means: unfulfilled, when: [<brackets> !<illegible>]}
  one-or-both: {points: 17, when: [<perhaps-both>]}
  afterthought: {points: 8, means: adds, when: [<gerund> !<subject> !<lead> after:<tells>]}
  recalled: {points: 24, means: recalled, when: [IF WHEN, WHEN after:IF !after:<finite>, IF AT <gerund>]}

  supposed: {points: 1, reach: sentence, means: supposed, when: [IF, SHOULD <inverted> <first>, SHOULD <inverted> BUT]}
  would: {points: 11, group: unfulfilled, reach: mood, means: unfulfilled, when: [WOULD !need !dare !could !THAT !WHICH, could HAVE !WHICH, SHOULD HAVE !WHICH]}
  would-aside: {points: 11, group: unfulfilled, reach: dependents, means: unfulfilled, when: [WHICH WOULD !need !dare, WHICH SHOULD HAVE, WHICH SHOULD:better]}
  unfulfilled:
    points: 9
    reach: sentence
    means: unfulfilled
    group: unfulfilled
    when:
      - SHOULD:better !WHICH
      - HAVE:had IF
      - HAVE:had <inverted> !THEN !WHEN
      - were IF
      - were <inverted>
      - <infinitive> after:were
      - <infinitive> main:ought after:INSTEAD
  contrast:
    points: 0
    means: contrast
    when: [BUT, OR, RATHER, otherwise, therefore !IF, wherefore, wiser]
