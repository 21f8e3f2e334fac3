# Model-labelled. A game bears the name of the last of these positions that it reaches.
format_version: 1
openings:
  - name: Petrov's Defence, Damiano Variation
    moves: 1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4
  - name: Scholar's mate
    moves: 1. e3 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#
  - name: Fool's mate
    moves: 1. f3 e6 2. g4 Qh4#
