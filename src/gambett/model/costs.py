"""Every cost that the decoder weighs, on one scale.

A cost measures surprise. What the words and the layout lead one to expect costs nothing, a loose
way of speaking about 3, and a misprint about 20.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

MARGIN = 2
"""A reading that costs at most this above the best puts in doubt all that it reads otherwise."""


class Effect(Enum):
    """What the reader is told of a phrase for which a cost was paid."""

    NONE = auto()
    STRAINED = auto()
    DOUBTED = auto()
    EMENDED = auto()
    SUPPLIED = auto()
    UNREAD = auto()
    """The phrase is skipped, though nothing shows it to be only spoken of."""


_STRAINED, _DOUBTED, _EMENDED = Effect.STRAINED, Effect.DOUBTED, Effect.EMENDED
_SUPPLIED, _UNREAD = Effect.SUPPLIED, Effect.UNREAD
_LEFT_OUT = "this move has no place in the game, and is left out"
_PASSED_OVER = "these words name a move, but it is taken to be only spoken of, and is not played"
_SPOKEN_BUT_NEEDED = "the text only speaks of this move, but tells no other in its place"


class Cost(Enum):
    """The points, what they are paid for, the effect, and the code of the diagnostic, if any.

    >>> Cost.FAR_SIDE.label, Cost.FAR_SIDE.points
    ('far-side', 3)
    """

    # Play: the words are true, in a looser sense.
    CROSSED_TWIN = 0, "the man is named from the side on which he stands", _STRAINED, "present-side"
    OTHER_READING = 3, "the words have their less usual sense", _STRAINED, "other-reading"
    FAR_SIDE = 3, "the house is counted from the other side of the board", _STRAINED, "far-side"
    OTHER_WING = 3, "the house is not on the mover's own wing", _STRAINED, "other-wing"
    WHOSE_MAN = 3, "the possessive names the other player", _STRAINED, "whose-man"
    MIRROR_ACROSS = (
        3,
        "the move is the like of the last, on the other wing",
        _STRAINED,
        "loose-mirror",
    )
    LOOSE_MIRROR = 6, "the move is not the exact mirror of the last", _STRAINED, "loose-mirror"
    PRESENT_SIDE = 6, "a twin is named from the side on which he stands", _STRAINED, "present-side"
    UNSTATED_CAPTURE = (
        6, "the move takes a man, though the words do not say so", _STRAINED, "unstated-capture"
    )  # fmt: skip
    UNSTATED_CASTLING = (
        6, "the King castles, though the words do not say so", _STRAINED, "unstated-castling"
    )  # fmt: skip
    HALF_READ = 6, "an unknown word spoils the name of the man, or that of his house"
    MISSED_AIM = 3, "the move does not guard, attack or pin what the words say"
    UNANNOUNCED_CHECK = 0.25, "the move gives a check that the words do not announce"
    ODD_MOVE = 0.5, "the mended move throws a piece away, or sends a Knight to the edge"

    # Prose: is the clause played, and by whom?
    # The evidence of its words is in grammar/en/cues.yaml.
    BY_THE_TURN = 0.25, "the words name no player, and the other has the turn"
    OTHER_PLAYER = (
        5, "the player who seems to be meant does not have the turn", _DOUBTED, "doubtful-words"
    )  # fmt: skip
    SAYS_MORE = 3, "the words say more of the move before"
    MOVES_AGAIN = 3, "the words seem to say more of the move before, but tell another"
    SAYS_LESS = 1, "the clauses after the move say no more of it, though they seem to"
    LESS_LIKELY = 0.5, "the words may well mean this too"
    OTHER_MAN = 3, "a pronoun means another man than the nearest"
    ITS_OWNER = 3, "a possessive is that of the man moved, or of the other player"
    LOOSE_CLAUSE = (
        12, "the move does not agree with all that the sentence says of it",
        _DOUBTED, "doubtful-words",
    )  # fmt: skip
    GUESSED = (
        12, "the words are not fully understood, but with the game they make this move likeliest",
        _DOUBTED, "doubtful-words",
    )  # fmt: skip
    TALK_PLAYED = 0, _SPOKEN_BUT_NEEDED, _DOUBTED, "doubtful-words"
    ONLY_TALK = 14, _SPOKEN_BUT_NEEDED, _DOUBTED, "doubtful-words"

    # Emend: as printed, the words are wrong.
    LIKEST_LETTER = 2, "scanners often mistake this letter", _EMENDED, "misread-letter"
    LIKE_LETTER = 10, "scanners sometimes mistake this letter", _EMENDED, "misread-letter"
    SWAPPED = 18, "King's and Queen's, or White and Black, are swapped", _EMENDED, "emended"
    SLIP = 21, "a count is out by one, or a word is lost or added", _EMENDED, "emended"
    RARE_SLIP = 24, "another man, file or rank is meant", _EMENDED, "emended"
    FALSE_CHECK = 27, "the check is not given as stated", _EMENDED, "false-check"
    FALSE_MATE = 27, "the move does not end the game as stated", _EMENDED, "false-mate"
    WRONG_SIDE = 18, "the move is the other player's, whose turn it is", _EMENDED, "emended"

    # Scans: what their own search has found, and has already paid for.
    USUAL_CONFUSION = (
        0,
        "the game shows a letter to be one that this scan often has wrong",
        _STRAINED,
    )
    ONE_OF_SEVERAL = 0, "the words fit several moves; what follows leaves one", _STRAINED
    OTHER_LETTER = 0, "the game shows that a letter is wrong", _EMENDED, "misread-letter"
    LIKE_ALLOWED = (
        0, "scanners mistake one of its letters, and the game allows that move too",
        _DOUBTED, "like-letter",
    )  # fmt: skip
    SPOILED_HERE = (
        0, "the scan allows another reading, nearly as likely", _DOUBTED, "doubtful-words"
    )  # fmt: skip
    STANDS_IN = 0, "the move cannot be read", _SUPPLIED, "illegible-move"

    # Numbers.
    BLURRED_NUMBER = 3, "the spoiled number is not that of the count"
    MISCOUNTED = 3, "the draught's number is not that of the count", Effect.NONE, "wrong-number"
    WRONG_NUMBER = 15, "the printed number is not that of the count", Effect.NONE, "move-number"
    FAR_NUMBER = 8, "the number is neither near the count nor like it"

    # Gap.
    ILLEGIBLE = (
        6,
        "these words stand where a move should, but tell none",
        _SUPPLIED,
        "illegible-move",
    )
    MISPRINTED = 32, "no move fits these words, nor any like them", _SUPPLIED, "illegible-move"
    MAN_MISREAD = 20, "no such move fits, so only the house is heeded", _EMENDED, "emended"
    WAY_MISREAD = 25, "no such move fits, so only the man is heeded", _EMENDED, "emended"
    MISREAD = 28, "no move fits these words, as they are understood", _SUPPLIED, "illegible-move"
    LOST_MOVE = 7, "the numbers call for a move that the text lacks", _SUPPLIED, "illegible-move"
    UNTOLD_MOVE = 18, "the text tells no move here", _SUPPLIED, "untold-reply"
    UNSEEN_MOVE = 10, "no move is made out in the words before this", _SUPPLIED, "untold-reply"
    UNTOLD_PAIR = 9, "the text does not tell the reply either", _SUPPLIED, "untold-reply"
    CROWDED_GAP = 12, "other moves are lost nearby, so almost any game would fit"
    SIDES_SHIFT = 12, "no label or number bears out that the later moves change sides"

    # Skip.
    SPOKEN_OF = 0, "the move is only spoken of"
    PASSED_OVER = 0, _PASSED_OVER, Effect.NONE, "passed-over"
    MAY_BE_SPOKEN_OF = 5, "the move may be only spoken of"
    ONLY_POSSIBLE = 7, _PASSED_OVER, Effect.NONE, "passed-over"
    MAY_BE_A_MOVE = 0, "nothing shows that these words are only talk"
    LEFT_OUT = 0, _LEFT_OUT, _UNREAD, "stray-move"
    PROMISED_MATE = (
        9, "no move gives mate at once, so these words are taken to foretell a later one",
        Effect.NONE, "false-mate",
    )  # fmt: skip
    REPEAT = (
        4,
        "these words repeat a move just told, and are read once",
        Effect.NONE,
        "repeated-move",
    )
    NOISE = 7, "these words among the moves were not read as a move", _UNREAD, "unread-words"
    STRAY_MOVE = 22, _LEFT_OUT, _UNREAD, "stray-move"
    SPARE_ROW = 3, "this move, and any that go with it, fit into no game", _UNREAD, "unplaced-moves"
    NOTE_LINE = 6, "the moves of the note do not replay from here on", _UNREAD, "unread-note"

    # Stop.
    STOP = 14, "the line stops"
    EARLY_STOP = 11, "the line stops before it has shown itself a game"
    UNREAD_MOVE = 6, "the move comes after the line has stopped", _UNREAD
    UNREAD_PROSE = 8, "prose is oftener misunderstood than cut short"
    UNREAD_CLAIM = 11, "a check, or a last move that takes, says more than a quiet move"

    # Branch.
    NEW_LINE = 6, "a move that might go on with the line begins another"
    GOES_ON = 6, "a move that is set against another goes on with the line"
    HABITUAL_IF = 2.5, 'a "but if" goes on with the line, where nearly every move is supposed'
    UNANSWERED = 22, 'another line begins, though the last "if" has had no answer'
    LESS_USUAL_PLACE = 3, "the line begins at the second likeliest place"
    FAR_PLACE = 8, "the line begins far from the moves that its words are set against"
    AFTER_A_STOP = 8, "the words may go on with the line that has stopped"
    MISPLACED = 18, "the line does not fit where the text puts it", _DOUBTED, "branch-point"
    OTHER_READING_OF_THE_PARENT = 0.5, "the passage needs another reading of the game before"
    INHERITED_SIGN = 3, "the game named only inherits this sign, and has a like one of its own"
    OTHER_SIGN = 7, "the passage goes on from another sign than that printed"
    LATE_SIGN = 12, "the sign is printed a ply late", _DOUBTED
    MISPLACED_SIGN = 15, "the sign is printed a ply early, or two away", _DOUBTED
    OTHER_PARENT = 20, "the passage goes on from another game than that named", _DOUBTED
    LOST_SIGN = 27, "the sign is lost", _DOUBTED
    BACK_TO_THE_GAME = 1, "a note leaves its own line for the game's"
    OUT_OF_THE_LINE = 4, "a note leaves the line that its words point to"
    OTHER_MOVE = 4, "a note's line leaves the game at another move than that commented on"
    FAR_IN_THE_LINE = 3, "a note's line leaves an earlier one, at a move that no word points to"
    UNNUMBERED_LINE = 2, "a note's line begins with no number to place it"
    BREAK_IN_A_NOTE = 6, "a note's line goes on across words that suggest another"

    # Start: from which printed position, and who begins?
    OTHER_POSITION = 3, "the moves start from another position than the likeliest"
    UNSTATED_TURN = 5, "the other player begins, though no word says so"
    OTHER_TURN = 12, "the other player begins than the words say"

    # Layout: is a move on the page the game's, or a note's?
    SAME_RUN = 24, "one move of an unbroken run is played, and the next is not"
    LOOSE_RUN = 8, "a run of moves is parted where it has no numbers, or at a page's end"
    IN_A_SENTENCE = (
        12,
        "a game set in rows takes a move from a sentence",
        _DOUBTED,
        "doubtful-words",
    )
    SUPPOSED = 14, "words of supposing lead to the move"
    AFTER_A_VERDICT = 16, "a verdict stands before the move"
    UNNUMBERED = 8, "the move has no number, and words stand before it"
    UNMARKED_NOTE = 10, "nothing marks these rows as a note's"
    SUPPOSED_ROW = 0.5, "the row is set like the game's"

    def __init__(
        self, points: float, words: str, effect: Effect = Effect.NONE, code: str = ""
    ) -> None:
        self.points = points
        self.words = words
        self.effect = effect
        self.code = code

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", "-")

    __hash__ = object.__hash__  # Enum's own is slow, and the search hashes many.


class Cue(NamedTuple):
    """A cost that a language's data gives: words that tell for a move, or against it."""

    label: str
    points: float
    words: str
    effect: Effect = Effect.NONE
    code: str = ""


Costs = tuple[Cost | Cue, ...]


def points(costs: Iterable[Cost | Cue]) -> float:
    total = 0.0
    for cost in costs:
        total += cost.points
    return total


def has_effect(costs: Costs, *effects: Effect) -> bool:
    return bool(costs) and any(cost.effect in effects for cost in costs)
