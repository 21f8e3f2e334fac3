"""Opens a corpus's works, and finds their texts and games."""
