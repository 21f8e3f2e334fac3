"""Checks the glossary against the passages that it cites, and against the lexicon both ways."""

from __future__ import annotations

from pathlib import Path

from gambett.corpus.checks.report import Findings
from gambett.corpus.formats.decoding import CorpusError
from gambett.corpus.formats.glossary import Attestation, Term
from gambett.corpus.formats.work import Lines
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.quotation import find_words, occurrences, text_on
from gambett.corpus.search.words import WordFinder
from gambett.lexicon import standard_lexicon
from gambett.resources import CORPUS_DIR

_MEN = ("king", "queen", "rook", "bishop", "knight", "pawn")


def check_glossary(corpus: Collection, findings: Findings) -> None:
    path = corpus.folder / "glossary.yaml"
    seen = set()
    for term in corpus.glossary:
        findings.checked["term"] += 1
        if term.term.lower() in seen:
            findings.add("duplicate-id", path, term.at, f"{term.term!r} is given twice")
        seen.add(term.term.lower())
        if message := _drift(corpus, term):
            findings.add("glossary-drift", path, term.at, message)
        for attestation in term.attestations:
            with findings.caught():
                _check_attestation(corpus, term, attestation, path)
    if corpus.folder.resolve() == CORPUS_DIR:
        for word in unglossed_names(corpus.glossary):
            message = f"the lexicon calls a man {word!r}, which the glossary does not explain"
            findings.add("glossary-drift", path, 1, message)


def unglossed_names(glossary: tuple[Term, ...]) -> list[str]:
    """The lexicon's old names for the men that the glossary lacks."""
    lexicon = standard_lexicon()
    glossed = {lexicon.headword(word) for term in glossary for word in term.words}
    return sorted({word for man in _MEN for word in lexicon.synonyms(man)} - glossed - set(_MEN))


def _drift(corpus: Collection, term: Term) -> str:
    lexicon = corpus.lexicon
    if not term.reads_as:
        return ""
    meaning = lexicon.meaning(term.reads_as)
    if meaning is None:
        return f"the lexicon does not know {term.reads_as!r}"
    strays = ", ".join(repr(word) for word in term.words if lexicon.meaning(word) != meaning)
    return f"the lexicon does not read {strays} as {term.reads_as!r}" if strays else ""


def _check_attestation(corpus: Collection, term: Term, cited: Attestation, path: Path) -> None:
    work = next((work for work in corpus.works if work.id == cited.work), None)
    if work is None:
        raise CorpusError("unknown-work", path, cited.at, f"the corpus has no work {cited.work!r}")
    if cited.line is None:
        find_words(work.cited(cited.passage, path, cited.at), cited.words, path, cited.at)
    elif document := corpus.sources.document(work, work.source(cited.source, path, cited.at)):
        # A word that is broken at the end of a line is cited by the line on which it begins.
        there = text_on(document, Lines(cited.line, cited.line + 1)).replace("ſ", "s")
        if not occurrences(cited.words.replace("ſ", "s"), there):
            cause = f"line {cited.line} of {cited.source} does not have {cited.words!r}"
            raise CorpusError("words-not-found", path, cited.at, cause)
    words = WordFinder(corpus.lexicon)
    if not any(words.find(form, cited.words) for form in term.words):
        cause = f"{cited.words!r} does not use {term.term!r} in any spelling that is listed"
        raise CorpusError("not-attested", path, cited.at, cause)
