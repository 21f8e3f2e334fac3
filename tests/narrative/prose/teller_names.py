"""Saul's names for men and houses.

Each name comes with every house that a fair reader might take it for, so that the teller can
tell by himself whether a sentence leaves a doubt.
"""

from dataclasses import dataclass

import chess

from tests.narrative.prose.teller_board import rank_from

QUEENS_FILE, KINGS_FILE = 3, 4
MAN_OF_FILE = [
    *(chess.ROOK, chess.KNIGHT, chess.BISHOP, chess.QUEEN),
    *(chess.KING, chess.BISHOP, chess.KNIGHT, chess.ROOK),
]
UNITS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
TEENS = ["tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth"]
ORDINALS = [*UNITS, *TEENS, "seventeenth", "eighteenth", "nineteenth", "twentieth"]
OLD_ORDINALS = {5: "fift", 6: "sixt", 12: "twelft"}
CARDINALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@dataclass(frozen=True)
class Name:
    words: str
    houses: frozenset


def player(side):
    return f"the {chess.COLOR_NAMES[side]} King"


class Namer:
    """Names as one author uses them: he keeps to one word for each kind of man."""

    def __init__(self, field, rng):
        self.field = field
        self.rng = rng
        self.kinds = {
            chess.PAWN: rng.choice(["Pawn", "pawn"]),
            chess.KNIGHT: "Knight",
            chess.BISHOP: rng.choice(["Bishop", "Bishop", "Archer"]),
            chess.ROOK: rng.choice(["Duke", "Duke", "Rook"]),
            chess.QUEEN: rng.choice(["Queen", "Queen", "Amazon"]),
            chess.KING: "King",
        }

    def ordinal(self, number):
        if number > len(ORDINALS):
            return self.rng.choice(
                [f"{CARDINALS[number - 21]} and twentieth", f"twenty {UNITS[number - 21]}"]
            )
        modern = ORDINALS[number - 1]
        return self.rng.choice([modern, OLD_ORDINALS.get(number, modern)])

    def man(self, house, owner):
        """The man in a house. `owner` is "his", "his adversary's" or "the black King's"."""
        board = self.field.board
        man = board.piece_at(house)
        fellows = frozenset(board.pieces(man.piece_type, man.color))
        born = self.field.birth_file(house)
        word = self.kinds[man.piece_type]
        # "The black King's Pawn" is one particular pawn, where "his Pawn" may be any.
        plain = Name(f"{owner} {word}", fellows)
        names_wing = owner.endswith("King's") and man.piece_type != chess.QUEEN
        if born is None:
            promoted = frozenset(h for h in fellows if self.field.birth_file(h) is None)
            new = Name(f"{owner} new {word}", promoted)
            return new if names_wing else self.rng.choice([new, plain])
        if man.piece_type in (chess.KING, chess.QUEEN):
            return plain
        if self.rng.random() < 0.2 and (not names_wing or self._is_kings(man, born)):
            return plain
        if man.piece_type == chess.PAWN:
            return self._pawn(born, man.color, owner, fellows)
        title, files = self._title(born, man.color, owner)
        return Name(title, frozenset(h for h in fellows if self._may_be_born(h, files)))

    @staticmethod
    def _is_kings(man, born):
        return born == KINGS_FILE if man.piece_type == chess.PAWN else born > KINGS_FILE

    def _may_be_born(self, house, files):
        born = self.field.birth_file(house)
        return born is None or born in files

    def _pawn(self, born, side, owner, pawns):
        word = self.kinds[chess.PAWN]
        if born == KINGS_FILE:
            words, files = f"{owner} own {word}", {born}
        else:
            title, files = self._title(born, side, owner)
            words = f"{title}'s {word}"
        # A reader may also know a pawn by the file that he has come to.
        return Name(
            words,
            frozenset(h for h in pawns if {self.field.birth_file(h), chess.square_file(h)} & files),
        )

    def _title(self, file, side, owner):
        """The great man who begins in a file, and the files that the title may mean."""
        word, queen = self.kinds[MAN_OF_FILE[file]], self.kinds[chess.QUEEN]
        if file > KINGS_FILE:
            titles = [(f"{owner} own {word}", {file})] * 2 + [(f"{owner} {word}", {file, 7 - file})]
            if owner == "his":
                titles.append((f"his King's {word}", {file}))
            return self.rng.choice(titles)
        if owner.endswith("King's") and self.rng.random() < 0.4:
            owner = f"the {chess.COLOR_NAMES[side]}"
        if file == QUEENS_FILE:
            return f"{owner} {queen}", {file}
        return f"{owner} {queen}'s {word}", {file}

    def house(self, move, his):
        """The house that a move goes to. `his` is the word for what the mover owns."""
        mover = self.field.board.turn
        far = rank_from(mover, move.to_square) > 4
        side = not mover if self.rng.random() < (0.55 if far else 0.05) else mover
        owner = his if side == mover else self.adversary(his)
        rank = rank_from(side, move.to_square)
        if chess.square_file(move.to_square) == KINGS_FILE:
            where, files = self._kings_file(side, owner, rank)
        else:
            where, files = self._great_mans_file(move, side, owner, rank)
        words = f"the {self.ordinal(rank)} house{where}" if where[0] in ", " else where
        row = chess.square_rank(move.to_square)
        return Name(words, frozenset(chess.square(file, row) for file in files))

    def adversary(self, his):
        named = f"{player(not self.field.board.turn)}'s"
        return "his adversary's" if his == "his" and self.rng.random() < 0.2 else named

    def leads_to(self, house, move):
        """Whether a move may end in a named house. "His own file" may be the moving man's too."""
        if move.to_square in house.houses:
            return True
        own_files = (chess.square_file(move.from_square), self.field.birth_file(move.from_square))
        return (
            house.words.endswith("his own file")
            and chess.square_file(move.to_square) in own_files
            and chess.square_rank(move.to_square) in map(chess.square_rank, house.houses)
        )

    def _kings_file(self, side, owner, rank):
        ways = [(f" in {owner} own file", {KINGS_FILE})]
        if rank > 1:
            king = "himself" if owner == "his" else player(side)
            ways += [(self._before(king), {KINGS_FILE})] * 2
        return self.rng.choice(ways)

    def _great_mans_file(self, move, side, owner, rank):
        file = chess.square_file(move.to_square)
        kind = self.field.board.piece_type_at(move.from_square)
        title, files = self._title(file, side, owner)
        if owner == "his" and kind == chess.QUEEN and file < QUEENS_FILE:
            title = self.rng.choice([title, f"her own {self.kinds[MAN_OF_FILE[file]]}"])
        ways = [(f" in {title}'s file", files)]
        if rank == 1:
            ways.append((f"{title}'s {self.rng.choice(['house', 'place'])}", files))
        else:
            ways += [(self._before(title), files)] * 4
        if rank > 2:
            ways.append((self._before(f"{title}'s {self.kinds[chess.PAWN]}"), files))
        keeps_file = chess.square_file(move.from_square) == file
        at_home = keeps_file and self.field.birth_file(move.from_square) == file
        if owner == "his" and kind == chess.PAWN and at_home:
            ways += [(" in his own file", {KINGS_FILE})] * 2
        return self.rng.choice(ways)

    def _before(self, title):
        comma = self.rng.choice(["", "", ","])
        return f"{comma} {self.rng.choice(['before', 'before', 'in the front of'])} {title}"
