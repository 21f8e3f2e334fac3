# Model-labelled. A game bears the name of the last of these positions that it reaches.
format_version: 1
openings:
  - name: Fool's mate
    moves: 1. f3 e6 2. g4 Qh4#
  - name: Scholar's mate
    moves: 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#
  - name: Bishop's Opening, Lopez Variation
    moves: 1. e4 e5 2. Bc4 Bc5 3. Qe2
  - name: Giuoco Piano
    moves: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5
  - name: Giuoco Piano, Closed Variation
    moves: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Qe7
  - name: Giuoco Piano, Greco's Attack
    moves: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 Bb4+ 7. Nc3
  - name: Two Knights Defence, Fried Liver Attack
    moves: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. Nxf7
  - name: Petrov's Defence, Damiano Variation
    moves: 1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4
  - name: Philidor Defence
    moves: 1. e4 e5 2. Nf3 d6
  - name: Damiano Defence
    moves: 1. e4 e5 2. Nf3 f6
  - name: Latvian Gambit
    moves: 1. e4 e5 2. Nf3 f5
  - name: King's Gambit Declined, Classical Variation
    moves: 1. e4 e5 2. f4 Bc5
  - name: King's Gambit Declined, Petrov's Defence
    moves: 1. e4 e5 2. f4 Nf6
  - name: King's Gambit Declined, Falkbeer Countergambit
    moves: 1. e4 e5 2. f4 d5
  - name: King's Gambit Declined, Panteldakis Countergambit
    moves: 1. e4 e5 2. f4 f5
  - name: King's Gambit Accepted, King's Knight's Gambit
    moves: 1. e4 e5 2. f4 exf4 3. Nf3 g5
  - name: King's Gambit Accepted, Salvio Gambit
    moves: 1. e4 e5 2. f4 exf4 3. Nf3 g5 4. Bc4 g4 5. Ne5
  - name: King's Gambit Accepted, Lolli Gambit
    moves: 1. e4 e5 2. f4 exf4 3. Nf3 g5 4. Bc4 g4 5. Bxf7+
  - name: King's Gambit Accepted, Bonch-Osmolovsky Variation
    moves: 1. e4 e5 2. f4 exf4 3. Nf3 Ne7
  - name: King's Gambit Accepted, Bishop's Gambit
    moves: 1. e4 e5 2. f4 exf4 3. Bc4
  - name: French Defence
    moves: 1. e4 e6
  - name: Bird's Opening, From's Gambit
    moves: 1. f4 e5
