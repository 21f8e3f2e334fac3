# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
format_version: 1
games:
  - passage: gambit
    moves:
      - {san: d4, line: 4}
      - {san: d5, line: 4}
      - {san: c4, line: 4}
      - san: c6
        status: decided
        line: 4
        note: 'The corrections file decides it: So in the errata.'
      - {san: Nc3, line: 4}
      - {san: Nf6, line: 4}
