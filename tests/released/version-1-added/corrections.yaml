format_version: 1
by: The editor
corrections:
  - line: 5
    text: "White knight to the bishops third house"
    move: Nf3
    suggestion: sa96d6f
    reason: Accepted as suggested.
  - line: 7
    text: Some defend
    to_line: 8
    after: 1. e4 e5 2. Nf3
    moves: 2... d6 3. d4
    reason: So in the next chapter.
    by: A reader
  - line: 13
    squares: {c3: empty, f3: N}
    suggestion: s917aa0
    reason: Accepted as suggested.
  - line: 13
    accept: doubtful-position
    reason: Seen.
