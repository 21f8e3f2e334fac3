"""The moves that a passage tells, clause after clause."""
