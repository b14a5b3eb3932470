"""Events, JSON exports and outbox parcels may gain things, and never lose or change one."""

import json
from dataclasses import field, make_dataclass
from enum import StrEnum

import pytest

from tests.stored_schema import SNAPSHOTS, breaks, schema_of, today


@pytest.mark.parametrize("snapshot", sorted(SNAPSHOTS.iterdir()), ids=lambda path: path.stem)
def test_everything_that_a_released_format_stored_is_still_read(snapshot):
    assert breaks(json.loads(snapshot.read_text("utf-8")), today()) == []


def sample(*added, event="Left", inner="Why", name="cause", kind=int, values="ill away", by=0):
    cause = StrEnum("Cause", values)
    why = make_dataclass(
        inner,
        [("games", tuple[kind, ...]), (name, cause | None), ("by", int, field(default=by)), *added],
    )
    return schema_of({event: make_dataclass(event, [("why", why)])})


@pytest.mark.parametrize(
    "grown",
    [
        sample(("note", str, field(default=""))),
        sample(values="ill late away"),
        sample(kind=int | None),
    ],
)
def test_additions_pass(grown):
    assert breaks(sample(), grown) == []


@pytest.mark.parametrize(
    ("changed", "complaint"),
    [
        (sample(event="Gone"), "Left is lost"),
        (sample(inner="Reason"), "Left.why: the class Why is renamed"),
        (sample(name="reason"), "Left.why.cause is lost"),
        (sample(kind=str), "Left.why.games is retyped"),
        (sample(values="ill"), "Left.why.cause lost 'away'"),
        (sample(by=1), "Left.why.by has another default"),
        (sample(("note", str, field(kw_only=True))), "Left.why.note needs a default"),
    ],
)
def test_changes_are_named(changed, complaint):
    assert complaint in breaks(sample(), changed)
