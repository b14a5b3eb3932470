"""Model-written questions, each with the facts that it holds. `questions.txt` explains the form."""

from pathlib import Path

from bot.planning.hours import clock
from bot.planning.plan import make_plan
from bot.planning.reading.question import read_question

CORPUS = Path(__file__).with_name("questions.txt")
# These must be absent from a reading unless the line gives them.
ALWAYS_CHECKED = ("p", "r", "t", "d", "meal", "gap", "weeks", "games", "early", "out")


def questions(path=CORPUS):
    lines = (line for line in path.read_text("utf-8").splitlines() if line and line[0] != "#")
    return [
        (question.replace("\\n", "\n"), dict(fact.split("=") for fact in facts.split()))
        for question, _, facts in (line.partition(" => ") for line in lines)
    ]


def facts_in(question, expected):
    reading = read_question(question)
    request, plan = reading.request, make_plan(reading.request)
    days = plan.whole_days
    found = {
        "p": request.players,
        "r": request.rounds,
        "t": request.time and request.time.removeprefix("G/").replace(" ", ""),
        "d": "+".join(f"{round(day.minutes / 60, 2):g}" for day in days),
        "meal": days and sum(meal.minutes for meal in days[-1].meals),
        "gap": request.gap,
        "weeks": request.weeks,
        "games": request.games > 1 and request.games,
        "early": request.early_time and request.early_rounds,
        "out": ",".join(reading.ignored).replace(" ", "_"),
        "start": days and clock(days[0].opens),
        "format": request.format,
        "kind": "kids" if request.children else "online" if request.online else request.shape,
        "prizes": request.prizegiving,
        "draws": request.draw_rate,
        "date": request.date and request.date.replace(" ", ""),
        "ask": ",".join(reading.doubts),
    }
    if expected.get("out") == "some":
        found["out"] = found["out"] and "some"
    return {k: str(v) for k, v in found.items() if v and (k in ALWAYS_CHECKED or k in expected)}
