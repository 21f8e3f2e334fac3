# The points on which each work's rules are set side by side, with today's law on each.
format_version: 1
topics:
  - id: first-move
    title: Who begins
    today: White always begins.
  - id: setting
    title: The setting of the men
    today: >-
      A white corner is at the right hand and each Queen stands on her own colour. From the corner
      inward stand Rook, Knight and Bishop, with the pawns before them.
  - id: pawn
    title: The pawn's draught
    today: One square forward, or two from his first; he takes one square diagonally forward.
  - id: knight
    title: The Knight's draught
    today: Two squares along a rank or file and one aside, over any man.
  - id: bishop
    title: The Bishop's draught
    today: Any distance along an open diagonal.
  - id: rook
    title: The Rook's draught
    today: Any distance along an open rank or file.
  - id: queen
    title: The Queen's draught
    today: As a Rook or a Bishop.
  - id: king
    title: The King's draught
    today: One square in any direction, never into check.
  - id: passing
    title: A pawn that passes a guard
    today: He may pass, and may be taken en passant on the next move only.
  - id: promotion
    title: Promotion
    today: The pawn becomes a Queen, Rook, Bishop or Knight, whatever has been lost.
  - id: castling
    title: Castling
    today: >-
      The King goes two squares and the Rook to the square that he crosses, if neither has moved.
      He may not castle out of, through or into check. An earlier check does not matter.
  - id: stalemate
    title: The stale
    today: A draw.
  - id: blind-mate
    title: The blind mate
    today: A mate ends the game whether or not it is announced.
  - id: mate-names
    title: The names of mates
    today: The laws know one kind of mate.
  - id: dead-game
    title: The dead game
    today: A draw as soon as neither side can mate by any series of legal moves.
  - id: fifty-moves
    title: A limit of fifty draughts
    today: A draw may be claimed after fifty moves by each side with no capture and no pawn's move.
  - id: worth
    title: The worth of the men
    today: >-
      No law. The usual reckoning, in pawns, is 9 for the Queen, 5 for a Rook, and 3 for a Bishop or
      a Knight, so a Rook is worth less than two of them.
  - id: touch-move
    title: Touch-move
    today: A man touched on purpose must be moved, or taken, if that is legal.
  - id: penalties
    title: Penalties
    today: An illegal move is taken back. An arbiter may warn, adjust the clocks or award the game.
  - id: wagers
    title: Wagers
    today: The laws say nothing of stakes.
