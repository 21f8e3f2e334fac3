"""The reading edition: one self-contained page with the book's text beside a board."""

from gambett.export.html.annotation import Annotation
from gambett.export.html.page import render_edition

__all__ = ["Annotation", "render_edition"]
