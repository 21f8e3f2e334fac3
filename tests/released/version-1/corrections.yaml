format_version: 1
source: book.txt
corrections:
  - line: 7
    text: one house
    read: two houses
    reason: &errata So in the errata.
  - line: 8
    text: knight
    occurrence: 1
    move: Nf3
    part: 1
    reason: The King's Knight is meant.
  - line: 9
    text: White queens pawn
    insert: Nc6
    reason: *errata
  - line: 12
    text: Gambett. II.
    parent: Gambett I
    after_ply: 4
    reason: The sign is wanting.
  - line: 16
    text: Gambett. III.
    fen: 4k3/8/8/8/8/8/8/R3K3 w
    reason: From the diagram.
  - line: 20
    text: Gambett. IV.
    source: book.txt
    skip: true
    reason: A later hand.
