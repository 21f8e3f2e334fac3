# The words with which a heading names an opening. Any word of a name may end in 's.
format_version: 1

articles: [the]
# These are a name by themselves.
names: [
  ruy lopez, giuoco piano, guioco piano, gioco piano, giuoco pianissimo, four knights, three knights,
  two knights, caro-kann, centre counter, center counter, sicilian, fianchetto,
]
# One or more of these and of the qualifiers stand before a kind.
eponyms: [
  alekhine, allgaier, benoni, berlin, bertin, bird, boden, budapest, calabrese, caro, catalan,
  cochrane, colle, cunningham, damiano, danish, dutch, english, evans, falkbeer, french, from,
  ghulam kassim, greco, grünfeld, hampe, hamppe, hungarian, indian, italian, jerome, kann,
  kieseritzky, kieseritzki, lewis, lopez, macdonnell, max lange, muzio, nimzo, paulsen, petroff,
  philidor, pierce, pirc, ponziani, reti, réti, rice, russian, salvio, scandinavian, scotch,
  scottish, slav, spanish, staunton, steinitz, van't kruys, vienna, zukertort,
]
qualifiers: [king, queen, rook, bishop, knight, pawn, centre, center, counter, wing, irregular]
kinds: [opening, defence, defense, game, attack]
# Any other word makes a name with one of the gambits, or, ending in 's, with one of the owned.
gambits: [gambit, gambett, gambet, countergambit, counter-gambit]
owned: [opening, defence, defense, attack]
not_names: [
  the, this, that, same, another, other, any, every, new, old, last, next, former, above, foregoing,
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
  thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth,
  back, white, black, author, player, beginner, short, good, bad, false, true, unsound, brilliant,
]
answers: [declined, accepted, refused, evaded]
