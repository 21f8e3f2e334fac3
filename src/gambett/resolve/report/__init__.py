"""Turns what the decoder found into games, statuses and diagnostics."""
