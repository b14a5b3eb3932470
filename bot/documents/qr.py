"""QR codes for links."""

import io
from typing import Any


def png(url: str, pixels_a_dot: int = 16) -> bytes:
    return _drawn(url, kind="png", scale=pixels_a_dot)


def svg(url: str) -> str:
    """Returns a drawing that takes whatever size it is given."""
    return _drawn(url, kind="svg", light="white", omitsize=True, xmldecl=False).decode()


def _drawn(url: str, **options: Any) -> bytes:
    # Most runs draw no code, and importing the library would slow every start.
    import segno

    file = io.BytesIO()
    segno.make_qr(url, error="m").save(file, **options)
    return file.getvalue()
