"""Reads the games of a raw scan, by learning the habits of its printer and its scanner."""
