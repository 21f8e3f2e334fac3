"""Matches the spoiled letters of a scan against the forms that a move can take."""
