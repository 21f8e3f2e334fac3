import os

import pytest
from lark import UnexpectedToken

from gambett.parse import engine


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Loads a grammar from a new folder, whose imported part accepts one terminal."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def load(terminal):
        (folder := tmp_path / terminal).mkdir()
        (folder / "main.lark").write_text("start: man\n%import .part.man\n%import .part (A, B)\n")
        (folder / "part.lark").write_text(f'man: {terminal}\nA: "a"\nB: "b"\n')
        monkeypatch.setattr(engine, "GRAMMAR_DIR", folder)
        engine._fingerprint.cache_clear()
        return engine.load_grammar.__wrapped__("main")

    yield load
    engine._fingerprint.cache_clear()


def test_installs_whose_imported_grammars_differ_share_no_tables(install):
    install("A")
    second = install("B")
    assert second.parse([("B", "b")]).data == "start"
    with pytest.raises(UnexpectedToken):
        second.parse([("A", "a")])


def test_the_oldest_tables_are_dropped(install, tmp_path):
    (cache := tmp_path / "gambett").mkdir()
    for age in range(300):
        (stale := cache / f"old-{age}.tables").touch()
        os.utime(stale, (1000 - age, 1000 - age))
    install("A")
    kept = {path.stem for path in cache.iterdir()}
    assert len(kept) == 200
    assert kept >= {f"old-{age}" for age in range(199)}
