"""Commentary to set beside a text."""

from __future__ import annotations

from dataclasses import dataclass

from gambett.model.document import Span


@dataclass(frozen=True)
class Annotation:
    """Set after the paragraph in which `span` ends, or with no span after the whole source.

    `source` is a document's name. Without one, the annotation is set before all the texts.
    """

    heading: str
    text: str
    """Plain text. A blank line parts paragraphs."""
    source: str | None = None
    span: Span | None = None

    @property
    def paragraphs(self) -> list[str]:
        return [paragraph for paragraph in self.text.split("\n\n") if paragraph.strip()]
