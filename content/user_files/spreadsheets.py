"""Readers that give the rows of a spreadsheet, saved as xlsx or as CSV, within limits on its size."""

import csv
import warnings
from collections.abc import Iterator
from io import BytesIO, StringIO
from zipfile import ZipFile

from content.user_files.yaml import Mistake

Rows = list[list[str]]

LARGEST_UNPACKED = 2 * 1024 * 1024
MOST_TAGS = 60_000
"""In all of a workbook's XML. Parsing takes as long as there are tags, however they are nested."""
MOST_CELLS = 1_300_000
"""Empty ones and empty rows count. An editor may well style the last of a sheet's 1,048,576 rows."""
MOST_LETTERS = 500_000
"""One shared string can fill any number of cells."""

_SEPARATORS = ";,\t|"


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def csv_readings(text: str) -> Iterator[Rows]:
    """The rows by each separator. Only the caller knows a header when it sees one."""
    for separator in filter(text.__contains__, _SEPARATORS):
        try:
            yield list(csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue


def workbook_sheets(data: bytes) -> dict[str, Rows]:
    """The visible sheets by title, without their empty rows. A formula gives its saved value."""
    try:
        _require_small(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            return _sheets(data)
    except Mistake:
        raise
    except Exception:  # a damaged workbook makes the library raise nearly anything
        raise Mistake("not-xlsx") from None


def _require_small(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        room, tags = LARGEST_UNPACKED, 0
        for member in archive.infolist():
            # Only these two methods unpack no more than is asked for, and editors use no other.
            if member.compress_type not in (0, 8):
                raise Mistake("not-xlsx")
            with archive.open(member) as part:
                content = part.read(room + 1)
            room, tags = room - max(len(content), member.file_size), tags + content.count(b"<")
            if room < 0 or tags > MOST_TAGS:
                raise Mistake("sheet-too-large")


def _sheets(data: bytes) -> dict[str, Rows]:
    # Slow to import, and seldom needed. With defusedxml installed, it refuses XML entities.
    from openpyxl import load_workbook

    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets: dict[str, Rows] = {}
    cells = letters = 0
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # the stated ones are often wrong
        for row in sheet.iter_rows(values_only=True) if sheet.sheet_state == "visible" else ():
            cells += len(row) or 1
            if row and any(cell is not None for cell in row):
                texts = ["" if cell is None else str(cell) for cell in row]
                letters += sum(map(len, texts)) + len(texts)
                sheets.setdefault(sheet.title, []).append(texts)
            if cells > MOST_CELLS or letters > MOST_LETTERS:
                raise Mistake("sheet-too-large")
    return sheets
