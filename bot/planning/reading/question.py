"""Reads a whole question, such as `how many rounds fit a weekend with 30 players at 90+30?`."""

from dataclasses import dataclass, field

from bot.planning.reading import breaks, controls, counts, days, mentions, paraphrases
from bot.planning.reading.sentence import Facts, Sentence
from bot.planning.request import PlanRequest
from engine.statements import Refusal

LONGEST_QUESTION = 1500
_SMALLEST_EVENT = 4
_EVENT_SHAPES = ("weekend", "long-weekend", "weekly")


@dataclass
class QuestionTooLong(Refusal):
    most: int = LONGEST_QUESTION


@dataclass(frozen=True)
class Reading:
    request: PlanRequest
    # The typed words that were not used.
    ignored: tuple[str, ...] = ()
    # By field of the request, the readings between which the asker must choose.
    doubts: dict[str, list[str]] = field(default_factory=dict)


def read_question(text: str, given: PlanRequest | None = None) -> Reading:
    """Finds the facts in the text. Those of `given` outweigh them."""
    if len(text) > LONGEST_QUESTION:
        raise QuestionTooLong
    sentence, facts = Sentence(text), Facts()
    paraphrases.simplify(sentence, facts)
    # The facts that are hardest to mistake go first, so that their figures confuse no other.
    counts.set_aside_other_figures(sentence, facts)
    controls.find_written_control(sentence, facts)
    counts.find_kind(sentence, facts)
    found = [*mentions.find_dates(sentence, facts), *mentions.find_round_times(sentence, facts)]
    counts.find_counts(sentence, facts)
    breaks.find_breaks(sentence, facts)
    controls.find_control_in_words(sentence, facts)
    days.find_calendar(sentence, facts, days.find_extent(sentence, facts), found)
    breaks.find_bare_prize_giving(sentence, facts)
    counts.find_bare_field(sentence, facts)
    if facts.assumed:
        facts.values["assumed"] = ",".join(dict.fromkeys(facts.assumed))
    named = given.model_dump(exclude_defaults=True) if given else {}
    outweighed = (
        str(facts.values[key]) for key in named if facts.values.get(key, named[key]) != named[key]
    )
    return Reading(
        PlanRequest.model_validate(facts.values | named),
        (*sentence.left_out(), *outweighed),
        {key: readings for key, readings in facts.doubts.items() if key not in named},
    )


def is_plan_question(text: str) -> bool:
    """Returns whether free text asks how many rounds to play, or describes an event."""
    try:
        reading = read_question(text)
    except Refusal:
        return False
    request, sentence = reading.request, Sentence(text)
    is_field = (request.players or 0) >= _SMALLEST_EVENT or "players" in reading.doubts
    has_field = is_field and bool(sentence.first("(?:player|child|adult|boy|girl|team) "))
    has_days = bool(request.shape or request.hours)
    # A player asks `how many rounds are left?` about the tournament that is running.
    if sentence.first("taking-part ") and not has_field:
        return False
    if asked := sentence.first(r"how-many (?:\S+ )?(round|game) (?!\d+ (?:$|, ))"):
        is_bare = asked[1] == "round" and sentence.typed_at(asked.start(1)) != "round"
        return bool(
            request.players or request.time or has_days or (is_bare and not reading.ignored)
        )
    if request.rounds:
        return is_field or bool(request.time or (has_days and sentence.first("control ")))
    if has_field:
        return bool(request.time or has_days or request.clear_winner or request.format)
    is_event = request.shape in _EVENT_SHAPES or (has_days and sentence.first(r"round (?!\d)"))
    return bool(request.time and (is_field or is_event))
