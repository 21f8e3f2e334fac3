"""The terminal's lists: works, hits, glossary entries, and the rules side by side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from gambett.corpus.formats.glossary import Term
from gambett.corpus.formats.topics import Topic
from gambett.corpus.loading.collection import Collection, by_date
from gambett.corpus.loading.work import Work
from gambett.corpus.search.passages import Hit
from gambett.corpus.views.notes import citation
from gambett.corpus.views.terminal import wrapped
from gambett.errors import InputError
from gambett.text import counted

_MOST_LISTED = 12
"""Of a work's games. A longer list is left to `corpus show`."""


def list_works(corpus: Collection) -> str:
    return "\n\n".join(map(_work, by_date(corpus.works))) + "\n"


def _work(work: Work) -> str:
    held = {"game": work.all_games, "rule": work.rules, "claim": work.claims}
    counts = ", ".join(counted(len(each), noun) for noun, each in held.items() if each)
    rows = [work.id, wrapped(f"{citation(work)}: {counts or 'no annotations'}", indent=2)]
    passages = [passage for passage in work.passages if passage.tells_game]
    shown = passages if len(passages) <= _MOST_LISTED else passages[:3]
    rows += [wrapped(work.heading(each), f"  {work.id}/{each.id}", 29) for each in shown]
    if more := len(passages) - len(shown):
        rows.append(f"  and {more} more: gambett corpus show {work.id}")
    return "\n".join(rows)


def list_hits(hits: Iterable[Hit]) -> str:
    rows = []
    for hit in hits:
        heading = f"{hit.reference}: {hit.title}" if hit.title else hit.reference
        place = f"{hit.year}, {hit.source}" if hit.lines else hit.year
        rows.append(f"{heading} ({place})")
        for line, excerpt in zip_longest(hit.lines, hit.excerpts):
            rows.append(wrapped(excerpt, f"{line:>7} ", 9) if line else wrapped(excerpt, indent=4))
        ways = {
            "colours swapped": hit.colours_swapped,
            "in a variation": hit.in_variation,
            "the whole game": hit.ends_there,
        }
        how = ", ".join(way for way, true in ways.items() if true)
        if hit.moves:
            rows.append(wrapped(f"{hit.moves} ({how})" if how else hit.moves, indent=4))
    return "\n".join(rows) + "\n"


def count_uses(hits: Iterable[Hit]) -> str:
    counts = Counter(hit.source for hit in hits for _ in hit.lines)
    return ", ".join(f"{counted(count, 'use')} in {source}" for source, count in counts.items())


def what_was_missed(work_ids: Sequence[str]) -> str:
    return (
        f"only the quoted passages were searched in {', '.join(work_ids)}, and a stand-off work "
        "quotes none; give --sources a folder with their files to search the whole books"
    )


def list_terms(terms: Iterable[Term]) -> str:
    return "\n".join(wrapped(term.meaning, term.term, 16) for term in terms) + "\n"


def show_terms(terms: Iterable[Term]) -> str:
    return "\n\n".join(map(_term, terms)) + "\n"


def _term(term: Term) -> str:
    rows = [term.term, wrapped(term.meaning, indent=2)]
    for label, words in (("Spellings", term.spellings), ("Synonyms", term.synonyms)):
        if words:
            rows.append(wrapped(f"{label}: {', '.join(words)}", indent=2))
    rows += [wrapped(f'"{each.words}"', f"  {each.place}", 33) for each in term.attestations]
    return "\n".join(rows)


def compare_rules(corpus: Collection, topic_id: str | None) -> str:
    if topic_id is not None and topic_id not in corpus.topics:
        raise InputError(f"there is no topic {topic_id!r}: choose from {', '.join(corpus.topics)}")
    works = by_date(work for work in corpus.works if work.rules)
    topics = corpus.topics.values() if topic_id is None else [corpus.topics[topic_id]]
    return "\n\n".join(_topic(topic, works) for topic in topics) + "\n"


def _topic(topic: Topic, works: list[Work]) -> str:
    rows = [f"{topic.title} ({topic.id})"]
    for work in works:
        rules = (rule for rule in work.rules if rule.topic == topic.id)
        said = " ".join(f"{rule.says} [{work.id}/{rule.passage}]" for rule in rules)
        rows.append(wrapped(said or "Nothing is recorded.", f"  {work.id}", 14))
    return "\n".join([*rows, wrapped(topic.today, "  today", 14)])
