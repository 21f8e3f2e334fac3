# What Beale asserts, tested on the board. `holds` is the verdict.
format_version: 1
claims:
  - id: knight
    passage: iv-worth
    words: A Knight likewise guardeth three houses before he doth remove
    says: At home a Knight guards three houses.
    holds: true
    counts: {man: A Knight, standing: in-his-first-house, houses: 3}

  - id: knight-advanced
    passage: iv-worth
    words: and eight when he is from the side of the file
    says: Away from the sides a Knight guards eight houses.
    holds: false
    note: It is true only two houses or more from every side. Saul makes the same mistake.
    counts: {man: A Knight, standing: off-the-side, houses: 8}

  - id: bishop
    passage: iv-worth
    words: the Bishop guardeth but two houses in his first place
    says: At home a Bishop guards two houses.
    holds: true
    counts: {man: the Bishop, standing: in-his-first-house, houses: 2}

  - id: bishop-advanced
    passage: iv-worth
    words: and but foure afterward
    says: Away from the sides a Bishop guards four houses.
    holds: true
    note: >-
      Beale counts only the nearest house in each direction, here and for the Rook and the Queen.
    counts: {man: the Bishop, standing: off-the-side, houses: 4}

  - id: rook
    passage: v-rook
    words: he guards no more places then the Bishop doth
    says: At home a Rook guards two houses, as a Bishop does.
    holds: true
    counts: {man: Rookes, standing: in-his-first-house, houses: 2}

  - id: rook-advanced
    passage: v-rook
    words: he guards no more places then the Bishop doth
    says: Away from the sides a Rook guards four houses, as a Bishop does.
    holds: true
    counts: {man: Rookes, standing: off-the-side, houses: 4}

  - id: queen
    passage: v-queen
    words: She guardeth five houses in her first place
    says: At home the Queen guards five houses.
    holds: true
    counts: {man: the Queen, standing: in-his-first-house, houses: 5}

  - id: queen-advanced
    passage: v-queen
    words: and eight when she is from the side of the file
    says: Away from the sides the Queen guards eight houses.
    holds: true
    counts: {man: the Queen, standing: off-the-side, houses: 8}

  - id: king
    passage: v-king
    words: he guardeth as many places as the Queen doth
    says: At home the King guards five houses, as the Queen does.
    holds: true
    counts: {man: The King, standing: in-his-first-house, houses: 5}

  - id: king-advanced
    passage: v-king
    words: he guardeth as many places as the Queen doth
    says: Away from the sides the King guards eight houses, as the Queen does.
    holds: true
    counts: {man: The King, standing: off-the-side, houses: 8}
