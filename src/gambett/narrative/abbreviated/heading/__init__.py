"""What the words around a score say: its title, players, start and result."""
