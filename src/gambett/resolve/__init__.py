"""Finds the legal moves that make a passage true. It sees descriptions, and never words."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.model.document import Document
from gambett.model.passage import Passage
from gambett.model.rules import Rules
from gambett.resolve.book import Book
from gambett.resolve.writing import Resolution

__all__ = ["Resolution", "resolve_passages"]


def resolve_passages(passages: Sequence[Passage], document: Document, rules: Rules) -> Resolution:
    """The games of the passages that lie in the document's window, with remarks and an account."""
    return Book(passages, document, rules).resolve()
