"""Runs the steps in order, from a document to its reading."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from gambett.lexicon import Lexicon, standard_lexicon
from gambett.model.document import Document, Span, overlaps_any
from gambett.model.passage import Findings, Passage, Remark, Severity
from gambett.model.provenance import Provenance
from gambett.model.reading import Coverage, Game, Reading, diagnose
from gambett.model.rules import MODERN, Rules
from gambett.model.setup import Setup
from gambett.narrative import find_passages
from gambett.records import replace
from gambett.resolve import Resolution, resolve_passages
from gambett.resolve.report.mirror import all_white_first
from gambett.resolve.setups.account import Account, account_for

if TYPE_CHECKING:
    from gambett.corrections.editor import Corrections
    from gambett.corrections.rewording import Edit
    from gambett.diagrams.book import Diagrams


@dataclass(frozen=True)
class Options:
    fen: str | None = None
    """A valid starting position for every game that does not go on from another."""
    dialect: str | None = None
    rules: Rules = MODERN
    white_first: bool = False
    corrections: Corrections | None = None
    lexicon: Lexicon | None = None
    language: str | None = None
    apparatus: bool = True
    """Whether a decided move is to say how it reads uncorrected, which takes a second reading."""


class Steps:
    """The costly steps. One who reads a document many times may remember what they give."""

    def diagrams(self, document: Document) -> Diagrams:
        from gambett.diagrams.book import Diagrams

        return Diagrams(document)

    def find(
        self, document: Document, options: Options, boards: Sequence[Setup], edits: Sequence[Edit]
    ) -> Findings:
        """The passages, with an editor's `edits` of the words, before any other ruling."""

        def find(text: Document, boards: Sequence[Setup]) -> Findings:
            lexicon = options.lexicon or standard_lexicon()
            findings = find_passages(
                text, lexicon, options.dialect, options.fen, boards, options.language
            )
            return _starting_from(options.fen, findings) if options.fen else findings

        if not edits:
            return find(document, boards)
        from gambett.corrections.rewording import find_reworded

        return find_reworded(document, edits, find, boards)

    def resolve(self, passages: Sequence[Passage], document: Document, rules: Rules) -> Resolution:
        return resolve_passages(passages, document, rules)

    def account(
        self, setups: Sequence[Setup], games: Sequence[Game], document: Document
    ) -> Account:
        return account_for(setups, games, document)


def read_document(document: Document, options: Options, steps: Steps | None = None) -> Reading:
    steps = steps or Steps()
    if not any(picture.load for picture in document.pictures):
        return _read(document, options, steps)
    diagrams = steps.diagrams(document)
    document = replace(document, omissions=(*document.omissions, *diagrams.omissions))
    boards = diagrams.read()
    reading = _read(document, options, steps, boards)
    if all(board.status.certain for board in boards):
        return reading
    settled = diagrams.read(reading.games)
    return reading if settled == boards else _read(document, options, steps, settled)


def _read(
    document: Document, options: Options, steps: Steps, boards: Sequence[Setup] = ()
) -> Reading:
    printed = cache(lambda: steps.find(document, options, boards, ()))

    def find(edits: Sequence[Edit]) -> Findings:
        return steps.find(document, options, boards, edits) if edits else printed()

    def play(findings: Findings) -> tuple[Account, Coverage]:
        games, remarks, coverage = steps.resolve(findings.passages, document, options.rules)
        games, on_positions, positions = steps.account(findings.setups, games, document)
        return Account(games, [*findings.remarks, *remarks, *on_positions], positions), coverage

    corrections = options.corrections
    findings = corrections.apply(document, find) if corrections else printed()
    (games, remarks, positions), coverage = play(findings)
    remarks += (
        Remark(Severity.WARNING, "unread-part", message, Span(offset, offset))
        for offset, message in document.omissions
    )
    if corrections and options.apparatus:
        from gambett.corrections.apparatus import with_apparatus

        games = with_apparatus(games, lambda: play(printed())[0][:2])
    remarks = corrections.accepting(remarks, document) if corrections else remarks
    # On any scanned page some specks look like a move, so an error there does not show a game.
    has_errors = any(remark.severity is Severity.ERROR for remark in remarks)
    if not games and (document.is_scan or not has_errors):
        start = Span(document.window.start, document.window.start)
        remarks.append(Remark(Severity.ERROR, "no-game", "no game was found in this text", start))
    if options.white_first:
        games = all_white_first(games)
    in_order = sorted(dict.fromkeys(remarks), key=lambda remark: remark.span.start)
    diagnostics = tuple(diagnose(remark, document) for remark in in_order)
    coverage = _with_the_rest(coverage, findings, document)
    provenance = Provenance(document.sha256, corrections.files if corrections else ())
    games = [replace(game, provenance=provenance) for game in games]
    return Reading(tuple(games), diagnostics, document, coverage, tuple(positions), provenance)


def _with_the_rest(coverage: Coverage, findings: Findings, document: Document) -> Coverage:
    """Adds the phrases in no passage, unless a dialect that came later has taken their words."""
    taken = sorted((*coverage.played, *coverage.spoken_of, *coverage.unread))

    def joined(known: tuple[Span, ...], others: tuple[Span, ...]) -> tuple[Span, ...]:
        free = (s for s in others if s.overlaps(document.window) and not overlaps_any(s, taken))
        return tuple(sorted({*known, *free}))

    spoken_of = joined(coverage.spoken_of, findings.spoken_of)
    return Coverage(coverage.played, spoken_of, joined(coverage.unread, findings.unread))


def _starting_from(fen: str, findings: Findings) -> Findings:
    passages = (replace(passage, fen=fen, missing_position="") for passage in findings.passages)
    return replace(findings, passages=tuple(passages))
