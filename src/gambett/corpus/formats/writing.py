"""Writes readings.yaml, a move to a line, so that a change shows plainly in a diff."""

from __future__ import annotations

from dataclasses import MISSING, fields
from typing import Any

import yaml

from gambett.corpus.formats.decoding import Record
from gambett.corpus.formats.games import (
    AnnotatedGame,
    AnnotatedMove,
    GameFile,
    Notice,
    RecordedEntry,
)

_HEADER = """\
# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
"""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _represent(dumper: _Dumper, record: Record) -> yaml.Node:
    entries: dict[str, Any] = {
        field.name: str(value) if isinstance(value, str) else value
        for field in fields(record)
        if field.compare
        and ((value := getattr(record, field.name)) != field.default or field.default is MISSING)
    }
    short = not entries.keys() & {"note", "variations", "moves"}
    return dumper.represent_mapping("tag:yaml.org,2002:map", entries, flow_style=short)


def _represent_list(dumper: _Dumper, items: tuple[object, ...]) -> yaml.Node:
    words = all(isinstance(item, str) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=words)


_Dumper.add_representer(tuple, _represent_list)
for _record in (AnnotatedGame, AnnotatedMove, Notice, RecordedEntry):
    _Dumper.add_representer(_record, _represent)


def readings_file(games: list[AnnotatedGame]) -> str:
    file = GameFile(games=tuple(games))
    content = {"format_version": file.oldest_format, "games": file.games}
    body = yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=92)
    return _HEADER + body
