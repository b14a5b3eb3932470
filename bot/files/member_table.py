"""The club's members as CSV, in a form that reads back as an entry list."""

from collections.abc import Sequence

from bot.files.spreadsheet import csv_file
from bot.model.members import DETAILS, PRIVATE_DETAILS, Member


def write(members: Sequence[Member], *, in_full: bool) -> bytes:
    keys = [key for key in DETAILS if in_full or key not in PRIVATE_DETAILS]
    rows = (
        [member.name, member.rating, *(getattr(member.details, key) for key in keys)]
        for member in members
    )
    return csv_file([["name", "rating", *keys], *rows])
