"""Takes the men that are given at odds off the board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import chess
from msgspec import Struct

from gambett.lexicon import Lexicon
from gambett.model.description import File, Kind, Wing
from gambett.model.document import Document, Span
from gambett.model.homes import file_of
from gambett.model.passage import Remark, Severity
from gambett.model.setup import Setup
from gambett.narrative.odds.statements import Players, Statement, statements_in
from gambett.narrative.words import guess_notes
from gambett.parse.naming import LISTED, NoSuchManError, men_named
from gambett.parse.odds import Odds
from gambett.parse.terms import Name
from gambett.records import replace

_BY_CUSTOM = "by the custom of these odds, the man on {} is taken off the board"
_FARTHEST_REMOVAL = 1500
_FARTHEST_GIFT = 400
_A_CAPTION = 80
_CUSTOMARY = {kind: File(kind, Wing.QUEEN) for kind in (Kind.ROOK, Kind.KNIGHT)}
_PAWN_AND_MOVE = File(Kind.BISHOP, Wing.KING)


class Start(Struct, frozen=True):
    fen: str | None = None
    setups: tuple[Setup, ...] = ()
    """Without `fen`: the printed positions from which the moves may start."""
    missing: str = ""
    """Why the position is not known."""
    reported: bool = False
    """The position is missing, as was already said of the score before."""
    goes_on: bool = False
    """It continues an earlier game from its first move number."""
    remarks: tuple[Remark, ...] = ()
    words: tuple[Span, ...] = ()
    """What told the odds above a score, and is no move for another dialect to read."""


class _Gift(NamedTuple):
    kind: Kind | None
    lacks: bool | None
    """The side that plays without him, if the words say."""
    usual_side: bool
    file: int | None
    """None if the words fit more than one man."""
    usual_file: int | None
    span: Span

    @property
    def side(self) -> bool:
        return self.usual_side if self.lacks is None else self.lacks

    @property
    def home(self) -> chess.Square | None:
        file = self.usual_file if self.file is None else self.file
        rank = int(self.kind is Kind.PAWN)
        return None if file is None else chess.square(file, rank if self.side else 7 - rank)


def start_above(document: Document, intro: Span, lexicon: Lexicon, first: bool) -> Start:
    """The start of a score whose first move is `first`'s, from the caption that ends `intro`.

    The words above a score may be notes on the last one, so only the nearest odds count.
    """
    players = Players.of_a_score(first)
    near = Span(max(intro.start, intro.end - _FARTHEST_REMOVAL), intro.end)
    found = list(statements_in(lexicon.tokens(document, near), lexicon, players))
    removals = [each for each in found if each.removes]
    gifts = [each for each in found if intro.end - each.span.start <= _FARTHEST_GIFT]
    nearest = removals or gifts
    together = [it for it in nearest if nearest[-1].span.start - it.span.end < _A_CAPTION]
    start = start_at_odds(together, players, document)
    return replace(start, words=tuple(each.span for each in together))


def start_at_odds(statements: Iterable[Statement], players: Players, document: Document) -> Start:
    """The usual position less the men given, with a note of any that custom has chosen.

    With no odds the `Start` is empty. If a man is in doubt it has no `fen`, and says why.
    """
    gifts: list[_Gift] = []
    guesses: list[Remark] = []
    for statement in statements:
        if statement.odds is None:
            words = document.quote(statement.span)
            return Start(missing=f'the men to remove are not clear in "{words}"')
        guesses += guess_notes(statement.tokens, document)
        gifts = _with(gifts, statement, statement.odds, players)
    homes = [home for gift in gifts if (home := gift.home) is not None]
    if unnamed := [gift.kind or "man" for gift in gifts if gift.home is None]:
        which = " and which ".join(dict.fromkeys(unnamed))
        missing = f"the game is played at odds, but the text does not say which {which} is given"
        return Start(missing=missing)
    board = chess.Board()
    for home in homes:
        board.remove_piece_at(home)
    notes = (
        Remark(Severity.NOTE, "odds", _BY_CUSTOM.format(chess.square_name(home)), gift.span)
        for gift, home in zip(gifts, homes, strict=True)
        if None in (gift.lacks, gift.file)
    )
    return Start(board.fen(), remarks=(*guesses, *notes)) if gifts else Start()


def _with(earlier: list[_Gift], statement: Statement, odds: Odds, players: Players) -> list[_Gift]:
    """Later words about a man of the same kind say more of him, or again."""
    gifts = list(_gifts(statement, odds, players))
    if statement.tokens[0].terminal == "TAKE" and not odds.off_the_board:
        gifts = [gift for gift in gifts if gift.kind in {each.kind for each in earlier}]
    kept = list(earlier)
    for at, gift in enumerate(gifts):
        for old in [old for old in kept if _may_be_one(old, gift)]:
            kept.remove(old)
            lacks = old.lacks if gift.lacks is None else gift.lacks
            file = old.file if gift.file is None else gift.file
            gifts[at] = old._replace(lacks=lacks, file=file)
    return kept + gifts


def _may_be_one(one: _Gift, other: _Gift) -> bool:
    facts = ((one.lacks, other.lacks), (one.file, other.file))
    return one.kind is other.kind and all(None in pair or pair[0] == pair[1] for pair in facts)


def _gifts(statement: Statement, odds: Odds, players: Players) -> Iterator[_Gift]:
    # Who gives the move besides the Pawn moves second.
    usual = players.giver != (odds.with_the_move and players.customary)
    giver = statement.giver
    for names, pays in ((odds.men, False), (odds.price, True)):
        lacks = giver if giver is None else giver != pays
        for name in names:
            owner = name.owner
            personal = None if giver is not None else players.side(owner.determiner)
            if owner.colour or personal is not None:
                lacks = players.side(owner.colour) if owner.colour else personal != owner.contrary
            custom = _CUSTOMARY.get(name.kind) if name.kind and players.customary else None
            custom = _PAWN_AND_MOVE if odds.with_the_move and name.kind is Kind.PAWN else custom
            usual_file = file_of(custom) if len(name.kinds) == 1 else None
            yield _Gift(name.kind, lacks, usual != pays, _file(name), usual_file, statement.span)
        giver = lacks


def _file(name: Name) -> int | None:
    try:
        man = men_named(name, LISTED)[0]
    except NoSuchManError:
        return None
    return None if man.kind is Kind.KING else file_of(man.file or File(man.kind, man.wing))
