# English descriptive notation has a grammar of its own, abbreviated.lark, and is only written here.
format_version: 1
name: English
grammars: [common/algebraic]

men:
  king: [K]
  queen: [Q]
  rook: [R]
  bishop: [B]
  knight: [N, Kt]
  pawn: [P]

words:
  takes: [takes]
  check: [ch, check]
  mate: [mate, checkmate]
  discovered: [dis, disc]
  double: [dbl]
  in passing: [en passant]
  castles: [castles]
  short: [KR, kingside]
  long: [QR, queenside]

writes:
  officer: "{royal}{piece}"
  pawn: "{file}{pawn}"
  house: "{file}{rank}"
  move: "{man}-{house}"
  check: ch
  mate: " mate"
  in passing: " e.p."

examples:
  - text: 1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Qc2 O-O 5. a3 Bxc3+ 6. Qxc3 d5 7. Nf3 Nbd7
    moves: d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O a3 Bxc3+ Qxc3 d5 Nf3 Nbd7
  - text: 1. Pe2-e4 Pe7-e5 2. Ktg1-f3 Ktb8-c6 3. Bf1-b5 Pa7-a6 4. Bb5xc6 Pd7xc6 5. Castles KR
    moves: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O
  - text: 1. P-e4 P-e5 2. Kt-f3 Kt-c6 3. B-b5 P-a6
    moves: e4 e5 Nf3 Nc6 Bb5 a6
  - text: 1. e2e4 e7e6 2. e4e5 d7d5 3. e5xd6 e.p. f8xd6 4. g1f3 g8f6 5. f1e2 e8g8
    moves: e4 e6 e5 d5 exd6 Bxd6 Nf3 Nf6 Be2 O-O
  - text: 1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 a6 4. ♗×c6 dxc 5. 0-0
    moves: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O
  - fen: 8/PP5P/8/4k3/8/R7/8/R3K3 w - - 0 1
    text: 1. R1a2 Kf5 2. a8=Q Kg6 3. b8N Kg7 4. h8(B) ch
    moves: R1a2 Kf5 a8=Q Kg6 b8=N Kg7 h8=B+
