"""A corpus folder: its works, its glossary, and the topics on which rules are compared."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from gambett.corpus.formats.decoding import needed_to_translate, read_file
from gambett.corpus.formats.games import AnnotatedGame
from gambett.corpus.formats.glossary import Term, read_glossary
from gambett.corpus.formats.topics import Topic, TopicFile
from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.replay import Replayer
from gambett.corpus.loading.sources import Sources
from gambett.corpus.loading.work import Work, works_in
from gambett.errors import InputError
from gambett.lexicon import Lexicon, standard_lexicon
from gambett.lexicon.own_file import load_lexicon
from gambett.lexicon.spelling import skeleton
from gambett.model.reading import Game
from gambett.resources import CORPUS_DIR

StrPath = str | os.PathLike[str]

_MOST_MEANINGS = 3


@dataclass(frozen=True)
class Selection:
    """What `WORK` or `WORK/PASSAGE` names."""

    work: Work
    passages: tuple[Passage, ...]
    whole: bool


class Collection:
    """What the modules of this package share. `Corpus` is its public face."""

    def __init__(self, folder: StrPath | None, sources: StrPath | None) -> None:
        self.folder = CORPUS_DIR if folder is None else Path(folder)
        self._own = works_in(self.folder)
        self.sources = Sources(None if sources is None else Path(sources))
        self._works = self._own if folder is None else works_in(CORPUS_DIR) | self._own
        self._replayers = {work.id: Replayer(work) for work in self._works.values()}

    @property
    def works(self) -> tuple[Work, ...]:
        """Those in the folder."""
        return tuple(self._own.values())

    @property
    def all_works(self) -> tuple[Work, ...]:
        """With the shipped ones too, but for any whose id is taken."""
        return tuple(self._works.values())

    def work(self, work_id: str) -> Work:
        if work_id not in self._works:
            raise InputError(f"the corpus has no work {work_id!r}: it has {', '.join(self._own)}")
        return self._works[work_id]

    def games(self, reference: str | None = None) -> list[Game]:
        references = list(self._own) if reference is None else [reference]
        return [
            game
            for selection in map(self.select, references)
            for passage in selection.passages
            for _, game in self.games_in(selection.work, passage)
        ]

    @cached_property
    def glossary(self) -> tuple[Term, ...]:
        return read_glossary(self.folder / "glossary.yaml")

    def define(self, word: str) -> list[Term]:
        """The glossary's entries for a word in any spelling, or for its modern equivalent."""
        keys = {_key(word), _key(self.lexicon.headword(word) or word)}
        terms = self.known_terms
        named = [term for term in terms if keys & set(map(_key, term.words))]
        meant = [term for term in terms if term not in named and _key(term.reads_as) in keys - {()}]
        # Failing those, the terms whose meaning is given in that word.
        said = [term for term in terms if keys & set(map(_key, re.findall(r"\w+", term.meaning)))]
        if found := named + meant or (said if len(said) <= _MOST_MEANINGS else []):
            return found
        close = get_close_matches(word.lower(), [term.term.lower() for term in terms])
        hint = f": did you mean {' or '.join(close)}?" if close else ""
        raise InputError(f"the glossary has no entry for {word!r}{hint}")

    @cached_property
    def known_terms(self) -> tuple[Term, ...]:
        """A researcher's glossary adds to the shipped one."""
        if self.folder == CORPUS_DIR:
            return self.glossary
        own = {term.term for term in self.glossary}
        shipped = read_glossary(CORPUS_DIR / "glossary.yaml")
        return (*self.glossary, *(term for term in shipped if term.term not in own))

    @cached_property
    def topics(self) -> dict[str, Topic]:
        paths = (folder / "topics.yaml" for folder in (CORPUS_DIR, self.folder))
        files = (read_file(path, TopicFile) for path in paths if path.exists())
        return {topic.id: topic for file in files for topic in file.topics}

    @cached_property
    def lexicon(self) -> Lexicon:
        path = self.folder / "lexicon.yaml"
        with needed_to_translate(path):
            return load_lexicon(path) if path.exists() else standard_lexicon()

    def select(self, reference: str) -> Selection:
        work_id, _, passage_id = reference.partition("/")
        work = self.work(work_id)
        if passage_id:
            return Selection(work, (work.passage(passage_id),), whole=False)
        return Selection(work, work.passages, whole=True)

    def replay(self, work: Work, annotated: AnnotatedGame) -> Game:
        return self._replayers[work.id].game(annotated)

    def games_in(self, work: Work, passage: Passage) -> list[tuple[AnnotatedGame, Game]]:
        told = (game for game in work.all_games if game.passage == passage.id)
        return [(annotated, self.replay(work, annotated)) for annotated in told]


def by_date(works: Iterable[Work]) -> list[Work]:
    return sorted(works, key=lambda work: (work.bibliography.year, work.id))


def _key(words: str) -> tuple[str, ...]:
    return tuple(map(skeleton, words.replace("-", " ").split()))
