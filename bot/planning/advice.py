"""What an experienced organiser would do: the rounds to plan, the verdict, and the other ways."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.planning.hours import write_days
from bot.planning.plan import Plan, make_plan
from bot.planning.request import NO_MEALS, PlanRequest
from engine import time_control
from engine.planner import field_size
from engine.planner.alternatives import Alternative, Change, alternatives, faster, slowest_control
from engine.planner.programme import Outline, Programme, Verdict, programme, room
from engine.planner.timetable import Day
from engine.time_control import TimeControl
from engine.tournament.settings import FormatName

# Weekend opens of any size are played over this many rounds, so it makes a real tournament.
_ENOUGH_ROUNDS = 5
# Beyond this many, more rounds tire the players and add little.
_MOST_OFFERED = 11
_LONGEST_ROUND_ROBIN = 15
_MOST_WAYS = 4


@dataclass(frozen=True, slots=True)
class Advice:
    # The safe plan for the rounds that are advised.
    plan: Plan
    # None unless both the days and the control are known.
    programme: Programme | None = None
    # The most rounds that fit safely, and the most that fit tightly.
    safe_room: int = 0
    tight_room: int = 0
    # Whether the question settles the number of rounds.
    rounds_asked: bool = False
    ways: tuple[Alternative, ...] = ()

    @property
    def verdict(self) -> Verdict | None:
        return self.programme.verdict if self.programme else None


def outline_of(plan: Plan, control: TimeControl | None = None) -> Outline | None:
    """Returns the event to lay out, at its own control or at this one, if enough is known."""
    request, control = plan.request, control or plan.control
    if not (plan.calendar and control):
        return None
    return Outline(
        _with_late_meals(plan.calendar.days),
        plan.rounds or 1,
        control,
        request.gap,
        request.games,
        time_control.parse(request.early_time) if request.early_time else None,
        request.early_rounds,
        brisk=request.children or request.online,
        weekly=plan.calendar.weekly,
        adds_lunch=request.meals != NO_MEALS,
    )


def _with_late_meals(days: tuple[Day, ...]) -> tuple[Day, ...]:
    """Moves a meal that would come before play on every day, such as tea, to the middle."""
    if any(meal.fixed or meal.start > day.opens for day in days for meal in day.meals):
        return days
    return tuple(
        replace(day, meals=tuple(replace(m, start=day.opens + day.minutes // 3) for m in day.meals))
        for day in days
    )


def advise(request: PlanRequest) -> Advice:
    plan = make_plan(request)
    asked = bool(
        request.rounds
        or request.weeks
        or (plan.players and request.format not in (None, FormatName.SWISS))
    )
    outline = outline_of(plan)
    if outline is None:
        return Advice(plan, rounds_asked=asked)
    safe, tight = room(outline, Verdict.FITS), room(outline, Verdict.TIGHT)
    wanted = plan.rounds
    if not (asked or outline.weekly):
        outline = replace(outline, rounds=_rounds_to_plan(plan, safe, tight))
        plan = replace(
            make_plan(request.model_copy(update={"rounds": outline.rounds})), request=request
        )
    advice = Advice(plan, programme(outline), safe, tight, asked)
    return replace(advice, ways=tuple(_ways(advice, programme(outline), wanted))[:_MOST_WAYS])


def suggested_control(plan: Plan) -> TimeControl | None:
    """Returns the slowest known control at which the rounds fit safely."""

    def fits(control: TimeControl) -> bool:
        outline = outline_of(plan, control)
        return bool(outline and room(outline, Verdict.FITS) >= outline.rounds)

    return slowest_control(None, fits)


def request_for(way: Alternative, request: PlanRequest) -> PlanRequest:
    """Returns the request whose answer is this way's programme."""
    outline = way.programme.outline
    changes: dict[str, object] = {"rounds": outline.rounds, "time": str(outline.control)}
    dropped = {"hours", "length"} if way.change is Change.LATER else set()
    if way.change in (Change.LATER, Change.FRIDAY):
        last = replace(
            outline.days[-1], closes=outline.days[-1].closes + (request.prizegiving or 0)
        )
        days, plan = [*outline.days[:-1], last], make_plan(request)
        if way.change is Change.LATER and plan.weeks_apart and len(plan.whole_days) == 1:
            # It stays a weekly event, whose evenings are all alike.
            changes["hours"] = write_days([max(days, key=lambda day: day.minutes)])
        else:
            changes |= {"hours": write_days(days), "shape": None, "weeks": None}
    if way.change in (Change.EARLY, Change.FASTER):
        changes["early_time"] = outline.early and str(outline.early)
        changes["early_rounds"] = outline.early_rounds or PlanRequest().early_rounds
    if way.change is Change.ROUNDS:
        changes["format"] = None
    if way.change is Change.FASTER:
        dropped = {"bullet", "blitz", "rapid", "classical"}
    changes["assumed"] = ",".join(
        each for each in request.assumed.split(",") if each not in dropped
    )
    return request.model_copy(update=changes)


def fewest_real_rounds(players: int) -> int:
    return min(_ENOUGH_ROUNDS, field_size.minimum_rounds(players))


def _rounds_to_plan(plan: Plan, safe: int, tight: int) -> int:
    """Returns the advised count if it works, else the most that do and still make a tournament."""
    if not (plan.players and plan.rounds):
        return safe if safe >= _ENOUGH_ROUNDS else max(tight, 1)
    if plan.rounds <= tight:
        return plan.rounds
    most = safe if safe >= field_size.minimum_rounds(plan.players) else tight
    return max(most, fewest_real_rounds(plan.players))


def _is_more_comfortable(way: Alternative) -> bool:
    return way.programme.verdict is Verdict.FITS and way.change in (Change.LATER, Change.FASTER)


def _ways(advice: Advice, planned: Programme, wanted: int | None) -> Iterator[Alternative]:
    plan, outline = advice.plan, planned.outline
    players, rounds = plan.players, outline.rounds
    can_vary = plan.format is not FormatName.KNOCKOUT and not outline.weekly
    most = field_size.hard_maximum(players) if players else rounds
    fewest = fewest_real_rounds(players) if players else 3

    def with_rounds(count: int) -> Alternative:
        return Alternative(Change.ROUNDS, programme(replace(outline, rounds=count)))

    if planned.verdict is not Verdict.FITS:
        fails = planned.verdict is Verdict.NO
        fewer = min(advice.tight_room if fails else advice.safe_room, most)
        ways = [way for way in alternatives(planned) if fails or _is_more_comfortable(way)]
        if can_vary and fewer >= fewest:
            # One round fewer is the smallest change, and several fewer is the largest.
            ways.insert(0 if fewer >= rounds - 1 else len(ways), with_rounds(fewer))
        yield from ways
        if fails:
            return
    if outline.weekly and players and rounds < field_size.minimum_rounds(players):
        # Too few weeks can hold a whole tournament if some have more than one round.
        fuller = plan.request.model_copy(update={"rounds": plan.recommended})
        crowded = outline_of(make_plan(fuller))
        if crowded and not crowded.weekly and programme(crowded).verdict is not Verdict.NO:
            yield Alternative(Change.ROUNDS, programme(crowded))
    if not (players and can_vary):
        return
    if wanted and wanted > rounds:
        if quicker := faster(replace(outline, rounds=wanted), Verdict.FITS):
            yield Alternative(Change.FASTER, programme(quicker))
    elif plan.format is FormatName.SWISS:
        limit = min(advice.safe_room, field_size.practical_maximum(players), _MOST_OFFERED)
        counts = {min(limit, rounds + 1 + rounds % 2), limit - 1 + limit % 2}
        if most <= min(advice.safe_room, _LONGEST_ROUND_ROBIN):
            counts.add(most)
        yield from (with_rounds(count) for count in sorted(counts) if count > rounds)
    elif plan.format is FormatName.ROUND_ROBIN and advice.safe_room >= 2 * rounds:
        yield with_rounds(2 * rounds)
