"""The desk, worked by real keys, clicks and touches."""

import json

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

import gambett
from gambett.review import parts
from tests.browser.sizes import DESKTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE
from tests.review.conftest import BLOTTED, ENDING
from tests.review.serving import command, decided, desk_for, serving
from tests.support import run_gambett, shared_path

_IS_READY = """
    return document.readyState === "complete" && document.getElementById("left").textContent
        && !document.querySelector("#decision[aria-busy], .busy, [name=after]:empty");
"""


class Editor:
    """Each step waits until the desk has answered."""

    def __init__(self, window, address, size=DESKTOP):
        self.window = window
        window.visit(address, size)
        self.wait()

    def wait(self):
        self.window.wait(lambda: self.window.run(_IS_READY))

    def press(self, *keys):
        for key in keys:
            self.window.press(key)
            self.wait()

    def enter(self, words):
        self.window.type(words)
        self.press("ENTER")

    def tap(self, selector, words=""):
        self.window.tap(selector, words)
        self.wait()

    def touch_square(self, name, kind="touch"):
        script = "return document.getElementById('board').getBoundingClientRect().toJSON()"
        box = self.window.run(script)
        across, down = ord(name[0]) - ord("a") + 0.5, 8.5 - int(name[1])
        point = (box["x"] + box["width"] * across / 8, box["y"] + box["height"] * down / 8)
        actions = ActionBuilder(self.window.driver, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*map(int, point)).pointer_down().pointer_up()
        actions.perform()
        self.window.settle()

    def go_to(self, words):
        """From doubt to doubt, until the desk says these words."""
        for _ in range(30):
            if words in self.shown:
                return
            self.press("n")
        pytest.fail(f"no doubt says {words!r}")

    def man_on(self, square):
        script = "return document.querySelector(arguments[0])?.getAttribute('href')"
        return self.window.run(script, f"#board [data-square={square}]")

    @property
    def shown(self):
        return self.window.text("#detail")

    @property
    def outcome(self):
        return self.window.text("#outcome")


@pytest.fixture
def address(desk):
    with serving(desk) as address:
        yield address


def test_doubts_are_settled_and_unsettled_by_keys_alone(browser, address, book, corrections):
    editor = Editor(browser, address)
    assert editor.shown.startswith("5. [Nfd2]")
    assert browser.violations() == []
    editor.press("2", "ENTER", "ENTER")
    assert editor.outcome == "Give a reason."
    editor.enter("The other knight.")
    assert editor.shown.startswith("6... [Qd7]")
    editor.press("m")
    editor.enter("Qe8")
    assert (editor.man_on("e8"), editor.man_on("d7")) == ("#black-queen", None)
    editor.enter("A slip.")
    assert (editor.outcome, browser.text("#left")) == ("Saved: play Qe8, on line 19.", "1 left")
    assert decided(book, corrections) == [("Nbd2", "The other knight."), ("Qe8", "A slip.")]
    editor.press("u")
    assert editor.shown.startswith("6... [Qd7]")
    editor.press("w", "END", "BACKSPACE")
    editor.enter("3")
    editor.enter("A worn figure.")
    assert decided(book, corrections)[1:] == [("Qd6", "A worn figure.")]
    assert "missing-position" in editor.shown
    assert browser.in_view("#save")


def test_an_unread_game_is_written_out_by_keys_alone(chromium, book, corrections):
    book.write_text(BLOTTED)
    with serving(desk_for(book, corrections)) as address:
        editor = Editor(chromium, address)
        editor.go_to("unread-game")
        editor.press("s")
        editor.enter("1. d4 d5")
        editor.enter("From the page.")
    assert decided(book, corrections) == [("d4", "From the page."), ("d5", "From the page.")]


def test_a_move_is_played_by_touch_on_a_phone(browser, address, book, corrections):
    editor = Editor(browser, address, PHONE)
    editor.touch_square("b1")
    editor.touch_square("d2")
    assert (editor.man_on("b1"), editor.man_on("f3")) == (None, "#white-knight")
    assert browser.violations() == []
    browser.type("By touch.")
    editor.tap("#save")
    assert decided(book, corrections) == [("Nbd2", "By touch.")]
    editor.tap("#undo")
    assert decided(book, corrections) == []


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE_SIDEWAYS], ids=str)
def test_all_is_in_reach_on_a_small_screen(chromium, address, book, corrections, size):
    editor = Editor(chromium, address, size)
    assert chromium.in_view(".words.current")
    for tool in ("Line", "Words", "Move", "Accept"):
        editor.tap("#tools button", tool)
        assert not chromium.overflows()
    editor.tap("#save")
    assert decided(book, corrections) == [("Nfd2", "Accepted as suggested.")]


def test_a_square_is_set_beside_the_printed_diagram(chromium, illustrated, corrections):
    with serving(desk_for(illustrated, corrections)) as address:
        editor = Editor(chromium, address)
        assert "illegal-move" in editor.shown
        chromium.wait(lambda: chromium.run("return document.getElementById('print').naturalWidth"))
        assert chromium.in_view("#print")
        editor.press("d")
        editor.touch_square("d1", "mouse")
        assert editor.man_on("d1") == "#black-rook"
        editor.press("ARROW_UP")
        assert editor.man_on("d1") == "#white-rook"
        assert chromium.violations() == []
        editor.press("ENTER")
        editor.enter("Under the blot.")
    (position,) = gambett.translate_file(illustrated, corrections=corrections).positions
    assert (position.fen.split()[0], position.status) == (ENDING, "decided")


def test_the_doubts_lead_through_every_part(chromium, book, corrections, monkeypatch):
    monkeypatch.setattr(parts, "LETTERS", 100)
    with serving(desk_for(book, corrections)) as address:
        editor, seen = Editor(chromium, address), []
        for key in "nnnp":
            editor.press(key)
            seen.append(editor.shown.split()[1])
        assert seen == ["[Qd7]", "missing-position", "[Nfd2]", "missing-position"]
        chromium.click("main a", "Before")
        chromium.wait(lambda: "Part 2 of 3" in chromium.text(".title-page"))


def test_the_page_follows_the_file_and_says_when_the_server_is_gone(chromium, desk, corrections):
    with serving(desk) as address:
        editor = Editor(chromium, address)
        entry = "  - {line: 19, text: Q-Q8, move: Qd6, reason: By hand.}\n"
        corrections.write_text(corrections.read_text() + entry)
        chromium.wait(lambda: chromium.text("#left") == "2 left")
        assert editor.shown.startswith("5. [Nfd2]")
        editor.wait()
    editor.press("ENTER")
    editor.enter("Too late.")
    assert "does not answer" in editor.outcome
    assert chromium.focused.get_property("value") == "Too late."


def test_beale_is_settled_and_nothing_is_lost_when_the_server_is_killed(chromium, corrections):
    beale = shared_path("sources/beale-1656.xml")
    printed = beale.read_bytes()
    corrections.write_text("# Begun by hand\n")
    chosen = "--corrections", corrections, "--lines", "900-1500"
    with command(beale, *chosen) as (process, address):
        editor = Editor(chromium, address)
        editor.press("ENTER", "ENTER")
        editor.press("w", "CONTROL+a")
        editor.enter("Black king to his rooks third house")
        editor.enter("The words.")
        editor.press("2", "ENTER")
        editor.enter("A candidate.")
        editor.go_to("line 1177")
        editor.press("l", "ARROW_UP", "ARROW_DOWN", "ENTER")
        editor.enter("The place.")
        editor.go_to("line 1410")
        editor.press("m")
        editor.enter("bxa1=R")
        editor.enter("Typed.")
        editor.go_to("line 1469")
        editor.touch_square("f1", "mouse")
        editor.touch_square("d1", "mouse")
        editor.enter("On the board.")
        assert editor.outcome == "Saved: play Rfd1, on line 1469."
        process.kill()

    games = json.loads(run_gambett("translate", beale, *chosen, "--format", "json").stdout)["games"]
    moves = (it for game in games for it in game["moves"] if not it.get("inherited"))
    assert [(it["san"], it["decision"]["reason"]) for it in moves if it["status"] == "decided"] == [
        ("e4", "Accepted as suggested."),
        ("Kh6", "The words."),
        ("Bg5#", "A candidate."),
        ("g4", "The place."),
        ("bxa1=R", "Typed."),
        ("Rfd1", "On the board."),
    ]
    assert corrections.read_text().startswith("# Begun by hand\n")
    assert beale.read_bytes() == printed
