# What a move can look like on a scanned page. A spoiled cell is matched against these forms, and
# abbreviated.lark then parses those that are likest. No scanner's own faults belong here: they are
# learned from each book. Every value is read as a string.
format_version: 1

# sign -> the word of abbreviated.yaml that it is (if any), and how printers set it.
# Spaces, full stops and commas are left out, and every dash is "-".
signs:
  K: {word: k, printed: [K, King]}
  Q: {word: q, printed: [Q, Queen]}
  R: {word: r, printed: [R, Rook]}
  B: {word: b, printed: [B, Bishop]}
  Kt: {word: kt, printed: [Kt, "N", S, Knight]}
  P: {word: p, printed: [P, Pawn]}
  s: {printed: ["'s", s]}  # Or any small letters and specks.
  th: {printed: []}  # The same after a rank: what is left of its ending, or of a footnote's mark.
  "1": {word: 1st, printed: [sq, "1", square]}
  "2": {word: 2nd, printed: ["2", 2d, 2nd, second]}
  "3": {word: 3rd, printed: ["3", 3d, 3rd, third]}
  "4": {word: 4th, printed: ["4", 4th, fourth]}
  "5": {word: 5th, printed: ["5", 5th, fifth]}
  "6": {word: 6th, printed: ["6", 6th, sixth]}
  "7": {word: 7th, printed: ["7", 7th, seventh]}
  "8": {word: 8th, printed: ["8", 8th, eighth]}
  to: {word: to, printed: [to, "-"]}
  takes: {word: takes, printed: [takes, x, ×, X, tks, retakes]}
  one: {word: one, printed: [one, "1", onesq]}
  two: {word: two, printed: [two, "2", twosq, twosqs]}
  checks: {word: checks, printed: [checks]}
  covers: {word: covers, printed: [covers, interp]}
  his: {word: his, printed: [his, her]}
  castles: {word: castles, printed: [Castles]}
  O-O: {word: oo, printed: [O-O, 0-0]}
  O-O-O: {word: ooo, printed: [O-O-O, 0-0-0]}
  "on": {word: "on", printed: ["on", with]}
  side: {word: side, printed: [side]}
  queens: {word: queening, printed: [queens, Queens, (Q), =Q]}
  (: {word: (, printed: [(]}
  ): {word: ), printed: [)]}
  ch: {printed: [ch, (ch), +, check, mate, mates]}
  dis: {printed: [dis, (dis, dbl, (dbl]}
  ep: {printed: [ep, (ep), enpass]}
  from: {printed: [], begins: ["(", fr, at]}  # Where a man stands: Kt(B2), Kt fr. B2.

# Signs that printers leave out, as in "R-K", and the cost.
unprinted: {s: 0, th: 0, "1": 3.5, to: 5}

# Words that a printer sets for another sign, and the cost.
misprinted: {takes: {to: 5}}

classes:
  royal: [K, Q]
  piece: [R, B, Kt]
  officer: [K, Q, R, B, Kt]
  man: [K, Q, R, B, Kt, P]
  victim: [Q, R, B, Kt, P]
  count: [one, two]
  twin: [R, Kt, P]
  rank: ["1", "2", "3", "4", "5", "6", "7", "8"]

# A move is a man, a deed and an ending, or one of the wholes and an ending.
# Any sign may be lost, but for one with "!": without it, the form is another of these.
forms:
  men: [man, royal! s piece, officer! s P, royal! s piece! s P, twin from!]
  deeds: [to officer s rank th, to royal! s piece s rank th, to his! rank th, to his! piece! s rank th,
          takes victim th, takes royal! s piece th, takes officer! s P th,
          takes royal! s piece! s P th, takes victim from!, queens!, checks!, covers!]
  wholes: [castles!, O-O!, O-O-O!, castles! royal!, castles! royal! s R!, castles! royal! s side!,
           castles! on! royal! s side, castles! on! royal! s R!,
           castles! (! royal! ), castles! (! royal! s R! ), castles! (! royal! s side! ),
           officer! s P! count! th, royal! s piece! s P! count! th]
  houses: [officer! s rank, royal! s piece! s rank, officer!]
  quiet_endings: ["", ep!, queens!]
  checks: [ch!, dis! ch!, queens! ch!]

# Letters of other alphabets that a scanner of many languages puts for the same shape in ours.
twins: {B: ВΒ, K: КΚ, P: РΡ, X: ХΧ, x: х, O: ОΟ, o: оο, N: Ν, t: т, "3": Зз, "6": б, "-": 一ー}

# Letters of like shape, in any roman type.
alike: [BRE, B8, BH, BD, RKk, KX, KE, PF, PB, QO0o, QG, "l1Ii|!]J", tlfi, 5Ss, 38S, "56", "68", 6Gb, "09",
        ceo, hb, qgy, 4A, "7T?", 2Z, "-~_=", "'*^", "({[", ")}]"]
