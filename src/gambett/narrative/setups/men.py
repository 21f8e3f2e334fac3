"""Sets the men of one list on a board, and keeps count of what is in doubt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce

import chess

from gambett.lexicon import Token
from gambett.lexicon.token import UNKNOWN, Form
from gambett.model.description import Kind
from gambett.model.document import Document, Span
from gambett.model.setup import Setup
from gambett.narrative.setups.squares import Kinds, begins_with_its_man, squares_of
from gambett.narrative.words import span_of
from gambett.parse.setups.phrases import House, Label, Name, Phrase, Placing, Tally

SEPARATORS = frozenset({"COMMA", "PAUSE", "AND", "OPEN", "CLOSE"})
_PIECE_TYPES = dict(zip(Kind, chess.PIECE_TYPES, strict=True))
_FEWEST_MEN = 3
_MOST_WINGLESS = 3


class Men:
    """Takes the phrases of a list in the order of reading."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._board = chess.BaseBoard(None)
        self._spans: list[Span] = []
        self._colour: chess.Color | None = None
        self._colours: set[chess.Color | None] = set()
        self._man: Kinds = ()
        self._house = House()
        self._last: list[chess.Square] = []
        """The squares of the phrase just read."""
        self._wanted = 0
        """How many more houses a plural has promised."""
        self._tallies: dict[chess.Color, int] = {}
        self._doubts: dict[chess.Square, tuple[chess.Piece | None, ...]] = {}
        self._reasons: list[str] = []
        self._unread: list[str] = []
        self._either: list[tuple[chess.Square, chess.Square]] = []
        """Where a man was set, and the other square that his words fit."""
        self._wingless: list[str] = []
        self._suspect = False
        self._count = self._passed_over = 0

    @property
    def may_go_on(self) -> bool:
        """Whether a house alone may be that of another man like the last."""
        return bool(self._man) and self._man[-1] is not Kind.KING

    @property
    def awaits_a_tally(self) -> bool:
        return self._colour is not None and self._colour not in self._tallies

    @property
    def has_both_kings(self) -> bool:
        return all(self._board.king(colour) is not None for colour in chess.COLORS)

    def is_ended_by(self, phrase: Phrase) -> bool:
        """Whether it begins another list, or the moves."""
        match phrase.meaning:
            case Label(colour):
                return self.has_both_kings or colour in self._colours
            case Placing(man=Name(kinds)) if kinds[-1] is Kind.KING:
                return self.has_both_kings
        return False

    def add(self, phrase: Phrase) -> None:
        match phrase.meaning:
            case Label(colour):
                self._close_the_plural()
                self._colour, self._man, self._last = colour, (), []
            case Tally(white, int(black)):
                self._tallies = {chess.WHITE: white, chess.BLACK: black}
            case Tally(men) if self._colour is not None:
                self._tallies[self._colour] = men
            case Placing() as placing:
                self._place(placing, phrase.tokens)
        self._spans.append(span_of(phrase.tokens))

    def pass_over(self, tokens: Sequence[Token], before: Phrase | None = None) -> None:
        """Words within the list that place no man. They put in doubt those that they touch."""
        words = [token for token in tokens if token.terminal not in SEPARATORS]
        if not self._man and all(token.terminal in (UNKNOWN, "THE", "OF") for token in words):
            words = []  # A player's name may follow a colour.
        numbers = [token for token in words if token.terminal == "DIGIT" and token.breaks]
        if words == numbers:
            return
        self._passed_over += len(words)
        self._spans.append(span_of(words))
        self._unread.append(self._document.quote(span_of(words)))
        if tokens[0] is words[0] and not words[0].breaks:
            self._doubts |= dict.fromkeys(self._last, ())
        self._suspect = before is not None and (
            (tokens[-1] is words[-1] and not before.tokens[0].breaks)
            or (isinstance(before.meaning, Placing) and before.meaning.man is None)
        )

    def setup(self) -> Setup | None:
        """None if the words are likelier talk about some men than a list of all."""
        self._close_the_plural()
        kings = chess.popcount(self._board.kings)
        if self._count < _FEWEST_MEN or self._colours != set(chess.COLORS) or not kings:
            return None
        if self._passed_over > (2 * self._count + 2 if self.has_both_kings else self._count // 2):
            return None
        for colour, tally in self._tallies.items():
            if tally != (found := chess.popcount(self._board.occupied_co[colour])):
                self._reasons.append(
                    f"it counts {tally} {chess.COLOR_NAMES[colour]} men and places {found}"
                )
        unread = [f'"{words}" was not understood' for words in self._unread]
        return Setup(
            reduce(Span.through, self._spans),
            self._board.board_fen(),
            doubts=self._doubts,
            doubt="; ".join(dict.fromkeys((*unread, *self._reasons, *self._wingless))),
            rivals=() if unread or self._reasons else tuple(self._rivals()),
            in_words=True,
        )

    def _rivals(self) -> Iterator[str]:
        boards = [self._board]
        for chosen, other in self._either if len(self._either) <= _MOST_WINGLESS else ():
            for board in [each.copy() for each in boards if not each.piece_at(other)]:
                board.set_piece_at(other, board.remove_piece_at(chosen))
                boards.append(board)
        return (board.board_fen() for board in boards[1:])

    def _place(self, placing: Placing, tokens: Sequence[Token]) -> None:
        house, man = self._with_its_man(placing)
        if man:
            self._close_the_plural()
            self._man = man.kinds
            self._colour = self._colour if man.owner.colour is None else man.owner.colour
            named = [token for token in tokens if token.terminal == "PIECE"][: len(man.kinds)]
            plural = bool(named) and named[-1].form is Form.S and man.kinds[-1] is not None
            self._wanted = placing.number or 2 * plural
        self._wanted -= 1
        self._house, self._count = house, self._count + 1
        self._colours.add(self._colour)
        colour, kind = bool(self._colour), self._man[-1]
        self._last = squares = squares_of(house, self._man, colour)
        unknown = [token for token in tokens if token.terminal == UNKNOWN]
        words = self._document.quote(span_of(tokens))
        if unknown or not squares or kind is None:
            self._unread.append(self._document.quote(span_of(unknown or tokens)))
        elif sum(not self._board.piece_at(square) for square in squares) > 1:
            self._wingless.append(f'"{words}" does not say on which wing')
        elif tokens[0].guessed:
            self._reasons.append(f'the columns do not show whose "{words}" is')
        if unknown or self._suspect or tokens[0].guessed or kind is None:
            self._doubts |= dict.fromkeys(squares, ())
        self._suspect = False
        if squares and kind:
            self._set(chess.Piece(_PIECE_TYPES[kind], colour), squares)

    def _with_its_man(self, placing: Placing) -> tuple[House, Name | None]:
        house, man, name = placing.house, placing.man, placing.house.name
        if man is None and house.bare:
            return house._replace(name=self._house.name), None
        if man is None and begins_with_its_man(house):
            return house._replace(name=Name(name.kinds[1:])), name._replace(kinds=name.kinds[:1])
        return house, man

    def _set(self, piece: chess.Piece, squares: Sequence[chess.Square]) -> None:
        chosen, *others = [it for it in squares if not self._board.piece_at(it)] or squares[:1]
        if self._board.piece_at(chosen):
            self._doubts[chosen] = (piece,)
            self._reasons.append(f"two men are placed on {chess.square_name(chosen)}")
            if self._board.piece_type_at(chosen) == chess.KING:
                return
        self._board.set_piece_at(chosen, piece)
        for other in others:
            self._either.append((chosen, other))
            self._doubts = {chosen: (None,), other: (piece,), **self._doubts}

    def _close_the_plural(self) -> None:
        if self._wanted > 0:
            self._reasons.append(f"it names more {self._man[-1] or 'men'}s than it places")
        self._wanted = 0
