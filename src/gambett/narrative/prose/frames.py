"""Reads each clause in its sentence: the subject and verb that it leaves out, and its cues."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct, field

from gambett.narrative.prose import cues, marks
from gambett.narrative.prose.cues import Evidence
from gambett.narrative.prose.players import in_a_speech, opponent, player_in
from gambett.parse.prose.clauses import Clause
from gambett.parse.prose.roles import telling_of, verb_of
from gambett.parse.prose.telling import Telling
from gambett.parse.prose.things import IT, Thing
from gambett.parse.prose.verbs import VERBLESS, verb_classes
from gambett.records import replace

_YOU = Thing(player="you")
_A_COLON = 4


class Frame(Struct, eq=False):
    clause: Clause
    subject: Thing | None
    telling: Telling
    marks: set[str]
    speaker: str
    index: int
    """Among the clauses of its sentence. A colon counts as several."""
    player: str = ""
    """Who moves, as `players` names them."""
    stated: bool = False
    """The clause itself names that player."""
    number: int | None = None
    scope: Clause | None = None
    """The clause that began the supposing in which it stands."""
    own_cues: list[Evidence] = field(default_factory=list)
    cues: list[Evidence] = field(default_factory=list)
    """Its own, and those that reach it."""

    @property
    def talk(self) -> float:
        """How strongly its cues say that it is only spoken of."""
        return sum(max(each.cue.points, 0) for each in self.cues if each.means != "adds")

    def means(self, *meanings: str) -> bool:
        return any(each.means in meanings for each in self.cues)

    def named(self, player: str) -> str:
        return in_a_speech(player, self.speaker)


def frames_of(clauses: Sequence[Clause], speakers: Mapping[Clause, str]) -> Iterator[Frame]:
    """`speakers` gives who says each clause of a dialogue."""
    for _, group in groupby(clauses, lambda clause: clause.sentence):
        sentence = _Sentence()
        yield from (sentence.read(clause, speakers.get(clause, "")) for clause in group)


class _Sentence:
    def __init__(self) -> None:
        self._last: Frame | None = None
        self._after: set[str] = set()
        self._main: set[str] = set()
        self._governor: set[str] | None = None
        """What came before the last infinitive."""
        self._subject: Thing | None = None
        self._waiting: Thing | None = None
        """A subject whose verb has not come yet."""
        self._verb = self._verb_of_a_move = VERBLESS
        self._turn: tuple[int | None, str] = (None, "")
        self._lasting: dict[bool, tuple[Clause | None, list[Evidence]]] = {}
        """The cues that reach on through the sentence, outside brackets and within them."""

    def read(self, clause: Clause, speaker: str) -> Frame:
        last, own = self._last, marks.of_the_form(clause)
        alike = (
            last and clause.verb and last.clause.verb and clause.verb.form is last.clause.verb.form
        )
        own |= marks.those_that_hold({"<first>": last is None, "<same-form>": alike})
        own |= marks.of_the_verb(clause.verb.terminal) if clause.verb else set()
        linked = own | marks.links("clause", own | self._after | self._main)
        verb, subject = self._verb_of(clause, linked), self._subject_of(clause, linked)
        told = telling_of(clause, verb, _as_a_man(clause, subject, linked), self._antecedent())
        index = last.index + (_A_COLON if "<colon>" in own else 1) if last else 0
        own |= marks.of_the_verb(verb) | marks.of_the_move(told)
        frame = Frame(clause, subject, told, own, speaker, index)
        self._turn = clause.turn or self._turn
        frame.number = self._turn[0]
        self._name_the_player(frame, verb, linked)
        self._weigh(frame, linked)
        self._remember(frame, verb)
        return frame

    def _verb_of(self, clause: Clause, linked: set[str]) -> str:
        if "<amends>" in linked:
            return self._verb
        if "<gapped>" in linked and "<man-and-man>" in linked:
            return "TAKE"
        if "<gapped>" in linked:
            return self._verb_of_a_move
        return verb_of(clause)

    def _subject_of(self, clause: Clause, linked: set[str]) -> Thing | None:
        last, waiting = self._last, self._waiting
        if "<amends>" in linked:
            return self._subject
        if clause.subject:
            own: Thing = clause.subject.value
            is_an_object = waiting and waiting.player and not (clause.verb or clause.leads)
            if is_an_object and not own.player:
                return waiting  # "And he, after some thought, his Pawn one house".
            return replace(own, player="he") if own.pronoun == "him" else own
        if last and "<urged>" in linked and last.clause.objects:
            agent: Thing = last.clause.objects[0].value
            forced = agent.pronoun and "FORCE" in last.marks
            return replace(agent, player=opponent(last.player)) if forced else agent
        if clause.helpers and not clause.verb and clause.having("CLAIM"):
            return None  # "Which is mate".
        if "WHICH" in linked and "<infinitive>" not in linked:
            return waiting or self._antecedent()
        if last and "<leans>" in linked and not waiting:
            return last.subject
        if clause.helpers and clause.parts[len(clause.leads)].kind == "CLAIM":
            return None  # "The check is covered".
        return waiting or (_YOU if "<command>" in linked else self._subject)

    def _antecedent(self) -> Thing:
        """The man with whom the last clause ends."""
        thing = self._last and self._last.clause.parts[-1].value
        if not (isinstance(thing, Thing) and thing.name and thing.kind):
            return IT
        return Thing(replace(thing.name, owner=replace(thing.name.owner, said=True)), "which")

    def _name_the_player(self, frame: Frame, verb: str, linked: set[str]) -> None:
        clause, subject, last = frame.clause, frame.subject, self._last
        player, stated = player_in(clause, verb, subject, frame.telling, frame.speaker)
        if last and {"<leans>", "<bare>"} <= linked and not stated:
            player = last.player
        frame.player, frame.stated = player or frame.named(self._turn[1]), stated or subject is _YOU
        person = subject and subject.player and not subject.is_noun
        name = player and clause.subject and clause.subject.tokens[-1].printed[0].isupper()
        for_a_colour = stated and not (clause.subject or frame.telling.mover)
        frame.marks |= marks.those_that_hold(
            {"<player>": person or name or for_a_colour, "<numbered>": frame.number}
        )

    def _weigh(self, frame: Frame, linked: set[str]) -> None:
        clause, last, after = frame.clause, self._last, self._after
        frame.marks |= linked & {"<only>", "<urged>"}
        told = cues.what_is_told(frame.marks)
        frame.marks |= {"<tells>"} if told and told.cue.points < 0 else set()
        frame.marks |= marks.links("clause", frame.marks | after | self._main)
        own = frame.marks
        if "<paired>" in own and self._governor is not None:
            own, after = own - {"<pause>"}, self._governor
        self._governor = after if clause.is_infinitive else self._governor
        frame.own_cues = cues.cues_in(own | after | self._main)
        handed = last.cues if last and "<hangs>" in own else []
        lasting = self._reach_on(frame)
        frame.cues = cues.strongest(
            [*lasting, *cues.reaching(handed, "dependents"), *frame.own_cues]
        )

    def _reach_on(self, frame: Frame) -> list[Evidence]:
        within = frame.clause.in_brackets
        if "<afresh>" in frame.marks:
            self._lasting.pop(within, None)
        if not within:
            self._lasting.pop(True, None)
        scope, lasting = self._lasting.get(within) or self._lasting.get(False) or (None, [])
        if "<indicative>" in frame.marks:
            lasting = [each for each in lasting if each.reach != "mood"]
            self._lasting[within] = scope, lasting
        if begun := cues.reaching(frame.own_cues, "sentence", "mood"):
            scope, lasting = frame.clause, [*lasting, *begun]
            self._lasting[within] = scope, lasting
        frame.scope = scope
        return lasting

    def _remember(self, frame: Frame, verb: str) -> None:
        clause, own = frame.clause, frame.marks
        if "<waits>" in own:
            keeps = self._waiting and self._waiting.player and not clause.leads
            self._waiting = self._waiting if keeps else frame.subject
        elif "<ends-a-wait>" in own:
            self._waiting = None
        if (
            frame.subject
            and "<by-the-way>" not in own
            and ("<tells>" in own or "<bare>" not in own)
        ):
            self._subject = frame.subject
        if clause.verb:
            self._verb = verb
        if "<tells>" in own:
            self._turn = (None, "")
            carried = verb if verb_classes()[verb].carries else VERBLESS
            self._verb_of_a_move = carried if clause.verb else self._verb_of_a_move
        leads = clause.leads and not clause.led_by("THEN")
        if self._last is None or clause.rule or leads or not frame.telling.is_empty:
            self._last, self._after = frame, marks.of_another("after:", own)
        elif clause.pause:
            self._after = self._after | {"<after-a-pause>"}
        if clause.is_finite:
            self._main = marks.of_another("main:", own)


def _as_a_man(clause: Clause, subject: Thing | None, linked: set[str]) -> Thing | None:
    """The subject as a mover. Mere phrases have none."""
    if "<amends>" in linked:
        return subject
    if clause.subject:
        own: Thing = clause.subject.value
        return own
    return None if "<bare>" in linked else subject
