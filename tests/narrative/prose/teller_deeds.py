"""What a player does at one draught, in words, with a test of the moves that the words fit."""

from collections.abc import Callable
from dataclasses import dataclass

import chess

from tests.narrative.prose.teller_names import CARDINALS, Name, player


@dataclass(frozen=True)
class Deed:
    """`lead`, the verb and `rest`, as in "with his Knight", "take", "the black King's Pawn"."""

    idiom: str
    verb: str
    rest: str
    fits: Callable[[chess.Move], bool]
    lead: str = ""


def draw_deed(namer, move, his):
    """One of the ways to tell a move. It may fit other moves too."""
    field, board = namer.field, namer.field.board
    if field.mirrors_last(move) and his == "his" and namer.rng.random() < 0.7:
        return _the_like(namer, move, his)
    if board.is_castling(move):
        return _exchange(namer, move)
    if board.is_capture(move):
        return _capture(namer, move, his)
    kind = board.piece_type_at(move.from_square)
    straight = chess.square_file(move.from_square) == chess.square_file(move.to_square)
    ways = [_to_house] * 4
    if straight and kind != chess.KING:
        ways += [_distance] * 2
    if board.is_check() and kind != chess.KING:
        ways += [_cover] * 8
    if kind == chess.KING and his == "his":
        ways += [_king_goes] * 8
    return namer.rng.choice(ways)(namer, move, his)


def pronoun(namer, move, masculine="him", feminine="her"):
    is_queen = namer.field.board.piece_type_at(move.from_square) == chess.QUEEN
    return feminine if is_queen else masculine


def _goes(namer, man, house):
    return lambda move: move.from_square in man.houses and namer.leads_to(house, move)


def _to_house(namer, move, his):
    rng = namer.rng
    man, house = namer.man(move.from_square, his), namer.house(move, his)
    gained = namer.field.ranks_gained(move)
    into = f"{man.words} {rng.choice(['into', 'into', 'into', 'to', 'unto'])} {house.words}"
    ways = [("house", verb, into) for verb in ("play", "play", "command", "remove", "bring")]
    ways.append(("house", rng.choice(["place", "set"]), f"{man.words} in {house.words}"))
    if gained > 0:
        ways += [("house", "advance", into)] * 2
        ways.append(("house", rng.choice(["play", "bring"]), f"forth {into}"))
    if gained > 0 and his == "his":
        him = pronoun(namer, move)
        for placing in (f"and {{place}} {him}", "which he placeth"):
            ways.append(("pronoun", "bring", f"forth {man.words}, {placing} in {house.words}"))
    if gained < 0:
        ways.append(("retreat", "cause", f"{man.words} to retreat into {house.words}"))
        ways.append(("retreat", rng.choice(["draw", "bring"]), f"back {into}"))
    return Deed(*rng.choice(ways), _goes(namer, man, house))


def _king_goes(namer, move, his):
    board, house = namer.field.board, namer.house(move, his)
    ways = [("remove", "himself "), ("remove", ""), ("go", "")]
    verb, himself = namer.rng.choice(ways + [("fly", "")] * 2 * board.is_check())
    return Deed(
        "king",
        verb,
        f"{himself}into {house.words}",
        lambda other: other.from_square == move.from_square and namer.leads_to(house, other),
    )


def _distance(namer, move, his):
    field, rng = namer.field, namer.rng
    man, gained = namer.man(move.from_square, his), field.ranks_gained(move)
    far = f"{CARDINALS[abs(gained) - 1]} house{'s' * (abs(gained) > 1)}"
    is_pawn = field.board.piece_type_at(move.from_square) == chess.PAWN
    ways = [("play", f"{far} {'forward' if gained > 0 else 'backward'}")]
    if gained > 0:
        ways.append(("advance", far))
    if is_pawn:
        ways.append(("play", far))
    verb, how = rng.choice(ways)
    return Deed(
        "distance",
        verb,
        f"{man.words} {how}",
        lambda other: other.from_square in man.houses and field.ranks_gained(other) == gained,
    )


def _cover(namer, move, his):
    man, house = namer.man(move.from_square, his), namer.house(move, his)
    check = namer.rng.choice(["the check", "the check", "this check"])
    rest, fits = namer.rng.choice(
        [
            (f"{check} with {man.words}", lambda other: other.from_square in man.houses),
            (f"{check} with {man.words} in {house.words}", _goes(namer, man, house)),
            (f"{check} by playing {man.words} into {house.words}", _goes(namer, man, house)),
        ]
    )
    return Deed("cover", "cover", rest, fits)


def _the_like(namer, move, his):
    man = namer.man(move.from_square, his)
    ways = [("do", "the like"), ("do", "the same")]
    if not namer.field.board.is_castling(move):
        manners = ["in the same manner", "in the like manner", "in the same order", "in like sort"]
        ways += [("play", f"{man.words} {manner}") for manner in manners]
    return Deed("the like", *namer.rng.choice(ways), lambda other: other == move)


def _exchange(namer, move):
    board = namer.field.board
    duke, queen = namer.kinds[chess.ROOK], namer.kinds[chess.QUEEN]
    wing = "own" if board.is_kingside_castling(move) else f"{queen}'s"
    rest, fits = namer.rng.choice(
        [(f"with his {wing} {duke}", lambda other: other == move)] * 2
        + [(f"with {namer.rng.choice(['his', 'the'])} {duke}", board.is_castling)]
    )
    return Deed("exchange", namer.rng.choice(["exchange", "exchange", "change"]), rest, fits)


def _capture(namer, move, his):
    field, rng = namer.field, namer.rng
    man, house = namer.man(move.from_square, his), namer.house(move, his)
    victim = namer.man(field.victim_house(move), namer.adversary(his))
    verb, away = rng.choice(
        [("take", "")] * 5 + [("take", "away "), ("take", "up "), ("kill", ""), ("overthrow", "")]
    )
    idiom, whom, where = "capture", f"{away}{victim.words}", Name("", frozenset(chess.SQUARES))
    if field.board.is_en_passant(move):
        idiom, whom = "in passing", f"{whom} {rng.choice(['in passing', 'as he passeth'])}"
    elif field.board.peek().to_square == move.to_square and rng.random() < 0.4:
        kind = namer.kinds[field.board.piece_type_at(move.to_square)]
        idiom, where = "man last moved", Name("", frozenset([move.to_square]))
        whom = f"{away}{rng.choice(['that', 'the same', 'the said'])} {kind}"
    elif rng.random() < 0.15:
        there = f"{man.words} into {house.words}, and there {{{verb}}} {whom}"
        return Deed("capture in a house", "play", there, _goes(namer, man, house))
    elif rng.random() < 0.15:
        idiom, whom, where = "capture in a house", f"{whom} in {house.words}", house

    def fits(other):
        return (
            other.from_square in man.houses
            and field.victim_house(other) in victim.houses
            and namer.leads_to(where, other)
        )

    if his == "his" and rng.random() < 0.5:
        return Deed(idiom, verb, whom, fits, lead=f"with {man.words}")
    return Deed(idiom, verb, f"{whom} with {man.words}", fits)


def promotion(namer, move):
    kind = namer.kinds[move.promotion]
    man = f"{'an' if kind.startswith('A') else 'a'} {kind}"
    return namer.rng.choice(
        [f", and {{make}} him {man}", f", and {{make}} of him {man}", f", where he is made {man}"]
    )


def check(namer, move):
    """The idiom and the words that announce a check or a mate."""
    after = namer.field.after(move)
    king = player(after.turn)
    discovered = move.to_square not in after.checkers() and not namer.field.board.is_castling(move)
    idiom = "mate" if after.is_checkmate() else "discovery" if discovered else "check"
    what = namer.rng.choice(
        ["mate", "check and mate", "check mate"] * (idiom == "mate") or ["check"]
    )
    how = " by discovery" * discovered
    ways = [f", and so {{give}} {what}{how} to {king}", f", and {{give}} {what}{how}"]
    if not discovered:
        ways.append(f", where {pronoun(namer, move, 'he', 'she')} shall give {what} to {king}")
        ways.append(f", giving {king} {what}")
    if idiom == "check":
        ways.append(f", and {{check}} {king}")
    return idiom, namer.rng.choice(ways)


def purpose(namer, move, his):
    """Words that name men and deeds but tell no move. What they say of the board is true."""
    board, after, rng = namer.field.board, namer.field.after(move), namer.rng
    theirs = f"{player(after.turn)}'s"
    ways = [", for more assurance of prevailing", f", all which {player(after.turn)} seeth"]
    if his == "his":
        ways.append(f", intending afterward to give mate to {player(after.turn)}")
    for house in after.attacks(move.to_square):
        man = board.piece_at(house)
        if man is None or man != after.piece_at(house) or man.piece_type == chess.KING:
            continue
        if man.color == board.turn:
            ways.append(f"{rng.choice([' for', ','])} to guard {namer.man(house, his).words}")
        elif his == "his":
            ways.append(f", intending at his next draft to take {namer.man(house, theirs).words}")
    for house in board.attackers(after.turn, move.from_square):
        if board.piece_type_at(house) != chess.KING and house != move.to_square:
            ways.append(f", for fear of {namer.man(house, theirs).words}")
            ways.append(f", to hinder the coming on of {namer.man(house, theirs).words}")
    if after.attackers(board.turn, move.to_square) and after.attackers(after.turn, move.to_square):
        him = pronoun(namer, move)
        ways += [f", so that {player(after.turn)} dares not meddle with {him}"] * 2
    return rng.choice(ways)
