"""The corpus as a static site."""
