# Corrections to Francis Beale, The Royall Game of Chesse-Play (1656), for
#     gambett translate A41975.xml --corrections beale-1656
# They stand off from the text: the lines are those of the EEBO-TCP file A41975.xml.
format_version: 1
source: A41975
by: the printer's errata
corrections:

  # THE PRINTED ERRATA, on the book's last leaf (line 4019 of the file).
  # Tying each to its line is model-labelled. Those before page 17 touch no game.

  - {line: 998, text: kings, read: contrary kings, reason: "Errata, p. 19, l. 13."}
  - {line: 1000, text: kings, read: rooks, reason: "Errata, p. 19, l. 15."}
  - {line: 1025, text: first, read: one, reason: "Errata, p. 23, l. 17; the word is on p. 20."}
  - {line: 1469, text: kings, read: queens, reason: "Errata, p. 36, l. 9."}
  - {line: 1471, text: queens, read: kings, reason: "Errata, p. 36, l. 11."}
  # In gambett 15 the misprint replays, so only the errata reveal it.
  - {line: 1614, text: second, read: bishops third, reason: "Errata, p. 42, l. 7."}
  - line: 2185
    text: pawn
    read: contrary queens bishops pawn
    reason: "Errata, p. 36, l. 1; the words are on p. 63."
  - {line: 2309, text: "39.", read: this, reason: "Errata, p. 67, l. 11."}
  - {line: 2342, text: her, read: her bishops, reason: "Errata, p. 68, l. 13."}
  # The erratum for the last line of p. 86 (line 2905) is impossible, and is not applied: it has a
  # Knight take the Queen on h1, and neither Knight can. See the editorial entries.
  - {line: 3093, text: his, read: his house, reason: "Errata, p. 93, l. 12."}
  - {line: 3292, text: two houses, read: one house, reason: "Errata, p. 100, l. 10."}
  - {line: 3546, text: "72", read: "76", reason: "Errata, p. 107, l. 19."}
  - {line: 3664, text: queens, occurrence: 1, read: kings, reason: "Errata, p. 111, l. 3."}
  - {line: 3699, text: rook, read: rook takes, reason: "Errata, p. 112, l. 2."}

  # The signs from which later gambetts go on.
  - {line: 1249, text: Wl, read: vvv, reason: "Errata, the sign at p. 28, l. 12."}
  - {line: 1370, text: Wl, read: vvv, reason: "Errata, the sign at p. 32, l. 6."}
  - {line: 1811, text: Wl, read: vvv, reason: "Errata, the sign at p. 50, l. 16."}
  - {line: 2066, text: VVl, read: vvv, reason: "Errata, the sign at p. 58, l. 26."}
  - {line: 2453, text: vv, read: vvv, reason: "Errata, the sign at p. 72, l. 4."}
  - {line: 2458, text: vvv, read: vvvv, reason: "Errata, the sign at p. 72, l. 7."}
  - {line: 1290, text: Wl, read: vvv, reason: "Errata, the sign that heads gambett 8."}
  - {line: 1876, text: Wl, read: vvv, reason: "Errata, the sign that heads gambett 24."}
  - {line: 2097, text: VVl, read: vvv, reason: "Errata, the sign that heads gambett 33."}
  - {line: 2116, text: vvl, read: vvv, reason: "Errata, the sign that heads gambett 34."}
  - {line: 2141, text: Wl, read: vvv, reason: "Errata, the sign that heads gambett 35."}
  - {line: 2539, text: vvv, read: vvvv, reason: "Errata, the sign that heads gambett 46."}
  - {line: 2887, text: vv, read: vvv, reason: "Errata, the sign that heads gambett 58."}
  - {line: 2910, text: vvv, read: vvvv, reason: "Errata, the sign that heads gambett 59."}

  # EDITORIAL ENTRIES. These are not Beale's: they are model-labelled, and checked by replay.

  - line: 2905
    text: rook
    read: queen
    reason: "Editorial: the errata's Knight cannot take on h1, and only the Queen can."
    by: &corpus Gambett's corpus (model-labelled)
  # The errata change a sign at one end of a cross-reference and not at the other.
  - line: 1506
    text: Wl
    read: vvv
    reason: "Editorial: to match the errata's sign at p. 32."
    by: *corpus
  - line: 2501
    text: vv
    read: vvv
    reason: "Editorial: to match the errata's sign at p. 72."
    by: *corpus
  - line: 2696
    text: vv
    read: vvv
    reason: "Editorial: to match the errata's gambett 58."
    by: *corpus
  - line: 2698
    text: vvv
    read: vvvv
    reason: "Editorial: to match the errata's gambett 59."
    by: *corpus
