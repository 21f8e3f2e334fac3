import pickle

import pytest
from PIL import Image

from gambett.errors import InputError
from gambett.source import open_document, pictures, text_document


def book_with(folder, address):
    folder.mkdir(exist_ok=True)
    path = folder / "book.html"
    path.write_text(f'<html><p>Before.</p><img src="{address}" alt="A board"><p>After.</p>')
    return path


def test_a_picture_keeps_its_place_its_name_and_its_words(tmp_path):
    Image.new("RGBA", (3, 2), (0, 0, 0, 0)).save(tmp_path / "a b.png")
    document = open_document(book_with(tmp_path, "a%20b.png"))
    (picture,) = pickle.loads(pickle.dumps(document.pictures))
    assert document.text[: picture.offset] == "Before."
    assert (picture.name, picture.alt) == ("a%20b.png", "A board")
    assert picture.load().tobytes() == b"\xff" * 6


@pytest.mark.parametrize("address", ["../out.png", "link.png", "{}/out.png", "absent.png"])
def test_only_the_books_own_folder_is_read(tmp_path, address):
    Image.new("L", (3, 2)).save(tmp_path / "out.png")
    book = book_with(tmp_path / "book", address.format(tmp_path))
    (book.parent / "link.png").symlink_to(tmp_path / "out.png")
    assert open_document(book).pictures[0].load is None


def test_text_that_is_no_file_has_no_folder(tmp_path):
    Image.new("L", (3, 2)).save(tmp_path / "a.png")
    book = book_with(tmp_path, "a.png")
    assert text_document(book.read_text(), str(book)).pictures[0].load is None


def test_a_broken_or_huge_picture_is_refused_by_name(tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"a\.png: cannot be read as a picture"):
        pictures.grey_picture(b"\x89PNG\r\n", "a.png")
    Image.new("L", (30, 20)).save(tmp_path / "a.png")
    monkeypatch.setattr(pictures, "MAX_PIXELS", 500)
    with pytest.raises(InputError, match="limit of 500 pixels"):
        pictures.grey_picture(tmp_path / "a.png", "a.png")
