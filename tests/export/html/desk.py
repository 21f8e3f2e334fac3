"""What the edition's desk shows, and the data from which it does."""

import json

import chess
import lxml.html


def men_shown(browser):
    return browser.run("""return Object.fromEntries([...document.querySelectorAll("#board use")]
        .map((man) => [man.dataset.square, man.getAttribute("href")]))""")


def men_after(sans, fen=chess.STARTING_FEN):
    board = chess.Board(fen)
    for san in sans.split():
        board.push_san(san)
    return {
        chess.square_name(at): f"#{chess.COLOR_NAMES[man.color]}-{chess.piece_name(man.piece_type)}"
        for at, man in board.piece_map().items()
    }


def data_of(page):
    """Each game, move and note in the page's data, by its id."""
    data = json.loads(lxml.html.fromstring(page).get_element_by_id("data").text)
    moves = [move for game in data["games"] for move in game["moves"]]
    return {each["id"]: each for each in (*data["games"], *moves, *data["notes"])}


def count(browser, selector):
    return browser.run("return document.querySelectorAll(arguments[0]).length", selector)
