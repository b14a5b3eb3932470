import random
from collections import Counter
from datetime import date
from fractions import Fraction

import pytest

from bot.text.wording import words_for
from engine.crosstable import Cell, Colour, Mark, Scoring
from engine.statements import Refusal
from engine.trf import MAX_BYTES, read, refusals, write
from engine.trf.refusals import Part
from tests.engine.trf.files import PLAYERS, file, player
from tests.shared import SHARED, needs_shared

HALF = Fraction(1, 2)
SAMPLES = SHARED / "samples" / "trf"


def points(report):
    return [card.points for card in report.table.cards]


def refusal_of(data):
    with pytest.raises(Refusal) as caught:
        read(data)
    assert words_for("en").statement(caught.value)
    return caught.value


def test_reads_results_and_recounts_points():
    report = read(file("142 5", "212 PTS,BH/C1,SB"))

    assert points(report) == [1.5, 1.5, 1, 0.5, 1]
    assert report.table.cards[1].cells[0] == Cell(Mark.FORFEIT_WIN, Fraction(1), 4, Colour.BLACK)
    assert [card.rating for card in report.table.cards] == [2100, 2000, 1900, None, 1700]
    assert (report.table.planned_rounds, report.tiebreaks) == (5, ("BH/C1", "SB"))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250"])
def test_reads_any_encoding_and_line_end(encoding, ending):
    text = file("032 HUN").decode().replace("Sample, Ada", "Mintaő, Éva").replace("\n", ending)

    report = read(text.encode(encoding))

    assert report.players[1].name == "Mintaő, Éva"
    assert report.table == read(file()).table


@pytest.mark.parametrize("rounds", [(), ("0000 - U",)])
@pytest.mark.parametrize("letters", range(1, 17))
def test_names_may_be_padded_by_bytes_or_by_characters(letters, rounds):
    name = "Ж" * letters
    by_character = player(1, name, 950, *rounds)
    by_byte = by_character.replace(name + " " * letters, name)

    for line in (by_character, by_byte):
        report = read(file(players=[line]))
        assert (report.players[1].name, report.table.cards[0].rating) == (name, 950)
        assert points(report) == [len(rounds)]


@pytest.mark.parametrize(
    "data",
    [
        file("240 Z   3    2"),
        file("XXZ 2"),
        file(players=[PLAYERS[0], PLAYERS[1] + "  0000 - Z", *PLAYERS[2:]]),
        file(players=[PLAYERS[0], PLAYERS[1] + "  0000   -", *PLAYERS[2:]]),
    ],
)
def test_a_bye_entered_ahead_is_not_a_paired_round(data):
    field = read(data).next_field()

    assert (field.round, field.absent) == (3, {2})


def test_the_field_before_a_past_round_leaves_out_those_who_had_asked_for_a_bye():
    report = read(file())

    assert report.field_before(1).absent == set()
    assert (report.field_before(2).table.rounds, report.field_before(2).absent) == (1, {4})


def test_without_a_number_of_rounds_the_next_is_not_taken_for_the_last():
    assert read(file()).next_field().table.planned_rounds > 3
    with pytest.raises(refusals.TrfAllRoundsPaired):
        read(file("XXR 2")).next_field()


def test_a_round_in_play_is_pending_and_an_earlier_open_game_is_paired_as_a_draw():
    in_play = read(file(players=[player(1, "A", "", "2 w  "), player(2, "B", "", "1 b  ")]))
    postponed = read(
        file(players=[player(1, "A", "", "2 w  ", "2 b 1"), player(2, "B", "", "1 b  ", "1 w 0")])
    )

    assert in_play.table.cards[0].cells[0].mark is Mark.PENDING
    with pytest.raises(refusals.TrfRoundInPlay):
        in_play.next_field()
    assert points(postponed) == [1, 0]
    assert points(postponed.next_field()) == [1.5, 0.5]


def test_the_initial_colour_is_stated_or_follows_from_round_one():
    lines = [
        player(1, "A", "", "0000 - Z"),
        player(2, "B", "", "3 b 1"),
        player(3, "C", "", "2 w 0"),
    ]

    assert read(file(players=lines)).initial_colour is Colour.BLACK
    assert read(file()).initial_colour is Colour.WHITE
    assert read(file("152 B")).initial_colour is Colour.BLACK
    assert read(file("XXC rank black1")).initial_colour is Colour.BLACK


def test_pairing_numbers_close_gaps_and_may_follow_the_lines():
    lines = [player(30, "A", "", "7 w 1"), player(7, "B", "", "30 b 0")]

    by_number, by_line = read(file(players=lines)), read(file("XXC rank", players=lines))

    assert (by_number.file_number(1), by_number.table.cards[0].cells[0].opponent) == (7, 2)
    assert by_line.file_number(1) == 30


@pytest.mark.parametrize(
    ("records", "bye"),
    [(["162  W 3.0    D 1.0    L 0.0"], 3), (["XXS W=3 D=1"], 1), (["BBW  3.0", "BBD  1.0"], 3)],
)
def test_other_scoring(records, bye):
    report = read(file(*records))

    assert report.table.scoring == Scoring(*map(Fraction, (3, 1, 0, bye)))
    assert points(report) == [4, 4, 3, 1, bye]


def test_unusual_points_for_one_kind_of_result():
    assert points(read(file("299 +         0.5"))) == [1.5, 1, 1, 0.5, 1]


@pytest.mark.parametrize(
    "records",
    [
        ["250       1.0   1   2    1    4", "250       0.5   3   3    1    4"],
        [f"XXA    {number}  1.0  1.0  0.5  0.0" for number in (1, 2, 3, 4)],
        ["142 5", "192 FIDE_DUTCH_BAKU"],
    ],
)
def test_acceleration(records):
    assert read(file(*records)).virtual_points == dict.fromkeys((1, 2, 3, 4), (1, 1, HALF))


def test_players_are_kept_apart_only_in_the_rounds_given():
    report = read(file("260   1   2    1    4", "XXP 2 3 5"))

    assert {1, 4} in report.field_before(2).kept_apart
    assert report.next_field().kept_apart == set(map(frozenset, [(2, 3), (2, 5), (3, 5)]))


@pytest.mark.parametrize(
    "text", ["2024/11/03", "03/11/2024", "03. 11. 2024", "2024-11-03", "Nov 3, 2024"]
)
def test_dates(text):
    assert read(file(f"042 {text}")).start_date == date(2024, 11, 3)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("3 w 1", "3 w q", refusals.TrfBadRound(2, 1, 92, "3 w q")),
        ("3 w 1", "3 w U", refusals.TrfBadRound(2, 1, 92, "3 w U")),
        ("3 w 1", "9 w 1", refusals.TrfUnknownPlayer(2, 9)),
        ("3 w 1", "1 w 1", refusals.TrfGameMismatch(2, 1, 2, "self")),
        ("3 w 1", "4 w 1", refusals.TrfGameMismatch(2, 1, 5, "opponent")),
        ("3 w 1", "3 b 1", refusals.TrfGameMismatch(2, 1, 4, "colour")),
        ("1 b 0", "1 b 1", refusals.TrfGameMismatch(2, 1, 4, "result")),
        ("2100", "21OO", refusals.TrfBadValue(2, Part.RATING, "21OO")),
        ("001    2", "001    1", refusals.TrfNumberRepeated(3, 1, 2)),
        ("Ada   ", "Ada", refusals.TrfColumnsShifted(2)),
        ("012 Sample Open", "142 five", refusals.TrfBadValue(1, Part.ROUNDS, "five")),
        ("012 Sample Open", "152 X", refusals.TrfBadValue(1, Part.COLOUR, "x")),
        ("012 Sample Open", "162  W 1/0", refusals.TrfBadValue(1, Part.POINTS, "1/0")),
        ("012 Sample Open", "240 Q   3", refusals.TrfBadValue(1, Part.BYE, "Q   3")),
        ("012 Sample Open", "299           1.0    1    1", refusals.TrfBonusPoints(1)),
        ("012 Sample Open", "013 Rooks", refusals.TrfOfTeams(1)),
        ("001 ", "", refusals.TrfHasNoPlayers()),
    ],
)
def test_a_broken_file_is_refused_with_the_line_and_the_cause(old, new, expected):
    assert refusal_of(file().replace(old.encode(), new.encode())) == expected


def test_small_files_cannot_stand_for_huge_tournaments():
    crowd = [player(number, "A") for number in range(1, 1001)]
    for data in (
        b" " * (MAX_BYTES + 1),
        file("XXP " + " ".join(map(str, range(1, 1001))), players=crowd),
        file("250       1.0   1 999    1 1000", players=crowd),
        file(players=[*crowd, player(1001, "B", "", *["0000 - U"] * 999)]),
    ):
        assert refusal_of(data) == refusals.TrfTooLarge()


@pytest.mark.usefixtures("memory_cap")
def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    sound = file(
        *("042 2026/01/02", "142 5", "152 W", "162  W 3.0    D 1.0", "240 H   3    2", "XXZ 1"),
        *("250       1.0   1   2    1    4", "260   1   5    1    4", "XXA    5  1.0", "XXS PAB=1"),
        *("299 +         0.5    1    2", "132" + " " * 88 + "26/01/02", "### Name    1 A"),
    )
    pieces = [b"", b"\0", b"\xff", b"9" * 5000, *(c.encode() for c in "0129 -+=wbU.,\n\t½²٣ßŐ")]
    chance = random.Random(1)
    outcomes = Counter()
    for _ in range(2500):
        data = bytearray(sound)
        for _ in range(chance.randint(1, 4)):
            start = chance.randrange(len(data))
            data[start : start + chance.choice((0, 1, 1, 1, 2, 30))] = chance.choice(pieces)
        try:
            report = read(bytes(data))
            assert read(write(report).encode()).table.rounds == report.table.rounds
            report.next_field()
            outcomes["read"] += 1
        except Refusal as refusal:
            outcomes["refused"] += bool(words_for("en").statement(refusal))

    assert min(outcomes["read"], outcomes["refused"]) > 200


@needs_shared
@pytest.mark.parametrize(
    ("name", "players", "rounds", "top_seed"),
    [
        ("bbp-cr-only", 60, 14, 10.5),
        ("fide-example-2005", 284, 7, 6),
        ("javafo-sample-2010", 52, 4, 4),
        ("lichess-2020", 13, 10, 8),
        ("lichess-2024", 127, 7, 0.5),
        ("swissmanager-round-open", 9, 3, 1.5),
        ("swissmanager-utf8-charpad", 9, 2, 1.5),
        ("utf8-bytepad", 9, 2, 1.5),
        ("vega-2018-open", 137, 7, 2),
        ("vega-2026-engine", 9, 3, 2),
    ],
)
def test_files_of_real_programs(name, players, rounds, top_seed):
    report = read((SAMPLES / f"{name}.trf").read_bytes())

    assert (len(report.players), report.table.rounds) == (players, rounds)
    assert points(report)[0] == top_seed
    assert read(write(report).encode()).table == report.table


@needs_shared
@pytest.mark.parametrize(
    "name", ["fide-example-trf26-team", "sharly-team-trf26", "swissmanager-team-2024"]
)
def test_real_team_files_are_refused(name):
    assert isinstance(refusal_of((SAMPLES / f"{name}.trf").read_bytes()), refusals.TrfOfTeams)
