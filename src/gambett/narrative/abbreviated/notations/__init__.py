"""Transcribes the moves of other notations, so that one reader of scores serves them all."""
