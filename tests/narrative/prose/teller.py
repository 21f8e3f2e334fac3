"""Tells random legal games in the idiom of Saul's book of 1614.

The teller knows chess and Saul's book. He uses nothing of the product, so that what he tells is a
fair test of it.
"""

import random
import re
from dataclasses import dataclass

import chess

from tests.narrative.prose.teller_board import Field, choose_move
from tests.narrative.prose.teller_deeds import check, draw_deed, promotion, purpose
from tests.narrative.prose.teller_names import Namer, player
from tests.narrative.prose.teller_spelling import old_spelling

# Each frame with whether its verb is inflected. The reader is the subject of the last two.
OPENINGS = [
    ("Imagine {king} {draught} {deed}", True),
    ("Imagine that {king} {draught} {deed}", True),
    ("{king} {draught} {deed}", True),
    ("First, let {king} {draught} {deed}", False),
    ("When you have set up the men, play thus: let {king} {draught} {deed}", False),
]
FRAMES = [
    ("{king} {draught} {deed}", True),
    ("{king} {draught} {deed}", True),
    ("{king} {deed}", True),
    ("{draught} {king} {deed}", True),
    ("{king} {draught} shall {deed}", False),
    ("{king} shall {draught} {deed}", False),
    ("let {king} {draught} {deed}", False),
    ("cause {king} {draught} to {deed}", False),
]
READERS_FRAMES = [("you shall {deed}", False), ("shall you {deed}", False)]
JOINTS = [", then ", ", then ", ", than ", "; then ", ": then ", ". Then ", ", after this "]
IRREGULAR = {"do": ("doth", "doth"), "go": ("goeth", "goes"), "set": ("setteth", "sets")}


@dataclass(frozen=True)
class Draught:
    move: chess.Move
    san: str
    words: str
    idioms: frozenset


@dataclass(frozen=True)
class Tale:
    first: chess.Color
    draughts: tuple

    @property
    def text(self):
        text = "".join(draught.words for draught in self.draughts)
        return f"{text[0].upper()}{text[1:]}.\n"


def tell(seed, *, old=False):
    """A game and its telling. A seed gives the same game in either spelling."""
    rng, printer = random.Random(seed), random.Random(seed)
    first = rng.choice(chess.COLORS)
    field = Field(first)
    namer = Namer(field, rng)
    pawn_lover = rng.random() < 0.5
    length = rng.choice([6, 12, 20, 30, 44])
    draughts = []
    while len(draughts) < length and not field.board.is_game_over():
        move = choose_move(field, rng, pawn_lover)
        told = _tell_move(namer, move)
        if told is None and field.board.legal_moves.count() == 1:
            break
        if told is not None:
            words, idioms = told
            words = old_spelling(words, printer) if old else words
            draughts.append(Draught(move, field.board.san(move), words, frozenset(idioms)))
            field.play(move)
    return Tale(first, tuple(draughts))


def _tell_move(namer, move):
    """Words that fit this move and no other, with their idioms. None if he finds no such words."""
    board, rng = namer.field.board, namer.rng
    by_reader = (
        bool(board.move_stack) and move.from_square != board.king(board.turn) and rng.random() < 0.1
    )
    his = f"{player(board.turn)}'s" if by_reader else "his"
    rivals = [m for m in board.legal_moves if m != move and m.promotion in (None, move.promotion)]
    for _ in range(20):
        deed = draw_deed(namer, move, his)
        assert deed.fits(move), (deed, board.fen(), move)
        if not any(map(deed.fits, rivals)):
            sequel, idioms = _sequel(namer, move, his)
            words = f"{deed.lead} {{{deed.verb}}} {deed.rest}{sequel}".strip()
            return _sentence(namer, words, by_reader), {deed.idiom, *idioms}
    return None


def _sequel(namer, move, his):
    after = namer.field.after(move)
    parts = {}
    if move.promotion:
        parts["promotion"] = promotion(namer, move)
    if after.is_checkmate() or (after.is_check() and namer.rng.random() < 0.85):
        idiom, words = check(namer, move)
        parts[idiom] = words
    if not parts and namer.rng.random() < 0.2:
        parts["purpose"] = purpose(namer, move, his)
    return "".join(parts.values()), set(parts)


def _sentence(namer, deed, by_reader):
    field, rng = namer.field, namer.rng
    side, opens = field.board.turn, not field.board.move_stack
    frames = OPENINGS if opens else READERS_FRAMES if by_reader else FRAMES
    if deed.startswith("with"):
        frames = [frame for frame in frames if not frame[0].endswith("to {deed}")]
    frame, inflected = rng.choice(frames)
    modern = rng.random() < 0.15
    deed = re.sub(
        r"{(\w+)}", lambda verb: _inflect(verb[1], modern) if inflected else verb[1], deed
    )
    number = namer.ordinal(field.draughts[side] + 1)
    draught = f"{rng.choice(['for', 'for', 'at'])} his {number} {rng.choice(['draft', 'draught'])}"
    joint = "" if opens else rng.choice(JOINTS + [", and "] * 2 * frame.startswith("{king}"))
    if frame.startswith("shall"):
        joint = ", then "
    return joint + frame.format(king=player(side), draught=draught, deed=deed)


def _inflect(verb, modern):
    if verb in IRREGULAR:
        return IRREGULAR[verb][modern]
    stem = "fli" if verb == "fly" else verb
    if modern:
        return f"{stem}{'es' if verb == 'fly' else 's'}"
    return f"{stem.removesuffix('e')}eth"
