"""Each entry that a diagnostic prints is pasted into a file, and has to end the doubt."""

import re

import pytest

import gambett
from gambett.corrections.suggest import suggested_entries, suggestions_file
from gambett.export.san import san_line
from gambett.model.reading import walk
from tests.support import run_gambett, shared_path

HEADER = "format_version: 1\ncorrections:\n"
OPENING = "White kings pawn two houses\nBlack the same\n"
AMBIGUOUS = OPENING + "White knight to the bishops third house\n"
DOUBTS = {
    "ambiguous": AMBIGUOUS,
    "wrapped": AMBIGUOUS.replace("bishops third", "bi-\nſhops [Page 4]\nthird").replace(
        "\n", "\r\n"
    ),
    "black begins": "Black kings pawn one house\nWhite knight to the bishops third house\n",
    "tei": "<TEI><text><body>\n<l>"
    + AMBIGUOUS.replace("\n", "</l><l>")
    + "</l></body></text></TEI>",
    "twice on a line": "White rooks pawn one house. Black kings pawn one house. " * 2,
    "emended": OPENING + "White queens bishop to the queens bishops fourth house\n"
    "Black the same\nWhite queen to the kings second house\nBlack the same\n",
    "omitted": OPENING + "White kings knight to his bishops third house\n"
    "White knight takes the contrary pawn\nBlack queens pawn one house\n"
    "White knight to the kings bishops third house\n",
    "spoiled rows": "1. P-K4     P-K4\n2. Kt-KB3   Kt-QB3\n3. B-B4     #%@\n4. P-QB3    Kt-B3\n",
    "unknown word": OPENING + 'White queens pawn two houses "goodly" sir\nBlack the same\n',
    "branch point": f"Gambett. I.\n\n{OPENING}vv\nWhite kings knight to his bishops third house\n\n"
    "Gambett. II.\n\nPlay the last to this mark vv\n\nBlack queens pawn one house\n"
    "White knight takes the contrary kings pawn\n",
}


def pasted(reading, folder):
    path = folder / "pasted.yaml"
    entries = dict.fromkeys(diagnostic.correction for diagnostic in reading.diagnostics)
    path.write_text(HEADER + "".join(entries), encoding="utf-8")
    return path


def sans(reading):
    return [[move.san for move in walk(game.moves)] for game in reading]


def doubts(reading):
    return [(d.code, d.line) for d in reading.diagnostics if d.severity != "note"]


def suggested(reading, folder):
    path = folder / "suggested.yaml"
    path.write_text(suggestions_file(suggested_entries(reading)), encoding="utf-8")
    return path


def assert_settled(before, after):
    assert doubts(after) == []
    assert sans(after) == sans(before)
    statuses = {move.status for game in after for move in walk(game.moves)}
    assert "decided" in statuses
    assert statuses <= {"stated", "inferred", "decided"}


@pytest.mark.parametrize("white_first", [False, True])
@pytest.mark.parametrize("text", DOUBTS.values(), ids=DOUBTS)
def test_the_entries_end_every_doubt_and_keep_the_moves(tmp_path, text, white_first):
    before = gambett.translate(text, white_first=white_first)
    assert doubts(before)
    after = gambett.translate(text, white_first=white_first, corrections=pasted(before, tmp_path))
    assert_settled(before, after)


def test_the_corpus_passages_take_their_own_entries(tmp_path):
    before = gambett.translate_work("saul-1614")
    path = tmp_path / "c.yaml"
    path.write_text("".join(d.correction for reading in before for d in reading.diagnostics))
    after = gambett.translate_work("saul-1614", corrections=path)
    assert_settled(before[0], after[0])
    assert list(map(sans, after)) == list(map(sans, before))


def test_an_error_with_no_repair_gets_an_entry_to_mend(tmp_path):
    text = OPENING + "White rook to the contrary queens house and gives mate\n"
    path = pasted(gambett.translate(text), tmp_path)
    head, _, tail = path.read_text().partition('read: "White rook')
    path.write_text(head + 'read: "White queens pawn one house"' + tail[tail.index("  #") :])
    assert san_line(gambett.translate(text, corrections=path)[0]) == "1. e4 e5 2. [d3]"


def test_a_move_missing_from_a_score_gets_an_entry_to_fill_in(tmp_path):
    text = "1. P-K4     P-K4\n2. Kt-KB3   Kt-QB3\n3. B-B4\n4. P-QB3    Kt-B3\n5. P-Q4     KPxP\n"
    path = pasted(gambett.translate(text), tmp_path)
    path.write_text(re.sub(r"(insert:).*", r"\1 Bc5", path.read_text()))
    after = gambett.translate(text, corrections=path)
    assert sans(after) == [["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "c3", "Nf6", "d4", "exd4"]]
    assert after[0].moves[5].status == "decided"


def test_a_missing_move_may_be_given_as_a_part_of_the_move_before(tmp_path):
    text = "1. P-K4     P-K4\n2. Kt-KB3   Kt-QB3\n3. B-B4\n4. P-QB3    Kt-B3\n"
    path = tmp_path / "corrections.yaml"
    path.write_text(
        "format_version: 1\ncorrections:\n"
        "  - {line: 3, text: B-B4, part: 2, move: Bc5, reason: Lost.}\n"
    )
    after = gambett.translate(text, corrections=path)
    assert sans(after) == [["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "c3", "Nf6"]]


@pytest.mark.parametrize("names", [["a.txt"], ["one/a.txt", "two/a.txt"]])
def test_entries_are_copied_from_the_terminal(tmp_path, names):
    for blank_lines, name in enumerate(names):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n" * blank_lines + AMBIGUOUS)
    first = run_gambett("translate", *names, cwd=tmp_path)
    copied = [row for row in first.stderr.splitlines(True) if row[:2] == "  " and "|" not in row]
    (tmp_path / "c.yaml").write_text(HEADER + "".join(copied))
    second = run_gambett("translate", *names, "--corrections", "c.yaml", cwd=tmp_path)
    assert second.returncode == 0
    assert second.stdout.count("Decided:") == len(names)
    assert "no diagnostics" in second.stderr


@pytest.mark.parametrize("book", ["beale-1656.xml", "saul-1614.xml", "saul-1614-modernised.txt"])
def test_a_whole_books_entries_are_pasted_at_once(tmp_path, book):
    path = shared_path(f"sources/{book}")
    before = gambett.translate_file(path)
    assert_settled(before, gambett.translate_file(path, corrections=suggested(before, tmp_path)))


CASES = (
    "Thou shalt play thy kings pawn two houses, and he the same. Thou shalt play thy kings knight "
    "to the third house of his bishop. He will play his kings bishops pawn one house. Thou shalt "
    "take his kings pawn with thy knight. He will take thy knight with his pawn. Thou shalt give "
    "him check with thy queen. He will play his king to his second house. Thou shalt take his pawn "
    "with thy queen, giving check. He will play his king to the second house of his bishop. Thou "
    "shalt give him check with thy bishop. He will play his king to the third house of his knight. "
    "But if he cover it with his queens pawn, thou shalt take it with thy bishop."
)


def test_a_case_in_prose_keeps_its_place_when_its_move_is_named(corrected):
    reading = corrected(CASES, "line: 1, text: cover it, move: d5")
    assert san_line(reading[0]).endswith("6. Bc4+ Kg6 (6... [d5] 7. Bxd5+)")


def test_the_entries_of_a_scan_settle_its_doubts(tmp_path):
    path, lines = shared_path("sources/lowenthal-1860-ocr.txt"), (3000, 3400)
    before = gambett.translate_file(path, lines=lines)
    after = gambett.translate_file(path, lines=lines, corrections=suggested(before, tmp_path))
    assert len(doubts(before)) > 5
    assert [each for each in after.diagnostics if each.severity == "warning"] == []
    assert sans(after) == sans(before)
