"""The annotated corpus: works, their games, rules and claims, and the glossary."""

from gambett.corpus.shipped import (
    glossary_meanings,
    rule_names,
    rules_named,
    work_documents,
    work_rules,
)

__all__ = ["glossary_meanings", "rule_names", "rules_named", "work_documents", "work_rules"]
