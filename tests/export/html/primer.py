"""A short book, written for these tests, with each kind of doubt and room to scroll."""

from functools import cache

import gambett

_TALK = "A learner should set up the men and try each of these for himself.\n\n" * 14
TEXT = f"""\
Gambett I.

White kings pawn one house.
Black kings pawn two houses.
White queens Bishop to the queens Bishops fourth house.
Black kings knight to his Bishops third house.
White queens pawn two houses. *
Black kings knight takes the kings pawn.
White queens pawn takes the kings pawn.

Gambett II.

Play the first to this marke *
Black kings pawn takes the queens pawn.
White queen takes the pawn.

Gambett III.

White kings pawn two houses.
Black queens pawn two houses. †
White kings pawn takes the queens pawn.
Black queen takes the pawn.
White queens knight to her Bishops third house.
Black queen to the kings fourth house and checks.
White kings Bishop to the kings second house.
Black queens knight to her Bishops third house.
White kings knight to his Bishops third house.
Black queen to her third house. ‡
White kings rooks pawn one house.

{_TALK}Gambett IV.

Play the third to this marke ‡
Black queen takes the Bishop and checks.
White queen or knight takes the queen.

{_TALK}Gambett V.

White kings pawn two houses.
Black the same.
White kings Bishop to the queens Bishops fourth house.
Black the same.
White King to his
Black queens pawn one house.

{_TALK}Errata.     None are known.     The reader is asked to send word of any that he finds.
"""


@cache
def reading():
    return gambett.translate(TEXT, name="primer.txt")


@cache
def page():
    return gambett.render(reading(), "html")
