"""Shows the corpus: in the terminal, or through the exporters."""
