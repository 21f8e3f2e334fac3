"""Reads a YAML file into frozen records, by the types of their fields.

It works on YAML's nodes, not on the values that YAML would guess. So an error knows its line, and
a chapter called `1` or a word such as `no` stays text.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import yaml

from gambett.errors import InputError

FORMAT_VERSION = 1
MAX_DEPTH = 200
"""Of nested lists and mappings. A variation within a variation takes three."""

_UNSEEN = {"a tab": b"\t", "a no-break space": "\u00a0".encode()}
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Record = TypeVar("_Record")


class CorpusError(InputError):
    """A corpus file cannot be used. `code` is the fault under which a check reports it."""

    def __init__(self, code: str, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")
        self.code, self.path, self.line, self.cause = code, path, line, cause

    def __reduce__(self) -> tuple[Any, ...]:
        return CorpusError, (self.code, self.path, self.line, self.cause)


@contextmanager
def needed_to_translate(path: Path, line: int = 1) -> Iterator[None]:
    """Makes a corpus fault of what the translator refuses: a source, a lexicon, corrections."""
    try:
        yield
    except InputError as error:
        raise CorpusError("untranslatable", path, line, str(error)) from error


@dataclasses.dataclass(frozen=True, kw_only=True)
class Record:
    at: int = dataclasses.field(default=1, compare=False, repr=False)
    """The line of the YAML file on which the record begins."""


def read_file(path: Path, record: type[_Record]) -> _Record:
    root = _compose(path)
    decoder = _Decoder(path)
    entries = decoder.entries(root)
    if "format_version" not in entries:
        raise CorpusError("schema", path, 1, f"the file lacks 'format_version: {FORMAT_VERSION}'")
    node = entries.pop("format_version")[1]
    if (version := decoder.decode(node, int)) > FORMAT_VERSION:
        cause = (
            f"format_version is {version}, but this release reads up to {FORMAT_VERSION}: "
            "upgrade Gambett"
        )
        raise CorpusError("newer-format", path, node.start_mark.line + 1, cause)
    result: _Record = decoder.record(root, entries, record)
    return result


def _compose(path: Path) -> yaml.Node:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise CorpusError("unreadable-file", path, 1, f"cannot read it: {error.strerror}") from None
    try:
        _refuse_excess(path, yaml.parse(data, Loader=_Loader))
        root: yaml.Node | None = yaml.compose(data, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        near = b"".join(data.splitlines()[max(line - 2, 0) : line])
        odd = [name for name, mark in _UNSEEN.items() if mark in near]
        hint = f" (there is {odd[0]} here: use plain spaces)" if odd else ""
        cause = f"not valid YAML: {error.problem}{hint}"
        raise CorpusError("bad-yaml", path, line, cause) from None
    except yaml.YAMLError:
        raise CorpusError("bad-yaml", path, 1, "not valid YAML: it is not UTF-8 text") from None
    if root is None:
        raise CorpusError("schema", path, 1, "the file is empty")
    return root


def _refuse_excess(path: Path, events: Iterator[Any]) -> None:
    """Deep nesting would overflow the composer's stack, and aliases can multiply without end."""
    depth = 0
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            continue
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            raise CorpusError("schema", path, line, "YAML aliases are not read: write it out")
        if depth > MAX_DEPTH:
            raise CorpusError("schema", path, line, f"nested more than {MAX_DEPTH} deep")


_Entries = dict[str, tuple[yaml.Node, yaml.Node]]


class _Decoder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def _fault(self, node: yaml.Node, cause: str) -> CorpusError:
        return CorpusError("schema", self._path, node.start_mark.line + 1, cause)

    def entries(self, node: yaml.Node) -> _Entries:
        if not isinstance(node, yaml.MappingNode):
            raise self._fault(node, "expected entries of the form 'key: value'")
        entries: _Entries = {}
        for key, value in node.value:
            name = self._scalar(key)
            if name in entries:
                raise self._fault(key, f"{name!r} is given twice")
            entries[name] = key, value
        return entries

    def record(self, node: yaml.Node, entries: _Entries, record: Any) -> Any:
        fields = record.__dataclass_fields__
        values = {"at": node.start_mark.line + 1}
        for name, (key, value) in entries.items():
            if name not in fields or name == "at":
                known = ", ".join(field for field in fields if field != "at")
                raise self._fault(key, f"unknown key {name!r}; the keys here are {known}")
            values[name] = self.decode(value, fields[name].type, record)
        for name, field in fields.items():
            if name not in values and field.default is field.default_factory is dataclasses.MISSING:
                raise self._fault(node, f"this entry lacks {name!r}")
        try:
            return record(**values)
        except ValueError as error:
            raise self._fault(node, str(error)) from None

    def decode(self, node: yaml.Node, kind: Any, within: Any = None) -> Any:
        """A type written as a string is the record `within` which it stands."""
        if kind is str:
            return self._scalar(node)
        if isinstance(kind, str) or dataclasses.is_dataclass(kind):
            return self.record(node, self.entries(node), within if isinstance(kind, str) else kind)
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (UnionType, Union):
            return self.decode(node, next(arm for arm in arguments if arm is not NoneType), within)
        if origin is tuple:
            if not isinstance(node, yaml.SequenceNode):
                raise self._fault(node, "expected a list")
            return tuple(self.decode(item, arguments[0], within) for item in node.value)
        if origin is Mapping:
            return {
                self.decode(key, arguments[0]): self.decode(value, arguments[1], within)
                for key, value in self.entries(node).values()
            }
        return self._convert(node, kind)

    def _convert(self, node: yaml.Node, kind: Any) -> Any:
        text = self._scalar(node)
        choices: dict[str, Any]
        if kind is int:
            if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
                raise self._fault(node, f"expected a number from 1 up, not {text!r}")
            return int(text)
        if kind is bool:
            choices = {"true": True, "false": False}
        elif get_origin(kind) is Literal:
            choices = {choice: choice for choice in get_args(kind)}
        elif issubclass(kind, Enum):
            choices = {member.value: member for member in kind}
        else:
            try:
                return kind.parse(text)
            except ValueError as error:
                raise self._fault(node, str(error)) from None
        if text not in choices:
            raise self._fault(node, f"expected one of {', '.join(choices)}, not {text!r}")
        return choices[text]

    def _scalar(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            hint = "put it in quotes if it begins with a bracket or holds ': '"
            raise self._fault(node, f"expected text, not a list or a mapping: {hint}")
        return str(node.value).strip()
