import chess

from gambett.export.merged.books import book_of
from gambett.export.merged.tree import merge
from gambett.records import replace
from tests.export.made import MATE, game, line
from tests.export.merged.shelf import GAMES


def at(tree, sans):
    node = tree.root
    for san in sans.split():
        (node,) = (child for child in node.children if child.best.move.san == san)
    return node


def test_the_most_played_move_comes_first_and_the_oldest_book():
    (tree,) = merge(GAMES)
    assert [child.line() for child in tree.root.children] == ["1. e4", "1. [d4]"]
    names = [book_of(telling.game).name for telling in at(tree, "e4").tellings]
    assert names == [*["Olde 1600"] * 2, *["Newe 1750"] * 3, "book.txt"]


def test_a_move_is_bracketed_unless_some_game_is_sure_of_it():
    (tree,) = merge(GAMES)
    gambit = at(tree, "e4 e5 f4")
    assert gambit.line() == "1. e4 e5 2. f4"
    assert [telling.move.status for telling in gambit.tellings] == ["ambiguous", "stated"]
    assert [telling.after_doubt for telling in gambit.children[0].tellings] == [True, False]


def test_variations_are_lines_of_the_tree():
    (tree,) = merge(GAMES)
    (telling,) = at(tree, "e4 e5 Nf3 d6 d4").tellings
    assert (telling.game.title, telling.in_variation, telling.is_last) == ("First play", True, True)


def test_a_game_that_repeats_its_move_to_begin_a_variation_counts_once():
    e4, e5 = line("e4 e5")
    (tree,) = merge([game(replace(e4, variations=((e4, e5),)))])
    assert [len(node.tellings) for node in at(tree, "e4 e5").path()] == [1, 1]


def test_a_transposition_is_noted_where_the_lines_meet():
    (tree,) = merge([game(*line("d4 d5 Nf3 e6")), game(*line("Nf3 d5 d4 e6"))])
    met = at(tree, "d4 d5 Nf3")
    assert [twin.line() for twin in met.transpositions] == ["1. Nf3 d5 2. d4"]
    assert (len(met.children[0].twins), met.children[0].transpositions) == (1, [])


def test_a_repetition_or_a_lost_right_to_castle_is_no_transposition():
    lines = ["Nf3 Nf6 Ng1 Ng8 Nf3", "e4 e5", "e3 e6 Ke2 Ke7 Ke1 Ke8 e4 e5"]
    (tree,) = merge(game(*line(sans)) for sans in lines)
    assert not any(node.twins for node in tree.root.walk())


def test_each_starting_position_has_a_tree_and_the_usual_one_is_first():
    trees = merge([MATE, replace(MATE), GAMES[0]])
    assert [(tree.fen, len(tree.games)) for tree in trees] == [
        (chess.STARTING_FEN, 1),
        (MATE.fen, 2),
    ]


def test_in_undated_books_the_game_played_first_comes_first():
    games = [game(*line("e4"), tags={"Date": f"{year}.??.??"}) for year in (1895, "????", 1883)]
    (tree,) = merge(games)
    assert [telling.game for telling in at(tree, "e4").tellings] == [games[2], *games[:2]]
