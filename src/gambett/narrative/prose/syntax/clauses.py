"""Cuts a run of phrases into sentences and clauses."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gambett.lexicon.token import PLAIN, UNKNOWN, Form
from gambett.narrative.prose.syntax.clause import Clause
from gambett.narrative.prose.syntax.ellipsis import cuts_in
from gambett.narrative.prose.syntax.phrasing import Phrase, is_possessive
from gambett.narrative.prose.syntax.terminals import AUXILIARIES, LEADS, VERBS
from gambett.parse.prose import Thing

_LONGEST_WRAPPED_LINE = 200
_BEFORE_A_VERB = AUXILIARIES | {"NOT", "LIKEWISE", "RATHER", "THEN", "TOGETHER", "ALWAYS"}
_NUMBERED = ["COMMA", "TURN"]
_BEFORE_TO = AUXILIARIES | {"NOT"}
_ADJUNCTS = frozenset({"TURN", "INSTRUMENT", "COMMA", "LOCATION", "ORDINAL", "ORIGIN", "AHEAD"})
_PREPOSITIONS = frozenset({"TO", "AT", "BY", "OF", "FROM", "WITH", "PREPOSITION"})
_BETWEEN_VERB_AND_NOT = frozenset({"THING", "LIKEWISE", "THEN", "TURN", "INSTRUMENT", "RATHER"})
_AS_NOUNS = {"CHECK": "A_CHECK", "MATE": "A_MATE", "STALE": "A_STALE"}
_NOUN_AFTER = frozenset({"the", "a", "an", "this", "such", "another", "any", "some", "your", "thy"})


def clauses_in(phrases: Sequence[Phrase]) -> list[Clause]:
    clauses: list[Clause] = []
    paragraph = 0
    colons = [phrase.head.span.start for phrase in phrases if phrase.kind == "COLON"]
    lines = [token.span.start for phrase in phrases for token in phrase.tokens if token.breaks]
    # Where lines are not wrapped, each is a paragraph.
    wrapped = all(end - start <= _LONGEST_WRAPPED_LINE for start, end in pairwise(lines))
    for number, sentence in enumerate(_sentences(phrases)):
        paragraph += sentence[0].head.breaks > wrapped
        outside, asides = _lifting_brackets(sentence)
        found = list(_clauses_of(outside))
        for clause in (clause for aside in asides for clause in _clauses_of(aside)):
            clause.aside = True
            found.append(clause)
        for clause in sorted(found, key=_place_in_sentence):
            clause.sentence, clause.paragraph = number, paragraph
            clause.opening = sentence[0].head
            clause.asks = sentence[-1].head.printed == "?"
            clause.member = bisect(colons, _place_in_sentence(clause))
            clauses.append(clause)
        if found:
            clauses[-1].closes = True
    return clauses


def _place_in_sentence(clause: Clause) -> int:
    return (clause.verb or clause.phrases[0].head).span.start


def _sentences(phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    sentence: list[Phrase] = []
    for phrase in phrases:
        # A page's end may leave a blank line within a sentence, which goes on in small letters.
        if sentence and (
            phrase.kind == "STOP" or (phrase.head.breaks > 1 and phrase.head.printed[0].isupper()
            and phrase.head.terminal != "PIECE")
        ):  # fmt: skip
            yield [*sentence, phrase] if phrase.head.printed == "?" else sentence
            sentence = []
        if phrase.kind != "STOP":
            sentence.append(phrase)
    if sentence:
        yield sentence


def _lifting_brackets(sentence: list[Phrase]) -> tuple[list[Phrase], list[list[Phrase]]]:
    """Brackets with a verb in them are read apart. Others only add to the clause around them."""
    outside: list[Phrase] = []
    asides: list[list[Phrase]] = []
    inside: list[Phrase] | None = None
    for phrase in sentence:
        if phrase.kind == "OPEN":
            outside += inside or []
            inside = []
        elif phrase.kind != "CLOSE":
            (outside if inside is None else inside).append(phrase)
        elif inside is not None:
            if any(each.kind in VERBS | AUXILIARIES | {"SUBORDINATE", "NOT"} for each in inside):
                asides.append(inside)
                outside.append(phrase._replace(kind="COMMA"))
            else:
                outside += inside
            inside = None
    return outside + (inside or []), asides


def _clauses_of(phrases: list[Phrase]) -> Iterator[Clause]:
    phrases = list(_telling_nouns_from_verbs(phrases))
    start, last_verb = 0, -1
    for index, phrase in enumerate(phrases):
        if phrase.kind in VERBS:
            beginning = _beginning(phrases, last_verb, index)
            yield from _split(phrases[start:beginning], phrases[start - 1] if start else None)
            start, last_verb = beginning, index
    yield from _split(phrases[start:], phrases[start - 1] if start else None)


def _telling_nouns_from_verbs(phrases: list[Phrase]) -> Iterator[Phrase]:
    giving = False
    for index, phrase in enumerate(phrases):
        previous = phrases[index - 1] if index else None
        if phrase.kind in VERBS and previous and _is_noun(phrase, previous, giving):
            yield phrase._replace(kind=_AS_NOUNS.get(phrase.kind, PLAIN))
            continue
        if phrase.kind in VERBS or phrase.kind in LEADS - {"THEN", "AND", "FOR"}:
            giving = phrase.kind == "GIVE"
        giving = giving and not (phrase.kind == "AND" and previous and previous.kind == "COMMA")
        yield phrase


def _is_noun(phrase: Phrase, previous: Phrase, giving: bool) -> bool:
    word, last = phrase.head, previous.tokens[-1]
    if previous.kind == "THING" and previous.value.player == "other":
        return False
    if word.form in (Form.BASE, Form.S) and phrase.kind in _AS_NOUNS:
        before = ("BE", "AT", "OF", "FROM", "DOUBLE", "DISCOVERY", "PREPOSITION", "WHICH", PLAIN)
        named = last.terminal == UNKNOWN and last.printed.endswith("s") and word.form is Form.BASE
        if giving or named or last.terminal in before or last.word == "into":
            return True
    if last.word in _NOUN_AFTER or last.terminal in ("SAID", "OWN", "OTHER"):
        return True
    if word.form in (Form.ING, Form.PAST) or word.printed.endswith("th"):
        return False
    after_possessor = last.word == "his" or (last.terminal == "PIECE" and is_possessive(last))
    after_adjective = last.terminal == PLAIN and phrase.kind in ("PLAY", "MOVE", "PLACE")
    return after_possessor or after_adjective or last.terminal in ("AT", "OF")


def _beginning(phrases: list[Phrase], last_verb: int, verb: int) -> int:
    """Where a verb's clause begins, found by walking back from it."""
    start = index = verb
    if verb - 1 > last_verb and phrases[verb - 1].kind in _PREPOSITIONS:
        start = index = verb - 1
    infinitive = phrases[start].kind == "TO"
    while index - 1 > last_verb:
        index -= 1
        phrase = phrases[index]
        if phrase.kind in LEADS - {"THEN"} or phrase.kind == "COLON":
            return _leading(
                phrases, last_verb, start if infinitive and start > index + 1 else index + 1
            )
        if phrase.kind == "THING" and _is_subject(phrases, last_verb, index, verb):
            return _before_subject(phrases, last_verb, index)
        if phrase.kind in _BEFORE_A_VERB and (not infinitive or phrase.kind in _BEFORE_TO):
            start = index
        elif phrase.kind == "COMMA" and _only(phrases[index + 1 : verb], _BEFORE_A_VERB | {"TURN"}):
            start = index + 1
        elif infinitive or not (
            phrase.kind in _ADJUNCTS | {UNKNOWN} or _places_a_subject(phrases, index, verb)
        ):
            return _leading(phrases, last_verb, start)
    return 0 if last_verb < 0 else start


def _places_a_subject(phrases: list[Phrase], index: int, verb: int) -> bool:
    """ "..., your Knight at the sixth house giveth mate"."""
    kinds = [phrase.kind for phrase in phrases[max(index - 2, 0) : index + 1]]
    finite = index + 1 == verb and phrases[verb].head.form is Form.S
    return finite and kinds == ["COMMA", "THING", "GOAL"] and phrases[index].head.terminal == "AT"


def _only(phrases: Sequence[Phrase], kinds: frozenset[str]) -> bool:
    return all(phrase.kind in kinds for phrase in phrases)


def _is_subject(phrases: list[Phrase], last_verb: int, index: int, verb: int) -> bool:
    thing: Thing = phrases[index].value
    previous = phrases[index - 1] if index - 1 > last_verb else None
    if thing.pronoun in ("him", "them", "self"):
        return last_verb < 0 and previous is None and thing.pronoun == "him"
    stands_apart = last_verb < 0 or (
        previous is not None and previous.kind in LEADS | AUXILIARIES | {"COMMA", "COLON"}
    )
    between = phrases[index + 1 : verb]
    if previous and previous.kind == "INSTEAD":
        return False
    paused = bool(between) and between[0].kind == "COMMA"
    aim = previous and previous.kind == "FOR" and phrases[index - 2].kind not in ("COMMA", "COLON")
    if aim and paused and not thing.player:
        return False  # "To make room for his Bishop, playeth".
    if between and between[-1].kind == "TO":
        return stands_apart and bool(thing.name)
    absolute = thing.player and not between and previous and phrases[verb].head.form is Form.ING
    if stands_apart or absolute or phrases[index].head.word in ("he", "she", "thou"):
        return True
    if phrases[verb].head.form is Form.ING or any(each.kind == "COMMA" for each in between):
        return False
    if last_verb >= 0 and phrases[last_verb].kind in ("GOVERN", "VERB", "MAKE"):
        return True
    if previous is not None:
        return True
    # Straight after a verb a man is its object, unless a second finite verb must have him.
    finite = phrases[last_verb].head.form is not Form.ING and phrases[last_verb - 1].kind != "TO"
    return finite and any(each.kind in AUXILIARIES for each in between)


def _before_subject(phrases: list[Phrase], last_verb: int, subject: int) -> int:
    """ "Then shalt thou", "and with thy Queen thou shalt"."""
    index = subject
    while index - 1 > last_verb and phrases[index - 1].kind in AUXILIARIES | {"THEN", "RATHER"}:
        index -= 1
    fronted = index
    while fronted - 1 > last_verb and phrases[fronted - 1].kind in _ADJUNCTS | {"GOAL"}:
        fronted -= 1
    if fronted == 0 or phrases[fronted - 1].kind in LEADS | {"COLON"}:
        index = fronted
    else:
        # "..., for his second, let the Black".
        turn = index - 1 - (phrases[index - 1].kind == "COMMA")
        if turn - 1 > last_verb and [p.kind for p in phrases[turn - 1 : turn + 1]] == _NUMBERED:
            index = turn
    return _leading(phrases, last_verb, index)


def _leading(phrases: list[Phrase], last_verb: int, start: int) -> int:
    index = start
    while index - 1 > last_verb and phrases[index - 1].kind in LEADS | {"COMMA", "RATHER"}:
        index -= 1
        start = index if phrases[index].kind != "COMMA" else start
    return start


def _split(phrases: list[Phrase], before: Phrase | None) -> Iterator[Clause]:
    for start, end in pairwise([0, *cuts_in(phrases), len(phrases)]):
        if not _only(phrases[start:end], frozenset({"COMMA", "COLON"})):
            yield _clause(phrases[start:end], phrases[start - 1] if start else before)


def _waits(thing: Phrase, phrases: list[Phrase]) -> bool:
    """A player, or a man whose verb is put off: "your Knight, being in danger, leaps"."""
    following = [phrase.head.word for phrase in phrases[phrases.index(thing) + 1 :][:2]]
    return bool(thing.value.player) or following in ([",", "being"], [",", "having"])


def _clause(phrases: list[Phrase], before: Phrase | None) -> Clause:
    paused = before is None or "COMMA" in (before.kind, phrases[0].kind) or before.kind == "COLON"
    clause = Clause(phrases=phrases, after_pause=paused)
    has_verb = any(phrase.kind in VERBS for phrase in phrases)
    excluding = False
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=True):
        kind = phrase.kind
        excluding = excluding and kind not in ("COMMA", "COLON")
        if kind in VERBS:
            clause.verb = phrase.head
        elif kind == "NOT" or excluding:
            # "Two houses, not one" denies only the words that follow.
            excluding = bool(clause.verb) and not _only(clause.parts, _BETWEEN_VERB_AND_NOT)
            clause.negated, clause.excludes = clause.negated or not excluding, excluding
        elif kind == "THING" and clause.parts and clause.parts[-1].kind == "FOR":
            clause.parts[-1] = phrase._replace(kind="FOR_THING")
        elif clause.verb or kind in ("COMMA", "COLON") or (kind == "FOR" and clause.subject):
            clause.parts.append(phrase)
        elif kind in LEADS:
            clause.leads.append(phrase.head)
        elif kind in AUXILIARIES:
            clause.auxiliaries.append(phrase.head)
        elif kind in _PREPOSITIONS and following and following.kind in VERBS:
            clause.preposition = phrase.head
        elif kind == "THING" and clause.subject is None and (has_verb or _waits(phrase, phrases)):
            clause.subject = phrase.value
        else:
            clause.parts.append(phrase)
    return clause
