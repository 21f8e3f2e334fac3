"""Reads a corrections file, and names the place of whatever is wrong with it.

The YAML is taken as nodes, not values: nodes know their lines, and `no` or `010` stay as written.
"""

from __future__ import annotations

from pathlib import Path

import chess
import yaml

from gambett.corrections.entries import Action, Branch, Entry, Insert, Play, Reword, Skip, Start
from gambett.errors import InputError
from gambett.resources import CORPUS_DIR

FORMAT_VERSION = 1
MOST_BYTES = 2_000_000

_FILE_KEYS = ("format_version", "source", "corrections")
_ACTIONS = ("move", "insert", "read", "parent", "after_ply", "fen", "skip")
_ENTRY_KEYS = ("source", "line", "text", "occurrence", "part", *_ACTIONS, "reason")


def read_entries(file_or_work: str | Path) -> tuple[Entry, ...]:
    name = str(file_or_work)
    shipped = {path.parent.name: path for path in CORPUS_DIR.glob("*/corrections.yaml")}
    path = Path(name)
    try:
        if name in shipped and not path.is_file():
            path, name = shipped[name], f"{name}/corrections.yaml"
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        works = ", ".join(sorted(shipped)) or "none"
        raise InputError(f"{name}: no such corrections file (shipped ones: {works})") from None
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise InputError(f"{name}: a corrections file may have at most {MOST_BYTES:,} bytes")
    return parse_entries(data, name)


def parse_entries(data: bytes | str, name: str) -> tuple[Entry, ...]:
    root = _compose(data, name)
    # Entries pasted into an empty file have no header. They are, and will stay, version 1.
    if isinstance(root, yaml.SequenceNode):
        return tuple(_entry(node, name, None) for node in root.value)
    file = _Fields(root, name, "a corrections file")
    if "format_version" not in file:
        raise file.error(f"a corrections file begins with `format_version: {FORMAT_VERSION}`")
    if (version := file.number("format_version")) > FORMAT_VERSION:
        raise file.error(
            f"format_version {version} is newer than this release reads ({FORMAT_VERSION}): "
            "upgrade Gambett",
            "format_version",
        )
    file.allow(_FILE_KEYS)
    entries = file.node("corrections")
    if entries.tag.endswith(":null"):
        return ()
    if not isinstance(entries, yaml.SequenceNode):
        raise file.error("`corrections` is a list: begin each entry with `- `", "corrections")
    source = file.text("source") if "source" in file else None
    return tuple(_entry(node, name, source) for node in entries.value)


def _compose(data: bytes | str, name: str) -> yaml.Node:
    try:
        # Not the C loader: deep nesting overflows its stack instead of raising an error.
        root: yaml.Node | None = yaml.compose(data, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        mark, opened = error.problem_mark, error.context_mark
        place = f"{name}:{mark.line + 1}:{mark.column + 1}" if mark else name
        context = f" ({error.context} from line {opened.line + 1})" if opened else ""
        raise InputError(f"{place}: not valid YAML: {error.problem}{context}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(
            f"{name}: not UTF-8 text at position {error.position + 1}: {error.reason}"
        ) from None
    except (RecursionError, ValueError, OverflowError):
        raise InputError(f"{name}: not valid YAML: nested too deeply, or a bad escape") from None
    if root is None:
        raise InputError(f"{name}: the corrections file is empty")
    return root


class _Fields:
    """The keys of one YAML mapping."""

    def __init__(self, node: yaml.Node, name: str, what: str) -> None:
        self._node, self._name, self._what = node, name, what
        self._pairs: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        if not isinstance(node, yaml.MappingNode):
            raise self.error(f"{what} is made of `key: value` lines")
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.error(f"the keys of {what} are plain words")
            repeated = key.value in self._pairs
            self._pairs[key.value] = key, value
            if repeated:
                raise self.error(f"`{key.value}` is given twice", key.value)

    def __contains__(self, key: str) -> bool:
        return key in self._pairs

    def error(self, problem: str, key: str | None = None) -> InputError:
        mark = (self._node if key is None else self._pairs[key][0]).start_mark
        return InputError(f"{self._name}:{mark.line + 1}:{mark.column + 1}: {problem}")

    def allow(self, keys: tuple[str, ...]) -> None:
        for key in self._pairs:
            if key not in keys:
                raise self.error(f"unknown key `{key}`: {self._what} has {', '.join(keys)}", key)

    def node(self, key: str) -> yaml.Node:
        if key not in self:
            raise self.error(f"{self._what} needs `{key}`")
        return self._pairs[key][1]

    def text(self, key: str, *, may_be_empty: bool = False) -> str:
        node = self.node(key)
        if not isinstance(node, yaml.ScalarNode):
            raise self.error(f"`{key}` is one value, not a list or a mapping", key)
        text = " ".join(node.value.split())
        if not text and not (may_be_empty and node.style):
            raise self.error(f"`{key}` has no value", key)
        return text

    def number(self, key: str, least: int = 1) -> int:
        text = self.text(key)
        if not (text.isdecimal() and len(text) < 10 and int(text) >= least):
            raise self.error(f"`{key}` is a whole number, {least} or more", key)
        return int(text)


def _entry(node: yaml.Node, name: str, source: str | None) -> Entry:
    fields = _Fields(node, name, "an entry")
    fields.allow(_ENTRY_KEYS)
    return Entry(
        place=f"{name}:{node.start_mark.line + 1}",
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
    try:
        board = chess.Board(fields.text("fen"))
    except ValueError as error:
        raise fields.error(f"`fen` is not a FEN: {error}", "fen") from None
    board.castling_rights = board.clean_castling_rights()
    if status := board.status():
        faults = str(status.name).lower().replace("_", " ").replace("|", ", ")
        raise fields.error(f"`fen` is not a possible position: {faults}", "fen")
    return board.fen()
