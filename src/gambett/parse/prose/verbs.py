"""The classes of verbs, with the roles that `lexicon/verbs.yaml` gives their phrases."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from gambett.resources import GRAMMAR_DIR
from gambett.shipped_words import load_shipped

VERBLESS = "VERBLESS"


class VerbClass(NamedTuple):
    object: str = ""
    says: str = ""
    moves: bool = False
    flips: bool = False
    yields: bool = False
    acts_from: bool = False
    claims: bool = False
    carries: bool = False


@cache
def verb_classes() -> dict[str, VerbClass]:
    roles = load_shipped(GRAMMAR_DIR / "lexicon" / "verbs.yaml")["roles"]
    return {terminal: VerbClass(**each) for terminal, each in roles.items()}
