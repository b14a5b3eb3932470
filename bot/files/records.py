"""Rating lists and season tables as files, for the chat and the command line alike."""

from dataclasses import dataclass

from bot.chat.replies import File
from bot.documents import sheets
from bot.documents.printing import Paper
from bot.documents.sheets import club as club_sheets
from bot.files.spreadsheet import Value, csv_file
from bot.model.club import Club
from bot.model.records import RatingLists, SeasonTable
from bot.views.seasons import name_of
from engine.statements import Refusal


@dataclass
class NothingToPrintYet(Refusal):
    pass


def ratings(club: Club, lists: RatingLists, suffix: str, paper: Paper) -> sheets.Rendered:
    """Gives one CSV file, or a PDF or pictures for each list. It blocks, so offload it."""
    if suffix == "csv":
        rows: list[tuple[Value, ...]] = [("rank", "name", "rating", "games", "speed")]
        for speed, listed in lists.items():
            rows += [(row.rank, row.name, row.rating, row.games, speed.value) for row in listed]
        return sheets.Rendered((File("ratings.csv", csv_file(rows)),), ())
    if not lists:
        raise NothingToPrintYet
    made = [
        sheets.render_document(
            club.words,
            club_sheets.rating_list(club, speed, listed),
            f"ratings-{speed}",
            paper=None if suffix == "png" else paper,
        )
        for speed, listed in lists.items()
    ]
    return sheets.Rendered(
        tuple(file for each in made for file in each.files),
        tuple(note for each in made for note in each.notes),
    )


def season(club: Club, table: SeasonTable, suffix: str, paper: Paper) -> sheets.Rendered:
    """Gives a CSV file, a PDF or pictures. It blocks, so offload it."""
    stem = sheets.titled_stem(table.season.name, "season")
    if suffix == "csv":
        rows: list[tuple[Value, ...]] = [("rank", "name", "points")]
        rows += [(row.rank, name_of(club.words, row), row.points) for row in table.rows]
        return sheets.Rendered((File(f"{stem}.csv", csv_file(rows)),), ())
    if not table.rows:
        raise NothingToPrintYet
    sheet = club_sheets.season_table(club, table)
    return sheets.render_document(club.words, sheet, stem, paper=None if suffix == "png" else paper)
