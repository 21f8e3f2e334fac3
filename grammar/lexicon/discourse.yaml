format_version: 1
particles:
  YOU: [thou]
  THAT: [that]
  WHICH: [which]
  THEN: [then]
  IF: [if]
  NAMELY: [viz]
