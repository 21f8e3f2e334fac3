"""What holds of every document, whatever bytes it came from."""

from itertools import pairwise

from gambett.errors import InputError
from gambett.source import load_document


def check_loading(data):
    try:
        document = load_document(data, "sample")
    except InputError as error:
        assert str(error).startswith("sample:")  # noqa: PT017
        return
    length = len(document.text)
    document.text.encode("utf-8")
    assert len(document.clean) == length
    assert not any(letter < " " and letter != "\n" for letter in document.clean)
    for (offset, line, _), (next_offset, next_line, _) in pairwise(document.origins):
        assert offset <= next_offset <= length
        assert 1 <= line <= next_line
    offsets = [offset for offset, _ in document.words]
    assert offsets == sorted(offsets)
    assert not any(document.text[offset].isspace() for offset in offsets)
    assert all(0 <= edge <= 1 for _, box in document.words for edge in box[1:])
    assert all(0 <= picture.offset <= length for picture in document.pictures)
    divisions = document.divisions
    assert (divisions[0].span.start, divisions[-1].span.end) == (0, length)
    assert all(one.span.end == other.span.start for one, other in pairwise(divisions))
    assert all(part.span.start <= part.body <= part.span.end for part in divisions)
