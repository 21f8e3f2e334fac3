"""Cuts the text of a scan into cells, before any board is looked at."""
