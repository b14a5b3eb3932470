"""When each round is played."""

from dataclasses import dataclass

from bot.documents.printing import Emphasis, Section, Sheet
from bot.documents.sheets.subject import Subject
from bot.text import markup
from bot.text.joining import dotted
from bot.views.schedule import with_control
from engine.decisions.calendar import round_dates
from engine.statements import Refusal


@dataclass
class NoDatesToPrint(Refusal):
    pass


def timetable(subject: Subject) -> Sheet:
    words, club = subject.words, subject.club
    dates = round_dates(subject.state)
    if not dates:
        raise NoDatesToPrint
    columns = (
        subject.centred("column-round", Emphasis.STRONG),
        subject.name_column("column-start"),
    )
    rows = tuple(
        (
            str(number),
            with_control(markup.plain(words.moment(start, club.zone)), subject.state, number),
        )
        for number, start in sorted(dates.items())
    )
    return Sheet(
        subject.tournament.title,
        dotted(words("sheet-timetable"), subject.headline),
        (Section("", columns, rows),),
        (words("sheet-time-zone", zone=club.timezone),),
    )
