"""Reads a YAML file into frozen records, by the types of their fields."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from gambett.errors import InputError
from gambett.limits import MAX_FILE_BYTES
from gambett.yaml_file import Node, Pair, YamlError, YamlFile

_Record = TypeVar("_Record", bound="Record")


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

    newest_format = 1
    """Each kind of file has its own version, which rises when its schema grows."""

    @property
    def oldest_format(self) -> int:
        """Of a whole file, the first version that can hold it."""
        return 1


def read_file(path: Path, record: type[_Record]) -> _Record:
    if path.exists() and not path.is_file():  # Opening a named pipe would wait for ever.
        raise CorpusError("unreadable-file", path, 1, "cannot be read: it is not a plain file")
    try:
        file = YamlFile(YamlFile.read(path, MAX_FILE_BYTES), str(path), "file", aliases=False)
        file.check_version(record.newest_format)
        entries = file.fields(file.root)
        _, version = entries.pop("format_version")
        result: _Record = _Decoder(file).record(file.root, entries, record)
        # An older release can then ask for an upgrade, and not blame the file.
        if file.number(version) < result.oldest_format:
            cause = f"what this file holds needs `format_version: {result.oldest_format}`"
            raise file.fault(version, cause)
    except YamlError as error:
        line = error.place[0] if error.place else 1
        raise CorpusError(error.code, path, line, error.cause) from None
    return result


class _Decoder:
    def __init__(self, file: YamlFile) -> None:
        self._file = file

    def record(self, node: Node, entries: dict[str, Pair], record: Any) -> Any:
        fields = record.__dataclass_fields__
        values = {"at": node.start_mark.line + 1}
        for name, (key, value) in entries.items():
            if name not in fields or name == "at":
                known = ", ".join(field for field in fields if field != "at")
                raise self._file.fault(key, f"unknown key {name!r}; the keys here are {known}")
            values[name] = self.decode(value, fields[name].type, record)
        for name, field in fields.items():
            if name not in values and field.default is field.default_factory is dataclasses.MISSING:
                raise self._file.fault(node, f"this entry lacks {name!r}")
        try:
            return record(**values)
        except ValueError as error:
            raise self._file.fault(node, str(error)) from None

    def decode(self, node: Node, kind: Any, within: Any = None) -> Any:
        """A type written as a string is the record `within` which it stands."""
        if kind is str:
            return self._file.text(node)
        if isinstance(kind, str) or dataclasses.is_dataclass(kind):
            record = within if isinstance(kind, str) else kind
            return self.record(node, self._file.fields(node), record)
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (UnionType, Union):
            return self.decode(node, next(arm for arm in arguments if arm is not NoneType), within)
        if origin is tuple:
            return tuple(self.decode(item, arguments[0], within) for item in self._file.items(node))
        if origin is Mapping:
            return {
                self.decode(key, arguments[0]): self.decode(value, arguments[1], within)
                for key, value in self._file.fields(node).values()
            }
        return self._convert(node, kind)

    def _convert(self, node: Node, kind: Any) -> Any:
        text = self._file.text(node)
        choices: dict[str, Any]
        if kind is int:
            return self._file.number(node)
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
                raise self._file.fault(node, str(error)) from None
        if text not in choices:
            raise self._file.fault(node, f"expected one of {', '.join(choices)}, not {text!r}")
        return choices[text]
