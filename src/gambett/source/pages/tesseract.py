"""Has Tesseract, an outside program, read the pages that are only pictures."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from statistics import fmean
from typing import NamedTuple

from PIL.Image import Image, Resampling
from PIL.ImageDraw import Draw
from PIL.ImageStat import Stat

from gambett.errors import InputError
from gambett.records import replace
from gambett.source.formats import Format
from gambett.source.pages.columns import columns_of
from gambett.source.pages.leaf import Leaf, Word
from gambett.source.pages.ocr_markup import leaves
from gambett.source.pages.setting import Page, set_page
from gambett.source.pages.upright import upright
from gambett.workers import spread

HOW_TO_GET_IT = (
    "install Tesseract (`apt install tesseract-ocr`, `brew install tesseract`, or see "
    "https://tesseract-ocr.github.io/tessdoc/Installation.html) and put it on the PATH"
)
_ONE_BLOCK, _ANY_LAYOUT = "6", "1"
"""Tesseract's modes of page segmentation."""
_CONFIDENCE = re.compile(rb"x_wconf (\d+)")
_GOOD_CONFIDENCE, _CLEAR_GAIN = 70, 10
_MARGIN = 12
_SMALL_PAGE = 1600
"""Pixels along the longer side, below which letters are too small for Tesseract."""


def is_installed() -> bool:
    return shutil.which("tesseract") is not None


def recognised(blanks: Sequence[Leaf], name: str) -> list[Page]:
    """The pages with their words. The first figure of each is the whole page."""
    if blanks and not is_installed():
        raise InputError(f"{name}: is scanned, and needs OCR: {HOW_TO_GET_IT}")
    return spread(partial(_recognise, name), blanks, "Recognising pages")


class _Attempt(NamedTuple):
    words: Sequence[Word]
    confidence: float
    is_turned: bool


def _recognise(name: str, blank: Leaf) -> Page:
    picture = blank.figures[0].load()
    if max(picture.size) < _SMALL_PAGE:
        picture = picture.resize((2 * picture.width, 2 * picture.height), Resampling.LANCZOS)
    words = _words(picture, f"{name}: page {blank.number}")
    return set_page(
        replace(blank, width=picture.width, height=picture.height, words=words, is_scan=True)
    )


def _words(picture: Image, place: str) -> Sequence[Word]:
    """Tesseract's own search for columns takes the aligned numbers and initials of a score for
    words that run downwards, and loses them. So each column is given to it as one block."""
    whole = _read(picture, _ONE_BLOCK, place)
    if whole.confidence >= _GOOD_CONFIDENCE and len(_columns(whole.words)) <= 1:
        return whole.words
    survey = _read(picture, _ANY_LAYOUT, place)
    columns = _columns(survey.words)
    if survey.is_turned or len(columns) <= 1:
        return (survey if survey.confidence > whole.confidence + _CLEAR_GAIN else whole).words
    return [word for column in columns for word in _again(column, survey.words, picture, place)]


def _columns(words: Sequence[Word]) -> list[list[Word]]:
    columns = columns_of(upright(words), is_scan=True)
    return [[placed.word for row in rows for placed in row.words] for rows in columns]


def _again(column: list[Word], every: Sequence[Word], picture: Image, place: str) -> Iterator[Word]:
    lefts, tops, rights, bottoms = zip(*(word.edges for word in column), strict=True)
    x, y = max(min(lefts) - _MARGIN, 0), max(min(tops) - _MARGIN, 0)
    right = min(max(rights) + _MARGIN, picture.width)
    part = picture.crop((x, y, right, min(max(bottoms) + _MARGIN, picture.height)))
    # On a page that is askew, the part takes in the edges of its neighbours.
    pen, paper = Draw(part), Stat(part).median[0]
    for left, top, right, bottom in (word.edges for word in set(every) - set(column)):
        pen.rectangle((left - x - 2, top - y - 2, right - x + 2, bottom - y + 2), paper)
    for text, (left, top, right, bottom) in _read(part, _ONE_BLOCK, place).words:
        yield Word(text, (left + x, top + y, right + x, bottom + y))


def _read(picture: Image, mode: str, place: str) -> _Attempt:
    hocr = _hocr(picture, mode, place)
    confidence = fmean([int(each) for each in _CONFIDENCE.findall(hocr)] or [0])
    is_turned = 2 * hocr.count(b"; textangle") > hocr.count(b"; x_size")
    for leaf in leaves(BytesIO(hocr), place, Format.HOCR, "utf-8", html=True):
        return _Attempt(leaf.words, confidence, is_turned)
    raise InputError(f"{place}: Tesseract gave nothing for it")


def _hocr(picture: Image, mode: str, place: str) -> bytes:
    pixels = BytesIO()
    picture.save(pixels, "PPM")
    command = ["tesseract", "stdin", "stdout", "--psm", mode, "-c", "tessedit_create_hocr=1"]
    try:
        # Its own threads gain little, and would take the cores from the other pages.
        environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
        done = subprocess.run(
            command, input=pixels.getvalue(), capture_output=True, env=environment
        )
    except OSError as error:
        raise InputError(f"{place}: Tesseract cannot be run: {error.strerror}") from error
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())[:300]
        raise InputError(f"{place}: Tesseract failed: {said or done.returncode}")
    return done.stdout
