"""The schema of topics.yaml."""

from dataclasses import dataclass

from gambett.corpus.formats.decoding import Record


@dataclass(frozen=True, kw_only=True)
class Topic(Record):
    """A point on which the works' rules are compared."""

    id: str
    title: str
    today: str


@dataclass(frozen=True, kw_only=True)
class TopicFile(Record):
    topics: tuple[Topic, ...]
