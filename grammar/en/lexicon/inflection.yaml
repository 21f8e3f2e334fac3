# The endings of words, and the general rules by which two spellings are one word.
format_version: 1

# ending: form
nouns: {s: s}
verbs: {s: s, eth: s, est: s, ing: ing, ed: past, d: past}
# After a word that ends in the first, the second is an ending too: "passes", "stopt", "checkt".
long_plural: {ss: es}
short_past: {p: t, k: t, s: t, sh: t}
# A damaged word may be guessed to have one of these.
guessed_endings: [e, s, es]

# What a printer's stroke over a vowel stands for, the likelier first.
stroke: [n, m]
ligatures: {þ: th, æ: ae}

# These are applied in order, and doubled letters are made single between the two lists.
same_letters: {vv: w, v: u, j: i, y: i, z: s}
same_sounds: {ck: k, aw: au, ow: ou, ew: eu, aun: an}
# Then these patterns: "unlesse", "Kinges" and "houses", "Queene".
same_endings: {ese$: es, "(?<=.)ses$|(?<=..)es$": s, "(?<=..)e$": ""}
