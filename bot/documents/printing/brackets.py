"""Lays out a bracket, in parts of at most four stages and sixteen players."""

from collections.abc import Iterator, Sequence

from bot.documents.printing import text
from bot.documents.printing.documents import Bracket, Slot, Stage
from bot.documents.printing.pages import Layout, Paper, paper_page, picture_page

_MOST_STAGES = 4
_MOST_MATCHES = 2 ** (_MOST_STAGES - 1)
# The quarter-finals onwards are never cut.
_LAST_STAGES = 3
_STAGE_WIDTH = 180
# In ems of the small type in which a long name takes two lines.
_NAME_ROOM, _WORD_ROOM = 24, 11


def layout(bracket: Bracket, paper: Paper | None) -> Layout:
    parts = list(_parts(bracket.stages))
    content: dict[str, object] = {
        "parts": [[_drawn(stage) for stage in part] for part in parts],
        "third": _drawn(bracket.third_place) if bracket.third_place else None,
    }
    across = max(2, *map(len, parts))
    page = paper_page(paper, landscape=True) if paper else picture_page(across * _STAGE_WIDTH)
    return Layout("bracket", page, bracket.title, bracket.subtitle, content)


def _parts(stages: Sequence[Stage]) -> Iterator[Sequence[Stage]]:
    while len(stages) > _MOST_STAGES:
        depth = min(_MOST_STAGES, len(stages) - _LAST_STAGES)
        for start in range(0, len(stages[0].matches), _MOST_MATCHES):
            end = start + _MOST_MATCHES
            yield [
                Stage(stage.heading, stage.matches[start >> level : end >> level])
                for level, stage in enumerate(stages[:depth])
            ]
        stages = stages[depth:]
    yield stages


def _drawn(stage: Stage) -> dict[str, object]:
    matches = [[_drawn_slot(match.top), _drawn_slot(match.bottom)] for match in stage.matches]
    return {"heading": text.shortened(stage.heading, _NAME_ROOM), "matches": matches}


def _drawn_slot(slot: Slot) -> dict[str, object]:
    return {
        "name": text.breakable(text.shortened(slot.name, _NAME_ROOM), _WORD_ROOM),
        "seed": text.printable(slot.seed),
        "score": text.printable(slot.score),
        "won": slot.won,
        "vacant": slot.vacant,
    }
