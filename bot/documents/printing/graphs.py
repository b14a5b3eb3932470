"""Lays out a line graph. Positions are shares of the plot's width and height, from the top left."""

from itertools import count
from math import ceil

from bot.documents.printing.documents import Graph
from bot.documents.printing.pages import Layout, Paper, paper_page, picture_page

_PICTURE_WIDTH = 400
_MOST_GAPS = 6
_MOST_POINTS = 300
_MOST_DOTS = 40


def layout(graph: Graph, paper: Paper | None) -> Layout:
    values, last = graph.values, len(graph.values) - 1
    lowest, highest = min(values), max(values)
    steps = (base * 10**power for power in count(1) for base in (1, 2, 5))
    step: int = next(each for each in steps if highest - lowest <= each * (_MOST_GAPS - 1))
    bottom, top = (lowest - 1) // step * step, (highest // step + 1) * step

    def height(value: int) -> float:
        return (top - value) / (top - bottom)

    # A long line is thinned out, but keeps its extremes and its end.
    kept = {*range(0, last, ceil(last / _MOST_POINTS)), last}
    kept |= {values.index(lowest), values.index(highest)}
    content: dict[str, object] = {
        "points": [(index / last, height(values[index])) for index in sorted(kept)],
        "levels": [(str(level), height(level)) for level in range(bottom, top + 1, step)],
        "dotted": last < _MOST_DOTS,
        "latest": str(values[-1]),
        "ends": (graph.first_label, graph.last_label),
    }
    page = paper_page(paper) if paper else picture_page(_PICTURE_WIDTH)
    return Layout("graph", page, graph.title, graph.subtitle, content)
