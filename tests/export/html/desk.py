"""What the edition's desk shows, for tests in a browser."""

import chess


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


def count(browser, selector):
    return browser.run("return document.querySelectorAll(arguments[0]).length", selector)
