"""Finds passages by a word, or by a position that their games reach."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection, by_date
from gambett.corpus.loading.work import Work
from gambett.corpus.search.concordance import around, uses
from gambett.corpus.search.positions import Target
from gambett.corpus.search.words import WordFinder
from gambett.errors import InputError
from gambett.export.san import san_line

_FEN = re.compile(r"\s*(?:\w+/){7}\w+")


@dataclass(frozen=True, kw_only=True)
class Hit:
    """A passage that has the word, or reaches the position, or both."""

    reference: str
    """`WORK/PASSAGE`, or `WORK` alone for a part of the book that is in no passage."""
    title: str
    year: int
    source: str
    excerpts: tuple[str, ...] = ()
    """Each use of the word, between a little of what stands beside it."""
    lines: tuple[int, ...] = ()
    """Of each excerpt in `source`. Empty if the word is only in the corpus's own notes."""
    moves: str = ""
    """The passage's own way to the position, in SAN."""
    colours_swapped: bool = False
    """The other colour began, so the position is the mirror of the one asked for."""
    in_variation: bool = False
    ends_there: bool = False


def is_fen(text: str | None) -> bool:
    return bool(text and _FEN.match(text))


def search(corpus: Collection, word: str | None, after: str | None, fen: str | None) -> list[Hit]:
    """In order of date. A FEN may also stand in the place of the word or of the moves."""
    if fen is None and is_fen(word):
        word, fen = None, word
    if fen is None and is_fen(after):
        after, fen = None, after
    if word is not None and not any(map(str.isalnum, word)):
        raise InputError(f"{word!r} is not a word to search for")
    if word is None and after is None and fen is None:
        raise InputError("give a word to search for, a FEN, or the moves that lead to a position")
    target = None if after is None and fen is None else Target.of(after, fen)
    finder = WordFinder(corpus.lexicon, corpus.known_terms)
    hits: list[Hit] = []
    for work in by_date(corpus.all_works):
        if word is None:
            found = [_hit(work, passage) for passage in work.passages]
        else:
            found = _with_word(corpus, work, finder, word)
        hits += filter(None, (_reaching(corpus, hit, target) if target else hit for hit in found))
    return hits


def _hit(work: Work, passage: Passage) -> Hit:
    return Hit(
        reference=f"{work.id}/{passage.id}",
        title=work.heading(passage),
        year=work.bibliography.year,
        source=passage.source,
    )


def _with_word(corpus: Collection, work: Work, finder: WordFinder, word: str) -> list[Hit]:
    hits = []
    runs = groupby(uses(corpus, work, finder, word), lambda it: (it.source, it.passage, it.heading))
    for (source, passage, heading), run in runs:
        lines, excerpts = zip(*((use.line, use.excerpt) for use in run), strict=True)
        hit = Hit(reference=work.id, title=heading, year=work.bibliography.year, source=source)
        hits.append(
            replace(_hit(work, passage) if passage else hit, excerpts=excerpts, lines=lines)
        )
    in_text = {hit.reference for hit in hits}
    for passage in work.passages:
        hit = _hit(work, passage)
        if hit.reference not in in_text and (
            excerpts := tuple(_in_notes(corpus, work, passage, finder, word))
        ):
            hits.append(replace(hit, excerpts=excerpts))
    return hits


def _in_notes(
    corpus: Collection, work: Work, passage: Passage, finder: WordFinder, word: str
) -> Iterator[str]:
    notes = [("title", passage.title)]
    if any(finder.find(word, opening.name) for opening in work.openings):
        names = [game.tags.get("Opening", "") for _, game in corpus.games_in(work, passage)]
    else:  # Replaying every game would double the time that a search takes.
        names = [game.opening for game in work.games if game.passage == passage.id]
    notes += [("opening", name) for name in names]
    notes += [("commentary", game.commentary) for game in work.games if game.passage == passage.id]
    for label, note in notes:
        yield from (f"({label}) {around(note, span)}" for span in finder.find(word, note)[:1])


def _reaching(corpus: Collection, hit: Hit, target: Target) -> Hit | None:
    for game in corpus.games(hit.reference) if "/" in hit.reference else ():
        if way := target.way_in(game):
            main = all(a is b for a, b in zip(way.moves, game.moves, strict=False))
            bare = tuple(replace(move, variations=()) for move in way.moves)
            return replace(
                hit,
                moves=san_line(replace(game, moves=bare)),
                colours_swapped=way.colours_swapped,
                in_variation=not main,
                ends_there=main and len(way.moves) == len(game.moves),
            )
    return None
