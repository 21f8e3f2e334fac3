"""The one reader of YAML: for corrections, lexicons, the corpus and the shipped word lists.

Nothing is given the type that YAML would guess, so `no` and `010` stay as written. A user's file is
taken as nodes, which know their places.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from gambett.errors import InputError

__all__ = ["Node", "Pair", "YamlError", "YamlFile", "plain_data"]

MAX_DEPTH = 200
"""Of nested lists and mappings. In the corpus, a variation within a variation takes three."""

Pair = tuple[Node, Node]

_UNSEEN = {"a tab": b"\t", "a no-break space": "\u00a0".encode()}


def plain_data(data: bytes) -> Any:
    """One of Gambett's own files, as strings, lists and dictionaries."""
    root = yaml.compose(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return root and _plain(root)


def _plain(node: Node) -> Any:
    """PyYAML's own constructor is slow."""
    if isinstance(node, MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    return list(map(_plain, node.value)) if isinstance(node, SequenceNode) else node.value


class YamlError(InputError):
    """`code` is `unreadable-file`, `bad-yaml`, `newer-format` or `schema`."""

    def __init__(self, code: str, name: str, place: tuple[int, ...], cause: str) -> None:
        super().__init__(f"{':'.join([name, *map(str, place)])}: {cause}")
        self.code, self.name, self.place, self.cause = code, name, place, cause

    def __reduce__(self) -> tuple[Any, ...]:
        return YamlError, (self.code, self.name, self.place, self.cause)


class YamlFile:
    """A user's file. Every method raises `YamlError` for what it cannot use.

    `kind` names the file in messages, as in "lexicon file". `aliases` must be false where entries
    may nest in their own kind, since aliases could then multiply without end.
    """

    def __init__(self, data: bytes | str, name: str, kind: str, *, aliases: bool = True) -> None:
        self.name, self._aliases = name, aliases
        root = self._compose(data.encode() if isinstance(data, str) else data)
        if root is None:
            raise YamlError("schema", name, (), f"the {kind} is empty")
        self.root = root

    @staticmethod
    def read(path: str | Path, most_bytes: int) -> bytes:
        try:
            with open(path, "rb") as file:
                data = file.read(most_bytes + 1)
        except OSError as error:
            cause = f"cannot be read: {error.strerror}"
            raise YamlError("unreadable-file", str(path), (), cause) from None
        if len(data) > most_bytes:
            cause = f"may hold at most {most_bytes:,} bytes"
            raise YamlError("unreadable-file", str(path), (), cause)
        return data

    def fault(self, node: Node | yaml.Event, cause: str, code: str = "schema") -> YamlError:
        return YamlError(code, self.name, _place(node.start_mark), cause)

    def check_version(self, newest: int) -> None:
        """Asked first, since a newer file's other keys may be unknown here."""
        pairs = self.pairs(self.root)
        given = [value for key, value in pairs if str(key.value).strip() == "format_version"]
        if not given:
            raise self.fault(self.root, f"the file must begin with `format_version: {newest}`")
        if (version := self.number(given[0], "`format_version`")) > newest:
            cause = f"format_version {version} is newer than this release reads ({newest})"
            raise self.fault(given[0], f"{cause}: upgrade Gambett", "newer-format")

    def pairs(self, node: Node) -> list[Pair]:
        if not isinstance(node, MappingNode):
            raise self.fault(node, "expected lines of the form `key: value`")
        return list(node.value)

    def fields(self, node: Node) -> dict[str, Pair]:
        """The pairs by their keys, each of which may be given once."""
        fields: dict[str, Pair] = {}
        for key, value in self.pairs(node):
            if (name := self.text(key, "a key")) in fields:
                raise self.fault(key, f"`{name}` is given twice")
            fields[name] = key, value
        return fields

    def items(self, node: Node) -> list[Node]:
        if not isinstance(node, SequenceNode):
            raise self.fault(node, "expected a list: begin each entry with `- `")
        return list(node.value)

    def text(self, node: Node, what: str = "this") -> str:
        if not isinstance(node, ScalarNode):
            hint = "put it in quotes if it begins with a bracket or holds ': '"
            raise self.fault(node, f"{what} is one value, not a list or a mapping: {hint}")
        return str(node.value).strip()

    def number(self, node: Node, what: str = "this", least: int = 1) -> int:
        text = self.text(node, what)
        if not (text.isdecimal() and len(text) < 10 and int(text) >= least):
            raise self.fault(node, f"{what} is a whole number, {least} or more, not {text!r}")
        return int(text)

    def _compose(self, data: bytes) -> Node | None:
        # The fast loader and the plain one each refuse a little that the other reads.
        try:
            return self._compose_with(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        except yaml.YAMLError:
            pass
        place: tuple[int, ...] = ()
        try:
            return self._compose_with(data, yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            place = _place(error.problem_mark)
            cause = f"not valid YAML: {error.problem}{_hint(error, data)}"
        except yaml.reader.ReaderError as error:
            cause = f"not UTF-8 text at position {error.position + 1}: {error.reason}"
        except (ValueError, OverflowError):
            cause = "not valid YAML: an escape names no character"
        raise YamlError("bad-yaml", self.name, place, cause)

    def _compose_with(self, data: bytes, loader: Any) -> Node | None:
        self._refuse_excess(yaml.parse(data, loader))
        root: Node | None = yaml.compose(data, loader)
        return root

    def _refuse_excess(self, events: Iterator[yaml.Event]) -> None:
        """Deep nesting would overflow the composer's stack."""
        depth = 0
        for event in events:
            if isinstance(event, yaml.ScalarEvent):
                continue
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) and not self._aliases:
                raise self.fault(event, "YAML aliases are not read: write it out")
            if depth > MAX_DEPTH:
                raise self.fault(event, f"nested more than {MAX_DEPTH} deep")


def _place(mark: Any) -> tuple[int, ...]:
    return (mark.line + 1, mark.column + 1) if mark else ()


def _hint(error: yaml.MarkedYAMLError, data: bytes) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    near = b"".join(data.splitlines()[max(line - 1, 0) : line + 1])
    if unseen := [name for name, mark in _UNSEEN.items() if mark in near]:
        return f" (there is {unseen[0]} here: use plain spaces)"
    opened = error.context_mark
    return f" ({error.context} from line {opened.line + 1})" if opened else ""
