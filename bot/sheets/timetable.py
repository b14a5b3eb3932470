"""When each round is played."""

from dataclasses import dataclass

from bot import markup
from bot.printing import Emphasis, Section, Sheet
from bot.sheets.subject import Subject
from engine.statements import Refusal
from engine.tournament.calendar import round_dates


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
        (str(number), markup.plain(words.moment(start, club.zone)))
        for number, start in sorted(dates.items())
    )
    return Sheet(
        subject.competition.title,
        subject.subtitle(words("sheet-timetable"), subject.headline),
        (Section("", columns, rows),),
        (words("sheet-time-zone", zone=club.timezone),),
    )
