# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
format_version: 2
games:
  - passage: discovery
    first: black
    notices:
      - code: passed-over
        line: 2557
        note: these words name a move, but it is taken to be only spoken of, and is not played
      - code: passed-over
        line: 2575
        note: these words name a move, but it is taken to be only spoken of, and is not played
    moves:
      - {san: e5, line: 2548, page: '72'}
      - {san: e4, line: 2549, page: '72'}
      - {san: Nf6, line: 2550, page: '72'}
      - {san: Nf3, line: 2552, page: '72'}
      - {san: Nxe4, line: 2553, page: '72'}
      - {san: Nxe5, line: 2554, page: '72'}
      - {san: d6, line: 2555, page: '72'}
      - {san: Qe2, line: 2557, page: '72'}
      - san: Nc5
        status: supplied
        line: 2566
        page: '73'
        candidates: [Nc5, Nf6, Ng5, Nxf2, Nxd2]
        note: The text leaves the move open, and Nc5 stands in for it.
        entry: {line: 2566, text: conveys, move: Nc5}
      - {san: Nc6+, line: 2567, page: '73'}
      - san: Ne6
        status: supplied
        line: 2570
        page: '73'
        candidates: [Ne6, Be6, Be7, Qe7]
        note: The text leaves the move open, and Ne6 stands in for it.
        entry: {line: 2570, text: him, move: Ne6}
      - san: Nxd8
        status: ambiguous
        line: 2572
        page: '73'
        note: The words fit another move if 5... Nc5, which is not certain, is changed.
        entry: {line: 2572, text: your, move: Nxd8}
  - passage: scholars-mate
    result: 1-0
    moves:
      - {san: e3, line: 2601, page: '74'}
      - {san: e5, line: 2602, page: '74'}
      - {san: Qh5, line: 2604, page: '74'}
      - {san: Nc6, line: 2608, page: '74'}
      - {san: Bc4, line: 2613, page: '74'}
      - {san: Nf6, line: 2617, page: '74'}
      - {san: Qxf7#, line: 2621, page: '74'}
  - passage: fools-mate
    result: 0-1
    moves:
      - {san: f3, line: 2631, page: '75'}
      - {san: e6, line: 2633, page: '75'}
      - {san: g4, line: 2634, page: '75'}
      - {san: Qh4#, line: 2636, page: '75'}
