"""QR codes for links."""

import io

import segno


def png(url: str, pixels_a_dot: int = 16) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="png", scale=pixels_a_dot)
    return picture.getvalue()


def svg(url: str) -> str:
    """Returns a drawing that takes whatever size it is given."""
    drawing = io.BytesIO()
    code = segno.make_qr(url, error="m")
    code.save(drawing, kind="svg", light="white", omitsize=True, xmldecl=False)
    return drawing.getvalue().decode()
