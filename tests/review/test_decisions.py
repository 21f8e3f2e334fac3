import chess
import pytest

import gambett
from gambett.corrections.editor import load_corrections
from tests.review.conftest import BLOTTED, ENDING, SIGNED
from tests.review.serving import Tab, decided, desk_for

KNIGHT, QUEEN = "5. [Nfd2]", "6... [Qd7]"
WHY = "As the context shows."
KINGS = "6k1/p7/8/8/8/8/P7/6K1 w - - 0 21"


def left(tab):
    return sum(part["doubts"] for part in tab.sheet["parts"])


def test_the_first_doubt_comes_up_and_then_the_next(tab):
    assert (tab.sheet["choose"], left(tab)) == (tab.id_of(KNIGHT), len(tab.data["doubts"]))
    tab.decide("move", move="Nbd2")
    assert tab.sheet["choose"] == tab.id_of(QUEEN)
    assert tab.sheet["notice"] == "Saved: play Nbd2, on line 7."


def test_only_the_suggestion_needs_no_reason(tab, book, corrections):
    assert tab.decide("move", reason=" ", move="Nbd2") == (422, "give a reason")
    assert tab.decide("move", reason="", move="f3d2") is None
    assert tab.decide("accept", reason="") is None
    accepted = "Accepted as suggested."
    assert decided(book, corrections) == [("Nfd2", accepted), ("Qd7", accepted)]


def test_mended_words_are_read_again(tab, book, corrections):
    assert tab.offer(QUEEN)["tools"]["words"] == {"text": "Q-Q8"}
    tab.decide("words", QUEEN, words="Q-K1")
    assert decided(book, corrections) == [("Qe8", WHY)]


def test_a_notes_line_is_moved_whatever_its_number(tab, book, corrections):
    (game,) = tab.offer("5... a6")["tools"]["place"]["games"]
    places = tab.ask("/places", **tab.choice("5... a6"), game=game["index"]).json
    assert [it["label"] for it in places if it["present"]] == ["5. Nfd2"]
    after = next(it["after"] for it in places if it["label"] == "4. d3")
    assert tab.decide("place", "5... a6", game=game["index"], after=after) is None
    game = gambett.translate_file(book, corrections=corrections)[0]
    lines = {it.san: [move.san for move in line] for it in game.moves for line in it.variations}
    assert (lines, game.complete) == ({"d6": ["a6", "a4", "h6"]}, True)


def test_a_game_is_made_to_go_on_from_another_place(book, corrections):
    book.write_text(SIGNED)
    tab = Tab(desk_for(book, corrections))
    second, first = tab.offer("3. d4")["tools"]["place"]["games"]
    assert [(it["title"], it["present"]) for it in (first, second)] == [
        ("Gambett I", True),
        ("Gambett II", False),
    ]
    places = tab.ask("/places", **tab.choice("3. d4"), game=second["index"]).json
    after = next(it["after"] for it in places if it["label"] == "3... Bc5")
    assert tab.decide("place", "3. d4", game=second["index"], after=after) is None
    moves = gambett.translate_file(book, corrections=corrections)[2].moves
    assert [move.san for move in moves[4:]] == ["Bc4", "Bc5", "d4", "exd4"]


def test_a_game_is_given_its_position(tab, book, corrections):
    assert (
        "not a legal position" in tab.decide("position", "missing-position", fen="8/" * 7 + "8")[1]
    )
    tab.decide("position", "missing-position", fen=KINGS)
    game = gambett.translate_file(book, corrections=corrections)[2]
    assert [move.san for move in game.moves] == ["Kf2", "Kf7", "Ke3", "Ke6"]


def test_an_unread_game_is_written_out(book, corrections):
    book.write_text(BLOTTED)
    tab = Tab(desk_for(book, corrections))
    status, words = tab.decide("score", "unread-game", moves="1. d4 d5 2. Ke3")
    assert (status, "Ke3" in words, decided(book, corrections)) == (422, True, [])
    assert tab.decide("score", "unread-game", moves="d4 d5\nc4") is None
    assert decided(book, corrections) == [("d4", WHY), ("d5", WHY), ("c4", WHY)]
    assert "unread-game" not in [note["code"] for note in tab.data["notes"]]


def test_a_passage_is_left_out_only_at_an_error(tab):
    assert tab.decide("skip", KNIGHT) == (422, "that cannot be decided here")
    assert tab.decide("skip", "missing-position") is None
    assert left(tab) == 2


def test_setting_a_square_clears_the_moves_that_hung_on_it(illustrated, corrections):
    tab = Tab(desk_for(illustrated, corrections))
    assert "d1" in tab.offer("doubtful-position")["tools"]["position"]["doubts"]
    assert tab.decide("position", "doubtful-position", fen=ENDING) is None
    assert left(tab) == 0
    (position,) = gambett.translate_file(illustrated, corrections=corrections).positions
    assert (chess.Board(position.fen).board_fen(), position.status) == (ENDING, "decided")


@pytest.mark.parametrize(
    ("tool", "fields", "message"),
    [
        ("move", {"move": "Ke5"}, "Ke5 is not a legal move here"),
        ("move", {"move": "Nd2"}, "Nd2 may be more than one move here"),
        ("move", {"move": "--"}, "-- is not a legal move here"),
        ("move", {}, "name a move"),
        ("words", {"words": " Kt-Q2 "}, "the words are as they are printed"),
        ("place", {"game": "0", "after": "e4 what"}, "`what` is not a move in SAN"),
        ("place", {"game": "0", "after": "d4 d5"}, "lead to no place"),
        ("place", {"game": "7"}, "that cannot be decided here"),
        ("juggle", {}, "that cannot be decided here"),
    ],
)
def test_what_cannot_hold_is_refused_and_not_written(tab, corrections, tool, fields, message):
    before = corrections.read_text()
    status, said = tab.decide(tool, KNIGHT, **fields)
    assert (status, corrections.read_text()) == (422, before)
    assert message in said


def test_any_reason_and_name_come_back_as_written(book, corrections):
    reason = 'So: "ſ" # \\ {a} \x07 </script>'
    Tab(desk_for(book, corrections, by="The editor: 2")).decide("move", reason=reason, move="Nbd2")
    (entry,) = load_corrections(corrections).entries
    assert (entry.reason, entry.by) == (reason, "The editor: 2")


def test_a_second_thought_overrules_the_first_and_undo_brings_that_back(tab, book, corrections):
    empty = corrections.read_text()
    tab.decide("move", reason="First.", move="Nbd2")
    first = corrections.read_text()
    assert tab.decide("move", "5. [Nbd2]", reason="Second.", move="Nfd2") is None
    assert decided(book, corrections) == [("Nfd2", "Second.")]
    assert "First." in corrections.read_text()
    tab.undo()
    assert corrections.read_text() == first
    tab.undo()
    assert (corrections.read_text(), tab.sheet["undo"]) == (empty, None)
    assert tab.sheet["choose"] == tab.id_of(KNIGHT)


def test_two_tabs_lose_nothing_of_each_other(desk, tab, book, corrections):
    second, third = Tab(desk), Tab(desk)
    tab.decide("move", KNIGHT, reason="One.", move="Nbd2")
    assert second.decide("move", QUEEN, reason="Two.", move="Qd6") is None
    assert third.decide("move", KNIGHT, reason="Three.", move="Nfd2")[0] == 409
    assert tab.undo()[0] == 409
    assert decided(book, corrections) == [("Nbd2", "One."), ("Qd6", "Two.")]


def test_an_edit_by_hand_is_read_and_kept(tab, book, corrections):
    tab.decide("move", KNIGHT, move="Nbd2")
    own = "  # Seen in the library\n  - {line: 19, text: Q-Q8, move: Qd6, reason: By hand.}\n"
    corrections.write_text("# Notes\n" + corrections.read_text() + own)
    assert tab.ask("/state").json["proof"] != tab.sheet["state"]["proof"]
    assert tab.undo() is None
    assert corrections.read_text() == "# Notes\nformat_version: 1\ncorrections:\n" + own
    assert tab.id_of("6... [Qd6]") not in tab.data["doubts"]


def test_an_entry_changed_by_hand_is_not_undone(tab, corrections):
    tab.decide("move", KNIGHT, move="Nbd2")
    corrections.write_text(changed := corrections.read_text().replace(WHY, "A better reason."))
    assert tab.undo() == (409, "nothing was undone: the entry has been changed by hand")
    assert corrections.read_text() == changed


def test_nothing_is_written_while_the_file_is_broken(tab, corrections):
    good = corrections.read_text()
    corrections.write_text(broken := good + "  - line: [\n")
    assert "not valid YAML" in tab.ask("/state").json["fault"]
    assert "not valid YAML" in tab.decide("accept")[1]
    assert corrections.read_text() == broken
    corrections.write_text(good)
    assert tab.decide("accept") is None


def test_an_earlier_file_is_overruled_and_never_written(book, corrections, tmp_path):
    errata = "- {line: 7, text: Kt-Q2, move: Nfd2, reason: The printer's.}\n"
    (earlier := tmp_path / "errata.yaml").write_text(errata)
    tab = Tab(desk_for(book, corrections, earlier=load_corrections(earlier)))
    assert tab.decide("move", KNIGHT, move="Nbd2") is None
    assert decided(book, [earlier, corrections]) == [("Nbd2", WHY)]
    assert earlier.read_text() == errata
