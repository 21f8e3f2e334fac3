"""What the corpus says about a work or a passage, as headed notes for the terminal or a page."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gambett.corpus.checks.claims import judge
from gambett.corpus.formats.claims import Claim
from gambett.corpus.formats.games import AnnotatedGame
from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.work import Work
from gambett.corpus.search.tellings import Telling, same_games, tellings
from gambett.errors import GambettError
from gambett.model.notes import sentence
from gambett.model.reading import Game


class Note(NamedTuple):
    heading: str
    text: str


def citation(work: Work) -> str:
    book = work.bibliography
    translated = f", translated by {book.translator}" if book.translator else ""
    published = f"{book.place}, {book.year}" if book.place else book.year
    return f"{book.author}, {book.title}{translated} ({published})"


def on_work(work: Work) -> Iterator[Note]:
    book = work.bibliography
    numbers = "; ".join(f"{name} {number}" for name, number in book.identifiers.items())
    facts = (citation(work), book.imprint, numbers, book.note)
    yield Note("The book", " ".join(map(sentence, filter(None, facts))))
    for source in book.sources:
        where = f" Published at {source.url}" if source.url else ""
        text = f"{sentence(source.origin)} Terms: {sentence(source.terms)}"
        yield Note(f"Source {source.file}", f"{text} SHA-256 {source.sha256}.{where}")
    if methods := [f"{layer.title()}: {sentence(how)}" for layer, how in book.layers.items()]:
        yield Note("How it was made", "\n\n".join(methods))


def on_passage(corpus: Collection, work: Work, passage: Passage) -> Iterator[Note]:
    if passage.note:
        yield Note("Note", passage.note)
    for annotated, game in corpus.games_in(work, passage):
        yield from _on_game(corpus, work, annotated, game)
    yield from map(_on_telling, tellings(corpus, work, passage))
    for rule in work.rules:
        if rule.passage == passage.id:
            topic = corpus.topics.get(rule.topic)
            today = f" Today: {topic.today}" if topic else ""
            yield Note(f"Rule. {topic.title if topic else rule.topic}", rule.says + today)
    yield from (on_claim(claim) for claim in work.claims if claim.passage == passage.id)


def _on_game(
    corpus: Collection, work: Work, annotated: AnnotatedGame, game: Game
) -> Iterator[Note]:
    if opening := _opening_of(game):
        yield Note("Opening", opening)
    if annotated.commentary:
        yield Note("Commentary", annotated.commentary)
    if annotated.parent:
        yield Note("Goes on from", f"{work.id}/{annotated.parent}{branch_point(game)}")
    if children := [child.id for child in work.all_games if child.parent == annotated.id]:
        yield Note("Continued in", ", ".join(f"{work.id}/{child}" for child in children))
    if same := same_games(corpus, work, annotated):
        yield Note("The same game", ", ".join(same))
    for notice in annotated.notices:
        yield Note(f"Line {notice.line}", f"{notice.note} [{notice.code}]")


def _opening_of(game: Game) -> str:
    """Its name, and who gave it."""
    name, source = (game.tags.get(tag, "") for tag in ("Opening", "OpeningSource"))
    return f"{name}. {source}" if source else name


def _on_telling(telling: Telling) -> Note:
    heading = "Earlier telling" if telling.earlier else "Later telling"
    return Note(heading, f"{telling.reference} {relation(telling)}")


def relation(telling: Telling) -> str:
    """What follows the other passage's name: whose it is, the debt, and how the two differ."""
    book, debt = telling.work.bibliography, ""
    if telling.debt:
        debt = "This passage retells it." if telling.earlier else "It retells this passage."
        debt = f"{debt} {telling.debt.note}".strip()
    return " ".join(filter(None, (f"({book.author}, {book.year}).", debt, telling.difference)))


def branch_point(game: Game) -> str:
    return f", {game.tags['BranchPoint']}" if "BranchPoint" in game.tags else ""


def on_claim(claim: Claim) -> Note:
    try:
        verdict = judge(claim)
    except GambettError as error:
        return Note("Claim, not tested", f"{claim.says} It cannot be tested: {error}.")
    heading = "Claim that holds" if verdict.holds else "Claim that does not hold"
    return Note(heading, f"{claim.says} On the board: {verdict.evidence}. {claim.note}".strip())
