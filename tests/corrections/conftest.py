import pytest

import gambett


@pytest.fixture
def corrected(tmp_path):
    """Translates a text under entries, each given as the inside of a YAML flow mapping."""

    def translate(text, *entries, **options):
        path = tmp_path / "c.yaml"
        listed = "".join(f"  - {{{entry}, reason: So it seems.}}\n" for entry in entries)
        path.write_text(f"format_version: 1\ncorrections:\n{listed}", encoding="utf-8")
        return gambett.translate(text, corrections=path, **options)

    return translate
