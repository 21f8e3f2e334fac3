"""From tokens to phrases and clauses."""
