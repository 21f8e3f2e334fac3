"""What the desk offers for a choice: the legal moves, the words, the places, the squares."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import chess
import yaml

from gambett.corrections.citing import Keys
from gambett.corrections.suggest import is_finished
from gambett.export.movetext import move_number
from gambett.model.passage import Severity
from gambett.model.reading import Game, Status
from gambett.review.sheet import Sheet
from gambett.review.target import PlaceInGame, Target, places_in
from gambett.text import one_line

_HAVE_NO_START = ("missing-position", "no-branch-point")
_ABOUT_NO_MOVE = ("", "branch-point", "doubtful-position", "position-mismatch", *_HAVE_NO_START)
_ABOUT_A_LINE = ("unplaced-line", "unplaced-moves", "unread-note")
_ABOUT_A_PLACE = (*_HAVE_NO_START, *_ABOUT_A_LINE, "branch-point")


class Offer:
    """`shown` is what the board shows beside a diagnostic."""

    def __init__(self, sheet: Sheet, target: Target, shown: Target | None = None) -> None:
        self.sheet, self.target, self._shown = sheet, target, shown
        self._code = target.diagnostic.code if target.diagnostic else ""
        self._is_own = not (target.move and target.move.inherited)

    def data(self) -> dict[str, Any]:
        """For the page's script. A tool that cannot be used here has nothing."""
        suggestion = self.suggestion()
        games = [*map(self._listed, self.games().items())]
        tools = {
            "accept": suggestion and {"says": in_words(suggestion)},
            "move": self._moves(),
            "words": self.words() and {"text": self.sheet.whole.document.quote(self.target.span)},
            "place": games and {"games": games},
            "position": self._position(),
            "score": bool(self.heading()),
            "skip": bool(self.skipping()),
        }
        return {name: tool or None for name, tool in tools.items()}

    def suggestion(self) -> Keys:
        target, entries, text = self.target, self.sheet.entries, ""
        if target.diagnostic:
            text = entries.for_diagnostic(target.diagnostic)
        elif target.game and target.move and self._is_own:
            waits = not (target.move.status.certain or target.move.status is Status.DECIDED)
            text = entries.for_move(target.game, target.move) if waits else ""
        keys: Keys = yaml.safe_load(text)[0] if text and is_finished(text) else {}
        return keys

    def words(self) -> Keys:
        """The keys that find its words."""
        has_words = self._is_own and (self.target.move or self.target.diagnostic)
        return self.sheet.entries.at_words(self.target.span) if has_words else {}

    def heading(self) -> Keys:
        """That of a game of which no move was read."""
        return self.words() if self._code == "unread-game" else {}

    def skipping(self) -> Keys:
        """Only what is an error may be left out."""
        diagnostic = self.target.diagnostic
        is_error = diagnostic and diagnostic.severity is Severity.ERROR
        return self.words() if is_error and not self._code.endswith("-correction") else {}

    def start(self) -> Keys:
        """The keys that find its game, for a ruling on where that starts."""
        if self._code in _HAVE_NO_START:
            return self.words()
        first = self.target.first_move
        return self.sheet.entries.at_words(first.span) if first else {}

    def board(self) -> chess.Board | None:
        """The position in which a move is to be named."""
        if self.target.move:
            place = self.target.place() if self._is_own else None
        elif self._code in _ABOUT_NO_MOVE:
            place = None
        else:
            place = self.told().place() or (self._shown.place_after() if self._shown else None)
        return place.board if place else None

    def told(self) -> Target:
        """A warning about a move's words stands for that move."""
        diagnostic, shown = self.target.diagnostic, self._shown
        if diagnostic and diagnostic.severity is not Severity.ERROR and shown and shown.move:
            return shown if shown.span.overlaps(diagnostic.span) else self.target
        return self.target

    def games(self) -> dict[int, Game]:
        """By their indices, those in which its line may be placed, the nearest first."""
        target, games = self.target, list(enumerate(self.sheet.whole.games))
        if not self.words() or not (target.move or self._code in _ABOUT_A_PLACE):
            return {}
        if own := self.own_game():
            return {at: game for at, game in games if game is own}
        # A parent is named by its title, which means the nearest game that has it.
        earlier = (it for it in games if it[1].span.end <= target.span.start and it[1].moves)
        titled = {game.title: (at, game) for at, game in earlier if game.title}
        return dict(sorted(titled.values(), key=lambda it: -it[0]))

    def own_game(self) -> Game | None:
        """The game within which the line branches. None if it is a game's beginning."""
        if self._code in _ABOUT_A_LINE:
            games, start = self.sheet.whole.games, self.target.span.start
            return next((it for it in reversed(games) if it.moves and it.span.start <= start), None)
        return None if self.target.move is self.target.first_move else self.target.game

    def places(self, game: Game) -> Iterator[PlaceInGame]:
        """A line cannot go on from itself."""
        move = self.target.move
        return (it for it in places_in(game) if not any(step is move for step in it.path))

    def places_data(self, index: int) -> list[dict[str, Any]]:
        game = self.games().get(index)
        now = self._present_path()
        return [
            {
                "after": (after := " ".join(move.san for move in place.path)),
                "label": _label(place, game),
                "fen": place.board.fen(),
                "uci": place.path[-1].uci if place.path else None,
                "present": after == now,
            }
            for place in (self.places(game) if game else ())
            if game
        ]

    def _present_path(self) -> str | None:
        place = self.target.place() or (self._shown and self._shown.place_after())
        return " ".join(move.san for move in place.path) if place else None

    def _listed(self, numbered: tuple[int, Game]) -> dict[str, Any]:
        index, game = numbered
        child = self.target.game or (self._shown and self._shown.game)
        present = bool(child and game.title == child.tags.get("Parent"))
        return {"index": index, "title": one_line(game.title) or "This game", "present": present}

    def _moves(self) -> dict[str, Any] | None:
        if (board := self.board()) is None:
            return None
        legal = []
        for each in list(board.legal_moves):
            san = board.san_and_push(each)
            legal.append({"san": san, "uci": each.uci(), "fen": board.fen()})
            board.pop()
        move, diagnostic = self.told().move, self.target.diagnostic
        return {
            "fen": board.fen(),
            "number": move_number(board.ply()),
            "legal": sorted(legal, key=lambda it: it["san"]),
            "san": move.san
            if move
            else next(iter(diagnostic.candidates if diagnostic else ()), ""),
        }

    def _position(self) -> dict[str, Any] | None:
        target = self.target
        if target.position:
            return {"fen": target.position.fen, "doubts": target.position.doubts, "printed": True}
        fen = target.game.fen if target.game else chess.STARTING_FEN
        begins = target.move is None or target.move is target.first_move
        return {"fen": fen, "doubts": [], "printed": False} if begins and self.start() else None


def _label(place: PlaceInGame, game: Game) -> str:
    if not place.path:
        return "the start"
    last, depth = place.path[-1], len(place.path)
    main = depth <= len(game.moves) and game.moves[depth - 1] is last
    aside = "" if main else f" (variation, line {last.line})"
    return f"{move_number(place.board.ply() - 1)} {last.san}{aside}"


def in_words(keys: Keys) -> str:
    """What an entry does."""
    match keys:
        case {"move": san} | {"moves": san}:
            return f"play {san}"
        case {"insert": san}:
            return f"add {san}"
        case {"read": words}:
            return f"read “{words}”" if words else "strike the words out"
        case {"after": str(path)}:
            place = f"after {'… ' * (path.count(' ') > 3)}{' '.join(path.split()[-4:])}"
            game = f" of {keys['parent']}" if "parent" in keys else ""
            return f"go on {place if path else 'from the start'}{game}"
        case {"after_ply": plies}:
            return f"go on after {plies} single moves of {keys.get('parent', 'the game')}"
        case {"squares": dict(men)} if men:
            return "set " + ", ".join(f"{square} {man}" for square, man in men.items())
        case {"squares": _}:
            return "take the position as shown"
        case {"fen": _}:
            return "start from another position"
        case {"skip": _}:
            return "leave the passage out"
    return "let the warning stand"
