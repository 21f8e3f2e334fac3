"""Pieces together the games of a scrambled scan."""
