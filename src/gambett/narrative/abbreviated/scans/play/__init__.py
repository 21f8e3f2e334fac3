"""Plays games through the cells, and says how sure each move is."""
