# The old terms of the game. Model-labelled. `reads_as` ties a term to the translator's lexicon.
# An attestation quotes a passage, or gives a spelling and its line in a source that is not quoted.
format_version: 1
terms:
  - term: Alfin
    meaning: The Bishop, by his medieval name.
    spellings: [Alphin, Aufin, Alphius]
    reads_as: bishop
    attestations:
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 250, words: Alphius}

  - term: Amazon
    meaning: The Queen. Saul says that the name is hers because the Amazons went to war like men.
    spellings: [Amasone]
    synonyms: [Lady, Fers]
    reads_as: queen
    attestations:
      - {work: saul-1614, passage: vii-queen, words: calleth the Queen the Amazon}
      - {work: beale-1656, passage: ii-queen, words: the Queen or Amazon}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 250, words: Amasone}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 283, words: Lady}

  - term: Archer
    meaning: The Bishop.
    reads_as: bishop
    attestations:
      - {work: beale-1656, passage: ii-noblemen, words: "Archer, who is commonly figured"}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 270, words: Archer}

  - term: aslope
    meaning: Diagonally.
    spellings: [a slope, asloap]
    attestations:
      - {work: saul-1614, passage: verse-bishop, words: a slope do use to fight}
      - {work: beale-1656, passage: iv-bishop, words: forward and backward aslope}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2052, words: asloap}

  - term: back game
    meaning: Philidor's name for a variation, printed after its game with the move at which it begins.
    attestations:
      - {work: philidor-1777, source: philidor-1777-second-party.txt, line: 51, words: back-game}

  - term: blind mate
    meaning: >-
      A mate that the player who gives it does not see, and so calls only a check. In Saul and Beale
      it still wins; in Cotton it loses.
    synonyms: [dark mate]
    attestations:
      - {work: saul-1614, passage: xiv, words: "A Dark Mate, or a blind-Mate is all one"}
      - work: beale-1656
        passage: vii-blind-mate
        words: A blind Mate is, when one giveth check mate but seeth it not
      - {work: cotton-1674, source: cotton-1674.xml, line: 2639, words: Blind-Mate}

  - term: change
    meaning: >-
      Of the King, to castle: he changes, or exchanges, with a Rook. Of other men, to trade one for
      another.
    spellings: [chaunge]
    synonyms: [exchange]
    reads_as: change
    attestations:
      - {work: saul-1614, passage: v-exchange, words: exchanging with any of his Dukes}
      - {work: saul-1614, passage: iii-wager, words: is still to change}
      - {work: beale-1656, passage: v-change, words: he may change (or Castle) with this Rooke}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 315, words: chaunge}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2260, words: change}

  - term: contrary
    meaning: >-
      The other player's. The contrary King's fourth house is counted from his side of the board.
    spellings: [contrarye]
    synonyms: [adverse]
    reads_as: contrary
    attestations:
      - {work: beale-1656, passage: iii-passing, words: the fourth ranke of the adverse party}
      - {work: beale-1656, source: beale-1656.xml, line: 618, words: contrary}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 318, words: contrarye}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2011, words: contrary}

  - term: cover
    meaning: To answer a check by putting a man between the King and the man who gives it.
    spellings: [couer]
    reads_as: cover
    attestations:
      - {work: saul-1614, passage: xviii, words: howsoever he covereth it}
      - {work: beale-1656, passage: iv-knight, words: it cannot be covered}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 291, words: couer}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2030, words: cover}

  - term: dead game
    meaning: A game drawn because neither side has the men to give mate.
    attestations:
      - {work: saul-1614, passage: iii-wager, words: to bring it unto a dead game}
      - work: beale-1656
        passage: vii-dead-game
        words: A dead Game is when only the two Kings are left
      - {work: cotton-1674, source: cotton-1674.xml, line: 2672, words: Dead-Game}

  - term: discovery
    meaning: A check by discovery is given by moving one man out of the line of another.
    spellings: [discouery, discouerie]
    reads_as: discovery
    attestations:
      - {work: saul-1614, passage: xviii, words: giveth check by discovery}
      - {work: beale-1656, source: beale-1656.xml, line: 1263, words: discovery}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 501, words: discouerie}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2526, words: discovery}

  - term: draught
    meaning: A move, or the way in which a man moves. Each player's draughts are counted apart.
    spellings: [draft, draughte]
    reads_as: draught
    attestations:
      - {work: saul-1614, passage: xi, words: a Mate may be given at two draughts}
      - {work: saul-1614, passage: xi, words: for his first draft}
      - {work: beale-1656, passage: iii-pawn, words: THe draught of a Pawne}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 238, words: draughte}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2073, words: draught}

  - term: Duke
    meaning: The Rook. It is Saul's only name for him; Beale gives it beside Rook and Rock.
    reads_as: rook
    attestations:
      - {work: saul-1614, passage: ii-noblemen, words: next to the Knight you shall place a Duke}
      - {work: beale-1656, passage: ii-noblemen, words: "the Rooke, Rock, or Duke"}
      - {work: saul-1614, source: saul-1614.xml, line: 253, words: Duke}

  - term: false draught
    meaning: An illegal move.
    attestations:
      - {work: cotton-1674, source: cotton-1674.xml, line: 2709, words: false draught}

  - term: field
    meaning: The board. The white field and the black field are its squares of each colour.
    attestations:
      - {work: saul-1614, passage: iv, words: till he come to one side or other of the field}
      - {work: beale-1656, passage: ii-queen, words: the corner of the field}
      - {work: cotton-1674, source: cotton-1674.xml, line: 1956, words: field}

  - term: file
    meaning: >-
      A line of houses from one player to the other. "His own file" may be the King's or the moving
      man's.
    reads_as: file
    attestations:
      - {work: saul-1614, passage: xviii, words: the fourth house in his own file}
      - {work: beale-1656, passage: iii-pawn, words: streight forward in his owne file}
      - {work: cotton-1674, source: cotton-1674.xml, line: 1997, words: file}

  - term: footman
    meaning: A pawn.
    spellings: [footeman, foteman]
    synonyms: [soldier]
    reads_as: pawn
    attestations:
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 288, words: foteman}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 289, words: footeman}

  - term: fork
    meaning: >-
      For Beale and Cotton, a pawn's attack on two pieces at once. The word now covers such an
      attack by any man.
    spellings: [forke]
    synonyms: [dilemma]
    attestations:
      - {work: beale-1656, passage: vii-fork, words: A Forke is}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2521, words: Fork}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2522, words: Dilemma}

  - term: gamester
    meaning: A player, of chess or of any other game.
    attestations:
      - {work: cotton-1674, source: cotton-1674.xml, line: 2216, words: Gamester}

  - term: gambett
    meaning: >-
      A model game or opening. Beale gives the name to all of Greco's games, whether or not a pawn
      is offered.
    spellings: [gambet]
    synonyms: [gambit]
    reads_as: gambit
    attestations:
      - {work: beale-1656, passage: vi-gambetts, words: the following advises and Gambetts}
      - {work: beale-1656, source: beale-1656.xml, line: 1112, words: Gambet}

  - term: guard
    meaning: >-
      To protect a man, or to command a house. A man's guard is the houses on which he could take.
    attestations:
      - {work: saul-1614, passage: iv, words: giveth guard to eight houses}
      - {work: saul-1614, passage: xix, words: for to guard his own Pawn}
      - {work: beale-1656, passage: iii-passing, words: beyond his guard}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2009, words: guards}

  - term: horseman
    meaning: The Knight.
    synonyms: [horse]
    reads_as: knight
    attestations:
      - {work: saul-1614, passage: verse-knight, words: Like to a horseman doth the Knight}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 264, words: horseman}

  - term: house
    meaning: >-
      A square. Houses are numbered along a file from a player's own side, so that his pawns begin
      in the second. Saul counts past the fourth; Rowbothum names the far half from the other side.
    reads_as: square
    attestations:
      - {work: saul-1614, passage: xi, words: "into the fift house, before his own Duke"}
      - {work: beale-1656, passage: ii-king, words: sixty foure square houses}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 301, words: houses}
      - {work: cotton-1674, source: cotton-1674.xml, line: 1955, words: house}

  - term: leave
    meaning: >-
      The other player's permission, which Saul requires before a pawn passes an enemy pawn's guard.
    attestations:
      - {work: saul-1614, passage: v-passing, words: into the fift house without leave}

  - term: mate
    meaning: Checkmate. Saul also uses the word for a whole game.
    synonyms: [check mate]
    reads_as: checkmate
    attestations:
      - {work: saul-1614, passage: xi, words: give check and mate to the black King}
      - {work: saul-1614, passage: iii-wager, words: he will win the Mate}
      - {work: beale-1656, passage: vii-blind-mate, words: giveth check mate}

  - term: neck
    meaning: To relieve the King with neck is to cover a check.
    spellings: [necke]
    attestations:
      - {work: saul-1614, passage: verse-duke, words: relieve the King with neck}
      - {work: saul-1614, source: saul-1614.xml, line: 261, words: necke}

  - term: nobleman
    meaning: A piece other than a pawn; for Saul, a Bishop, Knight or Duke.
    spellings: [noblemen, noble-man, noble-men]
    synonyms: [great man]
    attestations:
      - {work: saul-1614, passage: ii-pawns, words: The Pawns stand before the Noblemen}
      - {work: beale-1656, passage: vii-fork, words: two of the enemies Noble-men}
      - {work: beale-1656, passage: ii-pawns, words: each Great man}
      - {work: cotton-1674, source: cotton-1674.xml, line: 1950, words: Nobleman}

  - term: pawn-mate
    meaning: A mate given by a pawn.
    attestations:
      - {work: cotton-1674, source: cotton-1674.xml, line: 2020, words: Pawn-Mate}

  - term: rank
    meaning: A line of houses across the board.
    spellings: [ranke]
    attestations:
      - {work: saul-1614, passage: verse-knight, words: over rank or file he leaps}
      - {work: beale-1656, passage: iii-promotion, words: the uppermost ranke of the adversary}
      - {work: cotton-1674, source: cotton-1674.xml, line: 1957, words: rank}

  - term: remove
    meaning: To move, or a move. It does not mean to take a man off the board.
    spellings: [remoue]
    reads_as: move
    attestations:
      - {work: saul-1614, passage: v-exchange, words: not remove to avoid the check}
      - {work: beale-1656, passage: iii-first-draught, words: his remove is but one house forward}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 261, words: remoue}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2328, words: remove}

  - term: Rock
    meaning: The Rook.
    reads_as: rook
    attestations:
      - {work: beale-1656, passage: v-rook, words: "THe Rocks, Rookes or Dukes"}

  - term: room
    meaning: A square, or a distance of one square.
    spellings: [roume, rowme]
    reads_as: square
    attestations:
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 267, words: roume}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 301, words: rowmes}

  - term: scholar's mate
    meaning: >-
      The mate in four moves by the Queen and a Bishop, on the house of the King's Bishop's pawn.
    spellings: [schollers mate]
    attestations:
      - {work: saul-1614, passage: i, words: it is a scholars mate}
      - {work: beale-1656, source: beale-1656.xml, line: 942, words: Schollers Mate}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2626, words: Scholars Mate}

  - term: seat
    meaning: A square; strictly, the one on which a man begins.
    spellings: [seate]
    synonyms: [lodging]
    reads_as: square
    attestations:
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 301, words: Seates}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 283, words: lodginge}

  - term: shift
    meaning: Cotton's word for the King's castling.
    attestations:
      - {work: cotton-1674, source: cotton-1674.xml, line: 2260, words: shift}

  - term: spoil
    meaning: To take. To spoil Queens together is to trade them.
    spellings: [spoyle]
    reads_as: spoil
    attestations:
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 374, words: spoyle}

  - term: stake
    meaning: >-
      The money laid on a game. To draw the stakes is to take them back, and so to leave the game
      undecided.
    attestations:
      - {work: saul-1614, passage: iii-touch, words: to lose half his stake}
      - {work: beale-1656, passage: vii-dead-game, words: draw the stakes}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2668, words: Stake}

  - term: stale
    meaning: >-
      Stalemate. In Saul, Beale and Cotton the player who gives it loses. "Stolen" is a slip in
      the modernised text of Saul.
    spellings: [stolen]
    reads_as: stalemate
    attestations:
      - {work: saul-1614, passage: xv, words: a stolen is a lost game by him that giveth it}
      - {work: saul-1614, source: saul-1614.xml, line: 533, words: stale}
      - {work: beale-1656, passage: vii-stale, words: A stale is given}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2648, words: Stale}

  - term: step
    meaning: A distance of one square.
    spellings: [steppe]
    reads_as: step
    attestations:
      - {work: saul-1614, passage: verse-king, words: one step at once he goes}
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 277, words: steppe}

  - term: Tower
    meaning: The Rook.
    spellings: [Towre]
    reads_as: rook
    attestations:
      - {work: rowbothum-1562, source: rowbothum-1562.xml, line: 258, words: Towre}

  - term: walk
    meaning: The way in which a man moves.
    spellings: [walke]
    attestations:
      - {work: beale-1656, passage: iv-bishop, words: The Bishops walke is}
      - {work: cotton-1674, source: cotton-1674.xml, line: 2060, words: walk}
