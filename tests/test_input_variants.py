"""A text as people save, paste and type it gives the same moves as the clean text."""

import html
import re
import textwrap
import unicodedata

import pytest

import gambett
from gambett.source import open_document
from tests.samples import MOVES, SAMPLES
from tests.support import shared_path


def curly(text):
    return text.replace("'", "’")


def wrapped(text, width):
    lines = text.split("\n")
    return "\n".join(
        textwrap.fill(line, width, break_on_hyphens=False, break_long_words=False) for line in lines
    )


def page(text):
    body = "".join(f"<p>{html.escape(part)}</p>" for part in text.split("\n\n"))
    head = "<!DOCTYPE html><html><head><title>A game</title><script>go()</script></head>"
    return head + "<body>" + body.replace("\n", "<br>\n") + "</body></html>"


def page_marks(text):
    return re.sub(r"\b(third|fourth|to|3\.) ", r"\1 [Page 4] ", text)


TEXTS = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "curly apostrophes": curly,
    "no apostrophes": lambda text: text.replace("'", ""),
    "capitals": str.upper,
    "small letters": str.lower,
    "ligatures": lambda text: text.replace("fi", "ﬁ").replace("st", "ﬆ"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", f"Gréco, à Paris\n\n{text}"),
    "wrapped at 72": lambda text: wrapped(text, 72),
    "wrapped at 30": lambda text: wrapped(text, 30),
    "hyphens": lambda text: re.sub(r"\b([Bb]i|hou)(?=shop|se)", "\\1-\n", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "tabs": lambda text: re.sub("  +", "\t", text),
    "indented": lambda text: textwrap.indent(text, "    "),
    "page marks": page_marks,
    "a title": lambda text: f"Notes from the library\n{text}",
    "a title apart": lambda text: f"AN OLD BOOK OF CHESS\n\n{text}",
    "a saved page": page,
}
VARIANTS = {
    **{name: lambda text, change=change: change(text).encode() for name, change in TEXTS.items()},
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: curly(text).encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "Latin-1": lambda text: f"Gréco\n\n{text}".replace(" ", "\xa0").encode("latin-1"),
    "Windows-1252": lambda text: curly(text).encode("cp1252"),
}


def games_in(data, tmp_path):
    path = tmp_path / "book.txt"
    path.write_bytes(data)
    reading = gambett.translate_file(path)
    return [[(move.san, move.status.certain) for move in game.moves] for game in reading]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_passage(sample, variant, tmp_path):
    games = games_in(VARIANTS[variant](SAMPLES[sample]), tmp_path)
    assert games == [[(san, True) for san in MOVES]]


@pytest.fixture(scope="module", params=["prose", "listed"])
def book(request, tmp_path_factory):
    """Saul's whole book, or Beale's first games as plain text; and their moves when clean."""
    if request.param == "prose":
        text = shared_path("sources/saul-1614-modernised.txt").read_text(encoding="utf-8")
    else:
        text = open_document(shared_path("sources/beale-1656.xml")).text
        text = text[text.index("The Fooles Mate") : text.index("Gambett. V.")]
        # Neither letter is in Latin-1 or Windows-1252.
        text = text.replace("ſ", "s").replace("•", "")
    clean = games_in(text.encode(), tmp_path_factory.mktemp("clean"))
    assert len(clean) == 6
    return text, clean


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "clean"])
def test_a_book(book, variant, tmp_path):
    text, clean = book
    assert games_in(VARIANTS[variant](text), tmp_path) == clean
