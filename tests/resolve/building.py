"""Builds passages from a shorthand, so that the resolver is tested without any grammar.

A slot is `[w:|b:]MAN[-HOUSE|~HOUSE][xMAN][=PIECE][+|#][^SIGN]`. `-` is a quiet move counted from
the mover's side, and `~` says neither. `*` is an open move, `same` a mirror, `?` unread words,
`O` a castling, and a leading `>` a slot that may begin another line.
"""

import re
from typing import NamedTuple

from gambett.model.costs import Cost
from gambett.model.description import Description, File, House, Kind, Man, Side, Wing
from gambett.model.document import Document, Span
from gambett.model.passage import Anchor, Continuation, Passage, Slot, line_from, options_for
from gambett.model.rules import MODERN
from gambett.records import replace
from gambett.resolve import resolve_passages

KINDS = dict(zip("PNBRQK", Kind, strict=True))
WINGS = {"K": Wing.KING, "Q": Wing.QUEEN}
MOVE = re.compile(r"([A-Z]*)(\d?)(?:([-~])([A-Z]*)(\d))?(?:x([A-Z]*))?(?:=([A-Z]))?([+#]?)")
SPECIAL = {
    "*": Description(open=True),
    "same": Description(same=True),
    "O": Description(Man(Kind.KING), castles=True),
}


def file(letters):
    return File(KINDS[letters[-1]], WINGS.get(letters[:-1])) if letters else None


def man(letters):
    if not letters:
        return Man()
    if letters[-1] == "P":
        return Man(Kind.PAWN, file=file(letters[:-1]))
    return Man(KINDS[letters[-1]], WINGS.get(letters[:-1]))


def told(word):
    if word in SPECIAL:
        return SPECIAL[word]
    mover, distance, dash, to, rank, victim, promotion, claim = MOVE.fullmatch(word).groups()
    return Description(
        man(mover),
        to=House(file(to), int(rank), Side.OWN if dash == "-" else None) if dash else None,
        distance=int(distance) if distance else None,
        takes=None if victim is None else man(victim),
        quiet=dash == "-" and victim is None,
        promotion=KINDS.get(promotion),
        check=claim == "+",
        mate=claim == "#",
    )


class Line(NamedTuple):
    slots: list
    anchor: Anchor


class Book:
    """A text that grows a line of the file for each slot."""

    def __init__(self, rules=MODERN):
        self.text = ""
        self.passages = []
        self.rules = rules

    def slot(self, word, readings=None, alike=False, **fields):
        span = Span(len(self.text), len(self.text) + len(word))
        self.text += word + "\n"
        word, *signs = word.split("^")
        colour, _, move = word.lstrip(">").rpartition(":")
        readings = readings or (() if move == "?" else (told(move),))
        slot = Slot(
            span,
            options_for(readings, colour == "w" if colour else None, alike=alike),
            skip=(Cost.STRAY_MOVE if readings else Cost.NOISE,),
            branch=(Cost.NEW_LINE,) if word.startswith(">") else None,
            problem="" if readings else "unknown words",
            signs=tuple(signs),
        )
        return replace(slot, **fields)

    def line(self, *parts, **anchor):
        """Each part is some shorthand, or one slot's shorthand and the fields to set on it."""
        slots = []
        for part in parts:
            if isinstance(part, str):
                slots += map(self.slot, part.split())
            else:
                slots.append(self.slot(part[0], **part[1]))
        return Line(slots, Anchor(**anchor))

    def game(self, *lines, parent=None, sign=None, ply=None, **fields):
        main, *others = (self.line(line) if isinstance(line, str) else line for line in lines)
        slots = (
            *main.slots,
            *(slot for line in others for slot in line_from(line.anchor, line.slots)),
        )
        span = slots[0].span.through(slots[-1].span)
        if parent:
            fields["continues"] = Continuation(parent, slots[0].span, sign, ply)
        key = str(len(self.passages) + 1)
        self.passages.append(Passage(span, f"Game {key}", "test", slots, key, **fields))
        return self

    def resolve(self, window=None):
        starts = [0, *(found.end() for found in re.finditer("\n", self.text))]
        origins = tuple((start, line, 1) for line, start in enumerate(starts, 1))
        window = window or Span(0, len(self.text))
        document = Document("test", self.text, self.text, window, origins)
        self.games, self.remarks, self.coverage = resolve_passages(
            self.passages, document, self.rules
        )
        return self

    @property
    def moves(self):
        return self.games[-1].moves

    @property
    def shown(self):
        return show(self.moves)

    @property
    def faults(self):
        return [remark.code for remark in self.remarks if remark.severity != "note"]

    def message(self, code):
        return next(remark.message for remark in self.remarks if remark.code == code)


def read(*lines, **fields):
    return Book().game(*lines, **fields).resolve()


def show(moves):
    """SAN, with doubtful moves in brackets and every stand-in as `[*]`."""
    words = []
    for move in moves:
        san = "*" if move.status == "supplied" else move.san
        words.append(san if move.status.certain else f"[{san}]")
        words += (f"({show(variation)})" for variation in move.variations)
    return " ".join(words)
