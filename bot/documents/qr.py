"""QR codes for links."""

import io

import segno


def png(url: str, pixels_a_dot: int = 16) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="png", scale=pixels_a_dot)
    return picture.getvalue()


def svg(url: str) -> str:
    """Returns a drawing that takes whatever size it is given."""
    return segno.make_qr(url, error="m").svg_inline(light="white", omitsize=True)
