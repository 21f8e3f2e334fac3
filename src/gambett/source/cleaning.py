"""Makes the text that is parsed from the text that is quoted, letter for letter."""

from __future__ import annotations

import re
from collections.abc import Iterable

from gambett.model.document import GAP, JOINER, Span

_PLAIN = {
    **dict.fromkeys(map(chr, [*range(0x0A), *range(0x0B, 0x20), *range(0x7F, 0xA1)]), " "),
    **dict.fromkeys(map(chr, [*range(0x2000, 0x200B), 0x1680, 0x202F, 0x205F, 0x3000]), " "),
    **dict.fromkeys(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]), " "),
    **dict.fromkeys("\r\x85\u2028\u2029", "\n"),
    **dict.fromkeys("‘’‚‛ʼʻ′´`＇", "'"),
    **dict.fromkeys("“”„‟", '"'),
    **dict.fromkeys("\u2010\u2011", "-"),
}
_ODD = re.compile(f"[{re.escape(''.join(_PLAIN))}]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff∣]+|¦(?<=[^\\W\\d_]{2}¦)(?=[a-zſ]{2})")

_LOSS = (
    r"il+eg(?:ible)?|unclear|unreadable|indecipherable|undeciphered|torn|tear|blot(?:ted)?"
    r"|smudged?|stain(?:ed)?|faded|damaged?|obscured|erased|lacuna|gap|missing|cropped|cut off"
)
_ABOUT_A_LOSS = (
    r"\d{1,2}|a|one|two|three|few|several|some|words?|letters?|lines?|text|page|paper|ink|ms|here"
)
_LOST_TEXT = re.compile(
    rf"[\[{{<〈⟨] ?(?:(?:(?:{_ABOUT_A_LOSS})\s){{0,3}}(?:{_LOSS}|(?<=\w\s)lost)"
    rf"(?:[:,]?\s(?:{_ABOUT_A_LOSS})){{0,3}}[.?]?|(?:\. ?){{3,6}}|…|\*{{3}}) ?[\]}}>〉⟩]"
    r"|\[(?:\?{1,3}|[—–]{1,3})\]|\((?:illegible|illeg\.|unreadable)\)",
    re.IGNORECASE,
)

_PAGE_MARK = re.compile(
    r"\[(?:Page|PAGE|page|Pg|pg|p)\b\.? *(?P<bracketed>\[?[\w ]{1,12}\]?)?\]"
    r"|\{(?P<braced>\d{1,4}|[ivx]{1,6})\}"
    # The scan's own page number often follows on a line to itself.
    r"|\#\# [pP]\. *(?P<ruled>[^\s(]*)[^\n]*(?:\s{1,8}[\[(] ?\d{1,4} ?[\])] *$)?",
    re.MULTILINE,
)
_LINE_END_HYPHEN = re.compile(r"[-¬⸗\xad] *\n *(?=[^\W\d_])")
_HYPHEN = re.compile("[-¬⸗]")
_STRANDED_HYPHEN = re.compile(r"-(?<=[^\W\d_]{2}-)\s{1,6}(?=[^\W\d_]{2})")
_WORD_END = re.compile(r"[^\W\d_]+$")
_WORD = re.compile(r"[^\W_]+")
_NOTATION = re.compile(r"[kq]?(?:kt|[kqrbnp])p?", re.IGNORECASE)

Pages = tuple[tuple[int, str], ...]


def plain_letters(text: str) -> str:
    text = _COLOUR_CODE.sub(lambda code: " " * len(code[0]), text)
    return _ODD.sub(lambda odd: _PLAIN[odd[0]], text.replace("\r\n", " \n"))


def filled(clean: str, spans: Iterable[Span], filling: str = " ") -> str:
    """The text with one letter in place of each that the spans cover."""
    pieces: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if end > done:
            pieces += clean[done:start], filling * (end - max(start, done))
            done = end
    return "".join([*pieces, clean[done:]])


def mark_lost_text(clean: str) -> str:
    """An editor's "[illegible]" is neither a word of the book nor nothing."""
    return _LOST_TEXT.sub(lambda lost: GAP * len(lost[0]), clean)


def join_at_hyphens(clean: str, offsets: Iterable[int]) -> str:
    """Drops any hyphen at these places, where markup says that the word goes on."""
    hyphens = filter(None, (_HYPHEN.match(clean, offset) for offset in offsets))
    return filled(clean, (Span(*each.span()) for each in hyphens if _word_split_by(each)), JOINER)


def join_split_words(clean: str) -> str:
    clean = _join_stranded(_LINE_END_HYPHEN.sub(_fill_hyphen, clean))
    return _INVISIBLE.sub(_fill_invisible, clean)


def blank_page_marks(clean: str) -> tuple[str, Pages]:
    pieces: list[str] = []
    pages = []
    done = 0
    for mark in _PAGE_MARK.finditer(clean):
        label = (mark["bracketed"] or mark["braced"] or mark["ruled"] or "").strip("[] ")
        pages.append((mark.start(), "" if label == "unnumbered" else label))
        start, filling = _filling(clean, mark.start(), mark.end(), done)
        pieces += clean[done:start], filling
        done = start + len(filling)
    return "".join([*pieces, clean[done:]]), tuple(pages)


def _filling(clean: str, start: int, end: int, floor: int) -> tuple[int, str]:
    """What replaces a page mark, and from where. It must not part a sentence or a word."""
    before = clean[max(floor, start - 200) : start]
    after = clean[end : end + 200]
    last, first = before.rstrip()[-1:], after.lstrip()[:1]
    above, below = before[len(before.rstrip()) :], after[: len(after) - len(after.lstrip())]
    if not above and not below and last.isalpha() and first.islower():
        return start, JOINER * (end - start)
    if "\n" in above and "\n" in below and last:
        runs_on = first.islower() and last not in ".!?"
        if runs_on or above.count("\n") == below.count("\n") == 1:
            line_end = end + below.rindex("\n")
            return start - len(above), " " * (line_end - start + len(above))
    return start, " " * (end - start)


def _fill_hyphen(hyphen: re.Match[str]) -> str:
    return JOINER * len(hyphen[0]) if _word_split_by(hyphen) else hyphen[0]


def _join_stranded(clean: str) -> str:
    """Rewrapping leaves "bi- shop". That may be a dash, unless the text has the word whole."""
    if not _STRANDED_HYPHEN.search(clean):
        return clean
    words = set(_WORD.findall(" ".join(set(clean.replace(JOINER, "").lower().split()))))

    def fill(hyphen: re.Match[str]) -> str:
        return JOINER * len(hyphen[0]) if _word_split_by(hyphen).lower() in words else hyphen[0]

    return _STRANDED_HYPHEN.sub(fill, clean)


def _word_split_by(hyphen: re.Match[str]) -> str:
    """The letters on its two sides, if they can be one word."""
    text, start = hyphen.string, hyphen.start()
    left = _WORD_END.search(text, max(start - 30, 0), start)
    right = _WORD.match(text, hyphen.end(), hyphen.end() + 30)
    if not left or not right or not right[0].isalpha():
        return ""
    is_move = _NOTATION.fullmatch(left[0]) and _NOTATION.fullmatch(right[0])
    is_possessive = text[max(start - 2, 0) : start].lower() == "'s"
    same_case = right[0][0].islower() or (left[0].isupper() and right[0].isupper())
    return left[0] + right[0] if same_case and not (is_move or is_possessive) else ""


def _fill_invisible(run: re.Match[str]) -> str:
    text, (start, end) = run.string, run.span()
    in_word = text[max(start - 1, 0) : start].isalpha() and text[end : end + 1].isalpha()
    return (JOINER if in_word else " ") * (end - start)
