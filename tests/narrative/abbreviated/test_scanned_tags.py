"""Players, rounds, dates and results in a scan. Most tests leave out the search for its moves."""

import random
from collections import Counter
from itertools import combinations

import pytest

import gambett
from gambett.model.document import Span
from gambett.narrative.abbreviated.heading.tags import Tags
from tests.narrative.abbreviated.books import ROWS, read
from tests.narrative.abbreviated.test_headings import NOTE, page_of
from tests.narrative.abbreviated.test_scanned_books import WITH_A_HABIT, with_a_habit

PLAYERS = [
    "J. Ashworth",
    "R. T. Dunstable",
    "W. Hollingby",
    "E. Marchant",
    "G. Pemberton",
    "C. Lisk",
]
PREFACE = "\n".join(f"{name} came early, and Mr. {name} played well." for name in PLAYERS)
TITLE_PAGE = "THE LEEDS CHESS TOURNAMENT,\n\n1871."


def tags_in(*parts):
    """Of each game that has a heading."""
    page = page_of(*parts)
    tags, starts = Tags(page), [each.start for each in page.game_headings(page.start, page.end)]
    found = []
    for start, end in zip(starts, [*starts[1:], page.end], strict=True):
        first = page.text.index("1. P-K4", start)
        found.append(tags.of(Span(start, first), Span(first, end), spoiled=True))
    return found


def players(*parts):
    tags = tags_in(PREFACE, "GAME 1.", *parts)[0]
    return tags.get("White"), tags.get("Black")


@pytest.mark.parametrize(
    "above",
    [
        "AsHwoRTH V. Marchaut.",
        "White. Black.\nAsnworth. MARCHANT.",
        "White. Black. White. Black.\nAshworth. Marchant. 31 Q to B 2",
        "Black. White.\nMarchant. Ashworth.",
        "FRENCH DEFENCE.\nAshworth.\nMarch ant.\nWIIITE.\nBL \\CK.",
        "WHITE\nAshworth.\nBLACK\nMarchant.",
        "Ashworth.\nWHITE\nMarchant.\nBLACK",
        "Whito: Ashworth. Blaek: Marchant.",
        "Marchant (Black) and Ashworth (White).",
        "Between Messrs. Marchant and Ashwortli.\nWHITK. (Mr, A.) BLACK. (Mr. M.)",
        "Mr. Marchant and Mr. Ashworth.\nWHITE. (Mr. Ash.) BLACK. (^Ir. 11.)",
        "Marchant v. Ashworth.\nWHITE. (Ashworth.) BLACK. (Marchant.)",
        "ASHWORTH   MARCHANT",
    ],
)
def test_players(above):
    assert players(above, ROWS) == ("Ashworth", "Marchant")


def test_blacks_name_may_come_after_whites_column():
    parts = "White.\nJ. Asnworra.", "1. P-K4\n2. P-Q4", "Black.\nR. T. Dvxsranre.", "P-K3\nP-Q4"
    assert players(*parts) == ("J. Ashworth", "R. T. Dunstable")


@pytest.mark.parametrize(
    ("above", "expected"),
    [
        ("Mr. Ashworth and Mr. Marchant.", (None, None)),
        ("PETROFF.\nWhite.", (None, None)),
        ("White. Black.\nAshworth.", (None, None)),
        ("Ashworth.\nMarchant.\nWHITE.\n#^K", (None, None)),
        ("WHITE. (Messrs. Ashworth and Lisk.) BLACK. (Mr. Marchant.)", (None, "Marchant")),
        ("White. Black.\nJ. Xq^zzk. E. Marchant.", (None, "E. Marchant")),
        ("S. Oakley v. F. Marchant.", ("S. Oakley", "F. Marchant")),
        ("R. T. Dunn v. J. Ashworth.", ("R. T. Dunn", "J. Ashworth")),
        ("Ashworth v. Pemble.", ("Ashworth", "Pemble")),
        ("WHITE. (Mr. A.) BLACK. (Mr. M.)", ("Mr. A.", "Mr. M.")),
    ],
)
def test_no_name_is_guessed(above, expected):
    assert players(above, ROWS) == expected


@pytest.mark.parametrize(
    "parts",
    [
        ["MATCH BETWEEN MR. MARCHANT AND MR. ASHWORTH.", NOTE, "GAME 1.", ROWS, "GAME 2."],
        ["GAME 1.\nMr. Marchant and Mr. Ashworth.", ROWS, "GAME 2.\nBetween the same players."],
    ],
)
def test_initials_may_stand_for_players_named_earlier(parts):
    tags = tags_in(PREFACE, *parts, "WHITE. (Mr. A.) BLACK. (Mr. M.)", ROWS)[-1]
    assert (tags["White"], tags["Black"]) == ("Ashworth", "Marchant")


@pytest.mark.parametrize(
    ("caption", "date", "round_"),
    [
        ("Game 4, played on the 9th of March.", "1871.03.09", None),
        ("Game 4, pluyed ou the llth of Juue,", "1871.06.11", None),
        ("Game 4, played on the Srd of May.", "1871.05.03", None),
        ("Game 4, played on the Sth of May.", "1871.05.??", None),
        ("Game 4, played on the 24th and 25th of May.", "1871.05.24", None),
        ("Game 4, played on the 2nd of Jule.", None, None),
        ("Game 4.\nPlayed at York, Dec. 2, 1869.", "1869.12.02", None),
        ("Game XII. Round III.", "1871.??.??", "3"),
        ("Game 4.\nSecond Rouud, AUGUST 5.", "1871.08.05", "2"),
        ("Game 4.", None, None),
    ],
)
def test_the_date_and_round_of_a_caption(caption, date, round_):
    tags = tags_in(TITLE_PAGE, NOTE, caption, ROWS)[0]
    assert (tags.get("Date"), tags.get("Round")) == (date, round_)


@pytest.mark.parametrize("title", ["CHESS GEMS.\n\n1871.", "THE LEEDS TOURNAMENT, 1871-2."])
def test_only_one_year_of_an_event_dates_its_games(title):
    assert tags_in(title, "Game 4, played on the 9th of March.", ROWS)[0]["Date"] == "????.03.09"


def under(*marks, tag):
    """The tag of each of two games under each mark."""
    games = (
        part
        for at, mark in enumerate(marks)
        for part in (mark, f"Game {2 * at + 1}.", ROWS, f"Game {2 * at + 2}.", ROWS)
    )
    return [tags.get(tag) for tags in tags_in(*games)]


def test_a_round_stands_once_above_its_games():
    rounds = under("FIRST ROUND.", "Round II.", "THIRD EOUND, Monday, May 8.", tag="Round")
    assert rounds == ["1", "1", "2", "2", "3", "3"]


def test_the_games_of_a_lost_round_are_not_given_to_the_one_before():
    rounds = under("ROUND 1.", "R#^ND 2.", "ROUND 3.", tag="Round")
    assert rounds == ["1", None, None, None, "3", "3"]


def test_a_day_that_cannot_be_read_ends_the_one_before():
    days = under("MAY 8.", "MAY 9.", "MAY lo.", "MAY 11.", tag="Date")
    assert days[1::2] == ["????.05.08", "????.05.09", "????.05.??", "????.05.11"]


def test_a_misread_head_of_a_page_is_outvoted():
    days = under("MAY 5", "MAY 5", "MAY 6", "MAY 5", "MAY 6", "MAY 6", tag="Date")
    assert Counter(days[:6]) == {"????.05.05": 6}


def test_the_date_of_a_preface_is_no_games():
    assert under(f"March 3, 1872.\n\n{NOTE * 5}", tag="Date") == [None, None]


CAPTIONS = ["{} v. {}.", "Game {n}.\nWhite. Black.\n{}. {}.", "No. {n}.\n{}.\n{}.\nWHITE.\nBLACK."]


@pytest.mark.parametrize("seed", range(6))
def test_a_tournament_in_spoiled_small_capitals(seed):
    chance = random.Random(seed)
    habits = {letter: chance.choice("acemnrstuvxyz") for letter in chance.sample("abehilnorst", 5)}

    def scanned(name):
        initials, _, surname = name.rpartition(" ")
        letters = (habits.get(it, it) if chance.random() < 0.4 else it for it in surname)
        return (
            f"{initials} {''.join(it.upper() if chance.random() < 0.3 else it for it in letters)}"
        )

    pairs = list(combinations(PLAYERS, 2))
    captions = (
        CAPTIONS[seed % len(CAPTIONS)].format(*map(scanned, pair), n=number)
        for number, pair in enumerate(pairs, 1)
    )
    found = tags_in(PREFACE, *(part for caption in captions for part in (caption, ROWS)))
    read_as = [
        (tags.get(tag), name)
        for tags, pair in zip(found, pairs, strict=True)
        for tag, name in zip(("White", "Black"), pair, strict=True)
    ]
    assert sum(tag == name for tag, name in read_as) >= 0.9 * len(read_as)
    assert not [tag for tag, name in read_as if tag != name and tag in PLAYERS]


@pytest.mark.parametrize(
    ("above", "below", "result"),
    [
        ("", "Resigus", "0-1"),
        ("", "Drawu gamo.", "1/2-1/2"),
        ("", "Aud White wius.", "1-0"),
        ("", "Drawn game\n(A) White should win.", "1/2-1/2"),
        ("", "And the wing falls.", "*"),
        ("Wou by Black.", "", "0-1"),
    ],
)
def test_spoiled_results(above, below, result):
    text = f"{with_a_habit(1)}GAME 2.\n{above}\n\n{WITH_A_HABIT}{below}\n"
    assert gambett.translate(text)[-1].result == result


@pytest.mark.parametrize(
    ("above", "below", "result"),
    [
        ("Won by White.", "", "1-0"),
        ("Ashby v. Dunn.\n(Won by Mr. Dunn.)", "", "0-1"),
        ("Drawn game.", "", "1/2-1/2"),
        ("Won by Mr. Hay.", "", "*"),
        ("Won by White.", "And Black wins.", "*"),
    ],
)
def test_a_result_in_the_heading(above, below, result):
    assert read("GAME 3.", above, ROWS, below)[0].result == result


def test_a_clean_book_has_its_rounds_and_keeps_its_names():
    game = read("ROUND II.", "Ashwortli v. Dunn.", ROWS)[0]
    assert game.tags == {"Round": "2", "White": "Ashwortli", "Black": "Dunn"}


def test_a_player_before_a_year_is_no_place():
    assert tags_in("Ashby v. Dunn, 1871.", ROWS) == [
        {"Date": "1871.??.??", "White": "Ashby", "Black": "Dunn"}
    ]


def test_two_players_may_differ_by_one_letter():
    names = ["Mallory"] * 5 + ["Malory"] * 3
    games = (
        f"GAME {at}.\nMr. {name} v. Mr. Marchant.\n\n{ROWS}" for at, name in enumerate(names, 1)
    )
    assert [tags["White"] for tags in tags_in(*games)] == names
