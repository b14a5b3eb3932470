from dataclasses import replace
from datetime import date
from fractions import Fraction

from engine.crosstable import Colour, Mark, Scoring
from engine.trf import KeptApart, Player, Report, read, write
from tests.engine.tiebreaks.tables import table_of
from tests.engine.trf.checker import gacrux

ROWS = ("4w1 2b=", "5b1 1w=", "6w+ 7b1", "1b0 5w1", "2w0 4b0", "3b- U", "U 3w0")
NAMES = ("Åsa Ünal", "Иван Пример", "李 明", "Çağrı Őz", "Agent  007", "Long" * 12, "Ada")
REPORT = Report(
    "Sample Åpen",
    table_of(*ROWS, planned=5),
    {number: Player(name, "FM", number) for number, name in enumerate(NAMES, 1)},
    system="FIDE_DUTCH",
    tiebreaks=("BH/C1", "SB"),
    time_control="5400+30",
    start_date=date(2026, 1, 2),
    round_dates=(date(2026, 1, 2), None, date(2026, 1, 3)),
)


def test_everything_written_is_read_back():
    scoring = Scoring(*map(Fraction, (3, 1, 0, 2)))
    report = replace(
        REPORT,
        table=table_of("2w1 2b?", "1b0 1w?", *["H Z"] * 5, planned=5, scoring=scoring),
        initial_colour=Colour.BLACK,
        kept_apart=(KeptApart(frozenset({1, 3, 4}), 2, 5),),
        virtual_points={1: (1, 1, Fraction(1, 2)), 2: (1, 1, Fraction(1, 2)), 4: (0, 1)},
        future_byes={3: {2: Mark.HALF_BYE, 5: Mark.ZERO_BYE}, 5: {1: Mark.FULL_BYE}},
    )

    assert read(write(report).encode()) == report


def test_player_lines_are_ascii_so_that_every_program_finds_the_columns():
    lines = [line for line in write(REPORT).splitlines() if line.startswith("001")]

    assert all(line.isascii() and len(line) == 109 for line in lines)
    assert lines[1][14:52] == "Ivan Primer".ljust(34) + "1980"


def test_a_name_edited_in_the_file_wins_over_the_remembered_spelling():
    edited = write(REPORT).replace("Asa Unal", "Eve Unal", 1)

    assert read(edited.encode()).players[1].name == "Eve Unal"


def test_text_cannot_start_a_record():
    players = {**REPORT.players, 1: Player("Ada\r\n142 9")}

    report = read(write(replace(REPORT, name="Open\n142 9", players=players)).encode())

    assert (report.table, report.name) == (REPORT.table, "Open 142 9")


def test_gacrux_obeys_byes_acceleration_and_pairs_kept_apart(tmp_path):
    def pairs(**changes):
        result = gacrux("pairingchecker", replace(REPORT, **changes), tmp_path, "-p", "-m", "dutch")
        return result["pairingResult"]["pairs"]

    accelerated = dict.fromkeys((1, 2, 3, 4), (1, 1, Fraction(1, 2)))

    assert pairs() == [[3, 2], [1, 7], [6, 4], [5, 0]]
    assert pairs(future_byes={3: {2: Mark.HALF_BYE, 5: Mark.ZERO_BYE}}) == [[3, 1], [6, 7], [4, 0]]
    assert pairs(kept_apart=(KeptApart(frozenset({2, 3})),))[0] == [3, 1]
    assert pairs(virtual_points=accelerated)[:2] == [[3, 1], [4, 2]]
