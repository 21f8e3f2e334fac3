"""Books that a random scanner has spoiled. Their games are random too, so no habit of play helps."""

import json
from collections import Counter

import pytest

import gambett
from tests.narrative.abbreviated.books import ROWS, faults
from tests.narrative.abbreviated.scanner import LAYOUTS, book
from tests.support import run_gambett


def tally(seed):
    text, played = book(seed, games=4)
    games, counts = gambett.translate(text), Counter()
    for number, moves in enumerate(played, 1):
        (game, *_) = (each for each in games if each.title.startswith(f"GAME {number}."))
        pairs = list(zip(game.moves, moves, strict=False))
        right = [move for move, meant in pairs if move.uci[2:] == meant.uci()[2:]]
        silent = any(move.status.certain for move, _ in pairs if move not in right)
        counts.update(moves=len(moves), right=len(right), silent=silent)
    return counts


@pytest.mark.parametrize("layout", range(len(LAYOUTS)), ids=[it.__name__ for it in LAYOUTS])
def test_spoiled_books_are_read_back(layout):
    counts = sum(map(tally, (layout, layout + len(LAYOUTS))), Counter())
    assert counts["right"] >= 0.75 * counts["moves"], counts
    assert counts["silent"] <= 2, counts


def with_a_habit(games):
    """Each is the same game, in a book that prints E for B and t. for takes."""
    rows = ROWS.replace("BxB", "E t. E").replace("QxB", "Q t. E").replace("B-Q2", "E-Q2")
    return "".join(f"GAME {number}.\n\n{rows}\n" for number in range(1, games + 1))


def test_a_note_says_what_was_learned_and_a_confirmed_habit_needs_no_bracket():
    reading = gambett.translate(with_a_habit(4))
    (note,) = (each for each in reading.diagnostics if each.code == "scan-habits")
    assert '"E" for "B" 16 times' in note.message
    assert '"t" for "takes" 8 times' in note.message
    assert [move.san for move in reading[0].moves][5:8] == ["Bd7", "Bxd7+", "Qxd7"]
    assert all(move.status.certain for game in reading for move in game.moves[5:8])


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
    path.write_text("- {line: 7, text: Kt-KB3, move: Nh6, reason: So the errata.}")
    (game, _) = gambett.translate(with_a_habit(2), corrections=path)
    assert (game.moves[-1].san, game.moves[-1].status) == ("Nh6", "decided")


def test_two_cores_give_what_one_does(tmp_path):
    notes = "The play is dull, and nobody could tell why it went on so long. " * 130
    path = tmp_path / "scan.txt"
    path.write_text(with_a_habit(3).replace("GAME", f"{notes}\n\nGAME"))
    one, two = (run_gambett("translate", path, "--format", "json", "-j", jobs) for jobs in (1, 2))
    assert one.stdout == two.stdout
    assert len(json.loads(one.stdout)["games"]) == 3
