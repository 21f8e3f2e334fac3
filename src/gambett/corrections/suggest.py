"""Writes the entry that would settle a doubt, ready to paste."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from textwrap import indent

import chess

from gambett.corrections.citing import Citer, Keys, MoveInGame, entry_text, quoted
from gambett.corrections.entries import ACCEPTED, ACTIONS, EMPTY, fingerprint
from gambett.model.passage import Severity
from gambett.model.reading import Diagnostic, Game, Move, Reading
from gambett.records import replace
from gambett.resolve.report.mirror import in_source_colours

_ABOUT_NO_MOVE = frozenset(
    ("promotion-not-allowed", "taken-in-passing", "wrong-result", "search-limit", "side-to-move")
) | {"position-mismatch", "wrong-key", "unread-part", "passed-over", "stray-move", "repeated-move"}
"""Warnings about the rules, a position, the run or skipped words. Naming a move ends none."""
_WANTED = {
    "missing-position": ("fen:  # write the starting position here",),
    "no-branch-point": (
        "parent:  # the game that it goes on from",
        "after:  # the moves before it",
    ),
    "unplaced-line": ("after:  # write the moves that lead to this line here",),
    "unread-game": ("moves:  # write the game here, from its move 1",),
}
_UNFINISHED = "reason: Corrected by the editor."
_HEADER = """\
# Gambett's suggestions, for --corrections. Check each, and give your reason if you change it.
# To use one that is commented out, fill it in and remove the "# " before its lines.
format_version: 1
# by: Your name
corrections:
"""


def with_suggestions(reading: Reading, *, name_source: bool = False) -> Reading:
    """Fills `Diagnostic.correction`. With several inputs, each entry has to name its source."""
    if not reading.diagnostics:
        return reading
    writer = EntryWriter(reading, name_source)
    diagnostics = (replace(it, correction=writer.for_diagnostic(it)) for it in reading.diagnostics)
    return replace(reading, diagnostics=tuple(diagnostics))


def suggested_entries(reading: Reading, *, name_source: bool = False) -> list[str]:
    """One for each doubt, in the text's order. Some bracketed moves have no diagnostic."""
    writer = EntryWriter(reading, name_source)
    entries = [(it.span, it.correction) for it in reading.diagnostics if it.correction]
    on_moves = (it for it in reading.diagnostics if it.candidates and it.code != "branch-point")
    spoken_for = {(it.span, it.candidates[0]) for it in on_moves if it.correction}
    for game, move, _ in (told for each in writer.told.values() for told in each):
        hangs_on_its_position = game.setup is not None and game.setup.in_doubt
        has_an_entry = (move.span, in_source_colours(move.san, game)) in spoken_for
        if not (move.status.settled or has_an_entry or hangs_on_its_position):
            entries.append((move.span, writer.for_move(game, move)))
    entries.sort(key=lambda each: each[0].start)
    return list(dict.fromkeys(entry for _, entry in entries if entry))


def suggestions_file(entries: Iterable[str]) -> str:
    """It can be used as it is: the entries that are not finished are commented out."""
    usable = (entry if is_finished(entry) else indent(entry, "# ") for entry in entries)
    return _HEADER + "".join(f"\n{entry}" for entry in usable)


def is_finished(entry: str) -> bool:
    """If not, Gambett has nothing to offer, and a comment says what the editor is to fill in."""
    return not entry.endswith(f"{_UNFINISHED}\n")


class EntryWriter(Citer):
    """An entry keeps what is shown or makes a listed repair. None leaves anything out."""

    def __init__(self, reading: Reading, name_source: bool = False) -> None:
        super().__init__(reading, name_source)
        self._on_moves = {it.span: it for it in reading.diagnostics if it.candidates}
        self._junctions = {
            id(first.move): diagnostic
            for diagnostic in reading.diagnostics
            if diagnostic.code == "branch-point" and not diagnostic.candidates
            if (first := self.next_move(diagnostic.span))
        }

    def for_move(self, game: Game, move: Move) -> str:
        """The entry for a bracketed move, whose doubt may be about where its line branches."""
        cause = self._on_moves.get(move.span) or self._junctions.get(id(move))
        if cause and cause.code == "branch-point":
            return self.for_diagnostic(cause)
        return self.keeping(game, move)

    def keeping(self, game: Game, move: Move) -> str:
        return suggested(self.playing(game, move, move.san))

    def for_diagnostic(self, diagnostic: Diagnostic) -> str:
        """Empty where there is no doubt, or none that an entry could end."""
        code = diagnostic.code
        if code.endswith(("-correction", "-corrections")):
            return ""
        if code in _WANTED:
            return _unfinished(self.at_words(diagnostic.span), *_WANTED[code])
        if code == "doubtful-position":
            entry = suggested(self._position(diagnostic))
        elif code == "branch-point":
            entry = suggested(self._branch(diagnostic))
        elif code in _ABOUT_NO_MOVE:
            entry = ""
        elif diagnostic.candidates:
            entry = suggested(self._choose(diagnostic))
        elif diagnostic.severity is Severity.ERROR:
            entry = self._to_mend(diagnostic)
        else:
            entry = self._on_a_move(diagnostic)
        if entry or diagnostic.severity is not Severity.WARNING:
            return entry
        keys = self.at_words(diagnostic.span) or self.at_line(diagnostic.line)
        return suggested({**keys, "accept": code})

    def _on_a_move(self, diagnostic: Diagnostic) -> str:
        span = diagnostic.span
        told = self.told[span][-1] if span in self.told else self.next_move(span)
        is_about_it = told and (told.move.span == span or told.move.span.overlaps(span))
        if told and is_about_it and diagnostic.severity is Severity.WARNING:
            return "" if told.move.decision else self.keeping(told.game, told.move)
        return ""

    def _to_mend(self, diagnostic: Diagnostic) -> str:
        span = diagnostic.span
        if diagnostic.text:
            words = f"read: {quoted(diagnostic.text)}  # mend these words, or give move instead"
            return _unfinished(self.at_words(span), words)
        keys = self.at_missing_move(span.start, self.parts(span) + 1)
        wanted = "move:  # write the missing move here"
        return "" if diagnostic.code == "no-game" else _unfinished(keys, wanted)

    def _choose(self, diagnostic: Diagnostic) -> Keys:
        shown, *others = diagnostic.candidates
        for game, move, _ in self.told.get(diagnostic.span, ()):
            if not move.status.certain and in_source_colours(move.san, game) == shown:
                # A suspect move is shown as printed, and it is the other that lets the game go on.
                suspect = diagnostic.code == "suspect-move" and others
                san = in_source_colours(others[0], game) if suspect else move.san
                return self.playing(game, move, san)
        if diagnostic.severity is Severity.NOTE or not (keys := self.at_words(diagnostic.span)):
            return {}
        if diagnostic.severity is Severity.ERROR and (played := self.parts(diagnostic.span)):
            keys["part"] = played + 1
        return {**keys, "move": shown}

    def _branch(self, diagnostic: Diagnostic) -> Keys:
        span = diagnostic.span
        if not (keys := self.at_words(span)):
            return {}
        if span in self.told and diagnostic.candidates:
            return {**keys, **_place_of(self.told[span][0])}
        told = self.next_move(span)
        if told is None or "InheritedPlies" not in told.game.tags:
            return {}
        if title := told.game.tags.get("Parent"):
            keys["parent"] = title
        return {**keys, "after_ply": int(told.game.tags["InheritedPlies"])}

    def _position(self, diagnostic: Diagnostic) -> Keys:
        """Boards side by side begin at one place, and only their messages tell them apart."""
        here = [it for it in self._positions if it.span.start == diagnostic.span.start]
        shown = next(
            (it for it in here if it.doubt and diagnostic.message.endswith(it.doubt)), None
        )
        if shown is None or not (board := chess.Board(shown.fen)).is_valid():
            return {}
        men = {name: board.piece_at(chess.parse_square(name)) for name in shown.doubts}
        squares = {name: man.symbol() if man else EMPTY for name, man in men.items()}
        return {**self.at_position(shown), "squares": squares}


def _place_of(told: MoveInGame) -> Keys:
    """A game that is cut at a castling lacks its first moves, so there no place can be given."""
    if "ContinuedFrom" in told.game.tags:
        return {}
    return {"after": " ".join(in_source_colours(move.san, told.game) for move in told.before)}


def suggested(keys: Keys) -> str:
    ruling = {key: str(value) for key, value in keys.items() if key in ACTIONS}
    if not ruling:
        return ""
    squares = keys.get("squares")
    mark = fingerprint(squares if isinstance(squares, Mapping) else ruling)
    return entry_text({**keys, "suggestion": mark}, f"reason: {ACCEPTED}")


def _unfinished(keys: Keys, *wanted: str) -> str:
    return entry_text(keys, *wanted, _UNFINISHED) if keys else ""
