"""Draws the twelve men of each typeface, from Debian's packages."""

import io
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from training.diagrams.printing import GLYPH

MARROQUIN, LETTERS, UNICODE = "pnbrqkomvtwl", "PNBRQKpnbrqk", "♙♘♗♖♕♔♟♞♝♜♛♚"
PYCHESS_FONTS = (
    "adventurer cases condal kingdom leipzig lucena magnetic maroquin maya medieval merida motif"
    " usual"
)
PYCHESS_DRAWINGS = "cburnett chessicons chessmonk freestaunton kilfiger kosal leipzig pirat"
FONTS = {
    **{f"pychess/pieces/ttf/{name}.ttf": MARROQUIN for name in PYCHESS_FONTS.split()},
    "texlive/texmf-dist/fonts/opentype/public/skaknew/SkakNew-Diagram.otf": LETTERS,
    "texlive/texmf-dist/fonts/opentype/public/skaknew/AlphaDia.otf": LETTERS,
    "fonts/truetype/freefont/FreeSerif.ttf": UNICODE,
    "fonts/truetype/dejavu/DejaVuSans.ttf": UNICODE,
    "fonts/truetype/ancient-scripts/Symbola_hint.ttf": UNICODE,
    "fonts/truetype/noto/NotoSansSymbols2-Regular.ttf": UNICODE,
}
STRIPS = ("Eboard_120.png", "good_companion_200.png")

HELD_OUT = ("FreeSerif.ttf", "chessmonk", "magnetic.ttf", "pirat")
"""Never trained on, so that they show how a strange typeface is read."""
OLD_STYLE = ("kingdom.ttf", "leipzig.ttf", "leipzig", "good_companion_200.png", "Symbola_hint.ttf")
"""Cut after the types of old books, and so drawn more often."""


def typefaces(share: Path) -> dict[str, list[Image.Image]]:
    """`share` is the packages' `usr/share`. Each man is grey, and opaque within his outline."""
    faces = {Path(path).name: _font(share / path, keys) for path, keys in FONTS.items()}
    for name in PYCHESS_DRAWINGS.split():
        faces[name] = _drawings(share / "pychess/pieces" / name)
    for name in STRIPS:
        faces[name] = _strip(next((share / "scid/img/pieces").glob(f"*/{name}")))
    return {name: _cut_out(men) for name, men in faces.items()}


def _font(path, keys):
    font = ImageFont.truetype(path, 150)
    men = [Image.new("L", (240, 240), 255) for _ in keys]
    for man, key in zip(men, keys, strict=True):
        ImageDraw.Draw(man).text((120, 120), key, 0, font, "mm")
    return men


def _drawings(folder):
    paths = (str(folder / f"{side}{man}.svg") for side in "wb" for man in "pnbrqk")
    files = (resvg_py.svg_to_bytes(svg_path=path, width=150, height=150, dpi=96) for path in paths)
    return [_on_white(Image.open(io.BytesIO(bytes(file)))) for file in files]


def _strip(path):
    strip = _on_white(Image.open(path)).resize((12 * 150, 150))
    return [strip.crop((150 * at, 0, 150 * (at + 1), 150)) for at in range(12)]


def _on_white(image):
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("L")


def _cut_out(men):
    """Centres each man, at a size where the tallest fills four fifths of his picture."""
    inks = [np.pad(255 - np.asarray(man), 100) for man in men]
    boxes = [Image.fromarray(ink > 100).getbbox() for ink in inks]
    half = max(max(right - left, low - top) for left, top, right, low in boxes) * 5 / 8
    cut = []
    for ink, (left, top, right, low) in zip(inks, boxes, strict=True):
        body = ndimage.binary_fill_holes(ndimage.binary_dilation(ink > 100, iterations=4))
        body = ndimage.binary_erosion(body, iterations=3)
        bands = map(Image.fromarray, (255 - ink, body.astype(np.uint8) * 255))
        x, y = (left + right) / 2, (top + low) / 2
        box = (x - half, y - half, x + half, y + half)
        cut.append(Image.merge("LA", [band.resize((GLYPH, GLYPH), box=box) for band in bands]))
    return cut
