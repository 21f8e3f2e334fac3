# What Saul asserts, tested on the board. `holds` is the verdict.
format_version: 1
claims:
  - id: defence
    passage: i
    words: the black King by such play shall fail of his purpose
    says: White's pawn in the third house stops the mate, whatever his careless move was.
    holds: true
    play:
      after: 1... e6 2. a3 Qf6
      then:
        - every: any
        - every: Bc5
        - every: e3
        - no: give mate

  - id: no-defence
    passage: i
    words: the black King shall give mate at his fourth draft
    says: Without the defence, the Queen mates.
    holds: true
    play:
      after: 1... e6 2. a3 Qf6 3. a4 Bc5 4. a5
      then:
        - some: give mate

  - id: king
    passage: iv
    words: giveth guard to five persons before he goeth forth
    says: At home the King guards five men.
    holds: true
    read_as:
      his Bishop's Pawn: the King's Bishop's Pawn
    guards:
      man: The King
      men:
        - his Queen
        - his own Bishop
        - his own Pawn
        - his Queen's Pawn
        - his Bishop's Pawn
      only: true

  - id: king-advanced
    passage: iv
    words: in all his march giveth guard to eight houses, till he come to one side or other
    says: Away from the sides the King guards eight houses.
    holds: true
    counts: {man: The King, standing: off-the-side, houses: 8}

  - id: queen
    passage: iv
    words: The Queen protecteth her King
    says: At home the Queen guards five men.
    holds: true
    guards:
      man: The Queen
      men:
        - her King
        - her Bishop
        - her own Pawn
        - her King's Pawn
        - her Bishop's Pawn
      only: true

  - id: queen-advanced
    passage: iv
    words: the Queen guardeth as many as the King, before she goeth forth, and after
    says: Away from the sides the Queen guards as many houses as the King.
    holds: true
    note: Saul counts only the nearest house in each direction, here and for the Dukes.
    counts: {man: The Queen, standing: off-the-side, houses: 8}

  - id: kings-duke
    passage: iv
    words: the King's Duke giveth guard to his own Pawn, and the King's Knight, and to no more
    says: At home the King's Duke guards his pawn and the Knight.
    holds: true
    read_as:
      his own Pawn: the King's Duke's Pawn
    guards:
      man: the King's Duke
      men:
        - his own Pawn
        - the King's Knight
      only: true

  - id: queens-duke
    passage: iv
    words: in like sort is the power of the Queen's Duke
    says: At home the Queen's Duke also guards two.
    holds: true
    counts: {man: the Queen's Duke, standing: in-his-first-house, houses: 2}

  - id: duke-advanced
    passage: iv
    words: then he giveth guard to four houses
    says: Away from the sides a Duke guards four houses.
    holds: true
    counts: {man: the King's Duke, standing: off-the-side, houses: 4}

  - id: kings-bishop
    passage: iv
    words: the King's Bishop giveth guard to the King's Pawn
    says: At home the King's Bishop guards two pawns.
    holds: true
    guards:
      man: the King's Bishop
      men:
        - the King's Pawn
        - the King's Knights Pawn
      only: true

  - id: queens-bishop
    passage: iv
    words: the Queen's Bishop giveth guard to the Queen's Pawn
    says: At home the Queen's Bishop guards two pawns.
    holds: true
    guards:
      man: the Queen's Bishop
      men:
        - the Queen's Pawn
        - the Queen's knights Pawn
      only: true

  - id: knights
    passage: iv
    words: the Knights giveth guard but to three houses before they go forth
    says: At home each Knight guards three houses.
    holds: true
    counts: {man: the Knights, standing: in-his-first-house, houses: 3}

  - id: knights-advanced
    passage: iv
    words: after they are from the side of the field, they give guard to as many houses as the King
    says: Away from the sides a Knight guards eight houses, as the King does.
    holds: false
    note: It is true only two houses or more from every side. Next to a side he guards four or six.
    counts: {man: the Knights, standing: off-the-side, houses: 8}

  - id: kings-knight
    passage: iv
    words: the King's Knight giveth guard to the King's Pawn
    says: At home the King's Knight guards a pawn and two houses.
    holds: true
    guards:
      man: the King's Knight
      men:
        - the King's Pawn
      houses:
        - the third house in the front of the King's Bishops Pawn
        - the third house in the front of the King's Duke's Pawn
      only: true

  - id: queens-knight
    passage: iv
    words: the Queen's Knight giveth guard to her own Pawn
    says: At home the Queen's Knight guards a pawn and two houses.
    holds: true
    guards:
      man: the Queen's Knight
      men:
        - her own Pawn
      houses:
        - the third house in the front of her Bishop's Pawn
        - the third house in the front of her own Duke
      only: true

  - id: kings-pawn
    passage: iv
    words: The King's Pawn giveth guard to the third house
    says: The King's pawn guards two houses.
    holds: true
    guards:
      man: The King's Pawn
      houses:
        - the third house before the Queen
        - the third house before the King's Bishop
      only: true

  - id: queens-pawn
    passage: iv
    words: the Queen's Pawn giveth guard to the third house
    says: The Queen's pawn guards two houses.
    holds: true
    guards:
      man: the Queen's Pawn
      houses:
        - the third house before the King
        - the third house before her own Bishop
      only: true

  - id: kings-bishops-pawn
    passage: iv
    words: the King's Bishops Pawn giveth guard to the third house
    says: The King's Bishop's pawn guards two houses.
    holds: true
    guards:
      man: the King's Bishops Pawn
      houses:
        - the third house before the King
        - the third house before the King's Knight
      only: true

  - id: queens-bishops-pawn
    passage: iv
    words: the Queen's Bishops Pawn giveth guard to the third house
    says: The Queen's Bishop's pawn guards two houses.
    holds: true
    guards:
      man: the Queen's Bishops Pawn
      houses:
        - the third house before the Queen
        - the third house before the Queen's Knight
      only: true

  - id: kings-knights-pawn
    passage: iv
    words: the King's Knights Pawn giveth guard to the third house
    says: The King's Knight's pawn guards two houses.
    holds: true
    guards:
      man: the King's Knights Pawn
      houses:
        - the third house before the King's Bishop
        - the third house before the King's Duke
      only: true

  - id: queens-knights-pawn
    passage: iv
    words: the Queen's Knights Pawn giveth guard to the third house
    says: The Queen's Knight's pawn guards two houses.
    holds: true
    guards:
      man: the Queen's Knights Pawn
      houses:
        - the third house before the Queen's Bishop
        - the third house before the Queen's Duke
      only: true

  - id: kings-dukes-pawn
    passage: iv
    words: giveth but one guard a piece
    says: The King's Duke's pawn guards one house.
    holds: true
    read_as:
      the third houses before the Knights: the third house before the King's Knight
    guards:
      man: the King's Duke's Pawns
      houses:
        - the third houses before the Knights
      only: true

  - id: queens-dukes-pawn
    passage: iv
    words: giveth but one guard a piece
    says: The Queen's Duke's pawn guards one house.
    holds: true
    read_as:
      the third houses before the Knights: the third house before the Queen's Knight
    guards:
      man: the Queen's Duke's Pawns
      houses:
        - the third houses before the Knights
      only: true

  - id: queen-is-lost
    passage: xviii
    words: howsoever he covereth it, yet he shall lose his Queen remedilessly
    says: After every retreat of the Knight and every cover of the check, the Queen is taken.
    holds: true
    play:
      after: 1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4 4. Qe2
      then:
        - every: his Knight to retreat
        - some: Nc6+
        - every: covereth it
        - some: overthrow the black King's Queen

  - id: pawn-guarded
    passage: xix
    words: for to guard his own Pawn
    says: The Queen's pawn guards the King's.
    holds: true
    guards:
      after: 1. e4 e5 2. Nf3 d6
      side: black
      man: his Queen's Pawn
      men:
        - his own Pawn

  - id: knight-is-lost
    passage: xix
    words: the white King's purpose this way is made frustrate
    says: If the Knight takes the pawn, he is taken.
    holds: true
    play:
      after: 1. e4 e5 2. Nf3 d6
      then:
        - some: Nxe5
        - some: taketh the Knight

  - id: queen-guards-pawn
    passage: xxi
    words: the white Queen guardeth the Pawn
    says: The Queen guards the pawn.
    holds: true
    guards:
      after: 1... e5 2. e4 Nf6 3. Qe2
      side: white
      man: the white Queen
      men:
        - the white King's Pawn

  - id: dares-not-meddle
    passage: xxi
    words: for fear of losing his Knight
    says: If the Knight takes the pawn, he is taken.
    holds: true
    play:
      after: 1... e5 2. e4 Nf6 3. Qe2
      then:
        - some: Nxe4
        - some: taketh the Knight
