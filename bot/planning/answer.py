"""The advice in a few lines for a phone."""

from collections.abc import Iterator, Sequence

from bot.chat.paging import TITLE_CHARACTERS, shorten
from bot.chat.replies import Message, Table
from bot.planning import times
from bot.planning.advice import Advice, fewest_real_rounds, outline_of, suggested_control
from bot.planning.hours import clock
from bot.planning.plan import Plan
from bot.planning.understood import understood
from bot.planning.working import estimate
from bot.text.wording import Words
from engine import time_control
from engine.planner import field_size, rating
from engine.planner.alternatives import Alternative, Change
from engine.planner.programme import LONG_GAME_MOVES, Outline, Programme, Verdict, room, usual_gap
from engine.planner.timetable import USUAL_DAYS, Shape, sitting_minutes
from engine.time_control import TimeControl
from engine.tournament.settings import FormatName

USUAL_CONTROLS = ("3+2", "5+3", "10+5", "15+10", "25+10", "G/30 d5", "45+15", "60+30", "90+30")
# Within this many rounds of all playing all, a Swiss may be left with no legal pairing.
_NEARLY_ALL = 2
_MOST_NAMED, _MOST_CONTROLS = 8, 6


def answer(advice: Advice, words: Words, ignored: Sequence[str] = ()) -> Message:
    plan, request = advice.plan, advice.plan.request
    said = understood(plan, words)
    body = _judged(advice, advice.programme, words) if advice.programme else _general(plan, words)
    is_title = len(said) <= TITLE_CHARACTERS
    blocks = (
        "" if is_title else said,
        left_out(ignored, words),
        *body,
        estimate(plan, words) if request.wants_odds else "",
    )
    return Message(tuple(block for block in blocks if block), said if is_title else "")


def left_out(ignored: Sequence[str], words: Words) -> str:
    # Figures come first, as they are the likeliest to matter.
    named = sorted(ignored, key=str.isalpha)[:_MOST_NAMED] if ignored[_MOST_NAMED:] else ignored
    shown = ", ".join(shorten(word, 24) for word in named) + (
        ", …" if ignored[_MOST_NAMED:] else ""
    )
    return words("plan-left-out", words=shown) if ignored else ""


def _judged(advice: Advice, planned: Programme, words: Words) -> Iterator[str | Table]:
    plan, works = advice.plan, planned.verdict is not Verdict.NO
    yield " ".join(_verdict(advice, planned, words))
    if works and not planned.outline.weekly:
        yield times.timetable(planned, words)
    if works:
        yield " ".join(
            [
                *_field(plan, words),
                *_day_notes(planned, words),
                _rating(planned.outline.control, words),
            ]
        )
    only_more = all(way.change is Change.ROUNDS for way in advice.ways)
    if planned.verdict is Verdict.FITS and only_more and not planned.outline.weekly:
        yield _spare_room(advice, words)
    elif advice.ways:
        ways = (f"• {way_text(way, planned.outline, words)}" for way in advice.ways)
        yield "\n".join([words("plan-ways", verdict=planned.verdict), *ways])
    elif not works:
        yield words("plan-no-way")


def _spare_room(advice: Advice, words: Words) -> str:
    """Says how many rounds there is time for. The buttons offer the sensible counts."""
    plan = advice.plan
    if not advice.ways or not plan.players:
        return ""
    everyone = field_size.hard_maximum(plan.players)
    if advice.safe_room < everyone:
        return words("plan-room-for", rounds=advice.safe_room)
    if plan.format is FormatName.SWISS:
        return words("plan-room-for-all", rounds=everyone, format=FormatName.ROUND_ROBIN)
    return words("plan-room-for-all", rounds=2 * everyone, format=FormatName.DOUBLE_ROUND_ROBIN)


def _verdict(advice: Advice, planned: Programme, words: Words) -> Iterator[str]:
    plan, outline, hardest = advice.plan, planned.outline, planned.hardest
    apart = plan.request.weeks_apart
    event = _event(plan, words) if plan.rounds else words("plan-one-a-week", apart=apart)
    if planned.verdict is not Verdict.NO:
        yield words("plan-verdict", verdict=planned.verdict, event=event)
    elif not advice.tight_room:
        game = times.duration(plan.round_minutes, words)
        yield words("plan-no-round-fits", game=game)
    elif advice.rounds_asked or not plan.players:
        yield words("plan-too-long", event=event, room=advice.tight_room)
    else:
        safe = advice.safe_room == advice.tight_room
        yield words("plan-too-short", room=advice.tight_room, count=plan.players, safe=safe)
    if planned.verdict is Verdict.TIGHT:
        if hardest.squeezed:
            given = hardest.rounds[-1].end - hardest.rounds[-1].start
            yield words("plan-needs-short-games", minutes=given, gap=hardest.gap)
        elif hardest.gap < outline.pace.gap:
            yield words("plan-needs-short-gaps", gap=hardest.gap)
        if hardest.overrun and not hardest.squeezed:
            yield words("plan-needs-the-room", extra=times.duration(hardest.overrun, words))
        yield words("plan-worst-case", time=clock(hardest.worst_end))
    if outline.weekly and planned.verdict is not Verdict.NO:
        [only] = hardest.rounds
        yield words("plan-each-week", apart=apart, start=clock(only.start), end=clock(only.end))


def _event(plan: Plan, words: Words) -> str:
    if plan.players:
        return words("plan-event", rounds=plan.rounds, format=plan.format)
    return words("round-count", count=plan.rounds)


def _day_notes(planned: Programme, words: Words) -> Iterator[str]:
    if planned.outline.weekly:
        yield words("plan-weekly-advice")
    if any(each.lacks_lunch for each in planned.days):
        yield words("plan-no-lunch")
    if (extra := planned.outline.long_game_extra) and not planned.outline.weekly:
        end = clock(planned.hardest.worst_end + extra)
        yield words(
            "plan-long-game", moves=LONG_GAME_MOVES, extra=times.duration(extra, words), time=end
        )


def way_text(way: Alternative, before: Outline, words: Words, *, brief: bool = False) -> str:
    """Words a way as a line of the answer or, briefly, for a button."""
    outline = way.programme.outline
    changed = [day for day in outline.days if day not in before.days]
    text = words(
        f"{'button' if brief else 'plan'}-way-{way.change}",
        rounds=words("round-count", count=outline.rounds),
        control=str(outline.early if way.change is Change.EARLY else outline.control),
        early=outline.early_rounds,
        hours=times.day_hours(changed, words),
    )
    is_tight = way.programme.verdict is Verdict.TIGHT and not brief
    return words("plan-way-tight", way=text) if is_tight else text


def _general(plan: Plan, words: Words) -> Iterator[str | Table]:
    """Says what can be said while the days or the control are unknown."""
    request = plan.request
    if plan.rounds:
        lead = [_advised(plan, words)] if plan.players else []
        # Whoever gives the rounds is asking for the control, or for how long they take.
        place = 0 if request.rounds else len(lead)
        if plan.calendar:
            control = suggested_control(plan)
            key = "plan-suggested-control" if control else "plan-no-control-fits"
            lead.insert(place, words(key, control=str(control), rounds=plan.rounds))
        elif plan.control:
            lead.insert(place, _sitting(plan, plan.control, words))
        yield " ".join([*lead, *_field(plan, words, reasons=not (plan.calendar or plan.control))])
    if plan.control:
        yield " ".join([*_without_days(plan, plan.control, words), _rating(plan.control, words)])
    elif plan.calendar and plan.calendar.weekly:
        if not plan.rounds:
            yield words("plan-weekly-advice")
    elif rows := _rounds_by_control(plan, words):
        yield words("plan-by-control")
        yield Table(tuple(rows))
    elif plan.calendar and not plan.rounds:
        yield words("plan-no-way")


def _advised(plan: Plan, words: Words) -> str:
    if not (plan.players and plan.request.rounds and plan.format is FormatName.SWISS):
        return words("plan-advised", event=_event(plan, words))
    enough = plan.request.rounds >= field_size.minimum_rounds(plan.players)
    return words("plan-enough", rounds=plan.rounds, count=plan.players, enough=enough)


def _rounds_by_control(plan: Plan, words: Words) -> list[str]:
    """For a known field, only those near the slowest that gives it a tournament are listed."""
    rows, fewest, too_slow = [], fewest_real_rounds(plan.players) if plan.players else 0, 0
    for name in USUAL_CONTROLS:
        if outline := outline_of(plan, time_control.parse(name)):
            safe, tight = room(outline, Verdict.FITS), room(outline, Verdict.TIGHT)
            more = words("plan-if-tight", rounds=tight) if safe < min(tight, 9) else ""
            too_slow += tight < fewest
            if tight and too_slow <= 2:
                rows.append(f"{name:8}{f'{safe}' if safe <= 20 else '20+':>3} {more}".rstrip())
    return rows[-_MOST_CONTROLS:] if plan.players else rows


def _sitting(plan: Plan, control: TimeControl, words: Words) -> str:
    gap = usual_gap(control) if plan.request.gap is None else plan.request.gap
    total = sitting_minutes(plan.rounds or 1, plan.round_minutes, gap)
    return words("plan-sitting", rounds=plan.rounds, total=times.duration(total, words), gap=gap)


def _without_days(plan: Plan, control: TimeControl, words: Words) -> Iterator[str]:
    request, game = plan.request, plan.round_minutes
    yield words("plan-longest-game", control=str(control), game=times.duration(game, words))
    counts = {}
    for shape in Shape.EVENING, Shape.DAY, Shape.WEEKEND:
        outline = Outline(USUAL_DAYS[shape], 1, control, request.gap, request.games)
        safe, tight = room(outline, Verdict.FITS), room(outline, Verdict.TIGHT)
        more = words("plan-if-tight", rounds=tight) if safe < min(tight, 5) else ""
        counts[shape.value] = f"{safe} {more}".strip()
    yield words("plan-usual-shapes", **counts)


def _field(plan: Plan, words: Words, *, reasons: bool = False) -> Iterator[str]:
    players, rounds = plan.players, plan.rounds
    if not rounds:
        return
    if not players:
        if field_size.covers(rounds) <= field_size.MOST_PLAYERS:
            yield words("plan-covers", rounds=rounds, covers=field_size.covers(rounds))
    elif plan.format is FormatName.SWISS:
        yield from _swiss(plan, players, rounds, words, reasons)
    elif plan.format is FormatName.KNOCKOUT:
        byes = field_size.knockout_byes(players)
        yield words("working-knockout", rounds=rounds, games=players - 1, byes=byes)
    else:
        yield words("plan-all-play-all", format=plan.format)
        if players % 2:
            yield words("plan-one-rests")


def _swiss(plan: Plan, players: int, rounds: int, words: Words, reasons: bool) -> Iterator[str]:
    minimum, most = field_size.minimum_rounds(players), field_size.hard_maximum(players)
    if rounds < minimum:
        perfect = field_size.perfect_scores(players, rounds)
        yield words("plan-too-few", perfect=perfect, minimum=minimum)
    else:
        key = "plan-minimum" if reasons else "plan-minimum-brief"
        yield words(key, minimum=minimum, covers=field_size.covers(minimum))
    if rounds == plan.recommended and rounds > minimum and plan.request.clear_winner:
        yield words("plan-clear-winner")
    elif reasons and rounds != plan.recommended:
        yield words("plan-recommended", rounds=plan.recommended)
    elif reasons and rounds > minimum:
        yield words("plan-odd")
    if rounds > max(minimum, field_size.practical_maximum(players)):
        yield words("plan-too-many", most=field_size.practical_maximum(players))
    if players <= field_size.LARGEST_ROUND_ROBIN or rounds >= most - _NEARLY_ALL:
        yield words("plan-or-round-robin", rounds=most)


def _rating(control: TimeControl, words: Words) -> str:
    us_chess, fide = rating.us_chess_category(control), rating.fide_category(control)
    return words("plan-rating", us_chess=us_chess, fide=fide)
