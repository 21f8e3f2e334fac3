"""The editor's last word: a YAML file of corrections that leaves the source untouched."""
