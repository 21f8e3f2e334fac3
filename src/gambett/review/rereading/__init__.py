"""Reads a book again after a decision, and repeats only the work that the decision touches."""
