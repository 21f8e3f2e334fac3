"""The games of any number of books as one tree for each starting position."""
