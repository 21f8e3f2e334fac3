"""The rules that the translator takes from the corpus, by name."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gambett.errors import InputError
from gambett.model.rules import MODERN, Rules
from gambett.resources import CORPUS_DIR

if TYPE_CHECKING:
    from gambett.corpus.loading.work import Work


@cache
def _work(work_id: str) -> Work:
    from gambett.corpus.loading.work import Work

    return Work(CORPUS_DIR / work_id)


def rule_names() -> list[str]:
    return [MODERN.name, *sorted(path.parent.name for path in CORPUS_DIR.glob("*/rules.yaml"))]


def rules_named(name: str) -> Rules:
    """Today's laws, a shipped work's, or those of the work in the folder of that name."""
    if name == MODERN.name:
        return MODERN
    if name in rule_names():
        return _work(name).rules_in_force
    if Path(name).parts and (Path(name) / "rules.yaml").is_file():
        from gambett.corpus.loading.work import Work

        return Work(Path(name)).rules_in_force
    choices = ", ".join(rule_names())
    raise InputError(f"there are no rules named {name!r}: choose {choices}, or a work's folder")
