"""Bounds on input, well above any real book. Past them Gambett refuses instead of hanging."""

MAX_FILE_BYTES = 20 * 1024 * 1024
"""About twenty times the longest chess book that we have met."""

MAX_LINES = 1_000_000
"""Each line has its place recorded, so very short ones cost more than their bytes."""

MAX_PIXELS = 150_000_000
"""In one picture. A newspaper's page scanned at 400 dots to the inch has about half as many."""

MAX_NESTING = 200
"""Elements within elements, in TEI or HTML."""
