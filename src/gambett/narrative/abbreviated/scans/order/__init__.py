"""Says which cell may hold the next move of a game, by what the page shows."""
