"""What one clause says of a move, and who makes it."""
