"""Page sizes, in points, and a document that is ready to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, TypeVar

Paper = Literal["a4", "letter"]
Item = TypeVar("Item")

_PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_PAPER_MARGIN = 40
_PICTURE_MARGIN = 16


@dataclass(frozen=True, slots=True)
class Page:
    """A page's size. A picture has no height, because it is as tall as its content."""

    width: float
    height: float | None
    margin: float

    @property
    def inner_width(self) -> float:
        return self.width - 2 * self.margin


@dataclass(frozen=True, slots=True)
class Layout:
    template: str
    page: Page
    title: str
    subtitle: str
    content: dict[str, object]


def paper_page(paper: Paper, *, landscape: bool = False) -> Page:
    width, height = sorted(_PAPERS[paper], reverse=landscape)
    return Page(width, height, _PAPER_MARGIN)


def picture_page(inner_width: float) -> Page:
    return Page(inner_width + 2 * _PICTURE_MARGIN, None, _PICTURE_MARGIN)


def even_chunks(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few chunks as will do (one at least), of nearly equal size."""
    count = max(1, ceil(len(items) / most))
    cuts = [ceil(len(items) * part / count) for part in range(count + 1)]
    return [items[cuts[part] : cuts[part + 1]] for part in range(count)]
