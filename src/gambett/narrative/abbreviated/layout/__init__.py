"""The page, and how the moves are set on it."""
