"""A lexicon file in the abbreviated dialect, and in headings, odds and results."""

import pickle
import random
import re

import pytest

import gambett
from gambett.explain import explain
from gambett.lexicon.own_file import load_lexicon
from tests.narrative.abbreviated.typesetter import random_game, typeset
from tests.narrative.reading import faults, game
from tests.support import run_gambett

OWN = """\
format_version: 1
spellings:
  Kn: knight
  Cav: knight
  Ross: Cav
  L: B
  chq: check
  nt: takes
synonyms:
  Springer: horse
  Dame: queen
  Bauer: pawn
  Feld: house
  nimmt: slay
  castelt: castles
  aufg: resigns
  gibt auf: resigns
  gewinnt: wins
  triumph: win
  remis: drawn
  Weiss: white
  Schwarz: black
  Partie: game
  Turnier: tournament
  gegen: versus
  Entferne: remove
ignore: [flugs, mit Recht]
"""
OPENING = "1. P-K4 P-K4 2. Kn-KB3 Kn-QB3"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("own") / "words.yaml"
    path.write_text(OWN)
    return path


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1. Cav. to K. B. 3d", "Nf3"),
        ("1. K. Kn. to B's 3d", "Nf3"),
        ("1. Springer to K. B. 3d", "Nf3"),
        ("1. SPRINGER TO K. B. 3D", "Nf3"),
        ("1. Ross to K. B's 3d Feld", "Nf3"),
        ("1. P. to Q. Cav's 3d", "b3"),
        ("1. P. to Dames 4th", "d4"),
        ("1. P-QKn3 P-KN3 2. L-Kn2 Kn-KL3 3. LxKn", "b3 g6 Bb2 Nf6 Bxf6"),
        ("1. P-K4 P-Q4 2. P nimmt P Q nt. P 3. Kn-QB3 Q-K4chq", "e4 d5 exd5 Qxd5 Nc3 Qe5+"),
        ("1. P-K4 P-Q4 2. PntP", "e4 d5 exd5"),
        (f"{OPENING} 3. L-L4 L-L4 4. Castelt", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"),
        ("1. P. flugs to K. 4th mit Recht   P. flugs. to K. flugs flugs 4th", "e4 e5"),
    ],
)
def test_a_score_is_read_with_own_words(path, text, moves):
    assert game(text, lexicon=path, dialect="abbreviated") == moves
    assert game(text, lexicon=path) == moves
    assert not faults(text, lexicon=path)


@pytest.mark.parametrize("seed", range(20))
def test_any_layout_is_read_back(path, seed):
    chance = random.Random(seed)
    moves = random_game(chance, 30)
    own = {"Kt": "Cav", "takes": "nt", "Castles": "Castelt"}
    text = re.sub("|".join(own), lambda word: own[word[0]], typeset(chance, moves))
    (read,) = gambett.translate(text, lexicon=path)
    assert [move.uci for move in read.moves] == [move.uci() for move in moves], text


def test_a_score_in_own_abbreviations_may_begin_late(path):
    fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 6"
    assert game("6. P. to K. Cav's 3d.    P. to Q. Cav's 3d.", lexicon=path, fen=fen) == "g3 b6"


def test_a_check_in_own_words_is_held_against_the_board(path):
    assert faults("1. P-K4 chq P-K4", lexicon=path)


def test_the_output_keeps_the_printed_letters_and_their_places(path):
    text = "1. Springer to K. B. 3d    Cav. to K. B. 3d\n2. P. to Q. 4th            Kn-Kn5\n"
    (read,) = gambett.translate(text, lexicon=path)
    printed = ["Springer to K. B. 3d", "Cav. to K. B. 3d", "P. to Q. 4th", "Kn-Kn5"]
    assert [move.text for move in read.moves] == printed
    assert [text[slice(*move.span)] for move in read.moves] == printed


@pytest.mark.parametrize(
    ("words", "result"),
    [
        ("3. Aufg.", "0-1"),
        ("\n\nSchwarz gibt auf.", "1-0"),
        ("\n\nAnd Weiss gewinnt.", "1-0"),
        ("\n\nAnd Black triumphs.", "0-1"),
        ("\n\nRemis.", "1/2-1/2"),
        ("\n\nAnd Black triumphing.", "*"),
    ],
)
def test_a_result(path, words, result):
    (read,) = gambett.translate(f"{OPENING} {words}", lexicon=path)
    assert (len(read.moves), read.result) == (4, result)


def test_a_heading_is_understood_and_quoted_as_printed(path):
    text = f"Partie I.\n\nSpringer gegen Mr. Weiss\n\nWiener Turnier, 1873.\n\n{OPENING}"
    (read,) = gambett.translate(text, lexicon=path)
    assert read.title == "Partie I."
    tags = [read.tags[tag] for tag in ("White", "Black", "Event")]
    assert tags == ["Springer", "Weiss", "Wiener Turnier"]


def test_the_heads_of_the_columns_say_who_begins(path):
    assert game("Schwarz.     Weiss.\n1. P-K4      P-QB4\n", lexicon=path) == "e5 c4"


@pytest.mark.parametrize(
    "moves", ["1. P-K4 P-K4", "White king's pawn two houses\nBlack the same\n"]
)
@pytest.mark.parametrize("man", ["Queen's Springer", "Q. Cav."])
def test_odds(path, man, moves):
    (read,) = gambett.translate(f"Entferne White's {man} from the board.\n\n{moves}", lexicon=path)
    assert read.fen.startswith("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w")


def test_prose_in_own_words_is_left_to_prose(path):
    text = "Play your King's Bauer two houses. He plays his Dame's Bauer two houses. "
    reading = gambett.translate(f"{text}Then your Bauer nimmt his Bauer.", lexicon=path)
    assert [move.san for move in reading[0].moves] == ["e4", "d5", "exd5"]


def test_a_word_of_the_notation_keeps_its_meaning_there(tmp_path):
    (tmp_path / "words.yaml").write_text("format_version: 1\nspellings: {b: black}\nignore: [p]")
    assert game("1. P-K4 P-K4 2. B-B4", lexicon=tmp_path / "words.yaml") == "e4 e5 Bc4"


def test_corrections_and_own_words_go_together(path, tmp_path):
    fixes = tmp_path / "fixes.yaml"
    fixes.write_text(
        "format_version: 1\ncorrections:\n"
        "  - {line: 1, text: Kn-KB9, read: Cav-KB3, reason: A slip.}\n"
    )
    (read,) = gambett.translate("1. Kn-KB9 Kn-KB3", lexicon=path, corrections=fixes)
    moves = [(move.san, move.status, move.text) for move in read.moves]
    assert moves == [("Nf3", "decided", "Kn-KB9"), ("Nf6", "stated", "Kn-KB3")]


def test_one_phrase(path):
    assert gambett.parse_move("Cav. nt. Q.", lexicon=path) == gambett.parse_move("Kt. takes Q.")
    lexicon = pickle.loads(pickle.dumps(load_lexicon(path)))
    lines = explain("Cav. to K. B. 3d", lexicon=lexicon).splitlines()
    assert (lines[1].split()[:2], lines[-1].strip()) == (["Cav.", "PIECE"], "Nf3")


def test_many_files_at_once(path, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text("1. Cav. to K. B. 3d")
    books = sorted(tmp_path.glob("*.txt"))
    done = run_gambett("translate", *books, "--lexicon", path, "--jobs", 2, "--format", "san")
    assert (done.returncode, done.stdout.count("1. Nf3")) == (0, 2)
