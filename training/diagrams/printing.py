"""Prints a diagram as some old book might, and wears it as its paper and a scanner would."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

GLYPH = 96
SQUARE = 56
BORDER = 28
SIDE = 8 * SQUARE + 2 * BORDER


@dataclass(frozen=True)
class Press:
    """What stays the same throughout one book. Lengths are in pixels, at 56 to a square."""

    shading: str = "lines"
    angle: float = np.pi / 4
    pitch: float = 5
    darkness: float = 0.3
    halo: float = 1.5
    rules: int = 0
    frame_gap: int = 3
    size: float = 1
    blur: float = 0.6
    grain: float = 0.03
    blotches: float = 0.02
    threshold: float = 0.5
    hardness: float = 1.5
    scanned_square: int = 44
    quality: int = 80


def any_press(rng, wear):
    """`wear` runs from 0, a clean print, to about 1.4, one that a person can just read."""
    shading = rng.choice(["lines", "crossed", "dots", "grey"], p=[0.7, 0.07, 0.08, 0.15])
    return Press(
        shading=shading,
        angle=rng.choice([1, 3, 0, 2], p=[0.55, 0.2, 0.15, 0.1]) * np.pi / 4,
        pitch=rng.uniform(2.8, 7.5),
        darkness=rng.uniform(0.18, 0.55),
        halo=float(rng.choice([0, 1, 1.5, 2.5, 4])),
        rules=int(rng.choice([0, 0, 1, 2])),
        frame_gap=int(rng.choice([0, 0, 2, 4, 7])),
        size=rng.uniform(0.85, 1.17),
        blur=0.3 + wear * rng.uniform(0.2, 1.1),
        grain=wear * rng.uniform(0.02, 0.2),
        blotches=wear * rng.uniform(0.02, 0.12),
        threshold=0.5 + wear * rng.uniform(-0.2, 0.15),
        hardness=rng.choice([1, 1.5, 3, 8]),
        scanned_square=int(rng.uniform(24, 60)),
        quality=int(rng.uniform(30, 95)),
    )


def printed(men, press, rng):
    """The picture and its grid. `men` are 64 pictures or None, in the order of a FEN."""
    page = _empty_board(press, rng)
    for at, man in enumerate(men):
        if man is not None:
            centre = BORDER + SQUARE * (np.array([at % 8, at // 8]) + 0.5) + rng.normal(0, 0.9, 2)
            _stamp(page, man, centre, press)
    scale = press.scanned_square / SQUARE
    side = round(SIDE * scale)
    scan = _worn(page, press, rng).resize((side, side), Image.Resampling.LANCZOS)
    scan.save(file := io.BytesIO(), "JPEG", quality=press.quality)
    return Image.open(file), np.array([[SQUARE, 0, BORDER], [0, SQUARE, BORDER]]) * side / SIDE


def _empty_board(press, rng):
    page = Image.new("L", (SIDE, SIDE), 255)
    draw = ImageDraw.Draw(page)
    shading = _shading(press)
    for at in range(64):
        left, top = BORDER + SQUARE * (at % 8), BORDER + SQUARE * (at // 8)
        if (at + at // 8) % 2:
            x, y = rng.integers(SQUARE, size=2)
            page.paste(shading.crop((x, y, x + SQUARE, y + SQUARE)), (left, top))
        if press.rules:
            draw.rectangle((left, top, left + SQUARE, top + SQUARE), None, 0, press.rules)
    edge = BORDER - press.frame_gap - 3
    draw.rectangle((edge, edge, SIDE - edge, SIDE - edge), None, 0, 3)
    return page


def _shading(press):
    y, x = np.mgrid[: 2 * SQUARE, : 2 * SQUARE]

    def lines(angle, share):
        across = (x * np.sin(angle) + y * np.cos(angle)) % press.pitch - press.pitch / 2
        return np.clip(share * press.pitch / 2 - abs(across) + 0.5, 0, 1)

    angles = press.angle, press.angle + np.pi / 2
    ink = {
        "lines": lines(press.angle, press.darkness),
        "crossed": np.maximum(*(lines(angle, press.darkness * 0.6) for angle in angles)),
        "dots": np.minimum(*(lines(angle, press.darkness**0.5) for angle in angles)),
        "grey": np.full(x.shape, press.darkness),
    }[press.shading]
    return Image.fromarray((255 - 255 * ink).astype(np.uint8))


def _stamp(page, man, centre, press):
    side = round(SQUARE * press.size)
    grey, body = (band.resize((side, side), Image.Resampling.BILINEAR) for band in man.split())
    corner = tuple(round(at - side / 2) for at in centre)
    if press.halo and press.shading != "grey":
        halo = body.filter(ImageFilter.BoxBlur(press.halo)).point(_STEEP)
        page.paste(255, corner, halo)
    page.paste(grey, corner, body)


_STEEP = [min(255, 6 * level) for level in range(256)]


def _worn(page, press, rng):
    def noise(side):
        field = Image.fromarray(rng.standard_normal((side, side), np.float32))
        return np.asarray(field.resize(page.size, Image.Resampling.BILINEAR))

    ink = 1 - np.asarray(page.filter(ImageFilter.GaussianBlur(press.blur)), np.float32) / 255
    ink += press.grain * noise(SIDE // 2) * (0.5 + ink) + press.blotches * noise(28) * (0.3 + ink)
    # A hard scan would drop a flat grey, and leave no board.
    hardness = 1 if press.shading == "grey" or press.darkness < press.blur / 4 else press.hardness
    ink = np.clip((ink - float(press.threshold)) * float(hardness) + 0.5, 0, 1)
    paper, black = rng.uniform(205, 255), rng.uniform(0, 70)
    return Image.fromarray((paper - (paper - black) * ink).astype(np.uint8))
