"""Draws a page as HTML that loads nothing: its style sheet and its script are inside it."""

import base64
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from bot.documents import qr
from bot.documents.printing import Align, Column, Emphasis, Graph
from bot.documents.web.page import HOME, Page
from bot.model.club import Club
from bot.text import markup

if TYPE_CHECKING:
    from jinja2 import Environment

Layout = Literal["page", "projector", "file"]
_TEMPLATES = Path(__file__).parent / "templates"
_GRAPH_STEPS = (10, 25, 50, 100, 250, 500, 1000)


@cache
def _asset(suffix: str) -> str:
    """Joins the style sheets or the scripts."""
    return "".join(file.read_text("utf-8") for file in sorted(_TEMPLATES.glob(f"*.{suffix}")))


@cache
def content_policy() -> str:
    """Lets a page use its own style sheet and script, ask for itself again, and nothing else."""
    style, script = (
        base64.b64encode(hashlib.sha256(_asset(suffix).encode()).digest()).decode()
        for suffix in ("css", "js")
    )
    return (
        f"default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'"
    )


@cache
def _environment() -> "Environment":
    # Most runs draw no page, and importing the library would slow every start.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "spans": markup.spans,
        "kind": lambda block: type(block).__name__,
        "plot": _plot,
        "qr": qr.svg,
        "look": _look,
    }
    environment.tests["reachable"] = lambda target, href: bool(href(target))
    return environment


def render(club: Club, page: Page, layout: Layout = "page", url: str = "") -> bytes:
    """`url` is the link that the projector shows as a QR code."""
    template = _environment().get_template(f"{layout}.html")
    return template.render(
        page=page,
        layout=layout,
        words=club.words,
        zone=club.timezone,
        href=_anchors(page) if layout == "file" else _address,
        url=url,
        style=_asset("css"),
        script=_asset("js"),
        policy=content_policy(),
    ).encode()


def _look(column: Column) -> str:
    """Returns the classes of a column's cells."""
    looks = (column.align, column.emphasis, "wraps" if column.wraps else "")
    return " ".join(each for each in looks if each not in (Align.LEFT, Emphasis.PLAIN, ""))


def _address(target: str) -> str:
    return "./" if target == HOME else target


def _anchors(page: Page) -> Callable[[str], str]:
    """A link to a view that the file leaves out gets no address, and is not drawn as one."""
    names = {view.name for view in page.views}
    return lambda target: f"#{target}" if target in names else ""


def _plot(graph: Graph) -> tuple[str, list[tuple[int, float]]]:
    """Returns the line's points, and each grid line's value and height, in hundredths."""
    least, most = min(graph.values), max(graph.values)
    step = next((each for each in _GRAPH_STEPS if (most - least) / each <= 4), _GRAPH_STEPS[-1])
    low, high = least // step * step, (most // step + 1) * step

    def height(value: int) -> float:
        return round(100 * (high - value) / (high - low), 1)

    gap = 100 / (len(graph.values) - 1)
    points = " ".join(f"{n * gap:.1f},{height(value)}" for n, value in enumerate(graph.values))
    return points, [(value, height(value)) for value in range(high, low - 1, -step)]
