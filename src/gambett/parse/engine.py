"""Runs a Lark grammar over tokens that the lexicon has already classified."""

from __future__ import annotations

import hashlib
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import Any, Generic, TypeVar, cast

import lark
from lark import Lark, Token, Tree, UnexpectedToken
from lark.lexer import Lexer

from gambett.cache import cache_file
from gambett.resources import GRAMMAR_DIR, GRAMMARS_DIR

Symbol = tuple[str, str]
"""A terminal of the grammar and its canonical value, such as ("PIECE", "rook")."""

Meaning = TypeVar("Meaning")

_Shape = tuple[Callable[[list[Any]], Any], list["_Shape | int"]]
"""A parse tree, with each rule's method in place of its name, and each token's index."""
_terminal = itemgetter(0)


class _ReadyTokens(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, symbols: Sequence[Symbol]) -> Iterator[Token]:  # type: ignore[override]
        return map(_token, symbols, range(len(symbols)))


@lru_cache(maxsize=20_000)
def _token(symbol: Symbol, index: int) -> Token:
    return Token(*symbol, start_pos=index)


def _table_cache(name: str) -> str | bool:
    """Building LALR tables takes longer than reading a passage, so Lark keeps them per user."""
    path = cache_file(f"{name.replace('/', '-')}-{_fingerprint()}.tables")
    return str(path) if path else False


@cache
def _fingerprint() -> str:
    """Of all the grammars. Lark checks imported ones only where the cache's maker had them."""
    digest = hashlib.sha256(f"{lark.__version__} {sys.version_info[:2]}".encode())
    for path in sorted(GRAMMAR_DIR.parent.rglob("*.lark")):
        digest.update(f"\0{path.relative_to(GRAMMAR_DIR.parent)}\0".encode() + path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def load_grammar(name: str) -> Lark:
    """An English one, unless the name begins with its folder."""
    path = str((GRAMMARS_DIR if "/" in name else GRAMMAR_DIR) / f"{name}.lark")
    return Lark.open(path, parser="lalr", lexer=_ReadyTokens, cache=_table_cache(name))


@cache
def terminals_of(name: str) -> frozenset[str]:
    rules = load_grammar(name).rules
    return frozenset(str(part.name) for rule in rules for part in rule.expansion if part.is_term)


class Parser(Generic[Meaning]):
    """One grammar, with a class whose methods give its rules their meanings, as in a Lark
    transformer. Results are cached, and phrases with the same terminals share one parse."""

    def __init__(self, grammar: str, meanings: Callable[[], object]) -> None:
        self._grammar = grammar
        self._meanings = meanings()
        self._shape = lru_cache(maxsize=20_000)(self._shape_of)
        self._attempt = lru_cache(maxsize=20_000)(self._parse)

    def whole(self, symbols: Sequence[Symbol]) -> Meaning | None:
        """The meaning of all the symbols, if the grammar accepts them."""
        return self._attempt(tuple(symbols))[0]

    def tree(self, symbols: Sequence[Symbol]) -> Tree[Token]:
        """For symbols that the grammar accepts. A token's `start_pos` is its index."""
        return load_grammar(self._grammar).parse(cast("Any", symbols))

    def longest(self, symbols: Sequence[Symbol]) -> tuple[Meaning | None, int]:
        """The meaning of the longest beginning that the grammar accepts, and its length."""
        # Cut short before a foreign terminal, the symbols are oftener in the cache.
        known, length = terminals_of(self._grammar), 0
        for terminal, _ in symbols:
            if terminal not in known:
                break
            length += 1
        while length:
            meaning, length = self._attempt(tuple(symbols[:length]))
            if meaning is not None:
                return meaning, length
        return None, 0

    def beginnings(self, symbols: Sequence[Symbol]) -> list[tuple[Meaning, int]]:
        """Every beginning that means something, with its length: the longest first."""
        found, length = [], len(symbols)
        while length:
            meaning, length = self.longest(symbols[:length])
            found += [(meaning, length)] if meaning else []
            length = max(length - 1, 0)
        return found

    def _parse(self, symbols: tuple[Symbol, ...]) -> tuple[Meaning | None, int]:
        """On failure, the number is the greatest length that might still parse."""
        shape, length = self._shape(tuple(map(_terminal, symbols)))
        return shape and _meaning(shape, symbols), length

    def _shape_of(self, terminals: tuple[str, ...]) -> tuple[_Shape | None, int]:
        try:
            tree = self.tree([(terminal, "") for terminal in terminals])
        except UnexpectedToken as error:
            at_end = error.token.type == "$END"
            return None, max(len(terminals) - 1, 0) if at_end else error.token.start_pos or 0
        return self._with_methods(tree), len(terminals)

    def _with_methods(self, tree: Tree[Token]) -> _Shape:
        method = getattr(self._meanings, str(tree.data), None) or partial(Tree, tree.data)
        return method, [
            self._with_methods(child) if isinstance(child, Tree) else child.start_pos or 0
            for child in tree.children
        ]


def _meaning(shape: _Shape, symbols: Sequence[Symbol]) -> Any:
    method, parts = shape
    return method(
        [_token(symbols[it], it) if isinstance(it, int) else _meaning(it, symbols) for it in parts]
    )
