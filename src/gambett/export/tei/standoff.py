"""What Gambett made of the text: games, positions, the apparatus, diagnostics, and the files."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lxml import etree

from gambett.export.movetext import bracketed, first_ply, move_number
from gambett.export.tei.apparatus import entry_for, grounds_of
from gambett.export.tei.elements import CERTAINTY, Names, tei
from gambett.model.document import Span
from gambett.model.game import all_tags
from gambett.model.move import Decision
from gambett.model.notes import MEANINGS, cut_short
from gambett.model.reading import Diagnostic, Game, Move, Reading, Status
from gambett.model.setup import PrintedPosition
from gambett.source.markup import Element

_SAID_OF_THE_BOOK = ("SourceTitle", "SourceAuthor", "SourceDate", "SourcePlace", "SourceId")


class StandOff:
    def __init__(self, reading: Reading, names: Names) -> None:
        self._names = names
        self._entries: list[Element] = []
        self._told: dict[tuple[Span, str], str] = {}
        """The id of each move that a later game may inherit."""
        self._count = 0
        statuses = (tei("interp", why, id=names.id(status)) for status, why in MEANINGS.items())
        games = [self._game(game, number) for number, game in enumerate(reading.games, 1)]
        self.element = tei(
            "standOff",
            tei("listBibl", *_files(reading), type="files"),
            tei("interpGrp", *statuses, type="status"),
            *games,
            tei("listApp", *self._entries) if self._entries else None,
            _list("positions", map(self._position, reading.positions)),
            _list("diagnostics", map(self._diagnostic, reading.diagnostics)),
            id=names.id("reading"),
        )
        etree.indent(self.element)
        self.element.tail = "\n"

    def _game(self, game: Game, number: int) -> Element:
        tags = {**all_tags(game), "FEN": game.fen}
        notes = (
            tei("note", value, type="tag", n=tag)
            for tag, value in tags.items()
            if value.strip("?.") and tag not in _SAID_OF_THE_BOOK
        )
        return tei(
            "list",
            tei("head", game.title or f"Game {number}"),
            *notes,
            *self._line(game.moves, first_ply(game)) or [tei("item")],
            None if game.complete else tei("note", cut_short(game.moves), type="cut-short"),
            type="game",
            id=self._names.id(f"game{number}"),
        )

    def _line(self, moves: tuple[Move, ...], first: int) -> list[Element]:
        return [self._item(move, ply) for ply, move in enumerate(moves, first)]

    def _item(self, move: Move, ply: int) -> Element:
        said = {"author": move.comment, "rule": move.ruling}
        if move.status is Status.INFERRED:
            said["reason"] = move.explanation
        return tei(
            "item",
            self._span(move),
            *(tei("note", words, type=kind) for kind, words in said.items() if words),
            *(tei("list", *self._line(it, ply), type="variation") for it in move.variations if it),
            n=move_number(ply),
        )

    def _span(self, move: Move) -> Element:
        standing = self._standing(move.status, move.decision)
        if move.inherited:
            earlier = self._told.get((move.span, move.uci))
            return tei("span", bracketed(move), type="inherited", corresp=earlier, **standing)
        self._count += 1
        id_ = self._names.id(f"move{self._count}")
        self._told[move.span, move.uci] = f"#{id_}"
        if not move.status.certain:
            self._entries.append(entry_for(move, id_, standing["resp"], self._names))
        start, end = self._names.ends_of(move.span)
        kind = "omitted" if move.omitted else "move"
        return tei("span", bracketed(move), id=id_, type=kind, from_=start, to=end, **standing)

    def _standing(self, status: Status, decision: Decision | None) -> dict[str, str]:
        names = self._names
        is_editors = decision and not status.certain
        return {
            "ana": f"#{names.id(status)}",
            "cert": CERTAINTY[status],
            "resp": names.editor(decision.by) if decision and is_editors else f"#{names.program}",
        }

    def _position(self, position: PrintedPosition) -> Element:
        start, end = self._names.ends_of(position.span)
        standing = self._standing(position.status, position.decision)
        return tei(
            "item",
            tei("span", position.fen, type="position", from_=start, to=end, **standing),
            tei("note", position.doubt, type="reason") if position.doubt else None,
            *grounds_of(position.decision, self._names),
        )

    def _diagnostic(self, diagnostic: Diagnostic) -> Element:
        start, end = self._names.ends_of(diagnostic.span)
        kind = {"type": diagnostic.severity, "subtype": diagnostic.code}
        return tei("item", tei("note", diagnostic.message, target=start, targetEnd=end, **kind))


def _list(kind: str, items: Iterable[Element]) -> Element | None:
    element = tei("list", *items, type=kind)
    return element if len(element) else None


def _files(reading: Reading) -> Iterator[Element]:
    provenance = reading.provenance
    yield _file("source", reading.document.name, provenance.sha256 if provenance else "")
    for file in provenance.corrections if provenance else ():
        yield _file("corrections", *file)


def _file(kind: str, name: str, sha256: str) -> Element:
    checksum = tei("idno", sha256, type="SHA-256") if sha256 else None
    return tei("bibl", tei("idno", name, type="file"), checksum, type=kind)
