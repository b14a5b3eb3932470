"""Links to games on the chess site, in SQL."""

from datetime import UTC, datetime

from bot.model.game_links import GameLink, GameLinks, Stage
from bot.storage.database import Database, Row, Sql

OF_TOURNAMENT = (
    "SELECT game, stage, id, url, terms, until, action FROM site_games"
    " WHERE tournament = ? ORDER BY rowid"
)


def from_rows(rows: list[Row]) -> GameLinks:
    found: dict[int, tuple[GameLink, ...]] = {}
    for game, stage, site_id, url, terms, until, action in rows:
        moment = until and datetime.fromtimestamp(until, UTC)
        link = GameLink(game, Stage(stage), site_id, url, terms, moment, action)
        found[game] = (*found.get(game, ()), link)
    return found


def save(tournament: int, link: GameLink) -> list[Sql]:
    key = (tournament, link.game, link.id)
    until = link.until and int(link.until.timestamp())
    return [
        ("DELETE FROM site_games WHERE tournament = ? AND game = ? AND id IN ('', ?)", key),
        (
            "INSERT INTO site_games VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (*key, link.stage, link.url, link.terms, until, link.action),
        ),
    ]


async def tournaments_with(database: Database, club: int, site_id: str) -> list[int]:
    rows = await database.read(
        "SELECT DISTINCT tournament FROM site_games JOIN tournaments t ON t.id = tournament"
        " WHERE site_games.id = ? AND club = ?",
        site_id,
        club,
    )
    return [row[0] for row in rows]


async def running(database: Database) -> list[int]:
    rows = await database.read("SELECT id FROM tournaments WHERE phase = 'running'")
    return [row[0] for row in rows]
