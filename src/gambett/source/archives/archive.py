"""Reads the members of a zip archive in memory, within the limit on unpacked size."""

from __future__ import annotations

import posixpath
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Self
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from gambett.errors import InputError
from gambett.limits import MAX_UNPACKED_BYTES
from gambett.source.markup import Element
from gambett.source.pictures import grey_picture

if TYPE_CHECKING:
    from PIL.Image import Image


class Archive:
    def __init__(self, file: Path | bytes, name: str) -> None:
        self.name = name
        self._file = file
        self._unpacked = 0
        with self._unpacking():
            self._zip = ZipFile(BytesIO(file) if isinstance(file, bytes) else file)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._zip.close()

    def __contains__(self, member: str) -> bool:
        return member in self._zip.NameToInfo

    def read(self, member: str) -> bytes:
        if member not in self:
            raise InputError(f"{self.name}: is damaged: it lacks {member}")
        entry = self._zip.getinfo(member)
        if entry.flag_bits & 1:
            raise self.locked()
        self._unpacked += entry.file_size
        if self._unpacked > MAX_UNPACKED_BYTES:
            limit = MAX_UNPACKED_BYTES // 2**20
            raise InputError(f"{self.name}: unpacks to more than the limit of {limit} MB")
        with self._unpacking():
            # The other methods unpack without bound, and neither format allows them.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile(member)
            with self._zip.open(entry) as content:
                return content.read(entry.file_size)

    def xml(self, member: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, collect_ids=False)
        try:
            return etree.fromstring(self.read(member), parser)
        except etree.XMLSyntaxError as error:
            raise InputError(f"{self.name}: is damaged: {member} is not well-formed") from error

    def picture(self, member: str | None) -> Callable[[], Image] | None:
        is_own = member is not None and member in self
        return partial(_picture, self._file, self.name, member or "") if is_own else None

    def locked(self) -> InputError:
        return InputError(f"{self.name}: is locked; give a copy with no password or DRM")

    @contextmanager
    def _unpacking(self) -> Iterator[None]:
        try:
            yield
        except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as error:
            raise InputError(f"{self.name}: is a zip archive, cut off or damaged") from error


def linked(member: str, address: str) -> str:
    """The member that an address within another one means."""
    path = posixpath.join(posixpath.dirname(member), unquote(address.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/")


def _picture(file: Path | bytes, name: str, member: str) -> Image:
    with Archive(file, name) as archive:
        return grey_picture(archive.read(member), member)
