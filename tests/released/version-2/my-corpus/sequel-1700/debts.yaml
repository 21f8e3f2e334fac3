format_version: 1
debts:
  - {passage: knights, retells: saul-1614/xviii, note: Black avoids the trap.}
