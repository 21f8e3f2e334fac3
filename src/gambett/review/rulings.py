"""Turns what the editor has filled in on the page into an entry of a corrections file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import chess

from gambett.corrections.citing import Keys, entry_text
from gambett.corrections.entries import EMPTY, Branch, Entry, Insert, Play, Reword, Start
from gambett.corrections.file import parse_entries
from gambett.corrections.locate import Locator
from gambett.errors import InputError
from gambett.fen import checked_fen
from gambett.model.document import Span
from gambett.model.passage import Severity
from gambett.model.reading import Reading
from gambett.review.offers import Offer, in_words
from gambett.review.target import Target
from gambett.yaml_file import YamlError

Form = Mapping[str, str]

_NOT_PLAYED = ("unread-note", "unplaced-line")


class Ruling(NamedTuple):
    entry: str
    says: str


def ruling_for(offer: Offer, form: Form, by: str | None) -> Ruling:
    """Raises `InputError` with what the editor has to change."""
    tool = _TOOLS.get(form.get("tool", ""))
    if not (keys := tool(offer, form) if tool else {}):
        raise InputError("that cannot be decided here")
    suggestion = offer.suggestion()
    if _ruled(keys) == _ruled(suggestion):
        keys = suggestion
    if reason := " ".join(form.get("reason", "").split()):
        keys = {**keys, "reason": reason}
    if "reason" not in keys:
        raise InputError("give a reason")
    signed: Keys = {**keys, "by": by} if by else keys
    try:
        parse_entries(entry := entry_text(signed), "")
    except YamlError as error:
        raise InputError(error.cause) from None
    return Ruling(entry, f"{in_words(keys)}, on line {keys['line']}")


def overruled_by(
    new: Entry, entries: Sequence[Entry], target: Target, locator: Locator
) -> Iterator[Entry]:
    """The entries that rule on the same thing, and with which the new one would clash."""
    moves = (target.move, target.first_move if isinstance(new.action, Start) else None)
    deciding = {move.decision.entry for move in moves if move and move.decision}
    for old in entries:
        here = locator.find(old) == locator.find(new)
        match old.action, new.action:
            case Play(_, one), Play(_, other):
                clashes = old.place in deciding or (here and one == other)
            case Insert(), Insert():
                clashes = old.place in deciding
            case Reword(), Reword():
                clashes = here
            case Branch() | Start(), Branch() | Start():
                clashes = here or old.place in deciding
            case _:
                clashes = False
        if clashes:
            yield old


def check_effect(entry: Entry, before: Reading, after: Reading, locator: Locator) -> None:
    """An entry that would only be an error is not written."""
    known = {(it.code, it.span) for it in before.diagnostics}
    words = locator.find(entry)
    for it in after.diagnostics:
        is_own = isinstance(words, Span) and words.overlaps(it.span)
        if it.code in _NOT_PLAYED:
            fails = is_own and isinstance(entry.action, Play | Insert | Branch)
        elif (it.code, it.span) in known or it.severity is not Severity.ERROR:
            fails = False
        elif it.code == "illegal-correction":
            # A later decision may fall with this one, and is then the next doubt.
            fails = is_own or isinstance(entry.action, Branch | Start)
        else:
            fails = it.code.endswith("-correction")
        if fails:
            raise InputError(it.message.replace(f"the entry at {entry.place}", "the entry"))


def _ruled(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if key not in ("reason", "suggestion")}


def _move(offer: Offer, form: Form) -> Keys:
    if (board := offer.board()) is None:
        return {}
    written = form.get("move", "").strip()
    try:
        move = board.parse_san(written)
    except chess.AmbiguousMoveError:
        raise InputError(f"{written} may be more than one move here") from None
    except ValueError:
        move = chess.Move.null()
    if not move:
        raise InputError(f"{written} is not a legal move here" if written else "name a move")
    target, entries, san = offer.told(), offer.sheet.entries, board.san(move)
    if target.game and target.move:
        return entries.playing(target.game, target.move, san)
    part = entries.parts(target.span) + 1
    if target.span.start == target.span.end:
        keys = entries.at_missing_move(target.span.start, part)
    elif (keys := offer.words()) and part > 1:
        keys["part"] = part
    return keys and {**keys, "move": san}


def _words(offer: Offer, form: Form) -> Keys:
    keys, words = offer.words(), " ".join(form.get("words", "").split())
    if words == keys.get("text"):
        raise InputError("the words are as they are printed")
    return keys and {**keys, "read": words}


def _place(offer: Offer, form: Form) -> Keys:
    game = next((it for at, it in offer.games().items() if str(at) == form.get("game")), None)
    if game is None:
        return {}
    parent: Keys = {} if offer.own_game() else {"parent": game.title}
    return {**offer.words(), **parent, "after": form.get("after", "")}


def _position(offer: Offer, form: Form) -> Keys:
    position, fen = offer.target.position, form.get("fen", "")
    if position is None:
        keys = offer.start()
        return keys and {**keys, "fen": checked_fen(fen, castling_if_unsaid=True)}
    try:
        shown, wanted = chess.Board(position.fen), chess.Board(fen)
    except ValueError:
        raise InputError("that is not a position in FEN") from None
    squares = {
        name: man.symbol() if (man := wanted.piece_at(square)) else EMPTY
        for square, name in enumerate(chess.SQUARE_NAMES)
        if name in position.doubts or shown.piece_at(square) != wanted.piece_at(square)
    }
    return {**offer.sheet.entries.at_position(position), "squares": squares}


def _score(offer: Offer, form: Form) -> Keys:
    keys, moves = offer.heading(), " ".join(form.get("moves", "").split())
    return keys and {**keys, "moves": moves if moves.startswith("1") else f"1. {moves}"}


def _skip(offer: Offer, form: Form) -> Keys:
    keys = offer.skipping()
    return keys and {**keys, "skip": True}


_TOOLS: dict[str, Callable[[Offer, Form], Keys]] = {
    "accept": lambda offer, _: offer.suggestion(),
    "move": _move,
    "words": _words,
    "place": _place,
    "position": _position,
    "score": _score,
    "skip": _skip,
}
