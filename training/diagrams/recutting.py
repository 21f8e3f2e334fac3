"""Makes new men out of a few typefaces, as another punch-cutter might have cut them."""

import numpy as np
from PIL import Image, ImageFilter

from training.diagrams.printing import GLYPH

_ALONG = np.linspace(0, 1, GLYPH)


def recut(faces, label, rng):
    """A man of this label, from 1 to 12."""
    man = _of_any_face(faces, label, rng)
    if rng.random() < 0.3:
        waist = int(GLYPH * rng.uniform(0.58, 0.75))
        man[waist:] = _of_any_face(faces, label, rng)[waist:]
    if rng.random() < 0.4:
        man = man[:, ::-1]
    if rng.random() < 0.4:
        man = _engraved(man, label > 6, rng)
    return Image.fromarray(_weighted(_reshaped(man, rng), rng))


def _of_any_face(faces, label, rng):
    face = faces[rng.integers(len(faces))]
    if label <= 6 or rng.random() < 0.8:
        return np.array(face[label - 1])
    # A black man may be the white one in negative.
    white = face[label - 7]
    inside = np.asarray(white.getchannel("A").filter(ImageFilter.MinFilter(9))) > 128
    man = np.array(white)
    man[..., 0] = np.where(inside, 255 - man[..., 0], 255 - man[..., 1])
    return man


def _engraved(man, is_black, rng):
    """Shades one flank of a white man, or cuts a highlight into a black one."""
    grey, body = man[..., 0].copy(), man[..., 1] > 128
    reach = rng.integers(4, 11) * rng.choice([-1, 1])
    flank = body & ~np.roll(body, reach, 1)
    if is_black:
        grey[np.roll(flank, reach // 2, 1) & ~flank & np.roll(body, -reach // 2, 1)] = 220
    else:
        grey[flank] = np.minimum(grey[flank], rng.integers(0, 130))
    return np.dstack([grey, man[..., 1]])


def _reshaped(man, rng):
    """Moves his waist up or down, and swells or narrows each part of him."""
    knots = np.linspace(0, 1, 5)
    rows = np.interp(_ALONG, knots, knots + np.r_[0, rng.normal(0, 0.035, 3), 0])
    widths = np.interp(_ALONG, knots, np.exp(rng.normal(0, 0.1, 5) + rng.normal(0, 0.07)))
    columns = 0.5 + (_ALONG - 0.5) / widths[:, None]
    y, x = (np.clip(np.rint(at * (GLYPH - 1)), 0, GLYPH - 1).astype(int) for at in (rows, columns))
    return man[y[:, None], x]


def _weighted(man, rng):
    """Thickens or thins his lines."""
    soft = Image.fromarray(man[..., 0]).filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 1.4)))
    grey = np.clip((np.asarray(soft) - rng.uniform(95, 190)) * 4 + 128, 0, 255).astype(np.uint8)
    return np.dstack([grey, np.maximum(man[..., 1], 255 - grey)])
