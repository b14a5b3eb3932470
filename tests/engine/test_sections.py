"""Reading the names of sections, and choosing among them."""

import pytest

from engine.sections import (
    Entrant,
    Limits,
    TooManyForQuads,
    UnreadableSections,
    limits_of,
    lowest_fitting,
    quads,
    read_names,
)


@pytest.mark.parametrize(
    ("name", "limits"),
    [
        ("Open", Limits()),
        ("Quad 12", Limits()),
        ("Blitz 10+5", Limits()),
        ("U1600", Limits(under_rating=1600)),
        ("Minor (Under 1400)", Limits(under_rating=1400)),
        ("u-12", Limits(under_age=12)),
        ("1600 alatt", Limits(under_rating=1600)),
        ("10 yaş altı", Limits(under_age=10)),
        ("8 Yaş", Limits(under_age=8)),
        ("50 yaş ve üstü", Limits(least_age=50)),
        ("Under 10s", Limits(under_age=10)),
        ("12 and under", Limits(under_age=13)),
        ("1800 and over", Limits(least_rating=1800)),
        ("U12 U1000", Limits(under_rating=1000, under_age=12)),
        ("Premier 1800+", Limits(least_rating=1800)),
        ("1400-1799", Limits(under_rating=1800, least_rating=1400)),
        ("Seniors 50+", Limits(least_age=50)),
        ("Girls U12", Limits(under_age=12, women=True)),
        ("Unrated", Limits(under_rating=100)),
    ],
)
def test_a_name_gives_the_limits(name, limits):
    assert limits_of(name) == limits


@pytest.mark.parametrize(
    ("sections", "entrant", "expected"),
    [
        ("Open, U1600, U1200", Entrant(2105), ["Open"]),
        ("Open, U1600, U1200", Entrant(1600), ["Open"]),
        ("Open, U1600, U1200", Entrant(1599), ["U1600"]),
        ("Open, U1600, U1200", Entrant(), ["U1200"]),
        ("U1600, U1200", Entrant(2105), []),
        ("1800+, Reserve", Entrant(1900), ["1800+"]),
        ("1800+, Reserve", Entrant(1700), ["Reserve"]),
        ("1800+, 1400-1799", Entrant(900), ["1400-1799"]),
        ("Open, U1600, U12", Entrant(900, 11), ["U12"]),
        ("Open, U1600, U12", Entrant(900, 12), ["U1600"]),
        ("Open, U1600, U12", Entrant(900), ["U1600"]),
        ("U10, U14", Entrant(), ["U14"]),
        ("U12, Girls U12", Entrant(None, 9), ["U12"]),
        ("U12, Girls U12", Entrant(None, 9, True), ["Girls U12"]),
        ("Morning, Evening", Entrant(1500), ["Morning", "Evening"]),
    ],
)
def test_the_lowest_section_that_fits(sections, entrant, expected):
    names = read_names(sections)
    assert [names[i] for i in lowest_fitting([*map(limits_of, names)], entrant)] == expected


@pytest.mark.parametrize(
    "typed", ["Open,U1600", "Open; U1600;", "Open / U1600", "Open and U1600", "Open U1600"]
)
def test_names_are_read_however_they_are_parted(typed):
    assert read_names(typed) == ["Open", "U1600"]


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("Major Open", "few"),
        ("3", "few"),
        ("Open, open", "repeated"),
        ("Open, " + "x" * 25, "long"),
        (", ".join(f"S{number}" for number in range(21)), "many"),
    ],
)
def test_a_list_that_cannot_be_used_is_refused(typed, fault):
    with pytest.raises(UnreadableSections) as refusal:
        read_names(typed)
    assert refusal.value.fault == fault


@pytest.mark.parametrize(
    ("players", "sizes"), [(3, [3]), (4, [4]), (7, [7]), (8, [4, 4]), (14, [4, 4, 6])]
)
def test_quads_leave_nobody_out(players, sizes):
    groups = quads(range(players))
    assert [*map(len, groups)] == sizes
    assert [player for group in groups for player in group] == [*range(players)]


def test_quads_have_a_limit():
    with pytest.raises(TooManyForQuads):
        quads(range(201))
