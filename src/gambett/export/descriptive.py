"""A game to a line in descriptive notation, each move in its shortest form that fits no other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

import chess

from gambett.errors import InputError
from gambett.export.movetext import bracketed
from gambett.export.san import san_line, write_lines
from gambett.model.description import TWINS, Description, File, House, Kind, Man, Side
from gambett.model.homes import file_numbered
from gambett.model.reading import Game
from gambett.model.rules import MODERN
from gambett.parse.abbreviated.meaning import Readings
from gambett.parse.abbreviated.moves import read_symbols
from gambett.parse.abbreviated.words import tokenise
from gambett.parse.notations.language import NATIVE, Language, codes, language_of
from gambett.parse.notations.notation import notations_of
from gambett.parse.notations.spelling import spelled
from gambett.records import replace
from gambett.resolve.board.describing import house_of
from gambett.resolve.board.fit import literal_moves
from gambett.resolve.board.names import KINDS, twins_have_crossed, wing_of
from gambett.resolve.board.position import UNKNOWN, Position


def write_descriptive(games: Iterable[Game], code: str | None) -> str:
    return write_lines(games, partial(_line, descriptive_language(code)))


def descriptive_language(code: str | None) -> Language:
    language = language_of(code or NATIVE)
    if not language.writes:
        known = ", ".join(each for each in codes() if language_of(each).writes)
        raise InputError(f"{language.name} has no descriptive notation: choose from {known}")
    return language


def descriptive(position: Position, move: chess.Move, language: Language) -> str:
    """
    >>> descriptive(Position.from_fen(), chess.Move.from_uci("g1f3"), language_of("es"))
    'C3AR'
    """
    told = [(_is_a_last_resort(it), spelled(it, language)) for it in _descriptions(position, move)]
    forms = (words for _, words in sorted(told, key=lambda it: (it[0], len(it[1]))))
    return next(it for it in forms if _moves_meant(it, position, language) == {move})


def _is_a_last_resort(told: Description) -> bool:
    """Books name the man who is taken. `RxK2` is only for two on one file, at mirrored ranks."""
    return bool(told.takes and told.to)


def _line(language: Language, game: Game) -> str:
    words: dict[int, str] = {}
    lines = [(Position.from_fen(game.fen), game.moves)]
    while lines:
        position, moves = lines.pop()
        for move in moves:
            lines += ((position, line) for line in move.variations)
            played = chess.Move.from_uci(move.uci)
            words[id(move)] = descriptive(position, played, language)
            position = position.after(played)
    return san_line(game, lambda move: bracketed(move, words[id(move)]))


def _descriptions(position: Position, move: chess.Move) -> Iterator[Description]:
    """Of those that are equally long, the more usual come first."""
    board, after = position.board, position.after(move).board
    plain = Description(
        check=after.is_check(),
        mate=after.is_checkmate(),
        promotion=KINDS[move.promotion] if move.promotion else None,
        en_passant=board.is_en_passant(move),
    )
    if board.is_castling(move):
        yield replace(plain, castles=True, castle_wing=wing_of(move.to_square & 7))
        return
    men, house = _names(position, move.from_square), house_of(move.to_square, board.turn)
    if board.is_capture(move):
        victims = _names(position, move.to_square ^ 8 * plain.en_passant)
        yield from (replace(plain, man=man, takes=it) for man, it in product(men, victims))
        yield from (replace(plain, man=man, takes=Man(), to=house) for man in men)
        return
    houses = replace(house, file=File(file_numbered(move.to_square & 7).man)), house
    yield from (replace(plain, man=man, to=it) for man, it in product(men, houses))


def _names(position: Position, square: chess.Square) -> list[Man]:
    board = position.board
    kind, born = KINDS[board.piece_type_at(square) or chess.PAWN], position.births[square]
    file, house = file_numbered(square & 7), house_of(square, board.turn)
    names = [Man(kind)]
    if kind is Kind.PAWN:
        names += Man(kind, file=File(file.man)), Man(kind, file=file)
    owner = position if board.color_at(square) == board.turn else position.with_turn(not board.turn)
    if kind in TWINS and born != UNKNOWN and not twins_have_crossed(kind, owner):
        names.append(Man(kind, wing_of(born)))
    places = House(None, house.rank, Side.OWN), replace(house, file=File(file.man)), house
    return [*names, *(Man(kind, at=place) for place in places)]


def _moves_meant(words: str, position: Position, language: Language) -> set[chess.Move]:
    """A check tells no two moves apart, since books often leave it out."""
    readings = [replace(it, check=False, mate=False) for it in _read(words, language)]
    return {move for told in readings for move in literal_moves(told, position, MODERN)}


def _read(words: str, language: Language) -> Readings:
    if language.code == NATIVE:
        return read_symbols([token.symbol for token in tokenise(words)])
    return next(it for it in notations_of(language.code) if not it.is_algebraic).read(words)
