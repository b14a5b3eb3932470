"""dBASE III tables in which every field is text, which is all that US Chess uses."""

import struct
from collections.abc import Mapping, Sequence
from datetime import date

_DESCRIPTOR_BYTES = 32


def table(widths: Mapping[str, int], rows: Sequence[Mapping[str, object]], today: date) -> bytes:
    """A field that a row lacks is blank. Text is turned into ASCII and cut to its field."""
    header_bytes = _DESCRIPTOR_BYTES * (len(widths) + 1) + 1
    stamp = (today.year - 1900) % 256, today.month, today.day
    parts = [struct.pack("<4BIHH20x", 3, *stamp, len(rows), header_bytes, 1 + sum(widths.values()))]
    parts += (struct.pack("<11sc4xB15x", name.encode(), b"C", w) for name, w in widths.items())
    parts.append(b"\r")
    for row in rows:
        # The space in front says that the row has not been deleted.
        parts += (b" ", *(_field(row.get(name), width) for name, width in widths.items()))
    return b"".join((*parts, b"\x1a"))


def _field(value: object, width: int) -> bytes:
    text = f"{value:%Y%m%d}" if isinstance(value, date) else "" if value is None else str(value)
    if not text.isascii():
        from anyascii import anyascii  # Slow to import, and seldom needed.

        text = anyascii(text)
    return text[:width].ljust(width).encode()
