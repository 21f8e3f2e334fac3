"""A user's choices by name, checked and turned into the pipeline's options."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gambett.errors import InputError
from gambett.fen import checked_fen
from gambett.lexicon import Lexicon
from gambett.model.document import Document
from gambett.model.reading import Reading
from gambett.model.rules import MODERN, Rules
from gambett.narrative import DIALECTS
from gambett.pipeline import Options, read_document
from gambett.records import replace

if TYPE_CHECKING:
    from gambett.corpus.texts import WorkText


@dataclass(frozen=True, kw_only=True)
class Settings:
    fen: str | None = None
    dialect: str | None = None
    rules: str | None = None
    white_first: bool = False
    corrections: str | tuple[str, ...] | None = None
    """Of several, the later rule."""
    lexicon: str | None = None
    language: str | None = None

    def check(self) -> None:
        """Raises `InputError` for a choice that cannot be used, before any input is read."""
        _ = self.options

    @property
    def corrections_files(self) -> tuple[str, ...]:
        """One that is named twice counts where it is named last."""
        named = (self.corrections,) if isinstance(self.corrections, str) else self.corrections
        return tuple(dict.fromkeys((named or ())[::-1]))[::-1]

    @cached_property
    def options(self) -> Options:
        if self.dialect is not None and self.dialect not in DIALECTS:
            known = ", ".join(DIALECTS)
            raise InputError(f"there is no dialect called {self.dialect!r}: choose from {known}")
        corrections = None
        if self.corrections_files:
            from gambett.corrections.editor import load_corrections

            corrections = load_corrections(*self.corrections_files)
        return Options(
            fen=None if self.fen is None else checked_fen(self.fen, castling_if_unsaid=True),
            dialect=self.dialect,
            rules=_rules_named(self.rules),
            white_first=self.white_first,
            corrections=corrections,
            lexicon=None if self.lexicon is None else _lexicon_in(self.lexicon),
            language=None if self.language is None else _known_language(self.language),
        )

    def read(
        self, document: Document, own_rules: Rules | None = None, *, alone: bool = True
    ) -> Reading:
        """`own_rules` hold unless others were named. Unless `alone`, suggestions name the file."""
        options = self.options
        if own_rules and self.rules is None:
            options = replace(options, rules=own_rules)
        reading = read_document(document, options)
        if all(diagnostic.code == "no-game" for diagnostic in reading.diagnostics):
            return reading
        from gambett.corrections.suggest import with_suggestions

        return with_suggestions(reading, name_source=not alone)

    def read_work(self, texts: Sequence[WorkText], *, alone: bool = True) -> list[Reading]:
        """The user's choices rule over the work's own, and the user's corrections come last."""
        readings = []
        for text in texts:
            chosen = replace(
                self,
                fen=self.fen or text.fen,
                corrections=(*filter(None, [text.corrections]), *self.corrections_files),
                lexicon=self.lexicon or text.lexicon,
            )
            readings.append(chosen.read(text.document, text.rules, alone=alone and len(texts) == 1))
        return readings


def _lexicon_in(file: str) -> Lexicon:
    from gambett.lexicon.own_file import load_lexicon

    return load_lexicon(Path(file))


def _known_language(code: str) -> str:
    from gambett.parse.notations.language import language_of

    return language_of(code).code


def _rules_named(name: str | None) -> Rules:
    if name is None or name == MODERN.name:
        return MODERN
    from gambett.corpus import rules_named

    return rules_named(name)
