"""What is read round the moves of another notation, and what is refused."""

import io

import chess.pgn
import pytest

import gambett
from tests.support import run_gambett

RUY_LOPEZ = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6"
SPANISH = "1. P4R P4R 2. C3AR C3AD 3. A5C P3TD 4. A4T C3A 5. 0-0 A2R 6. T1R P4CD 7. A3C P3D"
SAN = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6"
BOOK = """PARTIDA NÚM. 12

Blancas: Alfa
Negras: Beta

 1. P4R      P4R
 2. C3AR     P3D
 3. P4D      A5C

Mejor era 3... PxP 4. CxP C3AR, con buen juego.

 4. PxP      AxC
 5. DxA      PxP

Y las negras abandonan.
"""


def shown(moves):
    return " ".join(it.san if it.status.certain else f"[{it.san}]" for it in moves)


def games(text, **choices):
    return [shown(game.moves) for game in gambett.translate(text, **choices)]


def codes(text, **choices):
    return [it.code for it in gambett.translate(text, **choices).diagnostics]


def test_headings_notes_and_results_are_read_and_quoted_as_printed():
    (game,) = gambett.translate(BOOK)
    assert shown(game.moves) == "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5"
    assert (game.title, game.result) == ("PARTIDA NÚM. 12", "1-0")
    assert (game.tags["White"], game.tags["Black"]) == ("Alfa", "Beta")
    noted = game.moves[5]
    assert (noted.text, noted.line) == ("A5C", 8)
    assert noted.comment.startswith("Mejor era 3... PxP 4. CxP C3AR")
    assert [shown(line) for line in noted.variations] == ["exd4 Nxd4 Nf6"]


@pytest.mark.parametrize("filler", ["", "A quiet evening went by without any play.\n\n" * 60])
def test_a_book_may_change_its_notation(filler):
    english = "1. P-K4 P-K4 2. N-KB3 N-QB3 3. B-N5 P-QR3 4. B-R4 N-B3 5. O-O B-K2 6. R-K1 P-QN4"
    scores = enumerate((f"{english} 7. B-N3 P-Q3", SAN, SPANISH), 1)
    assert games("".join(f"Game {n}\n\n{it}\n\n{filler}" for n, it in scores)) == [RUY_LOPEZ] * 3


def test_one_score_may_mix_descriptive_and_algebraic():
    assert games("1. P-K4 P-K4 2. Nf3 Nc6 3. B-Kt5 a6 4. Bxc6 QPxB") == [
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"
    ]


def test_later_moves_settle_an_earlier_one():
    assert games("1. P4R P4R 2. P3A C3AD 3. D4T") == ["e4 e5 c3 Nc6 Qa4"]
    assert {*gambett.translate("1. P4R P4R 2. P3A")[0].moves[2].candidates} == {"c3", "f3"}


@pytest.mark.parametrize(
    ("text", "printed", "spoiled", "move"),
    [
        (SPANISH, "A2R", "A3R", "Be7"),
        (SPANISH, "A2R", "A2K", "Be7"),
        (SPANISH, "T1R", "TIR", "Re1"),
        (SPANISH, "A4T", "A4%", "Ba4"),
        (SAN, "Re1", "Rel", "Re1"),
        (SAN, "Nc6", "Nc5", "Nc6"),
    ],
)
def test_a_spoiled_move_is_bracketed_and_the_game_goes_on(text, printed, spoiled, move):
    assert games(text.replace(printed, spoiled)) == [RUY_LOPEZ.replace(move, f"[{move}]")]


@pytest.mark.parametrize("text", [SPANISH, SAN])
def test_a_scan_may_give_one_column_after_the_other(text):
    rows = [*zip(*[iter(text.split())] * 3, strict=True)]
    columns = ("\n".join(f"{row[0]} {row[side]}" for row in rows) for side in (1, 2))
    assert games("\n\n".join(columns)) == [RUY_LOPEZ]


def test_a_correction_may_mend_the_words(tmp_path):
    (path := tmp_path / "errata.yaml").write_text(
        "format_version: 1\ncorrections:\n  - {line: 1, text: P3A, read: P3AR, reason: errata}\n"
    )
    assert games("1. P4R P4R 2. P3A", corrections=path) == ["e4 e5 [f3]"]


def test_two_languages_that_both_replay_leave_the_move_open():
    text = "1. e4 e5 2. Pf3"
    assert gambett.translate(text)[0].moves[2].candidates == ("f3", "Nf3")
    assert "which-language" in codes(text)
    assert games(text, language="nl") == ["e4 e5 Nf3"]
    assert games(text, language="en") == ["e4 e5 f3"]


def test_spaces_that_allow_two_cuts_leave_both_moves_open():
    fen = "3r3k/p2q4/8/8/8/4B3/8/K7 w - - 0 1"
    first, second = gambett.translate("1. F pr. P T D 1 R", fen=fen)[0].moves
    assert not first.status.certain
    assert {*second.candidates} == {"Qe8", "Re8"}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("1. 5254 5755 2. 7163 2836", None),
        ("1. e4 e5 2. Кf3 Кc6 3. Сb5 a6", None),
        ("1. e4 e5 2. Hf3 Hc6 3. Fb5 a6 4. Fa4 Hf6", None),
        ("1, P e4  P e5\n2, O f3  O c6\n3, N c4  N c5\n4, L e2  O f6", None),
        (SPANISH, "en"),
    ],
)
def test_an_unknown_notation_is_an_error_and_no_game(text, language):
    assert (games(text, language=language), codes(text, language=language)) == (
        [],
        ["unknown-notation"],
    )


@pytest.mark.parametrize(
    "diagram",
    [
        "".join(f"{n} a{n} b{n} c{n} d{n} e{n} f{n} g{n} h{n}\n" for n in "87654321"),
        "".join(
            f"{8 - at} {row}\n"
            for at, row in enumerate(
                str(chess.Board("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R")).split("\n")
            )
        ),
    ],
    ids=["names of squares", "men"],
)
def test_a_diagram_and_its_coordinates_are_no_moves(diagram):
    text = f"1. e4 e5 2. Nf3 Nc6\n\n{diagram}  a b c d e f g h\n\n3. Bb5 a6"
    assert games(text) == ["e4 e5 Nf3 Nc6 Bb5 a6"]


def test_a_square_that_a_sentence_names_is_no_move():
    (game,) = gambett.translate("1. e4 e5 2. Nf3\n\nIt was better to hold d4 and f4.\n\n2... Nc6")
    assert shown(game.moves) == "e4 e5 Nf3 Nc6"
    assert not any(move.variations for move in game.moves)


def test_pgn_keeps_its_comments_and_every_variation():
    pgn = (
        '[Event "A trial"]\n[Result "1-0"]\n\n1. e4 {Not 1. P-Q4 (d4).} e5 2. Nf3 $1 Nc6 (2... d6\n'
        "3. d4 (3. Bc4 Be7 (3... h6)) 3... exd4) (2... Nf6 {sharp} 3. d4 (3. Nxe5)) 3. Bb5 1-0\n"
    )
    (game,) = gambett.translate(pgn)
    bare = [
        each.accept(chess.pgn.StringExporter(headers=False, comments=False, columns=None))
        for each in (game.to_pgn(), chess.pgn.read_game(io.StringIO(pgn)))
    ]
    assert bare[0] == bare[1]
    assert game.moves[0].comment == "Not 1. P-Q4 (d4)."


def test_an_unknown_language_is_refused_with_the_known_ones():
    done = run_gambett("translate", "--text", SAN, "--language", "xx")
    assert done.returncode == 2
    assert "no language called 'xx': choose from en, de, es" in done.stderr


def test_a_word_before_a_number_is_no_algebraic_move():
    note = "Se 3... C3A, allora 4. DxPA matto."
    (game,) = gambett.translate(f"1. P4R P4R 2. A4A C3AD 3. D5T P3CR\n\n{note}\n\n4. D3A")
    assert [shown(line) for line in game.moves[5].variations] == ["Nf6 Qxf7#"]


def test_a_player_may_be_called_white():
    (game,) = gambett.translate(f"Partida 1\nBlancas: Alfa\nNegras: Blanco Beta\n\n{SPANISH}")
    assert (shown(game.moves), game.tags["Black"]) == (RUY_LOPEZ, "Blanco Beta")


def test_explain_shows_the_words_of_the_notation():
    assert "A  PIECE       bishop" in run_gambett("explain", "C3AR").stdout


@pytest.mark.parametrize("tags", ["", '[Event "A trial"]\n\n'])
@pytest.mark.parametrize(
    "moves",
    [
        "1. e4 $1 e5 (1... c5 2. Nf3) 2. Nf3 $2 $14 Nc6 *",
        "1. P-K4 $1 P-K4 (1... P-QB4 2. N-KB3) 2. N-KB3 $2 $14 N-QB3 *",
    ],
)
def test_a_glyph_of_pgn_is_a_mark_and_no_number(tags, moves):
    (game,) = gambett.translate(tags + moves)
    assert shown(game.moves) == "e4 e5 Nf3 Nc6"
    assert [move.mark for move in game.moves] == ["!", "", "?", ""]
