"""What the translator takes from the corpus that ships with it: texts and rules."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gambett.errors import InputError
from gambett.model.rules import MODERN, Rules
from gambett.resources import CORPUS_DIR

if TYPE_CHECKING:
    from gambett.corpus.loading.work import Work
    from gambett.model.document import Document


def _work_ids(layer: str) -> list[str]:
    return sorted(path.parent.name for path in CORPUS_DIR.glob(f"*/{layer}.yaml"))


@cache
def _work(work_id: str) -> Work:
    from gambett.corpus.loading.work import Work

    return Work(CORPUS_DIR / work_id)


def rule_names() -> list[str]:
    return [MODERN.name, *_work_ids("rules")]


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


def work_rules(reference: str) -> Rules:
    """The rules of `WORK[/PASSAGE]`. A work that states none is played under today's."""
    work_id = reference.partition("/")[0]
    return rules_named(work_id) if work_id in rule_names() else MODERN


def work_documents(reference: str) -> list[Document] | None:
    """The texts of `WORK[/PASSAGE]`, a document for each passage; None if it names no work."""
    work_id, _, passage_id = reference.partition("/")
    if work_id not in _work_ids("work"):
        return None
    work = _work(work_id)
    passages = (
        [work.passage(passage_id)]
        if passage_id
        else [passage for passage in work.passages if passage.tells_game]
    )
    if quoted := [work.document(passage) for passage in passages if passage.text]:
        return quoted
    source = work.source_of(passages[0])
    raise InputError(
        f"{reference}: the corpus holds the moves but not the text. "
        f"'gambett corpus show {reference}' shows them; to translate afresh, "
        f"get {source.url or source.file} and give that file"
    )
