format_version: 1
spellings:
  pedone: pawn
synonyms:
  cubit: house
ignore: [forsooth]
