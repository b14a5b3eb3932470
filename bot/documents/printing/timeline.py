"""Draws playing days side by side against one scale of hours."""

from dataclasses import asdict, dataclass
from math import ceil
from typing import Literal

from bot.documents.printing import typesetter
from bot.documents.printing.documents import Printed
from bot.documents.printing.pages import Layout, even_chunks, picture_page
from bot.text.wording import Words

_WIDTH = 380
_DAYS_ACROSS = 3
# In points: the height that a day is drawn at, unless its shortest round then has no room for text.
_USUAL_HEIGHT, _LEAST_ROUND, _MOST_HEIGHT = 400, 15, 1200


@dataclass(frozen=True, slots=True)
class Block:
    """Times are minutes after midnight."""

    kind: Literal["round", "break", "risk"]
    label: str
    detail: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class TimelineDay:
    name: str
    opens: int
    closes: int
    blocks: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Timeline:
    title: str
    subtitle: str
    days: tuple[TimelineDay, ...]
    note: str


def picture(timeline: Timeline, words: Words) -> Printed:
    """It blocks, so run it off the event loop."""
    blocks = [block for day in timeline.days for block in day.blocks]
    first = min(day.opens for day in timeline.days) // 60
    last = ceil(max(*(day.closes for day in timeline.days), *(each.end for each in blocks)) / 60)
    minutes = 60 * (last - first)
    shortest = min(each.end - each.start for each in blocks if each.kind == "round")
    scale = min(max(_USUAL_HEIGHT / minutes, _LEAST_ROUND / shortest), _MOST_HEIGHT / minutes)
    content: dict[str, object] = {
        "rows": even_chunks([asdict(day) for day in timeline.days], _DAYS_ACROSS),
        "hours": [[60 * hour, f"{hour % 24:02}:00"] for hour in range(first, last + 1)],
        "scale": scale,
        "note": timeline.note,
    }
    layout = Layout("timeline", picture_page(_WIDTH), timeline.title, timeline.subtitle, content)
    return typesetter.pictures(layout, words)
