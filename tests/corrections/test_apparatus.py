"""What a decided move keeps, and how several files rule together."""

import hashlib
import json

import pytest

import gambett
from gambett.export.san import san_line

OPENING = "White kings pawn two houses\nBlack the same\n"
AMBIGUOUS = OPENING + "White knight to the bishops third house\nBlack queens pawn one house\n"
EMENDED = (
    OPENING + "White queens bishop to the queens bishops fourth house\n"
    "Black the same\nWhite queen to the kings second house\nBlack the same\n"
)


@pytest.fixture
def under(tmp_path):
    """Translates a text under files, each given as its content."""

    def translate(text, *files, **options):
        paths = [tmp_path / f"{at}.yaml" for at in range(len(files))]
        for path, content in zip(paths, files, strict=True):
            path.write_text(content)
        return gambett.translate(text, corrections=paths, **options)

    return translate


def entry(ruling, line=3, text="knight"):
    return f"- {{line: {line}, text: {text}, {ruling}, reason: So it seems.}}\n"


def test_an_accepted_emendation_keeps_its_explanation_in_every_format(under):
    before = gambett.translate(EMENDED)
    emended = before[0].moves[2]
    reading = under(EMENDED, before.diagnostics[0].correction + "    by: The editor\n")
    move = json.loads(gambett.render(reading, "json"))["games"][0]["moves"][2]
    assert (move["status"], move["text"]) == ("decided", EMENDED.splitlines()[2])
    assert move["decision"].pop("entry").endswith("0.yaml:1")
    assert move["decision"] == {
        "reason": "Accepted as suggested.",
        "by": "The editor",
        "as_suggested": True,
        "mended": [],
        "before": {
            "san": "Bc4",
            "status": "emended",
            "candidates": ["Bc4"],
            "explanation": emended.explanation,
        },
    }
    pgn = " ".join(gambett.render(reading, "pgn").split())
    assert emended.explanation in pgn
    assert "on the authority of The editor" in pgn


def test_mended_words_are_kept_beside_the_printed_ones(under):
    move = under(AMBIGUOUS, entry("read: two houses", 4, "one house"))[0].moves[3]
    assert (move.san, move.decision.before.san) == ("d5", "d6")
    assert move.decision.mended == (("one house", "two houses"),)


def test_a_move_that_was_not_read_keeps_the_error(under):
    text = OPENING + "White rook to the contrary queens house and gives mate\n"
    before = under(text, entry("move: d3", text="rook"))[0].moves[2].decision.before
    assert before.san is None
    assert gambett.translate(text).diagnostics[0].message[1:] in before.explanation


def test_an_inserted_move_does_not_take_the_history_of_the_next(under):
    entries = entry("insert: h4"), entry("move: Nf6")
    inserted, told = under(AMBIGUOUS.rsplit("Black", 1)[0], *entries)[0].moves[2:]
    assert (inserted.san, inserted.decision.before.san) == ("h4", None)
    assert (told.san, told.decision.before.candidates) == ("Nf6", ("Nf3", "Nc3"))


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("changed", [True, False])
def test_accepted_as_suggested_is_said_only_if_it_is_true(under, marked, changed):
    (doubt,) = gambett.translate(AMBIGUOUS).diagnostics
    rows = doubt.correction.replace(doubt.candidates[0], doubt.candidates[changed]).splitlines(True)
    reading = under(AMBIGUOUS, "".join(row for row in rows if marked or "suggestion:" not in row))
    assert reading[0].moves[2].decision.as_suggested != changed
    for format in ("pgn", "json"):
        said = " ".join(gambett.render(reading, format).split())
        assert ("Accepted as suggested" in said) != changed


@pytest.mark.parametrize(
    ("earlier", "later", "moves", "overruled"),
    [
        (entry("move: Nf3"), entry("move: d5", 4, "Black"), "2. [Nf3] [d5]", 0),
        (entry("move: Nf3"), entry("move: Nc3", text="third"), "2. [Nc3] d6", 1),
        (entry("read: kings knight"), entry("read: queens knight"), "2. [Nc3] d6", 1),
        (entry("move: Nf3"), entry("read: queens knight"), "2. [Nc3] d6", 1),
        (entry("read: kings knight"), entry("move: Nc3"), "2. [Nc3] d6", 0),
        (entry("move: Nf3"), entry("to_line: 4, moves: d4 d5"), "2. [d4] [d5]", 1),
        (entry("to_line: 4, moves: d4 d5"), entry("move: Nc3"), "2. [Nc3] [d5]", 0),
        (entry("skip: true"), entry("move: Nc3"), "2. [Nc3] d6", 1),
    ],
)
def test_both_files_apply_and_the_later_rules(under, earlier, later, moves, overruled):
    reading = under(AMBIGUOUS, earlier, later)
    assert san_line(reading[0]) == f"1. e4 e5 {moves}"
    assert {each.severity for each in reading.diagnostics} <= {"note"}
    assert [each.code for each in reading.diagnostics].count("overruled-correction") == overruled


def test_the_outputs_name_the_version_the_source_and_the_corrections(tmp_path):
    book, files = tmp_path / "book.txt", [tmp_path / "a.yaml", tmp_path / "b.yaml"]
    book.write_text(AMBIGUOUS, encoding="utf-16")
    files[0].write_text(entry("move: Nf3"))
    files[1].write_text(entry("move: Nc3"))
    source, *sums = (hashlib.sha256(path.read_bytes()).hexdigest() for path in (book, *files))
    reading = gambett.translate_file(book, corrections=files, lines=(1, 3))
    output = json.loads(gambett.render(reading, "json"))
    named = [{"name": str(path), "sha256": it} for path, it in zip(files, sums, strict=True)]
    assert output["gambett_version"] == gambett.__version__
    assert output["sources"] == [{"source": str(book), "sha256": source, "corrections": named}]
    tags = reading[0].to_pgn().headers
    assert (tags["GambettVersion"], tags["SourceSHA256"]) == (gambett.__version__, source)
    assert [tags[tag].split()[0] for tag in ("Corrections", "Corrections2")] == sums
    assert f'[SourceSHA256 "{source}"]' in gambett.render(reading, "pgn")
