"""Translates old English chess writing into PGN. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from gambett.errors import GambettError, InputError, PhraseError
from gambett.version import __version__ as __version__

if TYPE_CHECKING:
    from gambett import corpus as corpus
    from gambett.api import parse_move, render, translate, translate_file, translate_work
    from gambett.model.description import Description
    from gambett.model.passage import Severity
    from gambett.model.reading import Diagnostic, Game, Move, Reading, Status

__all__ = [
    "Description",
    "Diagnostic",
    "GambettError",
    "Game",
    "InputError",
    "Move",
    "PhraseError",
    "Reading",
    "Severity",
    "Status",
    "parse_move",
    "render",
    "translate",
    "translate_file",
    "translate_work",
]

# Each is imported at its first use, so that `gambett --version` loads no grammar.
_HOMES = {
    "gambett.api": ("parse_move", "render", "translate", "translate_file", "translate_work"),
    "gambett.model.description": ("Description",),
    "gambett.model.passage": ("Severity",),
    "gambett.model.reading": ("Diagnostic", "Game", "Move", "Reading", "Status"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "corpus":
            return import_module("gambett.corpus")
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'gambett' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
