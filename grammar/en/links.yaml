# How a clause of prose hangs together with those before it. Each rule gives the clause its name as
# a mark, which the rules below it and cues.yaml may use. The other marks are listed in cues.yaml.
#   after:MARK  the clause before it has the mark      main:MARK  so has the last finite clause
format_version: 1

clause:
  <set-off>: [<first>, <pause>, <lead>]
  # "But, to save his Knight, set him".
  <joined>: [AND !THEN, OR, BUT, after:<joined> !after:<finite>, after:<joined> after:WHEN]
  <tenseless>: [set, put, thrust, cast]
  <shares-subject>: [<joined> main:<helped>, <joined> main:-base, <joined> after:-base, <after-a-noun>, <tenseless> main:-past]
  <command>: [-base <finite> !<subject> !<helped> <set-off> !<shares-subject>]
  <compares>: [better, rather, sooner, after:<compares>]
  <denies>: [NOT !FAIL, INSTEAD, after:<denies> !<pause> !<finite> !BUT]
  # "Obliges her to retire", "which put me to guard it", "I made him take it".
  <urges>: [<agent>, <person> <vague>]
  <urged>: [<infinitive> after:<urges>, -base !<set-off> after:MAKE]
  # It has the subject of the clause just before, though that is no main clause.
  <leans>:
    - after:<gerund> after:<subject> !<subject> !<set-off>
    - <joined> after:<urged> -base !<subject>
    - <bare> !<subject> !<lead> after:<tells>
    - <bare> !<subject> !<lead> <goes> after:<subject> after:<objects>
    - AND !<subject> after:WHEN after:<subject> after:<finite>
    - -past !<subject> !<lead> !<objects> !<helped> <goes> after:<with>
    - after:<gerund> !<finite> !<subject> !<lead>
    - after:<infinitive> AND !<pause> -base !<subject>
  # "And he yours with his Queen" has the verb of the move before.
  <gapped>:
    - <bare> <subject> <objects> !<goes>
    - <bare> <subject> <with> !<goes>
    - <bare> <subject> <sided> main:CASTLE
  # "Nothing to interpose but his Queen", "no way but by the Rook's third".
  <only>: [BUT <bare> after:<denies>]
  <amends>: [<only> <subject> !<objects> !<goes>, <only> <with> !<goes>]
  # "To take it, and then to castle": the second infinitive is governed as the first is.
  <paired>: [<infinitive> AND, <infinitive> OR, <infinitive> <pause> <joined>]
  # What the clause before aims at, fears or denies takes in this one too.
  <apart>: [AND, OR, BUT, THEN, IF, THEREBY !<infinitive>, <pause>, <after-a-pause>]
  <conjoined>: [AND !<subject> !<helped> !THEN !IF !BUT, OR !<subject> !<helped> !IF]
  <hangs>:
    - OR <bare> !IF
    - <conjoined> <bare> !<pause>
    - <conjoined> <same-form> !after:<finite> !-past
    - <conjoined> <same-form> after:<helped> !after:NOT !after:<passive>
    - "!<apart> !<finite>"
    - "!<apart> THAT"
    - "!<apart> after:<verbless> !after:<subject>"
    - "!<apart> !<subject> after:<verbless> after:<helped>"
  # It ends whatever has been supposed.
  <afresh>: [<colon> !<brackets> !THEN, BUT <subject>, BUT IF]
  # It has a tense of its own, so that no "would" before it governs it.
  <indicative>:
    - -s <finite> !<helped> !WHEN !WHICH
    - -past <finite> !<helped> !WHEN !WHICH <subject>
    - -past <finite> !<helped> !WHEN !WHICH !main:HAVE
    - -past <finite> !<helped> !WHEN !WHICH !AND !OR
  # "He ought, instead of that, to play".
  <unfinished>: [ought <verbless>, CHOOSE !<objects>]
  # Its subject's verb is yet to come.
  <waits>: [<subject> <bare> !<tells>, <runs-on>, WHICH <bare> !<subject> !<tells>]
  # Its subject is not that of a verb that follows.
  <by-the-way>:
    - WHICH !<subject>
    - <infinitive>
    - <brackets>
    - <gerund> main:<finite>
    - AND WHEN <subject> main:-past
    - WHEN <subject> after:AND after:<bare> main:-past
    - AS main:<finite>
    - LIKEWISE <bare> main:<finite>
    - <command> than <compares>
  <ends-a-wait>: [<finite> !WHICH !THAT !AS !<brackets>, <tells> <subject> !<waits> !<brackets>]

# Whether a clause says more of a move told before it. A player does not move twice running.
#   move:MARK  the move has the mark
#   <same-sentence> <next-sentence> <near> <between> (another move is), <same-subject> <same-kind>
#   <same-player> <other-player> <more-talk> <less-talk>
move:
  <dependent>: ["!<subject> !<finite> !<infinitive>"]
  <another>:
    - OR
    - IF
    - <more-talk>
    - move:<illegible>
    - <less-talk> !<dependent>
    - move:<exchange> <tells>
    - <only> move:<denies>
  <other-hand>:
    - <other-player>
    - <passive> <takes>
    - <passive> <covers>
    - <passive> <claim> <with>
    - <passive> <either> <with>
    - <covers> move:<claim>
    - <with> <bare> <pause> move:WHEN move:<whole> move:<player> !move:<takes>
    - <takes> move:<covers> move:<passive>
    - BUT move:<whole>
    - <agent> <way> <object> move:<whole>
  # "And it is mate", "giving check", "and calls for a Queen".
  <crowns-it>:
    - <only-claims> <same-sentence> !<other-player> !move:<claim>
    - <only-claims> <same-sentence> !<other-player> <mate>
    - <only-claims> <same-sentence> !<other-player> !<finite>
    - <only-claims> <verbless> <noun> <next-sentence> !move:<mate>
    - <only-claims> <verbless> <first> <next-sentence> <mate> !move:<mate> !<other-player>
  # "Take, with your Knight, his Pawn"; "a second, namely his Queen's".
  <completes-it>:
    - <lone-man> !<lead> move:<lacks-a-man>
    - <lone-man> NAMELY
  <goes-on-with-it>:
    - "!<subject> !WHICH <same-subject> !<like>"
    - "!<subject> !WHICH <same-subject> !<finite>"
    - "!<subject> !WHICH !move:<whole> move:<evidence>"
    - "!<subject> !WHICH !move:<whole> !move:<subject>"
    - <complete> !move:<whole> move:<verbless> !move:<subject>
    - <complete> !move:<whole> <same-player> <same-kind>
    - <complete> !move:<whole> <gerund> <same-kind>
    - <lacks-a-man> !<set-off> !move:<whole> move:<verbless>
    - <way> <pronoun> !<objects> !<set-off> !move:<whole> move:<verbless>
  # "He brings forth his Queen, which he placeth"; "She goes to the fourth".
  <takes-it-up>:
    - <way> <pronoun> !<takes> !move:<whole> move:<evidence> <same-player>
    - <way> <pronoun> !<takes> !move:<whole> move:<evidence> WHICH !<other-man>
    - <way> <pronoun> !<takes> !move:<whole> move:<evidence> !move:<claim> !move:<covers> !<other-man>
  # "Castles (Q. R.)"; "King to his Knight's house, and Rook to the Bishop's".
  <castles-with-it>: [<castlers> <same-sentence> <near> !<other-player> !IF !OR !<more-talk>]
  # "To the third house of his Bishop, or of his Rook"; "one house, or two".
  <leaves-a-choice>: [OR <same-sentence> <lone-man> !<pause>, OR <same-sentence> <bare> !<subject> !<with>]
  <says-more>:
    - <castles-with-it>
    - <crowns-it> move:<evidence> !<another>
    - <completes-it> <same-sentence> !<another>
    - <goes-on-with-it> <same-sentence> !<another> !<other-hand> !<only-claims> !<lone-man>
    - <takes-it-up> !<another> !<other-hand>
  # It may as well tell a move of its own, and the board must say.
  <acts>:
    - <complete> !<verbless>
    - <own-man> <finite> !<verbless>
    - <own-man> !<claim> !<verbless>
    - <like> <helped>
    - <like> !<verbless>
    - <either> <finite> !<claim>
    - <object> <with> <finite> !<claim>
  <in-doubt>:
    - "!<near>"
    - <acts> move:<whole> !<castles-with-it>
    - <acts> <between>
    - <complete> <finite> <object> <pause> move:<with> move:<evidence>
    - <infinitive> move:<complete>
    - <takes-it-up> <subject> !WHICH !<same-player>
    - WHICH <pause> <back> move:<whole>
