"""Decides what is on a tournament's PDFs and pictures. `bot.documents.printing` draws them."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.replies import File
from bot.documents import printing
from bot.documents.sheets import boards, bracket, crosstable, standings, teams, timetable
from bot.documents.sheets.excerpt import excerpt
from bot.documents.sheets.subject import Subject
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.text import markup
from bot.text.names import name_key
from bot.text.wording import Words
from bot.views.rating_band import Band
from engine.statements import Refusal, Statement

__all__ = ["KINDS", "Band", "Rendered", "file_stem", "render", "render_document", "titled_stem"]

_MAKERS: dict[str, Callable[[Subject], printing.Document]] = {
    "pairings": boards.pairings,
    "slips": boards.slips,
    "standings": standings.standings,
    "crosstable": crosstable.crosstable,
    "timetable": timetable.timetable,
    "bracket": bracket.bracket,
}
KINDS = tuple(_MAKERS)
_TEAM_MAKERS: dict[str, Callable[[Subject], printing.Document]] = {
    **_MAKERS,
    "pairings": teams.matches,
    "crosstable": teams.crosstable,
    "boards": teams.board_prizes,
}
_OF_ONE_ROUND = ("pairings", "slips")
_ROWS_DESCRIBED = 3


@dataclass
class BandOnlyForStandings(Refusal):
    pass


@dataclass(frozen=True)
class Rendered:
    files: tuple[File, ...]
    # What the reader should know about them, such as letters that no font has.
    notes: tuple[Statement, ...]


def render(
    tournament: Tournament,
    club: Club,
    kind: str,
    *,
    picture: bool,
    paper: printing.Paper = "a4",
    round: int | None = None,
    band: Band | None = None,
) -> Rendered:
    """One PDF or a few pictures, in the club's language. It blocks, so offload it."""
    if band and kind != "standings":
        raise BandOnlyForStandings
    subject = Subject(tournament, club, picture, round, band)
    document, stem = document_of(subject, kind), _file_stem(subject, kind)
    link = club.publication(tournament.parent or tournament.id).url
    return render_document(
        club.words, document, stem, paper=None if picture else paper, kind=kind, link=link
    )


def document_of(subject: Subject, kind: str) -> printing.Document:
    """`kind` is one of `KINDS` or, in a team event, `boards` for the board prizes."""
    for_teams = subject.tournament.rules.by_teams or kind == "boards"
    return (_TEAM_MAKERS if for_teams else _MAKERS)[kind](subject)


def render_document(
    words: Words,
    document: printing.Document,
    stem: str,
    *,
    paper: printing.Paper | None,
    kind: str | None = None,
    link: str = "",
) -> Rendered:
    """One PDF or, without a paper size, a few pictures. `kind` is that of a tournament's sheet."""
    notes: tuple[Statement, ...] = ()
    if paper is None:
        document, notes = excerpt(document)
        printed = printing.pictures(document, words.language)
        count = len(printed.files)
        files = tuple(
            File(
                f"{stem}-{number}.png" if count > 1 else f"{stem}.png",
                content,
                _description(words, kind, document, number, count),
            )
            for number, content in enumerate(printed.files, 1)
        )
    else:
        printed = printing.pdf(document, paper, words.language, link)
        files = (File(f"{stem}.pdf", printed.files[0]),)
    if printed.missing:
        notes += (printing.LettersNotPrinted(" ".join(printed.missing[:20])),)
    return Rendered(files, notes)


def _file_stem(subject: Subject, kind: str) -> str:
    number = subject.round or (subject.state.round_number if kind in _OF_ONE_ROUND else 0)
    return file_stem(subject.tournament, kind, number)


def file_stem(tournament: Tournament, kind: str, number: int) -> str:
    """Returns a file name without its suffix. `number` is the round, or 0 for none."""
    return titled_stem(tournament.title, kind, f"r{number}" if number else "")


def titled_stem(title: str, *parts: str) -> str:
    plain = "-".join(re.findall("[a-z0-9]+", name_key(title)))[:40].strip("-")
    return "-".join(filter(None, (plain, *parts)))


def _description(
    words: Words, kind: str | None, document: printing.Document, number: int, count: int
) -> str:
    """Returns a picture's alt text: what it is, and how its table begins."""
    if isinstance(document, printing.Graph):
        first, *_, last = document.values
        return words("picture-of-graph", title=document.title, first=first, last=last)
    key = "sheet-picture" if kind in KINDS else "picture-of"
    text = words(key, kind=kind, title=document.title, number=number, count=count)
    if number == 1 and isinstance(document, printing.Sheet):
        [section] = document.sections
        rows = (
            ", ".join(cell for cell in row[:4] if cell and isinstance(cell, str))
            for row in section.rows[:_ROWS_DESCRIBED]
        )
        text += " " + words("sheet-picture-begins", about=document.subtitle, rows="; ".join(rows))
    return markup.plain(text)
