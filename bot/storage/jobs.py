"""The autopilot's jobs in SQL. A job is `due`, `waiting` for the tournament to change, or `done`.

A job that is done keeps its row, so that taking back what it did does not make it run again.
"""

from datetime import datetime, timedelta

from bot.model.agenda import Job, Kind, agenda
from bot.model.tournament import Tournament
from bot.storage.database import Database, Sql

_ONE = "tournament = ? AND kind = ? AND round = ?"
_UPSERT = (
    "INSERT INTO jobs (tournament, kind, round, due, status, ran) VALUES (?, ?, ?, ?, ?, ?)"
    " ON CONFLICT DO UPDATE SET "
)


def _seconds(moment: datetime) -> int:
    return int(moment.timestamp())


def sync_jobs(before: Tournament, after: Tournament, now: datetime) -> list[Sql]:
    """Returns the statements that bring the stored jobs into line with the latest action."""
    old, new = agenda(before), agenda(after)
    statements = [plan(job, due, now) for job, due in new.items() if old.get(job) != due]
    for job in old.keys() - new.keys():
        paired = job.kind is Kind.PAIR and job.round <= after.state.round_number
        finished = job.kind is Kind.FINISH and after.state.final
        statements.append(close(job, None) if paired or finished else cancel(job))
    return [*statements, release(after.id, now)] if new else statements


def plan(job: Job, due: datetime, now: datetime) -> Sql:
    """Schedules a job. One that is done is scheduled again only for a time in the future."""
    again = "status = 'due', ran = NULL, " if due > now else ""
    # A round's new date is a new occasion, whereas the finish moves with every result.
    if again and job.kind is not Kind.FINISH:
        again += "told = 0, "
    return _UPSERT + again + "due = excluded.due", (*job.key, _seconds(due), "due", None)


def cancel(job: Job) -> Sql:
    return f"DELETE FROM jobs WHERE {_ONE} AND status != 'done'", job.key


def close(job: Job, ran: datetime | None) -> Sql:
    """Marks a job done. `ran` is None if it was dropped, or somebody did it by hand."""
    row = (*job.key, 0, "done", ran and _seconds(ran))
    return _UPSERT + "status = 'done', ran = coalesce(excluded.ran, ran)", row


def hold(job: Job, patience: timedelta) -> Sql:
    """Makes a job wait until `patience` after the tournament next changes."""
    sql = f"UPDATE jobs SET status = 'waiting', told = 1, patience = ? WHERE {_ONE}"
    return sql, (patience.total_seconds(), *job.key)


def retry(job: Job, due: datetime) -> Sql:
    return f"UPDATE jobs SET due = ?, told = 1 WHERE {_ONE}", (_seconds(due), *job.key)


def release(tournament: int, now: datetime) -> Sql:
    return (
        "UPDATE jobs SET status = 'due', due = max(due, ? + patience)"
        " WHERE tournament = ? AND status = 'waiting'",
        (_seconds(now), tournament),
    )


async def clubs_with_work(database: Database, now: datetime) -> list[int]:
    rows = await database.read(
        "SELECT DISTINCT club FROM jobs JOIN tournaments ON id = tournament"
        " WHERE status = 'due' AND due <= ?",
        _seconds(now),
    )
    return [row[0] for row in rows]


async def first_due(database: Database, club: int, now: datetime) -> tuple[Job, bool] | None:
    """Returns the first due job, and whether the organisers were told that it is held up."""
    rows = await database.read(
        "SELECT tournament, kind, round, told FROM jobs JOIN tournaments ON id = tournament"
        " WHERE status = 'due' AND due <= ? AND club = ?",
        _seconds(now),
        club,
    )
    found = [(Job(number, Kind(kind), round_), bool(told)) for number, kind, round_, told in rows]
    return min(found, key=lambda each: list(Kind).index(each[0].kind), default=None)


async def is_due(database: Database, job: Job, now: datetime) -> bool:
    sql = f"SELECT 1 FROM jobs WHERE {_ONE} AND status = 'due' AND due <= ?"
    return bool(await database.read(sql, *job.key, _seconds(now)))


async def ran_at(database: Database, job: Job) -> int | None:
    """Returns when the job ran, in seconds since 1970."""
    rows = await database.read(f"SELECT ran FROM jobs WHERE {_ONE}", *job.key)
    return rows[0][0] if rows else None
