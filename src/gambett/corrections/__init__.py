"""The editor's last word: a YAML file of corrections that leaves the source untouched."""

from gambett.corrections.editor import Corrections, load_corrections
from gambett.corrections.suggest import with_suggestions

__all__ = ["Corrections", "load_corrections", "with_suggestions"]
