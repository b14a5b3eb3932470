"""Runs typst, and finds the characters that it could not draw."""

import json
import struct
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bot.documents.printing import text
from bot.documents.printing.documents import Printed
from bot.documents.printing.pages import Layout
from bot.text.wording import Words

# Only workers draw, so the main process is spared the library's 7 MB.
if TYPE_CHECKING:
    import typst

_TEMPLATES = Path(__file__).parent / "templates"
_POINTS_PER_INCH = 72
_LEAST_PIXELS_ACROSS, _LEAST_PIXELS_PER_POINT = 1080, 2
_MOST_WIDTH_PLUS_HEIGHT = 10_000  # Telegram refuses a larger photo.
_PNG_SIZE_OFFSET = 16
_TITLE_ROOM, _TITLE_WORD_ROOM = 60, 13
# Unicode assigns nothing here, so this is drawn as the box that stands for any missing glyph.
_UNASSIGNED = "\U000dfff0"

_has_glyph: dict[str, bool] = {}


def pdf(layout: Layout, words: Words) -> Printed:
    data = _data(layout, words)
    return Printed(_compile(layout.template, data, None), _missing(data))


def pictures(layout: Layout, words: Words) -> Printed:
    data = _data(layout, words)
    scale = max(_LEAST_PIXELS_ACROSS / layout.page.width, _LEAST_PIXELS_PER_POINT)
    files = _compile(layout.template, data, scale * _POINTS_PER_INCH)
    largest = max(sum(struct.unpack_from(">II", file, _PNG_SIZE_OFFSET)) for file in files)
    if largest > _MOST_WIDTH_PLUS_HEIGHT:
        scale *= 0.99 * _MOST_WIDTH_PLUS_HEIGHT / largest
        files = _compile(layout.template, data, scale * _POINTS_PER_INCH)
    return Printed(files, _missing(data))


def _data(layout: Layout, words: Words) -> str:
    title = text.shortened(layout.title, _TITLE_ROOM)
    subtitle = text.shortened(layout.subtitle, 2 * _TITLE_ROOM)
    # Only typst knows how many pages there are, so it fills in the two numbers.
    numbering = words("print-page", page="{page}", pages="{pages}")
    frame = {
        "page": asdict(layout.page),
        "title": text.breakable(title, _TITLE_WORD_ROOM),
        "subtitle": text.breakable(subtitle, 2 * _TITLE_WORD_ROOM),
        "language": words.language,
        "numbering": numbering,
    }
    return json.dumps(frame | layout.content, ensure_ascii=False)


@cache
def _fonts() -> "typst.Fonts":
    """Searching the system for fonts is slow, so it is done once."""
    import typst

    return typst.Fonts()


def _compile(template: str, data: str, pixels_per_inch: float | None) -> tuple[bytes, ...]:
    """Returns PNG pages at the given resolution, or a PDF if none is given."""
    import typst

    compiler = typst.Compiler(
        _TEMPLATES / f"{template}.typ", font_paths=_fonts(), sys_inputs={"data": data}
    )
    if pixels_per_inch is None:
        output = compiler.compile(format="pdf", pdf_tags=False)
    else:
        output = compiler.compile(format="png", ppi=pixels_per_inch)
    return (output,) if isinstance(output, bytes) else tuple(output or ())


def _missing(data: str) -> str:
    """Typst gives no warning, so each new character is drawn alone and compared with the box."""
    characters = [character for character in dict.fromkeys(data) if not character.isascii()]
    unknown = [character for character in characters if character not in _has_glyph]
    if unknown:
        box, *drawn = _compile("glyphs", json.dumps([_UNASSIGNED, *unknown]), _POINTS_PER_INCH)
        _has_glyph.update(zip(unknown, (picture != box for picture in drawn), strict=True))
    return "".join(character for character in characters if not _has_glyph[character])
