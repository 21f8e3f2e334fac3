"""PDF, the markup of OCR engines and pictures of pages, from the file to its moves."""

import json
import pickle
import re
import shutil
from io import BytesIO

import pytest
from click.testing import CliRunner
from PIL import Image
from rapidfuzz import fuzz

import gambett
from gambett.cli import main
from gambett.errors import InputError
from gambett.source import load_document, pictures
from gambett.source.pages import leaf
from gambett.source.pages import pdf as pdf_reader
from tests.source.printing import (
    HEIGHT,
    MORE_TALK,
    MOVES,
    TALK,
    WIDTH,
    alto,
    djvu,
    hocr,
    pdf,
    picture,
    prose,
    score,
    two_columns,
)

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
PAGES = [score(60, 80, 1, 5), score(60, 80, 6, 10)]
SPELLED = [
    [(40, 40, "1. P. to K's 4th."), (200, 40, "1. P. to K's 4th.")],
    [(40, 40, "2. Kt. to K. B's 3rd."), (200, 40, "2. P. to Q's 3rd.")],
    [(40, 40, "3. P. to Q's 4th."), (200, 40, "3. P. takes P.")],
]
SPELLED_MOVES = ["e4", "e5", "Nf3", "d6", "d4", "exd4"]
ON_ONE_PAGE = [(x, y + 14 * at, words) for at, row in enumerate(SPELLED) for x, y, words in row]


@pytest.fixture
def read(tmp_path):
    def read(data, **choices):
        (tmp_path / "book").write_bytes(data)
        return gambett.translate_file(tmp_path / "book", **choices)

    return read


@pytest.fixture
def no_tesseract(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


def sans(reading):
    (game,) = reading.games
    return [move.san for move in game.moves]


def saved(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def scanned(hidden):
    return pdf([hidden], mode=3, picture=(picture(ON_ONE_PAGE), 0, 0, WIDTH, HEIGHT))


@pytest.mark.parametrize("printer", [pdf, hocr, alto, djvu])
def test_each_move_has_its_page_and_its_box(read, printer):
    reading = read(printer(PAGES))
    assert sans(reading) == MOVES
    assert reading.document.is_scan == (printer is not pdf)
    move = json.loads(gambett.render(reading, "json"))["games"][0]["moves"][13]
    assert (move["text"], move["page"], move["box"]["page"]) == ("BxB ch", "2", 2)
    edges = [move["box"][key] for key in ("left", "top", "right", "bottom")]
    assert edges == pytest.approx([140 / WIDTH, 85 / HEIGHT, 169 / WIDTH, 95 / HEIGHT], abs=0.006)


@pytest.mark.parametrize(
    ("entries", "matrix"),
    [
        ("/MediaBox[100 200 540 840]", "1 0 0 1 100 200"),
        ("/MediaBox[0 0 900 900]/CropBox[50 70 490 710]", "1 0 0 1 50 70"),
        ("/MediaBox[0 0 640 440]/Rotate 90", "0 1 -1 0 640 0"),
        ("/Rotate 180", "-1 0 0 -1 440 640"),
        ("/MediaBox[0 0 640 440]/Rotate 270", "0 -1 1 0 0 440"),
    ],
)
def test_boxes_are_those_of_the_page_as_it_is_shown(entries, matrix):
    plain = load_document(pdf([two_columns()]), "book")
    moved = load_document(pdf([two_columns()], entries=entries, matrix=matrix), "book")
    assert moved.text == plain.text
    assert moved.words[-1][1] == pytest.approx(plain.words[-1][1], abs=0.001)


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_page_that_is_shown_on_its_side_is_read(read, turn):
    assert sans(read(pdf([two_columns()], entries=f"/Rotate {turn}"))) == MOVES


@pytest.mark.parametrize(
    "data",
    [
        alto(PAGES, namespace=""),
        alto(PAGES, namespace="http://schema.ccs-gmbh.com/ALTO"),
        re.sub(rb"<(/?)(?=\w)", rb"<\1a:", alto(PAGES)).replace(b"xmlns", b"xmlns:a"),
        alto(PAGES).decode().encode("utf-16"),
        b"\xef\xbb\xbf\r\n" + djvu(PAGES),
        hocr(PAGES).replace(b"<title/>", b"<meta charset=utf-8>").replace(b"\n", b"&nbsp;<br>"),
    ],
    ids=["no namespace", "version 1", "prefix", "utf-16", "marked", "not xml"],
)
def test_the_forms_of_ocr_markup(read, data):
    assert sans(read(data)) == MOVES


def test_alto_gives_hyphens_and_printed_page_numbers():
    data = alto([[(30, 60, "the trea"), (30, 73, "surer")]])
    data = data.replace(b"</TextLine>", b'<HYP CONTENT="-"/></TextLine>', 1)
    document = load_document(data.replace(b"<Page ", b'<Page PRINTED_IMG_NR="xi" '), "book")
    assert (document.quote(document.window), document.page_at(0)) == ("the treasurer", "xi")


def test_hocr_may_give_boxes_to_lines_only():
    line = "<span class='ocr_line' title='bbox 0 0 900 90'>two words</span>"
    document = load_document(f"<div class='ocr_page'>{line}</div>".encode(), "book")
    assert [(at, box.left) for at, box in document.words] == [(0, 0), (4, 0.4444)]


@pytest.mark.parametrize("printer", [pdf, alto])
def test_pages_are_chosen_by_their_place_in_the_file(printer):
    data = printer([prose(30, 60), *PAGES, score(60, 80)])
    done = CliRunner().invoke(main, ["translate", "-", "--pages", "2-3", "--format", "json"], data)
    (game,) = json.loads(done.stdout)["games"]
    assert [move["page"] for move in game["moves"]] == ["2"] * 10 + ["3"] * 10
    with pytest.raises(InputError, match="book: has no page 5: it has 4"):
        load_document(data, "book", pages=(5, 6))


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>/ID[<00><00>]"
UNUSABLE = {
    "locked": (pdf(PAGES, trailer=LOCK), "is locked"),
    "cut pdf": (pdf(PAGES)[:900], "cut off"),
    "cut hocr": (hocr(PAGES)[:-300], "cut off"),
    "cut alto": (alto(PAGES)[:-300], "cut off"),
    "cut picture": (b"\x89PNG\r\n\x1a\n", "cut off"),
    "no boxes": (djvu(PAGES).replace(b"coords", b"other"), "no usable box"),
    "blank": (pdf([[]]), "has no text"),
    "picture": (saved(Image.new("L", (9, 9)), "PNG"), "needs OCR: install Tesseract"),
    "scan": (pdf([[]], picture=(Image.new("L", (9, 9)), 0, 0, 440, 640)), "install Tesseract"),
}


@pytest.mark.parametrize(("data", "message"), UNUSABLE.values(), ids=UNUSABLE)
@pytest.mark.usefixtures("no_tesseract")
def test_an_unusable_file_gets_one_message(data, message):
    with pytest.raises(InputError, match=f"^book:.*{message}"):
        load_document(data, "book")


def test_a_tiff_is_refused_wherever_it_is_cut():
    first, *rest = (Image.new("1", (64, 64)) for _ in range(3))
    data = saved(first, "TIFF", save_all=True, append_images=rest, compression="group4")
    assert pictures.count_frames(data, "book") == 3
    for end in range(4, len(data) - 20, 7):
        with pytest.raises(InputError, match="cut off"):
            pictures.count_frames(data[:end], "book")


def test_a_message_names_its_page():
    data = pdf([PAGES[0], [(60, 80, "6. Q-K8"), (140, 80, "K-Q8")]])
    assert "on page 2: " in CliRunner().invoke(main, ["translate", "-"], data).stderr


def test_a_text_has_no_pages_to_choose(read):
    with pytest.raises(InputError, match="--pages is for a PDF"):
        read(b"1. P-K4 P-K4", pages=(1, 2))


@pytest.mark.parametrize("printer", [pdf, djvu])
def test_too_many_pages_are_refused_unless_some_are_chosen(monkeypatch, printer):
    monkeypatch.setattr(leaf, "MAX_PAGES", 1)
    with pytest.raises(InputError, match="limit of 1 pages"):
        load_document(printer(PAGES), "book")
    assert load_document(printer(PAGES), "book", pages=(2, 2)).text.lstrip().startswith("6.")


@needs_tesseract
def test_too_many_pixels_are_refused(monkeypatch):
    image = Image.new("L", (40, 40))
    for module in (pictures, pdf_reader):
        monkeypatch.setattr(module, "MAX_PIXELS", 1000)
    for data in (saved(image, "PNG"), pdf([[]], picture=(image, 0, 0, WIDTH, HEIGHT))):
        with pytest.raises(InputError, match="limit of 1,000 pixels"):
            load_document(data, "book")


@pytest.mark.usefixtures("no_tesseract")
def test_without_tesseract_a_plate_is_passed_over_with_a_warning(read):
    reading = read(pdf([[], *PAGES], picture=(Image.new("L", (9, 9)), 300, 0, 99, 99)))
    assert sans(reading) == MOVES
    (warning,) = (each for each in reading.diagnostics if each.code == "unread-part")
    assert "were not read (1)" in warning.message


def test_a_picture_in_a_pdf_stands_between_the_lines_round_it():
    page = score(60, 80, 1, 5) + score(60, 280, 6, 10)
    data = pdf([page], picture=(Image.new("L", (300, 300), 90), 70, 390, 100, 100))
    document = load_document(data, "book")
    (found,) = pickle.loads(pickle.dumps(document.pictures))
    assert document.text[found.offset :].split()[0] == "6."
    assert not found.is_page
    assert found.load().size == pytest.approx((300, 300), abs=2)
    assert found.load().getpixel((150, 150)) == 90


@pytest.mark.usefixtures("no_tesseract")
def test_a_scan_s_hidden_text_is_read_and_its_page_is_a_picture(read):
    reading = read(scanned(score(60, 80)))
    assert sans(reading) == MOVES
    assert reading.document.is_scan
    assert [each.is_page for each in reading.document.pictures] == [True]


@needs_tesseract
def test_hidden_text_is_set_aside_if_it_is_no_letters_or_on_request(read):
    assert sans(read(scanned([(40, 40, "\3\4\5\6 \3\5\6\7 \4\4\6")]))) == SPELLED_MOVES
    assert sans(read(scanned(prose(40, 40)), ocr=True)) == SPELLED_MOVES


@needs_tesseract
def test_a_tiff_holds_many_pages(read):
    first, *rest = (picture(page, 100).convert("1", dither=0) for page in SPELLED)
    reading = read(saved(first, "TIFF", save_all=True, append_images=rest, compression="group4"))
    assert sans(reading) == SPELLED_MOVES
    assert [move.box.page for move in reading.games[0].moves] == [1, 1, 2, 2, 3, 3]


@needs_tesseract
@pytest.mark.parametrize("degrees", [1, 90])
def test_a_picture_of_two_columns_is_read_in_order(degrees):
    image = picture(prose(30, 40) + prose(215, 46, MORE_TALK), 150)
    turned = image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    text = load_document(saved(turned, "PNG"), "book").text
    assert fuzz.ratio(" ".join(text.split()), f"{TALK} {MORE_TALK}") > 98


@needs_tesseract
def test_a_photograph_is_turned_as_its_camera_says(read):
    turned = Image.Exif()
    turned[0x0112] = 6
    image = picture(ON_ONE_PAGE, 100).rotate(90, expand=True)
    assert sans(read(saved(image, "JPEG", exif=turned))) == SPELLED_MOVES


@needs_tesseract
def test_a_folder_of_pictures_is_one_book_in_counting_order(tmp_path):
    for name, page in zip(("p2.png", "p9.jpg", "p10.TIF"), SPELLED, strict=True):
        picture(page, 100).save(tmp_path / name)
    assert sans(gambett.translate_file(tmp_path)) == SPELLED_MOVES
    done = CliRunner().invoke(main, ["translate", str(tmp_path), "--format", "json", "-j", "2"])
    assert [move["san"] for move in json.loads(done.stdout)["games"][0]["moves"]] == SPELLED_MOVES
