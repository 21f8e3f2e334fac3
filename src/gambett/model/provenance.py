"""What an output was made from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from gambett.version import __version__


class Checked(NamedTuple):
    """A file as it was named, and the SHA-256 of its bytes."""

    name: str
    sha256: str


@dataclass(frozen=True)
class Provenance:
    sha256: str
    """Of the source."""
    corrections: tuple[Checked, ...] = ()
    """In the order given."""
    version: str = __version__

    def tags(self) -> dict[str, str]:
        """Each file has a tag of its own, and its name comes last, where a long tag is cut."""
        tags = {"GambettVersion": self.version, "SourceSHA256": self.sha256}
        for number, file in enumerate(self.corrections, 1):
            tags[f"Corrections{number if number > 1 else ''}"] = f"{file.sha256} {file.name}"
        return tags
