"""Reads a corrections file, and names the place of whatever is wrong with it."""

from __future__ import annotations

import os
from pathlib import Path

import chess

from gambett.corrections.entries import Action, Branch, Entry, Insert, Play, Reword, Skip, Start
from gambett.errors import InputError
from gambett.fen import checked_fen
from gambett.resources import CORPUS_DIR
from gambett.yaml_file import Node, YamlFile

FORMAT_VERSION = 1
MOST_BYTES = 2_000_000

_FILE_KEYS = ("format_version", "source", "corrections")
_ACTIONS = ("move", "insert", "read", "parent", "after_ply", "fen", "skip")
_ENTRY_KEYS = ("source", "line", "text", "occurrence", "part", *_ACTIONS, "reason")


def read_entries(file_or_work: str | Path) -> tuple[Entry, ...]:
    name = str(file_or_work)
    shipped = {path.parent.name: path for path in CORPUS_DIR.glob("*/corrections.yaml")}
    if name in shipped and not os.path.isfile(name):
        return parse_entries(shipped[name].read_bytes(), f"{name}/corrections.yaml")
    if not os.path.exists(name):
        works = ", ".join(sorted(shipped)) or "none"
        raise InputError(f"{name}: no such corrections file (shipped ones: {works})")
    return parse_entries(YamlFile.read(name, MOST_BYTES), name)


def parse_entries(data: bytes | str, name: str) -> tuple[Entry, ...]:
    file = YamlFile(data, name, "corrections file")
    # Entries pasted into an empty file have no header. They are, and will stay, version 1.
    if file.root.tag.endswith(":seq"):
        return tuple(_entry(node, file, None) for node in file.items(file.root))
    file.check_version(FORMAT_VERSION)
    header = _Fields(file.root, file, "a corrections file", _FILE_KEYS)
    entries = header.node("corrections")
    if entries.tag.endswith(":null"):
        return ()
    source = header.text("source") if "source" in header else None
    return tuple(_entry(node, file, source) for node in file.items(entries))


class _Fields:
    """One YAML mapping, which may have only the given keys."""

    def __init__(self, node: Node, file: YamlFile, what: str, keys: tuple[str, ...]) -> None:
        self._node, self._file, self._what = node, file, what
        self._pairs = file.fields(node)
        for key in self._pairs:
            if key not in keys:
                raise self.error(f"unknown key `{key}`: {what} has {', '.join(keys)}", key)

    def __contains__(self, key: str) -> bool:
        return key in self._pairs

    def error(self, problem: str, key: str | None = None) -> InputError:
        return self._file.fault(self._node if key is None else self._pairs[key][0], problem)

    def node(self, key: str) -> Node:
        if key not in self:
            raise self.error(f"{self._what} needs `{key}`")
        return self._pairs[key][1]

    def text(self, key: str, *, may_be_empty: bool = False) -> str:
        node = self.node(key)
        text = " ".join(self._file.text(node, f"`{key}`").split())
        if not text and not (may_be_empty and getattr(node, "style", None)):
            raise self.error(f"`{key}` has no value", key)
        return text

    def number(self, key: str, least: int = 1) -> int:
        return self._file.number(self.node(key), f"`{key}`", least)


def _entry(node: Node, file: YamlFile, source: str | None) -> Entry:
    fields = _Fields(node, file, "an entry", _ENTRY_KEYS)
    return Entry(
        place=f"{file.name}:{node.start_mark.line + 1}",
        source=fields.text("source") if "source" in fields else source,
        line=fields.number("line"),
        text=fields.text("text"),
        occurrence=fields.number("occurrence") if "occurrence" in fields else None,
        action=_action(fields),
        reason=fields.text("reason"),
    )


def _action(fields: _Fields) -> Action:
    if "part" in fields and "move" not in fields:
        raise fields.error("`part` goes only with `move`", "part")
    match [key for key in _ACTIONS if key in fields]:
        case ["move"]:
            return Play(_move(fields, "move"), fields.number("part") if "part" in fields else 1)
        case ["insert"]:
            return Insert(_move(fields, "insert"))
        case ["read"]:
            return Reword(fields.text("read", may_be_empty=True))
        case ["parent"] | ["after_ply"] | ["parent", "after_ply"]:
            parent = fields.text("parent") if "parent" in fields else None
            return Branch(parent, fields.number("after_ply", 0) if "after_ply" in fields else None)
        case ["fen"]:
            return Start(_position(fields))
        case ["skip"]:
            if fields.text("skip").lower() not in ("true", "yes"):
                raise fields.error("write `skip: true`, or remove the entry", "skip")
            return Skip()
        case given:
            raise fields.error(
                "an entry does one thing: move, insert, read, parent with after_ply, fen or skip; "
                f"this has {' and '.join(given) or 'none of them'}"
            )


def _move(fields: _Fields, key: str) -> str:
    move = fields.text(key).rstrip("!?")
    try:
        null = not chess.Board().parse_san(move)
    except (chess.IllegalMoveError, chess.AmbiguousMoveError):
        return move  # Well formed. Whether it is legal in its own position is for replay to say.
    except chess.InvalidMoveError:
        null = True
    if null:
        raise fields.error(f"`{move}` is not a move in SAN, such as Nf3, exd5 or O-O", key)
    return move


def _position(fields: _Fields) -> str:
    fen = fields.text("fen")
    try:
        return checked_fen(fen)
    except InputError as error:
        raise fields.error(str(error), "fen") from None
