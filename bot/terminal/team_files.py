"""What `roundkeeper pair` and `roundkeeper standings` print for a team report."""

import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.terminal.refusals import worded
from bot.terminal.trf_json import entry, pairing_line
from engine.crosstable import Mark
from engine.teams.scores import crosstable, totals
from engine.trf.teams import TeamReport, read_teams

if TYPE_CHECKING:
    from engine.tiebreaks import Ranked


def pair(file: str, data: bytes, as_json: bool) -> str:
    report = _read(file, data)
    pairing = report.next_pairing()
    if as_json:
        return pairing_line(file, pairing, report.file_number)
    from bot.terminal.trf_tables import pairings_table

    table = report.table
    scores = totals(table)[table.rules.primary]

    def team(number: int) -> str:
        points = float(scores[number])
        return f"{report.file_number(number)} {report.teams[number].name} ({points:g})"

    name, round = report.event.name or file, len(table.rounds) + 1
    return pairings_table(name, round, pairing, team, first_column="match")


def standings(file: str, data: bytes, order: str | None, as_json: bool) -> str:
    """The teams by `order`, else the file's own, else the default. Players go by their points."""
    from engine import tiebreaks
    from engine.teams.tiebreaks import default_order, parse_team_code, parse_team_order, rank_teams
    from engine.teams.tiebreaks.codes import PLACE_BASES

    report = _read(file, data)
    order = order or ",".join(report.event.tiebreaks)
    if not order or tiebreaks.preset_named(order) == "fide":
        codes = default_order(report.table.round_robin)
    elif tiebreaks.preset_named(order):
        codes = tiebreaks.preset_order(order, report.table.round_robin)
    else:
        codes = parse_team_order(order)
    codes = codes if "PTS" in codes else ("PTS", *codes)
    ranking = rank_teams(report.table, codes)
    if not as_json:
        return _standings_table(file, report, codes, ranking)
    hidden = [code for code in codes if parse_team_code(code).code.base in (*PLACE_BASES, "TPN")]
    event = report.event
    players = tiebreaks.rank(event.table, ["PTS"])
    return json.dumps(
        {
            "file": file,
            "players": [entry(event.file_number(r.number), ["PTS"], r) for r in players],
            "teams": [entry(report.file_number(r.number), codes, r, hidden) for r in ranking],
        }
    )


def _read(file: str, data: bytes) -> TeamReport:
    report = read_teams(data)
    for note in report.notes:
        print(f"{file}: {worded(note)}", file=sys.stderr)
    return report


def _standings_table(
    file: str, report: TeamReport, codes: Sequence[str], ranking: Sequence["Ranked"]
) -> str:
    from bot.terminal.trf_tables import standings_lines
    from bot.text.wording import words_for
    from bot.views.tiebreak_names import team_tiebreak_name

    words = words_for()
    table = report.table
    cards = crosstable(table, table.rules.primary).cards
    in_play = any(cell.mark is Mark.PENDING for card in cards for cell in card.cells[-1:])
    title = "trf-standings-title-in-play" if in_play else "trf-standings-title"
    labels = {n: [str(report.file_number(n)), team.name] for n, team in report.teams.items()}
    named = {code: f"{table.rules.primary}TS" if code == "PTS" else code for code in codes}
    lines = [
        words(title, name=report.event.name or file, round=len(table.rounds)),
        *standings_lines(words, ("number", "name"), labels, codes, ranking),
        "",
        *(f"{code}: {team_tiebreak_name(words, meant)}" for code, meant in named.items()),
    ]
    return "\n".join(lines) + "\n"
