"""Which men the words of one move may mean, each with the cost of his being the one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from gambett.model.costs import Cost, Costs
from gambett.model.description import Direction, Kind, Man, Side, Wing
from gambett.narrative.prose.cast import Cast
from gambett.narrative.prose.event import Event, Mention
from gambett.parse.naming import NoSuchManError, Viewpoint, men_named
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import Thing, player_of
from gambett.parse.terms import Name, Owner
from gambett.records import replace

Part = TypeVar("Part")
Choices = list[tuple[Part, Costs]]
"""The likeliest first."""

LESS: Costs = (Cost.LESS_LIKELY,)
OTHER: Costs = (Cost.OTHER_MAN,)
ANYONE = Thing(Name(Owner(described=True)))
_OF_A_THIRD = ("his", "her", "its")
_ROYAL = (Kind.KING, Kind.QUEEN)
_OF_A_WING = (Kind.PAWN, Kind.KNIGHT, Kind.BISHOP, Kind.ROOK)


class Referents:
    """For one event and one side. `played` holds the moves before it that are likely played."""

    def __init__(self, event: Event, side: bool, cast: Cast, played: Sequence[Event]) -> None:
        self.event = event
        self.played = played
        self.last = played[-1].telling if played else Telling()
        self.view = Viewpoint(
            his_is_the_man=False, kings_play=cast.kings_play, kings_named=cast.kings_play
        )
        self._side = side
        self._cast = cast

    def movers(self, told: Telling) -> Choices[Man]:
        thing, anyone = told.mover, Man()
        is_a_player = thing and thing.player and (thing.player != "she" or self._cast.she_plays)
        # "The white King taketh" is said of the player, and "steppeth" of the man.
        himself = is_a_player and thing and thing.name and thing.name.kind and told.has_a_way
        if (himself and not told.victim) or (thing and thing.pronoun == "self"):
            return [(Man(Kind.KING), ()), (anyone, OTHER)]
        if thing is ANYONE or (told.facts.discovery and not told.is_complete):
            return [(anyone, ())]
        unnamed = thing is None or thing.name is None or thing.name.kinds == (None,)
        if thing is None or is_a_player or (told.facts.same and unnamed):
            pushed = told.facts.distance or (
                told.facts.direction is Direction.FORWARD and not told.victim
            )
            pawns = [(Man(Kind.PAWN, last_moved=True), ()), (Man(Kind.PAWN), LESS)]
            if told.facts.direction is Direction.BACK and self.played and not told.place:
                return [(Man(last_moved=True), ()), (anyone, LESS)]
            return [*pawns, (anyone, LESS * 2)] if pushed else [(anyone, ())]
        if thing.name is None:
            return self._pronoun(thing, self._side, taken=False)
        if thing.kind is None:
            return self._understood(thing.name, self._kind_understood(told))
        pushed = (
            thing.kind is Kind.PAWN and thing.name.owner.determiner == "the" and not told.victim
        )
        found = [*self._named(thing.name, OTHER if pushed else LESS), *self._his_pawn(thing)]
        return [*found, (anyone, (Cost.LOOSE_CLAUSE,))] if self._is_carried(thing) else found

    def victims(self, told: Telling) -> Choices[Man | None]:
        thing = told.victim
        if thing is None or thing is ANYONE:
            return [(Man() if thing else None, ())]
        if thing.name is None:
            return [*self._pronoun(thing, not self._side, taken=True)]
        if thing.name.kinds == (None,):
            if self.played and self._cast.guesses[self.played[-1]] == self._side:
                return [(Man(told.kind or self.last.kind), ()), (Man(), OTHER)]
            like = [(Man(told.kind), LESS)] if told.kind and not self.last.victim else []
            return [(Man(last_moved=True), ()), *like, (Man(), OTHER)]
        if thing.kind is None:
            return [*self._understood(thing.name, told.kind or self.last.kind)]
        # After a capture, "takes the Knight" is all but surely the one who took.
        return [
            *self._named(thing.name, OTHER if self.last.victim else LESS),
            *self._his_pawn(thing),
        ]

    def likeliest(self, thing: Thing) -> Man:
        if thing.name is None or (thing.kind is None and len(thing.name.kinds) == 1):
            return Man(Kind.QUEEN if thing.pronoun == "her" else None)
        try:
            name = thing.name
            return (self._men(name) if thing.kind else self._understood(name, Kind.PAWN))[0][0]
        except NoSuchManError:
            return Man(thing.kind)

    def side_of(self, owner: Owner) -> Side | None:
        """Whose a possessive makes a thing, if it says."""
        if owner.contrary and owner.determiner not in ("your", "my"):
            return Side.ENEMY
        if owner.own and owner.determiner not in ("your", "my"):
            return Side.OWN
        player, mover = self.event.head.named(player_of(owner)), self.event.player
        side = self._cast.side(player)
        if side is not None:
            return Side.OWN if side == self._side else Side.ENEMY
        if {player, mover} <= ({"you", "me"} if self.played else {"you", "me", "he"}):
            return Side.OWN if player == mover else Side.ENEMY
        return (
            Side.OWN if owner.own or (owner.determiner in _OF_A_THIRD and not self.played) else None
        )

    def with_his_side(self, man: Man, thing: Thing | None, side: Side) -> Man:
        """As the words give it, unless they put him on the wrong side."""
        owner = thing.name.owner if thing and thing.name and not thing.player else Owner()
        if self.side_of(owner) is not side:
            return man
        return replace(man, side=owner.colour or (side if side is Side.ENEMY else None))

    def impersonal(self, owner: Owner) -> Owner:
        """Where a woman plays, "her" does not make a man the Queen's."""
        her = owner.determiner == "her" and self._cast.she_plays
        return replace(
            owner, determiner="his" if her else owner.determiner, described=False, player=""
        )

    def _is_carried(self, thing: Thing) -> bool:
        """Whether he is named apart from the words that give the way, and so may be another."""
        clauses = [frame.clause for frame in self.event.frames if frame.telling.is_complete]
        return bool(clauses) and not any(p.value is thing for each in clauses for p in each.parts)

    def _men(self, name: Name) -> Choices[Man]:
        """The possessive of a man says who moves, and little else."""
        named = men_named(replace(name, owner=self.impersonal(name.owner)), self.view)
        plain = men_named(replace(name, owner=Owner(doubled=name.owner.doubled)), self.view)
        likely, *others = dict.fromkeys(replace(man, side=None) for man in (*named, *plain))
        return [(likely, ()), *((man, OTHER) for man in others)]

    def _named(self, name: Name, of_another: Costs) -> Choices[Man]:
        """ "That Pawn" is the one just moved. So, less surely, is "the Pawn"."""
        men, owner = self._men(name), name.owner
        if owner.other and (wing := self._wing_last_named(name.kind)):
            twin = Wing.KING if wing is Wing.QUEEN else Wing.QUEEN
            return [(replace(men[0][0], wing=twin), ()), (men[0][0], OTHER)]
        particular = owner.other or ((owner.described or not self.played) and not owner.said)
        if particular or name.kind in _ROYAL or men[0][0] != Man(name.kind):
            return men
        return [
            (Man(name.kind, last_moved=True), ()),
            (men[0][0], OTHER if owner.said else of_another),
        ]

    def _his_pawn(self, thing: Thing) -> Choices[Man]:
        """ "Thy Knights" may be the Knight's Pawn."""
        if not (thing.plural and thing.name) or thing.kind is Kind.PAWN:
            return []
        return [(self._men(replace(thing.name, kinds=(*thing.name.kinds, Kind.PAWN)))[0][0], LESS)]

    def _kind_understood(self, told: Telling) -> Kind | None:
        sentence = self.event.head.clause.sentence
        named = (each.name.kind for each in self.event.mentions[:1] if each.sentence == sentence)
        own = (thing.kind for thing in (told.victim, *(aim.thing for aim in told.aims)) if thing)
        kind = next(filter(None, (*own, *named, self.last.kind)), None)
        return Kind.PAWN if told.facts.distance and kind in (None, Kind.KNIGHT) else kind

    def _understood(self, name: Name, kind: Kind | None) -> Choices[Man]:
        """ "With his", "that of thy Rook", "he his Queen's"."""
        possessors = name.kinds[:-1]
        if not possessors:
            return self._like_the_last(name, kind)
        kinds = [kind, *_OF_A_WING] if possessors[-1] in _ROYAL else [Kind.PAWN]
        unfit = (None, *_ROYAL, Kind.KNIGHT if self.event.telling.facts.distance else None)
        names = [(*possessors, each) for each in dict.fromkeys(kinds) if each not in unfit]
        men = [self._men(replace(name, kinds=each))[0][0] for each in (*names, possessors)]
        return [(man, OTHER if at else ()) for at, man in enumerate(men)]

    def _like_the_last(self, name: Name, kind: Kind | None) -> Choices[Man]:
        others = [
            (Man(each.name.kind), LESS) for each in self.event.mentions[:3] if name.owner.other
        ]
        namesake = self.likeliest(self.last.mover) if self.last.mover else Man()
        if namesake.kind is not kind or namesake == Man(kind):
            return [(Man(kind), ()), *others, (Man(), OTHER)]
        loosely = LESS if self.event.telling.victim else OTHER
        return [(namesake, ()), (Man(kind), loosely), *others, (Man(), OTHER)]

    def _pronoun(self, thing: Thing, owner: bool, *, taken: bool) -> Choices[Man]:
        last, anyone = Man(last_moved=True), (Man(), OTHER)
        if thing.pronoun == "her":
            return [(Man(Kind.QUEEN), ()), (last, OTHER), *[anyone] * self._cast.she_plays]
        mention = next((each for each in self.event.mentions if self._may_be(each, owner)), None)
        own = (each for each in self.played[:-3:-1] if self._cast.guesses[each] == owner)
        moved = next((each.telling.kind for each in own), None)
        if mention is None or mention.name.kinds == (moved,):
            return [(last, ()), anyone]
        man = self.likeliest(Thing(mention.name))
        nearer = mention.sentence == self.event.head.clause.sentence and man.kind is not moved
        if nearer and not taken:
            return [(man, ()), (last, OTHER), anyone]
        return [(last, ()), (man, LESS), anyone]

    def _may_be(self, mention: Mention, owner: bool) -> bool:
        guesses, side = self._cast.guesses, self._cast.side(mention.player)
        if side is None and mention.event in guesses:
            as_guessed = self._side == guesses[self.event]
            side = (guesses[mention.event] == mention.own) == as_guessed
        near = mention.sentence >= self.event.head.clause.sentence - 1
        takes_a_king = mention.name.kind is Kind.KING and owner != self._side
        return near and side in (None, owner) and not takes_a_king

    def _wing_last_named(self, kind: Kind | None) -> Wing | None:
        own = (
            e.telling.mover for e in reversed(self.played) if self._cast.guesses[e] == self._side
        )
        mover = next((man for man in own if man and man.kind is kind), None)
        return self.likeliest(mover).wing if mover else None
