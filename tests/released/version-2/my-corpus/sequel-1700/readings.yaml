# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
format_version: 2
games:
  - passage: knights
    moves:
      - {san: e4, line: 2}
      - {san: e5, line: 3}
      - {san: Nf3, line: 4}
      - {san: Nf6, line: 5}
      - {san: Nxe5, line: 6}
      - {san: d6, line: 7}
      - san: Nc3
        status: ambiguous
        line: 8
        candidates: [Nc3, Nd3, Nc4, Nf3, Ng4, Nd7, Nc6, Ng6, Na3]
        note: The words fit Nc3, Nd3, Nc4, Nf3, Ng4, Nd7, Nc6 and 2 others, and nothing later
          decides.
        entry: {line: 8, text: White, move: Nc3}
