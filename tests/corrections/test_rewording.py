import re
from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from gambett.corrections.editor import Corrections
from gambett.corrections.entries import Entry, Reword
from gambett.corrections.rewording import find_reworded
from gambett.model.document import Span
from gambett.model.passage import Findings, Passage, Slot
from gambett.source import text_document

LINES = [f"a{n} b{n} c{n}" for n in range(5)]
TEXT = "\r\n".join(LINES)
CHANGES = st.sampled_from(["x", "{} x", "x {}", "a much longer wording"])


@given(st.dictionaries(st.tuples(st.integers(0, 4), st.sampled_from("abc")), CHANGES))
def test_any_word_fixes_keep_every_line_and_span_in_its_place(changes):
    entries = tuple(
        Entry(
            place="c.yaml:1",
            source=None,
            line=n + 1,
            text=f"{letter}{n}",
            occurrence=None,
            action=Reword(change.format(f"{letter}{n}")),
            reason="Why not.",
        )
        for (n, letter), change in changes.items()
    )

    def a_slot_to_a_line(document, _boards):
        spans = [Span(*line.span()) for line in re.finditer(r"\S.*\S", document.clean)]
        assert [document.locate(span.start) for span in spans] == [(n + 1, 1) for n in range(5)]
        assert [document.quote(span) for span in spans] == [
            " ".join(changes.get((n, it), "{}").format(f"{it}{n}") for it in "abc")
            for n in range(5)
        ]
        slots = tuple(Slot(span, ()) for span in spans)
        return Findings((Passage(document.window, "", "listed", slots),))

    printed = text_document(TEXT)
    find = partial(find_reworded, printed, find=a_slot_to_a_line)
    (passage,) = Corrections("c.yaml", entries).apply(printed, find).passages
    slots = passage.slots
    assert passage.span == (0, len(TEXT))
    assert [TEXT[slice(*slot.span)] for slot in slots] == LINES
    assert {n for n, slot in enumerate(slots) if slot.decision} == {n for n, _ in changes}
