# The earlier passages that Beale's retell. Model-labelled.
format_version: 1
debts:
  - passage: fools-mate
    retells: saul-1614/xi
  - passage: scholars-mate
    retells: saul-1614/i
    note: The mate is the same, and the way to it is not, so the debt may be only to common lore.
