# The earlier passages that Saul's retell. Model-labelled.
format_version: 1
debts:
  - passage: xviii
    retells: rowbothum-1562/2a
    note: Saul speaks of an earlier author, and does not name him.
