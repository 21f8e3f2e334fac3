# What a list of moves has besides the words of moves.yaml, in the same layout.
format_version: 1

particles:
  SAME: [ditto, idem]
  TAKE: [tks]
  # Which of two pawns on a file. So are "first", "second" and "last", when said of pawns.
  ORDER:
    either: [doubled]
    foremost: [foremost, headmost, leading, front]
    hindmost: [hindmost, hindermost, rear]
  # A possessive ending that has lost its apostrophe.
  FILLER: [s]

# After a whole move, these begin its reason. So do "to" or "and" before a verb, and a participle.
reasons: [
  because, because that, for, for that, for fear, for fear that, for fear lest, lest, since, as,
  that, so that, so as, in order that, to the end, to the end that, to the intent, by reason,
  in order, by which, to the intent that, which, who, the which, whereby, thereby, and so, and thus, by which means,
  by that means, by this means, otherwise, having, being, with a view, with a design, in hopes,
]
participle_endings: [ing]
