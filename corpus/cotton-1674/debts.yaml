# The earlier passages that Cotton's retell. Model-labelled.
format_version: 1
debts:
  - passage: discovery
    retells: saul-1614/xviii
    note: >-
      Cotton lets Black begin, and gives the trap to the second player. The first spends a move on
      the Queen's pawn, as in Saul's chapter XX.
  - passage: scholars-mate
    retells: saul-1614/i
    note: >-
      Cotton keeps Saul's single step of the King's pawn, but brings the Queen out on the Rook's
      file as Beale does, and names every one of the loser's moves.
  - passage: fools-mate
    retells: saul-1614/xi
  - passage: setting
    retells: saul-1614/ii-kings
  - passage: guards
    retells: saul-1614/iv
    note: Cotton follows Saul man by man, with Rook for Duke, and keeps the error about the Knights.
  - passage: worth
    retells: saul-1614/vii-queen
  - passage: worth-of-pawns
    retells: saul-1614/viii-pawns
