import gzip
import io
import random
import zipfile

import pytest

from gambett.errors import InputError
from gambett.limits import MAX_FILE_BYTES, MAX_LINES
from gambett.source import load_document, open_document

TEXT = "Löwenthal’s pawn — à la Gréco\n"


def zipped(member):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(member, "words")
    return data.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encoding_is_found(encoding):
    assert load_document(TEXT.encode(encoding), "book").text == TEXT


@pytest.mark.parametrize("text", ["Athenæum ½ café\n", "at the café"])
def test_latin_1(text):
    assert load_document(text.encode("latin-1"), "book").text == text


def test_a_stray_byte_does_not_spoil_utf8():
    data = "biſhop’s houſe ".encode() + b"caf\xe9 end"
    assert load_document(data, "book").text == "biſhop’s houſe café end"


def test_named_encoding_overrules():
    assert load_document(TEXT.encode("mac-roman"), "book", encoding="mac-roman").text == TEXT


def test_declared_encoding_is_used():
    page = "<?xml version='1.0' encoding='iso-8859-2'?><TEI><p>Łódź</p></TEI>"
    assert load_document(page.encode("iso-8859-2"), "book").text == "Łódź\n"


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("utf-8", "book:2: is not utf-8 text at byte 7"),
        ("klingon", "no encoding called 'klingon'"),
        ("base64", "no encoding called 'base64'"),
    ],
)
def test_wrong_encoding(encoding, message):
    with pytest.raises(InputError, match=message):
        load_document(b"one\ncaf\xe9 two", "book", encoding=encoding)


UNUSABLE = {
    "empty": (b"", "is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "is empty"),
    "djvu": (b"AT&TFORM", "DjVu XML"),
    "doc": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Word file; save it as .docx"),
    "rtf": (rb"{\rtf1\ansi words}", "RTF"),
    "zip": (zipped("book.txt"), "unpack"),
    "gzip": (gzip.compress(b"words"), "unpack"),
    "gif": (b"GIF89a", "PNG"),
    "noise": (random.Random(1).randbytes(5000), "binary"),
    "zeros": (bytes(100), "binary"),
    "cut utf-8": ("the king’s pawn’".encode()[:-1], "cut off"),
    "cut utf-16": (TEXT.encode("utf-16")[:-1], "cut off"),
}


@pytest.mark.parametrize(("data", "advice"), UNUSABLE.values(), ids=UNUSABLE)
def test_what_is_not_text_gets_advice(data, advice):
    with pytest.raises(InputError, match=f"^book: .*{advice}"):
        load_document(data, "book")


def test_size_limit(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 20 MB"):
        open_document(path)


def test_line_limit():
    with pytest.raises(InputError, match="book: is longer than the limit of 1,000,000 lines"):
        load_document(b"x\r" * MAX_LINES + b"x", "book")


def test_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"lost\.txt: cannot be read: No such file"):
        open_document(tmp_path / "lost.txt")
