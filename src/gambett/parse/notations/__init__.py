"""Reads and spells the notations that are folders of `grammar/`."""
