import chess
import pytest

from gambett.corrections.suggest import with_suggestions
from gambett.export import render
from tests.export.html.browser import visit
from tests.export.made import BLACK_BEGINS, HOSTILE, SAMPLE, UNREAD, game, line, reading, saying

PAGE = render([with_suggestions(SAMPLE)], "html")
TOUR = """
    see("linked", state());
    click("a.words", "Then comes the Bishop"); see("words", state());
    press("ArrowLeft"); see("left", state());
    press("ArrowRight", "ArrowRight"); see("right", state());
    press("ArrowDown", "ArrowRight"); see("variation", state());
    press("Escape"); see("escaped", state());
    click("#move-list a", "Qxf2#"); see("move", state());
    click("#move-list a", "e6");
    const doubts = [];
    for (let i = 0; i < 5; i++) { press("n"); doubts.push(location.hash); }
    see("doubts", doubts); see("doubt", state());
    click("#detail button", "h3"); see("tried", state());
    press("]"); see("game", one("#game-title").textContent);
    const corner = () => one("#board [data-square=a1]").getAttribute("x");
    const before = corner(); press("f"); see("flip", [before, corner()]);
    one(".term").dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
    see("gloss", one("#gloss").hidden ? "" : one("#gloss").textContent);
    see("download", [one("#download").download, one("#download").protocol]);
    see("fetched", performance.getEntriesByType("resource").length);
    dispatchEvent(new Event("beforeprint")); see("diagrams", all(".score .diagram").length);
"""


def men_after(sans, fen=BLACK_BEGINS):
    board = chess.Board(fen)
    for san in sans.split():
        board.push_san(san)
    return {
        chess.square_name(
            square
        ): f"#{chess.COLOR_NAMES[man.color]}-{chess.piece_name(man.piece_type)}"
        for square, man in board.piece_map().items()
    }


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    return visit(tmp_path_factory.mktemp("tour"), PAGE, TOUR, fragment="#g1-2b")


def test_a_link_opens_its_move(seen):
    assert seen["linked"]["men"] == men_after("e6 a3 Qf6")
    assert seen["linked"]["words"] == "Black brings out his Queen"


def test_clicking_the_words_shows_the_position_with_the_move_drawn(seen):
    shown = seen["words"]
    assert shown["men"] == men_after("e6 a3 Qf6 b3 Bc5")
    assert (shown["link"], shown["listed"], shown["arrows"]) == ("#g1-3b", "#g1-3b", 1)


def test_clicking_the_move_marks_its_words(seen):
    assert seen["move"]["words"] == "the Queen gives mate"
    assert "gracious mate" in seen["move"]["detail"]


def test_arrow_keys_step(seen):
    assert seen["left"]["men"] == men_after("e6 a3 Qf6 b3")
    assert seen["right"]["men"] == men_after("e6 a3 Qf6 b3 Bc5 h3")


def test_a_variation_is_entered_and_left(seen):
    assert seen["variation"]["men"] == men_after("e6 a3 Qf6 b3 Bc5 e3 Nc6")
    assert (seen["variation"]["link"], seen["escaped"]["link"]) == ("#g1-4w-v1-4b", "#g1-4w")


def test_next_doubt_visits_moves_and_unread_words_and_goes_round(seen):
    assert seen["doubts"] == ["#g1-2w", "#g1-3w", "#g1-4w", "#b1-note1", "#g1-2w"]


def test_a_candidate_can_be_tried_and_changes_the_entry(seen):
    assert (seen["doubt"]["arrows"], seen["tried"]["men"]) == (2, men_after("e6 h3"))
    assert "move: a3\n" in seen["doubt"]["entry"]
    assert seen["tried"]["entry"] == seen["doubt"]["entry"].replace("a3", "h3")


def test_the_rest_of_the_desk(seen):
    assert seen["game"] == "CHAP. II. A game that breaks off."
    assert seen["flip"] == ["0", "315"]
    assert seen["gloss"].lower().startswith("house: ")
    assert seen["download"] == ["book.pgn", "blob:"]
    assert (seen["fetched"], seen["diagrams"]) == (0, 2)


def test_the_board_knows_castling_promotion_and_taking_in_passing(tmp_path):
    sans = "e4 d5 e5 f5 exf6 Nc6 fxg7 Be6 gxh8=N Qd7 Nf3 O-O-O Be2 a6 O-O"
    page = render([reading(game(*line(sans)))], "html")
    seen = visit(tmp_path, page, 'click("[data-action=end]"); see("end", state());')
    assert seen["end"]["men"] == men_after(sans, chess.STARTING_FEN)


def test_a_narrow_screen_keeps_the_words_and_the_board_in_view(tmp_path):
    script = """
        const box = (selector) => one(selector).getBoundingClientRect();
        see("overflow", document.documentElement.scrollWidth > innerWidth);
        see("board", box("#board").width > 150 && box("#board").bottom <= innerHeight);
        const words = box("a.words.current");
        see("words", words.top > 0 && words.bottom < box("#desk").top);
    """
    seen = visit(tmp_path, PAGE, script, fragment="#g2-1w", size="500,700")
    assert seen == {"overflow": False, "board": True, "words": True}


def test_markup_in_a_book_stays_text(tmp_path):
    page = render([reading(saying(HOSTILE), text="A chapter.\n" + HOSTILE)], "html")
    script = 'press("ArrowRight"); see("all", [document.title, all("img").length, state().detail]);'
    title, images, detail = visit(tmp_path, page, script)["all"]
    assert (title, images) == ("book.txt", 0)
    assert "<img src=x onerror=alert(1)> &amp; {{ 7*7 }}" in detail


def test_a_text_with_no_game_still_leads_to_its_errors(tmp_path):
    page = render([reading(remarks=[UNREAD])], "html")
    script = 'press("ArrowRight", "n"); see("link", location.hash);'
    assert visit(tmp_path, page, script) == {"link": "#b1-note1"}
