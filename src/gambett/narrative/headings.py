"""Reads the heading of a game: its name, and the game and the move from which it goes on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import starmap, takewhile
from typing import NamedTuple

from msgspec import Struct

from gambett.lexicon import Lexicon, Token
from gambett.lexicon.loading import topic_lexicon
from gambett.lexicon.token import PLAIN, PUNCTUATION, UNKNOWN, Form, LexiconEntry
from gambett.model.document import Document, Span
from gambett.narrative.words import lines_of, short_title, span_of
from gambett.parse.numerals import roman_value
from gambett.parse.reference import FromMove, Parent, Reference, Title, ToSign, parse_reference

_LONGEST_REFERENCE = 14
_LONGEST_TITLE = 8
_LONGEST_HEADING = 40
_NEAR = 200
_FARTHEST_RIVAL = 500
"""In tokens. A game that is named farther back does not displace the document's own heading."""
_NAMES = frozenset({"GAME", "BRANCH"})
_SEVERAL = "SEVERAL"
_SILENT = PUNCTUATION | {"FILLER"}
_LINKS = frozenset({"OF", "TO", "AT", "FROM", "AFTER"})
_BEGINS_A_REFERENCE = _NAMES | _LINKS | {"REPLAY", "BACK", "DETERMINER", "ORDINAL", "NUMBER"}
_GUESSED = _NAMES | {"ORDINAL", "TURN", "COLOUR", "BACK", "SAME"}


class Heading(Struct, frozen=True):
    text: str
    span: Span
    title: Title | None = None
    parent: Title | None = None
    place: FromMove | None = None
    reference: Span | None = None
    """The words that name the place, or else the parent."""

    @property
    def is_branch(self) -> bool:
        return self.title is not None and self.title.is_branch

    @property
    def is_sequel(self) -> bool:
        return self.title is not None and self.title.kind == "sequel"

    @property
    def names_its_parent(self) -> bool:
        """A sequel's is the game before it, though that be a back game."""
        return self.parent is not None or self.is_sequel


class _Phrase(NamedTuple):
    meaning: Reference | None
    start: int
    end: int


def read_heading(
    tokens: Sequence[Token], document: Document, lexicon: Lexicon, known: Heading | None = None
) -> Heading | None:
    """The last heading among the tokens. `known` is one that the document itself marks."""
    words = title_words(tokens[-_FARTHEST_RIVAL:] if known else tokens, lexicon)
    found = [*_named(words, document)][-1:] or [*_in_capitals(words, document)]
    if known and not (found and (found[0].span.end > known.span.start or _has_numeral(found[0]))):
        found = [known]
    if not found:
        return None
    text, span, title = found[0].text, found[0].span, found[0].title
    own = [token for token in tokens if token.start >= span.start][:_LONGEST_HEADING]
    words = title_words(own, lexicon, guessing=True)
    said: dict[type, tuple[Reference | None, Span]] = {}
    for meaning, start, end in _phrases(words):
        said.setdefault(type(meaning), (meaning, span_of(words[start:end])))
    (parent, named), (place, placed) = (said.get(kind, (None, None)) for kind in (Parent, FromMove))
    return Heading(
        text,
        span,
        title,
        parent.title if isinstance(parent, Parent) else None,
        place if isinstance(place, FromMove) else None,
        placed or named,
    )


def titles_among(tokens: Sequence[Token], document: Document, lexicon: Lexicon) -> list[Title]:
    found = _named(title_words(tokens, lexicon), document)
    return [each.title for each in found if each.title]


def sign_named(tokens: Sequence[Token], lexicon: Lexicon) -> tuple[ToSign | None, Span] | None:
    """ "Play the last to this mark o". With None, words like these that cannot be read."""
    if not any(token.terminal in ("MARK", "MAKE") for token in tokens):
        return None
    words = [word for word in title_words(tokens, lexicon) if word.terminal not in PUNCTUATION]
    for index in (at for at, word in enumerate(words) if word.terminal == "REPLAY"):
        ahead = words[index : index + _LONGEST_REFERENCE]
        reference, length = parse_reference([word.symbol for word in ahead])
        if isinstance(reference, ToSign):
            return reference, span_of(ahead[:length])
        if any(word.terminal == "MARK" for word in ahead):
            return None, span_of(ahead)
    return None


def title_words(
    tokens: Sequence[Token], lexicon: Lexicon, *, guessing: bool = False
) -> list[Token]:
    """The tokens as `reference.lark` takes them. Words in capitals are always worth a guess."""
    words: list[Token] = []
    for token in tokens:
        entry = _in_a_title(token.terminal, token.value, token.word, token.form)
        numbers = _ends_in_a_name(words)
        if numbers and token.printed.isdecimal() and token.breaks:
            entry = LexiconEntry(PLAIN, "", token.word)  # It numbers the first move.
        elif numbers and (number := roman_value(token.printed)):
            entry = LexiconEntry("NUMBER", str(number), token.word)
        elif entry.terminal == UNKNOWN and (guessing or token.printed.isupper()):
            guesses = lexicon.guesses(token.printed) + topic_lexicon("titles").guesses(token.word)
            likely = ([*starmap(_in_a_title, guess)] for guess in guesses)
            *first, entry = next((it for it in likely if it[-1].terminal in _GUESSED), [entry])
            words += map(token.read_as, first)
        words.append(token.read_as(entry))
    return words


def _ends_in_a_name(words: Sequence[Token]) -> bool:
    for word in reversed(words[-2:]):
        if word.terminal not in PUNCTUATION:
            return word.terminal in _NAMES
    return False


@lru_cache(maxsize=20_000)
def _in_a_title(terminal: str, value: str, word: str, form: Form) -> LexiconEntry:
    """A plural names no game: "With two back-games"."""
    entry = LexiconEntry(terminal, value, word, form)
    own = topic_lexicon("titles").entry(word) if word.isalpha() else None
    if own is None:
        return entry._replace(terminal=PLAIN) if entry.terminal == "WAY" else entry
    plural = Form.S in (own.form, entry.form) and own.terminal in _NAMES
    return own._replace(terminal=_SEVERAL) if plural else own


def _phrases(words: Sequence[Token]) -> Iterator[_Phrase]:
    places = [at for at, word in enumerate(words) if word.terminal not in _SILENT]
    symbols = [words[at].symbol for at in places]
    index = 0
    while index < len(places):
        word, meaning, length = words[places[index]], None, 0
        if word.terminal in _BEGINS_A_REFERENCE and not word.printed.isdecimal():
            meaning, length = parse_reference(symbols[index : index + _LONGEST_REFERENCE])
        if meaning:
            yield _Phrase(meaning, places[index], places[index + length - 1] + 1)
        index += max(length, 1)


def _named(words: Sequence[Token], document: Document) -> Iterator[Heading]:
    """The headings that begin with a game's name. One with a numeral may stand within a line."""
    if not any(word.terminal in _NAMES | {"WAY"} for word in words):
        return
    for title, start, end in _phrases(words):
        if not isinstance(title, Title) or not (title.number or title.is_branch):
            continue
        if title.numeral and (title.kind == "gambit" or not words[start].printed.islower()):
            start += words[start].terminal == "DETERMINER"
            span = span_of(words[start:end])
            yield Heading(document.quote(span), span, title)
        elif _stands_apart(words, start, end):
            line, *below = lines_of(words[end - 1 : end + _LONGEST_HEADING])
            below = list(takewhile(lambda line: _is_title(line, _LONGEST_TITLE), below))
            last = (line, *below)[-1][-1] if len(line) <= _LONGEST_TITLE else line[0]
            span = span_of([words[start], last])
            yield Heading(document.quote(span).rstrip(",:"), span, title)


def _stands_apart(words: Sequence[Token], start: int, end: int) -> bool:
    """Tells a heading from "the second game" in a note, though its capitals or lines be lost."""
    first, before = words[start], words[start - 1] if start else None
    runs_on = before is not None and before.printed.islower() and first.printed.islower()
    begins = first.breaks > 1 or (first.breaks and not runs_on)
    after = words[end] if end < len(words) else None
    closed = after is None or after.breaks or after.terminal in PUNCTUATION | _LINKS | {"LINK"}
    shouted = words[end - 1].printed.isupper() and first.terminal != "DETERMINER"
    in_a_note = first.printed.islower() and first.terminal != "ORDINAL" and first.breaks < 2
    return bool(shouted or (begins and closed and not in_a_note))


def _in_capitals(words: Sequence[Token], document: Document) -> Iterator[Heading]:
    """Short lines that speak of a game in capitals, or end in "Game" or "Mate", as one heading."""
    shouting = len(words) > 3 * _LONGEST_TITLE and not any(t.printed.islower() for t in words)
    longest = _LONGEST_TITLE // 2 if shouting else _LONGEST_TITLE
    titles = [
        line for line in lines_of(words) if line[0].breaks and _is_title(line, longest=longest)
    ]
    if titles:
        near = (line for line in titles if titles[-1][0].start - line[0].start < _NEAR)
        span = span_of([next(near)[0], titles[-1][-1]])
        yield Heading(short_title(document.quote(span).rstrip(",:")), span)


def _is_title(line: Sequence[Token], longest: int) -> bool:
    words = [word for word in line if word.terminal not in PUNCTUATION]
    if not 0 < len(words) <= longest:
        return False
    if any(word.terminal in (*_NAMES, _SEVERAL) and word.printed.isupper() for word in words):
        return True
    named = words[-1].terminal in _NAMES | {"MATE"}
    return named and words[-1].printed.istitle() and words[0].printed[0].isupper()


def _has_numeral(heading: Heading) -> bool:
    return heading.title is not None and heading.title.numeral
