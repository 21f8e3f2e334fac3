from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from gambett.source.pages import tesseract
from tests.review.serving import Tab, desk_for
from tests.source import printing


def cut(tab, label, of):
    response = tab.ask("/print", **tab.choice(label), of=of)
    assert response.mimetype == "image/png"
    return np.asarray(Image.open(BytesIO(response.data)).convert("RGB")).astype(int)


def outlined(pixels):
    """What lies within the red outline, in grey."""
    rows, columns = np.nonzero(pixels[..., 0] - pixels[..., 1] > 100)
    inside = pixels[rows.min() + 4 : rows.max() - 3, columns.min() + 4 : columns.max() - 3]
    return inside[..., 1]


def check_words(tab):
    """A move's words are whole within the outline, and longer words make a longer one."""
    short, long = (outlined(cut(tab, label, "words")) for label in ("5... exd4", "7... Bxd2+"))
    assert long.shape[1] > 1.4 * short.shape[1]
    for words in (short, long):
        assert words.min() < 100
        assert min(words[:, 0].min(), words[:, -1].min(), words[0].min()) > 200


def test_a_line_is_cut_from_its_own_page_of_a_pdf(tmp_path, corrections):
    pages = [printing.prose(30, 80), printing.score(40, 200)]
    (book := tmp_path / "book.pdf").write_bytes(printing.pdf(pages))
    check_words(Tab(desk_for(book, corrections)))


@pytest.mark.skipif(not tesseract.is_installed(), reason="needs tesseract on the PATH")
def test_a_line_is_cut_from_a_picture_of_a_page(tmp_path, corrections):
    printing.picture(printing.score(40, 40), 200).save(book := tmp_path / "page.png")
    check_words(Tab(desk_for(book, corrections)))


def test_a_diagram_is_cut_from_its_picture(illustrated, corrections):
    tab = Tab(desk_for(illustrated, corrections))
    assert tab.offer("doubtful-position")["prints"] == ["position"]
    pixels = cut(tab, "doubtful-position", "position")
    with Image.open(illustrated.with_name("ending.png")) as printed:
        assert pixels.shape[0] == pytest.approx(printed.height, rel=0.1)
        assert pixels.mean() == pytest.approx(np.asarray(printed).mean(), rel=0.05)


def test_a_plain_text_has_no_print(tab):
    assert tab.offer()["prints"] == []
    assert tab.ask("/print", **tab.choice(None), of="words").status_code == 404
