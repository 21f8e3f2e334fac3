# What Cotton asserts, tested on the board. `holds` is the verdict. The men and houses are named in
# the corpus's own words.
format_version: 1
claims:
  - id: king
    passage: guards
    says: At home the King guards five men.
    holds: true
    guards:
      man: King
      men: [Queen, King's Bishop, King's pawn, Queen's pawn, King's Bishop's pawn]
      only: true

  - id: king-advanced
    passage: guards
    says: Away from the sides the King guards eight houses.
    holds: true
    counts: {man: King, standing: off-the-side, houses: 8}

  - id: queen
    passage: guards
    says: At home the Queen guards five men.
    holds: true
    guards:
      man: Queen
      men: [King, Queen's Bishop, King's pawn, Queen's pawn, Queen's Bishop's pawn]
      only: true

  - id: queen-advanced
    passage: guards
    says: Away from the sides the Queen guards eight houses, like the King.
    holds: true
    note: Only the nearest house in each direction is counted, here and for the Rooks.
    counts: {man: Queen, standing: off-the-side, houses: 8}

  - id: kings-bishop
    passage: guards
    says: At home the King's Bishop guards two pawns.
    holds: true
    guards:
      man: King's Bishop
      men: [King's pawn, King's Knight's pawn]
      only: true

  - id: queens-bishop
    passage: guards
    says: At home the Queen's Bishop guards two pawns.
    holds: true
    guards:
      man: Queen's Bishop
      men: [Queen's pawn, Queen's Knight's pawn]
      only: true

  - id: kings-knight
    passage: guards
    says: At home the King's Knight guards a pawn and two houses.
    holds: true
    guards:
      man: King's Knight
      men: [King's pawn]
      houses: [King's Bishop's third square, King's Rook's third square]
      only: true

  - id: queens-knight
    passage: guards
    says: At home the Queen's Knight guards a pawn and two houses.
    holds: true
    guards:
      man: Queen's Knight
      men: [Queen's pawn]
      houses: [Queen's Bishop's third square, Queen's Rook's third square]
      only: true

  - id: knights-advanced
    passage: guards
    says: Away from the sides a Knight guards eight houses, like the King.
    holds: false
    note: It is true only two houses or more from every side. The mistake is Saul's too.
    counts: {man: King's Knight, standing: off-the-side, houses: 8}

  - id: kings-rook
    passage: guards
    says: At home the King's Rook guards a pawn and a Knight.
    holds: true
    guards:
      man: King's Rook
      men: [King's Rook's pawn, King's Knight]
      only: true

  - id: queens-rook
    passage: guards
    says: At home the Queen's Rook guards a pawn and a Knight.
    holds: true
    guards:
      man: Queen's Rook
      men: [Queen's Rook's pawn, Queen's Knight]
      only: true

  - id: rook-advanced
    passage: guards
    says: Away from the sides a Rook guards four houses.
    holds: true
    counts: {man: King's Rook, standing: off-the-side, houses: 4}

  - id: kings-pawn
    passage: guards
    says: The King's pawn covers two houses.
    holds: true
    guards:
      man: King's pawn
      houses: [Queen's third square, King's Bishop's third square]
      only: true

  - id: queens-pawn
    passage: guards
    says: The Queen's pawn covers two houses.
    holds: true
    guards:
      man: Queen's pawn
      houses: [Queen's Bishop's third square, King's third square]
      only: true

  - id: kings-bishops-pawn
    passage: guards
    says: The King's Bishop's pawn covers two houses.
    holds: true
    guards:
      man: King's Bishop's pawn
      houses: [King's third square, King's Knight's third square]
      only: true

  - id: queens-bishops-pawn
    passage: guards
    says: The Queen's Bishop's pawn covers two houses.
    holds: true
    guards:
      man: Queen's Bishop's pawn
      houses: [Queen's Knight's third square, Queen's third square]
      only: true

  - id: kings-knights-pawn
    passage: guards
    says: The King's Knight's pawn covers two houses.
    holds: true
    guards:
      man: King's Knight's pawn
      houses: [King's Bishop's third square, King's Rook's third square]
      only: true

  - id: queens-knights-pawn
    passage: guards
    says: The Queen's Knight's pawn covers two houses.
    holds: true
    guards:
      man: Queen's Knight's pawn
      houses: [Queen's Rook's third square, Queen's Bishop's third square]
      only: true

  - id: kings-rooks-pawn
    passage: guards
    says: The King's Rook's pawn covers a single house.
    holds: true
    guards:
      man: King's Rook's pawn
      houses: [King's Knight's third square]
      only: true

  - id: queens-rooks-pawn
    passage: guards
    says: The Queen's Rook's pawn covers a single house.
    holds: true
    guards:
      man: Queen's Rook's pawn
      houses: [Queen's Knight's third square]
      only: true

  - id: knight-wins-rook
    passage: traps
    says: A Queen's Knight can check with his third move and win the Rook with his fourth.
    holds: true
    note: Cotton gives no moves. These are one way, with a careless defence.
    play:
      after: 1. Nc3 e5 2. Nd5 Qf6
      then:
        - some: Nxc7+
        - every: any
        - some: Nxa8

  - id: queen-is-lost
    passage: discovery
    says: Wherever the Knight retires and however the check is met, the Queen falls.
    holds: true
    play:
      after: 1... e5 2. e4 Nf6 3. Nf3 Nxe4 4. Nxe5 d6 5. Qe2
      then:
        - every: his Knight to retreat
        - some: Nc6+
        - every: cover the check
        - some: take the Queen

  - id: scholars-mate
    passage: scholars-mate
    says: The Queen mates with her capture on the fourth move.
    holds: true
    play:
      after: 1. e3 e5 2. Qh5 Nc6 3. Bc4 Nf6
      then:
        - some: Qxf7#
        - no: any

  - id: fools-mate
    passage: fools-mate
    says: The Queen mates on the second move.
    holds: true
    play:
      after: 1. f3 e6 2. g4
      then:
        - some: Qh4#
        - no: any
