# Stand-off: these passages point to lines of the OCR files and quote nothing.
format_version: 1
passages:
  - id: gambit-1
    title: Gambit 1
    source: philidor-1790-first-gambit.txt
    lines: 3-201
    tells_game: true
    note: The OCR has shuffled moves 19 to 26, which a correction puts in order.

  - id: gambit-1-back-1
    title: Gambit 1, back game 1
    source: philidor-1790-first-gambit.txt
    lines: 205-258
    tells_game: true
    note: The OCR has shuffled moves 12 to 18, which a correction puts in order.

  - id: gambit-1-back-2
    title: Gambit 1, back game 2
    source: philidor-1790-first-gambit.txt
    lines: 262-302
    tells_game: true

  - id: gambit-1-back-4
    title: Gambit 1, back game 4
    source: philidor-1790-first-gambit.txt
    lines: 306-330
    tells_game: true

  - id: gambit-1-back-5
    title: Gambit 1, back game 5
    source: philidor-1790-first-gambit.txt
    lines: 334-357
    tells_game: true
