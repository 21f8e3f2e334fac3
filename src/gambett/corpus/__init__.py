"""The annotated corpus. `Corpus` opens the shipped one, or a researcher's own."""

from typing import TYPE_CHECKING

from gambett.corpus.shipped import rule_names as rule_names
from gambett.corpus.shipped import rules_named as rules_named
from gambett.corpus.texts import work_documents as work_documents

__all__ = ["Corpus"]

if TYPE_CHECKING:
    from gambett.corpus.api import Corpus
else:

    def __getattr__(name: str) -> object:
        # Translating one passage must not pay for loading the checker and the exporters.
        if name != "Corpus":
            raise AttributeError(f"module 'gambett.corpus' has no attribute {name!r}")
        from gambett.corpus.api import Corpus

        return Corpus
