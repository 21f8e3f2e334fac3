"""From the words of running prose to clauses, and from each clause to what it tells of a move."""
