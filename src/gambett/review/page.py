"""Sets a sheet as the edition's page, with the desk's script and what that needs to know."""

from __future__ import annotations

from collections import Counter
from functools import cache
from pathlib import Path

from gambett.export.html.page import Extension
from gambett.review.desk import Desk
from gambett.review.sheet import Sheet

_STATIC = Path(__file__).parent / "static"
_SCRIPTS = ("server.js", "tools.js", "form.js", "turning.js", "keys.js")
_MOST_REASONS = 12


def page_of(desk: Desk, sheet: Sheet, *, choose: str | None, notice: str = "") -> str:
    """`choose` is the id of what the page is to show first."""
    parts, last = sheet.parts, desk.done[-1] if desk.done else None
    doubts = Counter(map(parts.at, parts.doubts))
    reasons = [entry.reason for entry in desk.proofs.latest.corrections.entries]
    data = {
        "sheet": sheet.name,
        "state": state_of(desk),
        "choose": choose,
        "notice": notice,
        "undo": last and {"number": last.number, "says": last.says},
        "starts": {id: target.span.start for id, target in sheet.targets.items()},
        "part": sheet.part,
        "parts": [
            {"start": start, "end": end, "title": parts.title(at), "doubts": doubts[at]}
            for at, (start, end) in enumerate(parts.spans)
        ],
        "reasons": list(dict.fromkeys(reversed(reasons)))[:_MOST_REASONS],
    }
    return sheet.edition.render(Extension(_joined(*_SCRIPTS), _joined("review.css"), data))


def state_of(desk: Desk) -> dict[str, object]:
    """An open page asks for this now and then, to learn whether it is out of date."""
    with desk.proofs.current() as proof:
        return {"proof": proof.name, "checking": not proof.exact, "fault": desk.proofs.fault}


@cache
def _joined(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)
