"""What the words above and below a score say of the game: title, players, event and result."""

from __future__ import annotations

import re
from datetime import date
from itertools import islice

import chess

from gambett.model.document import Span
from gambett.narrative.abbreviated.page import HEADER, Page

_TITLES = (
    r"(?:Messrs|MM|Drs?|DR|Mrs?|MR|M|Herr|Hon|Capt|Captain|Rev|Col|Prof|Signor|Sig|Sir|Miss)\b[.,]?"
)
_PARTICLE = r"(?:de|der|den|la|von|van|del|di|du)"
_PART = (
    rf"(?:{_TITLES}|(?:St|Wm|Mc\w)\.|[A-Z]\.|(?!White\b|Black\b)[A-ZÀ-Þ][\w'\-]+|{_PARTICLE}(?= ))"
)
_NAME = rf"(?:an [Aa]mateur|{_PART}(?: ?{_PART}){{0,6}})"
_LABELLED = re.compile(
    rf"(?P<left>(?i:white|black))(?: ?[:—–]|\.?--?|,) ?(?P<first>{_NAME})[.,;]? "
    rf"(?i:white|black)(?: ?[:—–]|\.?--?|,) ?(?P<second>{_NAME})"
)
_WITH_COLOURS = re.compile(
    rf"(?P<first>{_NAME}) \((?P<left>(?i:white|black))\)[^()]{{0,12}}? (?P<second>{_NAME}) "
    r"\((?i:white|black)\)"
)
_BETWEEN = re.compile(
    rf"[Bb]etween (?P<first>{_NAME})(?:,? of [\w. ]{{2,25}}?,?)?,? and (?P<second>{_NAME})"
)
_TITLED = re.compile(rf"\b{_TITLES} {_NAME}")
_VERSUS = re.compile(rf"(?P<first>{_NAME}) _?(?:v|vs|versus)\.?_? (?P<second>{_NAME})")
_DASHED = re.compile(
    rf"^ *(?P<first>{_NAME})(?: - |—| — |–| – )(?P<second>{_NAME})(?:\.|,.*)? *$", re.M
)
_LONGEST_TITLE = 160
_IS_A_NAME = re.compile(r"(?=.*[A-Z])\D{1,45}|[-— ]+")
_SPOILED = re.compile(r"[\^*/\\(){}<>]|^(?:Mt|M[il]|A[if]r)\b|^and ")
_EVENT = re.compile(
    r"(?:(?:[A-Z][\w.'\-]+|of|for) ){0,5}(?:Tournament|Tourney|Congress|Match|Championship)\b"
)
_PLAYED_AT = re.compile(
    r"(?i:played) (?:at|in) (?:the )?((?:St\. )?[A-Z][\w'\-]+(?: [A-Z][\w'\-]+){0,4})"
)
_PLACE_AND_YEAR = re.compile(r"(?:^|[(.,] ?)((?:St\. )?[A-Z][A-Za-z'\- ]{2,40}),? (?=1[5-9]\d\d\b)")
_MONTHS = "January February March April May June July August September October November December"
_MONTH = re.compile(rf"\b(?:{'|'.join(f'{name}|{name[:3]}' for name in _MONTHS.split())})\b")
_DATE = re.compile(
    rf"(?:(?:(?P<early>\d\d?)\w{{0,2}} (?:of )?)?(?P<month>{_MONTHS.replace(' ', '|')}),? "
    r"(?:(?P<day>\d\d?)\w{0,2},? )?)?\b(?P<year>1[5-9]\d\d|20[0-2]\d)\b"
)
_SCORED = re.compile(r"\W{0,4}(1 ?[-–—] ?0|0 ?[-–—] ?1|(?:½|1/2) ?[-–—] ?(?:½|1/2))")
_DRAWN = re.compile(r"\b(?:drawn|a draw|draws?|stalemate)\b", re.IGNORECASE)
_LOSES = re.compile(
    r"\b(?:resign(?:s|ed)|abandon(?:s|ed)|surrender(?:s|ed)|g[ai]ves? up|loses)\b", re.I
)
_WINS = re.compile(r"\b(?:wins|won|(?:check)?mates|announce[sd] (?:check)?mate)\b", re.IGNORECASE)
_COLOUR = re.compile(r"\b(?:white|black)\b", re.IGNORECASE)
_UNCERTAIN = re.compile(
    r"\b(?:if|would|should|might|could|had|must|ought|a (?:pawn|piece))\b", re.I
)
_VERDICT_OPENS = re.compile(
    r"\W*(?:\d+\.?\W*)?(?:and|white|black|resign|draw|the game|game|given|wins|mr)", re.I
)


def first_column(page: Page, intro: Span) -> chess.Color:
    """Old books give the first column to whoever moves first, and that may be Black."""
    header = _header(page, intro)
    return not (header and header["left"].lower() == "black" and header["right"].lower() == "white")


def _header(page: Page, intro: Span) -> re.Match[str] | None:
    found = list(HEADER.finditer(page.text, max(intro.start, intro.end - 300), intro.end))
    terse = (header for header in reversed(found) if not re.search(r" [a-z]{2,} +[a-z]", header[0]))
    return next(terse, None)


def title_of(page: Page, intro: Span) -> str:
    """The heading, with the name of the opening if that stands below it in capitals."""
    heading = next(page.headings(*intro), None)
    if heading is None or "+---" in page.text[heading.end : heading.end + 200]:
        named = re.findall(r"Diagram \d+", page.text[intro.start : intro.end])
        return named[-1] if named else ""
    paragraph, *below = islice(page.paragraphs(heading.start, intro.end), 2)
    title, whole = page.quote(heading), page.quote(paragraph)
    following = page.quote(below[0]) if below and whole == title else whole[len(title) :].strip()
    if following.isupper() and len(title) < 30 and not re.search(r"WHITE|BLACK|[\d{]", following):
        title = f"{title} {following}"
    elif whole != title and not title.endswith("."):
        short = len(whole) <= _LONGEST_TITLE and not HEADER.search(page.text, *paragraph)
        title = (
            whole
            if short and "--" in title
            else re.split(r"(?<=\.)(?:--| ?—(?= ?[A-Z][a-z]+ [a-z]))", title)[0]
        )
    return re.sub(r"^\W+", "", title).rstrip(" ,")


def tags_of(page: Page, intro: Span) -> dict[str, str]:
    header = _header(page, intro)
    above = Span(max(intro.start, intro.end - 700), intro.end)
    paragraphs = [page.quote(paragraph) for paragraph in page.paragraphs(*above)]
    tags = _players(page, above, paragraphs, header)
    headed = next(page.headings(*intro), None) is not None
    for words in paragraphs if tags or headed else ():
        if len(words) < 260:
            tags = _occasion(words) | tags
    return tags


def _players(
    page: Page, intro: Span, paragraphs: list[str], header: re.Match[str] | None
) -> dict[str, str]:
    if stated := _LABELLED.search(" ".join(paragraphs)) or _WITH_COLOURS.search(
        " ".join(paragraphs)
    ):
        return _by_colour(stated["left"], stated["first"], stated["second"])
    if header and (columns := _column_names(page, header, intro)):
        names = _people(" ".join(words for words in paragraphs if not HEADER.match(words)))
        return _by_colour(header["left"], *(_in_full(name, names) for name in columns))
    versus = next(filter(None, (_VERSUS.search(words) for words in paragraphs)), None)
    below_heading = next((heading.end for heading in page.headings(*intro)), intro.start)
    if named := versus or _DASHED.search(page.text, below_heading, intro.end):
        return _by_colour("white", named["first"], named["second"])
    # "Between A and B" does not say who had White.
    return {}


def _column_names(page: Page, header: re.Match[str], intro: Span) -> list[str]:
    names = [" ".join(header[side].replace("_", "").split()) for side in ("first", "second")]
    names = [re.sub(r"(?<=\))\.$", "", name).lstrip(' .,:|(["').rstrip(' ,:|)]"') for name in names]
    if not any(names):
        above = page.text[max(intro.start, header.start() - 100) : header.start()]
        lines = (page.text[header.end() : intro.end].strip(), above.strip().rpartition("\n")[2])
        cells = (re.split(r" {2,}|\s*\|\s*", line.partition("\n")[0].strip(" |")) for line in lines)
        names = next((pair for pair in cells if len(pair) == 2), [])
    names = [name.strip(" ()") for name in names]
    return names if names and all(_IS_A_NAME.fullmatch(name) for name in names) else []


def _people(words: str) -> set[str]:
    pairs = (name for pair in _BETWEEN.findall(words) for name in pair)
    return {_plain(name) for name in (*pairs, *_TITLED.findall(words))}


def _in_full(short: str, names: set[str]) -> str:
    """Finds "Morphy" for the "Mr. M." over a column."""
    initial = re.search(r"(\w{1,3})\.$", short)
    if initial is None:
        return short
    fuller = [name for name in names if re.match(rf"{initial[1]}\w\w", name.split()[-1])]
    return fuller[0] if len(fuller) == 1 else short


def _plain(name: str) -> str:
    bare = re.sub(rf"^(?:{_TITLES} )+(?=\S)", "", name).strip(" ,")
    return bare if re.search(r"\b[A-Z]\.$", bare) else bare.rstrip(".")


def _by_colour(left: str, first: str, second: str) -> dict[str, str]:
    white, black = (first, second) if left.lower() == "white" else (second, first)
    names = {"White": white, "Black": black}
    # An initial alone says too little without its "Mr.".
    return {
        tag: _plain(name) if len(_plain(name)) > 3 else name
        for tag, name in names.items()
        if re.search(r"\w", _plain(name)) and not _SPOILED.search(name)
    }


def _occasion(words: str) -> dict[str, str]:
    tags = {}
    if event := _EVENT.search(words):
        tags["Event"] = re.sub(r"^(?:(?:of|for|From|Played|The) )+", "", event[0])
    place = _PLAYED_AT.search(words) or _PLACE_AND_YEAR.search(words)
    site = place[1] if place else ""
    if site and not (_EVENT.search(site) or _MONTH.search(site) or site.endswith((" in", " of"))):
        tags["Site"] = site
    if stated := _DATE.search(words):
        tags["Date"] = _date(stated)
    return tags


def _date(stated: re.Match[str]) -> str:
    if not stated["month"]:
        return f"{stated['year']}.??.??"
    month = _MONTHS.split().index(stated["month"]) + 1
    try:
        day = date(int(stated["year"]), month, int(stated["day"] or stated["early"] or 0))
    except ValueError:
        return f"{stated['year']}.{month:02}.??"
    return f"{day:%Y.%m.%d}"


def result_of(page: Page, after: Span, last_mover: chess.Color, tags: dict[str, str]) -> str:
    """The result stated in the first words after the last move."""
    window = Span(after.start, min(after.end, after.start + 400))
    if scored := _SCORED.match(page.text, *window):
        return {"1-0": "1-0", "0-1": "0-1"}.get(re.sub(r"\D+", "-", scored[1]), "1/2-1/2")
    paragraphs = (page.quote(paragraph) for paragraph in page.paragraphs(*window))
    words = next((words for words in paragraphs if re.search("[a-z]{3}|RESIGN|WINS", words)), "")
    sentence = re.split(r"(?<=[a-z]{3})[.;] |, (?:for|as|because) ", words)[0][:160]
    verdict = _LOSES.search(sentence) or _DRAWN.search(sentence) or _WINS.search(sentence)
    if not verdict or not _VERDICT_OPENS.match(sentence) or _UNCERTAIN.search(sentence):
        return "*"
    if verdict.re is _DRAWN:
        return "1/2-1/2"
    subject = _subject(sentence[: verdict.start()], tags)
    if subject is None and re.search(r"\b(?:Mr|you|You|Herr)\b", sentence[: verdict.start()]):
        return "*"
    winner = last_mover if subject is None else subject ^ (verdict.re is _LOSES)
    return "1-0" if winner else "0-1"


def _subject(words: str, tags: dict[str, str]) -> chess.Color | None:
    if colours := _COLOUR.findall(words):
        return bool(colours[-1].lower() == "white")
    named = [tag for tag in ("White", "Black") if tag in tags and tags[tag].split()[-1] in words]
    return named[0] == "White" if len(named) == 1 else None
