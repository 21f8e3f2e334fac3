"""Finds the legal moves that make a passage true. It sees descriptions, and never words."""

from __future__ import annotations

from collections.abc import Sequence

from gambett.model.document import Document
from gambett.model.passage import Passage, Remark
from gambett.model.reading import Game
from gambett.model.rules import Rules
from gambett.resolve.book import Book

__all__ = ["resolve_passages"]


def resolve_passages(
    passages: Sequence[Passage], document: Document, rules: Rules
) -> tuple[list[Game], list[Remark]]:
    """The games of the passages that lie in the document's window, and the remarks on them."""
    return Book(passages, document, rules).resolve()
