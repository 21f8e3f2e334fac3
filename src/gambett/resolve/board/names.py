"""Which squares a house may be, and which men a name may mean."""

from __future__ import annotations

import chess

from gambett.model.description import Doubled, File, House, Kind, Man, Side, Wing
from gambett.model.homes import HOME_FILES
from gambett.resolve.board.position import UNKNOWN, Position

PIECE_TYPES = {kind: chess.PIECE_NAMES.index(kind.value) for kind in Kind}
KINDS = {piece_type: kind for kind, piece_type in PIECE_TYPES.items()}

_WING_FILES: dict[Wing | None, range] = {
    Wing.QUEEN: range(4),
    Wing.KING: range(4, 8),
    None: range(8),
}


def _files(man: Kind | None, wing: Wing | None) -> chess.Bitboard:
    files = HOME_FILES.get(man, range(8)) if man else range(8)
    allowed = _WING_FILES[wing if len(files) > 1 else None]
    return sum(chess.BB_FILES[file] for file in files if file in allowed)


FILE_MASKS = {(man, wing): _files(man, wing) for man in (*Kind, None) for wing in _WING_FILES}


def colour_of(side: Side | None, mover: chess.Color) -> chess.Color:
    """The colour that a side means to the player who moves. No side is his own."""
    if side is None or side is Side.OWN:
        return mover
    return not mover if side is Side.ENEMY else side is Side.WHITE


def wing_of(file: int) -> Wing:
    return Wing.QUEEN if file < 4 else Wing.KING


def rank_mask(house: House, colour: chess.Color) -> chess.Bitboard:
    if house.rank is None:
        return chess.BB_ALL
    if not 1 <= house.rank <= 8:
        return chess.BB_EMPTY
    from_white = colour_of(house.side, colour) if house.side else colour
    return chess.BB_RANKS[house.rank - 1 if from_white else 8 - house.rank]


def file_mask(file: File | None) -> chess.Bitboard:
    """The files that a name allows, whoever moves. A wing with no man is that half of the board."""
    return chess.BB_ALL if file is None else FILE_MASKS[file.man, file.wing]


def depends_on_mover(file: File | None) -> bool:
    return file is not None and file.wing is None and (file.man is None or file.movers_wing)


def movers_files(file: File, position: Position, square: chess.Square) -> chess.Bitboard:
    """What "his own file" or "his Bishop's" means for the man on a square."""
    born = position.births[square]
    if file.man is not None:
        return FILE_MASKS[file.man, None if born == UNKNOWN else wing_of(born)]
    kind = position.board.piece_type_at(square) or chess.PAWN
    if born == UNKNOWN:
        return FILE_MASKS[KINDS[kind], None]
    present = chess.BB_FILES[square & 7] if kind == chess.PAWN else chess.BB_EMPTY
    return chess.BB_FILES[born] | present


def house_mask(house: House, colour: chess.Color) -> chess.Bitboard:
    file, ranks = house.file, rank_mask(house, colour)
    return FILE_MASKS[file.man, file.wing] & ranks if file else ranks


def men_mask(man: Man, position: Position, owner: chess.Color, mover: chess.Color) -> int:
    """The men of `owner` whom the name fits, in the mouth of `mover`. Its side is not asked."""
    board = position.board
    men = board.pieces_mask(PIECE_TYPES[man.kind], owner) if man.kind else board.occupied_co[owner]
    if man.at:
        ranks = rank_mask(man.at, mover)
        if man.at.side is None:
            ranks |= rank_mask(man.at, not mover)
        men &= ranks & file_mask(man.at.file)
    if man.last_moved:
        last = position.last and position.last.to_square
        square = position.earlier if owner == board.turn else last
        men &= chess.BB_SQUARES[square] if isinstance(square, int) else chess.BB_ALL
    if man.doubled:
        men &= _doubled(man.doubled, board.pieces_mask(chess.PAWN, owner), owner)
    if man.file:
        men = _called_after(file_mask(man.file), men, position)
    if man.wing and man.kind is Kind.PAWN:
        named = FILE_MASKS[None, man.wing] if man.file else FILE_MASKS[Kind(man.wing), None]
        men = _called_after(named, men, position)
    elif man.wing and man.kind not in (Kind.KING, Kind.QUEEN):
        men = _born_on(FILE_MASKS[None, man.wing], men, position) or _nearer(
            man.wing, men, position
        )
    return men


def _doubled(which: Doubled, pawns: chess.Bitboard, owner: chess.Color) -> chess.Bitboard:
    found = chess.BB_EMPTY
    for file in (pawns & each for each in chess.BB_FILES if (pawns & each).bit_count() > 1):
        highest = (which is Doubled.FOREMOST) == owner
        one = 1 << (chess.msb(file) if highest else chess.lsb(file))
        found |= file if which is Doubled.EITHER else one
    return found


def _born_on(files: chess.Bitboard, men: chess.Bitboard, position: Position) -> chess.Bitboard:
    """A man whose birth is unknown goes by where he stands."""
    births, found = position.births, chess.BB_EMPTY
    while men:
        square = men.bit_length() - 1
        men ^= 1 << square
        born = births[square]
        if files >> (square if born == UNKNOWN else born) & 1:
            found |= 1 << square
    return found


def _nearer(wing: Wing, men: chess.Bitboard, position: Position) -> chess.Bitboard:
    """Of twins of unknown birth on the other wing, he who stands nearer to this one."""
    twins = sorted(chess.scan_forward(men), key=chess.square_file, reverse=wing is Wing.KING)
    if len({square & 7 for square in twins if position.births[square] == UNKNOWN}) != 2:
        return chess.BB_EMPTY
    return chess.BB_SQUARES[twins[0]]


def _called_after(files: chess.Bitboard, men: chess.Bitboard, position: Position) -> int:
    """A pawn who has not moved is on the file of his birth, so that need not be looked up."""
    board = position.board
    at_home = board.occupied_co[chess.WHITE] & chess.BB_RANK_2
    at_home |= board.occupied_co[chess.BLACK] & chess.BB_RANK_7
    return men & files | _born_on(files, men & board.pawns & ~(files | at_home), position)


def twins_have_crossed(kind: Kind | None, position: Position) -> bool:
    """Whether the mover's King's Rook or Knight stands on the Queen's side of his twin."""
    if kind not in (Kind.ROOK, Kind.KNIGHT):
        return False
    board = position.board
    twins = chess.scan_forward(board.pieces_mask(PIECE_TYPES[kind], board.turn))
    by_birth = sorted((position.births[square], square & 7) for square in twins)
    if len(by_birth) != 2 or by_birth[1][0] == UNKNOWN:
        return False
    return by_birth[0][1] > by_birth[1][1]


def squares_of(house: House, colour: chess.Color) -> list[chess.Square]:
    """The squares that a house may be for the player of `colour`."""
    return list(chess.scan_forward(house_mask(house, colour)))


def men_fitting(man: Man, position: Position, colour: chess.Color) -> list[chess.Square]:
    """Where the men stand whom the player of `colour` may mean by a name."""
    owner = colour_of(man.side, colour)
    return list(chess.scan_forward(men_mask(man, position, owner, colour)))
