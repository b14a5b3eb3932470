from dataclasses import replace
from itertools import pairwise
from random import Random

from engine.planner.alternatives import KNOWN_CONTROLS, Change, alternatives
from engine.planner.programme import Outline, Verdict, programme, room
from engine.planner.timetable import USUAL_DAYS, Calendar, Day, Meal
from engine.time_control import parse


def test_a_classical_weekend_gets_its_fifth_round_in_four_ways():
    failed = programme(Outline(USUAL_DAYS["weekend"], 5, parse("90+30")))
    ways = {way.change: way.programme for way in alternatives(failed)}
    assert failed.verdict is Verdict.NO
    assert [len(day.rounds) for day in ways[Change.FRIDAY].days] == [1, 2, 2]
    assert [len(day.rounds) for day in ways[Change.LATER].days] == [3, 2]
    early = ways[Change.EARLY].outline
    assert (early.early, early.early_rounds) == (parse("G/45 d5"), 2)
    assert ways[Change.FASTER].outline.control == parse("45+15")


def test_a_long_day_gets_lunch_unless_told_otherwise():
    outline = Outline(USUAL_DAYS["day"], 5, parse("G/30 d5"))
    assert [each.meal for each in programme(outline).days[0].rounds] == [0, 45, 0, 0, 0]
    assert not any(r.meal for r in programme(replace(outline, adds_lunch=False)).days[0].rounds)


def test_random_events_get_sound_timetables():
    luck, verdicts = Random(1), set()
    for _ in range(200):
        meal = Meal(luck.randrange(720, 840, 15), luck.choice((30, 60)), luck.random() < 0.5)
        day = Day(luck.randrange(480, 700, 30), luck.randrange(900, 1300, 10), meals=(meal,))
        days = (day, replace(day, meals=()))[luck.randrange(2) :]
        outline = Outline(days, luck.randint(2, 11), luck.choice(KNOWN_CONTROLS))
        planned, game = programme(outline), outline.control.longest_game_minutes
        verdicts.add(planned.verdict)
        safe = Calendar(days, outline.pace.gap).holds(outline.rounds, game)
        assert (planned.verdict is Verdict.FITS) == safe, outline
        assert (planned.verdict is Verdict.NO) == (outline.rounds > room(outline, Verdict.TIGHT))
        if planned.verdict is not Verdict.NO:
            assert len(planned.slots) == outline.rounds
            assert all(slot.start % 5 == 0 for slot in planned.slots), outline
            assert all(a.day < b.day or a.end < b.start for a, b in pairwise(planned.slots))
            assert all(each.overrun <= (0 if safe else 60) for each in planned.days)
    assert verdicts == set(Verdict)
