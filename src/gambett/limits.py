"""Bounds on input, well above any real book. Past them Gambett refuses instead of hanging."""

MAX_FILE_BYTES = 20 * 1024 * 1024
"""About twenty times the longest chess book that we have met."""

MAX_BOOK_BYTES = 2 * 1024**3
"""Of a PDF, a picture, an archive or an OCR engine's markup, which are read a page at a time."""

MAX_UNPACKED_BYTES = 100 * 1024 * 1024
"""Of all the text and markup in an EPUB or a Word file, or of one of its pictures."""

MAX_PAGES = 5000

MAX_PAGE_WORDS = 100_000
"""A newspaper's page has a tenth as many."""

MAX_LINES = 1_000_000
"""Each line has its place recorded, so very short ones cost more than their bytes."""

MAX_PIXELS = 150_000_000
"""In one picture. A newspaper's page scanned at 400 dots to the inch has about half as many."""

MAX_NESTING = 200
"""Elements within elements, in TEI or HTML."""
