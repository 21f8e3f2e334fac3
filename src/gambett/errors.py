"""Faults that make a call or an input unusable. Faults within a book are diagnostics."""


class GambettError(Exception):
    """The base of every error that Gambett raises. Its message is fit to show a user."""


class InputError(GambettError):
    """A file or an option cannot be used. The message names it, the place and the cause."""


class PhraseError(GambettError):
    """A phrase tells no move that the grammars can read."""
