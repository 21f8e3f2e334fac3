"""Where `grammar/` and `corpus/` are: inside the package once installed, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

GRAMMARS_DIR = _ROOT / "grammar"
"""A language is one folder of it: its words, its Lark grammars and its examples."""
GRAMMAR_DIR = GRAMMARS_DIR / "en"
CORPUS_DIR = _ROOT / "corpus"
