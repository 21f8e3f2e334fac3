"""Finds the headings of a book, in spoiled letters too."""
