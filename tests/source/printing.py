"""Prints invented pages as PDF, as pictures and as the markup of OCR engines.

A page is a list of (x, y, words): points from its top left corner to where the words begin.
"""

import math
import re
import textwrap
from html import escape

import pypdfium2

WIDTH, HEIGHT, SIZE, STEP = 440, 640, 10, 13
LETTER = 4.6

ROWS = [
    ("P-K4", "P-K4"),
    ("Kt-KB3", "Kt-QB3"),
    ("B-B4", "B-B4"),
    ("P-QB3", "Kt-B3"),
    ("P-Q4", "PxP"),
    ("PxP", "B-Kt5 ch"),
    ("B-Q2", "BxB ch"),
    ("QKtxB", "P-Q4"),
    ("PxP", "KKtxP"),
    ("Castles", "Castles"),
]
_GAME = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nbxd2 d5 exd5 Nxd5 O-O O-O"
MOVES = _GAME.split()
TALK = (
    "The club met on a wet evening in the long room above the corn market, and the members "
    "who had come early were already disputing about the lamps, the price of coals and the "
    "conduct of the treasurer, when the visitors were shown in and the tables were set out."
)
MORE_TALK = (
    "Supper was brought up at ten, and nobody was willing to leave before the rain had ceased, "
    "so that the porter, who had a long way to walk, was heard to complain upon the stairs "
    "that gentlemen with carriages had very little thought for those who went without them."
)


def score(x, y, first=1, last=10, apart=80):
    page = []
    for index, (white, black) in enumerate(ROWS[first - 1 : last]):
        level = y + index * STEP
        page += (x, level, f"{first + index}. {white}"), (x + apart, level, black)
    return page


def prose(x, y, words=TALK, letters=38):
    return [(x, y + at * STEP, line) for at, line in enumerate(textwrap.wrap(words, letters))]


def two_columns():
    """The score goes on from the foot of one column to the head of the next."""
    left = prose(30, 80) + score(40, 200, 1, 5)
    right = score(240, 80, 6, 10) + prose(230, 160, MORE_TALK)
    page = [(150, 50, "AN EVENING AT THE CORN MARKET"), *left, *right]
    return sorted(page, key=lambda piece: (piece[1], piece[0]))


def pdf(pages, *, entries="", matrix="", font="Times-Roman", mode=0, picture=None, trailer=""):
    """`picture` is (image, x, y, width, height), drawn on each page from its bottom left corner."""
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>"
        % (len(pages), b" ".join(b"%d 0 R" % (5 + 2 * at) for at in range(len(pages)))),
        f"<</Type/Font/Subtype/Type1/BaseFont/{font}/Encoding<</BaseEncoding/WinAnsiEncoding"
        "/Differences[1/fi]>>>>".encode(),
        b"null",
    ]
    drawing = ""
    if picture:
        image, x, y, width, height = picture
        kind = f"/Subtype/Image/Width {image.width}/Height {image.height}"
        objects[3] = _stream(image.tobytes(), kind + "/ColorSpace/DeviceGray/BitsPerComponent 8")
        drawing = f"q {width} 0 0 {height} {x} {y} cm /I Do Q "
    for page in pages:
        shown = (
            f"BT /F {SIZE} Tf {mode} Tr {x} {HEIGHT - y} Td <{_coded(words)}> Tj ET "
            for x, y, words in page
        )
        box = "" if "MediaBox" in entries else f"/MediaBox[0 0 {WIDTH} {HEIGHT}]"
        objects.append(
            f"<</Type/Page/Parent 2 0 R{box}{entries}/Contents {len(objects) + 2} 0 R"
            "/Resources<</Font<</F 3 0 R>>/XObject<</I 4 0 R>>>>>>".encode()
        )
        objects.append(_stream(f"{matrix and matrix + ' cm '}{drawing}{''.join(shown)}".encode()))
    data, table = b"%PDF-1.4\n", b"0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    count = len(objects) + 1
    end = f"trailer<</Size {count}/Root 1 0 R{trailer}>>\nstartxref\n{len(data)}\n%%EOF\n"
    return data + b"xref\n0 %d\n" % count + table + end.encode()


def _coded(words):
    return words.replace("ﬁ", "\1").encode("cp1252").hex()


def _stream(content, entries=""):
    return b"<<%s/Length %d>>stream\n%s\nendstream" % (entries.encode(), len(content), content)


def picture(page, height=HEIGHT):
    """The top of the page, at 300 dots to the inch."""
    drawn = pypdfium2.PdfDocument(pdf([page]))[0].render(300 / 72, crop=(0, HEIGHT - height, 0, 0))
    return drawn.to_pil().convert("L")


def boxes(page, degrees=0.0):
    """Each line's words, as (word, left, top, right, bottom) in tenths of a point."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    for x, y, words in page:
        line = []
        for word in re.finditer(r"\S+", words):
            corners = [
                (x + at * LETTER - WIDTH / 2, level - HEIGHT / 2)
                for at in word.span()
                for level in (y - 8, y + 1)
            ]
            xs = [round(10 * (a * cosine - b * sine + WIDTH / 2)) for a, b in corners]
            ys = [round(10 * (a * sine + b * cosine + HEIGHT / 2)) for a, b in corners]
            line.append((escape(word[0]), min(xs), min(ys), max(xs), max(ys)))
        yield line


def _markup(pages, degrees, page_form, line_form, word_form):
    def word(text, left, top, right, bottom):
        return word_form.format(text, left, top, right, bottom, right - left, bottom - top)

    def lines(page):
        return (line_form.format(" ".join(word(*w) for w in line)) for line in boxes(page, degrees))

    return "".join(page_form.format(WIDTH * 10, HEIGHT * 10, "\n".join(lines(p))) for p in pages)


def hocr(pages, degrees=0.0):
    body = _markup(
        pages,
        degrees,
        "<div class='ocr_page' title='image \"a.tif\"; bbox 0 0 {} {}'>{}</div>",
        "<span class='ocr_line'>{}</span>",
        "<span class='ocrx_word' title='bbox {1} {2} {3} {4}; x_wconf 90'><em>{0}</em></span>",
    )
    return f"<html><head><title/></head><body>{body}</body></html>".encode()


def alto(pages, degrees=0.0, namespace="http://www.loc.gov/standards/alto/ns-v4#"):
    body = _markup(
        pages,
        degrees,
        '<Page WIDTH="{}" HEIGHT="{}"><PrintSpace><TextBlock>{}</TextBlock></PrintSpace></Page>',
        "<TextLine>{}</TextLine>",
        '<String CONTENT="{0}" HPOS="{1}.0" VPOS="{2}" WIDTH="{5}" HEIGHT="{6}"/><SP/>',
    )
    return f'<?xml version="1.0"?><alto xmlns="{namespace}"><Layout>{body}</Layout></alto>'.encode()


def djvu(pages, degrees=0.0):
    body = _markup(
        pages,
        degrees,
        '<OBJECT width="{}" height="{}"><HIDDENTEXT><REGION>{}</REGION></HIDDENTEXT></OBJECT>',
        "<LINE>{}</LINE>",
        '<WORD coords="{1},{4},{3},{2},{4}">{0}</WORD>',
    )
    return f"<!DOCTYPE DjVuXML><DjVuXML><BODY>{body}</BODY></DjVuXML>".encode()
