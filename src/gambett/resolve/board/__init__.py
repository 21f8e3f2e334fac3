"""The legal moves that fit one description in one position."""
