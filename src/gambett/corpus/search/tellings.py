"""The other tellings of a passage: those tied to it by debts, and those with the same moves."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

import chess

from gambett.corpus.formats.decoding import CorpusError
from gambett.corpus.formats.games import AnnotatedGame
from gambett.corpus.formats.history import Debt
from gambett.corpus.formats.work import Passage
from gambett.corpus.loading.collection import Collection
from gambett.corpus.loading.work import Work
from gambett.export.movetext import bracketed, first_ply, move_number, tokens
from gambett.model.reading import Game, Status
from gambett.movetext import MIRRORED_RANKS

_MOST_PLIES = 8
"""Of each line, after two tellings part."""

_Place = tuple[Work, Passage]


@dataclass(frozen=True, kw_only=True)
class Telling:
    work: Work
    passage: Passage
    earlier: bool
    debt: Debt | None
    """None if the two are related only through a third."""
    difference: str
    """Between the main lines, if both passages tell a game."""

    @property
    def reference(self) -> str:
        return f"{self.work.id}/{self.passage.id}"


def retold(corpus: Collection, work: Work, debt: Debt) -> _Place:
    work_id, _, passage_id = debt.retells.partition("/")
    path = work.path("debts")
    if work_id not in (each.id for each in corpus.all_works):
        raise CorpusError("unknown-work", path, debt.at, f"the corpus has no work {work_id!r}")
    original = corpus.work(work_id)
    return original, original.cited(passage_id, path, debt.at)


def tellings(corpus: Collection, work: Work, passage: Passage) -> list[Telling]:
    """In order of date, through any chain of debts."""
    debts, here = _debts(corpus), (work, passage)
    family = [here]
    for member in family:
        kin = (place for pair in debts if member in pair for place in pair)
        family += [place for place in dict.fromkeys(kin) if place not in family]
    found = []
    for there in sorted(family[1:], key=lambda place: _year(place[0])):
        owed, owing = debts.get((here, there)), debts.get((there, here))
        found.append(
            Telling(
                work=there[0],
                passage=there[1],
                earlier=bool(owed) or (not owing and _year(there[0]) < _year(work)),
                debt=owed or owing,
                difference=_compared(corpus, here, there),
            )
        )
    return found


def _year(work: Work) -> int:
    return work.bibliography.year


def _debts(corpus: Collection) -> dict[tuple[_Place, _Place], Debt]:
    """A fault in one work is for `check` to report, and no reason to refuse another."""
    debts = {}
    for work in corpus.all_works:
        with suppress(CorpusError):
            for debt in work.debts:
                with suppress(CorpusError):
                    own = work.cited(debt.passage, work.path("debts"), debt.at)
                    original = retold(corpus, work, debt)
                    if _year(original[0]) <= _year(work):
                        debts[(work, own), original] = debt
    return debts


def _compared(corpus: Collection, here: _Place, there: _Place) -> str:
    with suppress(CorpusError):
        if (mine := corpus.games_in(*here)) and (theirs := corpus.games_in(*there)):
            return difference(mine[0][1], theirs[0][1])
    return ""


def difference(here: Game, there: Game) -> str:
    """How another game's main line differs from this one's, whichever colour began each."""
    ours, theirs = chess.Board(here.fen), chess.Board(there.fen)
    swapped = ours.turn != theirs.turn
    if ours.board_fen() != (theirs.mirror() if swapped else theirs).board_fen():
        return "It starts from another position."
    shared = 0
    for mine, other in zip(here.moves, there.moves, strict=False):
        both_open = mine.status is other.status is Status.SUPPLIED
        played = other.uci.translate(MIRRORED_RANKS) if swapped else other.uci
        if mine.uci != played and not both_open:
            break
        shared += 1
    colours = "The other colour begins there. " if swapped else ""
    rest, other_rest = _line(here, shared), _line(there, shared)
    if not (rest or other_rest):
        return f"{colours}The moves are the same."
    agreed = "They differ from the first move."
    if shared:
        last = f"{move_number(first_ply(here) + shared - 1)} {bracketed(here.moves[shared - 1])}"
        agreed = f"They agree as far as {last}."
    ends = "the game ends"
    return f"{colours}{agreed} Here {rest or ends}; there {other_rest or ends}."


def _line(game: Game, start: int) -> str:
    rest = game.moves[start:]
    shown = tuple(replace(move, variations=()) for move in rest[:_MOST_PLIES])
    line = " ".join(tokens(shown, first_ply(game) + start, bracketed))
    return f"{line} and so on" if len(rest) > _MOST_PLIES else line


def same_games(corpus: Collection, work: Work, game: AnnotatedGame) -> list[str]:
    """The other games with the same main line, whichever colour began them."""
    line, same = _main_line(game), []
    for other in corpus.all_works:
        with suppress(CorpusError):
            alike = (each for each in other.all_games if _main_line(each) == line)
            same += [f"{other.id}/{each.id}" for each in alike]
    return [source for source in same if source != f"{work.id}/{game.id}"]


def _main_line(game: AnnotatedGame) -> tuple[str, str]:
    """As if White had begun. The record's SAN is exact, so no game need be replayed."""
    sans = " ".join([*game.inherited.split(), *(move.san for move in game.moves)])
    men, *rest = game.fen.split() or (chess.STARTING_BOARD_FEN, game.first[0])
    if rest[:1] != ["b"]:
        return men, sans
    return "/".join(reversed(men.swapcase().split("/"))), sans.translate(MIRRORED_RANKS)
