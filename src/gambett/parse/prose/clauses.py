"""Cuts prose into clauses with `clause.lark`, and gives each its parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lark import Token as Leaf
from lark import Tree
from msgspec import Struct, field

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.token import PUNCTUATION, Form
from gambett.model.description import Kind
from gambett.model.document import Span
from gambett.parse.engine import Parser, Symbol
from gambett.parse.prose.phrases import Phrase, phrases_in
from gambett.parse.prose.senses import is_genitive
from gambett.parse.prose.things import IT, Thing, player_of
from gambett.parse.prose.verbs import verb_classes
from gambett.parse.terms import Link
from gambett.records import replace

LEADS = frozenset(
    {"IF", "BUT", "AND", "OR", "THEN", "THEREBY", "WHICH", "THAT", "RESULT", "SUBORDINATE"}
    | {"HOWSOEVER", "WHEN", "WHERE", "WHENCE", "INSTEAD", "FOR", "AS", "NAMELY"}
)
"""Words that begin a clause."""
HELPERS = frozenset({"SHALL", "MAY", "WOULD", "SHOULD", "CAN", "HAVE", "BE"})
_PREPOSITIONS = frozenset({"TO", "AT", "OF", "BY", "WITH", "FROM", "BEFORE", "PREPOSITION"})
_FRONTED = ["VERB", "THING", "THING"]
_LONGEST_CLAUSE = 24


class Clause(Struct, eq=False, dict=True):
    parts: Sequence[Phrase]
    symbols: Sequence[Symbol]
    pause: str
    """The punctuation before it, if any."""
    sentence: int
    paragraph: int
    in_brackets: bool = False
    opens_its_paragraph: bool = False
    """It stands in the first sentence."""
    asks: bool = False
    runs_on: bool = False
    """A verb follows with no pause, and has the same subject."""
    follows_a_man: bool = False
    rule: str = ""
    """Of `clause.lark`; none for mere phrases."""
    subject: Phrase | None = None
    verb: Token | None = None
    leads: list[Token] = field(default_factory=list)
    """The words that bring it in: conjunctions, or a preposition before its verb."""
    helpers: list[Token] = field(default_factory=list)
    objects: list[Phrase] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def tokens(self) -> list[Token]:
        return [token for part in self.parts for token in part.tokens]

    @cached_property
    def span(self) -> Span:
        """Without the words that lead to it."""
        first = self.parts[min(len(self.leads), len(self.parts) - 1)]
        return first.head.span.through(self.parts[-1].tokens[-1].span)

    @property
    def is_infinitive(self) -> bool:
        return not self.subject and any(lead.terminal == "TO" for lead in self.leads)

    @property
    def is_gerund(self) -> bool:
        first = next(iter(self.helpers), self.verb)
        return first is not None and (first.form is Form.ING or first.value == "ing")

    @property
    def is_finite(self) -> bool:
        return bool(self.verb or self.helpers) and not (self.is_gerund or self.is_infinitive)

    @property
    def is_passive(self) -> bool:
        if self.verb is None or self.verb.form in (Form.ING, Form.S):
            return False
        by = any(p.head.terminal == "BY" and p.value.kind for p in self.having("INSTRUMENT"))
        by = by and not (self.subject and self.subject.head.terminal == "PERSON")
        return (by and self.verb.form is Form.PAST and not self.objects) or any(
            each.terminal == "BE" for each in self.helpers
        )

    @property
    def trails(self) -> bool:
        """One phrase that hangs on the clause before: "with the Queen, at her third"."""
        return self.pause == "COMMA" and len(self.parts) == 1 and self.follows_a_man

    @property
    def turn(self) -> tuple[int | None, str] | None:
        """The number of the draught and whose it is: "for his third draught", "thirdly"."""
        counted = (
            lead for lead in self.leads if lead.terminal == "THEN" and lead.value.isdecimal()
        )
        turns = [
            *(phrase.value for phrase in self.having("TURN")),
            *((int(it.value), "") for it in counted),
        ]
        first = self.parts[min(len(self.leads), len(self.parts) - 1)]
        if (
            first.kind in ("SITE", "GOAL")
            and first.head.terminal != "TO"
            and first.value.link is Link.NONE
            and first.tokens[-1].terminal == "ORDINAL"
            and not self.trails
        ):
            turns.append((first.value.rank, player_of(first.value.owner)))  # "At your second".
        return next(iter(turns), None)

    def led_by(self, *terminals: str) -> bool:
        return any(lead.terminal in terminals for lead in self.leads)

    def having(self, *kinds: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.kind in kinds]


class _Shape(NamedTuple):
    rule: str
    subject: int | None


class _ClauseShape:
    """Every other part of the clause shows its role by its terminal."""

    def start(self, children: list[Leaf | Tree[Leaf]]) -> _Shape:
        rules = (each for each in children if isinstance(each, Tree) and each.data != "leads")
        clause = next(rules, None)
        if clause is None:
            return _Shape("", None)
        subjects = [leaf for each in clause.find_data("subject") for leaf in each.children]
        subjects += clause.scan_values(
            lambda leaf: isinstance(leaf, Leaf) and leaf.type == "SUBJECT"
        )
        places = (leaf.start_pos for leaf in subjects if isinstance(leaf, Leaf))
        return _Shape(str(clause.data), next(places, None))


CLAUSES: Parser[_Shape] = Parser("clause", _ClauseShape)


def clauses_in(tokens: Sequence[Token], lexicon: Lexicon) -> list[Clause]:
    clauses: list[Clause] = []
    sentence = paragraph = first = depth = opening = 0
    for pause, run in _runs(phrases_in(tokens, lexicon)):
        marks = [token.terminal for token in pause]
        if "CLOSE" in marks and marks[-1] == "COMMA":
            marks = [mark for mark in marks if mark != "STOP"]  # It ends only the aside.
        new_paragraph = any(
            token.breaks > 1 for token in (*pause, run[0].head if run else pause[-1])
        )
        depth = max(depth + marks.count("OPEN") - marks.count("CLOSE"), 0) * (
            not new_paragraph or "OPEN" in marks
        )
        if "STOP" in marks or new_paragraph:
            for clause in (
                reversed(clauses[first:]) if any(token.printed == "?" for token in pause) else ()
            ):
                clause.asks = True
                if clause.pause == "COLON":
                    break
            sentence, paragraph, first = sentence + 1, paragraph + new_paragraph, len(clauses)
        opening = sentence if new_paragraph else opening
        strongest = next((m for m in ("STOP", "COLON", "CLOSE", "OPEN", "COMMA") if m in marks), "")
        run = list(_with_prepositions(run))
        symbols = _symbols(run)
        start = 0
        while start < len(run):
            shape, length = CLAUSES.longest(symbols[start : start + _LONGEST_CLAUSE])
            end = start + max(length, 1)
            clause = Clause(
                run[start:end],
                symbols[start:end],
                strongest * (not start),
                sentence,
                paragraph,
                depth > 0,
                sentence == opening,
            )
            before = clauses[-1].parts[-1].value if clauses else None
            clause.follows_a_man = isinstance(before, Thing) and bool(before.name)
            clauses.append(_with_roles(clause, shape or _Shape("", None)))
            clause.runs_on = end < len(run) and symbols[end][0] in ("VERB", "HELPER")
            start = end
    return clauses


def _runs(phrases: Sequence[Phrase]) -> Iterator[tuple[list[Token], list[Phrase]]]:
    """The phrases between two pauses, with the marks before them."""
    pause: list[Token] = []
    run: list[Phrase] = []
    for phrase in phrases:
        if run and (phrase.kind in PUNCTUATION or phrase.head.breaks > 1):
            yield pause, run
            pause, run = [], []
        if phrase.kind in PUNCTUATION:
            pause.append(phrase.head)
        else:
            run.append(phrase)
    if pause or run:
        yield pause, run


def _with_prepositions(run: Sequence[Phrase]) -> Iterator[Phrase]:
    """ "For", "before" and "on" lead a clause only if the noun after them has a verb."""
    taken = -1
    for at, phrase in enumerate(run):
        rest = run[at + 1 :]
        if at == taken:
            continue
        if phrase.kind == "FOR" and rest and rest[0].kind == "THING":
            if not (_is_nominative(rest[0]) or _verb_in(rest[1:])):
                phrase, taken = (
                    Phrase("BESIDE", rest[0].value, [*phrase.tokens, *rest[0].tokens]),
                    at + 1,
                )
        elif _is_answered(phrase):
            phrase = Phrase("THING", phrase.value, phrase.tokens[1:])
        elif (verb := _verb_in(rest)) and (subject := _subject_within(phrase, verb, not at)):
            yield Phrase("WHEN", "", [replace(phrase.head, terminal="WHEN")], parsed=False)
            phrase = Phrase("THING", subject, phrase.tokens[1:])
        yield phrase


def _is_answered(phrase: Phrase) -> bool:
    """ "To my King's Pawn, two houses, he replied" tells the Pawn's move."""
    begins = phrase.head.terminal == "TO" and phrase.head.printed.istitle()
    return phrase.kind == "BESIDE" and begins and phrase.value.kind is Kind.PAWN


def _verb_in(rest: Sequence[Phrase]) -> Token | None:
    ahead = next((each for each in rest if each.kind not in ("TURN", "NOT")), None)
    return ahead.head if ahead and _terminal(ahead) in ("VERB", "HELPER") else None


def _subject_within(phrase: Phrase, verb: Token, first: bool) -> Thing | None:
    """ "Before the Pawn was pushed", "on White's checking", "upon his taking it"."""
    gerund = verb.form is Form.ING or verb.value == "ing"
    if phrase.kind == "AHEAD" and phrase.value.link is Link.MAN:
        return Thing(phrase.value.of) if first or verb.terminal in HELPERS else None
    if phrase.kind != "BESIDE" or phrase.head.terminal != "AT" or not gerund:
        return None
    thing: Thing = phrase.value
    if thing.name and thing.name.kinds == (None,):
        player = player_of(thing.name.owner)
        return Thing(player=player) if player else IT
    if thing.name and thing.kind is None:
        return Thing(replace(thing.name, kinds=thing.name.kinds[:-1]))
    return thing if is_genitive(phrase.tokens[-1]) or thing.pronoun == "her" else None


def _symbols(run: Sequence[Phrase]) -> list[Symbol]:
    """The terminals of `clause.lark`, of which some depend on what follows."""
    found = [_terminal(phrase) for phrase in run]
    for at in reversed(range(len(run))):
        phrase, before = run[at], found[at - 1] if at else ""
        later = zip(found[at + 1 :], run[at + 1 :], strict=True)
        ahead = next(
            (each for each, part in later if each != "NOT" and not _is_an_adverb(part, each)), ""
        )
        following = run[at + 1] if at + 1 < len(run) else None
        verbal = ahead in ("VERB", "HELPER")
        if phrase.kind in _PREPOSITIONS and following and (verbal or ahead in ("LEAD", "SUBJECT")):
            to_a_verb = phrase.kind == "TO" and ahead != "SUBJECT"
            found[at] = "LEAD" if to_a_verb or following.head.form is Form.ING else "PHRASE"
        elif phrase.head.terminal == "THAT" and len(phrase.tokens) == 1:
            alone = before == "VERB" and ahead in ("", "PHRASE", "WAY", "LEAD")
            found[at] = "THING" if alone else "LEAD"
        elif [before, found[at], ahead] == _FRONTED and {*found[: at - 1]} <= {"LEAD"}:
            found[at] = "SUBJECT" if run[at - 1].head.form is Form.S else "THING"
        elif found[at] in ("THING", "PERSON") and verbal:
            helped = ahead == "HELPER" and found[at] == "PERSON"
            found[at] = (
                "SUBJECT" if before != "VERB" or helped or _is_nominative(phrase) else found[at]
            )
        elif (
            found[at] == "NOT"
            and before == "THING"
            and not run[at - 1].value.pronoun
            and following
            and ahead != "LEAD"
            and not verbal
        ):
            found[at] = "LEAD"  # "Play your Knight not to the third house, but".
    return [(terminal, "") for terminal in found]


def _terminal(phrase: Phrase) -> str:
    if phrase.kind == "THING":
        thing: Thing = phrase.value
        if thing.is_noun and phrase.head.terminal == "WORD" and phrase.head.printed.islower():
            return "PHRASE"
        personal = thing.pronoun in ("him", "her", "self") or phrase.head.terminal == "PERSON"
        return "PERSON" if personal else "THING"
    if phrase.parsed:
        return "WAY" if phrase.kind in ("GOAL", "DISTANCE") else "PHRASE"
    if phrase.kind in verb_classes():
        return "VERB"
    if phrase.kind in LEADS:
        return "LEAD"
    return "HELPER" if phrase.kind in HELPERS else "NOT" if phrase.kind == "NOT" else "PHRASE"


def _is_an_adverb(phrase: Phrase, terminal: str) -> bool:
    return terminal == "PHRASE" and phrase.kind in (
        "THING",
        "ADVERB",
        "RATHER",
        "BOTH",
        "LIKEWISE",
        "ALWAYS",
    )


def _is_nominative(phrase: Phrase) -> bool:
    return phrase.head.terminal == "PERSON" and phrase.head.value not in ("you", "me")


def _with_roles(clause: Clause, shape: _Shape) -> Clause:
    clause.rule = shape.rule
    for at, (part, (terminal, _)) in enumerate(zip(clause.parts, clause.symbols, strict=True)):
        if at == shape.subject:
            clause.subject = part
        elif terminal == "VERB":
            of_a_noun = part.kind == "VERB" and part.value
            clause.verb = replace(part.head, terminal=part.value) if of_a_noun else part.head
        elif terminal == "LEAD":
            clause.leads.append(part.head)
        elif terminal == "HELPER":
            clause.helpers.append(part.head)
        else:
            (clause.objects if terminal in ("THING", "PERSON") else clause.phrases).append(part)
    noun = clause.subject and clause.subject.value.is_noun and clause.rule == "gapped"
    if (
        clause.subject
        and noun
        and not clause.objects
        and clause.having("GOAL", "DISTANCE")
        and not clause.having("INSTRUMENT")
    ):
        clause.phrases.insert(0, clause.subject)  # "He lifts it with care and regret to the third".
        clause.subject = None
    first = next(iter(clause.objects), None)
    # "Take thou his Pawn", "do you the same", "so does White".
    if (
        first
        and not clause.subject
        and (
            _is_nominative(first)
            or (
                first.value.player
                and not first.value.name
                and not first.value.is_noun
                and not clause.verb
            )
        )
    ):
        clause.subject = clause.objects.pop(0)
    return clause
