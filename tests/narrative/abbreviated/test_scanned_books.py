"""Books that a random scanner has spoiled. Their games are random, so no habit of play helps."""

import json
from collections import Counter

import pytest

import gambett
from tests.narrative.abbreviated.books import GAME, ROWS, faults, shown
from tests.narrative.abbreviated.pages import LAYOUTS
from tests.narrative.abbreviated.scanner import book
from tests.support import run_gambett


def tally(seed, layout):
    text, played, _ = book(seed, layout, games=4)
    games, counts = gambett.translate(text), Counter()
    for number, moves in enumerate(played, 1):
        read = next((it.moves for it in games if it.title.startswith(f"GAME {number}.")), ())
        pairs = list(zip(read, moves, strict=False))
        right = [move for move, meant in pairs if move.uci[2:] == meant.uci()[2:]]
        silent = any(move.status.certain for move, _ in pairs if move not in right)
        certain = [move for move, _ in pairs if move.status.certain]
        counts.update(moves=len(moves), right=len(right), silent=silent, certain=len(certain))
        counts.update(certain_and_right=sum(move in right for move in certain))
    return counts


@pytest.mark.parametrize("layout", [each for each in LAYOUTS if each != "mixed"])
def test_spoiled_books_are_read_back(layout):
    first = LAYOUTS.index(layout)
    counts = tally(first, layout) + tally(first + len(LAYOUTS), layout)
    assert counts["right"] >= 0.7 * counts["moves"], counts
    assert counts["silent"] <= 2, counts


def test_where_each_page_is_taken_apart_otherwise_few_certain_moves_are_wrong():
    counts = tally(6, "mixed") + tally(13, "mixed")
    assert counts["right"] >= 0.5 * counts["moves"], counts
    assert counts["certain_and_right"] >= 0.85 * counts["certain"], counts


WITH_A_HABIT = """\
1. P to K4 P to QB4
2. Kt to KB3 P to Q3
3. E to Kt5 ch E to Q2
4. B t. B ch Q t. B
5. Castles Kt to KB3
6. R to K sq Kt to B3
7. P to B3 P to KKt3
8. P to Q4 P t. P
9. P t. P P to Q4
"""


def with_a_habit(games):
    return "".join(f"GAME {number}.\n\n{WITH_A_HABIT}\n" for number in range(1, games + 1))


def test_a_note_says_what_was_learned_and_a_confirmed_habit_needs_no_bracket():
    reading = gambett.translate(with_a_habit(4))
    (note,) = (each for each in reading.diagnostics if each.code == "scan-habits")
    assert '"E" for "B" 8 times' in note.message
    assert '"t" for "takes" 16 times' in note.message
    assert shown(reading[0].moves[4:8]) == "Bb5+ Bd7 Bxd7+ Qxd7"


def test_a_clean_book_hears_nothing_of_scanners():
    text = "".join(f"GAME {number}.\n\n{ROWS}\n" for number in range(1, 9))
    assert gambett.translate(text).diagnostics == ()


def test_a_heading_with_no_game_under_it_is_an_error():
    reading = gambett.translate(with_a_habit(3) + "GAME 4.\n\nssg ee mn\n")
    assert len(reading) == 3
    assert faults(reading).count("unread-game") == 1


def test_the_players_head_a_game():
    text = with_a_habit(2).replace("GAME 2.", "A. Brown v. C. Green.")
    tags = gambett.translate(text)[1].tags
    assert (tags["White"], tags["Black"]) == ("A. Brown", "C. Green")


def test_an_editor_rules_on_a_move_of_a_scan(tmp_path):
    path = tmp_path / "corrections.yaml"
    path.write_text("- {line: 11, text: P to Q4, move: e5, reason: So the errata.}")
    game = gambett.translate(with_a_habit(4), corrections=path)[0]
    assert (game.moves[-1].san, game.moves[-1].status) == ("e5", "decided")


def test_two_cores_give_what_one_does(tmp_path):
    notes = "The play is dull, and nobody could tell why it went on so long. " * 130
    path = tmp_path / "scan.txt"
    path.write_text(with_a_habit(3).replace("GAME", f"{notes}\n\nGAME"))
    one, two = (run_gambett("translate", path, "--format", "json", "-j", jobs) for jobs in (1, 2))
    assert one.stdout == two.stdout
    assert len(json.loads(one.stdout)["games"]) == 3


def test_a_table_of_contents_does_not_make_a_clean_book_a_scan():
    topics = ["Control of the Centre", "Traps", "A Classical Ending", "The Opposition"] * 3
    contents = "".join(f"{number}. {topic}\n\n" for number, topic in enumerate(topics, 1))
    preface = "These games were played at the club, and are given as they were taken down. " * 90
    games = f"GAME 1.\n\n{ROWS}\nGAME 2.\n\nNot played.\n"
    reading = gambett.translate(f"CONTENTS\n\n{contents}{preface}\n\n{games}")
    assert [shown(game.moves) for game in reading] == [GAME]
    assert reading.diagnostics == ()
