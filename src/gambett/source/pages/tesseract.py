"""Has Tesseract, an outside program, read the pages that are only pictures."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from statistics import fmean
from typing import TYPE_CHECKING

from gambett.errors import InputError
from gambett.source.formats import Format
from gambett.source.pages.leaf import Leaf
from gambett.source.pages.ocr_markup import leaves
from gambett.source.pages.setting import Page, set_page
from gambett.workers import spread

if TYPE_CHECKING:
    from PIL.Image import Image

HOW_TO_GET_IT = (
    "install Tesseract (`apt install tesseract-ocr`, `brew install tesseract`, or see "
    "https://tesseract-ocr.github.io/tessdoc/Installation.html) and put it on the PATH"
)
_FIND_COLUMNS, _FIND_THE_TOP = "3", "1"
"""Tesseract's modes of page segmentation."""
_CONFIDENCE = re.compile(rb"x_wconf (\d+)")
_LEAST_CONFIDENCE = 50
_SMALL_PAGE = 1600
"""Pixels along the longer side, below which letters are too small for Tesseract."""


def is_installed() -> bool:
    return shutil.which("tesseract") is not None


def recognised(blanks: Sequence[Leaf], name: str) -> list[Page]:
    """The pages with their words. The first figure of each is the whole page."""
    if blanks and not is_installed():
        raise InputError(f"{name}: is scanned, and needs OCR: {HOW_TO_GET_IT}")
    return spread(partial(_recognise, name), blanks, "Recognising pages")


def _recognise(name: str, blank: Leaf) -> Page:
    picture = blank.figures[0].load()
    if max(picture.size) < _SMALL_PAGE:
        picture = picture.resize((2 * picture.width, 2 * picture.height))
    place = f"{name}: page {blank.number}"
    hocr = _hocr(picture, _FIND_COLUMNS, place)
    if _confidence(hocr) < _LEAST_CONFIDENCE:  # It may be on its side or its head.
        hocr = max(hocr, _hocr(picture, _FIND_THE_TOP, place), key=_confidence)
    for leaf in leaves(BytesIO(hocr), name, Format.HOCR, "utf-8", html=True):
        return set_page(
            replace(leaf, number=blank.number, label=blank.label, figures=blank.figures)
        )
    raise InputError(f"{place}: Tesseract gave nothing for it")


def _confidence(hocr: bytes) -> float:
    return fmean([int(each) for each in _CONFIDENCE.findall(hocr)] or [100])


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
