"""PDFs to pin on the wall and pictures to read on a phone.

Both calls block, so run them off the event loop. Python lays a document out (`sheets`, `slips`,
`brackets`), and a typst template draws it. Text reaches typst only as JSON data, never as source.
"""

from dataclasses import replace

from bot.documents import qr
from bot.documents.printing import brackets, graphs, sheets, slips, typesetter
from bot.documents.printing.documents import (
    Align,
    Bracket,
    Cell,
    Column,
    Document,
    Emphasis,
    Graph,
    LettersNotPrinted,
    Match,
    Printed,
    Section,
    Shade,
    Sheet,
    Side,
    Slip,
    Slips,
    Slot,
    Stage,
)
from bot.documents.printing.pages import Layout, Paper
from bot.text.wording import words_for

__all__ = [
    "Align",
    "Bracket",
    "Cell",
    "Column",
    "Document",
    "Emphasis",
    "Graph",
    "LettersNotPrinted",
    "Match",
    "Paper",
    "Printed",
    "Section",
    "Shade",
    "Sheet",
    "Side",
    "Slip",
    "Slips",
    "Slot",
    "Stage",
    "pdf",
    "pictures",
]


def pdf(document: Document, paper: Paper, language: str, link: str = "") -> Printed:
    """A `link` is printed as a QR code beside the title."""
    words = words_for(language)
    layout = _layout(document, paper)
    if link:
        layout = replace(layout, content=layout.content | {"qr": qr.svg(link)})
    return typesetter.pdf(layout, words)


def pictures(document: Document, language: str) -> Printed:
    """Each picture is within both platforms' limits. A large field makes more than ten."""
    words = words_for(language)
    return typesetter.pictures(_layout(document, None), words)


def _layout(document: Document, paper: Paper | None) -> Layout:
    match document:
        case Sheet():
            return sheets.layout(document, paper)
        case Bracket():
            return brackets.layout(document, paper)
        case Graph():
            return graphs.layout(document, paper)
        case Slips():
            return slips.layout(document, paper)
