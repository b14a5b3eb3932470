from datetime import UTC, datetime

from engine.planner.forecast import CutGaps, DropRound, SpeedUp, forecast
from engine.time_control import parse

CONTROL = parse("G/25 d5")


def at(hour, minute=0, day=15):
    return datetime(2031, 3, day, hour, minute, tzinfo=UTC)


PLANNED = [at(14), at(15, 15), at(16, 30)]


def test_nothing_to_say_while_the_next_round_can_start_on_time():
    assert forecast(at(13, 45), PLANNED, CONTROL) is None
    assert forecast(at(23), [], CONTROL) is None


def test_a_late_round_moves_the_finish_and_each_remedy_has_its_numbers():
    late = forecast(at(14, 3), PLANNED, CONTROL)
    assert late.starts == (at(14, 18), at(15, 33), at(16, 48))
    assert (late.planned_finish, late.finish, late.minutes_late) == (at(17, 30), at(17, 48), 18)
    assert late.recoveries == (
        CutGaps(9, at(17, 30)),
        SpeedUp(parse("15+10"), at(17, 20)),
        DropRound(at(16, 33)),
    )


def test_gaps_are_cut_no_further_than_five_minutes():
    assert forecast(at(15), PLANNED, CONTROL).recoveries[0] == CutGaps(5, at(18, 15))


def test_a_long_break_absorbs_the_delay():
    late = forecast(at(14), [at(14), at(17)], CONTROL)
    assert (late.starts, late.minutes_late, late.recoveries) == ((at(14, 15), at(17)), 0, ())


def test_tomorrows_rounds_do_not_hide_todays_late_finish():
    assert forecast(at(14), [at(14), at(10, day=16)], CONTROL).finish == at(15, 15)
