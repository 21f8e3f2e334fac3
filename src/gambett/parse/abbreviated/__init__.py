"""One move of abbreviated descriptive notation, from its letters to its descriptions."""
