import re
from pathlib import Path

import gambett

POSSESSIVE_GROUP = re.compile(r"\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_has_a_possessive_group():
    """Python before 3.11.5, such as Debian 12's, mismatches them. `(?>(?:...)*)` does the same."""
    files = list(Path(gambett.__file__).parent.rglob("*.py"))
    assert files
    assert [file.name for file in files if POSSESSIVE_GROUP.search(file.read_text("utf-8"))] == []
