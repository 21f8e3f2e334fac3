"""The release's number, where any layer may import it."""

__version__ = "0.1.0"
