from gambett.parse.engine import Parser


class Counts:
    def start(self, children):
        return [str(leaf) for leaf in children[0].scan_values(lambda _: True)]


def test_phrases_with_the_same_terminals_keep_their_own_values():
    parser = Parser("reference", Counts)
    for number in ("3", "14"):
        assert parser.whole([("GAME", "gambit"), ("NUMBER", number)]) == ["gambit", number]


def test_the_longest_beginning_ends_before_a_foreign_terminal():
    symbols = [("GAME", "game"), ("NUMBER", "2"), ("PIECE", "rook"), ("GAME", "game")]
    assert Parser("reference", Counts).longest(symbols) == (["game", "2"], 2)
    assert Parser("reference", Counts).longest(symbols[2:]) == (None, 0)
