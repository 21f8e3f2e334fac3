"""Finds passages by a word or a position."""
