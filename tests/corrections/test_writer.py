import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from gambett.corrections.writer import CorrectionsFile, Draft
from gambett.errors import InputError

NEW = "  - line: 9\n    text: new\n    move: e4\n    reason: Mine.\n"
OLD = "- line: 1  # checked twice\n  text: old\n  move: d4\n  reason: Theirs.\n"
HEADER = "format_version: 1\ncorrections:\n"


def indented(text, margin):
    return "".join(margin + line for line in text.splitlines(keepends=True))


FORMS = {
    "no entries": HEADER,
    "comments": f"# My notes\n{HEADER}  # first\n{indented(OLD, '  ')}\n  # the end\n",
    "at the margin": HEADER + OLD,
    "deeply indented": HEADER + indented(OLD, "      "),
    "no header": OLD,
    "keys after the list": f"corrections:\n{OLD}\n# Of the format\nformat_version: 1\n",
    "an empty list first": "corrections:\nformat_version: 1\n",
    "marks of a document": f"---\n{HEADER}{OLD}...\n",
    "Windows": "\ufeff" + (HEADER + OLD).replace("\n", "\r\n"),
    "a reason in a block": HEADER
    + "- line: 1\n  text: a\n  move: d4\n  reason: |\n    One\n\n    two\n",
    "an entry in braces": HEADER + "- {line: 1, text: a, move: d4, reason: Short.}\n",
    "a dash alone": HEADER + "-\n  line: 1\n  text: a\n  move: d4\n  reason: Low.\n",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_an_entry_comes_last_and_taking_it_back_leaves_every_byte_as_it_was(text):
    old = Draft("c.yaml", text)
    added = old.adding(NEW)
    *others, new = added.entries()
    assert [it.text for it in others] == [it.text for it in old.entries()]
    assert (new.line, new.text, new.reason) == (9, "new", "Mine.")
    assert added.removing(new) == old
    assert ("\r\n" in text) == (added.text.count("\r\n") == added.text.count("\n"))


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("", ""),
        ("# Only a remark", "# Only a remark\n"),
        ("format_version: 1\ncorrections: []  # none yet\n", "corrections:  # none yet\n"),
        ("format_version: 1\ncorrections: null", "corrections:\n"),
        ("[]\n", ""),
        (OLD.rstrip(), OLD),
    ],
)
def test_a_file_is_made_ready_for_its_first_entry(text, kept):
    added = Draft("c.yaml", text).adding(NEW)
    assert added.entries()[-1].text == "new"
    assert kept in added.text


def test_an_overruled_entry_stays_as_a_comment_and_can_be_restored():
    both = Draft("c.yaml", FORMS["comments"]).adding(NEW)
    old, new = both.entries()
    overruled = both.overruling(old)
    assert overruled.entries() == (new,)
    assert "# overruled:   - line: 1  # checked twice\n" in overruled.text
    assert overruled.restoring(both.written(old)) == both


def test_comments_written_into_an_entry_outlast_it():
    added = Draft("c.yaml", HEADER).adding(NEW)
    edited = Draft("c.yaml", added.text.replace("    move", "    # ask the library\n    move"))
    assert edited.removing(added.entries()[0]).text == f"{HEADER}    # ask the library\n"


def test_an_entry_changed_by_hand_is_not_taken_back():
    added = Draft("c.yaml", HEADER).adding(NEW)
    with pytest.raises(InputError, match="changed or removed by hand"):
        Draft("c.yaml", added.text.replace("Mine", "Ours")).removing(added.entries()[0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "  - line: [\n", "not valid YAML"),
        ("format_version: 7\ncorrections:\n", "newer than this release"),
        ('{"format_version": 1, "corrections": []}', "not in brackets"),
        ("[{line: 1, text: a, move: d4, reason: R}]", "not in brackets"),
    ],
)
def test_a_file_that_cannot_be_added_to_is_left_alone(tmp_path, text, message):
    (path := tmp_path / "c.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        CorrectionsFile(str(path)).change(lambda draft: draft.adding(NEW))
    assert path.read_text() == text


def test_an_edit_made_during_a_change_is_kept(tmp_path):
    (path := tmp_path / "c.yaml").write_text(HEADER)

    def slowly(draft):
        if not draft.entries():
            path.write_text(HEADER + OLD)
        return draft.adding(NEW)

    CorrectionsFile(str(path)).change(slowly)
    assert [it.text for it in CorrectionsFile(str(path)).read().entries()] == ["old", "new"]
    assert os.listdir(tmp_path) == ["c.yaml"]


def test_writers_at_the_same_time_lose_nothing(tmp_path):
    def add(line):
        entry = NEW.replace("9", str(line))
        CorrectionsFile(str(tmp_path / "c.yaml")).change(lambda draft: draft.adding(entry))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(1, 21)))
    entries = CorrectionsFile(str(tmp_path / "c.yaml")).read().entries()
    assert sorted(it.line for it in entries) == list(range(1, 21))


def test_a_write_that_fails_leaves_the_old_file(tmp_path, monkeypatch):
    (path := tmp_path / "c.yaml").write_text(HEADER + OLD)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="cannot be written: No space"):
        CorrectionsFile(str(path)).change(lambda draft: draft.adding(NEW))
    assert (path.read_text(), os.listdir(tmp_path)) == (HEADER + OLD, ["c.yaml"])


def test_a_link_stays_a_link_and_the_file_keeps_its_mode(tmp_path):
    (real := tmp_path / "real.yaml").write_text(HEADER)
    real.chmod(0o640)
    (link := tmp_path / "c.yaml").symlink_to(real)
    CorrectionsFile(str(link)).change(lambda draft: draft.adding(NEW))
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert real.read_text() == HEADER + NEW
