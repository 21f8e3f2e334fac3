"""Gives the players of one game their colours, from the order in which they move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product

import chess
from msgspec import Struct, field

from gambett.model.description import Kind
from gambett.narrative.prose.event import Event
from gambett.narrative.prose.frames import Frame
from gambett.narrative.prose.players import COLOURS, PAIRS, PERSONS, VAGUE, bare, is_common
from gambett.parse.prose.things import POSSESSIVES, Thing

_HOLDS = frozenset({"HOLD", "HAVE", "PLAY", "TAKE", "BEGIN", "CONVEY", "CHOOSE", "WIN"})
_MOST_NAMES = 6
_FEW_BREAKS, _OUT_OF_TURN = 1.9, 0.3
"""A name that puts so many of its moves out of turn, and such a share, is not one player's."""
_ASIDE, _UNUSUAL_START, _AGAINST_THE_TEXT = 0.2, 1.2, 3.0
"""Beside one move out of turn: a supposed move so, Black's beginning, and a colour disregarded."""

Sides = dict[str, bool]


class Cast(Struct):
    sides: Sides = field(default_factory=dict)
    """Of the names that keep to one player."""
    guesses: dict[Event, bool] = field(default_factory=dict)
    """Who makes each move, by his name or else by the turn."""
    colours_stated: bool = False
    she_plays: bool = False
    """Otherwise "she" and "her" are the Queen."""
    kings_play: bool = False
    """The players are called Kings, so that "his own Knight" is the King's."""

    def side(self, player: str) -> bool | None:
        return _side(self.sides, player)

    def for_odds(self) -> dict[str, bool | None]:
        """The colour of each person and possessive."""
        you = self.sides.get("you", not self.sides.get("he", chess.BLACK))
        sides = {"you": you, "he": not you, "me": not you, "first": you, "second": not you}
        sides |= self.sides
        return {**sides, **{owner: sides.get(person) for owner, person in POSSESSIVES.items()}}


def cast_of(
    events: Sequence[Event], holders: Sides, first_to_move: bool, *, stated: bool = False
) -> Cast:
    """`holders` gives the colours that the text states, as it may have `stated` who begins."""
    holders = {**holders, "first": first_to_move} if stated else holders
    moves = [event for event in events if event.is_likely and not event.says_more]
    cast = _with_habits(moves)
    names = _names_of_players(moves, she_plays=cast.she_plays)
    first, sides, breaks = _likeliest(moves, names, holders, first_to_move)
    for name in [*names] if breaks >= _FEW_BREAKS else ():
        others = [other for other in names if other != name]
        without = _likeliest(moves, others, holders, first_to_move)
        times = sum(bare(move.player) == name for move in moves)
        if breaks - without[2] >= max(_FEW_BREAKS, _OUT_OF_TURN * times):
            (first, sides, breaks), names = without, others
    if len(persons := PERSONS & sides.keys()) == 1 and (person := min(persons)) != "she":
        sides["you" if person == "he" else "he"] = not sides[person]
    cast.sides, cast.guesses = sides, dict(_by_turns(events, sides, first))
    cast.colours_stated = bool(holders) or any(bare(move.player) in COLOURS for move in moves)
    return cast


def holders_in(frames: Iterable[Frame]) -> Sides:
    """ "I will cause thee to hold the white part"; "Sir William, who played Black"."""
    found: Sides = {}
    for frame in frames:
        clause, told = frame.clause, frame.telling
        colours = [part.value for part in clause.having("HOLDING")]
        holds = bool(colours or frame.marks & _HOLDS or (found and clause.rule == "gapped"))
        things = (part.value for part in (*clause.objects, *clause.having("INSTRUMENT")))
        colours += [thing.player for thing in things if thing.player in COLOURS]
        given = (part.value for part in clause.objects if part.head.terminal == "PERSON")
        gets = (part.value for part in clause.having("BESIDE") if part.head.terminal == "TO")
        # "The black men were mine".
        mine = (it.head.value for it in clause.objects if it.head.terminal == "POSSESSIVE")
        owned = (Thing(player=POSSESSIVES.get(each, "")) for each in mine)
        # "To whom she conceded the white men" does not give them to her.
        keeps = frame.marks & _HOLDS or not clause.verb or clause.is_passive
        holder = next(chain(given, owned), None) or (frame.subject if keeps else None)
        holder = holder or next(gets, None)
        tells = told.has_a_way or told.kind or "NOT" in frame.marks
        men = (part.value.name for part in clause.parts if isinstance(part.value, Thing))
        for owner in (man.owner for man in men if man and man.owner.colour):
            if owner.determiner in ("my", "your") and not owner.contrary:  # "My white Pawn".
                found.setdefault(
                    frame.named(POSSESSIVES[owner.determiner]), owner.colour == "white"
                )
        if holder and holder.player and any(colours) and holds and not tells:
            found.setdefault(frame.named(holder.player), next(filter(None, colours)) == "white")
    return {player: colour for player, colour in found.items() if player not in COLOURS | VAGUE}


def beginner_in(frames: Iterable[Frame]) -> bool | None:
    """ "Black moves first"; "the factor, who had the black men, and the first move"."""
    colour, holder, sentence, found = "", "", 0, None
    for frame in frames:
        begins = "BEGIN" in frame.marks or frame.number == 1
        begins = begins and not frame.marks & {"<tells>", "<object>", "NOT", "BOTH", "SHOULD"}
        if given := _given_the_move(frame):
            found = given == "white"
        elif named := _colours_named(frame):
            colour, holder, sentence = named[-1], frame.player, frame.clause.sentence
        elif any(part.head.terminal == "PERSON" for part in frame.clause.objects):
            colour = ""  # "He took the black men, and left me to begin".
        own = frame.clause.subject is None or holder in (frame.player, colour)
        own = own and (frame.clause.sentence == sentence or frame.player in PERSONS)
        if begins and (frame.player in COLOURS or (colour and own)):
            found = (frame.player if frame.player in COLOURS else colour) == "white"
    return found


def _given_the_move(frame: Frame) -> str:
    """ "I give the move to Black"."""
    clause = frame.clause
    gives = "GIVE" in frame.marks and not frame.marks & {"<object>", "<claim>", "NOT"}
    gives = gives and not any(part.value.kind for part in clause.having("BESIDE"))
    takers = (part.value.player for part in clause.having("BESIDE") if part.head.terminal == "TO")
    return next((it for it in takers if it in COLOURS and gives), "")


def _colours_named(frame: Frame) -> list[str]:
    return [token.value for token in frame.clause.tokens if token.terminal == "COLOUR"]


def _with_habits(moves: Sequence[Event]) -> Cast:
    frames = [frame for event in moves for frame in event.frames]
    subjects = [(frame.subject, frame.telling.mover) for frame in frames if frame.subject]
    men = [
        man.name for f in frames for man in (f.telling.mover, f.telling.victim) if man and man.name
    ]
    she = sum(who.player == "she" and bool(man and man.kind) for who, man in subjects) > 1
    she = she or any(man.owner.determiner == "her" and man.kinds[0] is Kind.QUEEN for man in men)
    kings = any(who.player and who.name and who.name.kind is Kind.KING for who, _ in subjects)
    personal = she or any(bare(event.player) in ("you", "me") for event in moves)
    owns = any(man.owner.own and len(man.kinds) == 1 and man.kind for man in men)
    return Cast(she_plays=she, kings_play=kings or (owns and not personal))


def _names_of_players(moves: Sequence[Event], *, she_plays: bool) -> list[str]:
    """A name that comes once shows nothing, and "he" may be either of two men."""
    times = Counter(bare(move.player) for move in moves if move.stated and move.is_firm)
    named = {bare(move.player) for move in moves} - VAGUE - (set() if she_plays else {"she"})
    persons = named & PERSONS if named & PERSONS != {"he"} else set()
    others = [name for name, count in times.most_common() if count > 1 and name not in PERSONS]
    ordinals = sorted(named & {"first", "second"})
    chosen = dict.fromkeys([*sorted(persons), *ordinals, *others])
    return [name for name in chosen if name not in COLOURS | VAGUE][:_MOST_NAMES]


def _likeliest(
    moves: Sequence[Event], names: Sequence[str], holders: Sides, usual: bool
) -> tuple[bool, Sides, float]:
    """Who begins, and the sides that put the fewest moves out of turn."""
    known = {bare(move.player) for move in moves} | {*names}
    rivals = [pair for each in PAIRS if len(pair := sorted(each & {*names})) == 2]

    def casts() -> Iterator[tuple[float, bool, Sides]]:
        for first, *colours in product((usual, not usual), repeat=len(names) + 1):
            sides = dict(zip(names, colours, strict=True))
            if sides.get("first", first) == first and all(sides[a] != sides[b] for a, b in rivals):
                sides |= {"white": chess.WHITE, "black": chess.BLACK}
                price = _AGAINST_THE_TEXT * _disregarded(holders, {**sides, "first": first})
                price += _UNUSUAL_START * (first != usual)
                sides = {**{k: v for k, v in holders.items() if k in known - {"he"}}, **sides}
                # Of two casts that differ only in their colours, one has its first move in turn.
                price += _ASIDE * any(_side(sides, it.player) == (not first) for it in moves[:1])
                yield price + _breaks(moves, sides, first), first, sides

    price, first, sides = min(casts(), key=lambda cast: cast[0])
    return first, sides, price


def _disregarded(holders: Sides, sides: Sides) -> int:
    """Whoever "you" are not, "he" is."""
    implied = {a: not sides[b] for a, b in (("you", "he"), ("he", "you")) if b in sides} | sides
    # A named man who holds a colour is the one whom "I" play against.
    if "me" in sides and "me" not in holders:
        implied = {name: not sides["me"] for name in holders if not is_common(name)} | implied
    return sum(_side(implied, player) not in (None, colour) for player, colour in holders.items())


def _breaks(moves: Sequence[Event], sides: Sides, first: bool) -> float:
    total, turn, aside = 0.0, first, False
    for move, side in _by_turns(moves, sides, first):
        aside = aside or move.head.means("unfulfilled", "contrast") or not move.is_firm
        aside = aside or (move.after_other_words and any(e.second_half for e in moves[1:2]))
        if _side(sides, move.player) is not None:
            total += (
                (side != turn)
                * (_ASIDE if aside or move.number else 1)
                * (1 + (bare(move.player) in COLOURS) / 2)
            )
            aside = move.head.means("unfulfilled", "supposed") and move is not moves[0]
        turn = not side
    return total


def _by_turns(events: Sequence[Event], sides: Sides, first: bool) -> Iterator[tuple[Event, bool]]:
    turn, reached = first, 0
    for event in events:
        side = _side(sides, event.player)
        if side is None and reached and (event.number or 0) > reached and not event.second_half:
            side = first  # After his third draught, a fourth is the first player's.
        side = turn != event.says_more if side is None else side
        yield event, side
        if event.is_likely and not event.says_more:
            turn, reached = not side, event.number or reached


def _side(sides: Mapping[str, bool], player: str) -> bool | None:
    side = sides.get(bare(player))
    return side if side is None else side == (player == bare(player))
