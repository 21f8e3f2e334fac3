"""A short, seeded run of the fuzzer's check over the formats that random bytes never hit."""

import random
import re

import pytest

from tests.source.invariants import check_loading
from tests.source.printing import alto, djvu, hocr, pdf, score
from tests.source.test_archives import SCORES, docx, epub

PAGES = [score(60, 80, 1, 3) + score(240, 80, 4, 6), score(60, 80, 7, 8)]
MARKUP = {
    "pdf": (pdf(PAGES), bytes),
    "hocr": (hocr(PAGES), bytes),
    "alto": (alto(PAGES), bytes),
    "djvu": (djvu(PAGES), bytes),
    "word": (
        (SCORES["table"] + SCORES["list"]).encode(),
        lambda body: docx(body.decode("latin-1")),
    ),
    "epub": (b"<p>1. P-K4 <img src='a'/></p>" * 9, lambda body: epub(body.decode("latin-1"))),
    "zip": (docx(SCORES["tabs"]), bytes),
}
NUMBERS = [b"0", b"-1", b"999999999", b"-99999999", b"1e400", b"nan", b"", b"0.00001"]


def spoiled(data, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data))
        if chance.random() < 0.6 and (number := re.compile(rb"\d+").search(data, at)):
            data = data[: number.start()] + chance.choice(NUMBERS) + data[number.end() :]
        else:
            data = data[:at] + chance.randbytes(1) + data[at + chance.choice([1, 1, 40]) :]
    return data


@pytest.mark.parametrize(("data", "packed"), MARKUP.values(), ids=MARKUP)
def test_a_spoiled_book_is_read_or_refused(data, packed):
    for seed in range(40):
        check_loading(packed(spoiled(data, random.Random(seed))))
