import pytest

from gambett.shipped_words import load_shipped

load = load_shipped.__wrapped__


@pytest.fixture
def words(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (path := tmp_path / "men.yaml").write_text("rook: [duke, no, 010]\n")
    return path


def test_the_kept_words_are_the_files_own(words):
    assert load(words) == load(words) == {"rook": ["duke", "no", "010"]}
    words.write_text("rook: [castle]\n")
    assert load(words) == {"rook": ["castle"]}


@pytest.mark.parametrize("length", [0, 1, 9])
def test_a_kept_file_that_is_cut_short_is_made_again(words, length):
    load(words)
    (kept,) = words.parent.glob("gambett/men-*.words")
    whole = kept.read_bytes()
    kept.write_bytes(whole[:length])
    assert (load(words), kept.read_bytes()) == ({"rook": ["duke", "no", "010"]}, whole)


def test_words_are_read_where_nothing_can_be_kept(words, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(words))
    assert load(words) == {"rook": ["duke", "no", "010"]}
