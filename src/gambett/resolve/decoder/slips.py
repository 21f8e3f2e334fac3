"""The small ways in which a printed description goes wrong, each as the change that mends it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache

from gambett.model.costs import Cost
from gambett.model.description import TWINS, Description, File, House, Kind, Man, Side, Wing
from gambett.model.wording import file_name, man_name, ordinal
from gambett.records import replace
from gambett.resolve.board.fit import claims_check, names_a_move
from gambett.resolve.decoder.change import Change, Tiers, by_points

Likeness = tuple[tuple[tuple[str, str], int], ...]
Letters = tuple[str, str] | None
"""The printed letter and the one meant, where a change is one letter in abbreviated notation."""

_LETTERS = dict(zip(Kind, "PNBRQK", strict=True))
_LIKEST = (Cost.LIKEST_LETTER,)
_ROYAL = (Kind.KING, Kind.QUEEN)
_OTHER_WING = {Wing.KING: Wing.QUEEN, Wing.QUEEN: Wing.KING}
_OTHER_SIDE = {
    Side.OWN: Side.ENEMY,
    Side.ENEMY: Side.OWN,
    Side.WHITE: Side.BLACK,
    Side.BLACK: Side.WHITE,
}

Slip = tuple[Description, Cost, str, Letters]


@lru_cache(maxsize=4096)
def slips(description: Description, likeness: Likeness = ()) -> Tiers:
    """Each single slip, and in a scan each pair of the likest letters."""
    changes = _single_slips(description, likeness)
    # A scanner that takes one R for a B is apt to take the next for one too.
    twice = [
        first.then(second)
        for first in changes
        if first.costs == _LIKEST
        for second in _single_slips(first.description, likeness)
        if second.costs == _LIKEST
    ]
    return by_points((*changes, *twice))


@lru_cache(maxsize=4096)
def _single_slips(description: Description, likeness: Likeness) -> tuple[Change, ...]:
    if description.open:
        return ()
    like = dict(likeness)
    changes = list(_false_claims(description))
    for changed, cost, words, letters in _slips(description):
        if letters and letters in like:
            cost = Cost.LIKEST_LETTER if like[letters] == 1 else Cost.LIKE_LETTER
        changes.append(Change(changed, (cost,), words))
    return tuple(changes)


@lru_cache(maxsize=256)
def pairs_of_slips(description: Description, likeness: Likeness = ()) -> tuple[Change, ...]:
    """Two common slips, in different parts of one description."""

    def likely(told: Description) -> Iterator[Change]:
        single = _single_slips(told, likeness)
        return (change for change in single if change.costs[0].points <= Cost.SLIP.points)

    known = {change.description for change in _single_slips(description, likeness)}
    pairs: dict[Description, Change] = {}
    for first in likely(description):
        for second in likely(first.description):
            if second.description not in known and _parts_changed(description, second) == 2:
                pairs.setdefault(second.description, first.then(second))
    return tuple(pairs.values())


def halves(told: Description) -> Iterator[Change]:
    """Words that were misunderstood must cost no other move."""
    parts = (
        (Cost.MAN_MISREAD, Description(to=told.to, takes=told.takes), told.to and told.man.kind),
        (Cost.WAY_MISREAD, Description(man=told.man), told.man.kind and names_a_move(told)),
        (Cost.MISREAD, Description(open=True), True),
    )
    return (Change(half, (cost,), cost.words) for cost, half, wanted in parts if wanted)


def _parts_changed(printed: Description, change: Change) -> int:
    def parts(told: Description) -> tuple[object, ...]:
        house = told.to or House()
        return told.man, house.file, (house.rank, house.side), told.takes, told.distance

    return sum(a != b for a, b in zip(parts(printed), parts(change.description), strict=True))


def _slips(description: Description) -> Iterator[Slip]:
    if not description.castles:
        yield from _of_a_man(description.man, "moved", lambda man: replace(description, man=man))
    if description.to:
        yield from _of_the_house(description, description.to)
    if victim := description.takes:
        yield from _of_a_man(victim, "taken", lambda man: replace(description, takes=man))
        if description.to:
            yield replace(description, takes=None), Cost.RARE_SLIP, "nothing is taken", None
    elif description.quiet:
        taking = replace(description, takes=Man(), quiet=False)
        yield taking, Cost.RARE_SLIP, "the move takes a man", None
    if checker := description.checker:
        yield from _of_a_man(checker, "who checks", lambda man: replace(description, checker=man))
    yield from _of_the_manner(description)


def _of_the_manner(description: Description) -> Iterator[Slip]:
    if printed := description.distance:
        for distance in {printed - 1, printed + 1} - {0}:
            words = f"the distance is {distance}, not {printed}"
            letters = (str(printed), str(distance))
            yield replace(description, distance=distance), Cost.SLIP, words, letters
    if wing := description.castle_wing:
        other = _OTHER_WING[wing]
        words = f"the castling is on the {other.title()}'s side"
        yield replace(description, castle_wing=other), Cost.SWAPPED, words, _royal(wing, other)
    if description.en_passant:
        plain = replace(description, en_passant=False, takes=description.takes or Man(Kind.PAWN))
        yield plain, Cost.RARE_SLIP, "the pawn is not taken in passing", None
    if description.covers and description.to:
        yield replace(description, covers=False), Cost.RARE_SLIP, "the move covers nothing", None


def _royal(printed: Wing, meant: Wing) -> Letters:
    return _LETTERS[Kind(printed)], _LETTERS[Kind(meant)]


def _of_a_man(man: Man, role: str, rebuild: Callable[[Man], Description]) -> Iterator[Slip]:
    for other, cost, letters in _other_men(man):
        words = f"the man {role} is the {man_name(other)}, not the {man_name(man)}"
        yield rebuild(other), cost, words, letters
    if man.side in (Side.WHITE, Side.BLACK):
        words = f"the man {role} is not {man.side}"
        yield rebuild(replace(man, side=None)), Cost.SWAPPED, words, None
    if man.at or man.last_moved:
        words = f"the man {role} is another than the one pointed out"
        yield rebuild(replace(man, at=None, last_moved=False)), Cost.RARE_SLIP, words, None


def _other_men(man: Man) -> Iterator[tuple[Man, Cost, Letters]]:
    if man.file:
        for file, cost, letters in _other_files(man.file):
            yield replace(man, file=file), cost, letters
    elif man.wing and man.kind not in _ROYAL:
        wing = _OTHER_WING[man.wing]
        yield replace(man, wing=wing), Cost.SWAPPED, _royal(man.wing, wing)
    if man.kind is None:
        return
    for kind in Kind:
        if kind is not man.kind:
            cost = Cost.SLIP if kind in _ROYAL and man.kind in _ROYAL else Cost.RARE_SLIP
            wing_kept = man.wing if kind in TWINS or kind is Kind.PAWN else None
            other = replace(man, kind=kind, wing=wing_kept, file=None)
            yield other, cost, (_LETTERS[man.kind], _LETTERS[kind])


def _other_files(file: File) -> Iterator[tuple[File, Cost, Letters]]:
    if file.man is None:
        return
    printed = _LETTERS[file.man]
    if file.man in _ROYAL:
        for kind in _ROYAL:
            if kind is not file.man:
                yield File(kind), Cost.SWAPPED, (printed, _LETTERS[kind])
        for kind in TWINS:
            # A lost word: "the Queen's [Bishop's] fourth".
            yield File(kind, Wing(file.man)), Cost.SLIP, None
            yield File(kind), Cost.RARE_SLIP, (printed, _LETTERS[kind])
        return
    if file.wing:
        wing = _OTHER_WING[file.wing]
        yield File(file.man, wing), Cost.SWAPPED, _royal(file.wing, wing)
        yield File(Kind(file.wing)), Cost.SLIP, None
    for kind in TWINS if file.wing else (*TWINS, *_ROYAL):
        if kind is not file.man:
            yield replace(file, man=kind), Cost.RARE_SLIP, (printed, _LETTERS[kind])


def _of_the_house(description: Description, house: House) -> Iterator[Slip]:
    def moved(other: House) -> Description:
        return replace(description, to=other)

    if house.file:
        for file, cost, letters in _other_files(house.file):
            words = f"the file is the {file_name(file)}, not the {file_name(house.file)}"
            yield moved(replace(house, file=file)), cost, words, letters
    if house.rank is None:
        return
    if house.side:
        # Where ranks run to eight, the other side's count is only another rank.
        cost = Cost.SLIP if house.rank <= 5 else Cost.RARE_SLIP
        words = "the house is counted from the other side of the board"
        yield moved(replace(house, side=_OTHER_SIDE[house.side])), cost, words, None
    for rank in range(1, 9):
        if rank != house.rank:
            cost = Cost.SLIP if abs(rank - house.rank) == 1 else Cost.RARE_SLIP
            words = f"the house is the {ordinal(rank)}, not the {ordinal(house.rank)}"
            yield moved(replace(house, rank=rank)), cost, words, (str(house.rank), str(rank))


def without_claims(description: Description) -> Description:
    return replace(
        description,
        check=False,
        double_check=False,
        discovery=False,
        checker=None,
        mate=False,
        stalemate=False,
    )


def _false_claims(description: Description) -> Iterator[Change]:
    plain = without_claims(description)
    check = replace(plain, check=True)
    if description.mate:
        yield Change(check, (Cost.FALSE_MATE,), "the move gives check, but not mate")
        if names_a_move(plain):
            yield Change(plain, (Cost.FALSE_MATE,), "the move gives neither mate nor check")
    elif description.stalemate and names_a_move(plain):
        yield Change(plain, (Cost.FALSE_MATE,), "the move does not give stalemate")
    elif claims_check(description):
        if description.discovery or description.double_check or description.checker:
            yield Change(check, (Cost.FALSE_CHECK,), "the check is not given in the way stated")
        if names_a_move(plain):
            yield Change(plain, (Cost.FALSE_CHECK,), "the move does not give check")
