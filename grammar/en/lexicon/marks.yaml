# What is printed besides words.
format_version: 1

# What follows the figures of `2d` and `4 th`.
ordinal_endings: [st, nd, rd, th, d]

# The abbreviated dialect has its own. Any other mark is passed over.
marks:
  STOP: [".", "!", "?"]
  COLON: [";", ":"]
  COMMA: [",", "▪", "—"]
  OPEN: ["(", "["]
  CLOSE: [")", "]"]
  AND: ["&"]
  ETC: ["&c", "&C"]
  SIGN: ["*", "†", "‡"]
  UNKNOWN: ["◊"]
