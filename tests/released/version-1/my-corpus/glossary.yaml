format_version: 1
terms:
  - term: house
    meaning: A square.
    reads_as: square
    attestations:
      - {work: primer-1650, passage: opening, words: the fourth house}
