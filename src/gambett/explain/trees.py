"""Draws each clause of prose: its rule, and its phrases with their roles."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from lark import Token as Leaf
from lark import Tree

from gambett.lexicon import Lexicon, Token
from gambett.model.document import Document, Span
from gambett.parse.prose.clauses import Clause, clauses_in
from gambett.parse.prose.phrases import PHRASES, Phrase, symbols_of


class Trees:
    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self._document = document
        self._lexicon = lexicon

    @cached_property
    def _clauses(self) -> list[Clause]:
        tokens = self._lexicon.tokens(self._document, self._document.window)
        return clauses_in(tokens, self._lexicon)

    def of(self, span: Span, *, in_full: bool = False) -> Iterator[str]:
        """The clauses that overlap the span. `in_full` adds the tree within each phrase."""
        first = bisect_right(self._clauses, span.start, key=lambda clause: clause.span.end)
        last = bisect_left(self._clauses, span.end, key=lambda clause: clause.span.start)
        for clause in self._clauses[first:last]:
            yield f"  clause  {clause.rule or 'phrases alone'}"
            width = max(len(self._words(part)) for part in clause.parts)
            for part in clause.parts:
                tree = self._tree(part) if in_full else ""
                row = f"{_role(part, clause):<11} {self._words(part):<{width}}  {tree}"
                yield f"            {row}".rstrip()

    def _words(self, phrase: Phrase) -> str:
        return self._document.quote(phrase.head.span.through(phrase.tokens[-1].span))

    def _tree(self, phrase: Phrase) -> str:
        """A loose word has none, and nor has a phrase that its clause has regrouped."""
        symbols = symbols_of(phrase.tokens)
        if not phrase.parsed or PHRASES.whole(symbols) is None:
            return ""
        return self._bracketed(PHRASES.tree(symbols).children[0], phrase.tokens)

    def _bracketed(self, node: Tree[Leaf] | Leaf, tokens: Sequence[Token]) -> str:
        if isinstance(node, Leaf):
            return self._document.quote(tokens[node.start_pos or 0].span)
        rule = node.data.rpartition("__")[2]
        inner = " ".join(self._bracketed(child, tokens) for child in node.children)
        alone = len(node.children) == 1 and isinstance(node.children[0], Tree)
        return f"{rule}/{inner}" if alone else f"{rule}({inner})"


def _role(part: Phrase, clause: Clause) -> str:
    """As the reader has it, which may differ from the bare parse: "then takes he the Pawn"."""
    if part is clause.subject:
        return "subject"
    if part in clause.objects:
        return "object"
    if clause.verb and part.head.span == clause.verb.span:
        return "verb"
    if part.head in clause.leads:
        return "lead"
    if part.head in clause.helpers:
        return "helper"
    return part.kind.lower() if part.parsed else "word"
