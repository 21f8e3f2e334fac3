"""Reads a corrections file, and names the place of whatever is wrong with it."""

from __future__ import annotations

import os
import re
from pathlib import Path

import chess

from gambett.corrections.entries import (
    ACCEPTED,
    ACTIONS,
    EMPTY,
    NO_REASON,
    Accept,
    Action,
    Branch,
    Entry,
    Insert,
    Line,
    Play,
    Reword,
    Skip,
    Squares,
    Start,
    fingerprint,
)
from gambett.errors import InputError
from gambett.fen import checked_fen
from gambett.movetext import moves_in
from gambett.resources import CORPUS_DIR
from gambett.yaml_file import Node, YamlFile

FORMAT_VERSION = 1
MOST_BYTES = 2_000_000

_FILE_KEYS = ("format_version", "source", "by", "corrections")
_GO_WITH = {"part": "move", "to_line": "moves", "image": "squares"}
_ENTRY_KEYS = (
    "source", "line", "text", "occurrence", *_GO_WITH, *ACTIONS, "reason", "by", "suggestion",
)  # fmt: skip


def read_file(file_or_work: str | Path) -> tuple[bytes, str]:
    """Its content, and the name by which messages call it."""
    name = str(file_or_work)
    shipped = {path.parent.name: path for path in CORPUS_DIR.glob("*/corrections.yaml")}
    if name in shipped and not os.path.isfile(name):
        return shipped[name].read_bytes(), f"{name}/corrections.yaml"
    if not os.path.exists(name):
        works = ", ".join(sorted(shipped)) or "none"
        raise InputError(f"{name}: no such corrections file (shipped ones: {works})")
    return YamlFile.read(name, MOST_BYTES), name


def parse_entries(data: bytes | str, name: str) -> tuple[Entry, ...]:
    file = YamlFile(data, name, "corrections file")
    # Entries pasted into an empty file have no header. They are, and will stay, version 1.
    if file.root.tag.endswith(":seq"):
        return tuple(_entry(node, file, None, None) for node in file.items(file.root))
    file.check_version(FORMAT_VERSION)
    header = _Fields(file.root, file, "a corrections file", _FILE_KEYS)
    entries = header.node("corrections")
    if entries.tag.endswith(":null"):
        return ()
    source, by = header.optional("source"), header.optional("by")
    return tuple(_entry(node, file, source, by) for node in file.items(entries))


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

    def optional(self, key: str) -> str | None:
        return self.text(key) if key in self else None

    def mapping(self, key: str) -> dict[str, str]:
        pairs = self._file.fields(self.node(key)).items()
        return {name: self._file.text(value, f"`{name}`") for name, (_, value) in pairs}

    def number(self, key: str, least: int = 1) -> int:
        return self._file.number(self.node(key), f"`{key}`", least)


def _entry(node: Node, file: YamlFile, source: str | None, by: str | None) -> Entry:
    fields = _Fields(node, file, "an entry", _ENTRY_KEYS)
    for key, needed in _GO_WITH.items():
        if key in fields and needed not in fields:
            raise fields.error(f"`{key}` goes only with `{needed}`", key)
    line, action = fields.number("line"), _action(fields)
    needs_words = "text" in fields or not isinstance(action, Squares | Accept)
    reason, suggestion = fields.text("reason"), fields.optional("suggestion")
    as_suggested = suggestion is not None and suggestion == fingerprint(_ruling(fields))
    return Entry(
        place=f"{file.name}:{node.start_mark.line + 1}",
        source=fields.optional("source") or source,
        line=line,
        text=fields.text("text") if needs_words else "",
        occurrence=fields.number("occurrence") if "occurrence" in fields else None,
        action=action,
        reason=NO_REASON if reason == ACCEPTED and suggestion and not as_suggested else reason,
        by=fields.optional("by") or by or "",
        as_suggested=as_suggested,
    )


def _ruling(fields: _Fields) -> dict[str, str]:
    if "squares" in fields:
        return fields.mapping("squares")
    return {key: fields.text(key, may_be_empty=True) for key in ACTIONS if key in fields}


def _action(fields: _Fields) -> Action:
    match [key for key in ACTIONS if key in fields]:
        case ["move"]:
            part = fields.number("part") if "part" in fields else 1
            return Play(_move(fields.text("move"), fields, "move"), part)
        case ["insert"]:
            return Insert(_move(fields.text("insert"), fields, "insert"))
        case ["moves"] | ["moves", "after"]:
            return _line(fields)
        case ["read"]:
            return Reword(fields.text("read", may_be_empty=True))
        case ["parent"] | ["after_ply" | "after"] | ["parent", "after_ply" | "after"]:
            ply = fields.number("after_ply", 0) if "after_ply" in fields else None
            return Branch(fields.optional("parent"), ply, _after(fields))
        case ["fen"]:
            return Start(_position(fields))
        case ["squares"]:
            men = (_square(name, man, fields) for name, man in fields.mapping("squares").items())
            return Squares(tuple(men), fields.optional("image"))
        case ["skip"]:
            if fields.text("skip").lower() not in ("true", "yes"):
                raise fields.error("write `skip: true`, or remove the entry", "skip")
            return Skip()
        case ["accept"]:
            return Accept(fields.text("accept"))
        case given:
            raise fields.error(
                "an entry does one thing: move, insert, moves, read, parent with after or "
                "after_ply, fen, squares, skip or accept; "
                f"this has {' and '.join(given) or 'none of them'}"
            )


def _line(fields: _Fields) -> Line:
    if not (moves := _moves(fields, "moves")):
        raise fields.error("`moves` has no move", "moves")
    last = fields.number("to_line", fields.number("line")) if "to_line" in fields else None
    return Line(moves, _after(fields), last, bool(re.match(r"1 ?[.…]", fields.text("moves"))))


def _after(fields: _Fields) -> tuple[str, ...] | None:
    return _moves(fields, "after") if "after" in fields else None


def _moves(fields: _Fields, key: str) -> tuple[str, ...]:
    return tuple(_move(san, fields, key) for san in moves_in(fields.text(key, may_be_empty=True)))


def _square(name: str, man: str, fields: _Fields) -> tuple[chess.Square, chess.Piece | None]:
    try:
        return chess.parse_square(name), None if man == EMPTY else chess.Piece.from_symbol(man)
    except ValueError:
        form = f"a square and its man, as `e4: N` for White's, `e4: n` for Black's or `e4: {EMPTY}`"
        raise fields.error(f"`{name}: {man}` is not {form}", "squares") from None


def _move(written: str, fields: _Fields, key: str) -> str:
    move = written.rstrip("!?")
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
