"""Writes random legal games as books of many periods would print them. It shares no code with
the reader, so what it writes is an independent statement of the notation."""

import random
import textwrap
from collections.abc import Callable
from dataclasses import dataclass

import chess

Note = Callable[[int], str]

FILES = ["Q R", "Q N", "Q B", "Q", "K", "K B", "K N", "K R"]
ORDINALS = ["sq.", "2d.", "3rd.", "4th.", "5th.", "6th.", "7th.", "8th."]
RANK_WORDS = ["", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
WORDS = dict(zip("KQRBNP", ["King", "Queen", "Rook", "Bishop", "Knight", "Pawn"], strict=True))
FURNITURE = ["{57}", "58   CHESS GAMES"]
NOTES = [
    "A quiet move, and a good one.",
    "The position is now very hard to judge, and both sides must take care of the Queen.",
    "{move} would have been safer.",
    "He had also to reckon with {move}.",
    "Better was {instead}, with a level game.",
    "Not {instead}.",
    "{instead} would lose at once.",
    "The usual course is {instead}; and neither side can complain.",
    "After {reply} the ending is drawn.",
    "If {reply}, and wins (or {reply}).",
    "A trap. Now {reply} is ruinous, and so is {reply}.",
    "He threatens to win a piece, e.g. {reply}, etc.",
    "Black sees too late what is coming: {reply}.",
    "The game with Brown went {instead}.",
]


def random_game(
    chance: random.Random, plies: int, start: chess.Board | None = None
) -> list[chess.Move]:
    board = start.copy(stack=False) if start else chess.Board()
    while len(board.move_stack) < plies and not board.is_game_over():
        moves = list(board.legal_moves)
        lively = [m for m in moves if board.is_capture(m) or board.is_castling(m) or m.promotion]
        pawns = [m for m in moves if board.piece_type_at(m.from_square) == chess.PAWN]
        board.push(chance.choice(chance.choice([moves, lively or moves, pawns or moves])))
    return board.move_stack


@dataclass(frozen=True)
class Style:
    period: str
    knight: str
    dash: str
    takes: str
    castles: tuple[str, str]
    promotion: str

    @classmethod
    def chosen(cls, chance: random.Random) -> "Style":
        period = chance.choice(["tight", "tight", "spaced", "dotted", "victorian", "worded"])
        old = period in ("victorian", "worded")
        castles = [
            ("Castles on K's side", "Castles on Q's side"),
            ("Castles (K. R.)", "Castles (Q. R.)"),
        ]
        castles += [] if old else [("O-O", "O-O-O"), ("0-0", "0-0-0"), ("Castles KR", "Castles QR")]
        return cls(
            period,
            "Kt" if old else chance.choice(["Kt", "N", "S"]),
            " to " if old else chance.choice(["-", "-", "—", "–", "--", " to "]),
            " takes " if old else chance.choice(["x", "x", "×", " takes ", " tks "]),
            chance.choice(castles),
            ", becoming a {}" if old else chance.choice(["({})", "={}", " ({})"]),
        )

    def name(self, letters: str, owner: bool = False) -> str:
        names = [self.knight if letter == "N" else letter for letter in letters.split()]
        if self.period == "worded":
            return "'s ".join(WORDS[letter] for letter in letters.split()) + "'s" * owner
        if self.period == "victorian":
            return ". ".join(names) + ("'s" if owner else ".")
        if self.period == "dotted":
            return ".".join(names) + "."
        return (" " if self.period == "spaced" else "").join(names)

    def house(self, square: chess.Square, colour: chess.Color, short: bool = False) -> str:
        rank = chess.square_rank(square if colour else chess.square_mirror(square))
        letters = FILES[chess.square_file(square)]
        file = self.name(letters[-1] if short else letters, owner=True)
        if self.period == "worded":
            return " ".join(filter(None, [file, RANK_WORDS[rank], "square"]))
        if self.period == "victorian":
            return f"{file} {ORDINALS[rank]}"
        return f"{file}{' ' * (self.period == 'spaced')}{rank + 1}"

    def sign(self, sign: str) -> str:
        return f" {sign.strip()} " if self.period == "spaced" else sign

    def write(self, board: chess.Board, move: chess.Move) -> str:
        if board.is_castling(move):
            words = self.castles[board.is_queenside_castling(move)]
        else:
            words = self._mover(board, move) + self._action(board, move)
        if move.promotion:
            words += self.promotion.format(self.name(chess.piece_symbol(move.promotion).upper()))
        if board.gives_check(move):
            words += {"victorian": " (ch.)", "worded": ", checking"}.get(self.period, " ch")
        return words

    def write_all(self, start: chess.Board, moves: list[chess.Move]) -> list[str]:
        board, cells = start.copy(stack=False), []
        for move in moves:
            cells.append(self.write(board, move))
            board.push(move)
        return cells

    def _rivals(self, board: chess.Board, move: chess.Move) -> list[chess.Move]:
        """The other moves that the shortest wording would fit as well."""

        def shortest(other: chess.Move) -> tuple:
            target = other.to_square
            victim = chess.PAWN if board.is_en_passant(other) else board.piece_type_at(target)
            house = FILES[chess.square_file(target)][-1], chess.square_rank(target)
            return board.piece_type_at(other.from_square), victim or house, other.promotion

        return [m for m in board.legal_moves if m != move and shortest(m) == shortest(move)]

    def _mover(self, board: chess.Board, move: chess.Move) -> str:
        name = self.name(board.piece_at(move.from_square).symbol().upper())
        rivals = self._rivals(board, move)
        twin = any(rival.to_square == move.to_square for rival in rivals)
        return f"{name} ({self.house(move.from_square, board.turn)})" if twin else name

    def _action(self, board: chess.Board, move: chess.Move) -> str:
        elsewhere = any(rival.to_square != move.to_square for rival in self._rivals(board, move))
        house = self.house(move.to_square, board.turn, short=not elsewhere)
        if board.is_en_passant(move):
            passing = " (in passing)" if self.period in ("victorian", "worded") else " e.p."
            return self.sign(self.takes) + self.name("P") + passing
        if victim := board.piece_at(move.to_square):
            taken = self.sign(self.takes) + self.name(victim.symbol().upper())
            return f"{taken} ({house})" if elsewhere else taken
        return self.sign(self.dash) + house


class Annotator:
    """Writes notes whose lines of play are legal, so that only the layout tells them apart."""

    def __init__(self, chance: random.Random, style: Style, moves: list[chess.Move]) -> None:
        self.chance, self.style, self.moves = chance, style, moves

    def note(self, ply: int) -> str:
        lines = {"instead": self._line(ply), "reply": self._line(ply + 1) or self._line(ply)}
        move = self._line(ply, most=1).lstrip("0123456789. ")
        note = self.chance.choice(NOTES).format(move=move, **lines)
        return note.removesuffix(".") if note.endswith("..") else note

    def cells(self, ply: int, most: int) -> list[str]:
        """Other moves than the game's, from this ply on."""
        board = chess.Board()
        for move in self.moves[:ply]:
            board.push(move)
        moves = random_game(self.chance, self.chance.randint(1, most), board)
        return self.style.write_all(board, moves)

    def _line(self, ply: int, most: int = 7) -> str:
        words, first = "", min(ply, len(self.moves))
        for at, cell in enumerate(self.cells(ply, most), first):
            if at % 2 == 0:
                words += f"; {at // 2 + 1}. "
            else:
                words += ", " if words else f"{at // 2 + 1}. ... "
            words += cell
        return words.lstrip("; ")


def typeset(chance: random.Random, moves: list[chess.Move]) -> str:
    style = Style.chosen(chance)
    cells = style.write_all(chess.Board(), moves)
    layout = chance.choice(
        [_table, _table, _table, _inline, _paragraphs, _barred, _separate_columns, _one_column]
    )
    return layout(chance, cells, Annotator(chance, style, moves).note)


def _table(chance: random.Random, cells: list[str], note: Note) -> str:
    dot, twice = chance.choice([".", ""]), chance.random() < 0.4
    width = chance.choice([0, max(map(len, cells)) + 3])
    dots = chance.choice(["........", "...", "…", ". . . ."])
    lines = [chance.choice(["WHITE.        BLACK.", "White     Black", ""])]
    for ply in range(0, len(cells), 2):
        number = f"{ply // 2 + 1}{dot} "
        white, black = cells[ply], "".join(cells[ply + 1 : ply + 2])
        black = number + black if twice and black else black
        if chance.random() < 0.15 and black:
            lines += [f"    {number}{white}", "", _wrapped(chance, note(ply)), ""]
            lines += [" " * (width + 8) + black if twice else f"    {number}{dots}   {black}"]
        else:
            lines += [f"    {number}{white + '   ':{width}}{black}"]
        if chance.random() < 0.15:
            lines += [
                "",
                chance.choice([_wrapped(chance, note(ply + bool(black)))] * 3 + FURNITURE),
                "",
            ]
    return "\n".join(lines)


def _inline(chance: random.Random, cells: list[str], note: Note) -> str:
    dot = chance.choice([". ", " ", "."])
    comma, stop = chance.choice([(", ", "; "), (" ", " "), (" ", "; "), (", ", ", ")])
    words = ""
    for ply, cell in enumerate(cells):
        aside = f" ({note(ply)})" if chance.random() < 0.08 else ""
        words += f"{cell}{aside}{stop}" if ply % 2 else f"{ply // 2 + 1}{dot}{cell}{aside}{comma}"
    return textwrap.fill(words.rstrip(",; "), chance.choice([50, 72, 100_000]))


def _paragraphs(chance: random.Random, cells: list[str], note: Note) -> str:
    """Runs of moves, each a paragraph, with the notes as paragraphs between them."""
    paragraphs = [""]
    for ply, cell in enumerate(cells):
        number = ply // 2 + 1
        head = f" {number}. " if ply % 2 == 0 else " " if paragraphs[-1] else f"{number}. ... "
        paragraphs[-1] += head + cell
        if chance.random() < 0.1:
            paragraphs += [note(ply), ""]
    return "\n\n".join(_wrapped(chance, paragraph.strip()) for paragraph in paragraphs)


def _wrapped(chance: random.Random, words: str) -> str:
    return textwrap.fill(words, chance.choice([55, 66, 72]))


def _barred(_chance: random.Random, cells: list[str], _note: Note) -> str:
    rows = (cells[ply : ply + 2] for ply in range(0, len(cells), 2))
    return "\n".join(f"| {number} | {' | '.join(row)} |" for number, row in enumerate(rows, 1))


def _separate_columns(chance: random.Random, cells: list[str], _note: Note) -> str:
    height, lines = chance.choice([6, 16]), []
    for top in range(0, len(cells), height):
        for first in (top, top + 1):
            plies = range(first, min(top + height, len(cells)), 2)
            lines += [*(f"{ply // 2 + 1}. {cells[ply]}" for ply in plies), ""]
    return "\n".join(lines)


def _one_column(_chance: random.Random, cells: list[str], _note: Note) -> str:
    heads = ("    " if ply % 2 else f"{ply // 2 + 1:2}. " for ply in range(len(cells)))
    return "\n".join(head + cell for head, cell in zip(heads, cells, strict=True))
