"""Ties a book's printed positions to its games: as a start, as a check, or as a game alone."""
