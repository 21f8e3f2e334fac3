"""Checks a corpus: its schema, its quotations, its games by replay, and its claims on the board."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import get_args

from gambett.corpus.checks.agreement import game_differences, reading_difference
from gambett.corpus.checks.claims import judge, quoted_phrases
from gambett.corpus.checks.glossary import check_glossary
from gambett.corpus.checks.report import Findings, Report
from gambett.corpus.formats.claims import Claim
from gambett.corpus.formats.decoding import CorpusError
from gambett.corpus.formats.games import AnnotatedGame
from gambett.corpus.formats.work import Layer, Passage, Rule
from gambett.corpus.loading import translating
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.openings import Openings
from gambett.corpus.loading.quotation import find_words, is_quoted_from
from gambett.corpus.loading.sources import how_to_get
from gambett.corpus.loading.work import Work
from gambett.corpus.search.tellings import retold
from gambett.errors import GambettError
from gambett.model.reading import Game


def check_corpus(corpus: Collection) -> Report:
    findings = Findings()
    for work in corpus.works:
        findings.checked["work"] += 1
        check = _WorkCheck(corpus, work, findings)
        parts = (check.layers, check.passages, check.games, check.rules, check.claims)
        for part in (*parts, check.openings, check.debts):
            with findings.caught():
                part()
    with findings.caught():
        check_glossary(corpus, findings)
    return findings.report()


class _WorkCheck:
    def __init__(self, corpus: Collection, work: Work, findings: Findings) -> None:
        self._corpus, self._work, self._findings = corpus, work, findings

    def _fault(self, code: str, layer: str, line: int, message: str) -> None:
        self._findings.add(code, self._work.path(layer), line, message)

    def _unique(self, layer: str, records: Iterable[Passage | AnnotatedGame | Claim]) -> None:
        seen = set()
        for record in records:
            if record.id in seen:
                self._fault("duplicate-id", layer, record.at, f"{record.id!r} is given twice")
            seen.add(record.id)

    def layers(self) -> None:
        work, layers = self._work, get_args(Layer)
        for path in sorted(work.folder.glob("*.y*ml")):
            if path.suffix != ".yaml" or path.stem not in (*layers, "work", *_SHARED_FILES):
                message = f"no file of this name is read; a work has work, {', '.join(layers)}"
                self._findings.add("unknown-file", path, 1, f"{message} (each .yaml)")
        book = work.bibliography
        for layer in layers:
            if work.path(layer).exists() and not book.layers.get(layer):
                message = f"'layers' does not say how {layer}.yaml was made"
                self._fault("undescribed-layer", "work", book.at, message)
        for source in book.sources:
            with self._findings.caught():
                if self._corpus.sources.data(work, source) is None:
                    self._findings.skipped[how_to_get(source)] = None

    def passages(self) -> None:
        work = self._work
        self._unique("passages", work.passages)
        for passage in work.passages:
            self._findings.checked["passage"] += 1
            with self._findings.caught():
                document = self._corpus.sources.document(work, work.source_of(passage))
                if document and passage.text and not is_quoted_from(passage, document):
                    message = f"line {passage.lines} of {passage.source} does not have this text"
                    self._fault("misquoted", "passages", passage.at, message)

    def games(self) -> None:
        work = self._work
        self._unique("games", work.games)
        self._unique("readings", work.readings)
        sound = []
        for annotated in work.all_games:
            self._findings.checked["game"] += 1
            with self._findings.caught():
                sound.append((annotated, self._corpus.replay(work, annotated)))
        told = {game.passage for game in work.all_games}
        for passage in work.passages:
            if passage.tells_game != (passage.id in told):
                said = "says that it tells a game, but has none recorded"
                if not passage.tells_game:
                    said = "has a game recorded, but lacks 'tells_game: true'"
                self._fault("no-game", "passages", passage.at, f"{passage.id} {said}")
            if passage.text and (
                games := [pair for pair in sound if pair[0].passage == passage.id]
            ):
                with self._findings.caught():
                    self._translation(passage, games)
        self._readings()

    def _translation(self, passage: Passage, games: list[tuple[AnnotatedGame, Game]]) -> None:
        fresh = translating.translate_quoted(self._corpus, self._work, passage).games
        recorded = sum(game.passage == passage.id for game in self._work.all_games)
        if len(fresh) != recorded or any(game.part > recorded for game, _ in games):
            message = f"the translator finds {len(fresh)} games in {passage.id}, not {recorded}"
            self._fault("translation-differs", "games", games[0][0].at, message)
            return
        for annotated, game in games:
            for at, cause in game_differences(annotated, game, fresh[annotated.part - 1], passage):
                self._fault("translation-differs", "games", at, cause)

    def _readings(self) -> None:
        work = self._work
        translations = translating.translate_stand_off(self._corpus, work)
        if translations is None:
            return
        stored = {game.id: game for game in work.readings}
        fresh = {game.id: game for game in translating.record(translations)}
        for game_id in stored | fresh:
            if cause := reading_difference(stored.get(game_id), fresh.get(game_id)):
                line = stored[game_id].at if game_id in stored else 1
                message = f"{game_id}: {cause}; if that is right, run 'gambett corpus regenerate'"
                self._fault("stale-reading", "readings", line, message)

    def _tie(self, layer: str, record: Rule | Claim, phrases: Iterable[str] = ()) -> None:
        """A rule or a claim on a quoted passage must quote its words."""
        path = self._work.path(layer)
        passage = self._work.cited(record.passage, path, record.at)
        for words in (record.words, *phrases) if passage.text else ():
            find_words(passage, words, path, record.at)

    def rules(self) -> None:
        settings: dict[str, object] = {}
        for rule in self._work.rules:
            self._findings.checked["rule"] += 1
            with self._findings.caught():
                self._tie("rules", rule)
            if rule.topic not in self._corpus.topics:
                message = f"{rule.topic!r} is not one of {', '.join(self._corpus.topics)}"
                self._fault("unknown-topic", "rules", rule.at, message)
            for name, value in (rule.sets.values if rule.sets else {}).items():
                if settings.setdefault(name, value) != value:
                    message = f"an earlier rule sets {name} otherwise"
                    self._fault("conflicting-rules", "rules", rule.at, message)

    def claims(self) -> None:
        self._unique("claims", self._work.claims)
        for claim in self._work.claims:
            self._findings.checked["claim"] += 1
            with self._findings.caught():
                self._tie("claims", claim, quoted_phrases(claim))
            try:
                verdict = judge(claim)
            except GambettError as error:
                self._fault("untestable-claim", "claims", claim.at, f"{claim.id}: {error}")
                continue
            if verdict.holds != claim.holds:
                recorded = "holding" if claim.holds else "not holding"
                message = f"{claim.id} is recorded as {recorded}, but {verdict.evidence}"
                self._fault("wrong-verdict", "claims", claim.at, message)

    def openings(self) -> None:
        work, sound = self._work, []
        for annotated in work.all_games:
            with suppress(CorpusError):  # Reported with the games.
                sound.append(self._corpus.replay(work, annotated))
        unused = Openings(work).unused(sound)
        for opening in unused if len(sound) == len(work.all_games) else ():
            message = f"no game of {work.id} reaches this position of {opening.name!r}"
            self._fault("unused-opening", "openings", opening.at, message)

    def debts(self) -> None:
        work = self._work
        for debt in work.debts:
            with self._findings.caught():
                work.cited(debt.passage, work.path("debts"), debt.at)
                creditor, _ = retold(self._corpus, work, debt)
                if creditor.bibliography.year > work.bibliography.year:
                    message = f"{work.id} cannot retell {debt.retells}, which is later"
                    self._fault("later-original", "debts", debt.at, message)


_SHARED_FILES = ("glossary", "topics", "lexicon")
"""These belong to the corpus, whose folder may be that of its only work."""
