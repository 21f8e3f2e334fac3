"""Reads the phrases in which a book gives a position."""
