"""Finds the entry for a printed word, whatever its spelling or ending."""

from __future__ import annotations

from msgspec import Struct, field

from gambett.lexicon.spelling import RULES, STROKE, letters, skeleton
from gambett.lexicon.token import Form, LexiconEntry

Endings = tuple[tuple[str, Form], ...]
NOUN_ENDINGS: Endings = tuple((ending, Form(form)) for ending, form in RULES["nouns"].items())
VERB_ENDINGS: Endings = tuple((ending, Form(form)) for ending, form in RULES["verbs"].items())


class Vocabulary(Struct):
    marks: dict[str, LexiconEntry]
    ordinal_endings: list[str]
    exact: dict[str, LexiconEntry] = field(default_factory=dict)
    abbreviations: set[str] = field(default_factory=set)
    _skeletons: dict[str, LexiconEntry] = field(default_factory=dict)
    phrases: dict[str, list[tuple[tuple[str, ...], LexiconEntry]]] = field(default_factory=dict)
    """The entries of several words, by the skeleton of the first, and the longest first."""

    def add(self, spelling: str, entry: LexiconEntry, endings: Endings = ()) -> None:
        """Where two words share a skeleton, other spellings go to the one added first."""
        first, *rest = spelling.split()
        stem = skeleton(first)
        forms = [(stem, entry)]
        for ending, form in endings:
            # A skeleton has no doubled letter.
            forms.append((stem + ending.removeprefix(stem[-1]), entry.in_form(form)))
        for last, ending in RULES["long_plural"].items() if endings else ():
            if first.endswith(last):
                forms.append((skeleton(first + ending), entry.in_form(Form.S)))
        for last, ending in RULES["short_past"].items() if endings is VERB_ENDINGS else ():
            if stem.endswith(last):
                forms.append((stem + ending, entry.in_form(Form.PAST)))
        if rest:
            tail = tuple(map(skeleton, rest))
            for key, inflected in forms:
                self.phrases.setdefault(key, []).append((tail, inflected))
                self.phrases[key].sort(key=lambda phrase: -len(phrase[0]))
            return
        self.exact[letters(first)] = entry
        for key, inflected in forms:
            self._skeletons.setdefault(key, inflected)

    def add_past(self, spelling: str, headword: str) -> None:
        """An irregular past, which the verb's phrases have too: "made prize of"."""
        self.add(spelling, self.exact[headword].in_form(Form.PAST))
        inflected = self.phrases.get(skeleton(headword) + "ing", [])
        for entry in [entry for _, entry in inflected if entry.form is Form.ING]:
            self.add(f"{spelling} {entry.word.partition(' ')[2]}", entry.in_form(Form.PAST))

    def find(self, printed: str) -> LexiconEntry | None:
        plain = letters(printed)
        if plain in self.exact:
            return self.exact[plain]
        if plain[-1:] in RULES["nouns"] and plain[:-1] in self.abbreviations and "'" in printed:
            return self.exact[plain[:-1]].in_form(Form.S)
        entry = self._skeletons.get(skeleton(plain))
        if entry is None and STROKE in plain:
            return self.find(plain.replace(STROKE, RULES["stroke"][-1]))
        return entry
