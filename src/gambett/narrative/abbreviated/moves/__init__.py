"""Finds the moves on a page, whole or damaged."""
