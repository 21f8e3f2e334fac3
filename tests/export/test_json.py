import json

import pytest

from gambett.errors import InputError
from gambett.export import render
from tests.export.made import HOSTILE, SAMPLE, TEXT, reading, saying


def test_the_contract():
    output = json.loads(render([SAMPLE], "json"))
    mate, broken = output["games"]
    assert output["format_version"] == 1
    assert (mate["source"], mate["result"], mate["fen"].split()[1]) == ("book.txt", "0-1", "b")
    assert (mate["complete"], broken["complete"]) == (True, False)
    start = TEXT.index("White answers")
    assert mate["moves"][1] == {
        "san": "a3",
        "uci": "a2a3",
        "status": "ambiguous",
        "candidates": ["a3", "h3"],
        "text": "White answers with a Rook's pawn",
        "line": 3,
        "span": [start, start + 32],
        "box": None,
        "page": None,
        "inherited": False,
        "untold": False,
        "explanation": "either Rook's pawn fits",
        "comment": "",
        "mark": "",
        "ruling": "",
        "decision": None,
        "variations": [],
    }
    assert [[m["san"] for m in line] for line in mate["moves"][5]["variations"]] == [["e3", "Nc6"]]
    (diagnostic,) = output["diagnostics"]
    wanted = {"severity": "error", "code": "unread-move", "source": "book.txt", "line": 9}
    assert diagnostic.items() >= {**wanted, "column": 41, "message": "no move is read"}.items()


def test_several_readings_make_one_object():
    output = json.loads(render(iter([SAMPLE, SAMPLE]), "json"))
    assert (len(output["games"]), len(output["diagnostics"])) == (4, 2)


def test_words_come_back_exactly_and_control_characters_are_escaped():
    words = HOSTILE + " biſhop \udc80"
    text = render([reading(saying(words))], "json")
    assert json.loads(text.encode())["games"][0]["moves"][0]["text"] == words
    assert "biſhop" in text
    assert not set("\x1b\x9b\u202e") & set(text)


def test_an_unknown_format_is_refused():
    with pytest.raises(InputError, match="choose from pgn, san, json, html"):
        render([SAMPLE], "docx")
