"""Lays out result slips."""

from bot.chat.paging import in_rows
from bot.documents.printing import text
from bot.documents.printing.documents import Side, Slip, Slips
from bot.documents.printing.pages import Layout, Paper, paper_page, picture_page

_PICTURE_WIDTH = 520
_PER_PAGE = 10
# In ems of the type that each is set in.
_TITLE_ROOM, _NAME_ROOM, _WORD_ROOM = 30, 38, 12


def layout(slips: Slips, paper: Paper | None) -> Layout:
    drawn = [_drawn(slip) for slip in slips.slips]
    content: dict[str, object] = {
        "pages": in_rows(drawn, _PER_PAGE),
        "event": text.shortened(slips.title, _TITLE_ROOM),
        "results": [text.printable(result) for result in slips.results],
        "signature": text.printable(slips.signature),
    }
    page = paper_page(paper) if paper else picture_page(_PICTURE_WIDTH)
    return Layout("slips", page, slips.title, "", content)


def _drawn(slip: Slip) -> dict[str, object]:
    sides = [_drawn_side(side) for side in (slip.first, slip.second)]
    return {"heading": text.shortened(slip.heading, _TITLE_ROOM), "sides": sides}


def _drawn_side(side: Side) -> dict[str, object]:
    return {
        "label": text.printable(side.label),
        "name": text.breakable(text.shortened(side.name, _NAME_ROOM), _WORD_ROOM),
        "detail": text.printable(side.detail),
    }
